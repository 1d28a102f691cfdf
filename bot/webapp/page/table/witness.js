// What this device has itself been shown of the dice, and the numbers that it gave for them.

/** @import { Cup, Table } from "../frames.js" */

import { server } from "../server.js";
import { openCard } from "../sheets.js";

const CHAINS_KEPT = 30;

/**
 * @typedef {object} Chain
 * @property {string} table
 * @property {string} fingerprint
 * @property {number} firstRoll
 * @property {number} thrown When it was last on show.
 * @property {Record<number, number[]>} rolls
 * @property {string[]} numbers Drawn or typed here.
 * @property {number} [ownFrom] The roll from which one of them must be in use.
 */

/** @type {Chain[]} The latest first. */
let chains = [];

/** @param {Table} frame */
export function witness(frame) {
  const { dice: cup, position } = frame;
  if (!cup) return;
  note(frame, cup, (chain, isNew) => {
    if (isNew) openCard(cup.restart);
    if (position.dice) chain.rolls[cup.thrown] ??= position.dice;
    if (cup.wantsNumber) {
      chain.numbers[0] ??= String(crypto.getRandomValues(new BigUint64Array(1))[0] % 10n ** 18n);
      const { fingerprint, numbers } = chain;
      server.ask({ do: "own-number", table: frame.place.id, fingerprint, number: numbers[0] });
    } else if (chain.numbers.length) chain.ownFrom ??= cup.thrown + 1;
  });
}

/**
 * @param {Table} frame
 * @param {string} typed A number that the server has taken.
 */
export function witnessNumber(frame, typed) {
  const number = String(BigInt(typed.replace(/\D/g, "")));
  if (frame.dice) note(frame, frame.dice, (chain) => chain.numbers.push(number));
}

/**
 * The chain that was on show for a roll, if this device was there.
 * @param {Table} frame
 * @param {number} roll
 */
export function chainOf(frame, roll) {
  return chains.find((chain) => chain.table === tableOf(frame) && chain.firstRoll <= roll);
}

/**
 * @param {Table} frame
 * @param {Cup} cup
 * @param {(chain: Chain, isNew: boolean) => void} change
 */
function note(frame, { fingerprint, firstRoll, thrown, restart }, change) {
  // Another window may have written since.
  withStorage(() => {
    chains = JSON.parse(localStorage.getItem("chains") ?? "null") ?? chains;
  });
  const table = tableOf(frame);
  const here = chains.filter((chain) => chain.table === table);
  const known = here.find((chain) => chain.fingerprint === fingerprint);
  // Only a restored backup, of which the player is told, can take over rolls that were made already.
  const first = Math.max(firstRoll, restart ? 0 : (here[0]?.thrown ?? 0) + 1);
  const chain = known ?? { table, fingerprint, firstRoll: first, thrown, rolls: {}, numbers: [] };
  chain.thrown = Math.max(chain.thrown, thrown);
  change(chain, !known);
  chains = [chain, ...chains.filter((other) => other !== chain)].slice(0, CHAINS_KEPT);
  withStorage(() => localStorage.setItem("chains", JSON.stringify(chains)));
}

/** @param {() => void} work */
export function withStorage(work) {
  try {
    work();
  } catch {
    // A frame may be denied storage, and then remembers only while it is open.
  }
}

/** @param {Table} frame */
function tableOf({ place }) {
  return `${location.pathname} ${place.id}`;
}
