// The shapes of what the engine sends. They are made in engine/poker_squares/page/.

/**
 * @typedef {object} LineView
 * @property {string} name
 * @property {string[]} cells
 * @property {boolean} is_full
 * @property {number} held
 * @property {string} hand
 * @property {number | null} points
 * @property {string} label
 * @property {string} cards
 *
 * @typedef {object} BoardView
 * @property {{cell: string, card: string | null, label: string}[]} cells
 * @property {LineView[]} lines
 * @property {number} total
 *
 * @typedef {Record<string, {mark: string, level: number, label: string}>} Marks
 *
 * @typedef {object} View
 * @property {string} game Changes when another game is put on the table.
 * @property {string} link
 * @property {string} rules
 * @property {string} title
 * @property {number} deal
 * @property {string} caption
 * @property {string} grid
 * @property {BoardView} board
 * @property {string | null} card
 * @property {string | null} card_name
 * @property {number} stock
 * @property {number} cards_left
 * @property {string} goal
 * @property {string | null} selected
 * @property {{text: string, cells: Marks} | null} hint
 * @property {string} status
 * @property {string | null} verdict
 * @property {boolean} is_won
 * @property {{hand: string, points: number, made: number}[]} chart
 * @property {{card: string, name: string, seen: boolean}[][]} seen
 * @property {Record<"undo" | "redo" | "go_back" | "flip" | "hint" | "drag" | "deal_rest"
 *   | "finish" | "watch_best", boolean>} can
 *
 * @typedef {object} About
 * @property {number} max_import_bytes
 * @property {{name: string, title: string, summary: string}[]} rule_sets
 *
 * @typedef {object} Write
 * @property {string | null} text Null deletes.
 * @property {string | null} [old] If given, write only where this is what the key holds.
 * @property {string} [copy] A key at which to keep the old text first.
 *
 * @typedef {{do: string, [field: string]: unknown}} Request
 *
 * @typedef {object} Reply
 * @property {string[]} [need] What the request must bring from storage.
 * @property {string} [refused]
 * @property {Record<string, Write>} [writes]
 * @property {boolean} [all_or_none]
 * @property {boolean} [busy] There is long work to do.
 * @property {View} [view]
 * @property {About} [about]
 * @property {string} [notice]
 * @property {string} [say]
 * @property {("move" | "gameover")[]} [events]
 * @property {string} [bad_link]
 * @property {string} [replay]
 * @property {any} [answer]
 * @property {any} [awaited] The answer that took long work.
 * @property {number | null} [progress]
 */

export {};
