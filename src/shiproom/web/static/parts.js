// A socket sends each part of a page once, and after that only its mark. See web/fragments.py.

const MARK = /<@[0-9a-f]{16}>/g;

export class Parts {
  /** @type {Map<string, string>} */
  outlines = new Map();

  /** @param {{regions: Record<string, string>, parts?: Record<string, string>, forget?: boolean}} message
   * @returns {Record<string, string>} the HTML of its regions */
  regionsOf({ regions, parts = {}, forget }) {
    if (forget) this.outlines.clear();
    for (const [mark, outline] of Object.entries(parts)) this.outlines.set(mark, outline);
    return Object.fromEntries(Object.entries(regions).map(([id, outline]) => [id, this.filledIn(outline)]));
  }

  /** @param {string} outline @returns {string} */
  filledIn(outline) {
    return outline.replace(MARK, (mark) => (this.outlines.has(mark) ? this.filledIn(this.outlines.get(mark)) : mark));
  }
}
