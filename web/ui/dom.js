// Small helpers for finding and making elements. Text always goes in as text, never as markup.

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [root]
 * @returns {T}
 */
export function find(selector, root = document) {
  const found = root.querySelector(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return /** @type {T} */ (found);
}

/**
 * @param {string} selector
 * @param {ParentNode} [root]
 */
export const findAll = (selector, root = document) =>
  /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);

/** @typedef {Record<string, string | number | null | undefined>} Attributes */
/** @typedef {Node | string | number | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  return fill(set(document.createElement(tag), attributes), ...children);
}

/**
 * @param {string} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return fill(set(node, attributes), ...children);
}

/**
 * Sets attributes, and removes those given as null.
 *
 * @template {Element} T
 * @param {T} node
 * @param {Attributes} attributes
 */
export function set(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) node.removeAttribute(name);
    else if (node.getAttribute(name) !== String(value)) node.setAttribute(name, String(value));
  }
  return node;
}

/**
 * Replaces a node's children, passing over those that are false or missing.
 *
 * @template {Element} T
 * @param {T} node
 * @param {Child[]} children
 */
export function fill(node, ...children) {
  const present = children.filter((child) => child || child === 0);
  node.replaceChildren(...present.map((child) => (child instanceof Node ? child : String(child))));
  return node;
}

/**
 * @param {string} label
 * @param {() => void} onClick
 * @param {Attributes} [attributes]
 */
export function button(label, onClick, attributes = {}) {
  const node = el("button", { type: "button", class: "pill", ...attributes }, label);
  node.addEventListener("click", onClick);
  return node;
}

/**
 * @param {string} selector
 * @param {() => void} action
 */
export function onClick(selector, action) {
  find(selector).addEventListener("click", action);
}

/**
 * Dims a button but leaves it in the tab order, so that focus is never dropped.
 *
 * @param {string} selector
 * @param {boolean} enabled
 */
export function enable(selector, enabled) {
  set(find(selector), { "aria-disabled": enabled ? null : "true" });
}

/**
 * Tiles of a number over its name.
 *
 * @param {[string, string | number][]} entries
 */
export function figures(entries) {
  const tiles = entries.map(([name, value]) =>
    el("div", {}, el("dt", {}, name), el("dd", {}, value)),
  );
  return el("dl", { class: "figures" }, ...tiles);
}

/**
 * A table whose first column names its rows.
 *
 * @param {string[]} headings
 * @param {Child[][]} rows
 */
export function table(headings, rows) {
  const head = el("tr", {}, ...headings.map((text) => el("th", { scope: "col" }, text)));
  const body = rows.map(([name, ...rest]) =>
    el("tr", {}, el("th", { scope: "row" }, name), ...rest.map((value) => el("td", {}, value))),
  );
  return el("table", {}, el("thead", {}, head), el("tbody", {}, ...body));
}

/** @param {number} number */
export const signed = (number) => `${number < 0 ? "−" : "+"}${Math.abs(number).toFixed(1)}`;
