// The big buttons under a board: which of them a decision has, and which can be pressed.

/** @import { Decision } from "../frames.js" */

import { element, fill, icon, label } from "../dom.js";

const NAMES = ["undo", "race", "double", "drop", "take", "roll", "done"];
const WITH_ICON = ["undo", "roll", "done"];

export class Controls {
  /** @type {Record<string, HTMLButtonElement>} */
  #buttons = {};

  /**
   * @param {HTMLElement} node
   * @param {(name: string) => void} onPress
   */
  constructor(node, onPress) {
    this.node = node;
    for (const name of NAMES) {
      this.#buttons[name] = element(
        "button",
        { class: "button", "data-control": name, onclick: () => onPress(name) },
        WITH_ICON.includes(name) && icon(name),
        name !== "race" && label(name),
      );
    }
  }

  /**
   * @param {Decision | null} decision
   * @param {{isBegun: boolean, isWhole: boolean, isSent: boolean}} play
   */
  show(decision, { isBegun, isWhole, isSent }) {
    const choices = decision?.choices ?? [];
    const finish = isBegun ? undefined : decision?.finish;
    if (finish) this.#buttons.race.textContent = finish.label;
    const left = choices.includes("double") ? "double" : finish ? "race" : "undo";
    const takesRolls = decision?.undo !== undefined;
    let shown = choices.includes("take")
      ? ["drop", "take"]
      : [left, choices.includes("roll") ? "roll" : "done"];
    if (takesRolls) shown = ["undo", ...(decision?.tree ? [...(finish ? ["race"] : []), "done"] : choices)];
    const usable = isSent ? [] : [...choices, "race", (isBegun || takesRolls) && "undo", isWhole && "done"];
    for (const name of shown) this.#buttons[name].disabled = !usable.includes(name);
    const nodes = shown.map((name) => this.#buttons[name]);
    if (nodes.length !== this.node.children.length || nodes.some((node) => !node.isConnected))
      fill(this.node, ...nodes);
  }
}
