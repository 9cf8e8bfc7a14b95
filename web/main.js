// Starts the page: the last picture of the table, the engine, the host page if any, and input.

import { applyColours } from "./runtime/colours.js";
import { connectHost } from "./runtime/host.js";
import { enableOffline, onMoved } from "./runtime/site.js";
import { showState } from "./runtime/state.js";
import { translateTable } from "./runtime/words.js";
import { onNewLink, setAddress } from "./ui/address.js";
import { Client, site } from "./ui/client.js";
import { listenToControls } from "./ui/controls.js";
import { guardAgainstDoubleTaps } from "./ui/double-tap.js";
import { listenToKeys } from "./ui/keys.js";
import { find, isReady } from "./ui/paint.js";
import { listenToPointer } from "./ui/pointer.js";
import { focusedCell, screen, show, showBeforeEngine } from "./ui/screen.js";
import { openedPanel, showEarly, showSheet } from "./ui/sheet.js";
import { whenConnected } from "./ui/storage.js";

/** @import { Command } from "./embed/protocol.js" */
/** @import { Action, Reply } from "./protocol.js" */
/** @import { Engine } from "./runtime/engine.js" */

const TICK_MS = 20_000;
const RETRY_MS = 5000;

/** What an embed's attributes have asked for since it loaded. @type {string | undefined} */
let hostFragment;

const link = () => hostFragment ?? location.search + location.hash;
const openLink = () => client.send({ do: "open_link", args: { link: link() } });

const host = connectHost({ onCommand });
const client = new Client({
  slot: host.slot,
  onTurn: () => ({ link: link(), focus: focusedCell().dataset.cell ?? "" }),
  onReply,
  onStart: install,
  onFailure: () => showSheet(null),
  openedPanel,
  language: () => document.documentElement.lang,
});

/** The game is played meanwhile, so a failed download is only tried again. @param {Engine} engine */
async function install(engine) {
  const error = await engine.install().catch((error) => error);
  if (engine.isStopped()) return;
  await client.send({ do: "installed", args: { trouble: error ? `${error.message}` : "" } });
  if (error) setTimeout(install, RETRY_MS, engine);
  else enableOffline(); // not sooner, or the wheel would be downloaded twice
}

/** @param {Reply} reply */
function onReply(reply) {
  if (reply.link !== undefined) setAddress(site() + reply.link);
  if (reply.screen && !isReady()) showState("ready");
  show(reply);
  if (reply.persist) navigator.storage?.persist?.().catch(() => {});
  for (const { type, detail } of reply.events ?? []) host.emit(type, detail);
}

/** @param {Command} command */
function onCommand(command) {
  if (command.type === "newGame") return client.send({ do: "new_game", args: {} });
  hostFragment = `#${new URLSearchParams(command.settings)}`;
  applyColours(command.settings);
  return command.type === "open" ? openLink() : client.send({ do: "look", args: {} });
}

/** Input is dropped before the cards can be played, since they are unseen. @param {Action} action */
const act = (action) =>
  isReady() &&
  (openedPanel() && screen?.sheet?.is_kept ? client.keep(action) : client.send(action));

guardAgainstDoubleTaps();
listenToControls((action) => (isReady() ? act(action) : showEarly(action)));
listenToKeys(act);
listenToPointer(act);
const tick = () => isReady() && client.send({ do: "tick", args: {} });
find("dialog").addEventListener("close", tick);
onNewLink(openLink);
onMoved((address) => client.send({ do: "open", args: { panel: "moved", address } }));
setInterval(() => document.hidden || tick(), TICK_MS);
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) client.send({ do: "catch_up", args: {} });
});
find("#retry").addEventListener("click", () => client.start());

if (host.slot) applyColours(Object.fromEntries(new URLSearchParams(location.hash.slice(1))));
whenConnected(() => {
  // In a hidden tab, the engine comes before the first frame.
  if (screen) return;
  translateTable(find("#table"));
  find(".boot").prepend(find("#too-soon"));
  showBeforeEngine(host.slot);
});
client.start();
