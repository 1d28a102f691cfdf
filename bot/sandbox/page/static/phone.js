// One user's Telegram client.

/** @import { Chat, Command, Message, Person, Tab } from "./views.js" */

import { App } from "./app.js";
import { element, fill, find, icon } from "./dom.js";
import { link } from "./entities.js";
import { InlineResults } from "./inline.js";
import { MessageView, quotation } from "./message.js";
import { wordsIn } from "./words.js";

/** @type {Tab[]} */
const TABS = ["private", "group", "friend"];
const CHAT_KINDS = { private: "bot", group: "group", friend: "user" };
const TOAST_MS = 3500;

/** @typedef {{people: Person[], phoneOf(index: number): Phone, swap(leaving: number, coming: number): void}} Phones */

export class Phone {
  /** @type {Tab} */
  tab = "private";
  /** The person on the other phone. */
  friend = -1;
  shownKey = "";
  /** The app's, on the home screen. */
  hasIcon = false;
  /** @type {Map<number, MessageView>} */
  drawn = new Map();
  /** @type {Record<string, number | undefined>} The last message seen in each chat. */
  read = {};
  /** @type {Message | null} */
  replied = null;
  /** @type {App | null} */
  app = null;

  /**
   * @param {number} index
   * @param {Phones} phones
   */
  constructor(index, phones) {
    const template = /** @type {HTMLTemplateElement} */ (find(document, "#phone"));
    this.index = index;
    this.phones = phones;
    this.view = phones.people[index];
    this.words = wordsIn(this.view.language);
    this.node = find(document.importNode(template.content, true), ".phone");
    this.input = /** @type {HTMLTextAreaElement} */ (this.part("input"));
    /** @type {InlineResults} */
    this.inline = new InlineResults(this);
    this.label();
    this.listen();
    this.offerOwners();
    find(document, "main").append(this.node);
  }

  /** @param {string} selector */
  find(selector) {
    return find(this.node, selector);
  }

  /** @param {string} testId */
  part(testId) {
    return this.find(`[data-testid=${testId}]`);
  }

  /** @param {Tab} tab */
  chatOf(tab) {
    return tab === "friend" ? this.view.dialogs[this.friend] : this.view[tab];
  }

  get menuApp() {
    return this.tab === "private" ? this.view.menuButton.web_app : undefined;
  }

  label() {
    const { name, language } = this.view;
    Object.assign(this.node, { lang: language, ariaLabel: name });
    this.node.dataset.testid = `phone-${name.toLowerCase()}`;
    this.input.placeholder = this.words.message;
    for (const [key, word] of Object.entries(this.words)) {
      for (const node of this.node.querySelectorAll(`[data-word=${key}]`)) node.textContent = String(word);
      for (const node of this.node.querySelectorAll(`[data-label=${key}]`))
        node.setAttribute("title", String(word));
    }
  }

  offerOwners() {
    const owner = /** @type {HTMLSelectElement} */ (this.part("owner"));
    fill(owner, ...this.phones.people.map(({ name }) => element("option", {}, name)));
    owner.selectedIndex = this.index;
    owner.onchange = () => {
      this.phones.swap(this.index, owner.selectedIndex);
      owner.selectedIndex = this.index;
    };
  }

  listen() {
    const form = /** @type {HTMLFormElement} */ (this.find("form"));
    const file = /** @type {HTMLInputElement} */ (this.part("file"));
    const commands = this.part("commands");
    for (const tab of TABS) this.part(`tab-${tab}`).onclick = () => this.switchTo(tab);
    this.part("start").onclick = () => this.command("/start");
    this.part("menu").onclick = () => {
      if (this.menuApp) this.openApp(this.menuApp.url);
      else commands.toggleAttribute("hidden");
    };
    this.part("sticker").onclick = () => this.send({ sticker: "" });
    this.part("attach").onclick = () => file.click();
    this.find(".scroller").onclick = () => commands.setAttribute("hidden", "");
    this.find(".replying button").onclick = () => this.replyTo(null);
    this.find(".shared button").onclick = () => this.part("shared").setAttribute("hidden", "");
    file.onchange = () => {
      for (const chosen of file.files ?? []) this.send({ file: chosen });
      file.value = "";
    };
    this.input.oninput = () => {
      this.inline.refresh();
      // The app's button displaces that of the commands, which a slash still lists.
      if (this.menuApp) commands.hidden = this.input.value !== "/";
    };
    this.input.onkeydown = (event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      form.requestSubmit();
    };
    form.onsubmit = (event) => {
      event.preventDefault();
      if (this.input.value.trim()) this.send({ text: this.input.value });
      this.write("");
    };
  }

  /** @param {boolean} visible */
  setVisible(visible) {
    if (this.node.hidden === visible) this.app?.send("visibility_changed", { is_visible: visible });
    this.node.hidden = !visible;
  }

  /**
   * @param {Person} view
   * @param {number} friend
   */
  show(view, friend) {
    this.view = view;
    this.friend = friend;
    const { key, title, started, messages, commands, action } = this.chatOf(this.tab);
    if (key !== this.shownKey) this.leaveChat();
    this.shownKey = key;
    const [heading, hint] = this.words.welcome[this.tab];
    this.find("h2").textContent = title;
    this.find(".welcome").hidden = messages.length > 0;
    this.find(".welcome b").textContent = heading;
    this.find(".welcome p").textContent = (this.tab === "private" && view.description) || hint;
    fill(this.part("menu"), this.menuApp ? view.menuButton.text : icon("menu"));
    this.part("start").hidden = started;
    this.find("form").hidden = !started;
    this.showTabs();
    this.showAction(action);
    this.showCommands(commands);
    this.showMessages(messages);
  }

  leaveChat() {
    this.replyTo(null);
    this.showMessages([]);
    this.inline.refresh();
  }

  showTabs() {
    for (const tab of TABS) {
      const [node, { key, messages }] = [this.part(`tab-${tab}`), this.chatOf(tab)];
      const last = messages.at(-1)?.id;
      if (tab === this.tab) this.read[key] = last;
      node.ariaSelected = String(tab === this.tab);
      node.classList.toggle("unread", last !== this.read[key]);
    }
  }

  /** @param {Chat["action"]} action */
  showAction(action) {
    const left = action ? action[1] * 1000 - Date.now() : 0;
    const doing = action?.[0] === "typing" ? this.words.typing : this.words.uploading;
    this.part("presence").textContent = left > 0 ? doing : this.words.presence[this.tab];
    clearTimeout(this.actionTimer);
    if (left > 0) this.actionTimer = setTimeout(() => this.showAction(null), left);
  }

  /** @param {Command[]} commands */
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
    fill(this.part("commands"), ...items);
    this.part("menu").hidden = !items.length;
  }

  /** @param {Message[]} messages */
  showMessages(messages) {
    const before = this.drawn;
    this.drawn = new Map();
    for (const message of messages) {
      const view = before.get(message.id) ?? new MessageView(message, this);
      this.drawn.set(message.id, view);
      view.show(message);
      if (!view.node.isConnected) this.part("messages").append(view.node);
    }
    for (const [id, view] of before) if (!this.drawn.has(id)) view.node.remove();
  }

  /** @param {Tab} tab */
  switchTo(tab) {
    this.tab = tab;
    this.show(this.view, this.friend);
  }

  /** @param {Message | null} message */
  replyTo(message) {
    this.replied = message;
    this.part("replying").hidden = !message;
    if (!message) return;
    fill(this.find(".replying div"), ...quotation(message, this.words));
    this.input.focus();
  }

  /** @param {string} text */
  write(text) {
    this.input.value = text;
    this.inline.refresh();
  }

  /** @param {string} text */
  command(text) {
    const addressed = this.tab === "group" && !text.includes("@");
    this.send({ text: addressed ? `${text}@${this.view.username}` : text });
  }

  /** @param {Record<string, string | File>} content */
  send(content) {
    this.post("send", { ...content, reply: String(this.replied?.id ?? "") });
    this.replyTo(null);
    this.part("commands").hidden = true;
    if (this.input.value === "/") this.write("");
    this.find(".scroller").scrollTop = 0;
  }

  /**
   * @param {Message} message
   * @param {string} data
   */
  async press(message, data) {
    const answer = await this.post("press", { message: String(message.id), data });
    if (!answer) return;
    if (answer.url) this.open(answer.url);
    else if (answer.alert && answer.toast) this.ask(answer.toast);
    else this.toast(answer.toast ?? this.words.unanswered);
  }

  /**
   * @param {string} action
   * @param {Record<string, string | File>} fields
   * @param {Tab} [tab] The chat that it concerns.
   */
  async post(action, fields, tab = this.tab) {
    // A multipart form would turn every line break into CRLF, so only a file travels in one.
    const body = fields.file ? new FormData() : new URLSearchParams();
    for (const [name, value] of Object.entries(fields)) body.append(name, /** @type {string} */ (value));
    const address = `/page/${this.index}/${this.chatOf(tab).key}/${action}`;
    try {
      return await (await fetch(address, { method: "POST", body })).json();
    } catch {
      this.toast(this.words.failed);
    }
  }

  /** @param {string} address */
  open(address) {
    const url = new URL(/^\w+:/.test(address) ? address : `https://${address}`);
    const place = `${url.host}${url.pathname}`.toLowerCase();
    const query = (/** @type {string} */ name) => url.searchParams.get(name) ?? "";
    const isBot = place === `t.me/${this.view.username.toLowerCase()}`;
    if (isBot && this.view.mainApp && url.searchParams.has("startapp")) {
      this.openApp(this.view.mainApp, query("startapp"));
    } else if (isBot) {
      this.switchTo("private");
      // Telegram drops a payload that breaks its rules.
      const payload = /^[\w-]{1,64}$/.test(query("start")) ? query("start") : "";
      if (url.searchParams.has("start")) this.command(`/start ${payload}`);
    } else if (place === "t.me/share/url") {
      const friend = this.phones.phoneOf(this.friend);
      friend.receive(this.view.name, query("url"), query("text"));
      this.toast(this.words.shared(friend.view.name));
    } else if (/^https?:$/.test(url.protocol)) {
      window.open(url, "_blank", "noopener");
    }
  }

  /**
   * @param {string} address
   * @param {string} [start] From the link that opens it.
   */
  async openApp(address, start = "") {
    const [url, initData] = [new URL(address), await this.post("launch", { start })];
    if (start) url.searchParams.set("tgWebAppStartParam", start);
    if (initData) this.showApp(url.href, initData);
  }

  /**
   * The share sheet. Gives whether the message was sent.
   * @param {string} id Of a message that the bot has prepared.
   */
  async share(id) {
    /** @type {{text: string, kinds: string[]} | undefined} */
    const prepared = await this.post("prepared", { id });
    if (!prepared) return false;
    const tabs = TABS.filter((tab) => prepared.kinds.includes(CHAT_KINDS[tab]));
    const titles = Object.fromEntries(tabs.map((tab) => [tab, this.chatOf(tab).title]));
    const tab = /** @type {Tab | ""} */ (
      await this.ask(`${this.words.chooseChat}\n\n${prepared.text}`, titles)
    );
    return Boolean(tab && (await this.post("share", { id }, tab)));
  }

  /**
   * @param {string} address
   * @param {string} initData
   */
  showApp(address, initData) {
    this.app?.close();
    this.app = new App(this, address, initData);
  }

  /**
   * @param {string} sender
   * @param {string} url
   * @param {string} text
   */
  receive(sender, url, text) {
    const banner = this.part("shared");
    find(banner, "b").textContent = sender;
    find(banner, "p").textContent = text;
    const onclick = link(() => {
      banner.hidden = true;
      this.open(url);
    });
    Object.assign(this.part("shared-link"), { textContent: url, onclick });
    banner.hidden = false;
    banner.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} text */
  copy(text) {
    navigator.clipboard.writeText(text).then(
      () => this.toast(this.words.copied),
      () => this.ask(text),
    );
  }

  /** @param {string} text */
  toast(text) {
    Object.assign(this.part("toast"), { textContent: text, hidden: !text });
    clearTimeout(this.toastTimer);
    if (text) this.toastTimer = setTimeout(() => this.toast(""), TOAST_MS);
  }

  /**
   * Shows an alert, and gives the key of the choice made, or "" if it was dismissed.
   * @param {string} text
   * @param {Record<string, string>} [choices]
   * @returns {Promise<string>}
   */
  ask(text, choices) {
    const veil = this.find(".veil");
    return new Promise((resolve) => {
      const buttons = Object.entries({ ...choices, "": choices ? this.words.cancel : "OK" }).map(
        ([key, label]) => {
          const onclick = () => {
            veil.hidden = true;
            resolve(key);
          };
          return element(
            "button",
            { class: "choice", "data-testid": `choice-${key || "none"}`, onclick },
            label,
          );
        },
      );
      fill(this.part("alert"), element("p", {}, text), ...buttons);
      veil.hidden = false;
      buttons[0].focus();
    });
  }
}
