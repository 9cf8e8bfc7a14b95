// The page's end of the sandboxes. One plays a run, and spares are ready for later ones.

import { loadAssets } from "../runtime/assets.js";
import { find } from "../ui/paint.js";

/** @typedef {{frame: HTMLIFrameElement, started: Promise<unknown>}} Sandbox */

const MOST_TAKEN = 5000;

/** @type {Record<string, ArrayBuffer>} */
const assets = {};
/** @type {Promise<void> | undefined} */
let loaded;
/** @type {HTMLIFrameElement | undefined} */
let playing;
/** @type {Sandbox[]} */
const spares = [];
/** @type {string[]} */
let reports = [];

/**
 * A frame with no origin can be addressed only as "*".
 * @type {(frame: HTMLIFrameElement, data: object) => void}
 */
const tell = (frame, data) => frame.contentWindow?.postMessage(data, "*");

addEventListener("message", ({ source, data }) => {
  if (source && source === playing?.contentWindow) reports = reports.concat(data);
});

/**
 * @param {number} count
 * @returns {Promise<unknown>} Rejects if Python's files cannot be had.
 */
export function keepSpares(count) {
  loaded ??= loadAssets(
    (name, bytes) => Object.assign(assets, { [name]: bytes }),
    () => {},
  );
  while (spares.length < count) spares.push(open());
  return loaded;
}

/** @returns {Sandbox} */
function open() {
  const { content } = /** @type {HTMLTemplateElement} */ (find("#sandbox"));
  const frame = document.importNode(/** @type {HTMLIFrameElement} */ (content.firstChild));
  const opened = new Promise((resolve) => frame.addEventListener("load", resolve));
  document.body.append(frame);
  return { frame, started: Promise.all([loaded, opened]).then(() => tell(frame, { assets })) };
}

/** @param {string} job */
export function play(job) {
  const { frame, started } = spares.shift() ?? open();
  playing = frame;
  started.then(() => tell(frame, { job }));
}

/** A worker ends with its frame. */
export function kill() {
  playing?.remove();
  [playing, reports] = [undefined, []];
}

/** What has been reported so far. This also asks for more. */
export function takeReports() {
  if (playing) tell(playing, {});
  return reports.splice(0, MOST_TAKEN);
}
