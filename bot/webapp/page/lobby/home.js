// The app's home, in three tabs: playing, learning, and one's own affairs.

/** @import { Button, Entry, Home } from "../frames.js" */

import { element, fill, icon, label, tool } from "../dom.js";
import { server } from "../server.js";
import { cardBody, isSheetOpen } from "../sheets.js";
import { arrive, offerIcon } from "./arrival.js";
import { formId, openForm } from "./form.js";
import { entryOf, rows } from "./rows.js";

const TABS = ["play", "learn", "me"];
/** @type {Record<string, string>} By a command's code. */
const ICONS = {
  course: "book",
  openings: "roll",
  puzzle: "hint",
  drill: "reset",
  coach: "target",
  open: "edit",
  recordings: "moves",
  matches: "list",
  contacts: "friend",
  clubs: "cup",
  statistics: "chart",
  best: "cup",
  settings: "settings",
  idea: "talk",
  rules: "book",
};

/** It outlasts the screen, so that leaving a puzzle leads back to the others. */
let tab = "play";

export default class HomeScreen {
  #content = element("div", { class: "content" });
  #tabs = element("nav", { class: "tabs" });
  #form = formId();
  /** @type {Home | undefined} */
  #frame;
  node = element("div", { class: "home" }, this.#content, this.#tabs);

  /** @param {Home} frame */
  async show(frame) {
    if (frame.search && !this.#frame?.search) tab = "play";
    this.#frame = frame;
    await arrive();
    this.#draw();
    if (frame.icon && !isSheetOpen()) offerIcon(frame.icon, this.node);
  }

  #draw() {
    const frame = this.#frame;
    if (!frame) return;
    const settings = tab === "play" && tool("settings", () => server.ask({ do: "settings" }));
    const header = element("header", {}, element("h1", {}, label(tab === "play" ? "title" : tab)), settings);
    if (tab === "play") fill(this.#content, header, ...this.#play(frame));
    else if (tab === "learn") fill(this.#content, header, menu(frame.learn));
    else fill(this.#content, header, menu(frame.own), list("finished", frame.finished));
    const isAwaited = frame.running.some(({ badge, tone }) => badge && tone === "main");
    const tabs = TABS.map((name) => {
      const onclick = () => {
        tab = name;
        this.#draw();
        this.#content.scrollTop = 0;
      };
      const marks = { "data-tab": name, "aria-current": name === tab && "page" };
      const hasNews = name === "play" && name !== tab && isAwaited;
      return element("button", { ...marks, class: hasNews && "news", onclick }, icon(name), label(name));
    });
    fill(this.#tabs, ...tabs);
  }

  /** @param {Home} frame */
  #play({ quick, starts, search, running, contacts }) {
    const start = async () => {
      const { lost } = await server.ask({ ...quick.request, form: this.#form });
      if (lost || !this.node.isConnected) return;
      // Until the table is shown, another tap is still the same wish.
      setTimeout(() => {
        this.#form = formId();
      }, 1000);
    };
    const about = element("span", {}, element("b", {}, quick.label), element("small", {}, quick.detail));
    const tiles = starts.map(([name, form]) =>
      element("button", { class: "tile", onclick: () => openForm(form) }, icon(name), form.title),
    );
    return [
      search && element("section", { class: "search" }, element("h3", {}, search.title), ...cardBody(search)),
      list("running", running),
      element(
        "section",
        {},
        running.length > 0 && element("h2", {}, label("new-game")),
        element("button", { class: "quick", onclick: start }, icon("play"), about),
        element("div", { class: "tiles" }, ...tiles),
      ),
      list("contacts", contacts),
    ];
  }
}

/** @param {Button[]} buttons */
function menu(buttons) {
  return rows(buttons.map((each) => ({ ...entryOf(each), icon: ICONS[each.request?.do] ?? "learn" })));
}

/**
 * @param {string} name
 * @param {Entry[]} entries
 */
function list(name, entries) {
  return entries.length > 0 && element("section", {}, element("h2", {}, label(name)), rows(entries));
}
