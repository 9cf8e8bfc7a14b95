// Keeps the engine's texts without reading them. Where the browser will not, memory does.

/** @import { Write } from "../protocol.js" */

/** @typedef {"conflict" | "full" | undefined} Trouble */

// Local files, and all the sites of one GitHub Pages owner, share their storage.
const PREFIX = "poker-squares:";

/** What could not be written; null is a deletion. @type {Map<string, string | null>} */
const unsaved = new Map();

/** Even naming these throws in a sandboxed frame. @param {string} key */
const area = (key) => (key.startsWith("tab/") ? sessionStorage : localStorage);

/**
 * A local file that touches storage before its first frame is, about once in a hundred loads of a
 * busy Chromium, given an empty one that keeps nothing.
 *
 * @param {() => void} use
 */
export const whenConnected = (use) =>
  location.protocol === "file:" ? requestAnimationFrame(use) : use();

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
  // What is cached can be worked out again, so it gives way to all else, and is never missed.
  if (isCache(key)) return store(key, text) || store(key, null);
  const isStored = store(key, text) || (dropCaches() && store(key, text));
  if (isStored) unsaved.delete(key);
  else unsaved.set(key, text);
  return isStored;
}

/**
 * @param {string} key
 * @param {string | null} text
 */
function store(key, text) {
  try {
    if (text === null) area(key).removeItem(PREFIX + key);
    else area(key).setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} key */
const isCache = (key) => /^(tab\/)?cache\//.test(key);

/** @returns {boolean} Whether there were any. */
const dropCaches = () => allKeys().filter((key) => isCache(key) && store(key, null)).length > 0;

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

/** A write that names no `old` text replaces whatever is there. @param {[string, Write]} entry */
const isStale = ([key, { old }]) => old !== undefined && get(key) !== old;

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
 * @returns {Trouble} Another tab had changed a key, or else the browser does not hold everything.
 */
export function write(writes) {
  /** @type {Trouble} */
  let trouble;
  const entries = Object.entries(writes);
  for (const entry of entries) {
    const [key, { text, copy }] = entry;
    if (isStale(entry)) trouble = "conflict";
    else if (!copy || put(copy, get(key))) put(key, text);
  }
  // Room may have been made since these failed.
  const isSaved = !entries.length || [...unsaved].every(([key, text]) => put(key, text));
  return trouble ?? (isSaved ? undefined : "full");
}

/**
 * @param {Record<string, Write>} writes
 * @returns {Trouble} If there is any, no write is made.
 */
export function writeAllOrNone(writes) {
  const entries = Object.entries(writes);
  if (entries.some(isStale)) return "conflict";
  const before = entries.map(([key]) => get(key));
  const unsavedBefore = new Map(unsaved);
  const failed = entries.findIndex(([key, { text }]) => !put(key, text));
  if (failed < 0) return undefined;
  for (let index = failed; index >= 0; index--) put(entries[index][0], before[index]);
  for (const key of unsaved.keys()) if (!unsavedBefore.has(key)) unsaved.delete(key);
  return "full";
}
