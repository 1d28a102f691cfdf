// Fingers, the mouse and the keyboard, as taps on points and drops from one to another.

/** @import { Board } from "./board.js" */

import { BAR, OFF, POINTS } from "./geometry.js";

const DRAG_FROM = 7;
/** Milliseconds. A finger that stays longer beside another is resting, and its lifting is no tap. */
const RESTING = 400;
/** How far into its neighbour a lit point reaches, in widths of a point. */
const NEAR = 0.36;

/**
 * @typedef {object} Hand
 * @property {() => void} touch Comes before each of the others.
 * @property {(point: number) => void} tap
 * @property {(point: number) => HTMLElement | undefined} lift Returns the checker, if there is one to drag.
 * @property {(start: number, end: number | null) => void} drop
 * @property {(isOnDice: boolean) => void} tapMiddle On the strip that the dice lie in.
 * @property {boolean} [isBarOpen] It counts as a point even while it is empty.
 */

/**
 * @typedef {object} Press
 * @property {number} x
 * @property {number} y
 * @property {number | null} point
 * @property {DOMRect} box
 * @property {number} reach How far it has been from where it landed.
 * @property {number} at
 * @property {boolean} isShared Another finger was down meanwhile.
 */

export class Pointer {
  /** @type {Map<number, Press>} By the pointer's id. */
  #presses = new Map();
  /** @type {{press: Press, checker: HTMLElement} | null} */
  #held = null;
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
      node.addEventListener("pointercancel", (event) => this.#end(event) && this.board.checkers.settleAll());
      node.addEventListener("click", (event) => this.#click(event));
      // Chromium would take a quick drag for a fling, and swallow the tap that follows it.
      node.addEventListener("touchmove", (event) => this.#presses.size && event.preventDefault(), {
        passive: false,
      });
      // After a touch a browser acts out a mouse as well, which only takes time.
      node.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
      node.addEventListener("contextmenu", (event) => event.preventDefault());
    }
  }

  /** Lets go of the checker in hand. */
  cancel() {
    this.#presses.clear();
    if (this.#release()) this.board.checkers.settleAll();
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
    lit[(lit.length + (at < 0 ? Math.min(way, 0) : at + way)) % lit.length]?.focus();
  }

  /**
   * @param {PointerEvent} event
   * @param {HTMLElement} node
   */
  #down(event, node) {
    if (event.button) return;
    if (event.isPrimary) this.cancel();
    this.hand.touch();
    const box = this.board.node.getBoundingClientRect();
    const point = this.#pointAt(event, box, "[data-movable], [data-target], [data-makable]", true);
    for (const other of this.#presses.values()) other.isShared = true;
    const { clientX: x, clientY: y, timeStamp: at } = event;
    this.#presses.set(event.pointerId, { x, y, point, box, reach: 0, at, isShared: !event.isPrimary });
    node.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const press = this.#presses.get(event.pointerId);
    if (!press) return;
    press.reach = Math.max(press.reach, Math.hypot(event.clientX - press.x, event.clientY - press.y));
    // A resting finger slips too, so the checker is with the one that has gone furthest.
    if (press.point && press.reach > (this.#held?.press.reach ?? DRAG_FROM)) this.#lift(press, press.point);
    if (this.#held?.press !== press) return;
    this.board.geometry?.put(this.#held.checker, this.#spot(event, press.box));
    const over = this.#pointAt(event, press.box, "[data-target]", false);
    this.#hover(this.#lit("[data-target]").find((node) => Number(node.dataset.point) === over) ?? null);
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const press = this.#presses.get(event.pointerId);
    if (!press) return;
    const isResting = press.isShared && event.timeStamp - press.at > RESTING;
    const checker = this.#held?.checker;
    const inHand = checker?.style.transform;
    if (this.#end(event) && press.point) {
      this.#presses.clear(); // The others only lay there.
      this.hand.drop(press.point, this.#pointAt(event, press.box, "[data-target]", false));
      if (checker?.style.transform === inHand) this.board.checkers.settleAll();
    } else if (this.#held || isResting) return;
    else if (press.point === null) this.hand.tapMiddle(this.#isOnDice(this.#spot(event, press.box)));
    else this.hand.tap(press.point);
  }

  /**
   * @param {Press} press
   * @param {number} point
   */
  #lift(press, point) {
    const checker = this.hand.lift(point);
    if (!checker) return;
    if (this.#release()) this.board.checkers.settleAll();
    this.board.checkers.hold(checker);
    this.#held = { press, checker };
  }

  /**
   * Returns whether that pointer held a checker.
   * @param {PointerEvent} event
   */
  #end({ pointerId }) {
    const press = this.#presses.get(pointerId);
    this.#presses.delete(pointerId);
    return Boolean(press && this.#held?.press === press && this.#release());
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
    else this.hand.tapMiddle(true);
    this.focusNext(1);
    if (button === document.activeElement && button.tabIndex < 0) button.blur();
  }

  #release() {
    const checker = this.#held?.checker;
    this.board.checkers.letGo();
    this.#hover(null);
    this.#held = null;
    return checker;
  }

  /** @param {Element | null} node */
  #hover(node) {
    const left = this.#hovered;
    if (node === left) return;
    this.#hovered = node;
    node?.classList.add("hovered");
    this.board.onceMoving(() => left?.classList.toggle("hovered", left === this.#hovered));
  }

  /** @param {string} selector */
  #lit(selector) {
    const points = /** @type {NodeListOf<HTMLElement>} */ (this.board.node.querySelectorAll(selector));
    return [...[...points].reverse(), ...this.board.trays.filter((tray) => tray.matches(selector))];
  }

  /**
   * @param {PointerEvent} event
   * @param {DOMRect} box
   */
  #spot({ clientX, clientY }, box) {
    const spot = { x: clientX - box.x, y: clientY - box.y };
    return this.board.geometry?.onBoard(spot) ?? spot;
  }

  /**
   * Anywhere in the mover's half will do.
   * @param {{x: number}} spot
   */
  #isOnDice({ x }) {
    const { geometry: at, layout } = this.board;
    return Boolean(at && Math.abs(x - at.half(layout.colour).x) < 3 * at.column);
  }

  /**
   * @param {PointerEvent} event
   * @param {DOMRect} box
   * @param {string} wanted The points that a near miss counts for.
   * @param {boolean} isPress
   */
  #pointAt(event, box, wanted, isPress) {
    const { geometry: at, layout, trays, checkers } = this.board;
    if (!at) return null;
    const { x, y } = this.#spot(event, box);
    const lit = this.#lit(wanted).map((node) => Number(node.dataset.point));
    const isOutside = x < 0 || y < 0 || x > at.width || y > at.height;
    if (isOutside && (isOver(trays[layout.colour], event) || (!isPress && lit.includes(OFF)))) return OFF;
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

/**
 * @param {Element} node
 * @param {PointerEvent} event
 */
function isOver(node, { clientX, clientY }) {
  const { left, right, top, bottom } = node.getBoundingClientRect();
  return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
}
