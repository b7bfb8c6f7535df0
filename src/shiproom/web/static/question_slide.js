// Keeps a question's slide current, and tells the room while it is on the screen.
import { follow } from "./live.js";

const RETRY_AFTER = 2000;
const { report, round } = document.body.dataset;
/** The next page is a slide too, so phones need not hear that this one has gone. */
let turning = false;
let left = false;

async function announce() {
  if (left) return;
  const body = new URLSearchParams({ on: "yes", round });
  const response = await fetch(report, { method: "POST", body }).catch(() => null);
  if (!response || response.status >= 500) setTimeout(announce, RETRY_AFTER);
}

addEventListener("click", ({ target }) => { turning = Boolean(target.closest("[data-slide]")); });
addEventListener("pageshow", () => {
  turning = left = false;
  announce();
});
addEventListener("pagehide", () => {
  left = true;
  if (!turning) navigator.sendBeacon(report, new URLSearchParams({ on: "no", round }));
});
// Another host may have opened a slide and left it, while this one stayed on the screen.
follow(() => document.getElementById("tally").dataset.asking || announce());
