// Keeps the engine's texts without reading them. Where the browser will not, memory does.

/** @import { Write } from "../protocol.js" */

/** @typedef {"conflict" | "full" | undefined} Trouble */

// Local files, and all the sites of one GitHub Pages owner, share their storage.
const PREFIX = "poker-squares:";

/** What could not be written, with the text that it is to replace. @type {Map<string, Write>} */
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
export const get = (key) => (unsaved.get(key) ?? { text: stored(key) }).text;

/** Whether a reload would lose work. What is kept for one tab is only a convenience. */
export const isUnsaved = () => [...unsaved.keys()].some((key) => !key.startsWith("tab/"));

/** @param {string} key */
function stored(key) {
  try {
    return area(key).getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {Write} write
 * @returns {boolean} Whether the browser took it.
 */
export function put(key, write, mayDrop = true) {
  const { text } = write;
  // What is cached can be worked out again, so it gives way to all else, and is never missed.
  if (isCache(key)) return store(key, text) || store(key, null);
  const { old } = unsaved.get(key) ?? write;
  const isStored =
    !isOvertaken(key) && (store(key, text) || (mayDrop && dropCaches() && store(key, text)));
  if (isStored) unsaved.delete(key);
  else unsaved.set(key, { text, old });
  return isStored;
}

/**
 * @param {string} key
 * @param {string | null} text
 */
export function store(key, text) {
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

/** Whether another tab has written a key while this one's write waited. @param {string} key */
const isOvertaken = (key) =>
  unsaved.has(key) && ![undefined, stored(key)].includes(unsaved.get(key)?.old);

/** The keys that another tab has changed. @param {Record<string, Write>} writes */
export const stale = (writes) =>
  Object.keys(writes).filter(
    (key) => isOvertaken(key) || ![undefined, get(key)].includes(writes[key].old),
  );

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
  const refused = new Set(stale(writes));
  for (const [key, one] of Object.entries(writes)) {
    if (isOvertaken(key)) unsaved.delete(key); // the engine is told, and still has its own
    if (!refused.has(key) && (!one.copy || put(one.copy, { text: get(key) }))) put(key, one);
  }
  // Room may have been made since these failed.
  for (const [key, one] of [...unsaved]) put(key, one, false);
  return refused.size ? "conflict" : isUnsaved() ? "full" : undefined;
}

/**
 * @param {Record<string, Write>} writes
 * @returns {Trouble} If there is any, no write is made.
 */
export function writeAllOrNone(writes) {
  if (stale(writes).length) return "conflict";
  const before = Object.keys(writes).map((key) => ({ key, text: stored(key) }));
  const unsavedBefore = [...unsaved];
  if (Object.entries(writes).every(([key, one]) => put(key, one))) return undefined;
  for (const { key, text } of before.reverse()) store(key, text);
  unsaved.clear();
  for (const [key, one] of unsavedBefore) unsaved.set(key, one);
  return "full";
}
