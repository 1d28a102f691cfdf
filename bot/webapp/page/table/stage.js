// A board with what surrounds it: the title, the players' plates, what is said, and the controls.

/** @import { Card, Clock, Layout, Player } from "../frames.js" */
/** @import { Child } from "../dom.js" */

import { Board } from "../board/board.js";
import { disc, element, fill, label, tool, withDiscs } from "../dom.js";
import { server } from "../server.js";
import { button, setDock, undock } from "../sheets.js";

const HURRY = 20;
/** A longer prompt is a text to read, such as a lesson's. */
const LONGEST_PROMPT = 100;

export class Stage {
  board = new Board();
  title = element("h1");
  tools = element("div", { class: "tools" });
  status = element("div", { class: "status", role: "status" });
  #card = element("section", { class: "card", hidden: true });
  panel = element("div", { class: "panel" }, this.#card, this.status);
  controls = element("div", { class: "controls" });
  plates = [0, 1].map((colour) => new Plate(colour, this.board.trays[colour]));
  #ticking = 0;
  #said = "";
  #carded = "";
  /** @type {[Card | null, boolean, Child]} The screen's own card, which a question of the viewer's hides. */
  #ownCard = [null, false, null];

  /** @param {string} kind */
  constructor(kind) {
    const header = element(
      "header",
      {},
      tool("home", () => server.go("home")),
      this.title,
      this.tools,
    );
    const holder = element("div", { class: "holder" }, this.board.node);
    const [light, red] = this.plates.map((plate) => plate.node);
    this.node = element(
      "div",
      { class: `stage ${kind}` },
      header,
      red,
      holder,
      light,
      this.panel,
      this.controls,
    );
    this.board.onChange = () => {
      for (const [colour, counts] of this.board.checkers.counts.entries())
        this.plates[colour].showPips(counts);
    };
    setDock((question) => {
      this.node.classList.toggle("docked", Boolean(question));
      if (question) this.#drawCard(question, false, null);
      else this.#drawCard(...this.#ownCard);
    });
  }

  close() {
    clearInterval(this.#ticking);
    setDock(undefined);
    this.board.close();
  }

  /** @param {{title: string, layout: Layout, players: Player[]}} frame */
  show({ title, layout, players }) {
    const [heading, ...details] = title.split(" · ");
    fill(this.title, heading, " ", element("small", {}, details.join(" · ")));
    this.node.classList.toggle("mirrored", layout.mirrored);
    this.plates.forEach((plate, colour) => {
      plate.show(players[colour]);
      const homeIsRight = Math.abs((colour ? layout.facing[1] : 1) - 12.5) > 6;
      plate.node.classList.toggle("home-left", homeIsRight === layout.mirrored);
    });
    this.board.arrange(layout);
  }

  /**
   * @param {number | null} decider
   * @param {Clock | null} [clock]
   */
  showTurn(decider, clock = null) {
    const since = performance.now();
    const tick = () => {
      const spent = clock?.running ? Math.max((performance.now() - since) / 1000 - clock.pause, 0) : 0;
      this.plates.forEach((plate, colour) => {
        plate.node.classList.toggle("on-turn", colour === decider);
        plate.showClock(
          clock && colour === decider ? Math.max(clock.left - spent, 0) : null,
          clock?.banks[colour] ?? 0,
        );
      });
    };
    this.node.classList.toggle("timed", Boolean(clock));
    clearInterval(this.#ticking);
    if (clock?.running) this.#ticking = setInterval(tick, 200);
    tick();
  }

  /**
   * @param {string} prompt
   * @param {string[]} lines What led to it, of which the last are shown if not all fit.
   * @param {string} [note] Like the prompt, it is always shown whole.
   */
  say(prompt, lines = [], note = "") {
    const said = [prompt, note, ...lines].join("\n");
    if (said === this.#said) return;
    this.#said = said;
    const isWordy = prompt.length > LONGEST_PROMPT;
    if (isWordy) this.node.classList.add("wordy");
    const story = lines.filter(Boolean).map((line) => paragraph(line));
    fill(
      this.status,
      story.length > 0 && element("div", { class: "story" }, ...story.reverse()),
      note && paragraph(note, "note"),
      prompt && paragraph(prompt, isWordy ? "prompt long" : "prompt"),
    );
  }

  /**
   * A card about the position. The board makes room for it, and its text scrolls if that is not enough.
   * @param {Card | null} card
   * @param {object} [how]
   * @param {boolean} [how.isAdvice] The player goes on moving. Any other card takes the controls' place.
   * @param {Child} [how.more] Follows its lines.
   */
  showCard(card, { isAdvice = false, more } = {}) {
    const carded = JSON.stringify(card) + (more instanceof Node ? more.textContent : more);
    if (carded === this.#carded) return;
    this.#carded = carded;
    this.#ownCard = [card, isAdvice, more];
    // A result, or a question from the other side, comes before the viewer's own.
    if (card && !isAdvice && undock()) return;
    if (!this.node.classList.contains("docked")) this.#drawCard(card, isAdvice, more);
  }

  /**
   * @param {Card | null} card
   * @param {boolean} isAdvice
   * @param {Child} more
   */
  #drawCard(card, isAdvice, more) {
    const node = this.#card;
    node.hidden = !card;
    this.node.classList.toggle("asking", Boolean(card) && !isAdvice);
    this.node.classList.toggle("advising", Boolean(card) && isAdvice);
    if (!card) return fill(node);
    node.classList.toggle("result", "winner" in card);
    node.setAttribute("role", isAdvice ? "note" : "alertdialog");
    node.setAttribute("aria-label", card.title);
    const keys = card.buttons.length > 0 && element("div", { class: "buttons" }, ...card.buttons.map(button));
    const title = element("h2", {}, card.winner != null && disc(card.winner), " ", ...withDiscs(card.title));
    const lines = card.lines.map((line) => paragraph(line));
    const said = element("div", { class: "said fading" }, title, ...lines, more, isAdvice && keys);
    fill(node, said, !isAdvice && keys);
  }
}

/**
 * @param {string} text
 * @param {string} [kind]
 */
function paragraph(text, kind) {
  return element("p", { class: kind }, ...withDiscs(text));
}

class Plate {
  #name = element("b", { class: "name" });
  #rating = element("span", { class: "rating" });
  #pips = element("span", { class: "pips" });
  #score = element("span", { class: "score", title: label("score") });
  #clock = element("span", { class: "clock", role: "timer" });

  /**
   * @param {number} colour
   * @param {HTMLElement} tray
   */
  constructor(colour, tray) {
    const facts = element("small", {}, this.#pips, this.#rating);
    this.player = element(
      "div",
      { class: "player" },
      disc(colour),
      this.#name,
      facts,
      this.#clock,
      this.#score,
    );
    this.node = element("div", { class: "plate", "data-colour": colour }, this.player, tray);
  }

  /** @param {Player} player */
  show({ name, score, rating }) {
    this.#name.textContent = name;
    this.#rating.textContent = rating ?? "";
    this.#score.textContent = String(score ?? "");
  }

  /** @param {number[]} counts */
  showPips(counts) {
    const pips = counts.reduce((sum, count, point) => sum + count * point, 0);
    this.#pips.textContent = `${label("pips")} ${pips}`;
  }

  /**
   * A bank stands still while the seconds that are free run out beside it.
   * @param {number | null} left Of a side that is deciding.
   * @param {number} bank
   */
  showClock(left, bank) {
    const free = left !== null && bank ? Math.ceil(left - bank) : 0;
    const shown = left === null || free > 0 ? bank || null : left;
    /** @type {Child[]} */
    const parts = [free > 0 && element("small", {}, String(free)), shown !== null && duration(shown)];
    fill(this.#clock, ...parts);
    this.#clock.classList.toggle("hurry", left !== null && left < HURRY);
  }
}

/** @param {number} seconds */
function duration(seconds) {
  const whole = Math.ceil(seconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const padded = (/** @type {number} */ part) => String(part).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(whole % 60)}`;
}
