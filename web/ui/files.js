// Files, the clipboard and sharing. The page moves the bytes; the engine reads and writes them.

const DOWNLOAD_LIFE_MS = 60_000;

/** @param {File} file */
export function download(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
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

/** Selects a box's text, and says whether it is now on the clipboard. @param {HTMLTextAreaElement} box */
export async function copy(box) {
  box.select();
  try {
    // The old way first: it alone works in a frame that was given no clipboard permission.
    if (!document.execCommand("copy")) await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    return false;
  }
}

/** Whether the device's share sheet opened, whatever was chosen there. @param {ShareData} data */
export const share = (data) =>
  navigator.share(data).then(
    () => true,
    (error) => error.name === "AbortError",
  );
