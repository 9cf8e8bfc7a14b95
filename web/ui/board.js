// Draws a grid and the scores at the ends of its lines. It changes only the nodes that differ.

import { showCard } from "./card.js";
import { el, fill, find, findAll, set } from "./dom.js";
import { slide } from "./motion.js";

/** @import { BoardView, LineView, Marks } from "./types.js" */

export class Board {
  /** @type {LineView[]} */
  lines = [];
  #lineBox;
  #isLive;

  /** @param {HTMLElement} [root] The page's own board. Without it, one only to look at is made. */
  constructor(root) {
    this.#isLive = Boolean(root);
    this.root = root ?? stillBoard();
    this.cells = findAll(".cell", this.root);
    this.#lineBox = find(".lines", this.root);
    for (const type of ["pointerover", "focusin", "click"]) {
      this.#lineBox.addEventListener(type, ({ target }) => this.light(this.lineAt(target)));
    }
    this.#lineBox.addEventListener("focusout", () => this.light());
    this.#lineBox.addEventListener("pointerout", ({ pointerType }) => {
      if (pointerType !== "touch") this.light();
    });
  }

  /**
   * @param {BoardView} view
   * @param {object} [extras]
   * @param {Marks} [extras.marks]
   * @param {string | null} [extras.selected]
   * @param {Element} [extras.waste] Where a new card slides in from. Without it nothing slides.
   */
  draw(view, { marks = {}, selected, waste } = {}) {
    const attribute = this.#isLive ? "data-card" : "data-shows";
    const changed = this.cells.filter(
      (node, index) => node.getAttribute(attribute) !== view.cells[index].card,
    );
    /** The cell that each card is leaving. */
    const origins = new Map(changed.map((node) => [node.getAttribute(attribute), node]));
    view.cells.forEach(({ cell, card, label }, index) => {
      const mark = marks[cell];
      showCard(this.cells[index], card, attribute);
      set(this.cells[index], {
        "data-letter": cell,
        "data-mark": mark?.mark,
        "data-heat": mark?.level,
        "aria-label": mark ? `${label}, ${mark.label}` : label,
        "aria-selected": cell === selected ? "true" : null,
      });
    });
    this.#drawLines(view.lines);
    if (!waste) return;
    if (changed.length) this.light();
    for (const node of changed) {
      const card = node.firstElementChild;
      if (card) slide(card, origins.get(node.getAttribute(attribute)) ?? waste);
    }
  }

  /** @param {LineView[]} lines */
  #drawLines(lines) {
    if (lines.length !== this.lines.length) {
      const ends = lines.map((_, index) =>
        this.#isLive ? el("button", { type: "button", tabindex: index ? -1 : 0 }) : el("div"),
      );
      fill(this.#lineBox, ...ends);
      set(this.root, { "data-lines": lines.length });
    }
    const drawn = lines.length === this.lines.length ? this.lines : [];
    lines.forEach((line, index) => {
      if (JSON.stringify(line) !== JSON.stringify(drawn[index])) {
        drawLine(this.#lineBox.children[index], line);
      }
    });
    this.lines = lines;
  }

  /** @param {EventTarget | null} target */
  lineAt(target) {
    const name = target instanceof Element && target.closest(".line")?.getAttribute("data-line");
    return this.lines.find((line) => line.name === name);
  }

  /** @param {LineView} [line] Without one, the lights go out. */
  light(line) {
    for (const node of this.cells) {
      node.classList.toggle("lit", line?.cells.includes(node.dataset.letter ?? "") ?? false);
    }
  }
}

/**
 * A line's points; in brackets while they do not count; or with none yet, a dot for each cell.
 *
 * @param {Element} node
 * @param {LineView} line
 */
function drawLine(node, { name, cells, is_full, held, hand, points, label }) {
  const state = is_full ? (points ? "scored" : "nothing") : "open";
  const dots = cells.map((_, index) => el("i", { class: index < held ? "held" : null }));
  const figure =
    points === null
      ? el("span", { class: "dots" }, ...dots)
      : el("b", {}, is_full ? points : `(${points})`);
  set(node, { class: `line ${state}`, "data-line": name });
  const shown = el("span", { class: "worth", "aria-hidden": "true" }, figure, el("span", {}, hand));
  fill(node, shown, el("span", { class: "unseen" }, label));
}

function stillBoard() {
  const five = Array.from({ length: 5 });
  const row = () =>
    el("div", { role: "row" }, ...five.map(() => el("div", { role: "cell", class: "cell" })));
  return el(
    "div",
    { class: "board" },
    el("div", { class: "cells", role: "table", "aria-label": "Board" }, ...five.map(row)),
    el("div", { class: "lines" }),
  );
}

/**
 * A small board for a panel.
 *
 * @param {BoardView} view
 * @param {Marks} [marks]
 */
export function smallBoard(view, marks) {
  const board = new Board();
  board.draw(view, { marks });
  board.root.classList.add("small");
  return board.root;
}
