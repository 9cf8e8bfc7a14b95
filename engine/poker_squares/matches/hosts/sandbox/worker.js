// The worker in which a bot's Python runs. All that it gets comes in on standard input: a line
// that lists the files, then their bytes, and then the referee's orders.

import { setAlarm } from "./alarm.js";

const HOME = "memory://python/";
const WORK = "/home/bot";
const { stdin, stdout } = Deno;
const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
const chunk = new Uint8Array(2 ** 16);
let unread = chunk.subarray(0, 0);

// Pyodide then takes this for a browser's worker, and so asks for no file and no process. Deno
// would refuse those in any case, but it lets any script have storage and more threads.
for (const name of ["Deno", "process", "caches", "localStorage", "Worker"]) {
  Reflect.deleteProperty(globalThis, name);
}

/** @param {(bytes: Uint8Array) => number} count How many of the next bytes to take */
function take(count) {
  if (!unread.length) unread = chunk.subarray(0, stdin.readSync(chunk) ?? 0);
  if (!unread.length) throw new Error("The referee has gone.");
  const taken = unread.subarray(0, count(unread));
  unread = unread.subarray(taken.length);
  return taken;
}

/** @param {number} size */
function readBytes(size) {
  const all = new Uint8Array(size);
  for (let filled = 0; filled < size; ) {
    const part = take(() => size - filled);
    all.set(part, filled);
    filled += part.length;
  }
  return all;
}

/** The referee writes ASCII, so a line may be decoded in pieces. */
function readLine() {
  let text = "";
  while (!text.endsWith("\n")) text += decoder.decode(take((b) => b.indexOf(10) + 1 || b.length));
  return text;
}

/** @param {Uint8Array} data */
function write(data) {
  for (let done = 0; done < data.length; ) done += stdout.writeSync(data.subarray(done));
  return data.length;
}

/** @param {Uint8Array<ArrayBuffer>} source */
const load = (source) =>
  import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));

/** @param {Record<string, Uint8Array<ArrayBuffer>>} files */
async function startPython(files) {
  self.fetch = async (url) =>
    new Response(files[`${url}`.slice(HOME.length)], {
      headers: { "content-type": "application/wasm" },
    });
  const { loadPyodide } = await load(files["pyodide.mjs"]);
  const python = await loadPyodide({
    indexURL: HOME,
    packageBaseUrl: HOME,
    createPyodideModule: (await load(files["pyodide.asm.mjs"])).default,
    jsglobals: Object.create(null),
    env: { PYTHONHASHSEED: "0", HOME: WORK },
    _makeSnapshot: !files.snapshot,
    _loadSnapshot: files.snapshot,
  });
  python.setStdout({ write });
  python.setStderr({ write });
  for (const [path, data] of Object.entries(files)) {
    if (!path.startsWith("/")) continue;
    python.FS.mkdirTree(python.PATH.dirname(path));
    python.FS.writeFile(path, data, { canOwn: true });
  }
  return python;
}

/**
 * @param {any} FS Emscripten's file system
 * @param {number} room In bytes
 * @param {string} report What the referee is told when that has been used up
 */
function limitWriting(FS, room, report) {
  const { MEMFS } = FS.filesystems;
  const [writeTo, resize] = [FS.write, MEMFS.resizeFileStorage];
  /** @param {number} bytes */
  function spend(bytes) {
    room -= Math.max(0, bytes);
    if (room >= 0) return;
    write(encoder.encode(report));
    throw new FS.ErrnoError(51); // ENOSPC
  }
  FS.write = (/** @type {any[]} */ ...given) => {
    const [{ node, position: next }, , , length, position = next] = given;
    if (FS.isFile(node.mode)) spend(length + Math.max(0, position - node.usedBytes));
    return writeTo(...given);
  };
  MEMFS.resizeFileStorage = (/** @type {any} */ node, /** @type {number} */ size) => {
    spend(size - node.usedBytes);
    resize(node, size);
  };
}

const { sizes, ...settings } = JSON.parse(readLine());
/** @type {Record<string, Uint8Array<ArrayBuffer>>} */
const files = {};
for (const [name, size] of sizes) files[name] = readBytes(size);
const python = await startPython(files);

if (files.snapshot) {
  limitWriting(python.FS, settings.mostWritten, settings.onFiles);
  /** @param {string} line */
  const say = (line) => void write(encoder.encode(`${settings.marker}${line}\n`));
  const { start } = python.pyimport("poker_squares.matches.bot_side.in_pyodide");
  const answer = start(say, (/** @type {number} */ seconds) => setAlarm(python, seconds));
  self.postMessage(settings);
  try {
    while (true) say(answer(readLine()));
  } catch (error) {
    const { name, status } = /** @type {any} */ (error);
    const how = status ? `ended its process with status ${status}` : `made Python crash: ${error}`;
    say(JSON.stringify(["fail", "crash", name, how, "", null]));
  }
} else {
  python.runPython(settings.preload);
  write(python.makeMemorySnapshot());
}
self.close();
