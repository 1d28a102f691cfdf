// Shows the screen that the server's latest frame is for.

/** @import { Button, Frame, Place, Reply, Request } from "./frames.js" */

import { element, find, label, setLanguage } from "./dom.js";
import { server } from "./server.js";
import { carried, carry } from "./table/carried.js";
import { launch, onBack, share, showBack, startBridge, vibrate } from "./telegram.js";

/** @typedef {{node: HTMLElement, show(frame: any): void, close?(): void}} Screen */

/** @type {Record<string, () => Promise<{default: new () => Screen}>>} */
const SCREENS = {
  table: () => import("./table/table.js"),
  home: () => import("./lobby/home.js"),
  review: () => import("./study/review.js"),
  exercise: () => import("./study/question.js"),
  analysis: () => import("./study/question.js"),
  tournament: () => import("./clubs/tournament.js"),
  editor: () => import("./study/editor.js"),
};

const HOME = /** @type {Place} */ ({ screen: "home", id: 0 });

const main = find("main");
const call = find("#call");
const sheets = import("./sheets.js");
/** @type {{key: string, language: string, screen: Screen} | undefined} */
let shown;
let drawing = Promise.resolve();
/** @type {(Place & {list?: Request})[]} The way from the home, with the list in which it began. */
let trail = carried("trail") ?? [];
/** @type {Request | undefined} What opens the list that is being read. */
let openList;
/** @type {Request | undefined} The list that Back is on its way to. */
let awaitedList;
/** @type {Map<string, Frame>} The latest of each screen, for going back without a connection. */
const latest = new Map();

/** @param {Frame} frame */
async function show(frame) {
  const { screen, id } = frame.place;
  const key = `${screen} ${id}`;
  latest.set(screen, frame);
  setLanguage(frame.language);
  if (shown?.key !== key || shown.language !== frame.language) {
    const list = shown?.key === "home 0" ? openList : undefined;
    const { default: Screen } = await SCREENS[screen]();
    shown?.screen.close?.();
    if (shown?.key !== key) (await sheets).closeSheet();
    shown = { key, language: frame.language, screen: new Screen() };
    main.replaceChildren(shown.screen.node);
    arrive(frame.place, list);
  }
  shown.screen.show(frame);
}

/**
 * Until the bot answers, a place is shown as it last was.
 * @param {Place} place
 */
async function showStranded(place) {
  const frame = latest.get(place.screen);
  if (frame?.place.id === place.id) return show(frame);
  replaceScreen(waiting());
  arrive(place);
}

/**
 * A screen is on the trail once, and Back from a table leads to the home.
 * @param {Place} place
 * @param {Request} [list]
 */
function arrive(place, list) {
  const { screen, id } = place;
  const before = screen === "table" ? 0 : trail.findIndex((earlier) => earlier.screen === screen);
  const step = { ...place, list: trail.find((earlier) => earlier.screen === screen)?.list ?? list };
  trail = screen === "home" ? [] : [...(before < 0 ? trail : trail.slice(0, before)), step];
  if (awaitedList) server.ask(awaitedList);
  awaitedList = undefined;
  offerBack();
  // A phone may reload the page whenever it likes.
  carry("trail", trail, `?${screen}=${id}${location.hash}`);
}

/** Where Back is not offered, the phone's own Back closes the app. */
async function offerBack() {
  showBack((await sheets).isSheetOpen() || trail.length > 0);
}

async function goBack() {
  if ((await sheets).closeSheet()) return;
  const { screen, id } = trail[trail.length - 2] ?? HOME;
  awaitedList = trail[trail.length - 1]?.list;
  server.go(screen, id);
}

/** @param {() => Promise<void>} work */
function draw(work) {
  drawing = drawing.then(work).catch((error) => {
    stop(label("no-script"));
    // Thrown here, it would keep every later frame from being shown.
    Promise.reject(error);
  });
}

function waiting() {
  return element("p", { class: "stopped waiting" }, label("connecting"));
}

/** @param {HTMLElement} node */
function replaceScreen(node) {
  shown?.screen.close?.();
  shown = undefined;
  main.replaceChildren(node);
}

/**
 * @param {string} text
 * @param {boolean} [canReopen]
 */
function stop(text, canReopen = true) {
  const reopen = element(
    "button",
    { class: "button main", onclick: () => location.reload() },
    label("reopen"),
  );
  replaceScreen(element("div", { class: "stopped" }, element("p", {}, text), canReopen && reopen));
  trail = [];
  sheets.then(({ closeSheet }) => closeSheet()).then(offerBack);
}

/** @param {Button | null} given */
function showCall(given) {
  if (given && call.hidden) vibrate("warning");
  call.hidden = !given;
  call.textContent = given?.label ?? "";
  call.onclick = () => given?.request && server.ask(given.request);
}

/** @param {Reply} reply */
async function present({ call, refusal, notice, link, sheet, form, changed, page, share: shared }) {
  if (call !== undefined) showCall(call);
  const { openCard, refuse, toast } = await sheets;
  if (refusal) refuse(refusal, link);
  if (notice) toast(notice, link);
  openCard(sheet);
  if (form) (await import("./lobby/form.js")).openForm(form);
  if (changed) (await import("./lobby/form.js")).rewordForm(changed);
  if (page) (await import("./lobby/page.js")).openPage(page);
  if (page) openList = page.again;
  if (shared) share(shared);
}

/** @returns {Place} */
function firstPlace() {
  const query = new URLSearchParams(location.search);
  const screen = /** @type {Place["screen"]} */ (
    Object.keys(SCREENS).find((name) => query.has(name)) ?? "home"
  );
  return { screen, id: Number(query.get(screen)?.match(/^\d{1,15}$/)?.[0] ?? 0) };
}

// First, as the first screen waits two round trips for it.
server.start(firstPlace(), {
  frame: (frame) => draw(() => show(frame)),
  stranded: (place) => draw(() => showStranded(place)),
  said: present,
  trouble: async (reason) => (await sheets).showTrouble(reason),
  dismissed: (reason) => stop(label(reason), reason === "REPLACED"),
});
setLanguage(launch.language);
startBridge();
onBack(goBack);
addEventListener("sheet", () => {
  openList = undefined;
  offerBack();
});
replaceScreen(waiting());
import("./taps.js").then(({ ignoreDoubleTaps }) => ignoreDoubleTaps(), console.warn);
