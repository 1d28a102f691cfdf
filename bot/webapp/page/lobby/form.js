// A sheet of choices that the server describes: a new game's terms, or the settings.

/** @import { Field, Form } from "../frames.js" */

import { element, fill, withDiscs } from "../dom.js";
import { server } from "../server.js";
import { button, openSheet } from "../sheets.js";
import { vibrate } from "../telegram.js";

/** @param {Form} form Its values change in place, and so outlast the sheet. */
export function openForm({ title, values, fields, submit }) {
  const request = submit.request && { ...submit.request };
  const shown = fields.map((field) => fieldset(field, values, update));
  function update() {
    if (request) Object.assign(request, values);
    fields.forEach(({ when, name, options }, index) => {
      shown[index].node.hidden = Object.entries(when).some(
        ([other, wanted]) => !wanted.includes(values[other]),
      );
      fill(shown[index].meaning, options.find(([value]) => value === values[name])?.[2]);
      options.forEach(([value], at) => {
        shown[index].buttons[at].setAttribute("aria-pressed", String(value === values[name]));
      });
    });
  }
  update();
  const footer = element("div", { class: "buttons footer" }, button({ ...submit, request }));
  openSheet(title, ...shown.map(({ node }) => node), footer);
}

/** @param {Form} form The one that is open, if it still is, perhaps in another language. */
export function rewordForm(form) {
  const sheet = document.querySelector("#dialog .footer")?.closest("#dialog");
  if (sheet && sheet.getAttribute("aria-label") !== form.title) openForm(form);
}

/**
 * @param {Field} field
 * @param {Record<string, unknown>} values
 * @param {() => void} changed
 */
function fieldset({ name, label, options }, values, changed) {
  const buttons = options.map(([value, text, , request]) => {
    const onclick = () => {
      values[name] = value;
      vibrate("selection");
      changed();
      if (request) server.ask(request);
    };
    return element("button", { onclick }, ...withDiscs(text));
  });
  const meaning = element("p", { class: "aside" });
  const choices = element("div", { class: "segments" }, ...buttons);
  return { node: element("fieldset", {}, element("legend", {}, label), choices, meaning), buttons, meaning };
}
