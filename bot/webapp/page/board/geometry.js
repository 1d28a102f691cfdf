// Where everything lies on a board of any size, in pixels from its top left corner before it is turned.

/** @import { Layout } from "../frames.js" */

export const OFF = 0;
export const BAR = 25;
export const POINTS = Array.from({ length: 24 }, (_, index) => index + 1);
const BAR_WIDTH = 0.86;
/** So many checkers are seen on a point, however little room there is. */
export const ALWAYS_SEEN = 5;

/** @typedef {{x: number, y: number}} Spot */

export class Geometry {
  /**
   * @param {number} boxWidth
   * @param {number} boxHeight
   * @param {Layout} layout
   * @param {boolean} [isTurned]
   */
  constructor(boxWidth, boxHeight, layout, isTurned = false) {
    /** Degrees clockwise, so that home is below. */
    this.turn = isTurned ? (layout.mirrored ? -90 : 90) : 0;
    const [width, height] = this.turn ? [boxHeight, boxWidth] : [boxWidth, boxHeight];
    this.width = width;
    this.height = height;
    this.layout = layout;
    this.rim = Math.round(width * (boxWidth > boxHeight ? 0.018 : 0.012));
    this.column = (width - 2 * this.rim) / (12 + BAR_WIDTH);
    this.bar = BAR_WIDTH * this.column;
    this.rail = Math.round(Math.min(this.column * 0.72, height * 0.052));
    this.field = height - 2 * this.rail;
    this.checker = Math.min(this.column * 0.98, this.field / (this.turn ? 8.4 : 10.6));
    this.die = Math.min(this.column * 1.5, this.field * 0.115);
    /** How far a point, or the stack on it, may reach towards the middle. */
    this.reach = Math.min(this.field / 2 - this.die * 0.62, this.checker * 7.2);
  }

  /**
   * @param {number} colour
   * @param {number} point In that colour's own numbering, as everywhere.
   */
  x(colour, point) {
    if (point === BAR) return this.width / 2;
    const light = colour ? this.layout.facing[point] : point;
    const index = light > 12 ? light - 13 : 12 - light;
    const x = this.rim + (index + 0.5) * this.column + (index > 5 ? this.bar : 0);
    return this.layout.mirrored ? this.width - x : x;
  }

  /**
   * -1 for the top row, 1 for the bottom. Checkers on the bar wait beside the row that they enter.
   * @param {number} colour
   * @param {number} point
   */
  row(colour, point) {
    const onBoard = Math.min(point, BAR - 1);
    return (colour ? this.layout.facing[onBoard] : onBoard) > 12 ? -1 : 1;
  }

  /**
   * How many checkers lie side by side. The others pile up on the last, so that a move stirs no stack.
   * @param {number} point
   */
  room(point) {
    return Math.max(point === BAR ? 2 : ALWAYS_SEEN, Math.floor(this.#span(point) / this.checker) + 1);
  }

  /**
   * The centre of one checker in a stack.
   * @param {number} colour
   * @param {number} point
   * @param {number} index
   * @returns {Spot}
   */
  slot(colour, point, index) {
    const { checker, field } = this;
    const last = this.room(point) - 1;
    const rise = Math.min(index, last) * Math.min(checker, this.#span(point) / last);
    const fromMiddle = point === BAR ? 1.3 * checker + rise : (field - checker) / 2 - 1 - rise;
    return { x: this.x(colour, point), y: this.height / 2 + this.row(colour, point) * fromMiddle };
  }

  /**
   * The middle of the half in which a colour throws.
   * @param {number} colour
   * @returns {Spot}
   */
  half(colour) {
    const side = Boolean(colour) === this.layout.mirrored ? 1 : -1;
    return { x: this.width / 2 + side * (this.bar / 2 + 3 * this.column), y: this.height / 2 };
  }

  /**
   * @param {Spot} spot On the screen, from the top left corner of the board's box.
   * @returns {Spot}
   */
  onBoard({ x, y }) {
    if (!this.turn) return { x, y };
    return this.turn > 0 ? { x: y, y: this.height - x } : { x: this.width - y, y: x };
  }

  /**
   * Puts a piece down, upright on the screen.
   * @param {HTMLElement} node Whose own centre lies at the board's corner.
   * @param {Spot} spot
   */
  put(node, { x, y }) {
    node.style.transform = `translate(${x.toFixed(1)}px, ${y.toFixed(1)}px) rotate(${-this.turn}deg)`;
  }

  /**
   * From the centre of a stack's first checker to that of its last, at most.
   * @param {number} point
   */
  #span(point) {
    return point === BAR ? this.field / 2 - 3.2 * this.checker : this.reach - this.checker;
  }
}
