// Making elements. Text only ever becomes text nodes, so a name cannot turn into markup.

/** @typedef {Node | string | false | null | undefined} Child */

const SVG = "http://www.w3.org/2000/svg";
const DISCS = ["⚪", "🔴"];
const ARROWS = new Map(Object.entries({ "🟠": "played", "🟢": "best" }));
/** @type {Record<string, string>} */
const ICONS = {
  home: "M4 5h7v6H4zM13 5h7v6h-7zM4 13h7v6H4zM13 13h7v6h-7z",
  menu: "M4 7h16M4 12h16M4 17h16",
  moves: "M9 7h11M9 12h11M9 17h11M4.5 7h.1M4.5 12h.1M4.5 17h.1",
  close: "M6 6l12 12M18 6L6 18",
  hint: "M9.5 18h5M10.5 21h3M9 15c0-2.5-3-3-3-6.5a6 6 0 0 1 12 0c0 3.5-3 4-3 6.5z",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  done: "M5 12.5l4.5 4.5L19 7.5",
  roll: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1",
  talk: "M5 5h14a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2h-8l-4 4v-4H5a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2z",
  settings: "M4 7h8M16 7h4M4 17h4M12 17h8M14 4.5v5M10 14.5v5",
  previous: "M14.5 5l-7 7 7 7",
  next: "M9.5 5l7 7-7 7",
  computer: "M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3zM12 8V4M9 13v2M15 13v2",
  friend:
    "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7zM2.5 20a6.5 6 0 0 1 13 0M16 4.5a3.3 3.3 0 0 1 0 6.2M18 14.5a6 6 0 0 1 3.5 5.5",
  online: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM3 12h18M12 3c-4.5 5-4.5 13 0 18M12 3c4.5 5 4.5 13 0 18",
  swap: "M8 20V5M4 9l4-4 4 4M16 4v15M12 15l4 4 4-4",
  reset: "M4.5 12a7.5 7.5 0 1 0 2.5-5.6L4 9M4 4v5h5",
  clear: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  erase: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16zM8 12h8",
  play: "M8 5l11 7-11 7z",
  learn: "M12 5L2 9.5 12 14l10-4.5zM6 11.5V16c3 3 9 3 12 0v-4.5",
  me: "M12 12a4 4 0 1 0 0-8 4 4 0 0 0 0 8zM4.5 20.5a7.5 6 0 0 1 15 0",
  book: "M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5v13",
  target: "M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17zM12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM12 12h.1",
  edit: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  list: "M9 7h11M9 12h11M9 17h11M4.5 7h.1M4.5 12h.1M4.5 17h.1",
  chart: "M4 4v16h16M8 15l4-4 3 2 5-6",
  cup: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H4c0 3 1 4.5 3.5 5M17 6h3c0 3-1 4.5-3.5 5M12 14v6M8 20h8",
  screen: "M8 3h8a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM6 12h12",
};

/** @type {Record<string, Record<string, string>>} */
const LABELS = JSON.parse(/** @type {HTMLTemplateElement} */ (find("#labels")).content.textContent ?? "");
let labels = LABELS.en;

export const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {string} code */
export function setLanguage(code) {
  document.documentElement.lang = code in LABELS ? code : "en";
  labels = LABELS[document.documentElement.lang];
  document.title = labels.title;
}

/** @param {string} name */
export function label(name) {
  return labels[name] ?? labels.offline;
}

/** @param {string} selector */
export function find(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} [attributes] A function is a listener, and what is false is left out.
 * @param {Child[]} children
 */
export function element(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {Record<string, unknown>} [attributes]
 * @param {Child[]} children
 */
export function shape(tag, attributes = {}, ...children) {
  return filled(document.createElementNS(SVG, tag), attributes, children);
}

/** @param {string} name */
export function icon(name) {
  return shape(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    shape("path", { d: ICONS[name] }),
  );
}

/**
 * @param {string} name Of its icon and its label.
 * @param {() => void} onclick
 */
export function tool(name, onclick) {
  return element(
    "button",
    { class: "tool", "aria-label": label(name), title: label(name), onclick },
    icon(name),
  );
}

/** @param {number} colour */
export function disc(colour) {
  return element("i", {
    class: "disc",
    "data-colour": colour,
    role: "img",
    "aria-label": colourName(colour),
  });
}

/** @param {number} colour */
export function colourName(colour) {
  return label(colour ? "red" : "light");
}

/**
 * A text of the chat's, with small checkers and the arrows' colours for its emoji. No line ends inside a roll
 * or a score.
 * @param {string} text
 */
export function withDiscs(text) {
  return text.split(/(⚪|🔴|🟠|🟢|\b[1-6]-[1-6]\b|\d+ : \d+)/).map((part) => {
    if (/^(\d-\d|\d+ : \d+)$/.test(part)) return element("span", { class: "roll" }, part);
    if (ARROWS.has(part)) return element("i", { class: `swatch ${ARROWS.get(part)}` });
    return DISCS.includes(part) ? disc(DISCS.indexOf(part)) : part;
  });
}

/**
 * @param {Element} node
 * @param {Child[]} children
 */
export function fill(node, ...children) {
  node.replaceChildren(...children.filter((child) => typeof child === "string" || child instanceof Node));
}

/**
 * @template {Element} Made
 * @param {Made} node
 * @param {Record<string, unknown>} attributes
 * @param {Child[]} children
 */
function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function")
      node.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : String(value));
  }
  fill(node, ...children);
  return node;
}
