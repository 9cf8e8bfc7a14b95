// The panels that open over the table, one at a time.

import { fill, find, findAll } from "./dom.js";

/** @import { Child } from "./dom.js" */

const sheets = /** @type {HTMLDialogElement[]} */ (findAll("dialog"));

for (const sheet of sheets) {
  find("[data-close]", sheet).addEventListener("click", () => sheet.close());
  // Only the backdrop counts as the dialog itself. A selection dragged out to it is no click.
  let isOnBackdrop = false;
  sheet.addEventListener("pointerdown", ({ target }) => {
    isOnBackdrop = target === sheet;
  });
  sheet.addEventListener("click", ({ target, detail }) => {
    if (isOnBackdrop && target === sheet && detail === 1) sheet.close();
  });
}

export function closeSheets() {
  for (const sheet of sheets) sheet.close();
}

/** @param {string} id */
export const isOpen = (id) => find(`#${id}`).hasAttribute("open");

/** @param {string} id */
export function openSheet(id) {
  if (isOpen(id)) return;
  closeSheets();
  /** @type {HTMLDialogElement} */ (find(`#${id}`)).showModal();
  // Focus on the body lets the arrow keys scroll it.
  const body = find(`#${id} .sheet-body`);
  body.focus();
  body.scrollTop = 0;
}

/**
 * @param {string} id
 * @param {Child[]} content
 */
export function showSheet(id, ...content) {
  fill(find(`#${id} .sheet-body`), ...content);
  openSheet(id);
}
