// The frame's end of an embed: commands from the host page, and events to it.

import { CHANNEL, FRAME_NAME, readCommand } from "../embed/protocol.js";

/** @import { Command, EventType } from "../embed/protocol.js" */

/**
 * @typedef {object} Host
 * @property {boolean} isEmbedded
 * @property {string} slot Tells this embed from others, across reloads. "" at top level.
 * @property {(type: EventType, detail: {rules: string, deal: number | string, grid: string,
 *   total: number}) => void} emit
 */

/**
 * @param {{onCommand: (command: Command) => void}} options
 * @returns {Host}
 */
export function connectHost({ onCommand }) {
  if (window.parent === window) return { isEmbedded: false, slot: "", emit() {} };

  window.addEventListener("message", ({ source, data }) => {
    const command = source === window.parent && readCommand(data);
    if (command) onCommand(command);
  });
  return {
    isEmbedded: true,
    slot: slot(),
    emit(type, { rules, deal, grid, total }) {
      // Any site may embed the game, and is told only of the game played in its own frame.
      const detail = { rules, deal: Number(deal), grid, total };
      window.parent.postMessage({ channel: CHANNEL, type, detail }, "*");
    },
  };
}

function slot() {
  if (window.name.startsWith(FRAME_NAME)) return window.name.slice(FRAME_NAME.length);
  // A plain iframe. Even another origin's frames can be counted.
  let index = 0;
  while (index < window.parent.length && window.parent[index] !== window) index++;
  return `${document.referrer}#${window.name || index}`;
}
