// The messages between a host page and the game's frame. Each side reads the other's with these,
// and ignores whatever has another shape.

/**
 * @typedef {Record<string, string>} Settings
 * @typedef {{type: "newGame"} | {type: "open" | "theme", settings: Settings}} Command
 * @typedef {"ready" | "move" | "answer" | "gameover" | "result" | "error"} EventType
 * @typedef {object} Detail Its fields depend on the type of event: see `EVENTS`.
 */

/** Marks our messages among whatever else the two windows are sent. */
export const CHANNEL = "poker-squares";
/** An element names its frame with this and its slot. */
export const FRAME_NAME = "poker-squares:";

/** The settings that choose a game. The others change only how it looks and reads. */
export const GAME_SETTINGS = [
  ...["rules", "deal", "vs", "beat", "name", "moves", "step", "share"],
  ...["grid", "card", "discarded", "reserve1", "reserve2", "goal"],
];
/** The setting for each of the element's custom properties. */
export const COLOURS = {
  table: "--poker-squares-table",
  accent: "--poker-squares-accent",
  back: "--poker-squares-card-back",
};
export const THEMES = ["light", "dark", "auto"];

/** The frame sends this with the `settings` of an "open" command, after any `error` about them. */
export const OPENED = { channel: CHANNEL, type: "opened" };
/** The frame sends this before it follows its site to a new address. */
export const LEAVING = { channel: CHANNEL, type: "leaving" };
/** @param {any} data */
export const isOpened = (data) => data?.channel === CHANNEL && data.type === OPENED.type;
/** @param {any} data */
export const isLeaving = (data) => data?.channel === CHANNEL && data.type === LEAVING.type;

/** @type {(kind: string) => (value: unknown) => boolean} */
const is = (kind) => (value) => typeof value === kind;
const USUAL = {
  rules: is("string"),
  deal: Number.isSafeInteger,
  grid: is("string"),
  total: Number.isSafeInteger,
};
const ENDED = { ...USUAL, won: is("boolean"), assisted: is("boolean") };
/** The check for each field of each event. @type {Record<EventType, Record<string, Function>>} */
const EVENTS = {
  ready: USUAL,
  move: USUAL,
  answer: { ...USUAL, cell: is("string"), right: is("boolean") },
  gameover: ENDED,
  result: {
    ...ENDED,
    par: Number.isSafeInteger,
    accuracy: (/** @type {unknown} */ value) => value === null || Number.isSafeInteger(value),
  },
  error: { id: is("string"), message: is("string") },
};

/**
 * @param {any} data
 * @returns {Command | null}
 */
export function readCommand(data) {
  if (data?.channel !== CHANNEL) return null;
  const { channel, type, ...settings } = data;
  if (type === "newGame") return { type };
  const isChange = type === "open" || type === "theme";
  return isChange && Object.values(settings).every(is("string")) ? { type, settings } : null;
}

/**
 * @param {any} data
 * @returns {{type: EventType, detail: Detail} | null}
 */
export function readEvent(data) {
  if (data?.channel !== CHANNEL || !Object.hasOwn(EVENTS, data.type)) return null;
  const checks = Object.entries(EVENTS[/** @type {EventType} */ (data.type)]);
  if (!checks.every(([name, check]) => check(data.detail?.[name]))) return null;
  const detail = Object.fromEntries(checks.map(([name]) => [name, data.detail[name]]));
  return { type: data.type, detail: /** @type {Detail} */ (detail) };
}
