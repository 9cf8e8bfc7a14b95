// Shows how far the start of the game or the lab has got, or why it failed.

import { _ } from "./words.js";

/**
 * @param {"loading" | "ready" | "failed"} state
 * @param {string} [message]
 * @param {number} [fraction]
 */
export function showState(state, message = "", fraction = 0) {
  const set = (/** @type {string} */ id, /** @type {object} */ properties) =>
    Object.assign(document.getElementById(id) ?? {}, properties);
  document.documentElement.dataset.state = state;
  set("boot-message", { textContent: message });
  set("boot-progress", { value: fraction });
  set("retry", { hidden: state !== "failed", textContent: _("Retry") });
}
