// A sheet of choices that the server describes: a new game's terms, or the settings.

/** @import { Field, Form } from "../frames.js" */

import { element, fill, withDiscs } from "../dom.js";
import { server } from "../server.js";
import { button, openSheet, sideBySide } from "../sheets.js";
import { vibrate } from "../telegram.js";

const SHORT_LABEL = 6;

/** @param {Form} form Its values change in place, and so outlast the sheet. */
export function openForm({ title, values, fields, otherPage, submit, onward, summary }) {
  const request = submit.request && { ...submit.request };
  if (request && "form" in request) request.form = formId();
  const shown = fields.map((field) => fieldset(field, values, update));
  function update() {
    if (request) Object.assign(request, values);
    fields.forEach(({ when, name, options, folds }, index) => {
      shown[index].node.hidden = Object.entries(when).some(
        ([other, wanted]) => !wanted.includes(values[other]),
      );
      fill(shown[index].meaning, options.find(([value]) => value === values[name])?.[2]);
      options.forEach(([value], at) => {
        shown[index].buttons[at].setAttribute("aria-pressed", String(value === values[name]));
      });
      if (!shown[index].node.hidden && !folds) balance(shown[index].buttons);
    });
  }
  const footer = onward.length
    ? element("div", { class: "buttons" }, ...onward.map(sideBySide))
    : element("div", { class: "buttons footer" }, button({ ...submit, request }));
  const summed = summary !== "" && element("p", { class: "reading" }, summary);
  openSheet(title, ...shown.map(({ node }) => node), summed, otherPage && button(otherPage), footer);
  update();
}

/** By which the server knows a form that has started its game already. */
export function formId() {
  return -1 - Math.floor(Math.random() * 2 ** 47);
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
function fieldset({ name, label, options, folds }, values, changed) {
  const buttons = options.map(([value, text, , request]) => {
    const onclick = () => {
      values[name] = value;
      if (folds) choices.classList.toggle("folded");
      vibrate("selection");
      changed();
      if (request) server.ask(request);
    };
    return element("button", { class: text.length <= SHORT_LABEL && "whole", onclick }, ...withDiscs(text));
  });
  const meaning = element("p", { class: "aside" });
  const choices = element("div", { class: folds ? "segments list folded" : "segments" }, ...buttons);
  const legend = label !== "" && element("legend", {}, label);
  return { node: element("fieldset", {}, legend, choices, meaning), buttons, meaning };
}

/** @param {HTMLElement[]} buttons They take as few rows as they can, of which none has a single one left over. */
function balance(buttons) {
  const count = buttons.length;
  for (let rows = 1; rows <= count; rows++) {
    const columns = Math.ceil(count / rows);
    if (count % columns === 1) continue;
    for (const { style } of buttons) style.flexBasis = rows > 1 ? `max(44px, ${100 / columns}% - 2px)` : "";
    if (new Set(buttons.map(({ offsetTop }) => offsetTop)).size <= Math.ceil(count / columns)) return;
  }
}
