// A board that knows no rules: it shows what it is told, and marks the points that it is given.

/** @import { Cube, Layout, Play, Position } from "../frames.js" */

import { colourName, element, fill, label, shape, stillness } from "../dom.js";
import { Checkers, GLIDE } from "./checkers.js";
import { Dice } from "./dice.js";
import { arrow, woodwork } from "./drawing.js";
import { BAR, Geometry, OFF, POINTS } from "./geometry.js";

/**
 * @typedef {object} Marks
 * @property {number[]} [movable]
 * @property {number | null} [chosen]
 * @property {number[]} [targets]
 * @property {number[]} [makable] The points that one tap makes.
 */

export class Board {
  /** @type {Geometry | undefined} */
  geometry;
  /** @type {Layout} */
  layout = { mirrored: false, facing: [], colour: 0, numbers: [], look: "", turned: false, sounds: false };
  dice = [0, 1].map((colour) => new Dice(colour, () => this.#sound("dice")));
  checkers = new Checkers(this);
  cube = element("div", { class: "cube", role: "img", hidden: true });
  trays = [0, 1].map((colour) => element("button", { class: "tray", "data-colour": colour, tabindex: -1 }));
  #wood = shape("svg", { class: "wood", "aria-hidden": "true" });
  #arrows = shape("svg", { class: "arrows", "aria-hidden": "true" });
  #points = [...POINTS, BAR].map((point) =>
    element("button", { class: "point", "data-point": point, tabindex: -1 }, element("b"), element("i")),
  );
  /** Hidden until it has a size, so that it is laid out once. */
  #turning = element("div", { class: "turning", hidden: true });
  /** @type {typeof import("./sounds.js") | undefined} Loaded once the board is there. */
  #sounds;
  /** @type {Set<() => void> | undefined} */
  #postponed;
  #traySpots = [0, 1].map(() => ({ x: 0, y: 0 }));
  /** @type {{cube: Cube | null, marks: Marks, plays: Play[]}} */
  #shown = { cube: null, marks: {}, plays: [] };
  #resizing = new ResizeObserver(() => this.#fit());
  /** Called once the checkers may have moved. */
  onChange = () => {};

  constructor() {
    const pieces = [this.checkers.node, this.#arrows, ...this.dice.map((dice) => dice.node), this.cube];
    fill(this.#turning, this.#wood, ...this.#points, ...pieces);
    this.node = element("div", { class: "board" }, this.#turning);
    this.#resizing.observe(this.node);
  }

  /** The style sheet knows where a turned board is the larger. */
  get canTurn() {
    return getComputedStyle(this.node).getPropertyValue("--can-turn").trim() === "1";
  }

  close() {
    this.#resizing.disconnect();
  }

  /** @param {Layout} layout */
  arrange(layout) {
    if (JSON.stringify(layout) === JSON.stringify(this.layout)) return;
    const lie = (/** @type {Layout} */ { mirrored, turned, facing }) => `${[mirrored, turned, facing]}`;
    const isSameWood = lie(layout) === lie(this.layout);
    this.layout = layout;
    for (const node of [this.node, ...this.trays]) node.dataset.look = layout.look;
    if (layout.sounds) this.#loadSounds();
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
    this.postpone();
    this.checkers.move(colour, back ? end : start, back ? start : end, delay);
    if (hits) this.checkers.move(1 - colour, back ? BAR : blot, back ? blot : BAR, delay + (back ? 0 : 120));
    if (!back) this.#sound(hits ? "hit" : end === OFF ? "off" : "checker", delay + 0.7 * GLIDE);
  }

  /** @param {Cube | null} cube */
  showCube(cube) {
    const at = this.geometry;
    this.#shown.cube = cube;
    this.cube.hidden = !cube;
    if (!cube || !at) return;
    const end = cube.owner === null ? 0 : (cube.owner ? -1 : 1) * (at.field / 2 - at.checker * 0.62);
    at.put(this.cube, cube.offered ? at.half(cube.owner ?? 0) : { x: at.width / 2, y: at.height / 2 + end });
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
    const { counts } = this.checkers;
    const [movable, targets, makable] = [marks.movable, marks.targets, marks.makable].map(
      (it) => new Set(it),
    );
    for (const node of [...this.#points, ...this.trays]) {
      const point = Number(node.dataset.point ?? -1);
      node.toggleAttribute("data-movable", movable.has(point));
      node.toggleAttribute("data-target", targets.has(point));
      node.toggleAttribute("data-chosen", point === marks.chosen);
      node.toggleAttribute("data-makable", makable.has(point));
      update(node, "tabindex", movable.has(point) || targets.has(point) ? "0" : "-1");
      if (point > OFF) update(node, "aria-label", this.#nameOf(point, counts));
    }
    this.onceMoving(this.#light);
  }

  /** A checker sets off in the coming frame. */
  postpone() {
    if (this.#postponed || stillness.matches) return;
    const postponed = new Set();
    this.#postponed = postponed;
    const catchUp = () => {
      this.#postponed = undefined;
      for (const work of postponed) work();
    };
    requestAnimationFrame(() => setTimeout(catchUp));
  }

  /**
   * Whatever else changes in the frame in which a checker sets off holds it up, so that waits for the next.
   * @param {() => void} work
   */
  onceMoving(work) {
    if (this.#postponed) this.#postponed.add(work);
    else work();
  }

  /** @param {Play[]} plays */
  showPlays(plays) {
    const at = this.geometry;
    this.#shown.plays = plays;
    if (!at) return;
    const arrows = plays.flatMap(({ kind, colour, legs }) => {
      const counts = this.checkers.counts[colour];
      for (const [start, end] of kind === "last" ? legs : []) {
        counts[start]++;
        counts[end]--;
      }
      return legs.map(([start, end]) => {
        const [from, to] = [--counts[start], counts[end]++];
        return arrow(this.slot(colour, start, from), this.slot(colour, end, to), at, kind);
      });
    });
    fill(this.#arrows, ...arrows);
  }

  /**
   * @param {number} colour
   * @param {number} point
   * @param {number} index
   */
  slot(colour, point, index) {
    return point === OFF || !this.geometry
      ? this.#traySpots[colour]
      : this.geometry.slot(colour, point, index);
  }

  /** Shows the marks. */
  #light = () => {
    const [{ colour }, { counts }, { chosen }] = [this.layout, this.checkers, this.#shown.marks];
    /** @type {Map<Element | undefined, string>} */
    const rings = new Map();
    this.#points.forEach((node, index) => {
      const light = ["chosen", "target", "movable"].find((mark) => mark in node.dataset) ?? "";
      update(node, "data-light", light);
      if (light === "target") this.#placeTarget(index + 1, counts[colour][index + 1]);
      else if (light === "chosen" || !chosen) rings.set(this.checkers.top(colour, index + 1), light);
    });
    for (const checker of this.checkers.node.children)
      update(checker, "data-light", rings.get(checker) ?? "");
    this.trays.forEach((tray, whose) => {
      update(tray, "data-light", "target" in tray.dataset ? "target" : "");
      fillTray(tray, whose, counts[whose][OFF]);
    });
    this.onChange();
  };

  /** A board that cannot load its sounds is silent. */
  async #loadSounds() {
    this.#sounds = await import("./sounds.js").catch(() => undefined);
  }

  /**
   * @param {import("./sounds.js").Sound} name
   * @param {number} [delay] In milliseconds.
   */
  #sound(name, delay) {
    if (this.layout.sounds) this.onceMoving(() => this.#sounds?.play(name, delay));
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
    const { y } = this.slot(this.layout.colour, point, count);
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
      fill(node.children[0], index + 1 !== BAR && element("span", {}, String(numbers[index])));
    });
  }

  #fit(isForced = false) {
    const box = this.node.getBoundingClientRect();
    if (!box.width || !this.layout.facing.length) return;
    const was = this.geometry;
    const at = new Geometry(box.width, box.height, this.layout, this.layout.turned && this.canTurn);
    if (at.width === was?.width && at.height === was.height && at.turn === was.turn && !isForced) return;
    this.geometry = at;
    // Measured before anything on the board changes, which would have to be laid out for it.
    this.#traySpots = this.trays.map((tray, colour) => {
      const isHomeRight = at.x(colour, 1) > at.width / 2;
      tray.classList.toggle("across", at.turn !== 0 && isHomeRight !== at.row(colour, 1) * at.turn < 0);
      const { x, y, width, height } = tray.getBoundingClientRect();
      return at.onBoard({ x: x + width / 2 - box.x, y: y + height / 2 - box.y });
    });
    this.#turning.hidden = false;
    this.#turning.dataset.turn = String(at.turn);
    Object.assign(this.#turning.style, { width: `${at.width}px`, height: `${at.height}px` });
    if (was) this.node.classList.add("still");
    for (const size of /** @type {const} */ (["checker", "die", "rail", "column", "rim"])) {
      this.node.style.setProperty(`--${size}`, `${at[size]}px`);
    }
    fill(this.#wood, ...woodwork(at));
    this.#placePoints();
    this.checkers.settleAll();
    for (const colour of [0, 1]) this.dice[colour].node.style.left = `${at.half(colour).x}px`;
    this.showCube(this.#shown.cube);
    this.showPlays(this.#shown.plays);
    this.mark();
    requestAnimationFrame(() => requestAnimationFrame(() => this.node.classList.remove("still")));
  }
}

/**
 * An empty one says what it is for.
 * @param {HTMLElement} tray
 * @param {number} colour
 * @param {number} count
 */
function fillTray(tray, colour, count) {
  if (!update(tray, "aria-label", `${label("tray")}, ${colourName(colour)}: ${count}`)) return;
  const lying = [...tray.querySelectorAll("i")];
  for (const node of [...lying.slice(count), ...tray.querySelectorAll("b, small")]) node.remove();
  const added = Array.from({ length: count - lying.length }, () => element("i"));
  tray.append(...added, count ? element("b", {}, String(count)) : element("small", {}, label("tray")));
}

/**
 * Returns whether the attribute has changed.
 * @param {Element} node
 * @param {string} name
 * @param {string} value
 */
function update(node, name, value) {
  const isNew = node.getAttribute(name) !== value;
  if (isNew) node.setAttribute(name, value);
  return isNew;
}
