// The marks of a review. Each has a shape of its own, the same as in the chat's picture.

import { element } from "../dom.js";

/** @param {number} severity */
export function mark(severity) {
  return severity > 0 && element("i", { class: "mark", "data-mark": severity });
}
