// What a player has picked but not yet sent. None of it reaches the server.
//
//   data-pick="group:value"    a button that picks that value for its group, and shows as
//                              pressed unless it has data-back
//   data-when="group:value …"  shown only while one of these is picked
//   data-picks="group:value …" the server's suggestions, followed whenever one changes
//   data-scope="…"             beside data-picks: when it changes, all suggestions are followed
//   data-fleeting="group …"    beside data-picks: groups that go back to the suggestion at a move,
//                              unless its button has data-stay
//   data-gather="id"           a button that marks a card, for data-gather-into="field" of a move

/** @type {Map<string, string>} */
const picked = new Map();
/** @type {Map<string, string>} */
const suggested = new Map();
/** @type {Set<string>} */
const gathered = new Set();
let scope = "";

const all = (selector) => [...document.querySelectorAll(selector)];
const groupOf = (key) => key.split(":")[0];

/** Picking what is already picked goes back to the suggestion. @param {string} key */
export function pick(key) {
  const group = groupOf(key);
  picked.set(group, picked.get(group) === key ? suggested.get(group) : key);
  showPicks();
}

/** Picks without the way back. @param {string} key */
export function choose(key) {
  picked.set(groupOf(key), key);
  showPicks();
}

export function dropFleetingPicks() {
  const groups = document.querySelector("[data-fleeting]")?.dataset.fleeting.split(" ") ?? [];
  for (const group of groups) picked.set(group, suggested.get(group));
  showPicks();
}

/** @param {string} id */
export function gather(id) {
  if (!gathered.delete(id)) gathered.add(id);
  showPicks();
}

/** The marked cards, in the order in which they lie. */
export function gatheredIds() {
  return all("main [data-gather]").map((one) => one.dataset.gather).filter((id) => gathered.has(id));
}

export function showPicks() {
  const source = document.querySelector("[data-picks]")?.dataset ?? { picks: "", scope: "" };
  const fresh = source.scope !== scope;
  scope = source.scope;
  if (fresh) gathered.clear();
  for (const key of source.picks.split(" ").filter(Boolean)) {
    const group = groupOf(key);
    const gone = !all("[data-pick]").some((one) => one.dataset.pick === picked.get(group));
    if (fresh || gone || suggested.get(group) !== key) picked.set(group, key);
    suggested.set(group, key);
  }

  const on = new Set(picked.values());
  document.body.dataset.picked = [...on].join(" ");
  for (const one of all("[data-when]")) {
    one.toggleAttribute("data-on", one.dataset.when.split(" ").some((key) => on.has(key)));
  }
  for (const one of all("[data-pick]:not([data-back])")) one.setAttribute("aria-pressed", on.has(one.dataset.pick));
  for (const one of all("[data-gather]")) one.setAttribute("aria-pressed", gathered.has(one.dataset.gather));
  const marked = gatheredIds().length;
  for (const one of all("[data-gather-label]")) {
    one.textContent = marked ? one.dataset.gatherLabel.replace("#", marked) : one.dataset.label;
  }
}
