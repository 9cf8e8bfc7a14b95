// Starts the lab: forwards input to its Python, and carries out each reply.

import { downloadUrl, onMoved } from "../runtime/site.js";
import { showState } from "../runtime/state.js";
import { Client, site } from "../ui/client.js";
import { listenToControls } from "../ui/controls.js";
import { guardAgainstDoubleTaps } from "../ui/double-tap.js";
import { find, isReady, paintAttributes, paintChildren } from "../ui/paint.js";
import { mark, openSearch, showCode } from "./editor.js";
import { keepSpares, useSandboxes } from "./sandbox.js";

/** @import { Action } from "../protocol.js" */
/** @import { Engine } from "../runtime/engine.js" */
/** @import { LabReply } from "./protocol.js" */

const root = document.documentElement;
/** The last edit, while it still waits for its turn. @type {Action | undefined} */
let lastEdit;

const client = new Client({
  slot: "lab",
  onTurn(action) {
    if (action === lastEdit) lastEdit = undefined;
    return {};
  },
  onReply,
  onStart,
  onFailure: () => useSandboxes([], () => {}),
});

/** @type {(name: string, args?: Action["args"]) => Promise<unknown>} */
const send = (name, args = {}) => client.send({ do: name, args });

async function onStart() {
  await send("show_code"); // with any keys that were typed just before a reload
  if (!downloadUrl) return;
  try {
    await navigator.serviceWorker.register("lab-sw.js", { scope: "lab", updateViaCache: "none" });
  } catch {
    // Over plain HTTP, or with storage blocked, the lab works without an offline copy.
  }
}

/** Keys that come faster than Python answers go as one. @param {Action["args"]} args */
function onEdit(args) {
  if (lastEdit?.args.bot === args.bot) {
    lastEdit.args.code = args.code;
    client.unsent.keep();
  } else {
    lastEdit = { do: "edit", args };
    client.keep(lastEdit);
  }
}

/**
 * @param {LabReply} reply
 * @param {Engine} engine
 */
function onReply(reply, engine) {
  useSandboxes(reply.sandboxes ?? [], engine.listen);
  if (reply.root) paintAttributes(root, reply.root);
  if (reply.title) document.title = reply.title;
  for (const [id, parts] of Object.entries(reply.regions ?? {}))
    paintChildren(find(`#${id}`), parts);
  // Keys that Python has yet to hear of are not overwritten. It sends the code again after them.
  if (reply.editor && !lastEdit) showCode(reply.editor, onEdit);
  if (reply.marker && !lastEdit) mark(reply.marker);
  if (reply.find) openSearch();
  if (reply.drop_link) history.replaceState(null, "", site());
  if (reply.say)
    paintChildren(find("#announcer"), [["p", { "data-key": Date.now() }, [reply.say]]]);
  if (reply.focus) find(`#${reply.focus}`).focus({ preventScroll: true });
  if (reply.reveal) find("#panel").scrollTop = 0;
  if (reply.reveal) find(`#${reply.reveal}`).scrollIntoView();
  keepSpares(reply.spares ?? 0).catch((error) => showState("failed", error.message));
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
listenToControls((action, isTyped) => (isTyped ? client.keep(action) : client.send(action)));
document.addEventListener("dragover", onDrag, { capture: true });
document.addEventListener("drop", onDrag, { capture: true });
// Python may have tidied or numbered the name that was typed.
find("#bots").addEventListener("change", async ({ target }) => {
  await send("catch_up");
  if (target instanceof HTMLInputElement && target.id === "name")
    target.value = target.defaultValue;
});
document.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
  if (key === "Enter" && (ctrlKey || metaKey) && isReady()) send("run");
});
find("#retry").addEventListener("click", () => location.reload());
// A link was opened in this tab, or another tab has saved something.
for (const type of ["hashchange", "storage"]) addEventListener(type, () => send("catch_up"));

client.start();
onMoved((address) => send("moved", { address }));
