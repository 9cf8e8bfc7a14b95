// Statistics and the history of games.

import { histogram, lineChart } from "./charts.js";
import { button, el, figures, fill, find, signed, table } from "./dom.js";
import { closeSheets, openSheet } from "./sheet.js";
import { currentView } from "./table.js";
import { transferButtons } from "./transfer.js";

/** @import { Client } from "./client.js" */
/** @import { About } from "./types.js" */

/**
 * @typedef {object} Entry
 * @property {string} key
 * @property {number} started
 * @property {string} deal
 * @property {number} total
 * @property {number | null} par
 * @property {boolean} is_over
 * @property {string} replay
 *
 * @typedef {object} Report
 * @property {number} played
 * @property {number} abandoned
 * @property {number} won
 * @property {string} won_label
 * @property {number | null} mean
 * @property {number | null} best
 * @property {number | null} against_par
 * @property {number} streak
 * @property {number} longest_streak
 * @property {[number, number, number][]} histogram
 * @property {number[]} trend
 * @property {number} trend_step
 * @property {{hand: string, count: number}[]} hands
 * @property {number} others How many games are of the other kind, assisted or not.
 * @property {Entry[]} history
 * @property {boolean} has_older
 * @property {number} unread
 */

/**
 * @param {Client} client
 * @param {() => About} about
 * @param {(link: string) => void} replay
 * @returns {() => Promise<void>} Opens the panel.
 */
export function statisticsPanel(client, about, replay) {
  const rules = /** @type {HTMLSelectElement} */ (find("#statistics-rules"));
  const kind = /** @type {HTMLSelectElement} */ (find("#statistics-kind"));
  const box = find("#report");

  async function load(page = 0) {
    box.setAttribute("aria-busy", "true");
    const request = { do: "statistics", rules: rules.value, assisted: Boolean(kind.value), page };
    /** @type {Report | undefined} */
    const report = (await client.send(request)).answer;
    box.removeAttribute("aria-busy");
    if (!report) return;
    const other = kind.value ? "Unassisted" : "Assisted";
    fill(
      box,
      ...summary(report),
      report.others > 0 &&
        el("p", { class: "quiet" }, `${other} games, counted apart: ${report.others}.`),
      report.unread > 0 &&
        el(
          "p",
          { class: "fault" },
          `Damaged or newer games, kept in every export: ${report.unread}.`,
        ),
      ...details(report),
      ...(report.history.length ? history(report, page) : []),
    );
  }

  /** @param {Report} report @param {number} page */
  function history(report, page) {
    /** @param {number} to */
    const turn = (to) => load(to).then(() => find("#history").focus());
    return [
      el("h3", { id: "history", tabindex: -1 }, "History"),
      el("ol", { class: "history" }, ...report.history.map(entry)),
      el(
        "div",
        { class: "actions" },
        page > 0 && button("Newer", () => turn(page - 1)),
        report.has_older && button("Older", () => turn(page + 1)),
      ),
    ];
  }

  /** @param {Entry} game */
  function entry({ key, started, deal, total, par, is_over, replay: link }) {
    const when = new Date(started).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const score = is_over ? `${total}${par === null ? "" : ` · par ${par}`}` : "Unfinished";
    const open = () => {
      closeSheets();
      client.send({ do: "resume", key });
    };
    return el(
      "li",
      {},
      el("span", {}, el("b", {}, score), el("small", {}, deal), el("small", {}, when)),
      button("Replay", () => replay(link)),
      button(is_over ? "Open" : "Resume", open),
    );
  }

  rules.addEventListener("change", () => load());
  kind.addEventListener("change", () => load());
  transferButtons(client, about, load);

  return () => {
    fill(
      rules,
      ...about().rule_sets.map(({ name, title }) => el("option", { value: name }, title)),
    );
    rules.value = currentView().rules;
    kind.value = "";
    fill(box, el("p", { class: "quiet" }, "Adding up…"));
    fill(find("#transfer-note"));
    openSheet("statistics");
    return load();
  };
}

/** @param {Report} report */
function summary(report) {
  return [
    figures([
      ["Played", report.played],
      ["Abandoned", report.abandoned],
      [report.won_label, report.won],
      ["Best", report.best ?? "–"],
      ["Mean", report.mean?.toFixed(1) ?? "–"],
      ["Against par", report.against_par === null ? "–" : signed(report.against_par)],
      ["Daily streak", report.streak],
      ["Best streak", report.longest_streak],
    ]),
  ];
}

/** @param {Report} report */
function details({ histogram: bars, trend, trend_step, hands }) {
  if (!bars.length) return [el("p", {}, "Finish a game, and its score will show here.")];
  const trendTitle = trend_step > 1 ? `Trend: the mean of each ${trend_step} games` : "Trend";
  return [
    el("h3", {}, "Scores"),
    histogram(bars),
    trend.length > 1 && el("h3", {}, trendTitle),
    trend.length > 1 && lineChart(trendTitle, trend, ["Earliest", "Latest"]),
    el("h3", {}, "Hands made"),
    table(
      ["Hand", "Times"],
      hands.map(({ hand, count }) => [hand, count]),
    ),
  ];
}
