// Things to look up while playing: the points chart, the seen cards, and the help's examples.

import { cardFace } from "./card.js";
import { el, fill, findAll, set, table } from "./dom.js";

/** @import { View } from "./types.js" */

/** @param {View} view */
export function pointsChart({ chart }) {
  const rows = chart.map(({ hand, points, made }) => [hand, made ? `×${made}` : "", points]);
  return set(table(["Hand", "Made", "Points"], rows), { class: "chart" });
}

/** @param {View} view */
export function seenCards({ seen }) {
  /** @param {View["seen"][0][0]} entry */
  const place = ({ card, name, seen }) =>
    el(
      "span",
      {
        role: "cell",
        class: seen ? "gone" : null,
        "aria-label": `${name}, ${seen ? "" : "un"}seen`,
      },
      cardFace(card),
    );
  const suits = seen.map((suit) => el("div", { role: "row" }, ...suit.map(place)));
  return [
    el(
      "div",
      { class: "deck", role: "table", "aria-label": "The deck, a suit to a row" },
      ...suits,
    ),
    el("p", { class: "quiet" }, "Crossed-out cards have been seen. The rest may still come."),
  ];
}

export function drawExamples() {
  for (const node of findAll("[data-example]")) {
    const text = node.dataset.example ?? "";
    set(node, { role: "img", "aria-label": text.replaceAll("T", "10") });
    fill(node, ...text.split(" ").map((card) => el("span", {}, cardFace(card))));
  }
}
