// The whole of the sandboxed frame. It starts Python in a worker, and gives that worker a port to
// its referee. Nothing else that the worker says is heard.

import { setAlarm } from "../../engine/poker_squares/matches/hosts/sandbox/alarm.js";

/** Runs first in the worker. @param {typeof setAlarm} alarm */
function prepareWorker(alarm) {
  // Python would otherwise take 4 GB, and a small laptop's tab with it.
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * 2 ** 16 > 2 ** 29) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
  addEventListener("message", ({ ports: [port] }) => {
    if (port) Object.assign(self, { port, setAlarm: alarm });
    port?.addEventListener("error", (event) => {
      const { name, message } = /** @type {ErrorEvent} */ (event).error;
      port.postMessage(JSON.stringify(["fail", "crash", `${name}`, `${message}`, "", null]));
    });
  });
}

/** @type {Worker} */
let worker;
/** @type {Promise<boolean>} Whether Python started. */
let started;

addEventListener("message", async ({ source, data, ports: [port] }) => {
  if (source !== parent) return;
  if (!port) started = start(data);
  else if (await started) worker.postMessage("referee", [port]);
  else port.postMessage(null);
});

/** @param {Record<string, ArrayBuffer>} assets */
function start({ worker: script, ...others }) {
  const blob = new Blob([`(${prepareWorker})(${setAlarm});`, script], { type: "text/javascript" });
  worker = new Worker(URL.createObjectURL(blob), { name: "sandbox" });
  for (const [name, bytes] of Object.entries(others)) worker.postMessage({ name, bytes }, [bytes]);
  return new Promise((resolve) => {
    worker.onerror = () => resolve(false);
    worker.onmessage = ({ data }) => data?.type === "stage" || resolve(data?.type === "ready");
  });
}
