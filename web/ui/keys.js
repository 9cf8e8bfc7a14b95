// Forwards the keyboard. The engine says what each key does; the arrows only move the focus.

import { actionOf } from "./controls.js";
import { find, findAll, isReady } from "./paint.js";
import { screen } from "./screen.js";
import { openedPanel } from "./sheet.js";

/** @import { Act } from "./controls.js" */

const SIDE = 5;
const GROUPS = [".cell[tabindex]", "button.line"];
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const OTHER_ALPHABET = /[^\p{Script=Latin}\p{Script=Common}\p{Script=Inherited}]/u;

let isLatinLayout = true;

/** @param {Act} act */
export function listenToKeys(act) {
  // One member of each group on a board is in the tab order.
  document.addEventListener("focusin", ({ target }) => {
    const group = GROUPS.find((selector) => /** @type {Element} */ (target).matches(selector));
    for (const node of group ? onBoard(target, group) : [])
      node.tabIndex = node === target ? 0 : -1;
  });

  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.altKey || event.metaKey || event.isComposing) return;
    const target = /** @type {Element} */ (event.target);
    if (!isReady() || target.matches("input, select, textarea")) return;
    if (screen?.on_input) act(screen.on_input);
    const next = neighbour(event);
    const action = next ? undefined : actionFor(event);
    // A held Enter would click a button over and over.
    if (next || action || (event.key === "Enter" && event.repeat)) event.preventDefault();
    next?.focus();
    if (action && !event.repeat) act(action);
  });
}

/**
 * The cells or lines of the board that has the focus, or else of the first that can take it.
 *
 * @param {EventTarget | null} focused
 * @param {string} group
 */
function onBoard(focused, group) {
  const first = find(`${openedPanel() ? "dialog" : "#table"} .board:has(${GROUPS[0]})`);
  const board = /** @type {Element} */ (focused).closest(".board") ?? first;
  return board ? findAll(group, board) : [];
}

/** Where an arrow key leads. @param {KeyboardEvent} event */
function neighbour({ key, target }) {
  const [cells, lines] = GROUPS.map((group) => onBoard(target, group));
  const line = lines.indexOf(/** @type {HTMLElement} */ (target));
  const cell = cells.indexOf(/** @type {HTMLElement} */ (target));
  const isEnd = cell >= 0 && (key === "Home" || key === "End");
  const step = isEnd ? [0, key === "Home" ? -SIDE : SIDE] : ARROWS[key];
  if (!step) return undefined;
  const [down, across] = step;
  if (line >= 0) return lines.at((line + down + across) % lines.length);
  if (cell < 0) return cells.find((node) => node.tabIndex === 0);
  /** @param {number} place */
  const within = (place) => Math.max(0, Math.min(SIDE - 1, place));
  return cells[within(Math.floor(cell / SIDE) + down) * SIDE + within((cell % SIDE) + across)];
}

/** @param {KeyboardEvent} event */
function actionFor(event) {
  const { key, code, shiftKey } = event;
  const target = /** @type {HTMLElement} */ (event.target);
  const keys = (openedPanel() ? screen?.sheet?.keys : screen?.keys) ?? {};
  const chooses = target.matches(".cell") && target.dataset.do;
  if (key === "Enter" && chooses) return actionOf(chooses);
  if (key === " " && target.closest("button:not([data-stock])")) return undefined;
  const letter = letterOf(event);
  if (!letter) return keys[key] ?? keys[/^Digit(\d)$/.exec(code)?.[1] ?? ""];
  // Whoever types letters means the next Space for the stock, not for a button.
  if (keys[letter] && target.matches("#table button"))
    find("#table").focus({ preventScroll: true });
  return (shiftKey && keys[`Shift+${letter}`]) || keys[letter];
}

/**
 * The letter typed or, on a layout of another alphabet, the one that its key has on a US keyboard.
 *
 * @param {KeyboardEvent} event
 */
function letterOf({ key, code }) {
  // Greek and Hebrew put punctuation on some letter keys, and so do AZERTY and BÉPO.
  if (/^\p{Script=Latin}$/u.test(key)) isLatinLayout = true;
  else if (OTHER_ALPHABET.test(key)) isLatinLayout = false;
  if (!isLatinLayout) return /^Key([A-Z])$/.exec(code)?.[1];
  return /^[a-z]$/i.test(key) ? key.toUpperCase() : undefined;
}
