// The page's end of the worker: start Python, ask it things, and notice when it has died.

import { distrustAssets, FIRST, loadAssets } from "./assets.js";
import { watchdog } from "./watchdog.js";
import { _, TRANSLATIONS } from "./words.js";

/** @import { Report } from "./report.js" */

/**
 * @typedef {object} Engine
 * @property {(request: object) => Promise<any>} ask Replies come in the order of the requests.
 *   Rejects with an error named "EngineDied" once the worker is gone.
 * @property {(name: string, port: MessagePort) => void} listen Joins it to another worker.
 * @property {() => Promise<void>} install Fetches and installs the wheel, once. It may be tried again.
 * @property {() => void} stop
 * @property {() => boolean} isStopped Whether the page has stopped it.
 *
 * @typedef {(fraction: number, label: string) => void} OnProgress
 */

/** Each stage reached: how far along that is, and what comes next. */
const STAGES = /** @type {const} */ ({
  loaded: [0.6, _("Preparing Python")],
  compiled: [0.7, _("Starting Python")],
  running: [0.85, _("Installing the game")],
});
const SILENT_STAGE_SECONDS = 60;
const SILENT_REQUEST_SECONDS = 10;
const TOO_OLD = _("This browser is too old to run the game. Update it, or use another.");

/** Once Python has started from the assets, a later failure is not theirs. */
let hasStarted = false;

/**
 * Starts a fresh worker. Rejects with an error whose message can be shown to a player.
 *
 * @param {{onProgress: OnProgress, language?: () => string}} options `language` is the one to load
 *   before the wheel, where languages are assets of their own.
 * @returns {Promise<Engine>}
 */
export async function startEngine({ onProgress, language = () => "" }) {
  onProgress(0, _("Loading"));
  await checkBrowser();
  return connect(await boot(onProgress, language));
}

async function checkBrowser() {
  if (typeof DecompressionStream === "undefined" || typeof Worker === "undefined") {
    throw new Error(TOO_OLD);
  }
  try {
    const emptyModule = new Uint8Array([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0]);
    await WebAssembly.compile(emptyModule);
  } catch (cause) {
    throw new Error(_("The game needs WebAssembly, which is turned off or blocked here."), {
      cause,
    });
  }
}

/**
 * @param {OnProgress} onProgress
 * @param {() => string} language
 * @returns {Promise<Worker>} The worker, once it can answer.
 */
function boot(onProgress, language) {
  return new Promise((resolve, reject) => {
    /** @type {Worker | undefined} */
    let worker;
    /** @type {ReturnType<typeof watchdog> | undefined} */
    let silence;
    /** @type {{name: string, bytes: ArrayBuffer}[]} */
    const unsent = [];
    /** @type {keyof typeof STAGES} */
    let stage = "loaded";
    let over = false;

    const finish = () => {
      over = true;
      silence?.stop();
    };
    /** @param {Error} error */
    const fail = (error) => {
      finish();
      worker?.terminate();
      reject(error);
    };
    /** @param {string} cause */
    const failToStart = (cause) => {
      if (!hasStarted) distrustAssets();
      fail(startError(cause));
    };
    // Python may be compiling while bytes still arrive; until they have, those are what to show.
    const showStage = () => silence && onProgress(STAGES[stage][0], STAGES[stage][1]);

    /** @param {MessageEvent<Report>} event */
    function onReport({ data }) {
      silence?.reset();
      if (data.type === "stage") {
        stage = data.stage;
        showStage();
      } else if (data.type === "ready") {
        finish();
        hasStarted = true;
        onProgress(1, _("Ready"));
        resolve(/** @type {Worker} */ (worker));
      } else if ("text" in data) failToStart(data.text);
    }

    /** @type {Parameters<typeof loadAssets>[1]} */
    function onAsset(name, bytes) {
      if (over) return;
      if (name === "worker") {
        worker = spawn(bytes);
        worker.onmessage = onReport;
        worker.onerror = (event) => {
          event.preventDefault();
          failToStart(event.message);
        };
      } else unsent.push({ name, bytes });
      if (worker) for (const asset of unsent.splice(0)) worker.postMessage(asset, [asset.bytes]);
    }

    /** @type {NonNullable<Parameters<typeof loadAssets>[2]>} */
    function onDownload(loaded, total) {
      const label = _("Downloading: {loaded} of {total} MB", {
        loaded: megabytes(loaded),
        total: megabytes(total),
      });
      if (!over) onProgress((STAGES.loaded[0] * loaded) / total, label);
    }

    async function load() {
      /** @type {ArrayBuffer[]} */
      const engine = [];
      /** @type {typeof onAsset} */
      const sort = (name, bytes) => (name === "engine" ? engine.push(bytes) : onAsset(name, bytes));
      await loadAssets(FIRST, sort, onDownload);
      await loadAssets(
        TRANSLATIONS.filter((code) => code === language()),
        onAsset,
      );
      onAsset("engine", engine[0]); // last, since the worker starts the game on it
      if (over) return;
      silence = watchdog(SILENT_STAGE_SECONDS, () => failToStart(_("it stopped responding")));
      showStage();
    }
    load().catch(fail);
  });
}

/** The language's own decimal mark. Asking `Intl` would slow the start. @param {number} bytes */
const megabytes = (bytes) => (bytes / 1e6).toFixed(1).replace(".", _("1,234.5")[5]);

/** @param {ArrayBuffer} script */
function spawn(script) {
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  try {
    const worker = new Worker(url);
    // Not at once: WebKit reads the address after the constructor has returned.
    for (const type of ["message", "error"]) {
      worker.addEventListener(type, () => URL.revokeObjectURL(url), { once: true });
    }
    return worker;
  } catch {
    URL.revokeObjectURL(url);
    throw startError();
  }
}

/** @param {string} [cause] Missing when the browser would not run the worker at all. */
function startError(cause) {
  if (!cause) return new Error(_("The game needs a web worker, which is blocked here."));
  if (/CompileError|^(Uncaught )?SyntaxError/.test(cause)) return new Error(TOO_OLD, { cause });
  return new Error(_("Python could not start: {cause}", { cause: lastLine(cause) }), { cause });
}

/** @param {string} traceback */
const lastLine = (traceback) => traceback.trim().split("\n").pop();

/**
 * @param {Worker} worker
 * @returns {Engine}
 */
function connect(worker) {
  /** @type {{resolve: (reply: string) => void, reject: (error: Error) => void}[]} */
  const waiting = [];
  /** @type {ReturnType<typeof watchdog> | undefined} */
  let silence;
  /** @type {Error | undefined} */
  let death;
  /** @type {Promise<void> | undefined} */
  let installing;
  /** @type {{resolve: () => void, reject: (error: Error) => void} | undefined} */
  let installer;
  let isStopped = false;

  /** @param {string} cause */
  function die(cause) {
    death ??= Object.assign(new Error(_("Python has stopped."), { cause }), { name: "EngineDied" });
    worker.terminate();
    installer?.reject(death);
    for (const { reject } of waiting.splice(0)) reject(death);
    watch();
  }

  function watch() {
    silence?.stop();
    if (waiting.length) silence = watchdog(SILENT_REQUEST_SECONDS, () => die("silence"));
  }

  worker.onerror = (event) => {
    event.preventDefault();
    die(event.message);
  };
  worker.onmessage = (/** @type {MessageEvent<Report>} */ { data }) => {
    if (data.type === "reply") waiting.shift()?.resolve(data.text);
    else if (data.type === "installed") installer?.resolve();
    else if (data.type === "raised") {
      waiting.shift()?.reject(new Error(lastLine(data.text), { cause: data.text }));
    } else if (data.type === "died") die(data.text);
    watch();
  };

  async function install() {
    /** @type {Record<string, ArrayBuffer>} */
    const late = {};
    await loadAssets([...TRANSLATIONS, "wheel"], (name, bytes) =>
      Object.assign(late, { [name]: bytes }),
    );
    if (death) throw death;
    const { wheel, ...languages } = late;
    for (const [name, bytes] of Object.entries({ ...languages, wheel })) {
      worker.postMessage({ name, bytes }, [bytes]);
    }
    await new Promise((resolve, reject) => {
      installer = { resolve: () => resolve(null), reject };
    });
  }

  return {
    install() {
      installing ??= install().catch((error) => {
        installing = undefined;
        throw error;
      });
      return installing;
    },
    async ask(request) {
      if (death) throw death;
      worker.postMessage(JSON.stringify(request));
      const reply = new Promise((resolve, reject) => waiting.push({ resolve, reject }));
      if (waiting.length === 1) watch();
      return JSON.parse(await reply);
    },
    listen: (name, port) => worker.postMessage(name, [port]),
    stop() {
      isStopped = true;
      die("stopped by the page");
    },
    isStopped: () => isStopped,
  };
}
