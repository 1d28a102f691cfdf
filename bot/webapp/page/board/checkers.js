// The thirty checkers, which glide to wherever their stacks say that they are.

/** @import { Counts } from "../frames.js" */
/** @import { Spot } from "./geometry.js" */

import { element } from "../dom.js";
import { BAR, OFF, put } from "./geometry.js";

const CHECKERS = 15;
const COUNTED_FROM = 6;

export class Checkers {
  node = element("div", { class: "checkers", "aria-hidden": "true" });
  /** @type {HTMLElement[][][]} By colour and point, from the bottom up. */
  #stacks = [0, 1].map((colour) =>
    Array.from({ length: BAR + 1 }, (_, point) =>
      Array.from({ length: point === OFF ? CHECKERS : 0 }, () =>
        this.node.appendChild(element("i", { class: "checker", "data-colour": colour })),
      ),
    ),
  );

  /** @param {(colour: number, point: number, index: number, count: number) => Spot} slot */
  constructor(slot) {
    this.slot = slot;
  }

  /** @returns {Counts} */
  get counts() {
    return this.#stacks.map((stacks) => stacks.map((stack) => stack.length));
  }

  /**
   * @param {number} colour
   * @param {number} point
   */
  top(colour, point) {
    return this.#stacks[colour][point].slice(-1).pop();
  }

  /**
   * Moves as few as it takes.
   * @param {Counts} counts
   */
  set(counts) {
    this.#stacks.forEach((stacks, colour) => {
      const spare = stacks.flatMap((stack, point) => stack.slice(counts[colour][point]).map(() => point));
      stacks.forEach((stack, point) => {
        while (stack.length < counts[colour][point]) this.move(colour, spare.shift() ?? OFF, point);
      });
    });
  }

  /**
   * @param {number} colour
   * @param {number} start
   * @param {number} end
   * @param {number} [delay] In milliseconds.
   */
  move(colour, start, end, delay = 0) {
    const checker = this.#stacks[colour][start].pop();
    if (!checker) return;
    this.#stacks[colour][end].push(checker);
    this.settle(colour, start);
    this.settle(colour, end);
    checker.style.transitionDelay = `${delay}ms`;
    // It flies over the others, and then takes its place among them.
    // An animation of the z-index would keep the main thread drawing every frame.
    checker.classList.add("flying");
    setTimeout(() => checker.classList.remove("flying"), 260 + delay);
  }

  /**
   * @param {number} colour
   * @param {number} point
   */
  settle(colour, point) {
    const stack = this.#stacks[colour][point];
    stack.forEach((checker, index) => {
      const isCounted = point !== OFF && index === stack.length - 1 && stack.length >= COUNTED_FROM;
      checker.textContent = isCounted ? String(stack.length) : "";
      checker.classList.toggle("off", point === OFF);
      checker.style.zIndex = String(index + 1);
      checker.style.transitionDelay = "";
      put(checker, this.slot(colour, point, index, stack.length));
    });
  }

  settleAll() {
    for (const colour of [0, 1]) for (let point = OFF; point <= BAR; point++) this.settle(colour, point);
  }
}
