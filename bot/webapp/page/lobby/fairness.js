// The check of the dice. All hashing is done here, and compared with what this device saw being played.

/** @import { Rolls, Table } from "../frames.js" */
/** @import { Chain } from "../table/witness.js" */

import { element, label } from "../dom.js";
import { server } from "../server.js";
import { action, closeSheet, openSheet } from "../sheets.js";
import { chainOf, witnessNumber } from "../table/witness.js";

/** @param {Table} frame */
export function openFairness(frame) {
  const typed = element("input", { inputmode: "numeric", maxlength: 30, placeholder: "1987", id: "number" });
  const set = action(label("set"), "plain", async () => {
    const reply = await server.ask({ do: "choose_number", table: frame.place.id, typed: typed.value });
    if (reply.refusal || reply.lost) return;
    witnessNumber(frame, typed.value);
    closeSheet();
  });
  typed.onkeydown = ({ key }) => key === "Enter" && set.click();
  openSheet(
    label("checking"),
    element("h3", {}, label("fingerprint")),
    element("code", {}, frame.dice?.fingerprint),
    element("p", { class: "aside" }, label("fingerprint-note")),
    element("label", { for: "number" }, label("your-number")),
    element("div", { class: "entry" }, typed, set),
    element(
      "div",
      { class: "buttons" },
      action(label("check-rolls"), "main", () => check(frame)),
    ),
  );
}

/**
 * @param {Table} frame
 * @param {number} [roll] One of a page that is revealed already.
 */
async function check(frame, roll) {
  const { rolls } = await server.ask({ do: "check_rolls", table: frame.place.id, roll });
  if (!rolls) return;
  const seen = chainOf(frame, rolls.throws[0][0]);
  const lines = rolls.throws.map(([count, a, b]) => `${rolls.secret}:${a}:${b}:${count}`);
  const computed = await Promise.all(lines.map(diceFrom));
  const rows = rolls.throws.map(([count, , , told], index) => {
    const played = (seen?.rolls[count] ?? told).join("-");
    return {
      cells: [count, computed[index], played],
      agrees: computed[index] === played && played === told.join("-"),
    };
  });
  const fingerprint = seen?.fingerprint ?? rolls.fingerprint;
  const turns = /** @type {const} */ (["earlier", "later"]).map((way) => {
    const other = rolls[way];
    return other !== null && action(label(way), "plain", () => check(frame, other));
  });
  openSheet(
    label("checking"),
    verdict((await fingerprintOf(rolls)) === fingerprint, "secret-fits", "secret-differs"),
    verdict(
      rows.every((row) => row.agrees),
      "rolls-agree",
      "rolls-differ",
    ),
    numberVerdict(rolls, frame.dice?.sides ?? [], seen),
    element("h3", {}, label("secret")),
    element("code", {}, rolls.secret),
    element("h3", {}, label("fingerprint")),
    element("code", {}, fingerprint),
    element("p", { class: "aside" }, label("recipe")),
    // Again wherever a number has changed.
    ...lines
      .filter(
        (_, index) => `${rolls.throws[index].slice(1, 3)}` !== `${rolls.throws[index - 1]?.slice(1, 3)}`,
      )
      .map((line) => element("code", {}, line)),
    element(
      "table",
      { class: "figures" },
      element(
        "tr",
        {},
        ...["roll-count", "computed", "played"].map((name) => element("th", {}, label(name))),
        element("td"),
      ),
      ...rows.map(({ cells, agrees }) =>
        element("tr", {}, ...[...cells, agrees ? "✓" : "✗"].map((cell) => element("td", {}, String(cell)))),
      ),
    ),
    element("div", { class: "buttons pair" }, ...turns),
  );
}

/**
 * @param {boolean} isGood
 * @param {string} good
 * @param {string} bad
 */
function verdict(isGood, good, bad) {
  return element("p", { class: isGood ? "verdict good" : "verdict bad" }, label(isGood ? good : bad));
}

/**
 * Whether a number that this device gave has really gone into the rolls.
 * @param {Rolls} rolls
 * @param {number[]} sides
 * @param {Chain} [seen]
 */
function numberVerdict({ throws }, sides, seen) {
  const own = throws
    .filter(([, ...numbers]) => sides.some((side) => seen?.numbers.includes(String(numbers[side]))))
    .map(([count]) => count);
  const from = Math.min(seen?.ownFrom ?? Number.POSITIVE_INFINITY, ...own);
  if (throws.some(([count]) => count >= from && !own.includes(count)))
    return element("p", { class: "verdict bad" }, label("number-missing"));
  if (!own.length) return element("p", { class: "aside" }, label("number-unused"));
  const range = [...new Set([own[0], own.at(-1)])].join("\u2060–\u2060"); // Not to be broken at the dash.
  return element("p", { class: "verdict good" }, `${label("number-used")} ${range}.`);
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
