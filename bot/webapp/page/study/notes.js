// What is said about a position: the verdict, and the candidates, of which a tap draws one on the board.

/** @import { Board } from "../board/board.js" */
/** @import { Child } from "../dom.js" */
/** @import { Finding } from "../frames.js" */

import { element, fill, withDiscs } from "../dom.js";
import { button } from "../sheets.js";

const LONG_CELL = 30;

export class Notes {
  node = element("div", { class: "notes" });

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
  }

  /**
   * @param {Finding} finding
   * @param {Child} [more]
   */
  show({ heading, lines, further, candidates, legend, plays }, more) {
    const rows = candidates.map(({ cells: [rank, ...cells], legs, isPlayed }) => {
      const onclick = () => {
        const isChosen = row.ariaPressed !== "true";
        for (const other of rows) other.ariaPressed = String(isChosen && other === row);
        this.board.showPlays(isChosen ? [{ kind: "best", colour: plays[0].colour, legs }] : plays);
      };
      const row = element(
        "button",
        { class: isPlayed ? "candidate played" : "candidate", "aria-pressed": "false", onclick },
        ...[rank, ...cells].map((cell) =>
          element("span", { class: cell.length > LONG_CELL && "wide" }, ...withDiscs(cell)),
        ),
      );
      return row;
    });
    fill(
      this.node,
      element("h2", {}, ...withDiscs(heading)),
      ...lines.map((line) => element("p", {}, ...withDiscs(line))),
      further.length > 0 && element("div", { class: "side-by-side" }, ...further.map(button)),
      more,
      rows.length > 0 && element("div", { class: "candidates" }, ...rows),
      ...legend.map((line) => element("p", { class: "aside" }, line)),
    );
    this.board.showPlays(plays);
  }
}
