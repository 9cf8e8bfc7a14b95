// Forwards clicks, taps and drags on the table.

import { find } from "./dom.js";
import { announce, board, currentView } from "./table.js";

/** @import { Request } from "./types.js" */

const DRAG_PIXELS = 8;

/** @param {EventTarget | null} target */
const cellAt = (target) =>
  target instanceof Element ? target.closest("[data-cell]")?.getAttribute("data-cell") : undefined;

/** @param {(request: Request) => unknown} act */
export function listenToPointer(act) {
  const table = find("#table");
  /** @type {Element | null} */
  let lastClicked = null;
  let hasDragged = false;

  table.addEventListener(
    "click",
    (event) => {
      const target = /** @type {Element} */ (event.target);
      const clicked = target.closest("button, [data-cell]");
      // A double click counts once, even if its first half put another button under the pointer.
      const isRepeat = event.detail > 1 && (clicked === lastClicked || !cellAt(clicked));
      const mayRepeat = clicked?.matches("#undo, #redo");
      if ((isRepeat && !mayRepeat) || (hasDragged && event.detail)) event.stopPropagation();
      lastClicked = clicked;
      // Else a Space meant for the stock would press the clicked button again.
      if (event.detail && clicked?.matches("button")) table.focus({ preventScroll: true });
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
      return cell && act(source ? { do: "drag", source, target: cell } : { do: "cell", cell });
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
      await onDrop(cellAt(document.elementFromPoint(event.clientX, event.clientY)));
    }
    card.classList.remove("dragged");
    card.style.translate = "";
  }

  document.addEventListener("pointermove", follow, { signal });
  document.addEventListener("pointerup", letGo, { signal });
  document.addEventListener("pointercancel", letGo, { signal });
}
