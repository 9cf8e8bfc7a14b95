// Keeps the engine's texts without reading them. Where the browser will not, memory does.

/** @import { Write } from "./types.js" */

// Local files, and all the sites of one GitHub Pages owner, share their storage.
const PREFIX = "poker-squares:";

/** What could not be written; null is a deletion. @type {Map<string, string | null>} */
const unsaved = new Map();

/** Even naming these throws in a sandboxed frame. @param {string} key */
const area = (key) => (key.startsWith("tab/") ? sessionStorage : localStorage);

/** @param {string} key */
export function get(key) {
  if (unsaved.has(key)) return unsaved.get(key) ?? null;
  try {
    return area(key).getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string | null} text
 * @returns {boolean} Whether the browser took it.
 */
export function put(key, text) {
  try {
    if (text === null) area(key).removeItem(PREFIX + key);
    else area(key).setItem(PREFIX + key, text);
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, text);
    return false;
  }
}

/**
 * @param {string[]} names Keys. One that ends in a slash stands for all that begin with it.
 * @returns {Record<string, Record<string, string>>}
 */
export function read(names) {
  const keys = names.some((name) => name.endsWith("/")) ? allKeys() : [];
  /** @param {string} name */
  const entries = (name) =>
    (name.endsWith("/") ? keys.filter((key) => key.startsWith(name)) : [name])
      .map((key) => [key, get(key)])
      .filter(([, text]) => text !== null);
  return Object.fromEntries(names.map((name) => [name, Object.fromEntries(entries(name))]));
}

function allKeys() {
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return [...ours.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()];
  } catch {
    return [...unsaved.keys()];
  }
}

/**
 * @param {Record<string, Write>} writes
 * @returns {{conflicts: string[], isSaved: boolean}} The keys that another tab had changed,
 *   and whether the browser now holds everything.
 */
export function write(writes) {
  const conflicts = [];
  for (const [key, { text, old, copy }] of Object.entries(writes)) {
    if (old !== undefined && get(key) !== old) conflicts.push(key);
    else if (!copy || put(copy, get(key))) put(key, text);
  }
  // Room may have been made since these failed.
  return { conflicts, isSaved: [...unsaved].every(([key, text]) => put(key, text)) };
}

/**
 * @param {Record<string, Write>} writes
 * @returns {boolean} False if they did not all fit, in which case none is made.
 */
export function writeAllOrNone(writes) {
  /** @type {[string, string | null][]} */
  const before = [];
  const unsavedBefore = new Map(unsaved);
  for (const [key, { text, old, copy }] of Object.entries(writes)) {
    if (copy || get(key) !== old) continue;
    before.push([key, old]);
    if (put(key, text)) continue;
    for (const [key, text] of before.reverse()) put(key, text);
    for (const key of unsaved.keys()) if (!unsavedBefore.has(key)) unsaved.delete(key);
    return false;
  }
  return true;
}
