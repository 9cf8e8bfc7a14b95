// What only the hosted page has: its folder, its release, offline use, a move to a new address,
// and the file to download.

import { LEAVING } from "../embed/protocol.js";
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
 * A returning visitor gets the offline copy, and so never meets a redirect. This asks the service
 * worker, once, whether there is one.
 *
 * @param {(url: string) => void} listener Called if the site has moved: with its new address, or
 *   with "" where the browser hides that.
 */
export function onMoved(listener) {
  if (downloadUrl === null) return;
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => listener(data);
  try {
    navigator.serviceWorker.controller?.postMessage("moved?", [port2]);
  } catch {
    // Where there can be no offline copy, the browser follows redirects by itself.
  }
}

/**
 * Drops the offline copy, and goes to the new site with the link kept. Stored games stay.
 * @param {string} url As `onMoved` gave it.
 */
export async function leaveForNewSite(url) {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration?.unregister();
  for (const name of await caches.keys()) {
    if (name.startsWith(`poker-squares:${registration?.scope} `)) await caches.delete(name);
  }
  if (window.parent !== window) window.parent.postMessage(LEAVING, "*");
  const folder = new URL(".", location.href).href;
  const target = new URL(url || (registration?.scope === folder ? folder : location.href));
  target.search ||= location.search;
  target.hash = location.hash;
  if (url) return location.replace(target);
  // The old address leads there. A reload gets past the browser's own copy of the page.
  history.replaceState(null, "", target);
  location.reload();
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
