// What only the hosted page has: its folder, its release, offline use, and the file to download.

import { _ } from "./words.js";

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

/**
 * At `/game`, relative addresses miss the folder `/game/`. This adds the slash without going
 * there, because the host may redirect straight back.
 *
 * @param {AbortSignal} signal
 */
export async function enterFolder(signal) {
  if (downloadUrl === null || /(\/|\.html?)$/.test(location.pathname)) return;
  const folder = `${location.origin}${location.pathname}/`;
  // It may instead be a page whose ".html" the host has dropped.
  const manifest = await fetch(`${folder}manifest.json`, { signal })
    .then((response) => response.json())
    .catch(() => null);
  if (!manifest?.start_url) return;
  try {
    history.replaceState(history.state, "", folder + location.search + location.hash);
  } catch (cause) {
    throw new Error(_("This address needs a slash at its end: {address}", { address: folder }), {
      cause,
    });
  }
}

/** The page itself may be the bad copy: cut off, or naming assets that the host no longer has. */
export async function reloadIfStale() {
  if (downloadUrl === null) return;
  const page = await fetch(location.href, { cache: "reload" })
    .then((response) => (response.ok ? response.text() : ""))
    .catch(() => "");
  const release = document.getElementById("release")?.textContent;
  if (page && !(release && page.includes(release))) location.reload();
}
