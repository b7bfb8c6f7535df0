// Turns taps on the table into picks and moves. docs/writing-a-game.md lists the attributes.
import { runClocks } from "./clocks.js";
import { confirm, refreshDialogs, toast, zoom } from "./dialogs.js";
import { dismissHint, hintFollowed, hintsAgain, showHint } from "./hints.js";
import { follow, hasSocket, lost, poll, reach, request, show } from "./live.js";
import { noted, showNotices } from "./notices.js";
import { dropFleetingPicks, gather, gatheredIds, pick, showPicks } from "./picks.js";

const SEND_TIMEOUT = 5000;
const RETRY_AFTER = 1000;
// The second half of a double tap must not land on the next step's button.
const DOUBLE_TAP = 300;

const bar = document.getElementById("ask");
const title = document.title;
/** What is on its way, and the prompt under which it was sent. @type {{prompt: string} | null} */
let sending = null;
let scope = "";
let scopeChangedAt = 0;
let usesKeyboard = false;

/** Sends until an answer comes. The server takes a repeat for the first, so nothing doubles.
 * @param {string} path @param {object} body */
async function send(path, body) {
  const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const mine = { prompt: bar.dataset.prompt };
  setSending(mine);
  const address = () => (path === "moves" && hasSocket() ? "moves?live" : path);
  let response;
  while (!(response = await request(address(), options, SEND_TIMEOUT).catch(lost))) {
    await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER));
  }
  if (response.ok) {
    show(response.body);
    if (response.body.version && !response.body.regions) await reach(response.body.version);
  } else {
    toast(response.body.detail);
    await poll();
  }
  if (sending === mine) setSending(null);
}

function setSending(value) {
  sending = value;
  document.body.classList.toggle("sending", value !== null);
}

/** @param {HTMLElement} button */
async function act(button) {
  const { move, gatherInto, post, body, confirm: warning } = button.dataset;
  // Read before asking: the answer is to the question that the player saw.
  const sent = move ? { prompt: bar.dataset.prompt, move: JSON.parse(move) } : JSON.parse(body ?? "{}");
  if (gatherInto) sent.move[gatherInto] = gatheredIds();
  if (warning && !(await confirm(warning, button.dataset.yes ?? button.textContent.trim()))) return;
  if (move) {
    hintFollowed();
    if (!("stay" in button.dataset)) dropFleetingPicks();
  }
  await send(move ? "moves" : post, sent);
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (!button) return;
  const data = button.dataset;
  if ("close" in data || button.closest("#zoom")) button.closest("dialog").close();

  if (data.move || data.post) {
    const doubled = event.detail > 1 && performance.now() - scopeChangedAt < DOUBLE_TAP;
    if (!sending && !doubled) act(button);
  } else if (data.why) toast(data.why);
  else if (data.pick) pick(data.pick);
  else if (data.gather) gather(data.gather);
  else if (data.open) document.getElementById(data.open).showModal();
  else if ("zoom" in data) zoom(button.closest("[data-card]"));
  else if ("noted" in data) noted(button);
  else if ("dismiss" in data) dismissHint();
  else if ("hintsAgain" in data) hintsAgain();
  keepInSight();
});
addEventListener("keydown", () => (usesKeyboard = true));
addEventListener("pointerdown", () => (usesKeyboard = false));

/** @param {string} selector @returns {HTMLElement | undefined} */
function visible(selector) {
  return [...document.querySelectorAll(selector)].find((one) => one.offsetParent);
}

/** Scrolls to what has just been picked, and catches the focus if its element has gone. */
let followed = null;
function keepInSight() {
  const chosen = visible("[data-follow]:not([aria-pressed=false])");
  if (chosen !== followed) chosen?.scrollIntoView({ block: "nearest", inline: "nearest" });
  followed = chosen;

  const focused = document.activeElement;
  const adrift = focused === document.body || focused === bar || !focused.getClientRects().length;
  if (usesKeyboard && adrift && !document.querySelector("dialog[open]")) {
    (visible("#ask .primary") ?? visible("[data-move]") ?? bar).focus({ preventScroll: true });
  }
}

/** Counts down from the server's figure, so that this device's clock does not matter. */
let countdown = { from: "", timer: 0 };
function startCountdown() {
  const from = bar.querySelector("[data-countdown]")?.dataset.countdown ?? "";
  if (from === countdown.from) return;
  clearInterval(countdown.timer);
  const end = performance.now() + 1000 * from;
  const show = () => {
    bar.querySelector("[data-countdown]").textContent = Math.max(0, Math.round((end - performance.now()) / 1000));
  };
  countdown = { from, timer: from ? setInterval(show, 250) : 0 };
}

function settle() {
  // The socket can bring the next question before the answer arrives. It may be answered at once.
  if (sending && sending.prompt !== bar.dataset.prompt) setSending(null);
  showPicks();
  showHint();
  showNotices();
  runClocks();
  refreshDialogs();
  keepInSight();

  const now = bar.querySelector("[data-scope]")?.dataset.scope ?? "";
  if (now !== scope) [scope, scopeChangedAt] = [now, performance.now()];
  startCountdown();
  const words = visible("#ask .words")?.innerText ?? "";
  const say = document.getElementById("say");
  if (say.textContent !== words) say.textContent = words;
  document.title = bar.querySelector(".yours") ? `Your move · ${title}` : title;
}

settle();
follow(settle);
