// Shows advice above the bar, for as long as the question that it answers is open.
import { toast } from "./dialogs.js";
import { byId } from "./elements.js";
import { lost, request } from "./live.js";
import { choose } from "./picks.js";

const TIMEOUT = 5000;
const panel = byId("advice");
const bar = byId("ask");
let answers = "";

export async function askAdvice() {
  const response = await request("advice", {}, TIMEOUT).catch(lost);
  if (!response) return;
  if (!response.ok) return toast(response.body.detail);
  if (response.body.prompt !== bar.dataset.prompt) return;
  answers = response.body.prompt;
  panel.innerHTML = response.body.html;
  for (const key of response.body.picks) choose(key);
}

export function closeAdvice() {
  panel.replaceChildren();
}

export function dropOldAdvice() {
  if (answers !== bar.dataset.prompt) closeAdvice();
}
