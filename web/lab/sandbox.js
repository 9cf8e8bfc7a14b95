// The page's end of the sandboxes. One plays a run, and a spare is ready for the next.

import { loadAssets } from "../runtime/assets.js";
import { find } from "../ui/paint.js";

/** @typedef {{frame: HTMLIFrameElement, started: Promise<unknown>}} Sandbox */

const MOST_TAKEN = 5000;

/** @type {Record<string, ArrayBuffer>} */
const assets = {};
/** @type {Promise<void> | undefined} */
let loaded;
/** @type {Sandbox | undefined} */
let playing;
/** @type {Sandbox | undefined} */
let spare;
/** @type {string[]} */
let reports = [];

/** A frame with no origin can be addressed only as "*". @param {Sandbox} to @param {object} data */
const tell = ({ frame }, data) => frame.contentWindow?.postMessage(data, "*");

addEventListener("message", ({ source, data }) => {
  if (source && source === playing?.frame.contentWindow) reports = reports.concat(data);
});

export function warm() {
  if (spare) return spare;
  loaded ??= loadAssets(
    (name, bytes) => Object.assign(assets, { [name]: bytes }),
    () => {},
  );
  const { content } = /** @type {HTMLTemplateElement} */ (find("#sandbox"));
  const frame = document.importNode(/** @type {HTMLIFrameElement} */ (content.firstChild));
  const opened = new Promise((resolve) => frame.addEventListener("load", resolve));
  /** @type {Sandbox} */
  const made = { frame, started: Promise.all([loaded, opened]).then(() => tell(made, { assets })) };
  document.body.append(frame);
  spare = made;
  return made;
}

/** @param {string} job */
export function play(job) {
  const sandbox = warm();
  [playing, spare] = [sandbox, undefined];
  sandbox.started.then(() => tell(sandbox, { job }));
}

/** A worker ends with its frame. */
export function kill() {
  playing?.frame.remove();
  [playing, reports] = [undefined, []];
}

/** What has been reported so far. This also asks for more. */
export function takeReports() {
  if (playing) tell(playing, {});
  return reports.splice(0, MOST_TAKEN);
}
