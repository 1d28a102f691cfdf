// A sheet that is read: the rules, statistics, a list, or a question that takes a text.

/** @import { Button, Page } from "../frames.js" */

import { element, withDiscs } from "../dom.js";
import { server } from "../server.js";
import { action, closeSheet, openSheet, sideBySide } from "../sheets.js";
import { drawFigure } from "./figures.js";
import { entryOf, rows } from "./rows.js";

/** @type {Map<string, string>} What has been written outlasts its sheet, which a stray tap can close. */
const drafts = new Map();

/** @param {Page} page */
export function openPage({ title, figure, paragraphs, longestText, rows: choices }) {
  const texts = paragraphs.map((parts) =>
    element("p", {}, ...parts.map((part, at) => element(at % 2 ? "b" : "span", {}, ...withDiscs(part)))),
  );
  const text = element("div", { class: "reading" }, ...texts);
  openSheet(
    title,
    element(
      "div",
      { class: figure && "illustrated", "data-figure": figure?.kind },
      figure && drawFigure(figure),
      text,
    ),
    ...(longestText ? writing(title, longestText, choices[0][0]) : offered(choices)),
  );
  document.querySelector("#dialog")?.scrollTo(0, 0);
}

/** @param {Button[][]} choices Those that have a detail make a list. */
function offered(choices) {
  const listed = choices.flat().filter(({ detail }) => detail);
  const others = choices.filter(([{ detail }]) => !detail).map(sideBySide);
  return [
    listed.length > 0 && rows(listed.map(entryOf)),
    others.length > 0 && element("div", { class: "buttons" }, ...others),
  ];
}

/**
 * @param {string} name
 * @param {number} longest
 * @param {Button} send Its request takes the text.
 */
function writing(name, longest, send) {
  const key = JSON.stringify(send.request);
  const oninput = () => drafts.set(key, box.value);
  const box = element(
    "textarea",
    { rows: 5, maxlength: longest, "aria-label": name, oninput },
    drafts.get(key),
  );
  const sending = action(send.label, send.tone, async () => {
    if (!box.value.trim()) return box.focus();
    const { lost, refusal, form } = await server.ask({ ...send.request, text: box.value });
    if (lost || refusal) return;
    drafts.delete(key);
    if (!form) closeSheet();
  });
  return [box, sending];
}
