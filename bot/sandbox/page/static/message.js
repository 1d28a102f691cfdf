// One message on a phone, redrawn in place when it is edited.

/** @import { Handset } from "./handset.js" */
/** @import { Attachment, Button, Message, Quoted } from "./views.js" */

import { element, fill, icon, resize } from "./dom.js";
import { formatted } from "./entities.js";
import { pollView } from "./poll.js";

const ANY_CHAT = { allow_user_chats: true, allow_group_chats: true, allow_bot_chats: true };

/**
 * @param {Quoted} message
 * @param {Handset["words"]} words
 */
export function quotation(message, words) {
  return [element("b", {}, message.sender), element("span", {}, message.text || words.attachment)];
}

export class MessageView {
  /** @type {WeakMap<HTMLElement, Promise<void>>} The latest press of each button. */
  presses = new WeakMap();
  version = "";

  /**
   * @param {Message} message
   * @param {Handset} phone
   */
  constructor(message, phone) {
    this.message = message;
    this.phone = phone;
    this.photo = element("img", { class: "photo", alt: phone.words.photo, "data-testid": "photo" });
    this.bubble = element("div", { class: "bubble" });
    this.keyboard = element("div", { class: "keyboard", "data-testid": "keyboard" });
    const from = message.fromBot ? "bot" : message.mine ? "me" : "other";
    const attributes = { "data-testid": "message", "data-id": message.id, "data-from": from };
    this.node = element("article", { class: "message", ...attributes }, this.bubble, this.keyboard);
  }

  /** @param {Message} message */
  show(message) {
    const version = JSON.stringify([message.edits, message.poll]);
    if (this.version === version) return;
    this.version = version;
    this.message = message;
    const { file, sticker, poll, reply, mine } = message;
    Object.assign(this.node.dataset, { edits: message.edits, silent: message.silent });
    this.node.classList.toggle("wide", Boolean(file?.pixels || poll || message.keyboard.length));
    this.node.classList.toggle("bare", Boolean(sticker));
    const vote = (/** @type {number} */ option) =>
      this.phone.post("vote", { message: String(message.id), option: String(option) });
    fill(
      this.bubble,
      this.phone.tab === "group" && !mine && element("b", { class: "sender" }, message.sender),
      message.viaBot && element("small", { class: "sender" }, this.phone.words.via(this.phone.view.username)),
      reply && element("div", { class: "quotation" }, ...quotation(reply, this.phone.words)),
      file && (file.pixels ? this.picture(file.id, file.pixels) : attachment(file)),
      poll && pollView(poll, this.phone, vote),
      sticker && element("div", { class: "sticker" }, sticker),
      element("span", { "data-testid": "text" }, ...formatted(message.text, message.entities, this.phone)),
      this.footer(),
    );
    this.showKeyboard();
  }

  /**
   * The old picture stays until the new one is ready, so an edit does not flash.
   * @param {string} id
   * @param {number[]} pixels
   */
  picture(id, pixels) {
    const next = new Image();
    next.onload = () => {
      if (this.message.file?.id === id) this.photo.src = next.src;
    };
    next.src = `/page/files/${id}`;
    this.photo.style.aspectRatio = pixels.join("/");
    return this.photo;
  }

  footer() {
    const { words } = this.phone;
    const noise = this.message.silent ? "silent" : "sound";
    const time = new Date(this.message.date * 1000).toTimeString().slice(0, 5);
    const reply = () => this.phone.replyTo(this.message);
    return element(
      "footer",
      {},
      element("button", { title: words.reply, "data-testid": "reply", onclick: reply }, icon("reply")),
      this.message.fromBot && element("span", { title: words[noise], "data-testid": noise }, icon(noise)),
      element("time", {}, time),
    );
  }

  // Buttons outlive an edit, or a tap that straddles one would be lost.
  showKeyboard() {
    const rows = resize(this.keyboard, this.message.keyboard.length, () => element("div"));
    this.message.keyboard.forEach((buttons, row) => {
      const nodes = resize(rows[row], buttons.length, () => element("button", {}, element("span")));
      for (const [column, button] of buttons.entries()) this.showButton(nodes[column], button);
    });
  }

  /**
   * @param {HTMLElement} node
   * @param {Button} button
   */
  showButton(node, button) {
    const [sign, action] = this.purpose(node, button);
    node.children[0].textContent = button.text;
    node.querySelector("svg")?.remove();
    if (sign) node.append(icon(sign));
    Object.assign(node.dataset, { style: button.style ?? "", callback: button.callback_data ?? "" });
    node.onclick = action;
  }

  /**
   * The icon in a button's corner, and what pressing it does.
   * @param {HTMLElement} node
   * @param {Button} button
   * @returns {[string, () => void]}
   */
  purpose(node, button) {
    const { phone } = this;
    const {
      url,
      copy_text,
      web_app,
      switch_inline_query: query,
      switch_inline_query_current_chat: here,
    } = button;
    const choice = query === undefined ? button.switch_inline_query_chosen_chat : { query, ...ANY_CHAT };
    if (url) return ["link", () => phone.open(url)];
    if (copy_text) return ["copy", () => phone.copy(copy_text.text)];
    if (web_app) return ["window", () => phone.openApp(web_app.url)];
    if (choice) return ["forward", () => phone.inline.typeElsewhere(choice)];
    if (here !== undefined) return ["forward", () => phone.inline.type(here)];
    return ["", () => this.press(node, button.callback_data ?? "")];
  }

  /**
   * @param {HTMLElement} node
   * @param {string} data
   */
  async press(node, data) {
    const press = this.phone.press(this.message, data);
    this.presses.set(node, press);
    node.ariaBusy = "true";
    await press;
    if (this.presses.get(node) === press) node.ariaBusy = null;
  }
}

/** @param {Attachment} file */
function attachment({ id, name, size }) {
  const weight = size < 1024 ? `${size} B` : `${(size / 1024).toFixed(1)} KB`;
  return element(
    "a",
    { class: "document", href: `/page/files/${id}`, download: name, "data-testid": "document" },
    icon("download"),
    element("span", {}, element("b", {}, name), element("small", {}, weight)),
  );
}
