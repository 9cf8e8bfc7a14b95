// The finished game beside par and the best layout.

import { smallBoard } from "./board.js";
import { button, el, fill, find, table } from "./dom.js";
import { closeSheets, isOpen, showSheet } from "./sheet.js";

/** @import { Client } from "./client.js" */
/** @import { BoardView } from "./types.js" */

/**
 * @typedef {object} Result
 * @property {string} verdict
 * @property {number} total
 * @property {string} caption
 * @property {string} par
 * @property {{title: string, board: BoardView | null}[]} grids
 * @property {{name: string, hand: string, points: number}[]} lines
 * @property {boolean} has_coach
 */

/**
 * @param {Client} client
 * @param {{review: () => void, share: () => void, newGame: () => void}} go
 */
export async function openResult(client, go) {
  /** @type {Result | undefined} */
  const result = (await client.send({ do: "result" })).answer;
  if (!result) return;
  const newGame = () => {
    closeSheets();
    go.newGame();
  };
  const lines = result.lines.map(({ name, hand, points }) => [name, hand, points]);
  showSheet(
    "result",
    el("p", { class: "headline" }, el("b", {}, result.total), result.verdict),
    el("p", { class: "quiet" }, result.caption),
    el("p", { id: "result-par", role: "status" }),
    el(
      "div",
      { class: "actions" },
      result.has_coach && button("Review", go.review),
      button("Share", go.share),
      button("New game", newGame, { class: "pill primary" }),
    ),
    el("div", { id: "result-grids", class: "grids" }),
    el("h3", {}, "Your hands"),
    table(["Line", "Hand", "Points"], [...lines, ["total", "", result.total]]),
  );
  drawRivals(result);
}

/**
 * Par and the best layout may arrive while the panel is open.
 *
 * @param {Client} client
 */
export async function refreshResult(client) {
  const result = isOpen("result") && (await client.send({ do: "result" })).answer;
  if (result) drawRivals(result);
}

/** @param {Result} result */
function drawRivals({ par, grids }) {
  fill(find("#result-par"), par);
  const drawn = grids.map(({ title, board }) =>
    el(
      "figure",
      {},
      el("figcaption", {}, title, " ", el("b", {}, board?.total)),
      board ? smallBoard(board) : el("p", { class: "pending" }, "Working it out…"),
    ),
  );
  fill(find("#result-grids"), ...drawn);
}
