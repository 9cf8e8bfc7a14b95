// The one dialog, in which every panel opens.

import { catchBack } from "./address.js";
import { find, paintAttributes, paintChildren } from "./paint.js";

/** @import { Action, Opened, Sheet } from "../protocol.js" */

const dialog = /** @type {HTMLDialogElement} */ (find("dialog"));

/** The panel last painted, which the player may have closed since. @type {Opened | null} */
let opened = null;

// Only the backdrop counts as the dialog itself. A selection dragged out to it is no click.
let isOnBackdrop = false;
dialog.addEventListener("pointerdown", ({ target }) => {
  isOnBackdrop = target === dialog;
});
dialog.addEventListener("click", ({ target, detail }) => {
  const isOutside = isOnBackdrop && target === dialog && detail === 1;
  if (isOutside || /** @type {Element} */ (target).closest("[data-close]")) dialog.close();
});

let isPlayedWith = false;
for (const type of ["click", "keydown", "blur"]) {
  addEventListener(type, () => {
    isPlayedWith = type !== "blur";
  });
}

/** An embed may move the focus, which can scroll its host, only while it is being played. */
export const isInUse = () => window.parent === window || (isPlayedWith && document.hasFocus());

export const openedPanel = (wasOpen = false) => (dialog.open || wasOpen ? opened : null);

/** Shows a panel that needs no game, such as Help, or why to wait. @param {Action} action */
export function showEarly({ args: { panel } }) {
  const sheets = JSON.parse(find("#early")?.textContent ?? "{}")[document.documentElement.lang];
  if (!sheets?.[panel]) return find("#too-soon")?.removeAttribute("hidden");
  showSheet(null);
  showSheet(sheets[panel]);
}

/** @param {Sheet | null} sheet */
export function showSheet(sheet) {
  const isNew = sheet && sheet.opened.serial !== opened?.serial;
  opened = sheet?.opened ?? null;
  if (sheet) {
    paintAttributes(dialog, sheet.attributes);
    paintChildren(dialog, sheet.children);
    const text = find("[data-pictures]", dialog) && find("#pictures")?.textContent;
    if (text)
      find("#pictures").replaceWith(Object.assign(document.createElement("script"), { text }));
  }
  if (isNew) catchBack();
  if (!isNew && (sheet || !dialog.open)) return;
  // Opening and closing move the focus, unless there is nowhere for it to go.
  dialog.inert = document.body.inert = !isInUse();
  if (!sheet) dialog.close();
  else if (!dialog.open) dialog.showModal();
  // Focus on the body lets the arrow keys scroll it.
  if (sheet) find(".sheet-body", dialog).focus();
  dialog.inert = document.body.inert = false;
}
