// The room's notices at a table: those that have been read stay away, and a summons is followed.

const read = new Set();
const summons = () => document.querySelector("[data-summons]")?.href;
/** Somebody who opened this table while due at another meant to. */
const known = summons();

/** @param {Element} button */
export function noted(button) {
  read.add(button.closest("[data-notice]").dataset.notice);
  showNotices();
}

export function showNotices() {
  for (const one of document.querySelectorAll("[data-notice]")) one.hidden = read.has(one.dataset.notice);
  if (summons() && summons() !== known) location.assign(summons());

  const suggested = document.querySelector("[data-suggested]");
  for (const one of document.querySelectorAll("[data-move]")) {
    one.toggleAttribute("data-pointed", one !== suggested && one.dataset.move === suggested?.dataset.move);
  }
}
