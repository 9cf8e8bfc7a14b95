// An embed's own colours, and those that must follow from them for every text to stay readable.

/** @typedef {number[]} Colour Red, green and blue, from 0 to 255. */
/** @typedef {{table?: string, accent?: string, back?: string}} Asked Each is six hex digits. */

/** WCAG's least contrast for text and for outlines, with a little to spare for tints. */
const TEXT = 4.9;
const OUTLINE = 3;
const BLACK = [0, 0, 0];
const WHITE = [255, 255, 255];

/** @param {string | undefined} hex */
const parse = (hex) =>
  /^[\da-f]{6}$/i.test(hex ?? "")
    ? hex?.match(/../g)?.map((pair) => parseInt(pair, 16))
    : undefined;

/** @param {Colour} colour */
const css = (colour) => `rgb(${colour.map(Math.round).join(" ")})`;

/** @type {(from: Colour, to: Colour, share: number) => Colour} */
const mix = (from, to, share) => from.map((part, n) => Math.round(part + (to[n] - part) * share));

/** @param {Colour} colour */
function luminance(colour) {
  const [r, g, b] = colour.map((part) =>
    part <= 10 ? part / 3294.6 : ((part / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

/** @type {(one: Colour, other: Colour) => number} */
function contrast(one, other) {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** @param {Colour} ground */
const inkOn = (ground) => (contrast(ground, BLACK) > contrast(ground, WHITE) ? BLACK : WHITE);

/** The colour, made only as much darker or lighter as it takes. */
function readable(/** @type {Colour} */ colour, /** @type {Colour} */ ground, least = TEXT) {
  let share = 0;
  while (share < 1 && contrast(mix(colour, inkOn(ground), share), ground) < least) share += 0.02;
  return mix(colour, inkOn(ground), Math.min(share, 1));
}

/** Everything that is drawn straight on the table. @type {(table: Colour, accent?: Colour) => Record<string, Colour>} */
function onTable(table, asked) {
  const ink = inkOn(table);
  const away = ink === BLACK ? WHITE : BLACK;
  const well = mix(table, away, 0.18);
  const accent = readable(asked ?? mix(table, ink, 0.85), table);
  return {
    felt: table,
    well,
    panel: well,
    raised: well,
    ink,
    quiet: readable(mix(table, ink, 0.7), table),
    "well-edge": readable(mix(table, ink, 0.3), table, OUTLINE),
    accent,
    "on-accent": inkOn(accent),
    gold: readable([233, 178, 60], table),
    glow: readable([255, 170, 0], table, OUTLINE),
    gain: readable([30, 160, 90], table),
    fault: readable([200, 40, 30], table),
    warmth: readable([233, 178, 60], ink, 4.5),
  };
}

/** The grounds that leave least room for an accent, in the light theme and in the dark. */
const LIGHT_GROUND = [191, 213, 197];
const DARK_GROUND = [30, 66, 54];

/** @param {Asked} asked */
export function applyColours(asked) {
  const [table, accent, back] = [asked.table, asked.accent, asked.back].map(parse);
  const root = document.documentElement.style;
  const own = /** @type {HTMLElement} */ (document.getElementById("table")).style;
  root.cssText = own.cssText = "";
  if (back) root.setProperty("--card-back", css(back));
  if (accent) {
    const [light, dark] = [LIGHT_GROUND, DARK_GROUND].map((ground) => readable(accent, ground));
    root.setProperty("--accent", `var(--light, ${css(light)}) var(--dark, ${css(dark)})`);
  }
  if (!table) return;
  for (const name of ["--felt", "--felt-glow"]) root.setProperty(name, css(table));
  own.color = "var(--ink)";
  for (const [name, colour] of Object.entries(onTable(table, accent))) {
    own.setProperty(`--${name}`, css(colour));
  }
}
