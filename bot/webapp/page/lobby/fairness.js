// The sheets in which a player gives a number for the dice and has the rolls checked.

/** @import { Table } from "../frames.js" */

import { element, label } from "../dom.js";
import { server } from "../server.js";
import { action, closeSheet, openSheet } from "../sheets.js";
import { chainOf, witnessNumber } from "../table/witness.js";
import { recompute, useOfNumber } from "./recompute.js";

/** @param {Table} frame */
export function openFairness(frame) {
  const typed = element("input", { inputmode: "numeric", maxlength: 30, placeholder: "1987", id: "number" });
  const set = action(label("set"), "plain", async () => {
    const reply = await server.ask({ do: "number", table: frame.place.id, typed: typed.value });
    if (reply.refusal || reply.lost) return;
    witnessNumber(frame, typed.value);
    closeSheet();
  });
  typed.onkeydown = ({ key }) => key === "Enter" && set.click();
  openSheet(
    label("checking"),
    element("p", {}, label("fair-dice")),
    frame.dice?.promise && element("p", {}, frame.dice.promise),
    frame.dice?.takesNumber && element("label", { for: "number" }, label("your-number")),
    frame.dice?.takesNumber && element("div", { class: "entry" }, typed, set),
    element(
      "div",
      { class: "buttons" },
      action(label("check-rolls"), "main", () => checkRolls(frame)),
    ),
    folded(
      label("fingerprint"),
      element("code", {}, frame.dice?.fingerprint),
      element("p", { class: "aside" }, label("fingerprint-note")),
    ),
  );
}

/**
 * @param {Table} frame
 * @param {number} [roll] One of a page that is revealed already.
 */
export async function checkRolls(frame, roll) {
  const { rolls } = await server.ask({ do: "ask-rolls", table: frame.place.id, roll });
  if (!rolls) return;
  const seen = chainOf(frame, rolls.throws[0][0]);
  const { fingerprint, secretFits, rows, recipes } = await recompute(rolls, seen);
  const turns = /** @type {const} */ (["earlier", "later"]).map((way) => {
    const other = rolls[way];
    return other !== null && action(label(way), "plain", () => checkRolls(frame, other));
  });
  openSheet(
    label("checking"),
    verdict(secretFits, "secret-fits", "secret-differs"),
    verdict(
      rows.every((row) => row.agrees),
      "rolls-agree",
      "rolls-differ",
    ),
    numberVerdict(useOfNumber(rolls, frame.dice?.sides ?? [], seen)),
    folded(
      label("by-hand"),
      element("h3", {}, label("secret")),
      element("code", {}, rolls.secret),
      element("p", { class: "aside" }, rolls.link),
      element("code", {}, fingerprint),
      element("p", { class: "aside" }, label("recipe")),
      ...recipes.map((recipe) => element("code", {}, recipe)),
    ),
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
 * @param {string} title
 * @param {Node[]} children
 */
function folded(title, ...children) {
  return element("details", {}, element("summary", {}, title), element("div", {}, ...children));
}

/**
 * @param {boolean} isGood
 * @param {string} good
 * @param {string} bad
 */
function verdict(isGood, good, bad) {
  return element("p", { class: isGood ? "verdict good" : "verdict bad" }, label(isGood ? good : bad));
}

/** @param {{own: number[], isMissing: boolean}} use */
function numberVerdict({ own, isMissing }) {
  if (isMissing) return element("p", { class: "verdict bad" }, label("number-missing"));
  if (!own.length) return element("p", { class: "aside" }, label("number-unused"));
  const range = [...new Set([own[0], own[own.length - 1]])].join("\u2060–\u2060"); // Not to be broken at the dash.
  return element("p", { class: "verdict good" }, `${label("number-used")} ${range}.`);
}
