// Making one decision: what taps, drops, keys and the two big buttons do, up to sending it.

/** @import { Branch, Decision } from "../frames.js" */
/** @import { Stage } from "./stage.js" */

import { OFF } from "../board/geometry.js";
import { Pointer } from "../board/pointer.js";
import { label } from "../dom.js";
import { server } from "../server.js";
import { isSheetOpen, refuse, toast } from "../sheets.js";
import { vibrate } from "../telegram.js";
import { carried, carry } from "./carried.js";
import { Controls } from "./controls.js";
import { Draft } from "./draft.js";

/** A second tap that was meant to finish a play must not roll past a double. */
const GUARD = 400;
const FORCED_DELAY = 200;
/** A play that goes by itself can be taken back for so long. */
const GRACE = 1000;

/**
 * What outlives a reload, and a change of language.
 * @typedef {{request: string, moves: number[][][], sent: unknown}} Carried
 */

export class Mover {
  /** @type {Decision | null} */
  #decision = null;
  /** @type {Draft | null} */
  draft = null;
  /** @type {number | null} */
  #chosen = null;
  /** @type {{move: unknown, isLost: boolean} | null} */
  pending = null;
  #begunAt = 0;
  #ending = 0;
  /** Only its first decision can have been begun before this mover was there. */
  #isNew = true;
  #listening = new AbortController();
  #controls;

  /**
   * @param {Stage} stage
   * @param {{touch?: () => void, change: () => void, undo?: () => boolean, type?: (key: string) => void}} listener
   *   Its `undo` says whether it had something of its own to take back.
   */
  constructor(stage, listener) {
    this.board = stage.board;
    this.listener = listener;
    this.#controls = new Controls(stage.controls, (name) => this.#press(name));
    this.pointer = new Pointer(this.board, this);
    addEventListener("keydown", (event) => this.#key(event), { signal: this.#listening.signal });
  }

  close() {
    clearTimeout(this.#ending);
    this.#listening.abort();
  }

  get isBusy() {
    return this.#chosen !== null || Boolean(this.draft?.steps.length);
  }

  /** @param {Decision | null} decision */
  begin(decision) {
    this.pointer.cancel();
    clearTimeout(this.#ending);
    this.#decision = decision;
    this.draft = decision?.tree ? new Draft(decision.tree, decision.fillsIn) : null;
    this.#chosen = this.pending = null;
    this.#begunAt = performance.now();
    if (decision && this.#isNew) this.#carryOn(decision);
    else this.#carry();
    this.#draw();
  }

  /**
   * The same decision has come again. A move that may not have arrived has not, and goes again.
   * @param {Decision | null} decision
   */
  resume(decision) {
    this.#decision = decision;
    if (this.pending?.isLost) this.#send(this.pending.move);
    else this.#draw();
  }

  touch() {
    this.listener.touch?.();
  }

  /** @param {number} point */
  tap(point) {
    const [draft, chosen] = [this.draft, this.#chosen];
    if (this.pending) return;
    if (!draft)
      return this.#decision?.choices.includes("roll") ? this.tapMiddle(false) : this.#explain(point);
    const way = chosen === null ? undefined : draft.targets(chosen).get(point);
    if (way) return this.#make(way);
    if (draft.movable.has(point)) return this.#pick(draft, point);
    if (point === chosen) return this.#choose(null);
    if (chosen !== null) return this.#holds(point) ? this.#explain(point) : this.#explain(chosen, point);
    const pair = this.#makable().get(point);
    if (pair) return this.#make(pair);
    if (point === OFF && this.#decision?.race && draft.mostOff.length) return this.#make(draft.mostOff);
    if (draft.isWhole) return toast(label("roll-is-played"));
    this.#explain(point);
  }

  /** @param {boolean} isOnDice */
  tapMiddle(isOnDice) {
    if (this.draft?.isWhole) this.#press("done");
    else if (isOnDice && this.#canSwap) this.#swap();
    else if (this.draft) this.#choose(null);
    else if (performance.now() - this.#begunAt > GUARD) this.#press("roll");
  }

  /** @param {number} point */
  lift(point) {
    if (!this.draft || this.pending || !this.#holds(point)) return undefined;
    // A finger that slips while tapping a target has not changed its mind.
    this.slipped = this.#chosen;
    this.#choose(point);
    return this.board.checkers.top(this.board.layout.colour, point);
  }

  /**
   * @param {number} start
   * @param {number | null} end
   */
  drop(start, end) {
    const way = end === null ? undefined : this.draft?.targets(start).get(end);
    if (way) return this.#make(way);
    this.#choose(end === start ? (this.slipped ?? null) : null);
    if (end === start) this.tap(start);
    else if (end !== null && this.draft?.isWhole) toast(label("roll-is-played"));
    else if (end !== null) this.#explain(start, end);
  }

  undo() {
    clearTimeout(this.#ending);
    const steps = this.#chosen === null ? (this.draft?.undo() ?? []) : [];
    for (const [start, end, , hits] of steps.reverse()) {
      this.board.step(this.board.layout.colour, [start, end, hits], { back: true });
    }
    this.#carry();
    this.#choose(null);
  }

  get #dice() {
    return this.board.dice[this.board.layout.colour];
  }

  get #canSwap() {
    return this.draft?.steps.length === 0 && !this.#dice.node.classList.contains("double");
  }

  #swap() {
    this.#dice.swap();
    vibrate("selection");
  }

  /** @param {unknown} [sent] The move that is on its way. */
  #carry(sent) {
    if (!this.#decision) return;
    const [{ request }, moves] = [this.#decision, this.draft?.moves ?? []];
    const begun = { request: JSON.stringify(request), moves, sent };
    carry(`move ${request.board}`, moves.length || sent ? begun : undefined);
  }

  /** @param {Decision} decision */
  #carryOn({ request }) {
    /** @type {Carried | undefined} */
    const begun = carried(`move ${request.board}`);
    this.#isNew = false;
    if (begun?.request !== JSON.stringify(request)) return;
    this.touch();
    for (const made of begun.moves) {
      const way = this.draft?.wayOf(made);
      if (way?.length) this.#make(way);
    }
    if (begun.sent) this.#send(begun.sent);
  }

  /** The empty points that two steps can make, each with those steps. */
  #makable() {
    return new Map([...(this.draft?.pairs ?? [])].filter(([point]) => !this.#holds(point)));
  }

  /** @param {number} point */
  #holds(point) {
    return point !== OFF && Boolean(this.board.checkers.top(this.board.layout.colour, point));
  }

  /**
   * A second tap plays the left die, and with the shortcut the first does.
   * @param {Draft} draft
   * @param {number} start
   */
  #pick(draft, start) {
    if (start === this.#chosen || this.#decision?.shortcut)
      this.#make([draft.stepBy(start, this.#dice.left)]);
    else this.#choose(start);
  }

  /** @param {number | null} point */
  #choose(point) {
    if (point !== null) vibrate("selection");
    this.#chosen = point;
    this.#draw();
  }

  /** @param {Branch[]} way */
  #make(way) {
    const forced = this.draft?.make(way) ?? [];
    [...way, ...forced].forEach(([start, end, , hits], index) => {
      const delay = Math.max(index + 1 - way.length, 0) * FORCED_DELAY;
      this.board.step(this.board.layout.colour, [start, end, hits], { delay });
    });
    this.board.onceMoving(() => {
      vibrate(way.some((step) => step[3]) ? "heavy" : "light");
      toast("");
      this.#carry(this.pending?.move);
    });
    if (this.#decision?.endsTurn && this.draft?.isWhole)
      this.#ending = setTimeout(() => this.#press("done"), GRACE + forced.length * FORCED_DELAY);
    this.#choose(null);
  }

  /**
   * Only the server knows the rule, so its name follows the shake.
   * @param {number} start
   * @param {number} [end]
   */
  async #explain(start, end) {
    const checker = this.board.checkers.top(this.board.layout.colour, start);
    checker?.classList.add("refused");
    checker?.addEventListener("animationend", () => checker.classList.remove("refused"), { once: true });
    const reply = await server.ask({ do: "why", made: this.draft?.made ?? [], start, end });
    if (reply.lost) refuse(label("offline"));
  }

  /** @param {string} control */
  #press(control) {
    this.touch();
    const finish = this.#decision?.finish?.request;
    if (this.pending) return;
    if (control === "undo" && this.listener.undo?.()) return;
    if (control === "undo" && !this.isBusy && this.#decision?.undo) server.ask(this.#decision.undo);
    else if (control === "undo") this.undo();
    else if (control === "race" && finish) server.ask(finish);
    else if (control === "done" && this.draft?.isWhole) this.#send(this.draft.made);
    else if (this.#decision?.choices.includes(control)) this.#send(control);
  }

  /** @param {unknown} move */
  async #send(move) {
    if (!this.#decision) return;
    clearTimeout(this.#ending);
    const pending = { move, isLost: false };
    this.pending = pending;
    this.#carry(move);
    vibrate("medium");
    toast("");
    this.#choose(null);
    const reply = await server.ask({ ...this.#decision.request, move });
    if (this.pending !== pending) return;
    pending.isLost = Boolean(reply.lost);
    if (!reply.lost) this.#carry();
    if (reply.refusal || reply.sheet) this.pending = null;
    this.#draw();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { key, target } = event;
    if (!this.#decision || isSheetOpen() || event.altKey) return;
    const isOnButton = target instanceof HTMLButtonElement && target.tabIndex >= 0 && !target.disabled;
    this.touch();
    if (key.startsWith("Arrow")) this.pointer.focusNext(["ArrowRight", "ArrowDown"].includes(key) ? 1 : -1);
    else if (key === "Backspace" || event.code === "KeyZ") this.#press("undo");
    else if (event.code === "KeyS" && this.#canSwap) this.#swap();
    else if (key === "Escape") this.#choose(null);
    else if ([" ", "Enter"].includes(key) && !isOnButton && !event.repeat)
      this.#press(this.draft ? "done" : "roll");
    else return this.listener.type?.(key);
    event.preventDefault();
  }

  #draw() {
    const { board, draft, pending } = this;
    board.mark(draft && !pending ? this.#marks(draft) : {});
    const play = { isBegun: this.isBusy, isWhole: Boolean(draft?.isWhole), isSent: Boolean(pending) };
    this.#controls.show(this.#decision, play);
    board.onceMoving(this.#showProgress);
  }

  /** @param {Draft} draft */
  #marks(draft) {
    const [chosen, movable] = [this.#chosen, [...draft.movable]];
    if (chosen !== null) return { movable, chosen, targets: [...draft.targets(chosen).keys()] };
    const offersOff =
      this.#decision?.race && draft.tree.flat().some((step) => step[1] === OFF) && draft.mostOff.length;
    return { movable, targets: offersOff ? [OFF] : [], makable: [...this.#makable().keys()] };
  }

  #showProgress = () => {
    const { draft } = this;
    if (draft) {
      this.#dice.use(
        draft.steps.map((step) => step[2]),
        draft.isWhole,
      );
      this.#dice.node.classList.toggle("ready", draft.isWhole && !this.pending);
    }
    this.listener.change();
  };
}
