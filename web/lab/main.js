// Starts the lab: forwards input to its Python, and carries out each reply.

import { startEngine } from "../runtime/engine.js";
import { downloadUrl } from "../runtime/site.js";
import { _ } from "../runtime/words.js";
import { copy, download, readFile } from "../ui/files.js";
import { find, isReady, paintAttributes, paintChildren } from "../ui/paint.js";
import { put, read, whenConnected } from "../ui/storage.js";
import { mark, showCode } from "./editor.js";
import { keepSpares, useSandboxes } from "./sandbox.js";

/** @import { Reply, Request, World } from "./protocol.js" */

const root = document.documentElement;
const site = location.href.split(/[?#]/)[0];
const starting = startEngine({
  onProgress: (fraction) => find("#boot-progress").setAttribute("value", `${fraction}`),
});
/** Requests go one at a time, each once the last has been carried out. @type {Promise<unknown>} */
let queue = new Promise((resolve) => whenConnected(() => resolve(null)));
let timer = 0;

/**
 * @param {string} action
 * @param {Record<string, string>} [args]
 */
function send(action, args = {}) {
  queue = queue
    .then(async () => {
      const engine = await starting;
      /** @type {Request} */
      const request = { do: action, args, now: performance.now() / 1000 };
      if (action === "start" || action === "catch_up") request.world = world();
      const reply = await engine.ask(request);
      useSandboxes(reply.sandboxes, engine.listen);
      carryOut(reply);
    })
    .catch(fail);
}

/** @returns {World} */
const world = () => ({
  site,
  link: location.search + location.hash,
  languages: [...navigator.languages],
  single_file: downloadUrl,
  stored: read(["lab/", "setting/"]),
});

/** @param {Reply} reply */
function carryOut(reply) {
  const stored = Object.entries(reply.writes ?? {}).map(([key, text]) => put(key, { text }));
  if (stored.includes(false)) send("not_stored");
  if (reply.root) paintAttributes(root, reply.root);
  if (reply.title) document.title = reply.title;
  for (const [id, parts] of Object.entries(reply.regions ?? {}))
    paintChildren(find(`#${id}`), parts);
  const { editor } = reply;
  if (editor) showCode(editor, (code) => send("edit", { bot: editor.bot, code }));
  if (reply.marker) mark(reply.marker);
  if (reply.download) download(reply.download, "text/x-python");
  if (reply.drop_link) history.replaceState(null, "", site);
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
  root.dataset.state = "failed";
  find("#boot-message").textContent = error.message;
  Object.assign(find("#retry"), { hidden: false, textContent: _("Retry") });
  queue = new Promise(() => {});
}

/**
 * @param {HTMLElement} control
 * @param {Record<string, string>} [more]
 */
function forward(control, more) {
  const action = JSON.parse(control.dataset.do ?? "null");
  if (action) send(action.do, { ...action.args, ...more });
}

document.addEventListener("click", async ({ target }) => {
  const node = /** @type {Element} */ (target).closest("[data-do], [data-picks]");
  if (!(node instanceof HTMLElement) || node.matches("input, select, [aria-disabled]")) return;
  const { picks, copies } = node.dataset;
  if (picks) find(`#${picks}`).click();
  else forward(node, copies ? { value: (await copy(copies)) ? "on" : "" } : {});
});
document.addEventListener("input", async ({ target }) => {
  const input = /** @type {HTMLInputElement} */ (target);
  const name = input.files?.[0]?.name;
  forward(input, name ? { name, ...(await readFile(input)) } : { value: input.value });
});
document.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
  if (key === "Enter" && (ctrlKey || metaKey) && isReady()) send("run");
});
find("#retry").addEventListener("click", () => location.reload());
// A link was opened in this tab, or another tab has saved something.
for (const type of ["hashchange", "storage"]) addEventListener(type, () => send("catch_up"));

find("#boot-message").textContent = _("Loading");
send("start");
queue
  .then(async () => {
    if (!downloadUrl || !isReady()) return;
    // Over plain HTTP, or with storage blocked, the lab works without an offline copy.
    await navigator.serviceWorker?.register("lab-sw.js", { scope: "lab", updateViaCache: "none" });
  })
  .catch(() => {});
