// The curve of winning chances, which is also the slider over a game.

/** @import { Moment } from "../frames.js" */

import { element, fill, label, shape } from "../dom.js";
import { mark } from "./marks.js";

export class Curve {
  #drawing = shape("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" });
  #marks = element("div");
  #slider = element("input", { type: "range", min: 0, step: 1, "aria-label": label("chances") });
  #needle = element("i", { class: "needle" });
  node = element("div", { class: "curve" }, this.#drawing, this.#marks, this.#needle, this.#slider);
  /** @type {{x: number, y: number}[]} In per cent. */
  #spots = [];

  /** @param {(index: number) => void} slide */
  constructor(slide) {
    this.#slider.oninput = () => slide(this.#slider.valueAsNumber);
    // A phone's own slider moves only when its thumb is hit.
    const follow = (/** @type {PointerEvent} */ { clientX }) => {
      const { left, width } = this.node.getBoundingClientRect();
      slide(Math.round(Math.min(Math.max((clientX - left) / width, 0), 1) * (this.#spots.length - 1)));
    };
    this.node.onpointerdown = (event) => {
      this.node.setPointerCapture(event.pointerId);
      follow(event);
    };
    this.node.onpointermove = (event) => this.node.hasPointerCapture(event.pointerId) && follow(event);
  }

  /** @param {Moment[]} moments */
  draw(moments) {
    const last = moments.length - 1;
    this.#spots = moments.map(({ win }, index) => ({
      x: (100 * index) / Math.max(last, 1),
      y: 100 - 100 * (win ?? moments[index - 1]?.win ?? 0.5),
    }));
    this.#slider.max = String(last);
    const line = this.#spots.map(({ x, y }) => `${x} ${y}`).join("L");
    fill(this.#drawing, shape("path", { d: `M0 100L${line}L100 100z` }), shape("path", { d: "M0 50h100" }));
    // Where they overlap, the gravest lie on top.
    const marks = [1, 2, 3].flatMap((severity) =>
      moments.map((moment, index) => {
        const node = moment.mark === severity && mark(severity);
        if (!node) return null;
        node.dataset.side = String(moment.position.decider);
        node.classList.toggle("theirs", !moment.isOwn);
        return this.#place(node, index);
      }),
    );
    fill(this.#marks, ...marks);
  }

  /**
   * @param {number} index
   * @param {string} text
   */
  point(index, text) {
    this.#slider.valueAsNumber = index;
    this.#slider.ariaValueText = text;
    this.#place(this.#needle, index);
  }

  /**
   * @param {HTMLElement} node
   * @param {number} index
   */
  #place(node, index) {
    node.style.left = `${this.#spots[index].x}%`;
    return node;
  }
}
