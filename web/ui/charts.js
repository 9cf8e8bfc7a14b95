// Two small charts, in SVG. Each comes with its figures in words.

import { svg } from "./dom.js";

const [WIDTH, HEIGHT] = [340, 130];
const [LEFT, RIGHT, TOP, BOTTOM] = [30, 332, 14, 110];

/** @param {string} label @param {Element[]} parts */
const chart = (label, parts) =>
  svg(
    "svg",
    { class: "graph", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    ...parts,
  );

/** @param {number} x @param {number} y @param {string | number} words @param {string} [anchor] */
const text = (x, y, words, anchor = "middle") =>
  svg("text", { x, y, "text-anchor": anchor }, words);

/** @param {number} y */
const rule = (y) => svg("line", { x1: LEFT, x2: RIGHT, y1: y, y2: y });

/**
 * @param {string} title
 * @param {number[]} values Two or more.
 * @param {[string, string]} ends What the first and the last stand for.
 * @param {number[]} [marked] Which of the values get a dot.
 */
export function lineChart(title, values, [first, last], marked = []) {
  const low = Math.floor(Math.min(...values) / 10) * 10;
  const high = Math.max(low + 10, Math.ceil(Math.max(...values) / 10) * 10);
  /** @param {number} index */
  const x = (index) => LEFT + ((RIGHT - LEFT) * index) / (values.length - 1);
  /** @param {number} value */
  const y = (value) => BOTTOM - ((BOTTOM - TOP) * (value - low)) / (high - low);
  const levels = [low, (low + high) / 2, high];
  return chart(`${title}: ${values.map(Math.round).join(", ")}`, [
    ...levels.flatMap((level) => [rule(y(level)), text(LEFT - 5, y(level) + 4, level, "end")]),
    svg("polyline", { points: values.map((value, index) => `${x(index)},${y(value)}`).join(" ") }),
    ...marked.map((index) => svg("circle", { cx: x(index), cy: y(values[index]), r: 4.5 })),
    text(LEFT, HEIGHT - 4, first, "start"),
    text(RIGHT, HEIGHT - 4, last, "end"),
  ]);
}

/** @param {[low: number, high: number, games: number][]} bars */
export function histogram(bars) {
  const tallest = Math.max(...bars.map(([, , games]) => games));
  const width = (RIGHT - LEFT) / bars.length;
  const parts = bars.flatMap(([low, , games], index) => {
    const height = ((BOTTOM - TOP) * games) / tallest;
    const x = LEFT + width * index;
    return [
      svg("rect", { x: x + 1, y: BOTTOM - height, width: width - 2, height, rx: 2 }),
      text(x + width / 2, BOTTOM - height - 3, games || ""),
      text(x, HEIGHT - 4, low),
    ];
  });
  const words = bars.map(([low, high, games]) => `${low} to ${high}: ${games}`).join(", ");
  return chart(`Games by score. ${words}`, [rule(BOTTOM), ...parts]);
}
