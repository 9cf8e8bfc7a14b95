// Shows a game move by move: a stored one, a friend's, or one that the coach is playing.

import { Board } from "./board.js";
import { faceUpLabel, showCard } from "./card.js";
import { enable, fill, find, onClick, set } from "./dom.js";
import { closeSheets, isOpen, openSheet } from "./sheet.js";

/** @import { Client } from "./client.js" */
/** @import { BoardView } from "./types.js" */

/**
 * @typedef {object} Frame
 * @property {string} say
 * @property {string} link
 * @property {string} deal_link
 * @property {string} caption
 * @property {BoardView} board
 * @property {string | null} card
 * @property {string | null} card_name
 * @property {number} step
 * @property {number} steps
 * @property {boolean} is_over
 * @property {string} [reason]
 */

const REPLAY_PAUSE_MS = 700;
// Long enough to take in the coach's reason.
const COACH_PAUSE_MS = 1500;

/** @param {Client} client */
export function replayPanel(client) {
  const board = new Board();
  const waste = find("#replay-card");
  find("#replay-board").append(board.root);
  /** @type {Frame} */
  let frame;
  /** @type {Promise<Frame> | undefined} */
  let latest;
  let isCoach = false;
  let isPlaying = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  const hasNext = () => frame.step < frame.steps || (isCoach && !frame.is_over);

  /** @param {Frame | undefined} next @param {boolean} [slides] */
  function show(next, slides = true) {
    if (!next) return;
    frame = next;
    board.draw(frame.board, { waste: slides ? waste : undefined });
    showCard(waste, frame.card);
    set(waste, { "aria-label": faceUpLabel(frame.card_name) });
    fill(find("#replay-caption"), frame.caption);
    fill(find("#replay-total"), frame.board.total);
    const count = isCoach ? `Move ${frame.step}` : `Move ${frame.step} of ${frame.steps}`;
    fill(find("#replay-text"), frame.reason ?? count);
    fill(find("#replay-said"), frame.say);
    enable("#replay-back", frame.step > 0);
    enable("#replay-next", hasNext());
    play(isPlaying && hasNext() && isOpen("replay"));
  }

  /** @param {boolean} playing */
  function play(playing) {
    isPlaying = playing;
    clearTimeout(timer);
    fill(find("#replay-play"), playing ? "Pause" : "Play");
    if (playing) timer = setTimeout(forward, isCoach ? COACH_PAUSE_MS : REPLAY_PAUSE_MS);
  }

  /**
   * Shows a frame when it comes, unless another has been asked for since.
   *
   * @param {Promise<Frame>} coming
   */
  async function showLatest(coming) {
    latest = coming;
    const next = await coming;
    if (latest === coming) show(next);
  }

  /** @param {number} step */
  function goTo(step) {
    showLatest(client.send({ do: "replay", link: frame.link, step }).then(({ answer }) => answer));
  }

  function forward() {
    if (frame.step < frame.steps) goTo(frame.step + 1);
    else if (hasNext()) showLatest(client.waitFor({ do: "coach_move", link: frame.link }));
  }

  /** @param {import("./types.js").Request} request @param {boolean} coach */
  async function open(request, coach) {
    const { answer } = await client.send(request);
    if (!answer) return;
    latest = undefined;
    isCoach = coach;
    fill(find("#replay-title"), coach ? "The coach plays" : "Replay");
    openSheet("replay");
    // A friend's replay waits, so that whoever wants to try the deal first has seen nothing.
    isPlaying = coach;
    show(answer, false);
  }

  onClick("#replay-play", () => {
    play(!isPlaying);
    if (isPlaying) hasNext() ? forward() : goTo(0);
  });
  onClick("#replay-back", () => {
    play(false);
    goTo(frame.step - 1);
  });
  onClick("#replay-next", () => {
    play(false);
    forward();
  });
  onClick("#replay-deal", () => {
    closeSheets();
    client.send({ do: "open_typed", text: frame.deal_link });
  });
  find("#replay").addEventListener("close", () => isOpen("replay") || play(false));

  return {
    /** @param {string} link */
    replay: (link) => open({ do: "replay", link, step: 0 }, false),
    watchCoach: () => open({ do: "coach_deal" }, true),
  };
}
