// What lies over the table: a card held up close, a question, a spotlight and a toast.

const byId = (id) => document.getElementById(id);
const spots = () => [...document.querySelectorAll("[data-spot]")];
/** What had happened before the page was opened is in the log, and gets no spotlight. */
const shown = new Set(spots().map((spot) => spot.dataset.spot));
/** @type {Element[]} */
const queue = [];
let zoomed = "";
let toastTimer = 0;
let spotTimer = 0;
const UNATTENDED = 12000;

/** @param {string} text */
export function toast(text) {
  byId("toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (byId("toast").textContent = ""), 2500 + 40 * text.length);
}

/** @param {string} text @param {string} yes @returns {Promise<boolean>} */
export function confirm(text, yes) {
  const dialog = byId("confirm");
  byId("confirm-text").textContent = text;
  byId("confirm-yes").textContent = yes;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}

/** @param {Element} card */
export function zoom(card) {
  zoomed = card.id;
  lift(byId("zoom"), card);
}

export function refreshDialogs() {
  const close = byId("zoom");
  if (close.open && !byId(zoomed)) close.close();
  else if (close.open && close.dataset.from !== byId(zoomed).innerHTML) lift(close, byId(zoomed));

  for (const spot of spots().filter((one) => !shown.has(one.dataset.spot))) {
    shown.add(spot.dataset.spot);
    if ("brief" in spot.dataset) toast(spot.textContent.replace(/\s+/g, " ").trim());
    else queue.push(spot.cloneNode(true));
  }
  nextSpot();
}

/** Spotlights wait for whatever the player has open. */
function nextSpot() {
  if (!queue.length || document.querySelector("dialog[open]")) return;
  lift(byId("spotlight"), queue.shift());
  clearTimeout(spotTimer);
  // On a shared screen there is nobody to tap Continue.
  if ("unattended" in document.body.dataset) spotTimer = setTimeout(() => byId("spotlight").close(), UNATTENDED);
}

/** @param {HTMLDialogElement} dialog @param {Element} original */
function lift(dialog, original) {
  const copy = original.cloneNode(true);
  for (const one of [copy, ...copy.querySelectorAll("*")]) {
    for (const name of ["id", "data-zoom", "data-spot", "data-glide"]) one.removeAttribute(name);
  }
  dialog.dataset.from = original.innerHTML;
  dialog.firstElementChild.replaceChildren(copy);
  if (!dialog.open) dialog.showModal();
}

for (const dialog of document.querySelectorAll("dialog")) {
  dialog.addEventListener("close", nextSpot);
  dialog.addEventListener("click", ({ target, clientX: x, clientY: y }) => {
    const box = dialog.getBoundingClientRect();
    const outside = x < box.left || x > box.right || y < box.top || y > box.bottom;
    if (target === dialog && outside) dialog.close();
  });
}
