// The results that appear above the input when a message begins with the bot's name.

/** @import { Handset } from "./handset.js" */
/** @import { ChatChoice, InlineAnswer, Tab } from "./views.js" */

import { element, fill } from "./dom.js";

const TYPING_PAUSE_MS = 250;

export class InlineResults {
  timer = 0;

  /** @param {Handset} phone */
  constructor(phone) {
    this.phone = phone;
    this.node = phone.part("inline-results");
  }

  /** The query in the input, if it holds one. The page takes "@bot" for the bot's long name. */
  get query() {
    return new RegExp(`^@(?:bot|${this.phone.view.username}) (.*)`, "is").exec(this.phone.input.value)?.[1];
  }

  refresh() {
    const { query } = this;
    clearTimeout(this.timer);
    this.node.hidden = true;
    if (query !== undefined) this.timer = setTimeout(() => this.search(query), TYPING_PAUSE_MS);
  }

  /** @param {string} query */
  type(query) {
    this.phone.write(`@${this.phone.view.username} ${query}`);
    this.phone.input.focus();
  }

  /** @param {ChatChoice} choice */
  async typeElsewhere({ query = "", allow_user_chats, allow_group_chats, allow_bot_chats }) {
    const { phone } = this;
    /** @type {[Tab, boolean | undefined][]} */
    const tabs = [
      ["friend", allow_user_chats],
      ["group", allow_group_chats],
      ["private", allow_bot_chats],
    ];
    const titles = tabs.filter(([, allowed]) => allowed).map(([tab]) => [tab, phone.chatOf(tab).title]);
    const tab = await phone.ask(phone.words.chooseChat, Object.fromEntries(titles));
    if (!tab) return;
    phone.switchTo(/** @type {Tab} */ (tab));
    this.type(query);
  }

  /** @param {string} query */
  async search(query) {
    const { phone, timer } = this;
    /** @type {InlineAnswer | null | undefined} */
    const answer = await phone.post("inline", { query });
    if (timer !== this.timer || query !== this.query) return;
    if (answer === null) phone.toast(phone.words.unanswered);
    if (!answer) return;
    fill(this.node, this.topButton(answer), ...answer.results.map((result) => this.row(answer, result)));
    this.node.hidden = !this.node.firstChild;
  }

  /** @param {InlineAnswer} answer */
  topButton({ button }) {
    if (!button) return null;
    const { phone } = this;
    const onclick = () => {
      phone.write("");
      // An app opened from here is not told who opened it.
      if (button.web_app) phone.showApp(button.web_app.url, "");
      else phone.open(`t.me/${phone.view.username}?start=${button.start_parameter}`);
    };
    return element("button", { class: "lead", "data-testid": "inline-button", onclick }, button.text);
  }

  /**
   * @param {InlineAnswer} answer
   * @param {InlineAnswer["results"][number]} result
   */
  row(answer, { id, title = "", description, photo_file_id }) {
    const onclick = () => {
      this.phone.write("");
      this.phone.post("choose", { query: answer.id, result: id });
    };
    return element(
      "button",
      { "data-testid": "inline-result", onclick },
      photo_file_id
        ? element("img", { src: `/page/files/${photo_file_id}`, alt: this.phone.words.photo })
        : element("i", { "aria-hidden": true }, [...title][0]),
      element("span", {}, element("b", {}, title), element("small", {}, description)),
    );
  }
}
