// The thirty checkers, which glide to wherever their stacks say that they are.

/** @import { Counts } from "../frames.js" */
/** @import { Board } from "./board.js" */

import { element } from "../dom.js";
import { ALWAYS_SEEN, BAR, OFF } from "./geometry.js";

const CHECKERS = 15;
/** Milliseconds. */
export const GLIDE = 240;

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

  #isSetUp = false;
  /** @type {HTMLElement | undefined} */
  #held;

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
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
   * Moves as few as it takes. The first position is simply there.
   * @param {Counts} counts
   */
  set(counts) {
    this.#stacks.forEach((stacks, colour) => {
      const spare = stacks.flatMap((stack, point) => stack.slice(counts[colour][point]).map(() => point));
      stacks.forEach((stack, point) => {
        while (stack.length < counts[colour][point]) {
          const start = spare.shift() ?? OFF;
          if (this.#isSetUp) this.move(colour, start, point);
          else stack.push(...stacks[start].splice(-1));
        }
      });
    });
    if (!this.#isSetUp) this.settleAll();
    this.#isSetUp = true;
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
    checker.style.transitionDelay = `${delay}ms`;
    this.board.geometry?.put(checker, this.board.slot(colour, end, this.#stacks[colour][end].length - 1));
    this.board.onceMoving(() => {
      this.settle(colour, start);
      this.settle(colour, end);
      // It flies over the others, and then takes its place among them.
      // An animation of the z-index would keep the main thread drawing every frame.
      checker.classList.add("flying");
      setTimeout(() => {
        checker.classList.remove("flying");
        checker.style.transitionDelay = "";
      }, GLIDE + delay);
    });
  }

  /**
   * Until it is let go, it lies wherever it is put, at once.
   * @param {HTMLElement} checker
   */
  hold(checker) {
    this.#held = checker;
    checker.style.transitionProperty = "none";
    checker.classList.add("held");
  }

  letGo() {
    const checker = this.#held;
    if (!checker) return;
    this.#held = undefined;
    checker.style.transitionProperty = "";
    this.board.postpone();
    this.board.onceMoving(() => checker.classList.toggle("held", checker === this.#held));
  }

  /**
   * @param {number} colour
   * @param {number} point
   */
  settle(colour, point) {
    const [stack, at] = [this.#stacks[colour][point], this.board.geometry];
    if (!at) return;
    const room = at.room(point);
    const isCounted = point !== OFF && stack.length > Math.min(room, ALWAYS_SEEN);
    stack.forEach((checker, index) => {
      const count = isCounted && index === stack.length - 1 ? String(stack.length) : "";
      if (checker.textContent !== count) checker.textContent = count;
      checker.classList.toggle("off", point === OFF);
      checker.classList.toggle("buried", point !== OFF && index >= room && index < stack.length - 1);
      checker.style.zIndex = String(index + 1);
      if (checker !== this.#held) at.put(checker, this.board.slot(colour, point, index));
    });
  }

  settleAll() {
    for (const colour of [0, 1]) for (let point = OFF; point <= BAR; point++) this.settle(colour, point);
  }
}
