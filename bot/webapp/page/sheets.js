// What lies over a screen: the toast, and sheets with the server's cards and buttons.

/** @import { Button, Card } from "./frames.js" */
/** @import { Child } from "./dom.js" */

import { element, fill, find, label, tool, withDiscs } from "./dom.js";
import { server } from "./server.js";
import { openInTelegram, vibrate } from "./telegram.js";

const veil = find("#veil");
const dialog = find("#dialog");
const toastNode = find("#toast");
let toastTimer = 0;
/** @type {Element | null} What had the focus before the sheet. */
let opener = null;

// The oldest browsers have no modal dialog of their own.
veil.addEventListener("click", ({ target }) => target === veil && closeSheet());
addEventListener("keydown", ({ key }) => key === "Escape" && closeSheet());
addEventListener("focusin", () => isSheetOpen() && !dialog.contains(document.activeElement) && focusSheet());

/** @param {string} text */
export function refuse(text) {
  vibrate("error");
  toast(text);
}

/** @param {string} text An empty one hides the toast. */
export function toast(text) {
  clearTimeout(toastTimer);
  toastNode.classList.toggle("shown", Boolean(text));
  if (!text) return;
  fill(toastNode, ...withDiscs(text));
  toastTimer = setTimeout(() => toast(""), 2000 + 40 * text.length);
}

/**
 * @param {string} title
 * @param {Child[]} children
 */
export function openSheet(title, ...children) {
  const header = element("header", {}, element("h2", {}, title), tool("close", closeSheet));
  fill(dialog, element("div", { class: "sheet", tabindex: -1 }, header, ...children));
  dialog.setAttribute("aria-label", title);
  if (veil.hidden) opener = document.activeElement;
  veil.hidden = false;
  focusSheet();
}

export function isSheetOpen() {
  return !veil.hidden;
}

function focusSheet() {
  find(".sheet").focus({ preventScroll: true });
}

/** @param {Card | null | undefined} card */
export function openCard(card) {
  if (card) openSheet(card.title, ...cardBody(card));
}

/** Returns whether one was open. */
export function closeSheet() {
  if (veil.hidden) return false;
  veil.hidden = true;
  fill(dialog);
  if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  return true;
}

/** @param {Card} card */
export function cardBody({ lines, buttons }) {
  return [
    ...lines.map((line) => element("p", {}, ...withDiscs(line))),
    element("div", { class: "buttons" }, ...buttons.map(button)),
  ];
}

/** @param {Button} given */
export function button({ label: text, tone, request, copy, telegram }) {
  const node = action(text, tone, async () => {
    if (telegram) openInTelegram(telegram);
    if (copy)
      await navigator.clipboard.writeText(copy).then(
        () => toast(label("copied")),
        () => toast(copy),
      );
    if (!request) return telegram || copy || closeSheet();
    const sheet = node.closest(".sheet");
    const reply = await server.ask(request);
    if (sheet?.isConnected && !(reply.lost || reply.refusal || reply.sheet || reply.form)) closeSheet();
  });
  return node;
}

/**
 * A button that cannot be pressed again until its work is done.
 * @param {string} text
 * @param {string} tone
 * @param {() => unknown} work
 */
export function action(text, tone, work) {
  const node = element("button", { class: `button ${tone}` }, text);
  node.onclick = async () => {
    node.disabled = true;
    try {
      await work();
    } finally {
      node.disabled = false;
    }
  };
  return node;
}
