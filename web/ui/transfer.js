// Export and import. The page moves the bytes; the engine reads and writes them.

import { el, fill, find, onClick } from "./dom.js";

/** @import { Client } from "./client.js" */
/** @import { About } from "./types.js" */

const DOWNLOAD_LIFE_MS = 60_000;

/**
 * @param {Client} client
 * @param {() => About} about
 * @param {() => Promise<void>} onImport
 */
export function transferButtons(client, about, onImport) {
  const picker = /** @type {HTMLInputElement} */ (find("#import-file"));
  /** @param {string | undefined} text */
  const tell = (text) => fill(find("#transfer-note"), text).scrollIntoView({ block: "nearest" });

  onClick("#export", async () => {
    const { answer, refused } = await client.send({ do: "export" });
    tell(refused ?? answer.summary);
    if (refused) return;
    const href = URL.createObjectURL(new Blob([answer.text], { type: "application/json" }));
    el("a", { href, download: answer.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE_MS);
  });

  onClick("#import", () => picker.click());
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    tell("Importing…");
    // The engine refuses a file that is too large by its size, without its being read.
    const data = file.size > about().max_import_bytes ? "" : await base64(file);
    picker.value = "";
    if (data === null) return tell("Nothing was imported: the file could not be opened.");
    const { answer, refused } = await client.send({ do: "import", size: file.size, data });
    if (!refused) {
      await client.send({ do: "catch_up" });
      await onImport();
    }
    return tell(refused ?? answer.summary);
  });
}

/**
 * @param {File} file
 * @returns {Promise<string | null>}
 */
function base64(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(";base64,")[1] ?? "");
    reader.onerror = () => resolve(null);
    reader.readAsDataURL(file);
  });
}
