// One message on a phone, redrawn in place when it is edited.

import { element, icon, resize } from "./dom.js";
import { formatted } from "./entities.js";

export function quotation(message, words) {
  return [element("b", {}, message.sender), element("span", {}, message.text || words.attachment)];
}

export class MessageView {
  constructor(message, phone) {
    this.phone = phone;
    this.photo = element("img", { class: "photo", alt: phone.words.photo, "data-testid": "photo" });
    this.bubble = element("div", { class: "bubble" });
    this.keyboard = element("div", { class: "keyboard", "data-testid": "keyboard" });
    const from = message.fromBot ? "bot" : message.mine ? "me" : "other";
    const attributes = { "data-testid": "message", "data-id": message.id, "data-from": from };
    this.node = element("article", { class: "message", ...attributes }, this.bubble, this.keyboard);
  }

  show(message) {
    if (this.message?.edits === message.edits) return;
    this.message = message;
    const { file, sticker, reply, mine } = message;
    Object.assign(this.node.dataset, { edits: message.edits, silent: message.silent });
    this.node.classList.toggle("wide", Boolean(file?.pixels || message.keyboard.length));
    this.node.classList.toggle("bare", Boolean(sticker));
    const parts = [
      this.phone.chat === "group" && !mine && element("b", { class: "sender" }, message.sender),
      reply && element("div", { class: "quotation" }, ...quotation(reply, this.phone.words)),
      file && (file.pixels ? this.picture(file) : attachment(file)),
      sticker && element("div", { class: "sticker" }, sticker),
      element("span", { "data-testid": "text" }, ...formatted(message.text, message.entities, this.phone)),
      this.footer(),
    ];
    this.bubble.replaceChildren(...parts.filter(Boolean));
    this.showKeyboard();
  }

  // The old picture stays until the new one is ready, so an edit does not flash.
  picture(file) {
    const next = new Image();
    next.onload = () => {
      if (this.message.file?.id === file.id) this.photo.src = next.src;
    };
    next.src = `/page/files/${file.id}`;
    this.photo.style.aspectRatio = file.pixels.join("/");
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
      buttons.forEach((button, column) => this.showButton(nodes[column], button));
    });
  }

  showButton(node, button) {
    node.firstChild.textContent = button.text;
    node.querySelector("svg")?.remove();
    if (button.url || button.copy_text) node.append(icon(button.url ? "link" : "copy"));
    Object.assign(node.dataset, { style: button.style ?? "", callback: button.callback_data ?? "" });
    node.onclick = async () => {
      if (button.url) return this.phone.open(button.url);
      if (button.copy_text) return this.phone.copy(button.copy_text.text);
      const press = (node.latestPress = this.phone.press(this.message, button.callback_data));
      node.setAttribute("aria-busy", true);
      await press;
      if (node.latestPress === press) node.removeAttribute("aria-busy");
    };
  }
}

function attachment({ id, name, size }) {
  const weight = size < 1024 ? `${size} B` : `${(size / 1024).toFixed(1)} KB`;
  return element(
    "a",
    { class: "document", href: `/page/files/${id}`, download: name, "data-testid": "document" },
    icon("download"),
    element("span", {}, element("b", {}, name), element("small", {}, weight)),
  );
}
