// A tournament, live. A phone shows its pairings or its table, and a tablet both.

/** @import { Pairing, Tournament } from "../frames.js" */

import { element, fill, tool } from "../dom.js";
import { server } from "../server.js";
import { button, sideBySide } from "../sheets.js";

export default class TournamentScreen {
  #top = element("div", { class: "top" });
  #pairings = element("section", { class: "pairings" });
  #standings = element("section", { class: "standings" });
  #switch = element("div", { class: "segments" });
  /** @type {number | undefined} The part that was chosen, where only one fits. */
  #chosen;
  /** @type {WakeLockSentinel | undefined} */
  #awake;
  node = element("div", { class: "tournament" }, this.#top, this.#switch, this.#pairings, this.#standings);

  /** @param {Tournament} frame */
  show(frame) {
    const { title, terms, state, own, buttons, parts, rounds, headings, standings, legend } = frame;
    const home = tool("home", () => server.go("home"));
    fill(
      this.#top,
      element("header", {}, element("h1", {}, title), home, element("p", { class: "aside" }, terms)),
      element(
        "div",
        { class: "now" },
        element("p", { role: "status" }, state),
        buttons.length > 0 && sideBySide(buttons),
      ),
      own &&
        element(
          "div",
          { class: "own" },
          element("div", {}, ...own[0].map((line) => element("p", {}, line))),
          ...own[1].map(sideBySide),
        ),
    );
    fill(
      this.#pairings,
      ...rounds.flatMap(([name, pairings]) => [
        element("h2", {}, name),
        element("div", { class: "boards" }, ...pairings.map(pairing)),
      ]),
    );
    const rows = standings.map(({ cells, isOut, isOwn }) => row("td", cells, { out: isOut, mine: isOwn }));
    fill(
      this.#standings,
      element("h2", {}, parts[1]),
      element(
        "table",
        { class: "figures leaderboard" },
        headings.length > 0 && row("th", ["", "", ...headings], {}),
        ...rows,
      ),
      element("p", { class: "aside" }, legend),
      ...frame.below.map(button),
    );
    this.node.classList.toggle("unpaired", !rounds.length);
    this.#showPart(frame, rounds.length ? (this.#chosen ?? Number(frame.isOver)) : 1);
    this.#keepAwake(!frame.isOver);
  }

  close() {
    this.#keepAwake(false);
  }

  /**
   * @param {Tournament} frame
   * @param {number} shown
   */
  #showPart(frame, shown) {
    this.node.dataset.part = shown ? "standings" : "pairings";
    const choices = frame.parts.map((name, part) => {
      const onclick = () => {
        this.#chosen = part;
        this.#showPart(frame, part);
      };
      return element("button", { "aria-pressed": String(part === shown), onclick }, name);
    });
    fill(this.#switch, ...choices);
  }

  /** @param {boolean} isWanted A tablet on the table should not go dark, where the browser can see to that. */
  async #keepAwake(isWanted) {
    if (!isWanted) return this.#awake?.release();
    if (this.#awake?.released === false) return;
    this.#awake = await navigator.wakeLock?.request("screen").catch(() => undefined);
    if (!this.node.isConnected) this.#awake?.release();
  }
}

/** @param {Record<string, boolean>} marks */
function classes(marks) {
  return Object.keys(marks)
    .filter((name) => marks[name])
    .join(" ");
}

/**
 * @param {"th" | "td"} tag
 * @param {string[]} cells
 * @param {Record<string, boolean>} marks
 */
function row(tag, cells, marks) {
  return element("tr", { class: classes(marks) }, ...cells.map((cell) => element(tag, {}, cell)));
}

/** @param {Pairing} given An admin taps it to enter or correct its result. */
function pairing({ board, sides, state, awaitsAdmin, isOwn, request }) {
  const lines = sides.map(([name, mark, hasWon]) =>
    element(
      "span",
      { class: classes({ side: true, won: hasWon }) },
      element("span", {}, name),
      element("b", {}, mark),
    ),
  );
  return element(
    request ? "button" : "div",
    {
      class: classes({ pairing: true, urgent: awaitsAdmin, mine: isOwn }),
      onclick: request && (() => server.ask(request)),
    },
    board !== null && element("span", { class: "number" }, String(board)),
    element("span", { class: "sides" }, ...lines, state && element("small", {}, state)),
  );
}
