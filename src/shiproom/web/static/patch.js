// Patches regions in place, so that focus, scroll and taps survive, and moves what has moved.
import { animate, measure } from "./motion.js";

/** These belong to the page, and the server's HTML knows nothing of them. */
const OWN_ATTRIBUTES = new Set(["data-on", "open"]);
/** @type {Map<string, string>} */
const applied = new Map();

/**
 * @param {Record<string, string>} regions HTML by the id of its one element
 * @param {() => void} settle runs before the new places are measured
 */
export function patch(regions, settle) {
  const changed = Object.entries(regions).filter(([id, html]) => applied.get(id) !== html);
  if (!changed.length) return;
  const before = measure();
  for (const [id, html] of changed) {
    const template = document.createElement("template");
    template.innerHTML = html;
    const target = document.getElementById(id);
    if (target) morph(target, template.content.firstElementChild);
    applied.set(id, html);
  }
  settle();
  animate(before);
}

/** @param {Node} node @param {Node} wanted */
function morph(node, wanted) {
  if (!(node instanceof Element && wanted instanceof Element)) {
    if (node.nodeValue !== wanted.nodeValue) node.nodeValue = wanted.nodeValue;
    return;
  }
  if (wanted.hasAttribute("data-slot")) return;
  for (const { name } of [...node.attributes]) {
    if (!wanted.hasAttribute(name) && !OWN_ATTRIBUTES.has(name)) node.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }

  const unused = new Set(node.childNodes);
  const pairs = [...wanted.childNodes].map((child) => {
    const twin = [...unused].find((old) => old.nodeName === child.nodeName && old.id === child.id);
    unused.delete(twin);
    return [twin, child];
  });
  // Removing first leaves the kept nodes in order, and a node that is not moved keeps its focus.
  for (const old of unused) old.remove();
  pairs.forEach(([twin, child], index) => {
    const there = node.childNodes[index];
    if (there !== (twin ?? child)) node.insertBefore(twin ?? child, there ?? null);
    if (twin) morph(twin, child);
  });
}
