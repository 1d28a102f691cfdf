// The rows of a list: a game, a person, or anything that can be opened.

/** @import { Button, Counts, Entry, Layout } from "../frames.js" */

import { Geometry, POINTS } from "../board/geometry.js";
import { element, icon, shape } from "../dom.js";
import { server } from "../server.js";
import { openCard } from "../sheets.js";

/** @param {(Partial<Entry> & {icon?: string})[]} entries */
export function rows(entries) {
  const made = entries.map(({ title, detail, badge, tone, board, request, sheet, icon: name }) =>
    element(
      "button",
      { class: "row", onclick: () => (request ? server.ask(request) : openCard(sheet)) },
      board && thumbnail(board),
      name && icon(name),
      element(
        "span",
        { class: "about" },
        element("b", {}, title),
        badge && element("span", { class: `badge ${tone}` }, badge),
        detail && element("small", {}, detail),
      ),
    ),
  );
  return element("div", { class: "rows" }, ...made);
}

/** @param {Button} button */
export function entryOf({ label, detail, request }) {
  return { title: label, detail, request: request ?? undefined };
}

/** @param {{layout: Layout, checkers: Counts}} board */
function thumbnail({ layout, checkers }) {
  const at = new Geometry(240, 200, layout);
  const halves = [0, 1].map((colour) =>
    shape("rect", {
      class: "field",
      x: at.half(colour).x - 3 * at.column,
      y: at.rail,
      width: 6 * at.column,
      height: at.field,
    }),
  );
  const points = POINTS.map((point) => {
    const [x, row] = [at.x(0, point), at.row(0, point)];
    const d = `M${x - at.column / 2} ${100 + (row * at.field) / 2}h${at.column}l${-at.column / 2} ${-row * at.reach}z`;
    return shape("path", { class: point % 2 ? "odd-point" : "even-point", d });
  });
  const discs = checkers.flatMap((counts, colour) =>
    counts.flatMap((count, point) =>
      Array.from({ length: point ? count : 0 }, (_, index) => {
        const { x, y } = at.slot(colour, point, index);
        return shape("circle", { "data-colour": colour, cx: x, cy: y, r: at.checker / 2 });
      }),
    ),
  );
  return shape(
    "svg",
    { class: "thumbnail", "data-look": layout.look, viewBox: "0 0 240 200", "aria-hidden": "true" },
    ...halves,
    ...points,
    ...discs,
  );
}
