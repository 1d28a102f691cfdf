// Making and finding elements. Strings only ever become text nodes.

/** @typedef {Node | string | false | null | undefined} Child */

const SVG = "http://www.w3.org/2000/svg";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | EventListener>} attributes
 * @param {Child[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name.slice("on".length), value);
    else node.setAttribute(name, String(value));
  }
  fill(node, ...children);
  return node;
}

/**
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.flatMap((child) => child || []));
}

/**
 * @param {ParentNode} parent
 * @param {string} selector
 */
export function find(parent, selector) {
  const node = parent.querySelector(selector);
  if (node instanceof HTMLElement) return node;
  throw new Error(`The page has no ${selector}`);
}

/** @param {string} name */
export function icon(name) {
  const [svg, use] = [document.createElementNS(SVG, "svg"), document.createElementNS(SVG, "use")];
  use.setAttribute("href", `#${name}`);
  svg.append(use);
  return svg;
}

/**
 * Brings the number of children to `count`, keeping those that are there.
 * @param {Element} parent
 * @param {number} count
 * @param {() => HTMLElement} make
 */
export function resize(parent, count, make) {
  while (parent.children.length > count) parent.lastChild?.remove();
  while (parent.children.length < count) parent.append(make());
  return /** @type {HTMLElement[]} */ ([...parent.children]);
}
