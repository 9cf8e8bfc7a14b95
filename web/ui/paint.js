// The painter: makes nodes match a tree from the engine, touching only what differs, so that focus
// and scroll stay. Text always goes in as text, never as markup.

/** @import { Attributes, Child } from "../protocol.js" */

const SVG = "http://www.w3.org/2000/svg";

/** What was last painted, so that what scripts add is left be. @type {WeakMap<Node, Attributes>} */
const painted = new WeakMap();
/** @type {WeakMap<Node, Child>} */
const trees = new WeakMap();

/**
 * @param {string} selector
 * @param {ParentNode} [root]
 */
export const find = (selector, root = document) =>
  /** @type {HTMLElement} */ (root.querySelector(selector));

/**
 * @param {string} selector
 * @param {ParentNode} [root]
 */
export const findAll = (selector, root = document) =>
  /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);

export const isReady = () => document.documentElement.dataset.state === "ready";

/** @param {unknown} value */
function asText(value) {
  if (value === undefined || value === null || value === false) return null;
  return value === true ? "" : String(value);
}

/**
 * @param {Element} node
 * @param {Attributes} attributes
 */
export function paintAttributes(node, attributes) {
  const before = painted.get(node);
  for (const name in { ...before, ...attributes }) {
    if (before && before[name] === attributes[name]) continue;
    const text = asText(attributes[name]);
    if (text === null) node.removeAttribute(name);
    else if (node.getAttribute(name) !== text) node.setAttribute(name, text);
  }
  painted.set(node, attributes);
}

/**
 * @param {Element} parent
 * @param {Child[]} children
 */
export function paintChildren(parent, children) {
  let node = parent.firstChild;
  for (const child of children) {
    const next = node?.nextSibling ?? null;
    paint(parent, node, child);
    node = next;
  }
  while (parent.childNodes.length > children.length) parent.lastChild?.remove();
}

/**
 * @param {Element} parent
 * @param {ChildNode | null} old
 * @param {Child} child
 */
export function paint(parent, old, child) {
  if (old && child && trees.get(old) === child) return;
  /** @param {Node} node */
  const put = (node) => (old ? old.replaceWith(node) : parent.append(node));
  if (!Array.isArray(child)) {
    const text = asText(child) ?? "";
    if (!(old instanceof Text)) put(new Text(text));
    else if (old.data !== text) old.data = text;
    return;
  }
  const [tag, attributes, children] = child;
  const isSame =
    old instanceof Element &&
    old.localName === tag &&
    ["id", "data-key"].every((name) => old.getAttribute(name) === asText(attributes[name]));
  const space = tag === "svg" ? SVG : parent.namespaceURI;
  const node = isSame ? old : document.createElementNS(space, tag);
  paintAttributes(node, attributes);
  paintChildren(node, textFromPage(attributes) ?? children);
  trees.set(node, child);
  if (!isSame) put(node);
}

/**
 * The whole of a tree that was sent with `true` for each element that has not changed.
 *
 * @param {any} old
 * @param {any} patch
 * @returns {any}
 */
export function patched(old, patch) {
  if (!Array.isArray(patch)) return patch === true ? old : patch;
  const [tag, attributes, children] = /** @type {[string, Attributes, Child[]]} */ (patch);
  return [tag, attributes, children.map((child, index) => patched(old?.[2]?.[index], child))];
}

/**
 * Text that only the page has: a moment as the player's clock shows it, or some of its own.
 *
 * @param {Attributes} attributes
 */
function textFromPage({ "data-moment": moment, "data-text-of": id, lang }) {
  if (id) return [document.getElementById(String(id))?.textContent ?? ""];
  if (typeof moment !== "number") return undefined;
  return [new Date(moment).toLocaleString(`${lang}`, { dateStyle: "medium", timeStyle: "short" })];
}
