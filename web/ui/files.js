// Files, the clipboard and sharing. The page moves the bytes; the engine reads and writes them.

/** @import { Attachment } from "../protocol.js" */

const DOWNLOAD_LIFE_MS = 60_000;

/** @param {Attachment} file */
export function download({ name, text }, type = "application/json") {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE_MS);
}

/**
 * The chosen file's name and size, and its bytes in base64 unless it is past the input's limit.
 *
 * @param {HTMLInputElement} input
 * @returns {Promise<Record<string, string> | undefined>}
 */
export async function readFile(input) {
  const file = input.files?.[0];
  if (!file) return undefined;
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.onloadend = resolve;
    reader.readAsDataURL(file.size > Number(input.dataset.limit) ? new Blob() : file);
  });
  input.value = "";
  const value = String(reader.result).split(";base64,")[1] ?? "";
  return { name: file.name, size: String(file.size), value, unopened: reader.error?.name ?? "" };
}

/**
 * @param {string} id Of a text box, which is left selected.
 * @returns {Promise<boolean>} Whether its text is now on the clipboard.
 */
export async function copy(id) {
  const box = /** @type {HTMLTextAreaElement} */ (document.getElementById(id));
  box.select();
  try {
    // The old way first: it alone works in a frame that was given no clipboard permission.
    if (!document.execCommand("copy")) await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string} id Of a text box.
 * @returns {Promise<boolean>} Whether the device's share sheet opened, whatever was chosen there.
 */
export function share(id) {
  const { value } = /** @type {HTMLTextAreaElement} */ (document.getElementById(id));
  return navigator.share({ text: value }).then(
    () => true,
    (error) => error.name === "AbortError",
  );
}
