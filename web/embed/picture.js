// The picture that stands in for a game until it is clicked. It is drawn with text and CSS, so it
// needs no request, and nothing of the host page's policy.

const CARDS = `
  T♠ J♠ Q♠ K♠ A♠
  -- J♥ Q♥ -- A♥
  4♦ -- Q♦ 9♦ --
  4♣ 7♣ -- -- A♣
  -- -- 2♥ 9♥ --`;

/**
 * @param {string} tag
 * @param {string} className
 * @param {(string | Node)[]} children
 */
function make(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

/** @param {string} card */
function cell([rank, suit]) {
  if (rank === "-") return make("span", "");
  // U+FE0E asks for the plain sign, where a phone would draw an emoji.
  const face = [rank.replace("T", "10"), make("span", "suit", `${suit}\ufe0e`)];
  return make("span", "♥♦".includes(suit) ? "card red" : "card", ...face);
}

/** A button that shows a game in progress. @param {string | null} asked A language's tag. */
export function drawPicture(asked) {
  const tags = [asked ?? "", ...navigator.languages].map((tag) => tag.toLowerCase());
  const lang = tags.flatMap((tag) => [tag, tag.split("-")[0]]).find((code) => PLAY[code]) ?? "en";
  const grid = make("span", "grid", ...CARDS.trim().split(/\s+/).map(cell));
  grid.setAttribute("aria-hidden", "true");
  return Object.assign(make("button", "", grid, make("span", "play", PLAY[lang])), { lang });
}
