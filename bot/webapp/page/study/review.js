// A reviewed game: the curve slides over its moves, and each is shown with its verdict.

/** @import { Review } from "../frames.js" */

import { element, fill, label, tool, withDiscs } from "../dom.js";
import { action, button, isSheetOpen, openSheet } from "../sheets.js";
import { Stage } from "../table/stage.js";
import { vibrate } from "../telegram.js";
import { Curve } from "./curve.js";
import { Notes } from "./notes.js";

/** @type {Map<number, number>} Where each review was left, for the way back from an exercise. */
const places = new Map();

export default class ReviewScreen {
  #stage = new Stage("study review");
  #notes = new Notes(this.#stage.board);
  #curve = new Curve((index) => this.#go(index));
  #moves = element("div", { class: "moves", role: "group", "aria-label": label("moves") });
  #actions = element("div", { class: "actions" });
  #previous = tool("previous", () => this.#go(this.#index - 1));
  #next = tool("next", () => this.#go(this.#index + 1));
  #listening = new AbortController();
  /** @type {Review | undefined} */
  #frame;
  #index = -1;
  node = this.#stage.node;

  constructor() {
    const slider = element("div", { class: "slider" }, this.#previous, this.#curve.node, this.#next);
    this.node.append(slider, this.#moves, this.#notes.node, this.#actions);
    addEventListener("keydown", (event) => this.#key(event), { signal: this.#listening.signal });
  }

  close() {
    this.#listening.abort();
    this.#stage.close();
  }

  /** @param {Review} frame */
  show(frame) {
    const { moments, games, place } = frame;
    this.#frame = frame;
    this.#index = -1;
    this.#curve.draw(moments);
    const chips = moments.map(({ label, mark }, index) =>
      element("button", { "data-mark": mark, onclick: () => this.#go(index) }, ...withDiscs(label)),
    );
    fill(this.#moves, ...chips);
    const others = () => openSheet(frame.title, element("div", { class: "buttons" }, ...games.map(button)));
    fill(this.#stage.tools, games.length > 0 && tool("menu", others));
    this.#go(places.get(place.id) ?? moments.length - 1);
  }

  /** @param {number} index */
  #go(index) {
    const frame = this.#frame;
    const moment = frame?.moments[index];
    if (!frame || !moment || index === this.#index) return;
    const { moments, figures } = frame;
    const isEnd = index === moments.length - 1;
    this.#index = index;
    if (moments.length > 1) places.set(frame.place.id, index);
    this.#stage.show({ ...frame, layout: moment.layout ?? frame.layout });
    this.#stage.showTurn(moment.position.decider);
    this.#stage.board.show(moment.position);
    this.#notes.show(moment.finding, isEnd && table(figures));
    this.#notes.node.scrollTop = 0;
    this.#curve.point(index, moment.label);
    [this.#previous.disabled, this.#next.disabled] = [index === 0, isEnd];
    this.#moves.querySelector("[aria-current]")?.removeAttribute("aria-current");
    this.#moves.children[index].ariaCurrent = "true";
    this.#moves.children[index].scrollIntoView({ block: "nearest", inline: "center" });
    const mistakes = moments.flatMap(({ mark, isOwn }, at) => (mark && isOwn && at !== index ? [at] : []));
    const mistake = mistakes.find((at) => at > index) ?? mistakes[0];
    const onward = action(label("next-mistake"), isEnd ? "main" : "plain", () => this.#go(mistake));
    fill(this.#actions, ...moment.finding.buttons.map(button), mistakes.length > 0 && onward);
    vibrate("selection");
  }

  /** @param {KeyboardEvent} event */
  #key({ key, target }) {
    if (target instanceof HTMLInputElement || isSheetOpen()) return;
    this.#go(this.#index + ({ ArrowLeft: -1, ArrowRight: 1 }[key] ?? 0));
  }
}

/** @param {string[][]} rows */
function table(rows) {
  const line = (/** @type {string[]} */ cells, /** @type {number} */ row) =>
    element("tr", {}, ...cells.map((cell, at) => element(row && at ? "td" : "th", {}, ...withDiscs(cell))));
  return element("table", { class: "figures" }, ...rows.map(line));
}
