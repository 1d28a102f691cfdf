// Where everything lies on a board of any size, in pixels from its top left corner.

/** @import { Layout } from "../frames.js" */

export const OFF = 0;
export const BAR = 25;
export const POINTS = Array.from({ length: 24 }, (_, index) => index + 1);
const BAR_WIDTH = 0.86;

/** @typedef {{x: number, y: number}} Spot */

export class Geometry {
  /**
   * @param {number} width
   * @param {number} height
   * @param {Layout} layout
   */
  constructor(width, height, layout) {
    this.width = width;
    this.height = height;
    this.layout = layout;
    this.rim = Math.round(width * (width > height ? 0.018 : 0.012));
    this.column = (width - 2 * this.rim) / (12 + BAR_WIDTH);
    this.bar = BAR_WIDTH * this.column;
    this.rail = Math.round(Math.min(this.column * 0.72, height * 0.052));
    this.field = height - 2 * this.rail;
    this.checker = Math.min(this.column * 0.98, this.field / 10.6);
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
   * The centre of one checker in a stack, which closes up when it is tall.
   * @param {number} colour
   * @param {number} point
   * @param {number} index
   * @param {number} count
   * @returns {Spot}
   */
  slot(colour, point, index, count) {
    const { checker, field } = this;
    const room = point === BAR ? field / 2 - 3.2 * checker : this.reach - checker;
    const rise = index * Math.min(checker, room / Math.max(count - 1, 1));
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
}

/**
 * @param {HTMLElement} node Whose own centre lies at the board's corner.
 * @param {Spot} spot
 */
export function put(node, { x, y }) {
  node.style.transform = `translate(${x.toFixed(1)}px, ${y.toFixed(1)}px)`;
}
