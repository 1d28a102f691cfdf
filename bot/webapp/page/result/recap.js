// What follows a result: one's best and worst move, what the dice gave each side, and this device's check of them.

/** @import { Audit, Highlight, Recap, Table } from "../frames.js" */

import { element, icon, withDiscs } from "../dom.js";
import { checkRolls } from "../lobby/fairness.js";
import { judgeGame } from "../lobby/recompute.js";
import { server } from "../server.js";
import { mark } from "../study/marks.js";
import { places } from "../study/places.js";
import { chainOf } from "../table/witness.js";

export { markResult } from "./flourish.js";

/**
 * @param {Table} frame
 * @param {Recap} recap
 */
export async function recapOf(frame, { highlights, dice, audit }) {
  return [
    ...highlights.map(highlight),
    ...dice.map((line) => element("p", {}, ...withDiscs(line))),
    audit && (await verdictOn(frame, audit)),
  ];
}

/** @param {Highlight} given */
function highlight({ title, move, mark: severity, game, moment }) {
  const onclick = () => {
    places.set(game, moment);
    server.go("review", game);
  };
  return element(
    "button",
    { class: "highlight", "data-mark": severity, onclick },
    mark(severity) || element("i", { class: "mark best" }),
    element("span", {}, element("small", {}, title), element("b", {}, ...withDiscs(move))),
    icon("next"),
  );
}

/**
 * @param {Table} frame
 * @param {Audit} audit
 */
async function verdictOn(frame, audit) {
  const { finding, roll } = await judgeGame(audit.pages, (first) => chainOf(frame, first));
  return element(
    "button",
    {
      class: `audit verdict ${finding === "wrong" ? "bad" : "good"}`,
      onclick: () => checkRolls(frame, roll),
    },
    audit[finding],
  );
}
