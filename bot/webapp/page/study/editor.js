// Setting up a position. It knows only that a point holds one colour; the server judges the rest.

/** @import { Counts, Editor } from "../frames.js" */

import { BAR, OFF } from "../board/geometry.js";
import { Pointer } from "../board/pointer.js";
import { colourName, disc, element, fill, icon, label, tool } from "../dom.js";
import { openForm } from "../lobby/form.js";
import { action, refuse } from "../sheets.js";
import { carried, carry } from "../table/carried.js";
import { Stage } from "../table/stage.js";
import { vibrate } from "../telegram.js";

/**
 * @typedef {object} Setup What has been set up in each game.
 * @property {string} variant The one on the board.
 * @property {Record<string, Counts>} checkers
 * @property {Record<string, Record<string, unknown>>} values Of its form.
 */

export default class EditorScreen {
  #stage = new Stage("editor");
  #board = this.#stage.board;
  #games = element("div", { class: "segments" });
  #brushes = element("div", { class: "segments" });
  /** @type {Editor | undefined} */
  #frame;
  /** @type {Setup} */
  #draft = { variant: "", checkers: {}, values: {} };
  #listening = new AbortController();
  #colour = 0;
  #isErasing = false;
  node = this.#stage.node;
  pointer = new Pointer(this.#board, this);

  constructor() {
    // The form changes its values in place.
    addEventListener("click", () => this.#carry(), { signal: this.#listening.signal });
    const set = (/** @type {() => Counts} */ counts) => () => this.#set(counts());
    fill(
      this.#stage.tools,
      tool(
        "swap",
        set(() => this.#board.checkers.counts.reverse()),
      ),
      tool(
        "reset",
        set(() => this.#game.start),
      ),
      tool(
        "clear",
        set(() => this.#game.start.map((side) => side.map((_, point) => (point ? 0 : 15)))),
      ),
    );
    fill(
      this.#stage.controls,
      this.#brushes,
      action(label("onward"), "main", () => this.#ask()),
    );
  }

  get #game() {
    return /** @type {Editor} */ (this.#frame).variants[this.#draft.variant];
  }

  get isBarOpen() {
    return this.#game.hasBar;
  }

  close() {
    this.#listening.abort();
    this.#stage.close();
  }

  /** @param {Editor} frame */
  show(frame) {
    this.#frame = frame;
    this.#draft = carried(`editor ${frame.place.id}`) ?? {
      variant: frame.variant,
      checkers: { [frame.variant]: frame.checkers },
      values: {},
    };
    this.#draw();
    this.#stage.showTurn(0);
    fill(this.#stage.status, this.#games, element("p", { class: "aside" }, frame.prompt));
    this.#set(this.#draft.checkers[this.#draft.variant]);
  }

  touch() {}

  tapMiddle() {}

  /** @param {number} point */
  tap(point) {
    const { colour, point: held } = this.#holder(point);
    if (point === OFF) return;
    if (this.#isErasing || colour !== this.#colour) this.#move(colour, held, OFF);
    else if (this.#board.checkers.top(colour, OFF)) this.#move(colour, OFF, point);
    else refuse(label("none-left"));
  }

  /** @param {number} start */
  lift(start) {
    const { colour, point } = this.#holder(start);
    return this.#board.checkers.top(colour, point);
  }

  /**
   * @param {number} start
   * @param {number | null} end
   */
  drop(start, end) {
    const { colour, point } = this.#holder(start);
    const target = end === null ? OFF : colour === this.#colour ? end : this.#board.layout.facing[end];
    const isTaken =
      ![OFF, BAR].includes(target) && this.#board.checkers.top(1 - colour, this.#board.layout.facing[target]);
    if (start === end) this.tap(start);
    else if (!isTaken) this.#move(colour, point, target);
  }

  /**
   * The colour that stands on a point, and its own number for it. An empty point is the brush's.
   * @param {number} point
   */
  #holder(point) {
    const [other, facing] = [1 - this.#colour, this.#board.layout.facing[point]];
    const isOthers = ![OFF, BAR].includes(point) && this.#board.checkers.top(other, facing);
    return isOthers ? { colour: other, point: facing } : { colour: this.#colour, point };
  }

  /**
   * @param {number} colour
   * @param {number} start
   * @param {number} end
   */
  #move(colour, start, end) {
    this.#board.checkers.move(colour, start, end);
    this.#set(this.#board.checkers.counts);
    vibrate("light");
  }

  /** @param {Counts} counts */
  #set(counts) {
    this.#draft.checkers[this.#draft.variant] = counts;
    this.#board.checkers.set(counts);
    this.#board.mark();
    this.#carry();
  }

  #carry() {
    carry(`editor ${this.#frame?.place.id}`, this.#draft);
  }

  #draw() {
    const frame = /** @type {Editor} */ (this.#frame);
    this.#stage.show({ ...frame, layout: this.#game.layouts[this.#colour] });
    this.#board.mark();
    const option = (
      /** @type {string} */ name,
      /** @type {boolean} */ isOn,
      /** @type {() => void} */ pick,
    ) => element("button", { "aria-label": name, "aria-pressed": String(isOn), onclick: pick });
    const games = Object.entries(frame.variants).map(([variant, game]) => {
      const node = option(game.label, variant === this.#draft.variant, () => this.#pickGame(variant));
      node.append(game.label);
      return node;
    });
    const brushes = [0, 1, null].map((colour) => {
      const isOn = this.#isErasing ? colour === null : colour === this.#colour;
      const node = option(colour === null ? label("erase") : colourName(colour), isOn, () =>
        this.#pickBrush(colour),
      );
      node.append(colour === null ? icon("erase") : disc(colour));
      return node;
    });
    fill(this.#games, ...games);
    fill(this.#brushes, ...brushes);
  }

  /** @param {string} variant */
  #pickGame(variant) {
    this.#draft.variant = variant;
    this.#draw();
    this.#set(this.#draft.checkers[variant] ?? this.#game.start);
  }

  /** @param {number | null} colour Null for the eraser. */
  #pickBrush(colour) {
    this.#isErasing = colour === null;
    this.#colour = colour ?? this.#colour;
    this.#draw();
  }

  #ask() {
    const { form } = this.#game;
    const { values, variant } = this.#draft;
    values[variant] ??= form.values;
    const request = { ...form.submit.request, checkers: this.#board.checkers.counts };
    openForm({ ...form, values: values[variant], submit: { ...form.submit, request } });
  }
}
