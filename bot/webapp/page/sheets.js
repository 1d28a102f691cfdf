// What lies over a screen: the toast, and sheets with the server's cards and buttons.

/** @import { Button, Card } from "./frames.js" */
/** @import { Child } from "./dom.js" */

import { element, fill, find, label, tool, withDiscs } from "./dom.js";
import { server } from "./server.js";
import { onBack, openInTelegram, vibrate } from "./telegram.js";

/** @typedef {(question: Card | null) => void} Dock Shows a question beside a board. */

const veil = find("#veil");
const dialog = find("#dialog");
const toastNode = find("#toast");
const connection = find("#connection");
let toastTimer = 0;
let isRefusing = false;
/** @type {Element | null} What had the focus before the sheet. */
let opener = null;
/** @type {Dock | undefined} That of the board on the screen. */
let dock;
let isDocked = false;

toastNode.addEventListener("click", () => toast(""));
addEventListener("pointerdown", ({ target }) => clearRefusal(target), { capture: true });
onBack(() => clearRefusal(null));
addEventListener("resize", keepOffBoard);
// The oldest browsers have no modal dialog of their own.
veil.addEventListener("click", ({ target }) => target === veil && closeSheet());
addEventListener("keydown", ({ key }) => key === "Escape" && closeSheet());
addEventListener("focusin", () => !veil.hidden && !dialog.contains(document.activeElement) && focusSheet());

/**
 * @param {string} text
 * @param {Button} [link]
 */
export function refuse(text, link) {
  vibrate("error");
  toast(text, link);
  isRefusing = true;
}

/**
 * It is about the last touch, and must not seem to be about the next.
 * @param {EventTarget | null} touched
 */
function clearRefusal(touched) {
  if (isRefusing && !toastNode.contains(/** @type {Node | null} */ (touched))) toast("");
}

/**
 * @param {string} text An empty one hides the toast.
 * @param {Button} [link] To more about it.
 */
export function toast(text, link) {
  clearTimeout(toastTimer);
  isRefusing = false;
  toastNode.classList.toggle("shown", Boolean(text));
  if (!text) return;
  fill(toastNode, ...withDiscs(text), link && button(link));
  keepOffBoard();
  toastTimer = setTimeout(() => toast(""), (link ? 5000 : 2000) + 40 * text.length);
}

/** @param {string} reason The label that tells why the bot cannot be reached, or "" once it can. */
export function showTrouble(reason) {
  connection.hidden = !reason;
  connection.textContent = reason && label(reason);
  keepOffBoard();
}

/** A message lies over a board's header, which is above or beside it, or if it is too tall under the board. */
function keepOffBoard() {
  const box = (document.querySelector(".stage > header") ?? find("main")).getBoundingClientRect();
  const board = veil.hidden ? document.querySelector(".holder")?.getBoundingClientRect() : undefined;
  for (const node of [toastNode, connection]) {
    node.style.setProperty("--from-left", `${box.left}px`);
    node.style.setProperty("--from-right", `${innerWidth - box.right}px`);
    node.style.top = "";
    const isTooTall = board && board.top >= box.bottom - 1 && node.offsetTop + node.offsetHeight > board.top;
    if (isTooTall) node.style.top = `${board.bottom + 4}px`;
  }
}

/**
 * @param {string} title
 * @param {Child[]} children
 */
export function openSheet(title, ...children) {
  undock();
  const header = element("header", {}, element("h2", {}, title), tool("close", closeSheet));
  fill(dialog, element("div", { class: "sheet", tabindex: -1 }, header, ...children));
  dialog.setAttribute("aria-label", title);
  if (veil.hidden) opener = document.activeElement;
  veil.hidden = false;
  dialog.scrollTop = 0;
  dispatchEvent(new Event("sheet"));
  focusSheet();
}

/** A question beside the board counts as one, since Back closes it. */
export function isSheetOpen() {
  return isDocked || !veil.hidden;
}

/** @param {Dock | undefined} show */
export function setDock(show) {
  undock();
  dock = show;
}

/** Closes the question beside the board, and returns whether there was one. */
export function undock() {
  if (!isDocked) return false;
  isDocked = false;
  dock?.(null);
  dispatchEvent(new Event("sheet"));
  return true;
}

function focusSheet() {
  find(".sheet").focus({ preventScroll: true });
}

/** @param {Card | null | undefined} card */
export function openCard(card) {
  if (!card) return;
  if (!card.isBesideBoard || !dock) return openSheet(card.title, ...cardBody(card));
  closeSheet();
  isDocked = true;
  dock(card);
  dispatchEvent(new Event("sheet"));
}

/** Returns whether one was open. */
export function closeSheet() {
  if (veil.hidden) return undock();
  veil.hidden = true;
  fill(dialog);
  dispatchEvent(new Event("sheet"));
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

/** @param {Button[]} buttons */
export function sideBySide(buttons) {
  return element("div", { class: "side-by-side" }, ...buttons.map(button));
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
    const sheet = node.closest(".sheet, .docked .buttons");
    const reply = await server.ask(request);
    const staysOpen = reply.lost || reply.refusal || reply.sheet || reply.form || reply.page;
    if (sheet?.isConnected && !staysOpen) closeSheet();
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
  const node = element("button", { class: `button ${tone}` }, element("span", {}, ...withDiscs(text)));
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
