// One colour's dice, in its half of the board.

import { element, fill, label, stillness } from "../dom.js";

/** The cells of a 3 × 3 grid that each face fills. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export class Dice {
  /** @type {number[]} */
  #faces = [];

  /**
   * @param {number} colour
   * @param {() => void} onThrow
   */
  constructor(colour, onThrow) {
    this.onThrow = onThrow;
    this.node = element("button", { class: "dice", "data-colour": colour, hidden: true, tabindex: -1 });
  }

  /** The one that a tap plays: the larger, until they are swapped. */
  get left() {
    return this.#faces[0];
  }

  /**
   * @param {number[] | null} dice One alone is a side's throw for the start.
   * @param {boolean} [tumbles]
   */
  show(dice, tumbles = false) {
    const faces = [...(dice ?? [])].sort().reverse();
    const isDouble = faces[0] === faces[1];
    this.node.hidden = !dice;
    this.node.className = isDouble ? "dice double" : "dice";
    this.#lay(isDouble ? [...faces, ...faces] : faces);
    if (tumbles && dice) this.onThrow();
    if (!tumbles || stillness.matches) return;
    [...this.node.children].forEach((die, index) => {
      const spin = (index % 2 ? -1 : 1) * (200 + 120 * Math.random());
      const thrown = `translate(${70 - 30 * index}%, ${this.node.dataset.colour === "0" ? 130 : -130}%)`;
      die.animate(
        [
          { transform: `${thrown} rotate(${spin}deg) scale(1.35)`, opacity: 0 },
          { opacity: 1, offset: 0.25 },
          { transform: `rotate(${-spin / 24}deg) scale(0.96)`, offset: 0.75 },
          { transform: "none" },
        ],
        { duration: 320 + 30 * index, easing: "ease-out" },
      );
    });
  }

  swap() {
    this.#lay([...this.#faces].reverse());
    if (stillness.matches) return;
    const dice = [...this.node.querySelectorAll("span")];
    dice.forEach((die, index) => {
      const from = { transform: `translateX(${dice[1 - index].offsetLeft - die.offsetLeft}px)` };
      die.animate([from, { transform: "none" }], { duration: 140, easing: "ease-out" });
    });
  }

  /**
   * @param {number[]} spent
   * @param {boolean} isWhole Nothing more can be played.
   */
  use(spent, isWhole) {
    const left = [...spent];
    this.#faces.forEach((value, index) => {
      const isSpent = left.includes(value) && left.splice(left.indexOf(value), 1).length > 0;
      this.node.children[index].classList.toggle("used", isSpent || isWhole);
    });
  }

  /** They stay as the record of a play that is over. */
  retire() {
    this.use([], false);
    this.node.classList.remove("ready");
    this.node.classList.add("past");
  }

  /** @param {number[]} faces */
  #lay(faces) {
    this.#faces = faces;
    this.node.setAttribute("aria-label", `${label("dice")}: ${faces.slice(0, 2).join("-")}`);
    fill(this.node, ...faces.map(face));
  }
}

/** @param {number} value */
export function face(value) {
  const cells = Array.from({ length: 9 }, (_, cell) =>
    element("i", { class: PIPS[value].includes(cell) && "pip" }),
  );
  return element("span", { class: "die" }, ...cells);
}
