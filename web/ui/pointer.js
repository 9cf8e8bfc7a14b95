// Forwards clicks, taps and drags on the table.

import { find } from "./dom.js";
import { announce, board, currentView } from "./table.js";

/** @import { Request } from "./types.js" */

const DRAG_PIXELS = 8;
const DOUBLE_TAP = { ms: 400, pixels: 24 };

/** @param {EventTarget | null} target */
const cellAt = (target) =>
  target instanceof Element ? target.closest("[data-cell]")?.getAttribute("data-cell") : undefined;

/** @param {(request: Request) => unknown} act */
export function listenToPointer(act) {
  const table = find("#table");
  let hasDragged = false;
  const isRepeat = repeatSpotter();

  document.addEventListener(
    "click",
    (event) => {
      const target = /** @type {Element} */ (event.target);
      const isStray = isRepeat(event) || (hasDragged && event.detail > 0);
      if (!table.contains(target)) return;
      if (isStray) event.stopPropagation();
      // Else a Space meant for the stock would press the clicked button again.
      if (event.detail && target.closest("button")) table.focus({ preventScroll: true });
    },
    { capture: true },
  );

  board.root.addEventListener("click", ({ target }) => {
    const cell = cellAt(target);
    const line = board.lineAt(target);
    if (cell) act({ do: "cell", cell });
    else if (line) announce(`${line.label} ${line.cards}`);
  });

  table.addEventListener("pointerdown", (press) => {
    hasDragged = false;
    const target = /** @type {Element} */ (press.target);
    const card = /** @type {HTMLElement | null} */ (target.closest(".card"));
    const source = cellAt(card);
    if (!card || press.button !== 0 || !press.isPrimary) return;
    if (source && !currentView().can.drag) return;
    drag(card, press, (cell) => {
      if (cell === source) return undefined;
      hasDragged = true;
      return cell && act({ do: "drag", source, target: cell });
    });
  });
}

/**
 * A double click counts once, also when its first half has closed a panel or changed a button.
 *
 * @returns {(event: MouseEvent) => boolean} To be shown every click; true for a second half.
 */
function repeatSpotter() {
  const none = { timeStamp: 0, x: 0, y: 0, inPanel: false, mayRepeat: false };
  /** @type {typeof none & {cell?: string | null}} */
  let last = none;
  return (event) => {
    const { timeStamp, x, y, detail } = event;
    const target = /** @type {Element} */ (event.target);
    const cell = cellAt(target);
    // Not every touch screen counts its taps in `detail`.
    const isDoubleTap =
      last.inPanel &&
      timeStamp - last.timeStamp < DOUBLE_TAP.ms &&
      Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP.pixels;
    const isNextCell = Boolean(cell && last.cell && cell !== last.cell);
    const isRepeat = detail > 1 ? !last.mayRepeat && !isNextCell : detail > 0 && isDoubleTap;
    // Undo may be pressed quickly, but not on into the game that it has just gone back to.
    const mayRepeat =
      !isRepeat && Boolean(target.closest("#undo, #redo")) && !currentView()?.can.go_back;
    last = { timeStamp, x, y, cell, mayRepeat, inPanel: Boolean(target.closest("dialog")) };
    return isRepeat;
  };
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
      await onDrop(cellAt(document.elementFromPoint(event.clientX, event.clientY)));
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
