// A move with data-unticked-into="field" gets the values of the table's boxes that have no tick.
import { all } from "./elements.js";

/** Gives them in the order in which they lie. */
export function unticked() {
  return all("main input[data-tick]:not(:checked)").map((one) => one.dataset.tick);
}
