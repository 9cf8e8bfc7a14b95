// Brief motion, for those who have not asked for less.

import { find } from "./paint.js";

/** @import { Motion } from "../protocol.js" */

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const easing = "cubic-bezier(.2,.7,.3,1)";

/** @param {Motion} motion */
export function move({ kind, at, origin = "" }) {
  const node = find(at);
  if (!node) return;
  if (kind === "refuse") refuse(node);
  else if (!stillness.matches) slide(node, find(origin));
}

/**
 * Slides a card to where it now is from where it was.
 *
 * @param {Element} card
 * @param {Element} origin
 */
function slide(card, origin) {
  const from = origin.getBoundingClientRect();
  const to = card.getBoundingClientRect();
  const away = `translate(${from.left - to.left}px, ${from.top - to.top}px)`;
  const motion = card.animate({ transform: [away, "none"] }, { duration: 190, easing });
  card.classList.add("sliding");
  motion?.addEventListener("finish", () => card.classList.remove("sliding"));
}

/**
 * A gentle no. The outline carries it when there is no motion.
 *
 * @param {Element} node
 */
function refuse(node) {
  const transform = [0, -4, 4, -2, 0].map((x) => `translateX(${x}px)`);
  if (!stillness.matches) node.animate({ transform }, { duration: 260, easing });
  node.classList.add("refused");
  setTimeout(() => node.classList.remove("refused"), 600);
}
