// The one listener: it forwards whatever carries an action in `data-do`.

import { copy, readFile, share } from "./files.js";

/** @import { Action } from "../protocol.js" */

/** @typedef {(action: Action, isTyped?: boolean) => unknown} Act */

/**
 * @param {string} text An action, as the engine wrote it in an attribute.
 * @param {Record<string, string>} [more]
 * @returns {Action}
 */
export function actionOf(text, more) {
  const action = JSON.parse(text);
  return { do: action.do, args: { ...action.args, ...more } };
}

/** @param {Act} act */
export function listenToControls(act) {
  document.addEventListener("click", async ({ target }) => {
    const node = /** @type {Element} */ (target).closest("[data-do], [data-picks]");
    if (!node || node.matches("input, select, textarea")) return;
    const { do: action = "", picks, copies, shares } = /** @type {HTMLElement} */ (node).dataset;
    const box = /** @type {HTMLTextAreaElement} */ (document.getElementById(copies ?? ""));
    if (shares && (await share({ text: box.value }))) return;
    if (picks) document.getElementById(picks)?.click();
    else if (copies) act(actionOf(action, { value: (await copy(box)) ? "on" : "" }));
    else act(actionOf(action));
  });

  document.addEventListener("input", async ({ target }) => {
    const input = /** @type {HTMLInputElement} */ (target);
    const value = input.type === "checkbox" ? (input.checked ? "on" : "off") : input.value;
    const given = input.type === "file" ? await readFile(input) : { value };
    if (input.dataset.do && given) act(actionOf(input.dataset.do, given), true);
  });

  // Not a form, since a sandboxed frame may not submit one.
  document.addEventListener("keydown", ({ key, target, isComposing }) => {
    const action = /** @type {HTMLElement} */ (target).dataset.enter;
    if (action && key === "Enter" && !isComposing) act(actionOf(action));
  });
}
