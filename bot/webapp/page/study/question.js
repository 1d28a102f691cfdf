// One position: an exercise to answer, or an analysis, in which a play of one's own can be tried.

/** @import { Question } from "../frames.js" */

import { element, fill, label, tool } from "../dom.js";
import { button, openSheet } from "../sheets.js";
import { Mover } from "../table/mover.js";
import { Stage } from "../table/stage.js";
import { Notes } from "./notes.js";

export default class QuestionScreen {
  #stage = new Stage("question");
  #notes = new Notes(this.#stage.board);
  #actions = element("div", { class: "actions" });
  #mover = new Mover(this.#stage, { change: () => this.#describe() });
  /** @type {Question | undefined} */
  #frame;
  #isIntroduced = false;
  node = this.#stage.node;

  constructor() {
    this.node.append(this.#notes.node, this.#actions);
  }

  close() {
    this.#mover.close();
    this.#stage.close();
  }

  /** @param {Question} frame */
  show(frame) {
    const before = this.#frame;
    const { finding, decision, menu } = frame;
    const stage = this.#stage;
    this.#frame = frame;
    this.node.classList.toggle("study", Boolean(finding));
    stage.show(frame);
    stage.showTurn(frame.position.decider);
    this.#introduce();
    const openMenu = () => openSheet(frame.title, element("div", { class: "buttons" }, ...menu.map(button)));
    fill(stage.tools, menu.length > 0 && tool("menu", openMenu));
    // An answer stays on the board while it is marked.
    if (before && !finding && !decision) return;
    if (before?.version === frame.version && before.decision && decision) this.#mover.resume(decision);
    else {
      stage.board.show(frame.position);
      this.#mover.begin(decision);
    }
    if (finding) this.#notes.show(finding);
    fill(this.#actions, ...(finding?.buttons ?? []).map(button));
    this.#describe();
  }

  /** A lesson's idea is read once, before the board can be touched. */
  #introduce() {
    const idea = this.#isIntroduced ? undefined : this.#frame?.idea;
    this.#stage.showCard(idea ?? null);
    this.#stage.board.node.classList.toggle("inert", Boolean(idea) || !this.#frame?.decision);
    const start = this.node.querySelector(".card .button");
    if (!(start instanceof HTMLElement)) return;
    start.onclick = () => {
      this.#isIntroduced = true;
      this.#introduce();
    };
  }

  #describe() {
    const [frame, { isBusy, draft }] = [this.#frame, this.#mover];
    if (!frame) return;
    this.node.classList.toggle("trying", isBusy);
    this.#stage.board.showPlays(isBusy ? [] : (frame.finding?.plays ?? []));
    // A lesson's task stays in sight, so that the play can be checked against it.
    const isFinished = draft?.isWhole && !frame.isTask;
    this.#stage.say(isFinished ? label("finish") : frame.prompt);
  }
}
