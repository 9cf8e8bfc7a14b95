// The frame's end of an embed: commands from the host page, and events to it.

import { CHANNEL, FRAME_NAME, OPENED, readCommand } from "../embed/protocol.js";

/** @import { Command, Detail, EventType } from "../embed/protocol.js" */

/**
 * @typedef {object} Host
 * @property {string} slot Tells this embed from others, across reloads. "" at top level.
 * @property {(type: EventType, detail: Detail) => void} emit
 */

/**
 * @param {{onCommand: (command: Command) => Promise<unknown>}} options `onCommand` settles once
 *   the command's events have been emitted.
 * @returns {Host}
 */
export function connectHost({ onCommand }) {
  if (window.parent === window) return { slot: "", emit() {} };

  window.addEventListener("message", async ({ source, data }) => {
    const command = source === window.parent && readCommand(data);
    if (!command) return;
    await onCommand(command);
    if (command.type !== "open") return;
    window.parent.postMessage({ ...OPENED, settings: command.settings }, "*");
  });
  let hasBeenReady = false;
  return {
    slot: slot(),
    emit(type, detail) {
      // Python may be started again, but the page loads only once.
      if (type === "ready" && hasBeenReady) return;
      hasBeenReady ||= type === "ready";
      // Any site may embed the game, and is told only of the game played in its own frame.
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
