// The messages between a host page and the game's frame. Each side reads the other's with these,
// and ignores whatever has another shape.

/**
 * @typedef {{rules?: string, deal?: string, theme?: string}} Settings
 * @typedef {{type: "newGame"} | ({type: "open" | "theme"} & Settings)} Command
 * @typedef {"ready" | "move" | "gameover"} EventType
 * @typedef {{rules: string, deal: number, grid: string, total: number}} Detail
 */

/** Marks our messages among whatever else the two windows are sent. */
export const CHANNEL = "poker-squares";
/** An element names its frame with this and its slot. */
export const FRAME_NAME = "poker-squares:";

export const THEMES = ["light", "dark", "auto"];
const EVENTS = ["ready", "move", "gameover"];

/** @param {unknown} value */
const isOptionalText = (value) => value === undefined || typeof value === "string";

/**
 * @param {any} data
 * @returns {Command | null}
 */
export function readCommand(data) {
  if (data?.channel !== CHANNEL) return null;
  const { type, rules, deal, theme } = data;
  if (type === "newGame") return { type };
  const isChange = type === "open" || type === "theme";
  return isChange && [rules, deal, theme].every(isOptionalText)
    ? { type, rules, deal, theme }
    : null;
}

/**
 * @param {any} data
 * @returns {{type: EventType, detail: Detail} | null}
 */
export function readEvent(data) {
  if (data?.channel !== CHANNEL || !EVENTS.includes(data.type)) return null;
  const { rules, deal, grid, total } = data.detail ?? {};
  const isText = typeof rules === "string" && typeof grid === "string";
  if (!isText || !Number.isSafeInteger(deal) || !Number.isSafeInteger(total)) return null;
  return { type: data.type, detail: { rules, deal, grid, total } };
}
