// The fingerprints and rolls that this device has itself been shown, for the check of the dice.

/** @import { Table } from "../frames.js" */

const TABLES_KEPT = 20;

/** @typedef {{table: string, fingerprints: [thrown: number, hash: string][], rolls: Record<number, number[]>}} Seen */

/** @type {Seen[]} The latest first. */
let seen = [];
try {
  seen = JSON.parse(localStorage.getItem("seen") ?? "[]");
} catch {
  // A frame may be denied storage, and then remembers only while it is open.
}

/** @param {Table} frame */
export function witness(frame) {
  if (!frame.dice) return;
  const { fingerprint, thrown } = frame.dice;
  const own = seenAt(frame);
  if (!own.fingerprints.some(([, hash]) => hash === fingerprint))
    own.fingerprints.push([thrown, fingerprint]);
  if (frame.position.dice) own.rolls[thrown] ??= frame.position.dice;
  seen = [own, ...seen.filter((other) => other !== own)].slice(0, TABLES_KEPT);
  try {
    localStorage.setItem("seen", JSON.stringify(seen));
  } catch {
    // As above.
  }
}

/**
 * @param {Table} frame
 * @returns {Seen}
 */
export function seenAt({ place }) {
  const table = `${location.pathname} ${place.id}`;
  return seen.find((other) => other.table === table) ?? { table, fingerprints: [], rolls: {} };
}
