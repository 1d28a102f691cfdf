// A reviewed game: the curve slides over its moves, and each is shown with its verdict.

/** @import { Review } from "../frames.js" */

import { element, fill, label, tool, withDiscs } from "../dom.js";
import { action, button, isSheetOpen, openSheet } from "../sheets.js";
import { Stage } from "../table/stage.js";
import { vibrate } from "../telegram.js";
import { Curve } from "./curve.js";
import { mark } from "./marks.js";
import { MoveList } from "./moves.js";
import { Notes } from "./notes.js";
import { places } from "./places.js";

const MARKS = 3;

export default class ReviewScreen {
  #stage = new Stage("study review");
  #notes = new Notes(this.#stage.board);
  #curve = new Curve((index) => this.#go(index));
  #moves = new MoveList((index) => {
    this.#go(index);
    this.#list(false);
  });
  #lister = tool("moves", () => this.#list(!this.node.classList.contains("listing")));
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
    this.node.append(slider, this.#moves.node, this.#notes.node, this.#actions);
    this.#lister.setAttribute("aria-pressed", "false");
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
    this.#moves.draw(moments);
    const others = () => openSheet(frame.title, element("div", { class: "buttons" }, ...games.map(button)));
    fill(this.#stage.tools, moments.length > 1 && this.#lister, games.length > 0 && tool("menu", others));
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
    this.#moves.point(index);
    const mistakes = moments.flatMap((each, at) => (each.mark && each.isOwn && at !== index ? [at] : []));
    const mistake = mistakes.find((at) => at > index) ?? mistakes[0];
    const onward = action(label("next-mistake"), isEnd ? "main" : "plain", () => this.#go(mistake));
    const all = isEnd && index > 0 && action(label("moves"), "plain lister", () => this.#lister.click());
    fill(this.#actions, ...moment.finding.buttons.map(button), all, mistakes.length > 0 && onward);
    vibrate("selection");
  }

  /** @param {boolean} isListing */
  #list(isListing) {
    this.node.classList.toggle("listing", isListing);
    this.#lister.setAttribute("aria-pressed", String(isListing));
    if (this.#index < this.#moves.node.children.length - 1) this.#moves.point(this.#index);
  }

  /** @param {KeyboardEvent} event */
  #key({ key, target }) {
    if (target instanceof HTMLInputElement || isSheetOpen()) return;
    this.#go(this.#index + ({ ArrowLeft: -1, ArrowRight: 1 }[key] ?? 0));
  }
}

/** @param {string[][]} rows The last count the marks, and so are their legend too. */
function table(rows) {
  const line = (/** @type {string[]} */ [name, ...cells], /** @type {number} */ row) =>
    element(
      "tr",
      {},
      element("th", {}, mark(row + 1 + MARKS - rows.length), name),
      ...cells.map((cell) => element(row ? "td" : "th", { class: !row && "name" }, ...withDiscs(cell))),
    );
  return element("table", { class: "figures" }, ...rows.map(line));
}
