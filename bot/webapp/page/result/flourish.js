// A win, marked over the board for a moment. It takes no taps and leaves nothing behind.

import { disc, element, stillness } from "../dom.js";
import { vibrate } from "../telegram.js";

const [CHECKERS, SPARKS] = [15, 21];

/**
 * @param {HTMLElement} board
 * @param {string} cheer Empty for anybody but the winner.
 * @param {number | null} [colour] The winner's.
 */
export function markResult(board, cheer, colour) {
  if (colour == null) return;
  vibrate(cheer ? "success" : "warning");
  if (!cheer || stillness.matches) return;
  const sparks = Array.from({ length: SPARKS }, () => element("i", { class: "spark" }));
  const thrown = [Array.from({ length: CHECKERS }, () => disc(colour)), sparks].flatMap((pieces) =>
    pieces.map((piece, index) => {
      piece.style.setProperty("--turn", `${index / pieces.length}turn`);
      piece.style.setProperty("--reach", String(1 - (index % 3) / 6));
      return piece;
    }),
  );
  const node = element(
    "div",
    { class: "flourish", "aria-hidden": "true" },
    ...thrown,
    element("b", {}, cheer),
  );
  node.onanimationend = ({ target }) => target === node && node.remove();
  board.append(node);
}
