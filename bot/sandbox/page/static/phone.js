// One user's Telegram client.

import { element } from "./dom.js";
import { link } from "./entities.js";
import { MessageView, quotation } from "./message.js";
import { WORDS } from "./words.js";

const CHATS = ["private", "group"];
const TOAST_MS = 3500;

export class Phone {
  chat = "private";
  drawn = new Map();
  read = {};

  constructor(index, view, share) {
    Object.assign(this, { index, share, words: WORDS[view.language] ?? WORDS.en });
    this.node = document.querySelector("#phone").content.firstElementChild.cloneNode(true);
    this.label(view);
    this.listen();
    document.querySelector("main").append(this.node);
  }

  find(selector) {
    return this.node.querySelector(selector);
  }

  part(testId) {
    return this.find(`[data-testid=${testId}]`);
  }

  label({ name, language }) {
    Object.assign(this.node, { lang: language, ariaLabel: name });
    this.node.dataset.testid = `phone-${name.toLowerCase()}`;
    this.find(".owner").textContent = name;
    this.part("input").placeholder = this.words.message;
    for (const node of this.node.querySelectorAll("[data-word]")) node.textContent = this.words[node.dataset.word];
    for (const node of this.node.querySelectorAll("[data-label]")) node.title = this.words[node.dataset.label];
  }

  listen() {
    const [form, input, file, commands] = [this.find("form"), ...["input", "file", "commands"].map(this.part, this)];
    for (const chat of CHATS) this.part(`tab-${chat}`).onclick = () => this.switchTo(chat);
    this.part("start").onclick = () => this.command("/start");
    this.part("menu").onclick = () => (commands.hidden = !commands.hidden);
    this.part("sticker").onclick = () => this.send({ sticker: true });
    this.part("attach").onclick = () => file.click();
    this.find(".scroller").onclick = () => (commands.hidden = true);
    this.find(".replying button").onclick = () => this.replyTo(null);
    this.find(".shared button").onclick = () => (this.part("shared").hidden = true);
    this.find(".veil button").onclick = () => (this.find(".veil").hidden = true);
    file.onchange = () => {
      this.send({ file: file.files[0] });
      file.value = "";
    };
    input.onkeydown = (event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      form.requestSubmit();
    };
    form.onsubmit = (event) => {
      event.preventDefault();
      if (input.value.trim()) this.send({ text: input.value });
      input.value = "";
    };
  }

  show(view) {
    this.view = view;
    const { title, started, messages, commands, action } = view[this.chat];
    const [heading, hint] = this.words.welcome[this.chat];
    this.find("h2").textContent = title;
    this.find(".welcome").hidden = messages.length > 0;
    this.find(".welcome b").textContent = heading;
    this.find(".welcome p").textContent = hint;
    this.part("start").hidden = started;
    this.find("form").hidden = !started;
    this.showTabs();
    this.showAction(action);
    this.showCommands(commands);
    this.showMessages(messages);
  }

  showTabs() {
    for (const chat of CHATS) {
      const [tab, last] = [this.part(`tab-${chat}`), this.view[chat].messages.at(-1)?.id];
      if (chat === this.chat) this.read[chat] = last;
      tab.ariaSelected = chat === this.chat;
      tab.classList.toggle("unread", last !== this.read[chat]);
    }
  }

  showAction(action) {
    const left = action ? action[1] * 1000 - Date.now() : 0;
    const doing = action?.[0] === "typing" ? this.words.typing : this.words.uploading;
    this.part("presence").textContent = left > 0 ? doing : this.words.presence[this.chat];
    clearTimeout(this.actionTimer);
    if (left > 0) this.actionTimer = setTimeout(() => this.showAction(null), left);
  }

  showCommands(commands) {
    if (this.commands === JSON.stringify(commands)) return;
    this.commands = JSON.stringify(commands);
    const items = commands.map(({ command, description }) =>
      element(
        "button",
        { role: "menuitem", onclick: () => this.command(`/${command}`) },
        element("span", {}, description),
        element("small", {}, `/${command}`),
      ),
    );
    this.part("commands").replaceChildren(...items);
    this.part("menu").hidden = !items.length;
  }

  showMessages(messages) {
    const before = this.drawn;
    this.drawn = new Map(messages.map((each) => [each.id, before.get(each.id) ?? new MessageView(each, this)]));
    for (const [id, view] of before) if (!this.drawn.has(id)) view.node.remove();
    for (const message of messages) {
      const view = this.drawn.get(message.id);
      view.show(message);
      if (!view.node.isConnected) this.part("messages").append(view.node);
    }
  }

  switchTo(chat) {
    this.chat = chat;
    this.replyTo(null);
    this.showMessages([]);
    this.show(this.view);
  }

  replyTo(message) {
    this.replied = message;
    this.part("replying").hidden = !message;
    if (!message) return;
    this.find(".replying div").replaceChildren(...quotation(message, this.words));
    this.part("input").focus();
  }

  command(text) {
    const addressed = this.chat === "group" && !text.includes("@");
    this.send({ text: addressed ? `${text}@${this.view.username}` : text });
  }

  send(content) {
    this.post("send", { ...content, reply: this.replied?.id ?? "" });
    this.replyTo(null);
    this.part("commands").hidden = true;
    this.find(".scroller").scrollTop = 0;
  }

  async press(message, data) {
    const answer = await this.post("press", { message: message.id, data });
    if (!answer) return;
    if (answer.url) this.open(answer.url);
    else if (answer.alert && answer.toast) this.alert(answer.toast);
    else this.toast(answer.toast ?? this.words.unanswered);
  }

  async post(action, fields) {
    // A multipart form would turn every line break into CRLF, so only a file travels in one.
    const body = fields.file ? new FormData() : new URLSearchParams();
    for (const [name, value] of Object.entries(fields)) body.append(name, value);
    try {
      return await (await fetch(`/page/${this.index}/${this.chat}/${action}`, { method: "POST", body })).json();
    } catch {
      this.toast(this.words.failed);
    }
  }

  open(address) {
    const url = new URL(/^\w+:/.test(address) ? address : `https://${address}`);
    const place = `${url.host}${url.pathname}`.toLowerCase();
    const query = (name) => url.searchParams.get(name) ?? "";
    if (place === `t.me/${this.view.username.toLowerCase()}`) {
      this.switchTo("private");
      // Telegram drops a payload that breaks its rules.
      const payload = /^[\w-]{1,64}$/.test(query("start")) ? query("start") : "";
      if (url.searchParams.has("start")) this.command(`/start ${payload}`);
    } else if (place === "t.me/share/url") {
      this.share(this, { url: query("url"), text: query("text") });
    } else if (/^https?:$/.test(url.protocol)) {
      window.open(url, "_blank", "noopener");
    }
  }

  receive(sender, { url, text }) {
    const banner = this.part("shared");
    banner.querySelector("b").textContent = sender;
    banner.querySelector("p").textContent = text;
    const onclick = link(() => {
      banner.hidden = true;
      this.open(url);
    });
    Object.assign(this.part("shared-link"), { textContent: url, href: "#", onclick });
    banner.hidden = false;
    banner.scrollIntoView({ block: "nearest" });
  }

  copy(text) {
    navigator.clipboard.writeText(text).then(
      () => this.toast(this.words.copied),
      () => this.alert(text),
    );
  }

  toast(text) {
    Object.assign(this.part("toast"), { textContent: text, hidden: !text });
    clearTimeout(this.toastTimer);
    if (text) this.toastTimer = setTimeout(() => this.toast(""), TOAST_MS);
  }

  alert(text) {
    this.find(".veil p").textContent = text;
    this.find(".veil").hidden = false;
    this.find(".veil button").focus();
  }
}
