// Makes each part of the projector as large as its space allows, and turns the pages of a list
// that is too long at any size that can be read.
import { all, byId } from "../elements.js";
import { stillness } from "../motion.js";

const MOST_COLUMNS = 6;
const SECONDS_A_PAGE = 8;
const MOST_ON_A_PAGE = 100;
const STEP = 0.96;
/** A list that must turn its pages anyway is this much larger than the smallest size. */
const PAGED = 1.25;
// A patch removes a region's own styles, so the sizes are kept on the arena.
const arena = byId("arena");
const [standings, news, podium] = ["standings", "news", "podium"].map(byId);
/** @type {Map<HTMLElement, {shape: string, size: number}>} */
const fitted = new Map();

/** One hundredth of the screen's height, or less on a screen that is not wide. */
function unit() {
  return Math.min(innerHeight, innerWidth * 0.62) / 100;
}

function smallest() {
  return Math.max(14, 2 * unit());
}

/** @param {HTMLElement} part */
function isTooWide(part) {
  return [part, ...all(".heat, .course, li", part)].some(
    (one) => one.scrollWidth > one.clientWidth + 1,
  );
}

/** @param {HTMLElement} part */
function fits(part) {
  return part.scrollHeight <= part.clientHeight + 1 && !isTooWide(part);
}

/** @param {HTMLElement} part @param {number} size */
function setSize(part, size) {
  arena.style.setProperty(`--${part.id}-size`, `${size}px`);
}

/** Sets and gives the largest size that fits. It gives 0 if none that can be read does.
 * @param {HTMLElement} part @param {number} most */
function shrink(part, most) {
  /** @param {number} size */
  const fitsAt = (size) => {
    setSize(part, size);
    return fits(part);
  };
  let [low, high] = [smallest(), Math.max(smallest(), most)];
  if (!fitsAt(low)) return 0;
  if (fitsAt(high)) return high;
  while (low < high * STEP) {
    const middle = (low + high) / 2;
    if (fitsAt(middle)) low = middle;
    else high = middle;
  }
  setSize(part, low);
  return low;
}

/** Picks the columns that give the largest text with few empty cells, and gives that size.
 * @param {number} most */
function pickColumns(most) {
  const count = standings.children.length;
  let best = { columns: 1, size: 0, merit: 0 };
  for (let columns = 1; count <= MOST_ON_A_PAGE && columns <= MOST_COLUMNS; columns++) {
    arena.style.setProperty("--columns", String(columns));
    const size = shrink(standings, most);
    const merit = size * Math.sqrt(count / (columns * Math.ceil(count / columns)));
    if (merit > best.merit) best = { columns, size, merit };
  }
  arena.style.setProperty("--columns", String(best.columns));
  setSize(standings, best.size || PAGED * smallest());
  if (!best.size) widestPage();
  return best.size;
}

function widestPage() {
  for (let columns = MOST_COLUMNS; columns > 0; columns--) {
    arena.style.setProperty("--columns", String(columns));
    if (!isTooWide(standings)) return;
  }
}

/** While a part keeps its shape it only ever shrinks, so that its text does not pulse.
 * @param {HTMLElement} part @param {number} most @param {string} content */
function fit(part, most, content = "") {
  if (part.hidden) return void fitted.delete(part);
  const shape = [part.offsetWidth, part.offsetHeight, part.className, content].join();
  const before = fitted.get(part);
  const same = before?.shape === shape;
  if (same && (before.size ? fits(part) : !isTooWide(part))) return;
  arena.style.setProperty(`--${part.id}-wrap`, "normal");
  let size = same ? shrink(part, before.size) : 0;
  if (!size) size = part === standings ? pickColumns(most) : shrink(part, most);
  fitted.set(part, { shape, size });
  if (isTooWide(part)) arena.style.setProperty(`--${part.id}-wrap`, "anywhere");
}

/** The close-up and the two newest lines set the size. Older lines show while there is room. */
function fitNews() {
  const lines = all("li", news);
  for (const [place, line] of lines.entries()) line.hidden = place > 1;
  fit(news, 3.1 * unit(), lines[0]?.id);
  for (const line of lines) line.hidden = false;
  for (const line of lines.slice(1).reverse()) line.hidden = news.scrollHeight > news.clientHeight;
}

function fitAll() {
  const scrolled = standings.scrollTop;
  fit(podium, 5 * unit(), podium.textContent ?? "");
  fit(standings, 5 * unit(), String(standings.children.length));
  fitNews();
  if (standings.scrollTop !== scrolled) standings.scrollTop = scrolled;
}

/** Brings the first table that is not wholly in sight to the top. It waits for a keyboard. */
function turnPage() {
  if (standings.matches(":focus-visible")) return;
  const bottom = standings.scrollTop + standings.clientHeight + 2;
  const next = all("li", standings).find((one) => one.offsetTop + one.offsetHeight > bottom);
  standings.scrollTo({
    top: next?.offsetTop ?? 0,
    behavior: stillness.matches ? "auto" : "smooth",
  });
}

const changes = new MutationObserver(refit);

function refit() {
  fitAll();
  // Hiding a line is no news.
  changes.takeRecords();
}

changes.observe(arena, {
  subtree: true,
  childList: true,
  characterData: true,
  attributeFilter: ["class", "hidden"],
});
new ResizeObserver(refit).observe(arena);
setInterval(turnPage, 1000 * SECONDS_A_PAGE);
