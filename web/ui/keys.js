// Forwards the keyboard.

import { find, findAll } from "./dom.js";
import { isOn } from "./settings.js";
import { announce, board, currentView } from "./table.js";

/** @import { Request } from "./types.js" */

const SIDE = 5;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
/** @type {Record<string, string>} */
const LINE_KEYS = { 1: "row", 2: "column", 3: "diagonal" };

let isLatinLayout = true;

/** @param {(request: Request) => void} act */
export function listenToKeys(act) {
  rove(board.cells, board.cells[12]);
  board.root.addEventListener("focusin", ({ target }) => {
    const group = [board.cells, findAll(".line", board.root)].find((nodes) =>
      nodes.includes(/** @type {HTMLElement} */ (target)),
    );
    if (group) rove(group, /** @type {HTMLElement} */ (target));
  });

  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.altKey || event.metaKey || event.isComposing) return;
    if (document.documentElement.dataset.state !== "ready") return;
    if (document.querySelector("dialog[open]")) return;
    const response = navigation(event) ?? command(event);
    if (!response) return;
    event.preventDefault();
    if (typeof response === "function") response();
    else if (!event.repeat) act(response);
  });
}

/**
 * Keeps one member of a group in the tab order.
 *
 * @param {HTMLElement[]} group
 * @param {HTMLElement} member
 */
function rove(group, member) {
  for (const node of group) node.tabIndex = node === member ? 0 : -1;
}

const focusedCell = () => board.cells.find((node) => node.tabIndex === 0) ?? board.cells[0];

/** @param {KeyboardEvent} event */
function navigation({ key, target }) {
  const lines = findAll(".line", board.root);
  const line = lines.indexOf(/** @type {HTMLElement} */ (target));
  const cell = board.cells.indexOf(/** @type {HTMLElement} */ (target));
  const isEnd = cell >= 0 && (key === "Home" || key === "End");
  const step = isEnd ? [0, key === "Home" ? -SIDE : SIDE] : ARROWS[key];
  if (!step) return undefined;
  const [down, across] = step;
  if (line >= 0) return () => lines.at((line + down + across) % lines.length)?.focus();
  if (cell < 0) return () => focusedCell().focus();
  /** @param {number} place */
  const within = (place) => Math.max(0, Math.min(SIDE - 1, place));
  const next = within(Math.floor(cell / SIDE) + down) * SIDE + within((cell % SIDE) + across);
  return () => board.cells[next].focus();
}

/**
 * @param {KeyboardEvent} event
 * @returns {Request | (() => void) | undefined}
 */
function command(event) {
  const { key } = event;
  const target = /** @type {HTMLElement} */ (event.target);
  if (key === "Enter" && target.dataset.cell) return { do: "cell", cell: target.dataset.cell };
  if (key === " " && !target.closest("button:not([data-stock])")) return { do: "flip" };
  // A held Enter would click the button over and over.
  if (key === "Enter" && event.repeat) return () => {};
  if (key === "Escape" && currentView().selected) return { do: "deselect" };
  if (!isOn("shortcuts")) return undefined;
  const letter = letterOf(event);
  if (letter === "Z") return { do: event.shiftKey ? "redo" : "undo" };
  if (letter) {
    // Whoever types letters means the next Space for the stock, not for a button.
    if (target.matches("button")) find("#table").focus({ preventScroll: true });
    return { do: "cell", cell: letter };
  }
  if (key === "?") return { do: "hint" };
  const digit = /^Digit(\d)$/.exec(event.code)?.[1] ?? key;
  if (digit === "0") return readStanding;
  return Object.hasOwn(LINE_KEYS, digit) ? () => readLines(LINE_KEYS[digit]) : undefined;
}

/**
 * The letter typed or, on a layout without Latin letters, the one printed on that key.
 *
 * @param {KeyboardEvent} event
 */
function letterOf({ key, code }) {
  const printed = /^Key([A-Z])$/.exec(code)?.[1];
  if (/^[a-z]$/i.test(key)) {
    isLatinLayout = true;
    return key.toUpperCase();
  }
  // Greek and Hebrew put punctuation on some letter keys, and so do AZERTY and Dvorak.
  if (printed && /[^ -~]/.test(key)) isLatinLayout = false;
  return isLatinLayout ? undefined : printed;
}

/** @param {string} kind */
function readLines(kind) {
  const cell = focusedCell().dataset.cell ?? "";
  const lines = board.lines.filter(
    ({ name, cells }) => name.startsWith(kind) && cells.includes(cell),
  );
  board.light(lines[0]);
  announce(lines.map(({ label, cards }) => `${label} ${cards}`).join(" ") || `No ${kind} here.`);
}

function readStanding() {
  const { cards_left, board } = currentView();
  const card = find("[data-face-up]").getAttribute("aria-label");
  announce(`${card}. ${cards_left} left. Total ${board.total}.`);
}
