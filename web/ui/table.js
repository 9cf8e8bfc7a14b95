// Draws the main screen.

import { Board } from "./board.js";
import { faceUpLabel, showCard } from "./card.js";
import { el, enable, fill, find, set } from "./dom.js";
import { refuse, turnUp } from "./motion.js";
import { pointsChart } from "./reference.js";

/** @import { Reply, Request, View } from "./types.js" */

const ANNOUNCEMENTS_KEPT = 4;

export const board = new Board(find("#board"));
const waste = find("[data-face-up]");
const stock = find("[data-stock]");
const message = find("#message");
const announcer = find("#announcer");

/** @type {View | undefined} */
let shown;
/** Stands in front of the status until the player next acts. */
let notice = "";

/** What is on the table. There is none until the engine has started. */
export const currentView = () => /** @type {View} */ (shown);

/**
 * @param {Reply} reply
 * @param {Request} request
 */
export function drawReply({ view, refused, notice: news, say }, request) {
  const before = shown;
  const isUnasked = ["work", "conflict", "catch_up"].includes(request.do);
  if (refused || news || (view && !isUnasked)) notice = refused ?? news ?? "";
  if (view) draw(view);
  if (refused) {
    const cell = board.cells.find((node) => node.dataset.cell === (request.cell ?? request.target));
    if (cell || request.do === "flip") refuse(cell ?? waste);
  }
  const text = notice || shown?.status || "";
  if (message.textContent !== text) fill(message, text);
  message.classList.toggle("refusal", Boolean(refused));
  const status = view && view.status !== before?.status && view.status;
  announce([say, refused, news, status].filter(Boolean).join(" "));
}

/** @param {string} text */
export function announce(text) {
  if (!text) return;
  // A new node each time, so that the same words are read out again.
  announcer.append(el("p", {}, text));
  if (announcer.children.length > ANNOUNCEMENTS_KEPT) announcer.firstElementChild?.remove();
}

/** @param {View} view */
function draw(view) {
  const isSameGame = view.game === shown?.game;
  // Left on New, the focus would make the next Space another new game.
  if (shown && !isSameGame && document.activeElement?.matches("#table button")) {
    find("#table").focus({ preventScroll: true });
  }
  const { can } = view;
  board.root.classList.toggle("movable", can.drag);

  if (showCard(waste, view.card, "data-card")) turnUp(waste.firstElementChild);
  set(waste, { "aria-label": faceUpLabel(view.card_name) });
  set(stock, { "aria-label": `Stock, ${view.stock} face down`, "data-count": view.stock });
  stock.classList.toggle("waiting", can.flip);
  find("#piles").hidden = Boolean(view.verdict);
  find("#verdict").hidden = !view.verdict;
  find("#table").classList.toggle("won", view.is_won);

  const texts = {
    "#title": view.title,
    "#caption": view.caption,
    "#cards-left": view.cards_left,
    "#verdict": view.verdict ?? "",
    "#goal": view.goal,
    "[data-total]": view.board.total,
  };
  for (const [selector, text] of Object.entries(texts)) {
    if (find(selector).textContent !== String(text)) fill(find(selector), text);
  }
  if (JSON.stringify(view.chart) !== JSON.stringify(shown?.chart)) {
    fill(find("#side"), pointsChart(view));
  }
  drawTools(view);
  // Last, because sliding a card measures the page, which is dear if more is written after.
  board.draw(view.board, {
    marks: view.hint?.cells,
    selected: view.selected,
    waste: isSameGame ? (view.verdict || can.finish ? find(".dealer") : waste) : undefined,
  });
  shown = view;
}

/** @param {View} view */
function drawTools({ can, hint, verdict }) {
  enable("#undo", can.undo);
  enable("#redo", can.redo);
  enable("#hint", can.hint);
  set(find("#hint"), { "aria-pressed": String(Boolean(hint)) });
  const offered = {
    "#hint": !verdict && !can.deal_rest,
    "#open-seen": !verdict,
    "#go-back": can.go_back,
    "[data-face-up]": !can.finish,
    ".left": !can.finish,
    "#deal-rest": can.deal_rest,
    "#finish": can.finish,
    "#open-result": Boolean(verdict),
    "#watch-best": can.watch_best,
  };
  const focused = document.activeElement;
  for (const [selector, isOffered] of Object.entries(offered)) find(selector).hidden = !isOffered;
  if (focused instanceof HTMLElement && focused.hidden) find("#table").focus();
}
