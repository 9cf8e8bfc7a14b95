// The pointer on the table: drags, and lines lit by pointing at them.

import { actionOf } from "./controls.js";
import { find } from "./paint.js";
import { light, screen } from "./screen.js";

/** @import { Act } from "./controls.js" */

const DRAG_PIXELS = 8;

/** @param {EventTarget | null} target */
const cellAt = (target) =>
  target instanceof Element ? target.closest("[data-cell]")?.getAttribute("data-cell") : undefined;

/** A cell's letter, or the move that a pile stands for. @param {Element | null} target */
const placeAt = (target) =>
  cellAt(target) ?? target?.closest("[data-drop]")?.getAttribute("data-drop");

/** @param {Act} act */
export function listenToPointer(act) {
  const table = find("#table");
  let hasDragged = false;

  document.addEventListener(
    "click",
    (event) => {
      const target = /** @type {Element} */ (event.target);
      if (!event.detail) return;
      if (hasDragged && table.contains(target)) event.stopPropagation();
      // Else a Space meant for the next card would press the clicked button again.
      const home = target.closest(screen?.sheet?.keys[" "] ? ".sheet-body" : "#table");
      if (home instanceof HTMLElement && target.closest("button"))
        home.focus({ preventScroll: true });
    },
    { capture: true },
  );

  for (const type of ["pointerover", "focusin", "click", "pointerout", "focusout"]) {
    document.addEventListener(type, (event) => {
      const line = /** @type {Element} */ (event.target).closest("[data-lights]");
      // A finger that lifts leaves its line lit.
      const isTouch = /** @type {PointerEvent} */ (event).pointerType === "touch";
      if (!(line instanceof HTMLElement) || (type === "pointerout" && isTouch)) return;
      const { lights, point } = line.dataset;
      const isOut = type.endsWith("out");
      light(line.closest(".board") ?? line, isOut ? "" : lights);
      if (point && type !== "click" && !isTouch) act(actionOf(point, isOut ? { id: "" } : {}));
    });
  }

  table.addEventListener("pointerdown", (press) => {
    hasDragged = false;
    if (screen?.on_input) act(screen.on_input);
    const card = /** @type {Element} */ (press.target).closest("[data-drag] > .card");
    const action = card?.parentElement?.dataset.drag;
    if (!(card instanceof HTMLElement) || !action || press.button !== 0 || !press.isPrimary) return;
    const source = placeAt(card);
    drag(card, press, (cell) => {
      if (cell === source) return undefined;
      hasDragged = true;
      return cell && act(actionOf(action, { cell }));
    });
  });
}

/**
 * Has a card follow the pointer until it is let go.
 *
 * @param {HTMLElement} card
 * @param {PointerEvent} press
 * @param {(cell: string | null | undefined) => unknown} onDrop
 */
function drag(card, press, onDrop) {
  const listeners = new AbortController();
  const { signal } = listeners;

  /** @param {PointerEvent} event */
  function follow(event) {
    if (event.pointerId !== press.pointerId) return;
    const [x, y] = [event.clientX - press.clientX, event.clientY - press.clientY];
    if (Math.hypot(x, y) > DRAG_PIXELS) card.classList.add("dragged");
    if (card.classList.contains("dragged")) card.style.translate = `${x}px ${y}px`;
  }

  /** @param {PointerEvent} event */
  async function letGo(event) {
    if (event.pointerId !== press.pointerId) return;
    listeners.abort();
    if (event.type === "pointerup" && card.classList.contains("dragged")) {
      await onDrop(placeAt(document.elementFromPoint(event.clientX, event.clientY)));
    }
    card.classList.remove("dragged");
    card.style.translate = "";
  }

  // Else Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
  /** @param {TouchEvent} event */
  function keepFromFlinging(event) {
    if (card.classList.contains("dragged")) event.preventDefault();
  }

  card.addEventListener("touchmove", keepFromFlinging, { signal, passive: false });
  document.addEventListener("pointermove", follow, { signal });
  document.addEventListener("pointerup", letGo, { signal });
  document.addEventListener("pointercancel", letGo, { signal });
}
