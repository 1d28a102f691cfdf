// A Mini App in a frame over the phone, with the client's side of Telegram's bridge.

/** @import { Handset } from "./handset.js" */

import { element, icon } from "./dom.js";
import { darkSwitch, themeParams } from "./theme.js";

const NO_INSETS = { top: 0, bottom: 0, left: 0, right: 0 };
const ROUNDED_CORNERS = { ...NO_INSETS, bottom: 16 };

export class App {
  confirmsClosing = false;

  /**
   * @param {Handset} phone
   * @param {string} address
   * @param {string} initData
   */
  constructor(phone, address, initData) {
    const { words } = phone;
    this.phone = phone;
    this.origin = new URL(address).origin;
    this.frame = element("iframe", {
      src: launchUrl(address, initData),
      title: words.app,
      sandbox: "allow-scripts allow-same-origin allow-forms allow-modals allow-popups",
      allow: "clipboard-write",
      "data-testid": "app",
    });
    this.back = tool("back", words.back, () => this.send("back_button_pressed"));
    this.back.hidden = true;
    const close = tool("close", words.close, () => this.askToClose());
    const header = element("header", {}, this.back, element("b", {}, phone.view.private.title), close);
    this.node = element("div", { class: "app" }, header, this.frame);
    phone.find(".display").append(this.node);

    this.listening = new AbortController();
    const { signal } = this.listening;
    window.addEventListener("message", (event) => this.receive(event), { signal });
    darkSwitch.addEventListener("change", () => this.sendTheme(), { signal });
    this.resizing = new ResizeObserver(() => this.sendViewport());
  }

  /** @param {MessageEvent} event */
  receive({ source, origin, data }) {
    if (source !== this.frame.contentWindow || origin !== this.origin) return;
    const { eventType, eventData } = JSON.parse(data);
    this.perform(eventType, eventData || {});
  }

  /**
   * What a frame cannot show, such as haptics and swipes, is ignored.
   * @param {string} method
   * @param {{is_visible?: boolean, need_confirmation?: boolean, url?: string, path_full?: string, id?: string}} params
   */
  perform(method, params) {
    switch (method) {
      case "iframe_ready":
        return this.resizing.observe(this.frame);
      case "web_app_close":
        return this.close();
      case "web_app_request_theme":
        return this.sendTheme();
      case "web_app_expand":
      case "web_app_request_viewport":
        return this.sendViewport();
      case "web_app_request_safe_area":
        return this.send("safe_area_changed", ROUNDED_CORNERS);
      case "web_app_request_content_safe_area":
        return this.send("content_safe_area_changed", NO_INSETS);
      case "web_app_request_write_access":
        return this.askForWriteAccess();
      case "web_app_send_prepared_message":
        return this.share(params.id ?? "");
      case "web_app_request_fullscreen":
      case "web_app_exit_fullscreen":
        return this.send("fullscreen_failed", { error: "UNSUPPORTED" });
      case "web_app_check_home_screen":
        return this.send("home_screen_checked", { status: this.phone.hasIcon ? "added" : "missed" });
      case "web_app_add_to_home_screen":
        return this.addIcon();
      case "web_app_open_link":
        return this.phone.open(params.url ?? "");
      case "web_app_open_tg_link":
        this.close();
        return this.phone.open(`https://t.me${params.path_full}`);
      case "web_app_setup_back_button":
        this.back.hidden = !params.is_visible;
        return;
      case "web_app_setup_closing_behavior":
        this.confirmsClosing = Boolean(params.need_confirmation);
        return;
    }
  }

  /**
   * @param {string} eventType
   * @param {object} [eventData]
   */
  send(eventType, eventData) {
    this.frame.contentWindow?.postMessage(JSON.stringify({ eventType, eventData }), this.origin);
  }

  sendTheme() {
    this.send("theme_changed", { theme_params: themeParams() });
  }

  sendViewport() {
    const { clientWidth: width, clientHeight: height } = this.frame;
    if (height) this.send("viewport_changed", { width, height, is_expanded: true, is_state_stable: true });
  }

  async askForWriteAccess() {
    const { phone } = this;
    const allowed = await phone.ask(phone.words.writeAccess, { allow: phone.words.allow });
    if (allowed) await phone.post("allow", {});
    this.send("write_access_requested", { status: allowed ? "allowed" : "cancelled" });
  }

  /** @param {string} id */
  async share(id) {
    if (await this.phone.share(id)) this.send("prepared_message_sent");
    else this.send("prepared_message_failed", { error: "USER_DECLINED" });
  }

  async addIcon() {
    const { phone } = this;
    if (!(await phone.ask(phone.words.homeScreen, { add: phone.words.add }))) return;
    phone.hasIcon = true;
    this.send("home_screen_added");
  }

  async askToClose() {
    const { words } = this.phone;
    if (!this.confirmsClosing || (await this.phone.ask(words.unsaved, { close: words.close }))) this.close();
  }

  close() {
    this.listening.abort();
    this.resizing.disconnect();
    this.node.remove();
  }
}

/**
 * @param {string} name
 * @param {string} title
 * @param {() => void} onclick
 */
function tool(name, title, onclick) {
  return element("button", { class: "tool", title, "data-testid": `app-${name}`, onclick }, icon(name));
}

/**
 * Telegram adds its parameters to whatever hash the address has.
 * @param {string} address
 * @param {string} initData
 */
function launchUrl(address, initData) {
  const url = new URL(address);
  const params = Object.entries({
    tgWebAppData: initData,
    tgWebAppVersion: "10.0",
    tgWebAppPlatform: "weba",
    tgWebAppThemeParams: JSON.stringify(themeParams()),
  });
  const joint = url.hash && (/[?=]/.test(url.hash) ? "&" : "?");
  url.hash += joint + params.map(([name, value]) => `${name}=${encodeURIComponent(value)}`).join("&");
  return url.href;
}
