// The worker: it starts Python from the bytes it is sent, then answers requests one at a time.

import "./webkit.js";
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";

/** @import { Report } from "./report.js" */

/** Pyodide wants an address for its files. Nothing is ever fetched from it. */
const HOME = "memory://python/";

/** @param {Report} message */
const report = (message) => self.postMessage(message);

/** @type {Record<string, (bytes: ArrayBuffer) => void>} */
const deliver = {};
/** @type {Record<string, Uint8Array>} */
const languages = {};
const [python, library, engine, wheel] = ["python", "library", "engine", "wheel"].map(
  (name) =>
    /** @type {Promise<ArrayBuffer>} */ (
      new Promise((resolve) => {
        deliver[name] = resolve;
      })
    ),
);

/** @type {(request: string, port?: string) => string} */
let handle;

self.onmessage = ({ data, ports: [port] }) => {
  if (port) listen(port, data);
  else if (typeof data === "string") answer(data);
  else if (data.name in deliver) deliver[data.name](data.bytes);
  else languages[data.name] = new Uint8Array(data.bytes);
};

start().catch(die);

async function start() {
  // Pyodide fetches two files and cannot be handed either. It also only logs a failure to
  // instantiate and then waits for ever, so that step is done here.
  self.fetch = async (url) => new Response(String(url).endsWith(".zip") ? await library : null);
  WebAssembly.instantiateStreaming = async (_response, imports) => {
    try {
      const instantiated = await WebAssembly.instantiate(await python, imports);
      report({ type: "stage", stage: "compiled" });
      return instantiated;
    } catch (error) {
      die(error);
      throw error;
    }
  };

  const pyodide = await loadPyodide({
    indexURL: HOME,
    packageBaseUrl: HOME,
    lockFileContents: /** @type {any} */ ({ info, packages: {} }),
    createPyodideModule,
    env: { PYTHONHASHSEED: "0" }, // as in the arena, so that a bot walks a set alike in every run
  });
  Object.assign(self, { pyodide }); // for the browser's console, tests and benchmarks
  report({ type: "stage", stage: "running" });
  const boot = pyodide.pyimport("boot");
  /** @param {ArrayBuffer} bytes */
  const given = (bytes) => [new Uint8Array(bytes), languages].map((part) => pyodide.toPy(part));
  handle = boot.start(...given(await engine));
  report({ type: "ready" });
  const late = given(await wheel); // which never comes in the lab
  await boot.install(...late);
  report({ type: "installed" });
}

/** @param {string} request */
function answer(request) {
  try {
    report({ type: "reply", text: handle(request) });
  } catch (error) {
    // Python survives its own exceptions. After any other, its memory cannot be trusted.
    const survived = error instanceof Error && "type" in error && !("pyodide_fatal_error" in error);
    if (survived) report({ type: "raised", text: error.message });
    else die(error);
  }
}

/**
 * Answers the lines of another worker, past the page. Python speaks first, and may close the port.
 *
 * @param {MessagePort} port
 * @param {string} name
 */
function listen(port, name) {
  /** @param {string} line */
  function hear(line) {
    try {
      const reply = handle(line, name);
      if (reply) port.postMessage(reply);
      else if (reply !== "") port.close();
    } catch (error) {
      port.dispatchEvent(new ErrorEvent("error", { error }));
      die(error);
    }
  }
  port.onmessage = ({ data }) => hear((typeof data === "string" && data) || "null");
  hear("");
}

/** @param {any} error Emscripten throws objects that are not errors, but have a message. */
function die(error) {
  report({ type: "died", text: error?.message ? `${error.name}: ${error.message}` : `${error}` });
}
