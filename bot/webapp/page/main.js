// Shows the screen that the server's latest frame is for.

/** @import { Button, Frame, Place, Reply } from "./frames.js" */

import { element, find, label, setLanguage } from "./dom.js";
import { server } from "./server.js";
import { ignoreDoubleTaps } from "./taps.js";
import { launch, onBack, showBack, startBridge, vibrate } from "./telegram.js";

/** @typedef {{node: HTMLElement, show(frame: any): void, close?(): void}} Screen */

/** @type {Record<string, () => Promise<{default: new () => Screen}>>} */
const SCREENS = {
  table: () => import("./table/table.js"),
  home: () => import("./lobby/home.js"),
  review: () => import("./study/review.js"),
  exercise: () => import("./study/question.js"),
  analysis: () => import("./study/question.js"),
  editor: () => import("./study/editor.js"),
};

const main = find("main");
const connection = find("#connection");
const call = find("#call");
const sheets = import("./sheets.js");
/** @type {{key: string, language: string, screen: Screen} | undefined} */
let shown;
let drawing = Promise.resolve();

/** @param {Frame} frame */
async function show(frame) {
  const { screen, id } = frame.place;
  const key = `${screen} ${id}`;
  setLanguage(frame.language);
  if (shown?.key !== key || shown.language !== frame.language) {
    const { default: Screen } = await SCREENS[screen]();
    shown?.screen.close?.();
    if (shown?.key !== key) (await sheets).closeSheet();
    shown = { key, language: frame.language, screen: new Screen() };
    main.replaceChildren(shown.screen.node);
    showBack(screen !== "home");
    // A phone may reload the page whenever it likes.
    history.replaceState(history.state, "", `?${screen}=${id}${location.hash}`);
  }
  shown.screen.show(frame);
}

/**
 * @param {string} text
 * @param {boolean} [canReopen]
 */
function stop(text, canReopen = true) {
  shown?.screen.close?.();
  shown = undefined;
  const reopen = element(
    "button",
    { class: "button main", onclick: () => location.reload() },
    label("reopen"),
  );
  main.replaceChildren(element("div", { class: "stopped" }, element("p", {}, text), canReopen && reopen));
}

/** @param {Button | null} given */
function showCall(given) {
  if (given && call.hidden) vibrate("warning");
  call.hidden = !given;
  call.textContent = given?.label ?? "";
  call.onclick = () => given?.request && server.ask(given.request);
}

/** @param {Reply} reply */
async function present({ call, refusal, notice, sheet, form, changed }) {
  if (call !== undefined) showCall(call);
  const { openCard, refuse, toast } = await sheets;
  if (refusal) refuse(refusal);
  if (notice) toast(notice);
  openCard(sheet);
  if (form) (await import("./lobby/form.js")).openForm(form);
  if (changed) (await import("./lobby/form.js")).rewordForm(changed);
}

/** @returns {Place} */
function firstPlace() {
  const query = new URLSearchParams(location.search);
  const screen = /** @type {Place["screen"]} */ (
    Object.keys(SCREENS).find((name) => query.has(name)) ?? "home"
  );
  return { screen, id: Number(query.get(screen)?.match(/^\d{1,15}$/)?.[0] ?? 0) };
}

setLanguage(launch.language);
startBridge();
ignoreDoubleTaps();
onBack(async () => (await sheets).closeSheet() || server.go("home"));
main.append(element("p", { class: "stopped waiting" }, label("connecting")));
server.start(firstPlace(), {
  frame(frame) {
    drawing = drawing
      .then(() => show(frame))
      .catch((error) => {
        stop(label("no-script"));
        // Thrown here, it would keep every later frame from being shown.
        Promise.reject(error);
      });
  },
  said: present,
  trouble(reason) {
    connection.hidden = !reason;
    connection.textContent = reason && label(reason);
  },
  dismissed: (reason) => stop(label(reason), reason === "REPLACED"),
});
