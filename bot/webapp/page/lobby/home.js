// The app's home: the ways to start a game, and the games that one has.

/** @import { Counts, Entry, Home, Layout } from "../frames.js" */

import { Geometry, POINTS } from "../board/geometry.js";
import { element, fill, icon, label, shape, tool } from "../dom.js";
import { server } from "../server.js";
import { button, cardBody, openCard } from "../sheets.js";
import { openForm } from "./form.js";

export default class HomeScreen {
  node = element("div", { class: "home" });

  /** @param {Home} frame */
  show({ starts, search, study, running, finished }) {
    const settings = tool("settings", () => server.ask({ do: "settings" }));
    const tiles = starts.map(([name, form]) =>
      element("button", { class: "tile", onclick: () => openForm(form) }, icon(name), form.title),
    );
    fill(
      this.node,
      element("header", {}, element("h1", {}, label("title")), settings),
      element("div", { class: "tiles" }, ...tiles),
      search && element("section", { class: "search" }, element("h3", {}, search.title), ...cardBody(search)),
      list("running", running),
      element("div", { class: "actions" }, ...study.map(button)),
      list("finished", finished),
      !running.length && !finished.length && element("p", { class: "aside nothing" }, label("no-games")),
    );
  }
}

/**
 * @param {string} name
 * @param {Entry[]} entries
 */
function list(name, entries) {
  const rows = entries.map(({ title, detail, badge, tone, board, request, sheet }) =>
    element(
      "button",
      { class: "row", onclick: () => (request ? server.ask(request) : openCard(sheet)) },
      board && thumbnail(board),
      element("span", { class: "who" }, element("b", {}, title), element("small", {}, detail)),
      badge && element("span", { class: `badge ${tone}` }, badge),
      icon("next"),
    ),
  );
  return (
    rows.length > 0 &&
    element("section", {}, element("h2", {}, label(name)), element("div", { class: "rows" }, ...rows))
  );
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
    return shape("path", { class: point % 2 ? "oak" : "stained", d });
  });
  const discs = checkers.flatMap((counts, colour) =>
    counts.flatMap((count, point) =>
      Array.from({ length: point ? count : 0 }, (_, index) => {
        const { x, y } = at.slot(colour, point, index, count);
        return shape("circle", { "data-colour": colour, cx: x, cy: y, r: at.checker / 2 });
      }),
    ),
  );
  return shape(
    "svg",
    { class: "thumbnail", viewBox: "0 0 240 200", "aria-hidden": "true" },
    ...halves,
    ...points,
    ...discs,
  );
}
