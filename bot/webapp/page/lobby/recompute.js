// The check of the dice. All hashing is done here, and compared with what this device saw being played.

/** @import { Rolls } from "../frames.js" */
/** @import { Chain } from "../table/witness.js" */

/**
 * What the device saw counts for more than what the server says now.
 * @param {Rolls} rolls
 * @param {Chain} [seen]
 */
export async function recompute(rolls, seen) {
  const { secret, throws } = rolls;
  const lines = throws.map(([count, a, b]) => `${secret}:${a}:${b}:${count}`);
  const computed = await Promise.all(lines.map(diceFrom));
  const rows = throws.map(([count, , , told], index) => {
    const played = (seen?.rolls[count] ?? told).join("-");
    return {
      cells: [count, computed[index], played],
      agrees: computed[index] === played && played === told.join("-"),
    };
  });
  const fingerprint = seen?.fingerprint ?? rolls.fingerprint;
  // The first recipe is shown, and again wherever a number has changed.
  const recipes = lines.filter(
    (_, index) => `${throws[index].slice(1, 3)}` !== `${throws[index - 1]?.slice(1, 3)}`,
  );
  return { fingerprint, secretFits: (await fingerprintOf(rolls)) === fingerprint, rows, recipes };
}

/**
 * What can be said of a whole game, with the first roll of the page that shows it best.
 * @param {Rolls[]} pages
 * @param {(roll: number) => Chain | undefined} seenAt
 * @returns {Promise<{finding: "witnessed" | "consistent" | "wrong", roll: number}>}
 */
export async function judgeGame(pages, seenAt) {
  let isWitnessed = true;
  for (const page of pages) {
    const [[roll]] = page.throws;
    const seen = seenAt(roll);
    const { secretFits, rows } = await recompute(page, seen);
    if (!secretFits || !rows.every((row) => row.agrees)) return { finding: "wrong", roll };
    // A fingerprint that first came with the secret proves nothing by itself.
    isWitnessed &&= page.throws.some(([count]) => seen?.rolls[count]);
  }
  return { finding: isWitnessed ? "witnessed" : "consistent", roll: pages[0].throws[0][0] };
}

/**
 * The rolls that a number of this device has gone into, and whether any that should have one lacks it.
 * @param {Rolls} rolls
 * @param {number[]} sides
 * @param {Chain} [seen]
 */
export function useOfNumber({ throws }, sides, seen) {
  const own = throws
    .filter(([, ...numbers]) => sides.some((side) => seen?.numbers.includes(String(numbers[side]))))
    .map(([count]) => count);
  const from = Math.min(seen?.ownFrom ?? Number.POSITIVE_INFINITY, ...own);
  return { own, isMissing: throws.some(([count]) => count >= from && !own.includes(count)) };
}

/** @param {Rolls} rolls */
async function fingerprintOf({ secret, hashings }) {
  let text = await sha256(secret);
  for (let count = 1; count < hashings; count++) text = await sha256(text);
  return text;
}

/** @param {string} line */
async function diceFrom(line) {
  const digits = [];
  for (let text = line; digits.length < 2; ) {
    text = await sha256(text);
    digits.push(...(text.match(/[1-6]/g) ?? []));
  }
  return `${digits[0]}-${digits[1]}`;
}

/** @param {string} text */
async function sha256(text) {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}
