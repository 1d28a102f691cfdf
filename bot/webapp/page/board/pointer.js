// Fingers, the mouse and the keyboard, as taps on points and drops from one to another.

/** @import { Board } from "./board.js" */

import { BAR, OFF, POINTS, put } from "./geometry.js";

const DRAG_FROM = 7;
/** How far into its neighbour a lit point reaches, in widths of a point. */
const NEAR = 0.36;

/**
 * @typedef {object} Hand
 * @property {() => void} touch Comes before each of the others.
 * @property {(point: number) => void} tap
 * @property {(point: number) => HTMLElement | undefined} lift Returns the checker, if there is one to drag.
 * @property {(start: number, end: number | null) => void} drop
 * @property {() => void} tapMiddle On the dice, or the strip that they lie in.
 * @property {boolean} [isBarOpen] It counts as a point even while it is empty.
 */

export class Pointer {
  /** @type {{id: number, x: number, y: number, point: number | null, box: DOMRect, checker?: HTMLElement} | null} */
  #press = null;
  /** @type {Element | null} */
  #hovered = null;

  /**
   * @param {Board} board
   * @param {Hand} hand
   */
  constructor(board, hand) {
    this.board = board;
    this.hand = hand;
    for (const node of /** @type {HTMLElement[]} */ ([board.node, ...board.trays])) {
      node.addEventListener("pointerdown", (event) => this.#down(event, node));
      node.addEventListener("pointermove", (event) => this.#move(event));
      node.addEventListener("pointerup", (event) => this.#up(event));
      node.addEventListener("pointercancel", () => this.cancel());
      node.addEventListener("click", (event) => this.#click(event));
      // Chromium would take a quick drag for a fling, and swallow the tap that follows it.
      node.addEventListener("touchmove", (event) => this.#press && event.preventDefault(), {
        passive: false,
      });
      node.addEventListener("contextmenu", (event) => event.preventDefault());
    }
  }

  /** Lets go of the checker in hand. */
  cancel() {
    const checker = this.#release();
    if (checker) this.board.checkers.settleAll();
  }

  /**
   * Moves the focus among the lit points.
   * @param {number} way 1 to go along the route, -1 to go back.
   */
  focusNext(way) {
    const lit = this.#lit(
      this.board.node.querySelector("[data-chosen]") ? "[data-target]" : "[data-movable], [data-target]",
    );
    const at = lit.indexOf(/** @type {HTMLElement} */ (document.activeElement));
    lit.at(at < 0 ? Math.min(way, 0) : (at + way) % lit.length)?.focus();
  }

  /**
   * @param {PointerEvent} event
   * @param {HTMLElement} node
   */
  #down(event, node) {
    const isApart = /** @type {Element} */ (event.target).closest(".card");
    if (event.button || !event.isPrimary || isApart) return;
    this.cancel();
    this.hand.touch();
    const box = this.board.node.getBoundingClientRect();
    const point = this.#pointAt(event, box, "[data-movable], [data-target]", true);
    this.#press = { id: event.pointerId, x: event.clientX, y: event.clientY, point, box };
    node.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const press = this.#press;
    if (press?.id !== event.pointerId) return;
    if (
      !press.checker &&
      press.point &&
      Math.hypot(event.clientX - press.x, event.clientY - press.y) > DRAG_FROM
    ) {
      press.checker = this.hand.lift(press.point);
      press.checker?.classList.add("held");
    }
    if (!press.checker) return;
    put(press.checker, { x: event.clientX - press.box.x, y: event.clientY - press.box.y });
    const over = this.#pointAt(event, press.box, "[data-target]", false);
    this.#hover(this.#lit("[data-target]").find((node) => Number(node.dataset.point) === over) ?? null);
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const press = this.#press;
    if (press?.id !== event.pointerId) return;
    const end = this.#pointAt(event, press.box, "[data-target]", false);
    this.#release();
    if (press.point === null) this.hand.tapMiddle();
    else if (!press.checker) this.hand.tap(press.point);
    else {
      this.hand.drop(press.point, end);
      this.board.checkers.settleAll();
    }
  }

  /**
   * A click that no pointer made is the keyboard's, or a screen reader's.
   * @param {MouseEvent} event
   */
  #click(event) {
    const button = /** @type {Element} */ (event.target).closest("[data-point], .dice");
    if (event.detail || !(button instanceof HTMLElement)) return;
    this.hand.touch();
    if (button.dataset.point) this.hand.tap(Number(button.dataset.point));
    else this.hand.tapMiddle();
    this.focusNext(1);
    if (button === document.activeElement && button.tabIndex < 0) button.blur();
  }

  #release() {
    const checker = this.#press?.checker;
    checker?.classList.remove("held");
    this.#hover(null);
    this.#press = null;
    return checker;
  }

  /** @param {Element | null} node */
  #hover(node) {
    this.#hovered?.classList.remove("hovered");
    node?.classList.add("hovered");
    this.#hovered = node;
  }

  /** @param {string} selector */
  #lit(selector) {
    const points = /** @type {NodeListOf<HTMLElement>} */ (this.board.node.querySelectorAll(selector));
    return [...[...points].reverse(), ...this.board.trays.filter((tray) => tray.matches(selector))];
  }

  /**
   * @param {PointerEvent} event
   * @param {DOMRect} box
   * @param {string} wanted The points that a near miss counts for.
   * @param {boolean} isPress
   */
  #pointAt({ clientX, clientY }, box, wanted, isPress) {
    const { geometry: at, layout, trays, checkers } = this.board;
    if (!at) return null;
    const [x, y] = [clientX - box.x, clientY - box.y];
    const tray = trays[layout.colour].getBoundingClientRect();
    const lit = this.#lit(wanted).map((node) => Number(node.dataset.point));
    const isOutside = x < 0 || y < 0 || x > at.width || y > at.height;
    const isInTray =
      clientX >= tray.left && clientX <= tray.right && clientY >= tray.top && clientY <= tray.bottom;
    if (isInTray || (isOutside && !isPress && lit.includes(OFF))) return OFF;
    if (isOutside && (isPress || Math.max(-x, -y, x - at.width, y - at.height) > at.checker)) return null;
    if (isPress && Math.abs(y - at.height / 2) < at.die * 0.62) return null;
    const away = (/** @type {number} */ point) => Math.abs(at.x(layout.colour, point) - x) / at.column;
    const inRow = [...POINTS, BAR]
      .filter((point) => at.row(layout.colour, point) === (y < at.height / 2 ? -1 : 1))
      .filter((point) => point !== BAR || this.hand.isBarOpen || checkers.top(layout.colour, BAR))
      .sort((one, other) => away(one) - away(other));
    const isMeant = isPress && checkers.top(layout.colour, inRow[0]) && away(inRow[0]) < 0.3;
    return inRow.find((point) => !isMeant && lit.includes(point) && away(point) < 0.5 + NEAR) ?? inRow[0];
  }
}
