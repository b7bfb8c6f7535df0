// Shows each [data-spot] once, over the table. It never covers the bar, so no question waits for it.
import { openDialogs, toast } from "./dialogs.js";
import { all, byId, copyOf } from "./elements.js";
import { stillness } from "./motion.js";
import { sound } from "./sounds.js";
import { watchControls } from "./taps.js";

const BEAT = 480;
const LONGEST_SCENE = 5000;
// On a shared screen there is nobody to tap Continue.
const UNATTENDED_SECONDS = 12;
const MOST_PASSING = 2;
/** Each ends at the element's own style, which is all that reduced motion shows.
 * @type {Record<string, Keyframe[]>} */
const ENTRANCES = {
  fly: [{ opacity: 0, transform: "translate(70vw, -30vh) rotate(25deg)" }, {}],
  turn: [{ transform: "scaleX(0)" }, {}],
  fall: [{ opacity: 1, transform: "none", filter: "none" }, {}],
  rise: [{ opacity: 0, transform: "translateY(18px) scale(0.8)" }, {}],
};

const stage = byId("spotlight");
const content = byId("spotlight-content");
/** What had happened before the page was opened is in the log, unless it is still going on. */
const shown = new Set(all("[data-spot]:not([data-while])").map((spot) => spot.dataset.spot));
/** @type {HTMLElement[]} */
let queue = [];
/** @type {HTMLElement | undefined} */
let current;
let timer = 0;

export function showMoments() {
  const spots = all("[data-spot]");
  for (const spot of spots.filter((one) => !shown.has(one.dataset.spot))) {
    shown.add(spot.dataset.spot);
    if ("brief" in spot.dataset) {
      toast((spot.textContent ?? "").replace(/\s+/g, " ").trim());
      sound(spot.dataset.sound);
    } else queue.push(/** @type {HTMLElement} */ (spot.cloneNode(true)));
  }
  const lasting = spots.filter((one) => "while" in one.dataset).map((one) => one.dataset.spot);
  /** @param {HTMLElement} spot */
  const over = (spot) => "while" in spot.dataset && !lasting.includes(spot.dataset.spot);
  // With fast bots, what would only pass by must not pile up behind the game.
  queue = queue.filter(
    (spot, place) => !over(spot) && !(spot.dataset.seconds && queue.length - place > MOST_PASSING),
  );
  if (current ? over(current) : queue.length) nextMoment();
}

/** Puts away what is being shown, and shows whatever has been waiting. */
export function nextMoment() {
  clearTimeout(timer);
  current = queue.shift();
  stage.toggleAttribute("open", Boolean(current));
  stage.toggleAttribute("data-passing", Boolean(current?.dataset.seconds));
  stage.dataset.showing = current?.dataset.spot ?? "";
  content.replaceChildren(...(current ? [copyOf(current)] : []));
  watchControls();
  // A screen reader has said it by now, and would otherwise find it on the page for ever.
  byId("news").textContent = "";
  if (!current) return;
  content.scrollTop = 0;
  // Such a table has sentences beside it that are easier to hear.
  const unspoken = all("table[aria-hidden]", content);
  for (const table of unspoken) table.hidden = true;
  // biome-ignore lint/performance/useDomNodeTextContent: only innerText keeps the parts apart.
  byId("news").textContent = content.innerText;
  for (const table of unspoken) table.hidden = false;
  const unattended = "unattended" in document.body.dataset;
  const seconds = Number(current.dataset.seconds ?? (unattended ? UNATTENDED_SECONDS : 0));
  const scene = play();
  if (seconds) timer = setTimeout(nextMoment, scene + 1000 * seconds);
}

/** Brings the parts in one after another, and gives the milliseconds that this takes. */
function play() {
  const parts = all("[data-enter], [data-sound]", content);
  const beats = parts.filter((one) => !("together" in one.dataset)).length;
  const beat = Math.min(BEAT, LONGEST_SCENE / beats);
  let delay = -beat;
  for (const part of parts) {
    delay = Math.max(0, delay + ("together" in part.dataset ? 0 : beat));
    sound(part.dataset.sound, delay / 1000);
    const frames = ENTRANCES[part.dataset.enter ?? ""];
    if (frames && !stillness.matches) {
      part.animate(frames, { delay, duration: BEAT, easing: "ease-out", fill: "backwards" });
    }
  }
  return beat * beats;
}

stage.addEventListener("click", (event) => {
  const target = /** @type {HTMLElement} */ (event.target);
  const passing = "passing" in stage.dataset && !target.closest("button, summary, a");
  if (passing || target === stage || target.closest("[data-continue]")) nextMoment();
});
addEventListener("keydown", (event) => {
  if (event.key === "Escape" && !openDialogs().length) nextMoment();
});
// The focus must not be on something that is covered.
document.addEventListener("focusin", (event) => {
  if (current && /** @type {HTMLElement} */ (event.target).closest("main")) nextMoment();
});
const [above, below] = [byId("room-notes"), byId("advice")];
const fitter = new ResizeObserver(() => {
  const top = above.getBoundingClientRect().bottom;
  const height = below.getBoundingClientRect().top - top;
  Object.assign(stage.style, { top: `${top + scrollY}px`, height: `${height}px` });
});
for (const one of [document.body, above, below, byId("ask")]) fitter.observe(one);
