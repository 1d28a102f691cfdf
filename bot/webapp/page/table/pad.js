// Entering what happened at a real board: a roll by two taps, and a play by one.

/** @import { Button, Pad } from "../frames.js" */

import { face } from "../board/dice.js";
import { element, fill } from "../dom.js";
import { server } from "../server.js";
import { vibrate } from "../telegram.js";

const FACES = [1, 2, 3, 4, 5, 6];
/** A longer play is set in smaller type. */
const LONG_PLAY = 14;

export class EntryPad {
  node = element("div", { class: "pad", hidden: true });
  /** @type {Pad | null} */
  #pad = null;
  /** The die that was tapped first, or 0. */
  #first = 0;
  /** Until the next frame, lest a quick tap go to a board that has gone. */
  #isSent = false;

  /** @param {() => void} onTouch */
  constructor(onTouch) {
    this.node.addEventListener("pointerdown", onTouch);
  }

  /** @param {Pad | null} pad */
  show(pad) {
    if (JSON.stringify(pad) === JSON.stringify(this.#pad) && !this.#isSent) return;
    this.#pad = pad;
    this.#first = 0;
    this.#isSent = false;
    this.#draw();
  }

  /** Returns whether there was a die to take back. */
  undo() {
    const hadDie = this.#first > 0;
    this.#first = 0;
    this.#draw();
    return hadDie;
  }

  /** @param {string} key */
  type(key) {
    if (this.#pad?.roll && FACES.includes(Number(key))) this.#tap(Number(key));
  }

  /** @param {number} die */
  #tap(die) {
    const [roll, first] = [this.#pad?.roll, this.#first];
    if (!roll || this.#isSent) return;
    vibrate("selection");
    this.#first = first ? 0 : die;
    if (first) this.#send({ ...roll, first, second: die });
    else this.#draw();
  }

  /** @param {Button["request"]} request */
  async #send(request) {
    if (!request || this.#isSent) return;
    const pad = this.#pad;
    this.#isSent = true;
    this.node.classList.add("sent");
    const { refusal, lost } = await server.ask(request);
    if ((refusal || lost) && this.#pad === pad) this.show(pad);
  }

  #draw() {
    const pad = this.#pad;
    this.node.hidden = !pad;
    this.node.className = pad?.roll ? "pad rolling" : "pad";
    if (!pad) return fill(this.node);
    const dice = FACES.map((die) => {
      const isFirst = die === this.#first;
      const colour = pad.isOpening ? Number(this.#first > 0 && !isFirst) : pad.colour;
      const marks = { "aria-label": die, "aria-pressed": String(isFirst), "data-colour": colour };
      return element("button", { ...marks, "data-face": die, onclick: () => this.#tap(die) }, face(die));
    });
    const plays = pad.plays.map(({ label, request }) => {
      const kind = label.length > LONG_PLAY ? "likely long" : "likely";
      return element("button", { class: kind, onclick: () => this.#send(request) }, label);
    });
    fill(this.node, ...(pad.roll ? dice : []), ...plays);
  }
}
