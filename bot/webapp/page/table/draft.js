// A play in the making, as a walk through the tree of legal steps that the server sent.

/** @import { Branch } from "../frames.js" */

const ROOT = 1;
const OFF = 0;

export class Draft {
  /** @type {Branch[][]} What each tap or drop made, so that Undo takes it back with all that it forced. */
  #moves = [];

  /**
   * @param {Branch[][]} tree
   * @param {boolean} [fillsIn] Whether the forced rest of a play is made by itself.
   */
  constructor(tree, fillsIn = true) {
    this.tree = tree;
    this.fillsIn = fillsIn;
  }

  get steps() {
    return this.#moves.flat();
  }

  /** The steps as the server takes them. */
  get made() {
    return this.moves.flat();
  }

  /** The same, in the groups that Undo takes back. */
  get moves() {
    return this.#moves.map((move) => move.map(([start, , die]) => [start, die]));
  }

  get isWhole() {
    return this.#after(this.steps).length === 0;
  }

  get movable() {
    return new Set(this.#after(this.steps).map(([start]) => start));
  }

  /**
   * The points that a checker can go to, each with its shortest way, unless two such ways hit differently.
   * @param {number} start
   */
  targets(start) {
    /** @type {Map<number, Branch[][]>} */
    const found = new Map();
    const ways = this.#after(this.steps).flatMap((step) => (step[0] === start ? [[step]] : []));
    for (const way of ways) {
      const end = way[way.length - 1][1];
      found.set(end, [...(found.get(end) ?? []), way]);
      ways.push(...this.#after(way).flatMap((step) => (step[0] === end ? [[...way, step]] : [])));
    }
    const hits = (/** @type {Branch[]} */ way) => `${way.filter((step) => step[3]).map((step) => step[1])}`;
    const clear = [...found].filter(([, [first, ...others]]) =>
      others.every((other) => other.length > first.length || hits(other) === hits(first)),
    );
    return new Map(clear.map(([end, [first]]) => [end, first]));
  }

  /**
   * A checker's step by that die, or by the other if it cannot use that one.
   * @param {number} start
   * @param {number} die
   */
  stepBy(start, die) {
    const steps = this.#after(this.steps).filter((step) => step[0] === start);
    return steps.find((step) => step[2] === die) ?? steps[0];
  }

  /** The points on which the next two steps can both land, each with those steps. */
  get pairs() {
    const ways = this.#after(this.steps).flatMap((first) =>
      this.#after([first]).flatMap((next) =>
        next[1] === first[1] && next[1] !== OFF ? [[first, next]] : [],
      ),
    );
    return new Map(ways.map((way) => [way[0][1], way]));
  }

  /**
   * The branches for the next steps, as far as they are legal.
   * @param {number[][]} made
   */
  wayOf(made) {
    /** @type {Branch[]} */
    const way = [];
    for (const [start, die] of made) {
      const step = this.#after([...this.steps, ...way]).find(
        (branch) => branch[0] === start && branch[2] === die,
      );
      if (!step) break;
      way.push(step);
    }
    return way;
  }

  /** The fewest steps that bear off as many checkers as the roll can. */
  get mostOff() {
    const off = (/** @type {Branch[]} */ way) => way.filter((step) => step[1] === OFF).length;
    const ways = this.#after(this.steps).map((step) => [step]);
    /** @type {Branch[]} */
    let best = [];
    for (const way of ways) {
      if (off(way) > off(best)) best = way;
      ways.push(...this.#after(way).map((step) => [...way, step]));
    }
    return best;
  }

  /**
   * Returns the rest of the play, which is made as well, if it can end in one way only.
   * @param {Branch[]} way
   */
  make(way) {
    const endings = this.#endings(way);
    /** @type {Branch[]} */
    const first = endings.next().value;
    let rest = this.fillsIn ? first.slice(way.length) : [];
    for (const other of endings) {
      if (effect(other) === effect(first)) continue;
      rest = [];
      break;
    }
    this.#moves.push([...way, ...rest]);
    return rest;
  }

  /** Returns the steps that are taken back. */
  undo() {
    return this.#moves.pop() ?? [];
  }

  /** @param {Branch[]} way */
  #after(way) {
    return this.tree[way[way.length - 1]?.[4] ?? ROOT];
  }

  /**
   * @param {Branch[]} way
   * @returns {Generator<Branch[]>}
   */
  *#endings(way) {
    if (!this.#after(way).length) yield way;
    for (const step of this.#after(way)) yield* this.#endings([...way, step]);
  }
}

/**
 * The same for two ways that leave the same position.
 * @param {Branch[]} way
 */
function effect(way) {
  const change = Array(52).fill(0);
  for (const [start, end, , hits] of way) {
    change[start]--;
    change[end]++;
    change[26 + end] += Number(hits);
  }
  return change.join();
}
