// The page's end of the sandboxes. Each player of a run has one, and spares wait for later.

import { FIRST, loadAssets } from "../runtime/assets.js";
import { find } from "../ui/paint.js";

/** @typedef {{frame: HTMLIFrameElement, started: Promise<unknown>}} Sandbox */

/** @type {Record<string, ArrayBuffer>} */
const assets = {};
/** @type {Promise<void> | undefined} */
let loaded;
/** @type {Map<string, HTMLIFrameElement>} */
const inUse = new Map();
/** @type {Sandbox[]} */
const spares = [];

/**
 * A frame with no origin can be addressed only as "*".
 * @type {(frame: HTMLIFrameElement, data: object, ports?: MessagePort[]) => void}
 */
const tell = (frame, data, ports) => frame.contentWindow?.postMessage(data, "*", ports);

/**
 * @param {number} count
 * @returns {Promise<unknown>} Rejects if Python's files cannot be had.
 */
export function keepSpares(count) {
  loaded ??= loadAssets(FIRST, (name, bytes) => Object.assign(assets, { [name]: bytes }));
  while (spares.length < count) spares.push(open());
  return loaded;
}

/** @returns {Sandbox} */
function open() {
  const { content } = /** @type {HTMLTemplateElement} */ (find("#sandbox"));
  const frame = document.importNode(/** @type {HTMLIFrameElement} */ (content.firstChild));
  const opened = new Promise((resolve) => frame.addEventListener("load", resolve));
  document.body.append(frame);
  return { frame, started: Promise.all([loaded, opened]).then(() => tell(frame, assets)) };
}

/**
 * Ends the sandboxes that are not named, and joins each new one to the referee's worker.
 *
 * @param {string[]} names
 * @param {(name: string, port: MessagePort) => void} listen
 */
export function useSandboxes(names, listen) {
  for (const [name, frame] of inUse) {
    if (!names.includes(name) && inUse.delete(name)) frame.remove(); // its worker ends with it
  }
  for (const name of names.filter((name) => !inUse.has(name))) {
    const { frame, started } = spares.shift() ?? open();
    const { port1, port2 } = new MessageChannel();
    inUse.set(name, frame);
    started.then(() => tell(frame, {}, [port1]));
    listen(name, port2);
  }
}
