// Shows a reply: the table, the panel over it, and what is to be heard or focused.

import { keepAwake } from "./awake.js";
import { move } from "./motion.js";
import { find, findAll, paint, paintAttributes, patched } from "./paint.js";
import { isInUse, showSheet } from "./sheet.js";
import { play } from "./sound.js";
import * as storage from "./storage.js";

/** @import { Reply, Screen } from "../protocol.js" */

const ANNOUNCEMENTS_KEPT = 4;
const PICTURE_PAUSE_MS = 100;

const table = find("#table");

/** There is none until the engine has started. @type {Screen | undefined} */
export let screen;

export const focusedCell = () => find('[data-cell][tabindex="0"]');

/** @param {Reply} reply */
export function show(reply) {
  const focused = document.activeElement;
  if (reply.screen) {
    screen = { ...reply.screen, table: patched(screen?.table, reply.screen.table) };
    paintAttributes(document.documentElement, screen.root);
    paint(table, table.firstChild, screen.table);
    showSheet(screen.sheet);
    keepAwake(Boolean(find("dialog[open] [data-awake]")));
  }
  if (isInUse()) keepFocus(reply, focused);
  if (reply.light !== undefined || reply.motions?.length)
    light(focusedCell().closest(".board") ?? table, reply.light);
  if (reply.say) announce(reply.say.join(" "));
  if (reply.notes) play(reply.notes);
  // Last, because a motion measures the page, which is dear if more is written after.
  for (const motion of reply.motions ?? []) move(motion);
  if (reply.pictures) {
    pictured = reply;
    setTimeout(keepPictures, PICTURE_PAUSE_MS);
  }
}

/** Its pictures wait to be stored, so as not to hold up a card. @type {Reply} */
let pictured = {};
addEventListener("pagehide", keepPictures);

function keepPictures() {
  const { pictures = {}, pictures_until: until } = pictured;
  for (const [key, links] of Object.entries(pictures))
    storage.put(key, { text: JSON.stringify({ links, until, table: screen?.table }) });
  pictured = {};
}

/**
 * A returning player's own theme and cards, while Python starts.
 *
 * @param {string} slot
 */
export function showBeforeEngine(slot) {
  const asked = new URLSearchParams(location.hash.slice(1)).get("theme");
  const isOverruled = storage.get("setting/overruled")?.includes(`theme=${asked}`);
  paintAttributes(document.documentElement, {
    "data-theme": (isOverruled ? null : asked) ?? storage.get("setting/theme"),
    "data-deck": storage.get("setting/four_colour") === "on" && "four-colour",
    "data-embedded": Boolean(slot),
  });
  try {
    const key = `cache/picture:${slot}`;
    const picture = JSON.parse(storage.get(`tab/${key}`) ?? storage.get(key) ?? "");
    const isThisGame = picture.links.includes(location.search + location.hash);
    if (Date.now() >= picture.until) return;
    if (isThisGame && Array.isArray(picture.table)) paint(table, table.firstChild, picture.table);
  } catch {
    // There is none, or it is damaged. The empty table will do.
  }
}

/**
 * @param {Element} board
 * @param {string} [letters] Without any, the lights go out.
 */
export function light(board, letters = "") {
  for (const cell of findAll(letters ? ".cell" : "[data-lit]")) {
    const isLit = board.contains(cell) && letters.includes(cell.dataset.letter ?? "?");
    cell.toggleAttribute("data-lit", isLit);
  }
}

/**
 * @param {Reply} reply
 * @param {Element | null} before What had the focus before the reply was painted.
 */
function keepFocus({ focus, is_new_game }, before) {
  const now = document.activeElement;
  const isLost = !before?.isConnected || now?.closest("[hidden]");
  // Left on New, the focus would make the next Space another new game.
  const isStale = is_new_game && now?.matches("#table button");
  if (focus) document.getElementById(focus)?.focus();
  else if ((isLost && !now?.matches("#table :not([hidden], [hidden] *)")) || isStale) {
    (find("dialog[open] .sheet-body") ?? table).focus({ preventScroll: true });
  }
}

/** @param {string} text */
function announce(text) {
  const log = find("dialog[open] [role=log]") ?? find("#announcer");
  // A new node each time, so that the same words are read out again.
  paint(log, null, ["p", {}, [text]]);
  if (log.children.length > ANNOUNCEMENTS_KEPT) log.firstElementChild?.remove();
}
