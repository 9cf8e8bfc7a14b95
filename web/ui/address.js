// The address bar and the Back button. Panels share one step in the history, which Back spends on
// closing them. That step is left in place when a panel closes, since taking it off is not instant.
// The analysis board is reached through a panel, so Back leaves it by the same step.

import { find } from "./paint.js";

let address = location.href;
let isOnStep = history.state === "panel";
let isReturning = false;

/** @param {string} url */
export function setAddress(url) {
  history.replaceState(history.state, "", url);
  address = location.href;
}

/** @param {() => void} listener */
export function onNewLink(listener) {
  addEventListener("hashchange", () => {
    if (location.href === address) return;
    address = location.href;
    listener();
  });
}

/** A frame's history is its host's, so an embed leaves it alone. */
export function catchBack() {
  if (isOnStep || window.parent !== window) return;
  history.replaceState("table", "");
  history.pushState("panel", "");
  isOnStep = true;
}

addEventListener("popstate", ({ state }) => {
  const hasLeftStep = isOnStep && state === "table";
  isOnStep = state === "panel";
  if (hasLeftStep || isReturning) setAddress(address);
  isReturning = false;
  if (!hasLeftStep) return;
  const wayBack = find("#table [data-back]");
  const panel = document.querySelector("dialog");
  if (panel?.open) panel.close();
  else wayBack ? wayBack.click() : history.back();
  if (!wayBack) return;
  // There may be more to go back from. Chrome skips a step that is added without a tap or a key.
  isOnStep = isReturning = true;
  history.forward();
});
