// Steps through a finished game. The server draws each position, and nothing is ever sent to it.
import { refreshDialogs, toast, zoom } from "./dialogs.js";
import { request } from "./live.js";
import { patch } from "./patch.js";
import { pick, showPicks } from "./picks.js";

const TIMEOUT = 8000;
// While playing, a move that left something to read stays for longer.
const QUIET_MOVE = 450;
const TOLD_MOVE = 1400;

const byId = (id) => document.getElementById(id);
const [slider, eyes, playButton] = ["slider", "eyes", "play"].map(byId);
const wanted = () => `?at=${slider.value}&seat=${eyes.value}`;
let shown = { query: wanted(), at: slider.value, seat: eyes.value };
let loading = false;
let playing = false;
let timer = 0;
let addressTimer = 0;

/** One request at a time, for wherever the slider is by then: a drag skips what it passes. */
async function load() {
  if (loading) return;
  loading = true;
  try {
    while (shown.query !== wanted()) {
      const next = { query: wanted(), at: slider.value, seat: eyes.value };
      const { ok, body } = await request(`replay/regions${next.query}`, {}, TIMEOUT);
      if (!ok) return giveUp(body.detail);
      shown = next;
      patch(body, settle);
    }
  } catch {
    return giveUp("The server did not answer. Try again.");
  } finally {
    loading = false;
  }
  // Safari refuses an address that changes too often.
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, "", shown.query), 350);
  clearTimeout(timer);
  if (slider.value === slider.max) setPlaying(false);
  if (playing) timer = setTimeout(() => step(1), byId("effects").textContent ? TOLD_MOVE : QUIET_MOVE);
}

/** @param {string} why */
function giveUp(why) {
  [slider.value, eyes.value] = [shown.at, shown.seat];
  setPlaying(false);
  toast(why);
}

/** @param {number} by */
function step(by) {
  slider.valueAsNumber += by;
  load();
}

/** @param {boolean} on */
function setPlaying(on) {
  playing = on;
  clearTimeout(timer);
  playButton.textContent = on ? "Pause" : "Play";
  if (on) step(slider.value === slider.max ? -slider.max : 1);
}

/** The lines of the game's own log that this move added, each up to its small print. */
function effects() {
  const lines = [...document.querySelectorAll(`li[id^="log-${byId("step").dataset.row}-"]`)];
  lines.sort((a, b) => a.id.localeCompare(b.id, "en", { numeric: true }));
  const texts = lines.map((line) => {
    const copy = line.cloneNode(true);
    for (const extra of copy.querySelectorAll("small, button, .close-up")) extra.remove();
    return copy.textContent.replace(/\s+/g, " ").trim();
  });
  return texts.filter(Boolean).join(" · ");
}

function settle() {
  showPicks();
  refreshDialogs();
  byId("effects").textContent = effects();
  slider.setAttribute("aria-valuetext", `${byId("step").dataset.at} of ${slider.max}`);
  if (!playing) byId("say").textContent = document.querySelector("#step .told").innerText;
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (!button) return;
  const data = button.dataset;
  if ("close" in data || button.closest("#zoom")) button.closest("dialog").close();
  if (button === playButton) return setPlaying(!playing);
  if (data.pick) return pick(data.pick);

  setPlaying(false);
  if (button.id === "previous") step(-1);
  else if (button.id === "next") step(1);
  else if (data.open) byId(data.open).showModal();
  else if ("zoom" in data) zoom(button);
  else if (data.why) toast("This is a replay. To make a move, play on from here.");
});

addEventListener("keydown", (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const taken = event.altKey || event.metaKey || event.ctrlKey || event.target.closest("input, select, dialog, [tabindex='0']");
  if (!by || taken) return;
  event.preventDefault();
  setPlaying(false);
  step(by);
});

slider.addEventListener("input", () => {
  setPlaying(false);
  load();
});
eyes.addEventListener("change", load);
settle();
