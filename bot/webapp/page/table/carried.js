// A move in the making, carried over a reload in the history's entry: a frame may be denied storage.

/** @import { Request } from "../frames.js" */

/** @typedef {{made: number[][], sent: unknown}} Carried The steps on the board, and the move that is on its way. */

/** @type {(Carried & {request: string}) | null} */
let carried = history.state;

/**
 * @param {Request} request Names the decision.
 * @param {Carried} move
 */
export function carry(request, move) {
  history.replaceState({ ...move, request: JSON.stringify(request) }, "");
}

/**
 * Once, and only if the decision is still the same.
 * @param {Request} request
 */
export function takeCarried(request) {
  const found = carried?.request === JSON.stringify(request) ? carried : null;
  carried = null;
  return found;
}
