// Starts the lab: forwards input to its Python, and carries out each reply.

import { startEngine } from "../runtime/engine.js";
import { downloadUrl, leaveForNewSite, onMoved } from "../runtime/site.js";
import { showState } from "../runtime/state.js";
import { listenToControls } from "../ui/controls.js";
import { guardAgainstDoubleTaps } from "../ui/double-tap.js";
import { download } from "../ui/files.js";
import { find, isReady, paintAttributes, paintChildren } from "../ui/paint.js";
import { isUnsaved, read, whenConnected, write } from "../ui/storage.js";
import { Unsent } from "../ui/unsent.js";
import { mark, openSearch, showCode } from "./editor.js";
import { keepSpares, useSandboxes } from "./sandbox.js";

/** @import { LabReply, LabRequest, World } from "./protocol.js" */

const root = document.documentElement;
/** Else a browser may add .txt to a bot's name. */
const BYTES = { type: "application/octet-stream" };
const site = location.href.split(/[?#]/)[0];
const starting = startEngine({
  onProgress: (fraction, label) => showState("loading", label, fraction),
});
/** Requests go one at a time, each once the last has been carried out. @type {Promise<unknown>} */
let queue = new Promise((resolve) => whenConnected(() => resolve(null)));
let timer = 0;
/** @typedef {{do: string, args: Record<string, string>}} Input */
/** @type {Unsent<Input>} */
const unsent = new Unsent("lab");
/** The last edit, while it still waits for its turn. @type {Input | undefined} */
let lastEdit;

/**
 * @param {string} action
 * @param {Record<string, string>} [args]
 */
function send(action, args = {}) {
  queue = queue.then(() => exchange(action, args)).catch(fail);
  return queue;
}

/**
 * @param {string} action
 * @param {Record<string, string>} args
 */
async function exchange(action, args, isRetry = false) {
  const engine = await starting;
  if (args === lastEdit?.args) lastEdit = undefined;
  /** @type {LabRequest} */
  const request = { do: action, args, now: performance.now() / 1000, is_unsaved: isUnsaved() };
  if (action !== "tick") request.world = world();
  const reply = await engine.ask(request);
  const hasClashed = write(reply.writes ?? {}) === "conflict";
  useSandboxes(reply.sandboxes, engine.listen);
  carryOut(reply);
  if (request.is_unsaved !== isUnsaved()) send("tick");
  // Another tab wrote just then. Seeing that, Python keeps both.
  if (hasClashed && !isRetry) await exchange(action === "edit" ? action : "catch_up", args, true);
}

/** Sends input that is to outlast a reload. @param {Input} input */
const keep = (input) => unsent.hold(input, send(input.do, input.args));

/** Keys that come faster than Python answers go as one. @param {Record<string, string>} args */
function onEdit(args) {
  if (lastEdit?.args.bot === args.bot) {
    lastEdit.args.code = args.code;
    unsent.keep();
  } else {
    lastEdit = { do: "edit", args };
    keep(lastEdit);
  }
}

/** @returns {World} */
const world = () => ({
  site,
  link: location.search + location.hash,
  languages: [...navigator.languages],
  single_file: downloadUrl,
  stored: read(["lab/", "setting/", "tab/undo:lab"]),
});

/** @param {LabReply} reply */
function carryOut(reply) {
  if (reply.root) paintAttributes(root, reply.root);
  if (reply.title) document.title = reply.title;
  for (const [id, parts] of Object.entries(reply.regions ?? {}))
    paintChildren(find(`#${id}`), parts);
  // Keys that Python has yet to hear of are not overwritten. It sends the code again after them.
  if (reply.editor && !lastEdit) showCode(reply.editor, onEdit);
  if (reply.marker && !lastEdit) mark(reply.marker);
  if (reply.find) openSearch();
  if (reply.download) download(new File([reply.download.text], reply.download.name, BYTES));
  if (reply.drop_link) history.replaceState(null, "", site);
  if (reply.leave_for !== undefined) leaveForNewSite(reply.leave_for);
  if (reply.say)
    paintChildren(find("#announcer"), [["p", { "data-key": Date.now() }, [reply.say]]]);
  if (reply.focus) find(`#${reply.focus}`).focus({ preventScroll: true });
  if (reply.reveal) find("#panel").scrollTop = 0;
  if (reply.reveal) find(`#${reply.reveal}`).scrollIntoView();
  keepSpares(reply.spares ?? 0).catch(fail);
  clearTimeout(timer);
  if (reply.tick_in !== undefined) timer = setTimeout(() => send("tick"), reply.tick_in);
}

/** Bots are stored as they are typed, so a reload loses none. @param {Error} error */
function fail(error) {
  useSandboxes([], () => {});
  showState("failed", error.message);
  queue = new Promise(() => {});
}

/** A dropped file is opened as a chosen one is. @param {DragEvent} event */
function onDrag(event) {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  event.stopPropagation();
  for (const file of event.type === "drop" ? event.dataTransfer.files : []) {
    const chosen = new DataTransfer();
    chosen.items.add(file);
    const input = Object.assign(find("#file"), { files: chosen.files });
    input.dispatchEvent(new Event("input", { bubbles: true }));
  }
}

guardAgainstDoubleTaps();
listenToControls((action, isTyped) => (isTyped ? keep(action) : send(action.do, action.args)));
document.addEventListener("dragover", onDrag, { capture: true });
document.addEventListener("drop", onDrag, { capture: true });
// Python may have tidied or numbered the name that was typed.
find("#bots").addEventListener("change", async ({ target }) => {
  await queue;
  if (target instanceof HTMLInputElement && target.id === "name")
    target.value = target.defaultValue;
});
document.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
  if (key === "Enter" && (ctrlKey || metaKey) && isReady()) send("run");
});
find("#retry").addEventListener("click", () => location.reload());
// A link was opened in this tab, or another tab has saved something.
for (const type of ["hashchange", "storage"]) addEventListener(type, () => send("catch_up"));

send("start").then(() => {
  if (unsent.take().inputs.map(keep).length) send("show_code");
});
onMoved((address) => send("moved", { address }));
queue
  .then(async () => {
    if (!downloadUrl || !isReady()) return;
    // Over plain HTTP, or with storage blocked, the lab works without an offline copy.
    await navigator.serviceWorker?.register("lab-sw.js", { scope: "lab", updateViaCache: "none" });
  })
  .catch(() => {});
