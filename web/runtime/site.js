// What only the hosted page has: offline use, and the single file to download.

/** The single file's address, or null in the single file itself. */
export const downloadUrl = document.getElementById("single-file")?.getAttribute("href") ?? null;

/** Keeps the site for offline use, where the browser allows it. */
export async function enableOffline() {
  if (downloadUrl === null) return;
  try {
    await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
  } catch {
    // Plain HTTP, a sandboxed frame or blocked storage. The game works without it.
  }
}
