// What lies over the table: a card held up close, a question and a toast.
import { byId, copyOf } from "./elements.js";

let zoomed = "";
let toastTimer = 0;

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

/** @param {HTMLElement} button names a card, or lies on one */
export function zoom(button) {
  const card = byId(button.dataset.zoom) ?? button.closest("[data-card]");
  zoomed = card.id;
  lift(byId("zoom"), card);
}

export function refreshDialogs() {
  const close = byId("zoom");
  if (close.open && !byId(zoomed)) close.close();
  else if (close.open && close.dataset.from !== byId(zoomed).innerHTML) lift(close, byId(zoomed));
}

/** The dialogs that keep the table out of reach. */
export function openDialogs() {
  return [...document.querySelectorAll("dialog[open]:not(#spotlight)")];
}

/** @param {HTMLDialogElement} dialog @param {Element} original */
function lift(dialog, original) {
  dialog.dataset.from = original.innerHTML;
  dialog.firstElementChild.replaceChildren(copyOf(original));
  if (dialog.open) return;
  dialog.showModal();
  dialog.firstElementChild.scrollTop = 0;
}

for (const dialog of document.querySelectorAll("dialog:not(#spotlight)")) {
  dialog.addEventListener("click", ({ target, clientX: x, clientY: y }) => {
    const box = dialog.getBoundingClientRect();
    const outside = x < box.left || x > box.right || y < box.top || y > box.bottom;
    if (target === dialog && outside) dialog.close();
  });
}
