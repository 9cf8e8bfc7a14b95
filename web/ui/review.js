// The coach's review of the finished game.

import { smallBoard } from "./board.js";
import { lineChart } from "./charts.js";
import { button, el, figures, find, signed } from "./dom.js";
import { closeSheets, isOpen, showSheet } from "./sheet.js";

/** @import { Client } from "./client.js" */
/** @import { BoardView } from "./types.js" */

/**
 * @typedef {object} Mistake
 * @property {number} card Which card of the game, from 0.
 * @property {string} title
 * @property {string} text
 * @property {string} reason
 * @property {BoardView} board
 * @property {string} played
 * @property {string} best
 *
 * @typedef {object} Review
 * @property {number} total
 * @property {number} average
 * @property {number} luck
 * @property {number} decisions
 * @property {number[]} expected
 * @property {Mistake[]} mistakes
 */

/** @param {Client} client */
export async function openReview(client) {
  const progress = el("progress", { max: 25, value: 0, "aria-label": "Moves reviewed" });
  showSheet("review", el("p", {}, "The coach is going through your moves…"), progress);
  /** @type {Review} */
  const review = await client.waitFor({ do: "review" }, (done) => {
    progress.value = done;
  });
  if (!isOpen("review")) return;
  const { total, average, luck, decisions, expected, mistakes } = review;
  const dots = mistakes.map(({ card }) => card + 1);
  showSheet(
    "review",
    figures([
      ["Average", average.toFixed(1)],
      ["Luck", signed(luck)],
      ["Decisions", decisions ? signed(decisions) : "0.0"],
      ["Your score", total],
    ]),
    el(
      "p",
      { class: "quiet" },
      "Average is what the coach expects before any card is seen. Luck is what your cards added ",
      "or took away. Decisions is what your cells cost against the coach’s.",
    ),
    el("h3", {}, "Expected score through the game"),
    lineChart("Expected score after each card", expected, ["Start", "Card 25"], dots),
    el("h3", {}, "Costliest moves"),
    ...mistakes.map((mistake) => drawMistake(mistake, client)),
    !mistakes.length && el("p", {}, "None. The coach would not have done better anywhere."),
  );
}

/**
 * @param {Mistake} mistake
 * @param {Client} client
 */
function drawMistake({ card, title, text, reason, board, played, best }, client) {
  const marks = {
    [played]: { mark: "", level: 5, label: "your choice" },
    [best]: { mark: "Best", level: 0, label: "the better cell" },
  };
  const tryAgain = () => {
    closeSheets();
    client.send({ do: "again", card });
    find("#table").focus();
  };
  return el(
    "section",
    { class: "mistake" },
    smallBoard(board, marks),
    el(
      "div",
      {},
      el("h4", {}, title),
      el("p", {}, text),
      el("p", { class: "quiet" }, reason),
      button("Try again from here", tryAgain),
    ),
  );
}
