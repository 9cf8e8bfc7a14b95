// Texts and links to copy.

import { button, el, fill, find } from "./dom.js";
import { isOpen, showSheet } from "./sheet.js";

/** @import { Client } from "./client.js" */

/** @param {Client} client */
export async function openShare(client) {
  const { address } = request();
  /** @type {{deal: string, result?: string, replay?: string} | undefined} */
  const texts = (await client.send(request())).answer;
  if (!texts) return;
  const pasteNote = "A friend can paste any of these under “Choose a game”.";
  showSheet(
    "share",
    texts.result && copyable("Your result, with no spoilers", texts.result, 4),
    copyable(address ? "A link to this deal" : "This deal", texts.deal, 2),
    texts.replay &&
      copyable(`A replay ${address ? "link" : "code"}, move by move`, texts.replay, 2),
    !address && el("p", { class: "quiet" }, pasteNote),
  );
}

/**
 * Par may arrive while the panel is open.
 *
 * @param {Client} client
 */
export async function refreshShare(client) {
  const texts = isOpen("share") && (await client.send(request())).answer;
  if (texts) fill(find("#share textarea"), texts.result);
}

function request() {
  // The path of a local file is private, and of no use to a friend.
  const address = location.protocol.startsWith("http") ? location.href.split(/[?#]/)[0] : "";
  return { do: "share", address };
}

/**
 * @param {string} title
 * @param {string} text
 * @param {number} rows
 */
function copyable(title, text, rows) {
  const box = el("textarea", { readonly: "", rows, "aria-label": title }, text);
  const note = el("span", { role: "status", class: "quiet" });
  async function copy() {
    box.select();
    try {
      // The old way first: it alone works in a frame that was given no clipboard permission.
      if (!document.execCommand("copy")) await navigator.clipboard.writeText(text);
      fill(note, "Copied.");
    } catch {
      fill(note, "It is selected: copy it from here.");
    }
  }
  const copyButton = button("Copy", copy, { "aria-label": `Copy: ${title}` });
  return el("section", { class: "copyable" }, el("h3", {}, title), box, copyButton, note);
}
