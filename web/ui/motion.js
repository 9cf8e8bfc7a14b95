// Brief motion, for those who have not asked for less.

import { find } from "./paint.js";

/** @import { Motion } from "../protocol.js" */

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
// Over before a quick player's next key: while anything moves, a reply waits for the next frame.
const SLIDE_MS = 130;
const CHEER_MS = 1100;
const REFUSAL_MS = 600;
const easing = "cubic-bezier(.2,.7,.3,1)";

/** @param {Motion} motion */
export function move({ kind, at, origin = "", strength, turn, span = [] }) {
  const node = find(at);
  if (!node) return;
  if (kind === "refuse") flash(node, "data-refused", "", REFUSAL_MS);
  else if (stillness.matches) return;
  else if (kind === "slide") slide(node, find(origin));
  else if (kind === "count") count(node, span);
  else {
    node.style.setProperty("--turn", `${turn}`);
    setTimeout(flash, SLIDE_MS / 2, node, "data-cheer", strength, CHEER_MS);
  }
}

/** The style sheet does the rest. @type {(node: Element, name: string, value: string, ms: number) => void} */
function flash(node, name, value, ms) {
  node.setAttribute(name, value);
  setTimeout(() => node.removeAttribute(name), ms);
}

/**
 * The style sheet draws the passing numbers over the text, which is right from the start.
 *
 * @param {Element} node
 * @param {number[]} span
 */
function count(node, span) {
  const frames = span.map((number) => ({ "--count": number, "--counting": 1 }));
  node.animate(frames, { duration: 400, easing: `steps(${Math.min(8, span[1] - span[0])})` });
}

/**
 * Slides a card to where it now is from where it was.
 *
 * @param {Element} card
 * @param {Element} origin
 */
function slide(card, origin) {
  card.classList.add("sliding");
  const from = origin.getBoundingClientRect();
  const to = card.getBoundingClientRect();
  const away = `translate(${from.left - to.left}px, ${from.top - to.top}px)`;
  const motion = card.animate({ transform: [away, "none"] }, { duration: SLIDE_MS, easing });
  motion?.addEventListener("finish", () => card.classList.remove("sliding"));
}
