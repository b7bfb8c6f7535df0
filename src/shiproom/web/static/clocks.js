// Runs every [data-clock] on from the server's figure, so that this device's clock does not matter.

/** @type {WeakMap<Element, {given: string, at: number}>} */
const started = new WeakMap();

export function runClocks() {
  const now = performance.now();
  for (const clock of document.querySelectorAll("[data-clock]")) {
    const { clock: seconds, runs } = clock.dataset;
    const given = `${seconds} ${runs}`;
    if (started.get(clock)?.given !== given) started.set(clock, { given, at: now });
    const passed = (now - started.get(clock).at) / 1000;
    const left = Math.max(0, Math.round(Number(seconds) + runs * passed));
    const text = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    if (clock.textContent !== text) clock.textContent = text;
  }
}

setInterval(runClocks, 250);
