// Draws a card from its text.

import { el, fill, set, svg } from "./dom.js";

/** @param {string} card Such as "QH". */
export function cardFace([rank, suit]) {
  return el(
    "span",
    { class: `card suit-${suit}`, "data-rank": rank === "T" ? "10" : rank, "aria-hidden": "true" },
    svg("svg", {}, svg("use", { href: `#suit-${suit}` })),
  );
}

/**
 * Puts a card on a cell or a pile, or clears it.
 *
 * @param {HTMLElement} place
 * @param {string | null} card
 * @param {string} [attribute] Where the place notes which card it holds.
 * @returns {boolean} Whether that was a change.
 */
export function showCard(place, card, attribute = "data-shows") {
  if (place.getAttribute(attribute) === card) return false;
  fill(set(place, { [attribute]: card }), card && cardFace(card));
  return true;
}

/** @param {string | null} name */
export const faceUpLabel = (name) => (name ? `Face-up card: ${name}` : "No card is face up");
