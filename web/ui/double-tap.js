// Keeps the second tap of a double tap from doing harm. It never lands on a control that the first
// has just brought under the finger, and where that would cost work it does not repeat the first.

const MS = 400;
const PIXELS = 24;
const CONTROL = "[data-do], [data-close], button, a, summary, dialog";

/** A label hands its click on to its input, so the two are one. @param {unknown} target */
const controlOf = (target) =>
  target instanceof Element ? (target.closest("label") ?? target.closest(CONTROL)) : null;

/** The last tap that counted, with the controls that were within its reach. */
let first = { timeStamp: 0, x: 0, y: 0, mayRepeat: false, reach: [controlOf(null)] };

/** @param {MouseEvent} event */
function isStray({ target, timeStamp, x, y, detail }) {
  const control = controlOf(target);
  // Not every touch screen counts its taps in `detail`, and some count taps that are far apart.
  const isQuick = detail > 1 || timeStamp - first.timeStamp < MS;
  if (!detail || !isQuick || Math.hypot(x - first.x, y - first.y) >= PIXELS) return false;
  if (!first.reach.includes(control)) return true;
  if (control !== first.reach[0] || first.mayRepeat) return false;
  return Boolean(control?.closest(detail > 1 ? "#table, #bots, .seat" : "#delete, .seat"));
}

export function guardAgainstDoubleTaps() {
  // A list opens, and a field takes the focus, when it is pressed, so that is stopped too.
  for (const type of /** @type {const} */ (["mousedown", "click"])) {
    const guard = (/** @type {MouseEvent} */ event) => {
      if (isStray(event)) {
        event.preventDefault();
        event.stopImmediatePropagation();
      } else if (type === "click" && event.detail) remember(event);
    };
    document.addEventListener(type, guard, { capture: true });
  }
}

/** @param {MouseEvent} event */
function remember({ target, timeStamp, x, y }) {
  const steps = [-PIXELS, 0, PIXELS];
  const around = steps.flatMap((dx) =>
    steps.map((dy) => document.elementFromPoint(x + dx, y + dy)),
  );
  const mayRepeat = Boolean(controlOf(target)?.matches("[data-repeats]"));
  first = { timeStamp, x, y, mayRepeat, reach: [target, ...around].map(controlOf) };
}
