// The whole of the sandboxed frame. It runs Python in a worker, and holds that worker's reports
// until the page asks for them, so that no flood of them can keep the page from answering.

const MOST_HELD = 200_000;
const MOST_LETTERS = 20_000_000;

/** Runs first in the worker. Python would otherwise take 4 GB, and a small laptop's tab with it. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * 2 ** 16 > 2 ** 29) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
}

/** @type {Worker} */
let worker;
/** @type {string[]} */
const held = [];
let letters = 0;
const ready = /** @type {Promise<void>} */ (
  new Promise((resolve) => {
    addEventListener("message", ({ source, data }) => {
      if (source !== parent) return;
      if (data.assets) start(data.assets, resolve);
      else if (data.job) ready.then(() => worker.postMessage(data.job));
      else handOver();
    });
  })
);

function handOver() {
  letters = 0;
  parent.postMessage(held.splice(0), "*");
}

/**
 * @param {Record<string, ArrayBuffer>} assets
 * @param {() => void} onReady
 */
function start({ worker: script, ...others }, onReady) {
  const blob = new Blob([`(${limitMemory})();`, script], { type: "text/javascript" });
  worker = new Worker(URL.createObjectURL(blob), { name: "sandbox" });
  for (const [name, bytes] of Object.entries(others)) worker.postMessage({ name, bytes }, [bytes]);
  worker.onerror = ({ message }) => held.push(JSON.stringify(["died", `${message}`]));
  worker.onmessage = ({ data }) => {
    const report =
      typeof data === "string" ? data : JSON.stringify([`${data?.type}`, `${data?.text}`]);
    letters += report.length;
    const isFlood = held.length > MOST_HELD || letters > MOST_LETTERS;
    if (isFlood) worker.onmessage = null;
    held.push(isFlood ? "" : report);
    if (data?.type === "ready") onReady();
    if (data?.type === "reply") handOver();
  };
}
