// Runs every [data-clock] on from the server's figure, so that this device's clock does not matter.
// A [data-since] counts up from a time of the room, which #room-time gives.

/** @type {WeakMap<Element, {given: string, at: number}>} */
const started = new WeakMap();

export function runClocks() {
  for (const clock of document.querySelectorAll("[data-clock]")) write(clock, read(clock));
  for (const clock of document.querySelectorAll("[data-since]")) {
    write(clock, read(document.getElementById("room-time")) - clock.dataset.since);
  }
}

/** @param {HTMLElement} clock */
function read(clock) {
  const now = performance.now();
  const { clock: seconds, runs } = clock.dataset;
  const given = `${seconds} ${runs}`;
  if (started.get(clock)?.given !== given) started.set(clock, { given, at: now });
  return Number(seconds) + (runs * (now - started.get(clock).at)) / 1000;
}

/** @param {HTMLElement} clock @param {number} seconds */
function write(clock, seconds) {
  const left = Math.max(0, Math.round(seconds));
  const text = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  if (clock.textContent !== text) clock.textContent = text;
}

setInterval(runClocks, 250);
