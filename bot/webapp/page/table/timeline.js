// Things to show one after another, which an impatient finger can have done at once.

/** With more than this to catch up on, nobody would sit through it. */
const LONGEST = 40;

export class Timeline {
  /** @type {{show: () => void, pause: number}[]} */
  #queue = [];
  #timer = 0;

  /**
   * @param {() => void} show
   * @param {number} [pause] Milliseconds before the next.
   */
  add(show, pause = 0) {
    this.#queue.push({ show, pause });
    if (this.#queue.length > LONGEST) this.finish();
    else if (!this.#timer) this.#run();
  }

  finish() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    while (this.#queue.length) this.#queue.shift()?.show();
  }

  #run() {
    this.#timer = 0;
    for (let next = this.#queue.shift(); next; next = this.#queue.shift()) {
      next.show();
      if (!next.pause) continue;
      this.#timer = setTimeout(() => this.#run(), next.pause);
      return;
    }
  }
}
