// A board that knows no rules: it shows what it is told, and marks the points that it is given.

/** @import { Cube, Layout, Play, Position } from "../frames.js" */

import { colourName, element, fill, label, shape } from "../dom.js";
import { Checkers } from "./checkers.js";
import { Dice } from "./dice.js";
import { arrow, woodwork } from "./drawing.js";
import { BAR, Geometry, OFF, POINTS, put } from "./geometry.js";

/** @typedef {{movable?: Iterable<number>, chosen?: number | null, targets?: Iterable<number>}} Marks */

export class Board {
  /** @type {Geometry | undefined} */
  geometry;
  /** @type {Layout} */
  layout = { mirrored: false, facing: [], colour: 0, numbers: [] };
  dice = [new Dice(0), new Dice(1)];
  checkers = new Checkers((colour, point, index, count) => this.slot(colour, point, index, count));
  cube = element("div", { class: "cube", role: "img", hidden: true });
  trays = [0, 1].map((colour) => element("button", { class: "tray", "data-colour": colour, tabindex: -1 }));
  #wood = shape("svg", { class: "wood", "aria-hidden": "true" });
  #arrows = shape("svg", { class: "arrows", "aria-hidden": "true" });
  #points = [...POINTS, BAR].map((point) =>
    element("button", { class: "point", "data-point": point, tabindex: -1 }, element("b"), element("i")),
  );
  #traySpots = [0, 1].map(() => ({ x: 0, y: 0 }));
  /** @type {{cube: Cube | null, marks: Marks, plays: Play[]}} */
  #shown = { cube: null, marks: {}, plays: [] };
  #resizing = new ResizeObserver(() => this.#fit());
  /** Called once the checkers may have moved. */
  onChange = () => {};

  constructor() {
    const pieces = [this.checkers.node, this.#arrows, ...this.dice.map((dice) => dice.node), this.cube];
    this.node = element("div", { class: "board" }, this.#wood, ...this.#points, ...pieces);
    this.#resizing.observe(this.node);
  }

  close() {
    this.#resizing.disconnect();
  }

  /** @param {Layout} layout */
  arrange(layout) {
    if (JSON.stringify(layout) === JSON.stringify(this.layout)) return;
    const isSameWood =
      layout.mirrored === this.layout.mirrored && `${layout.facing}` === `${this.layout.facing}`;
    this.layout = layout;
    this.trays[layout.colour].dataset.point = String(OFF);
    delete this.trays[1 - layout.colour].dataset.point;
    if (isSameWood) this.#placePoints();
    else this.#fit(true);
  }

  /**
   * A position at rest.
   * @param {Position} position
   */
  show({ checkers, decider, dice, cube }) {
    this.checkers.set(checkers);
    for (const colour of [0, 1]) this.dice[colour].show(colour === decider ? dice : null);
    this.showCube(cube);
    this.mark({});
  }

  /**
   * One step of a play, or the taking back of one.
   * @param {number} colour
   * @param {[start: number, end: number, hits: boolean]} step
   * @param {{back?: boolean, delay?: number}} [how]
   */
  step(colour, [start, end, hits], { back = false, delay = 0 } = {}) {
    const blot = this.layout.facing[end];
    this.checkers.move(colour, back ? end : start, back ? start : end, delay);
    if (hits) this.checkers.move(1 - colour, back ? BAR : blot, back ? blot : BAR, delay + (back ? 0 : 120));
  }

  /** @param {Cube | null} cube */
  showCube(cube) {
    const at = this.geometry;
    this.#shown.cube = cube;
    this.cube.hidden = !cube;
    if (!cube || !at) return;
    const end = cube.owner === null ? 0 : (cube.owner ? -1 : 1) * (at.field / 2 - at.checker * 0.62);
    put(this.cube, cube.offered ? at.half(cube.owner ?? 0) : { x: at.width / 2, y: at.height / 2 + end });
    this.cube.classList.toggle("offered", cube.offered);
    this.cube.setAttribute("aria-label", `${label("cube")}: ${cube.value}`);
    fill(this.cube, element("span", {}, String(cube.value)));
  }

  /**
   * Also brings the points' names, the trays and the pips up to date.
   * @param {Marks} [marks]
   */
  mark(marks = this.#shown.marks) {
    this.#shown.marks = marks;
    const { colour } = this.layout;
    const [movable, targets, counts] = [new Set(marks.movable), new Set(marks.targets), this.checkers.counts];
    for (const checker of this.checkers.node.querySelectorAll(".movable, .chosen")) {
      checker.classList.remove("movable", "chosen");
    }
    for (const node of [...this.#points, ...this.trays]) {
      const point = Number(node.dataset.point ?? -1);
      node.toggleAttribute("data-movable", movable.has(point));
      node.toggleAttribute("data-target", targets.has(point));
      node.toggleAttribute("data-chosen", point === marks.chosen);
      node.tabIndex = movable.has(point) || targets.has(point) ? 0 : -1;
      if (point <= OFF) continue;
      node.setAttribute("aria-label", this.#nameOf(point, counts));
      if (targets.has(point)) this.#placeTarget(point, counts[colour][point]);
      if (point === marks.chosen) this.checkers.top(colour, point)?.classList.add("chosen");
      else if (movable.has(point) && !marks.chosen)
        this.checkers.top(colour, point)?.classList.add("movable");
    }
    this.trays.forEach((tray, whose) => {
      const count = counts[whose][OFF];
      tray.setAttribute("aria-label", `${label("tray")}, ${colourName(whose)}: ${count}`);
      if (tray.querySelectorAll("i").length === count) return;
      fill(
        tray,
        ...Array.from({ length: count }, () => element("i")),
        count > 0 && element("b", {}, String(count)),
      );
    });
    this.onChange();
  }

  /** @param {Play[]} plays */
  showPlays(plays) {
    const at = this.geometry;
    this.#shown.plays = plays;
    if (!at) return;
    const arrows = plays.flatMap(({ kind, colour, legs }) => {
      const counts = this.checkers.counts[colour];
      const now = [...counts];
      for (const [start, end] of kind === "last" ? legs : []) {
        counts[start]++;
        counts[end]--;
      }
      return legs.map(([start, end]) => {
        const [from, to] = [--counts[start], counts[end]++];
        const spot = (/** @type {number} */ point, /** @type {number} */ index) =>
          this.slot(colour, point, index, Math.max(now[point], index + 1));
        return arrow(spot(start, from), spot(end, to), at, kind);
      });
    });
    fill(this.#arrows, ...arrows);
  }

  /**
   * @param {number} colour
   * @param {number} point
   * @param {number} index
   * @param {number} count
   */
  slot(colour, point, index, count) {
    return point === OFF || !this.geometry
      ? this.#traySpots[colour]
      : this.geometry.slot(colour, point, index, count);
  }

  /**
   * @param {number} point
   * @param {number[][]} counts
   */
  #nameOf(point, counts) {
    const { colour, facing, numbers } = this.layout;
    const name = point === BAR ? label("bar") : `${label("point")} ${numbers[point - 1]}`;
    const [own, other] = [counts[colour][point], counts[1 - colour][facing[point]]];
    const held = [own && `${colourName(colour)} ${own}`, other && `${colourName(1 - colour)} ${other}`];
    return `${name}: ${held.filter(Boolean).join(", ") || label("empty")}`;
  }

  /**
   * The ring lies where the checker would.
   * @param {number} point
   * @param {number} count
   */
  #placeTarget(point, count) {
    const { y } = this.slot(this.layout.colour, point, count, count + 1);
    const height = this.geometry?.height ?? 0;
    this.#points[point - 1].style.setProperty("--landing", `${y > height / 2 ? y - height / 2 : y}px`);
  }

  #placePoints() {
    const at = this.geometry;
    if (!at) return;
    const { colour, numbers } = this.layout;
    this.#points.forEach((node, index) => {
      const width = index + 1 === BAR ? at.bar : at.column;
      node.style.left = `${at.x(colour, index + 1) - width / 2}px`;
      node.style.width = `${width}px`;
      node.classList.toggle("below", at.row(colour, index + 1) > 0);
      node.children[0].textContent = String(numbers[index] ?? "");
    });
  }

  #fit(isForced = false) {
    const box = this.node.getBoundingClientRect();
    const isSame = box.width === this.geometry?.width && box.height === this.geometry?.height;
    if (!box.width || !this.layout.facing.length || (isSame && !isForced)) return;
    const at = new Geometry(box.width, box.height, this.layout);
    this.geometry = at;
    this.node.classList.add("still");
    for (const size of /** @type {const} */ (["checker", "die", "rail", "column", "rim"])) {
      this.node.style.setProperty(`--${size}`, `${at[size]}px`);
    }
    this.#traySpots = this.trays.map((tray) => {
      const { x, y, width, height } = tray.getBoundingClientRect();
      return { x: x + width / 2 - box.x, y: y + height / 2 - box.y };
    });
    fill(this.#wood, ...woodwork(at));
    this.#placePoints();
    this.checkers.settleAll();
    for (const colour of [0, 1]) put(this.dice[colour].node, at.half(colour));
    this.showCube(this.#shown.cube);
    this.showPlays(this.#shown.plays);
    this.mark();
    requestAnimationFrame(() => requestAnimationFrame(() => this.node.classList.remove("still")));
  }
}
