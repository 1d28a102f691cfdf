// What stands above a page's text: a position, bars, curves or a table.

/** @import { Bars, Curves, Diagram, Figure, Leaderboard } from "../frames.js" */

import { Board } from "../board/board.js";
import { element, shape } from "../dom.js";

const PLOT = { width: 300, band: 26, scale: 32, names: 96 };

/** @type {Board | undefined} */
let board;

/** @param {Figure} figure */
export function drawFigure(figure) {
  if (figure.kind === "diagram") return diagram(figure);
  const caption = element("figcaption", {}, figure.caption);
  if (figure.kind === "bars") return element("figure", {}, caption, ...bars(figure));
  if (figure.kind === "curves") return element("figure", {}, caption, ...curves(figure));
  return element("figure", {}, caption, figure.rows.length > 0 && leaderboard(figure));
}

/** @param {Diagram} figure */
function diagram({ layout, position, plays, chosen, targets, crossed }) {
  board?.close();
  board = new Board();
  board.arrange(layout);
  board.show(position);
  board.mark({ chosen, targets });
  board.showPlays(plays);
  board.node.querySelector(`[data-point="${crossed}"]`)?.classList.add("crossed");
  const [light, red] = board.trays;
  const hasTrays = position.checkers.some(([off]) => off);
  const node = element("figure", {
    class: layout.mirrored ? "diagram mirrored" : "diagram",
    "aria-hidden": "true",
  });
  node.append(...(hasTrays ? [red] : []), element("div", {}, board.node), ...(hasTrays ? [light] : []));
  for (const control of node.querySelectorAll("button")) control.disabled = true;
  return node;
}

/** @param {Bars} figure */
function bars({ groups }) {
  return groups.flatMap(([heading, each]) => [
    element("h3", {}, heading),
    ...each.map(([name, length, value, isMeant]) => {
      const parts = [element("span", {}, name), element("span", {}, value)];
      const node = element("p", { class: isMeant ? "measure meant" : "measure" }, ...parts);
      node.style.setProperty("--length", `${100 * length}%`);
      return node;
    }),
  ]);
}

/** @param {Curves} figure */
function curves({ bands, series }) {
  const { width, band, scale, names } = PLOT;
  const stripes = bands.flatMap(([, name], at) => [
    shape("rect", { class: at % 2 ? "odd" : "even", y: at * band, width, height: band }),
    shape("text", { x: width - 4, y: (at + 0.65) * band }, name),
  ]);
  const ends = bands
    .slice(0, -1)
    .map(([end], at) => shape("text", { x: scale - 6, y: (at + 1.13) * band }, end));
  const last = Math.max(1, ...series.map(([, games]) => games.length - 1));
  const x = (/** @type {number} */ game) => scale + (game / last) * (width - names - scale);
  const lines = series.map(([, games, means], at) =>
    shape(
      "g",
      { "data-series": at },
      ...games.map((y, game) => shape("circle", { cx: x(game), cy: y * band, r: 2.5 })),
      shape("polyline", { points: means.map((y, game) => `${x(game)},${y * band}`).join(" ") }),
    ),
  );
  const keys = series.map(([name], at) => element("span", { "data-series": at }, name));
  return [
    shape(
      "svg",
      { class: "progress", viewBox: `0 0 ${width} ${bands.length * band}` },
      ...stripes,
      ...ends,
      ...lines,
    ),
    element("p", { class: "keys" }, ...keys),
  ];
}

/** @param {Leaderboard} figure */
function leaderboard({ headings, rows }) {
  /** @type {(tag: "th" | "td", cells: string[]) => HTMLElement} */
  const row = (tag, cells) => element("tr", {}, ...cells.map((cell) => element(tag, {}, cell)));
  const all = [row("th", ["", "", ...headings]), ...rows.map((cells) => row("td", cells))];
  return element("table", { class: "figures leaderboard" }, ...all);
}
