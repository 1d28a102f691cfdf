// A table: what has happened since the last frame is shown step by step, and then the viewer decides.

/** @import { Counts, Happening, Leg, Table } from "../frames.js" */

import { BAR } from "../board/geometry.js";
import { element, fill, label, stillness, tool } from "../dom.js";
import { server } from "../server.js";
import { action, button, openCard, openSheet } from "../sheets.js";
import { vibrate } from "../telegram.js";
import { Mover } from "./mover.js";
import { Stage } from "./stage.js";
import { Timeline } from "./timeline.js";

/** Milliseconds. */
const [THROW, STEP, PASS, RESULT] = [120, 220, 650, 350];
/** What the viewer must have time to read: the throw for the start, and a roll of theirs that plays itself. */
const [OPENING, FORCED] = [1300, 700];

export default class TableScreen {
  #stage = new Stage("table");
  #timeline = new Timeline();
  /** @type {import("./pad.js").EntryPad | undefined} Only a match that is being recorded has one. */
  #pad;
  #mover = new Mover(this.#stage, {
    touch: () => this.#timeline.finish(),
    change: () => this.#describe(),
    undo: () => Boolean(this.#pad?.undo()),
    type: (key) => this.#pad?.type(key),
  });
  #recap = element("div", { class: "recap" });
  #hint = tool("hint", () => this.#askHint());
  #talk = tool("talk", () => openCard(this.#frame?.talk));
  /** @type {Table | undefined} The latest, which the board may not have caught up with. */
  #frame;
  /** @type {Table | undefined} The one whose decision is open. */
  #opened;
  #isAtRest = false;
  /** The board need not wait for these two. */
  #witnessing = import("./witness.js");
  #switches = import("./switches.js").catch(() => undefined);
  node = this.#stage.node;

  constructor() {
    fill(
      this.#stage.tools,
      this.#hint,
      this.#talk,
      tool("menu", () => this.#openMenu()),
    );
  }

  close() {
    this.#timeline.finish();
    this.#mover.close();
    this.#stage.close();
  }

  /** @param {Table} frame */
  show(frame) {
    const before = this.#frame;
    this.#frame = frame;
    this.#witnessing.then(({ witness }) => witness(frame));
    this.#stage.showTurn(frame.position.decider, frame.clock);
    this.#hint.hidden = !frame.askHint;
    this.node.classList.toggle("watched", !frame.isSeated);
    this.#talk.hidden = !frame.talk;
    if (frame.pad || this.#pad) this.#showPad();
    this.node.classList.toggle("entering", Boolean(frame.pad));
    if (before?.version === frame.version && before.position.decider === frame.position.decider) {
      return this.#timeline.add(() => {
        this.#opened = frame;
        this.#stage.show(frame);
        if (before.isQuestioned && !frame.isQuestioned) {
          this.#stage.board.checkers.set(frame.position.checkers);
          this.#mover.begin(frame.decision);
        } else this.#mover.resume(frame.decision);
        this.#showCard(frame);
      });
    }
    const isOpening = !before && frame.events.filter((event) => event.dice).length < 2 && !frame.card;
    const unseen =
      before?.game === frame.game
        ? frame.happened - before.happened
        : before || isOpening
          ? frame.happened
          : 0;
    const news = frame.events.slice(Math.max(frame.events.length - unseen, 0));
    const plays = news.filter((event) => event.dice);
    const openings = before && !frame.pad ? news.filter((event) => event.opening) : [];
    if (before?.game !== frame.game) this.#timeline.finish();
    this.#replay(frame, openings, plays, before?.game === frame.game ? before : undefined);
  }

  /**
   * @param {Table} frame
   * @param {Happening[]} openings The throws for the start, of which all but the last are ties.
   * @param {Happening[]} plays
   * @param {Table} [before] Of the same game.
   */
  #replay(frame, openings, plays, before) {
    const [{ board }, timeline] = [this.#stage, this.#timeline];
    const isOwn = Array.isArray(this.#mover.pending?.move) && plays[0]?.colour === before?.layout.colour;
    const shown = plays.slice(isOwn ? 1 : 0);
    const last = shown[shown.length - 1];
    // The viewer need not wait for the opponent's checkers to land: a touch puts them down.
    const opensEarly = last?.steps.length && last.colour !== frame.position.decider && !isNoted(last, frame);
    timeline.add(() => {
      this.#opened = undefined;
      this.#isAtRest = false;
      this.#stage.showCard(null);
      if (!before || frame.happened < before.happened) for (const dice of board.dice) dice.show(null);
      if (isOwn) board.dice[plays[0].colour].show(null);
      this.#stage.show(frame);
      board.showPlays([]);
      board.checkers.set(takenBack(frame, shown));
      board.showCube(frame.position.cube);
      this.#mover.begin(null);
    });
    for (const { opening, text } of openings) {
      const throwDice = () => {
        for (const [colour, die] of opening?.entries() ?? []) board.dice[colour].show([die], true);
        this.#stage.say(text);
      };
      timeline.add(throwDice, OPENING);
      timeline.add(() => board.dice.map((dice) => dice.show(null)));
    }
    let note = isOwn ? "" : (before?.note ?? "");
    for (const play of shown) {
      const isOnBoard = play === plays[0] && (before?.position.dice || openings.length);
      const isForced = isNoted(play, frame);
      const throwDice = () => {
        board.dice[play.colour].show(play.dice, !isOnBoard);
        board.dice[1 - play.colour].retire();
        if (isForced) note = play.text;
        this.#stage.say("", isForced ? [] : [play.text], note);
      };
      timeline.add(throwDice, (play.steps.length ? (isOnBoard ? 0 : THROW) : PASS) + (isForced ? FORCED : 0));
      if (play === last && opensEarly) timeline.add(() => this.#open(frame));
      for (const step of play.steps) {
        const move = () => {
          board.step(play.colour, step);
          board.mark();
          if (step[2]) vibrate("heavy");
        };
        timeline.add(move, stillness.matches ? STEP / 2 : STEP);
      }
    }
    const isThrown = openings.length > 0 && !plays.length;
    if (!opensEarly)
      timeline.add(() => this.#open(frame, isThrown), frame.position.dice && !frame.decision ? THROW : 0);
    if (frame.card && before) timeline.add(() => {}, RESULT);
    timeline.add(() => this.#rest(frame, Boolean(before)));
  }

  /**
   * @param {Table} frame
   * @param {boolean} [isThrown] Its dice are those of the throw for the start.
   */
  #open(frame, isThrown = false) {
    const { decider, dice } = frame.position;
    this.#opened = frame;
    if (decider !== null) this.#stage.board.dice[decider].show(dice, !isThrown);
    if (frame.decision) vibrate(frame.decision.choices.includes("take") ? "warning" : "light");
    this.#mover.begin(frame.decision);
  }

  /**
   * @param {Table} frame
   * @param {boolean} isNews
   */
  #rest(frame, isNews) {
    const { board } = this.#stage;
    const last = lastPlay(frame);
    this.#isAtRest = true;
    if (last && last.colour !== frame.position.decider) {
      board.dice[last.colour].show(last.dice);
      board.dice[last.colour].retire();
    }
    this.#showCard(frame, isNews);
    this.#describe();
  }

  #describe() {
    const [frame, mover] = [this.#opened, this.#mover];
    if (!frame) return;
    if (mover.pending) this.#stage.say(mover.pending.isLost ? label("sending") : "", frame.story);
    else if (mover.draft?.isWhole) this.#stage.say(label("finish"), frame.story);
    else this.#stage.say(frame.prompt, frame.story, frame.note);
    const last = lastPlay(frame);
    const legs = last?.steps.map(([start, end]) => /** @type {Leg} */ ([start, end])) ?? [];
    const { board } = this.#stage;
    if (!this.#isAtRest || mover.draft?.steps.length || frame.card) board.showPlays([]);
    else if (frame.hint.length)
      board.showPlays([{ kind: "best", colour: frame.layout.colour, legs: frame.hint }]);
    else board.showPlays(last && !mover.isBusy ? [{ kind: "last", colour: last.colour, legs }] : []);
  }

  /**
   * @param {Table} frame
   * @param {boolean} [isNews]
   */
  async #showCard(frame, isNews = false) {
    const { card, advice, recap } = frame;
    this.#stage.showCard(card ?? advice, { isAdvice: !card, more: recap && this.#recap });
    this.node.classList.toggle("won", Boolean(recap?.cheer));
    if (!recap) return fill(this.#recap);
    const { markResult, recapOf } = await import("../result/recap.js");
    if (isNews) markResult(this.#stage.board.node, recap.cheer, card?.winner);
    fill(this.#recap, ...(await recapOf(frame, recap)));
  }

  async #showPad() {
    if (!this.#pad) {
      const { EntryPad } = await import("./pad.js");
      this.#pad ??= new EntryPad(() => this.#timeline.finish());
      this.#stage.panel.append(this.#pad.node);
    }
    this.#pad.show(this.#frame?.pad ?? null);
  }

  /** A hint counts, so none is asked for a move that has gone, or for one that is not on the board yet. */
  #askHint() {
    this.#timeline.finish();
    if (this.#frame?.askHint && !this.#mover.pending) server.ask(this.#frame.askHint);
  }

  async #openMenu() {
    const frame = this.#frame;
    if (!frame) return;
    const checkDice = async () => (await import("../lobby/fairness.js")).openFairness(frame);
    const buttons = [frame.dice && action(label("checking"), "plain", checkDice), ...frame.menu.map(button)];
    const switches = (await this.#switches)?.switches(this.#stage.board);
    openSheet(frame.title, element("div", { class: "buttons" }, switches, ...buttons));
  }
}

/**
 * Whether it is a forced turn of the viewer's own, which stays under the board.
 * @param {Happening} play
 * @param {Table} frame
 */
function isNoted({ forced, text }, { note }) {
  return forced && text === note;
}

/**
 * The last play that the viewer did not make themselves, if it is the last of all.
 * @param {Table} frame
 */
function lastPlay({ events, layout, dice }) {
  const last = events.filter((event) => event.dice).pop();
  return last && (last.colour !== layout.colour || last.forced || !dice) ? last : undefined;
}

/**
 * @param {Table} frame
 * @param {Happening[]} plays The last that led to its position.
 * @returns {Counts}
 */
function takenBack({ position, layout }, plays) {
  const counts = position.checkers.map((row) => [...row]);
  for (const { colour, steps } of plays) {
    for (const [start, end, hits] of steps) {
      counts[colour][start]++;
      counts[colour][end]--;
      if (!hits) continue;
      counts[1 - colour][BAR]--;
      counts[1 - colour][layout.facing[end]]++;
    }
  }
  return counts;
}
