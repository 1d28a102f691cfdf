// The one WebSocket, which is opened again for as long as the page is in sight.

/** @import { Frame, Place, Reply, Request } from "./frames.js" */

import { launch, onVisibility } from "./telegram.js";

const PATIENCE = 6000;
const STRANDED_AFTER = 700;
const PING_EVERY = 10000;
const PAUSES = [100, 500, 1000, 2000, 4000];
const FOR_GOOD = { from: 4000, to: 4100 };
const RELEASE = import.meta.url.split("/").reverse()[1];

/**
 * @typedef {object} Listener
 * @property {(frame: Frame) => void} frame
 * @property {(reply: Reply) => void} said
 * @property {(reason: string) => void} trouble With the label that tells of it, or "" once it is over.
 * @property {(reason: string) => void} dismissed
 * @property {(place: Place) => void} stranded The way there was asked, and there is no answer yet.
 */

class Server {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<number, (reply: Reply & {lost?: boolean}) => void>} */
  #waiting = new Map();
  /** @type {Place} */
  #place = { screen: "home", id: 0 };
  /** @type {Listener | undefined} */
  #listener;
  #asked = 0;
  #failures = 0;
  #timer = 0;
  isConnected = false;

  /**
   * @param {Place} place
   * @param {Listener} listener
   */
  start(place, listener) {
    this.#place = place;
    this.#listener = listener;
    this.#open();
    // Out of sight it lets go, so that the chat takes over and can ring.
    onVisibility((isVisible) => (isVisible ? this.#open() : this.#drop()));
    addEventListener("online", () => document.hidden || this.#open());
    setInterval(() => this.isConnected && this.ask({ do: "ping" }), PING_EVERY);
  }

  /**
   * What the reply has to say is shown, too. If it is `lost`, the request may or may not have been done.
   * @param {Request} request
   * @returns {Promise<Reply & {lost?: boolean}>}
   */
  ask(request) {
    if (!this.isConnected) return Promise.resolve({ lost: true });
    const id = ++this.#asked;
    this.#socket?.send(JSON.stringify({ ...request, serial: id }));
    const timer = setTimeout(() => this.#retry("offline"), PATIENCE);
    return new Promise((resolve) => this.#waiting.set(id, resolve)).finally(() => clearTimeout(timer));
  }

  /**
   * Without a connection, that is where the next one begins.
   * @param {Place["screen"]} screen
   * @param {number} [id]
   */
  async go(screen, id = 0) {
    const place = { screen, id };
    this.#place = place;
    const strand = () => this.#place === place && this.#listener?.stranded(place);
    const timer = setTimeout(strand, this.isConnected ? STRANDED_AFTER : 0);
    const reply = await this.ask({ do: "open", ...place });
    if (!reply.lost) clearTimeout(timer);
    return reply;
  }

  #open() {
    if (this.#socket || !this.#listener) return;
    const address = `${location.origin.replace("http", "ws")}${location.pathname.replace(/\/$/, "")}/socket`;
    const socket = new WebSocket(`${address}?release=${RELEASE}`);
    this.#socket = socket;
    socket.onopen = () => socket.send(JSON.stringify({ init_data: launch.initData, place: this.#place }));
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = (event) => this.#closed(event);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#retry("offline"), 3 * PATIENCE);
  }

  /** @param {Partial<Frame> & Reply} message */
  #receive(message) {
    if (!this.isConnected) {
      clearTimeout(this.#timer);
      this.isConnected = true;
      this.#failures = 0;
      this.#listener?.trouble("");
    }
    if (message.place) {
      this.#place = message.place;
      return this.#listener?.frame(/** @type {Frame} */ (message));
    }
    this.#listener?.said(message);
    this.#waiting.get(message.reply ?? 0)?.(message);
    this.#waiting.delete(message.reply ?? 0);
  }

  /** @param {CloseEvent} event */
  #closed({ code, reason }) {
    if (reason === "OUTDATED") {
      dispatchEvent(new Event("reloading"));
      location.reload();
    }
    if (code < FOR_GOOD.from || code >= FOR_GOOD.to) return this.#retry(reason || "offline");
    this.#drop();
    this.#listener?.trouble("");
    this.#listener?.dismissed(reason);
    this.#listener = undefined;
  }

  /** @param {string} reason */
  #retry(reason) {
    this.#drop();
    this.#listener?.trouble(reason);
    const pause = PAUSES[Math.min(this.#failures++, PAUSES.length - 1)];
    // At random, so that a restarted bot is not met by everybody at once.
    this.#timer = setTimeout(() => this.#open(), pause * (0.5 + Math.random()));
  }

  #drop() {
    clearTimeout(this.#timer);
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = null;
    this.isConnected = false;
    for (const resolve of this.#waiting.values()) resolve({ lost: true });
    this.#waiting.clear();
  }
}

export const server = new Server();
