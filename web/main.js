// Starts the page: the engine, the address, the host page if there is one, and the controls.

import { connectHost } from "./runtime/host.js";
import { enableOffline } from "./runtime/site.js";
import { Client } from "./ui/client.js";
import { wireControls } from "./ui/controls.js";
import { fill, find, onClick } from "./ui/dom.js";
import { refreshResult } from "./ui/result.js";
import { askTheme } from "./ui/settings.js";
import { refreshShare } from "./ui/share.js";
import { closeSheets, openSheet } from "./ui/sheet.js";
import { currentView, drawReply } from "./ui/table.js";

/** @import { Command } from "./embed/protocol.js" */
/** @import { About, Reply, Request } from "./ui/types.js" */

// Their panels show their refusals.
const REFUSED_IN_PANEL = ["open_typed", "import"];

/** @type {About} */
let about;
/** The link that an embed's attributes last asked for. @type {string | undefined} */
let hostLink;

const fragment = () => new URLSearchParams(location.hash.slice(1));
const host = connectHost({ onCommand });
const client = new Client({
  slot: host.slot,
  link: () => hostLink ?? location.hash,
  onLoading(fraction, label) {
    showState("loading", label);
    /** @type {HTMLProgressElement} */ (find("#boot-progress")).value = fraction;
  },
  onReply,
  onFailure(error) {
    closeSheets();
    showState("failed", error.message);
  },
});
const { replay } = wireControls(client, () => about);

/**
 * @param {"loading" | "ready" | "failed"} state
 * @param {string} [message]
 */
function showState(state, message) {
  document.documentElement.dataset.state = state;
  fill(find("#boot-message"), message);
  find("#retry").hidden = state !== "failed";
}

/**
 * @param {Reply} reply
 * @param {Request} request
 */
function onReply(reply, request) {
  if (reply.refused && REFUSED_IN_PANEL.includes(request.do)) return;
  if (reply.view || reply.refused || reply.notice) drawReply(reply, request);
  if (reply.about) {
    const isFirstStart = !about;
    about = reply.about;
    showState("ready");
    if (isFirstStart) tellHost("ready");
    enableOffline();
  }
  for (const event of reply.events ?? []) tellHost(event);
  if (reply.view && !reply.view.link && !host.isEmbedded) dropLink();
  if (reply.view?.verdict) {
    refreshResult(client);
    refreshShare(client);
  }
  if (reply.replay) replay(reply.replay);
  if (reply.bad_link) {
    fill(find("#bad-link-text"), reply.bad_link);
    openSheet("bad-link");
  }
}

/** @param {"ready" | "move" | "gameover"} event */
function tellHost(event) {
  const { rules, deal, grid, board } = currentView();
  host.emit(event, { rules, deal, grid, total: board.total });
}

/** Once the player has moved on, the address must not bring the linked deal back on reload. */
function dropLink() {
  const kept = fragment();
  const names = ["rules", "deal", "moves"].filter((name) => kept.has(name));
  if (!names.length) return;
  for (const name of names) kept.delete(name);
  history.replaceState(null, "", `${location.href.split("#")[0]}${String(kept) && `#${kept}`}`);
}

/** @param {Command} command */
function onCommand(command) {
  if (command.type === "theme") return askTheme(command.theme);
  closeSheets();
  if (command.type === "newGame") return client.send({ do: "new_game" });
  const link = new URLSearchParams();
  if (command.rules !== undefined) link.set("rules", command.rules);
  if (command.deal !== undefined) link.set("deal", command.deal);
  hostLink = String(link);
  return client.send({ do: "open_link", link: hostLink });
}

window.addEventListener("hashchange", () => {
  askTheme(fragment().get("theme"));
  closeSheets();
  client.send({ do: "open_link", link: location.hash });
});
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) client.send({ do: "catch_up" });
});
onClick("#retry", () => client.start());

askTheme(fragment().get("theme"));
client.start();
