// Joins each button to the request that it makes or the panel that it opens.

import { downloadUrl } from "../runtime/site.js";
import { el, find, onClick } from "./dom.js";
import { gamesPanel } from "./games.js";
import { listenToKeys } from "./keys.js";
import { listenToPointer } from "./pointer.js";
import { drawExamples, pointsChart, seenCards } from "./reference.js";
import { replayPanel } from "./replay.js";
import { openResult } from "./result.js";
import { openReview } from "./review.js";
import { settingsForm } from "./settings.js";
import { openShare } from "./share.js";
import { closeSheets, openSheet, showSheet } from "./sheet.js";
import { statisticsPanel } from "./statistics.js";
import { currentView } from "./table.js";

/** @import { Client } from "./client.js" */
/** @import { About, Request } from "./types.js" */

const SWAP_PAUSE_MS = 320;

const REQUESTS = {
  "[data-stock]": "flip",
  "#undo": "undo",
  "#redo": "redo",
  "#hint": "hint",
  "#deal-rest": "deal_rest",
  "#finish": "finish",
  "#go-back": "go_back",
  "#new-game": "new_game",
  "#bad-link-new": "new_game",
  "#play-again": "again",
};

const isReady = () => document.documentElement.dataset.state === "ready";

/**
 * @param {Client} client
 * @param {() => About} about
 * @returns {{replay: (link: string) => void}}
 */
export function wireControls(client, about) {
  let actions = 0;

  /** Input while no card is showing is dropped, never queued. @param {Request} request */
  function act(request) {
    actions++;
    return isReady() ? client.send(request) : undefined;
  }

  /** One swap after another, until the best layout is reached or the player steps in. */
  async function watchBest() {
    const mine = ++actions;
    while (mine === actions && isReady() && currentView().can.watch_best) {
      if ((await client.send({ do: "step_to_best" })).refused) return;
      await new Promise((resume) => setTimeout(resume, SWAP_PAUSE_MS));
    }
  }

  listenToKeys(act);
  listenToPointer(act);
  for (const [selector, name] of Object.entries(REQUESTS)) {
    onClick(selector, () => {
      closeSheets();
      act({ do: name });
    });
  }

  const { replay, watchCoach } = replayPanel(client);
  const openGames = gamesPanel(client);
  const share = () => openShare(client);
  const review = () => openReview(client);
  const newGame = () => act({ do: "new_game" });
  const panels = {
    "#choose-game": () => openGames(about()),
    "#open-statistics": statisticsPanel(client, about, replay),
    "#open-result": () => openResult(client, { review, share, newGame }),
    "#open-seen": () => showSheet("seen", ...seenCards(currentView())),
    "#open-chart": () => showSheet("chart", pointsChart(currentView())),
    "#open-share": share,
    "#watch-coach": watchCoach,
  };
  for (const [selector, open] of Object.entries(panels)) {
    onClick(selector, () => {
      actions++;
      if (isReady()) open();
    });
  }
  onClick("#watch-best", watchBest);
  for (const sheet of ["#review", "#replay"]) {
    find(sheet).addEventListener("close", () => client.cancel());
  }

  // These need no engine, and so work while it loads.
  const fillSettings = settingsForm(() => act({ do: "catch_up" }));
  onClick("#open-menu", () => openSheet("menu"));
  onClick("#open-settings", () => {
    fillSettings();
    openSheet("settings");
  });
  onClick("#open-help", () => {
    drawExamples();
    openSheet("help");
  });
  if (downloadUrl) {
    const link = { id: "download", href: downloadUrl, download: "poker-squares.html" };
    find(".menu").append(el("a", link, "Download the game as one file"));
  }
  return { replay };
}
