// A hint shows until its kind of decision has been made once on this device, or is dismissed.

const KEY = `shiproom-hints-${document.body.dataset.game}`;
/** @type {Set<string>} */
const seen = new Set(attempt(() => JSON.parse(localStorage.getItem(KEY))) ?? []);
/** Stays up after the first move, so that the buttons do not jump in the middle of a step. */
let showing = "";

/** Private browsing may refuse storage. Hints then return with each page. */
function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

function save() {
  attempt(() => localStorage.setItem(KEY, JSON.stringify([...seen])));
}

export function showHint() {
  const hint = document.querySelector("[data-hint]");
  const name = hint?.dataset.hint ?? "";
  showing = name === showing || !seen.has(name) ? name : "";
  hint?.toggleAttribute("data-on", showing !== "");
}

export function hintFollowed() {
  if (showing) seen.add(showing);
  save();
}

export function dismissHint() {
  hintFollowed();
  showing = "";
  showHint();
}

export function hintsAgain() {
  seen.clear();
  save();
  showHint();
}
