// Text with entities, turned into elements. Offsets are UTF-16 units, as JavaScript's own are.

/** @import { Handset } from "./handset.js" */
/** @import { Entity } from "./views.js" */

import { element } from "./dom.js";

/** @type {Record<string, keyof HTMLElementTagNameMap>} */
const TAGS = {
  bold: "b",
  italic: "i",
  underline: "u",
  strikethrough: "s",
  pre: "pre",
  blockquote: "blockquote",
};

/**
 * @param {string} text
 * @param {Entity[]} entities
 * @param {Handset} phone
 */
export function formatted(text, entities, phone) {
  const waiting = [...entities];

  /**
   * @param {number} start
   * @param {number} end
   * @returns {(Node | string)[]}
   */
  function between(start, end) {
    const nodes = [];
    while (waiting.length && waiting[0].offset < end) {
      const [entity] = waiting.splice(0, 1);
      const stop = Math.min(entity.offset + entity.length, end);
      nodes.push(text.slice(start, entity.offset));
      const node = wrapper(entity, text.slice(entity.offset, stop), phone);
      node.append(...between(entity.offset, stop));
      if (entity.date_time_format) node.replaceChildren(localTime(entity));
      nodes.push(node);
      // A block ends its line by itself.
      start = node.matches("pre, blockquote") && text[stop] === "\n" ? stop + 1 : stop;
    }
    return [...nodes, text.slice(start, end)];
  }

  return between(0, text.length);
}

/**
 * In the browser's zone, and always in the short forms.
 * @param {Entity} entity
 */
function localTime({ unix_time = 0, date_time_format = "" }) {
  const dateStyle = /^t$/i.test(date_time_format) ? undefined : "short";
  return new Date(1000 * unix_time).toLocaleString("en-GB", { dateStyle, timeStyle: "short" });
}

/**
 * @param {() => void} action
 * @returns {EventListener}
 */
export function link(action) {
  return (event) => {
    event.preventDefault();
    event.stopPropagation();
    action();
  };
}

/**
 * @param {Entity} entity
 * @param {string} words
 * @param {Handset} phone
 */
function wrapper(entity, words, phone) {
  switch (entity.type) {
    case "bot_command":
      return element("a", { href: "#", onclick: link(() => phone.command(words)) });
    case "url":
    case "text_link":
      return element("a", {
        href: "#",
        title: entity.url ?? words,
        onclick: link(() => phone.open(entity.url ?? words)),
      });
    case "code":
      return element("code", { onclick: link(() => phone.copy(words)) });
    case "spoiler":
    case "expandable_blockquote":
      return folded(entity.type === "spoiler" ? "span" : "blockquote", entity.type);
    default:
      return element(TAGS[entity.type] ?? "span", { class: entity.type });
  }
}

/**
 * @param {"span" | "blockquote"} tag
 * @param {string} type
 */
function folded(tag, type) {
  const node = element(tag, { class: type, "aria-expanded": false });
  node.onclick = () =>
    node.setAttribute("aria-expanded", String(node.getAttribute("aria-expanded") === "false"));
  return node;
}
