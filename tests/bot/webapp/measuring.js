// Finds what is cut, overlapped, too small or too faint in the app. It runs in a page that has the app in a frame,
// which can be resized and measured without waiting for anything to be drawn.

const SMALLEST_CONTROL = 44;
const SMALLEST_BOARD = 180;
const SHORTEST_NAME = 40;
const LEAST_CONTRAST = 3;
const CONTROLS = "button, a, input, textarea, summary";
/** The points, the trays and what stands on them are as large as the screen allows. */
const PIECES = ".board, .tray";

/** Returns each fault once, with where it shows. */
export function measure(frame, sizes, themes) {
  const app = frame.contentWindow;
  const [found, before] = [new Map(), [frame.width, frame.height]];
  for (const folded of app.document.querySelectorAll("details")) folded.open = true;
  const looks = Object.entries(themes);
  for (const [width, height] of sizes) {
    Object.assign(frame, { width, height });
    frame.getBoundingClientRect();
    app.dispatchEvent(new Event("resize"));
    // Each size begins with the theme in which the last one ended, which saves changing it.
    for (const [theme, theme_params] of looks.reverse()) {
      app.Telegram.WebView.receiveEvent("theme_changed", { theme_params });
      for (const animation of app.document.getAnimations()) animation.finish();
      for (const fault of new Set(new Look(app).faults())) {
        found.set(fault, [...(found.get(fault) ?? []), `${width}x${height} ${theme}`]);
      }
    }
  }
  [frame.width, frame.height] = before;
  return [...found].map(([fault, where]) => `${fault} (${where.join(", ")})`);
}

class Look {
  #styles = new Map();
  #boxes = new Map();
  #grounds = new Map();

  constructor(app) {
    this.app = app;
    this.page = app.document;
  }

  /** What floats over the screen is measured by itself. */
  *faults() {
    const floating = [...this.page.querySelectorAll("#toast.shown, #connection:not([hidden])")];
    const sheet = this.page.querySelector("#veil:not([hidden])");
    yield* this.#faultsIn(sheet ? [sheet] : [...this.page.querySelectorAll("#call, main")]);
    if (this.page.querySelector(".icon path:not([d])")) yield "an icon is missing";
    for (const layer of floating) yield* this.#faultsIn([layer]);
    const board = this.page.querySelector(".stage .board");
    if (!board || sheet) return;
    const box = board.getBoundingClientRect();
    if (Math.min(box.width, box.height) < SMALLEST_BOARD) yield "the board is too small";
    for (const node of [...floating, ...this.page.querySelectorAll(".card, .status, .notes")]) {
      if (overlap(box, node.getBoundingClientRect())) yield `${named(node)} hides the board`;
    }
    const status = this.page.querySelector(".status");
    if (status.scrollHeight > status.clientHeight + 1) yield `${named(status)} is not shown whole`;
  }

  *#faultsIn(roots) {
    const things = roots.flatMap((root) => [...this.#texts(root), ...this.#controls(root)]);
    for (const thing of things) {
      yield* thing.text ? this.#faultsOfText(thing) : this.#faultsOfControl(thing);
      yield* this.#clip(thing);
    }
    const seen = things.filter(({ box }) => box);
    for (const [index, one] of seen.entries()) {
      for (const other of seen.slice(0, index)) {
        if (overlap(one.box, other.box) && !this.#belongTogether(one, other))
          yield `${one.name} overlaps ${other.name}`;
      }
    }
  }

  /** Each line of each text. */
  *#texts(root) {
    const walker = this.page.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const range = this.page.createRange();
    for (let text = walker.nextNode(); text; text = walker.nextNode()) {
      const node = text.parentElement;
      if (!text.data.trim() || node.closest(".board")) continue;
      range.selectNodeContents(text);
      const lines = [...range.getClientRects()].filter(({ width }) => width > 0);
      // What is left of a name before its ellipsis comes as a second line.
      if (node.matches(".name")) lines.splice(1);
      for (const [line, { left, right, top, bottom, height }] of lines.entries()) {
        // A line's box is taller than its letters.
        const box = { left, right, top: top + height / 5, bottom: bottom - height / 5 };
        yield { node, text, line, box, name: `“${text.data.trim().slice(0, 40)}”` };
      }
    }
  }

  *#controls(root) {
    for (const node of [root, ...root.querySelectorAll(CONTROLS)]) {
      if (!node.matches(CONTROLS) || node.closest(".board") || !node.getClientRects().length) continue;
      yield { node, box: node.getBoundingClientRect(), name: named(node) };
    }
  }

  *#faultsOfControl({ node, box, name }) {
    const isSmall = Math.round(Math.min(box.width, box.height)) < SMALLEST_CONTROL;
    if (isSmall && !node.closest(PIECES)) yield `${name} is too small`;
  }

  *#faultsOfText({ node, text, line, box, name }) {
    const control = node.closest(`${CONTROLS}, .player`);
    if (control && !node.matches(".name") && !holds(this.#box(control), box))
      yield `${name} overflows its box`;
    if (line === 0 && this.#contrast(node) < LEAST_CONTRAST) yield `${name} is too faint`;
    if (line !== 1 || node.closest("code")) return;
    const range = this.page.createRange();
    // A longer word is a name or an ID, which has to break somewhere.
    for (const { 0: word, index } of text.data.matchAll(/(?<![\p{L}\d_=/])\p{L}{2,15}(?![\p{L}\d_=/])/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (range.getClientRects().length > 1) yield `“${word}” is broken in two`;
    }
  }

  /** Leaves in the thing's box only what can be seen of it now. What can be scrolled to is not cut. */
  *#clip(thing) {
    const { node, text, name } = thing;
    for (let outer = text ? node : node.parentElement; outer && thing.box; outer = outer.parentElement) {
      const { overflowY, position } = this.#style(outer);
      if (overflowY !== "visible") {
        const room = this.#box(outer);
        const seen = overlap(room, thing.box);
        const scrolls = overflowY !== "hidden" && room.height >= SMALLEST_CONTROL - 1;
        const reach = scrolls ? { ...room.toJSON(), top: -Infinity, bottom: Infinity } : room;
        // A person's name may end in an ellipsis, and the older lines of the story give way whole.
        const isExcused = outer.matches(".name")
          ? room.width >= SHORTEST_NAME
          : outer.matches(".story") && !seen;
        if (!holds(reach, thing.box) && !isExcused) yield `${name} is cut`;
        thing.box = seen;
      }
      if (position === "fixed") break;
    }
    const screen = { left: 0, top: 0, right: this.app.innerWidth, bottom: this.app.innerHeight };
    if (thing.box && !holds(screen, thing.box)) yield `${name} is off the screen`;
  }

  /** A control and what is in it, or a bar that sticks and what scrolls under it. */
  #belongTogether(one, other) {
    const isInside = (inner, outer) => !outer.text && outer.node.contains(inner.node);
    const bar = ({ node }) => this.#ancestry(node).find((each) => this.#style(each).position === "sticky");
    return isInside(one, other) || isInside(other, one) || bar(one) !== bar(other);
  }

  /** As WCAG defines it. A text on a picture, or on a control that is off, passes. */
  #contrast(node) {
    const ground = this.#ground(node);
    if (!ground || node.closest(":disabled")) return Infinity;
    const [dark, light] = [ground, laidOn(ground, this.#style(node).color)]
      .map(luminance)
      .sort((a, b) => a - b);
    return (light + 0.05) / (dark + 0.05);
  }

  /** The colour behind a node's text, or null if that is a picture. */
  #ground(node) {
    if (!node) return [255, 255, 255];
    if (!this.#grounds.has(node)) {
      const [{ backgroundColor, backgroundImage }, below] = [
        this.#style(node),
        this.#ground(node.parentElement),
      ];
      this.#grounds.set(node, below && backgroundImage === "none" ? laidOn(below, backgroundColor) : null);
    }
    return this.#grounds.get(node);
  }

  #box(node) {
    if (!this.#boxes.has(node)) this.#boxes.set(node, node.getBoundingClientRect());
    return this.#boxes.get(node);
  }

  #ancestry(node) {
    return node ? [node, ...this.#ancestry(node.parentElement)] : [];
  }

  #style(node) {
    if (!this.#styles.has(node)) {
      const { overflowY, position, color, backgroundColor, backgroundImage } =
        this.app.getComputedStyle(node);
      this.#styles.set(node, { overflowY, position, color, backgroundColor, backgroundImage });
    }
    return this.#styles.get(node);
  }
}

function named(node) {
  return `[${(node.ariaLabel || node.textContent || node.className || node.localName).trim().slice(0, 40)}]`;
}

function holds(outer, inner) {
  const [across, down] = [
    Math.max(outer.left - inner.left, inner.right - outer.right),
    Math.max(outer.top - inner.top, inner.bottom - outer.bottom),
  ];
  return across <= 1 && down <= 1;
}

/** What two boxes share, if that is more than a pixel each way. */
function overlap(one, other) {
  const [left, top] = [Math.max(one.left, other.left), Math.max(one.top, other.top)];
  const [right, bottom] = [Math.min(one.right, other.right), Math.min(one.bottom, other.bottom)];
  return right - left > 1 && bottom - top > 1 ? { left, top, right, bottom } : null;
}

function laidOn(ground, colour) {
  const [red, green, blue, alpha = 1] = colour.match(/[\d.]+/g).map(Number);
  return [red, green, blue].map((part, at) => alpha * part + (1 - alpha) * ground[at]);
}

function luminance(colour) {
  const [red, green, blue] = colour.map((part) => ((part / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
