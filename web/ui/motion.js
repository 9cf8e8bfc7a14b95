// Brief motion, for those who have not asked for less.

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @param {Element | null} node
 * @param {Keyframe[]} frames
 * @param {number} duration
 */
function animate(node, frames, duration) {
  const easing = "cubic-bezier(.2,.7,.3,1)";
  return stillness.matches ? undefined : node?.animate(frames, { duration, easing });
}

/**
 * Slides a card to where it now is from where it was.
 *
 * @param {Element} card
 * @param {Element} origin
 */
export function slide(card, origin) {
  if (stillness.matches) return;
  const from = origin.getBoundingClientRect();
  const to = card.getBoundingClientRect();
  const away = `translate(${from.left - to.left}px, ${from.top - to.top}px)`;
  const motion = animate(card, [{ transform: away }, { transform: "none" }], 190);
  if (!motion) return;
  card.classList.add("sliding");
  motion.onfinish = () => card.classList.remove("sliding");
}

/** @param {Element | null} card */
export function turnUp(card) {
  animate(card, [{ transform: "translateX(-45%) scaleX(.2)" }, { transform: "none" }], 170);
}

/**
 * A gentle no. The outline carries it when there is no motion.
 *
 * @param {Element} node
 */
export function refuse(node) {
  const frames = [0, -4, 4, -2, 0].map((x) => ({ transform: `translateX(${x}px)` }));
  animate(node, frames, 260);
  node.classList.add("refused");
  setTimeout(() => node.classList.remove("refused"), 600);
}
