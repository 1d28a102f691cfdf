// A reviewed game's moves as a score sheet, with a column for each side where two fit.

/** @import { Moment } from "../frames.js" */

import { disc, element, fill, label } from "../dom.js";
import { mark } from "./marks.js";

export class MoveList {
  node = element("div", { class: "moves", role: "group", "aria-label": label("moves") });

  /** @param {(index: number) => void} choose */
  constructor(choose) {
    this.choose = choose;
  }

  /** @param {Moment[]} moments */
  draw(moments) {
    const rows = moments.map(({ number, notation, sign, mark: severity, position: { decider } }, index) =>
      element(
        "button",
        { "data-side": decider, "data-mark": severity, onclick: () => this.choose(index) },
        number !== null && element("small", {}, decider !== null && disc(decider), String(number)),
        element("span", {}, notation),
        sign && element("b", {}, mark(severity), sign),
      ),
    );
    fill(this.node, ...rows);
  }

  /** @param {number} index */
  point(index) {
    this.node.querySelector("[aria-current]")?.removeAttribute("aria-current");
    this.node.children[index].setAttribute("aria-current", "true");
    this.node.children[index].scrollIntoView({ block: "nearest" });
  }
}
