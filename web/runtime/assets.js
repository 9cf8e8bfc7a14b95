// The worker's assets. The page has a tag for each, which holds it or gives its address.

import { watchdog } from "./watchdog.js";

/**
 * @typedef {object} Asset
 * @property {string} name
 * @property {string} src Its address, or "" if `tag` holds it.
 * @property {number} size
 * @property {number} gzipped
 * @property {HTMLElement} tag
 */

const NAMES = ["worker", "python", "library", "engine"];
/** With not one byte of any asset in this time, the connection is dead rather than slow. */
const STALLED_SECONDS = 60;
const DAMAGED_FILE = "This file is incomplete or damaged. Download it again.";

/**
 * Kept so that a restart needs no network, where a newer release may have replaced them.
 * @type {Map<string, Blob>}
 */
const downloaded = new Map();
/** After a failure the browser's cache may hold the bad copy. */
let distrustCache = false;

/**
 * Loads every asset at once, handing each over as soon as it is whole.
 *
 * @param {(name: string, bytes: ArrayBuffer) => void} onAsset
 * @param {(loaded: number, total: number) => void} onDownload
 */
export async function loadAssets(onAsset, onDownload) {
  const assets = await listAssets();
  const total = assets.reduce((sum, asset) => sum + asset.gzipped, 0);
  let loaded = 0;
  const abort = new AbortController();
  const stall = watchdog(STALLED_SECONDS, () => abort.abort());

  /** @param {Asset} asset */
  async function load(asset) {
    if (!asset.src) return unpack(asset, decode(asset.tag.textContent ?? ""));
    const blob =
      downloaded.get(asset.name) ??
      (await download(asset, abort.signal, (bytes) => {
        stall.reset();
        loaded += bytes;
        onDownload(Math.min(loaded, total), total);
      }));
    const bytes = await unpack(asset, blob);
    downloaded.set(asset.name, blob);
    return bytes;
  }

  try {
    for (const asset of assets) if (downloaded.has(asset.name)) loaded += asset.gzipped;
    await Promise.all(assets.map(async (asset) => onAsset(asset.name, await load(asset))));
  } catch (error) {
    distrustCache = true;
    abort.abort();
    throw error;
  } finally {
    stall.stop();
  }
}

/** @returns {Promise<Asset[]>} */
async function listAssets() {
  if (document.readyState === "loading") {
    await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  }
  return NAMES.map((name) => {
    const tag = document.querySelector(`script[data-asset="${name}"]`);
    if (!(tag instanceof HTMLElement)) throw new Error(DAMAGED_FILE);
    const { src = "", size, gzipped } = tag.dataset;
    return { name, src, size: Number(size), gzipped: Number(gzipped), tag };
  });
}

/** @param {string} base64 */
function decode(base64) {
  try {
    const binary = atob(base64);
    const bytes = new Uint8Array(binary.length);
    for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
    return new Blob([bytes]);
  } catch (cause) {
    throw new Error(DAMAGED_FILE, { cause });
  }
}

/**
 * @param {Asset} asset
 * @param {AbortSignal} signal
 * @param {(bytes: number) => void} onBytes Counts in gzipped bytes, whatever the host sends.
 */
async function download(asset, signal, onBytes) {
  /** @param {unknown} cause */
  const interrupted = (cause) => {
    throw new Error("The game could not be downloaded. Check the connection.", { cause });
  };
  if (location.protocol === "file:") {
    throw new Error("This copy needs a web server. Open poker-squares.html, beside it, instead.");
  }
  const cache = distrustCache ? "reload" : "default";
  const response = await fetch(asset.src, { signal, cache }).catch(interrupted);
  if (!response.ok || !response.body) {
    throw new Error(`The site did not send ${asset.src} (error ${response.status}).`);
  }
  const reader = response.body.getReader();
  const chunks = [];
  for (;;) {
    const { value } = await reader.read().catch(interrupted);
    if (!value) return new Blob(chunks);
    chunks.push(value);
    onBytes(value.length * (isGzip(chunks[0]) ? 1 : asset.gzipped / asset.size));
  }
}

/**
 * Some hosts decompress a .gz file themselves, so the content decides and not the name.
 * @param {Asset} asset
 * @param {Blob} blob
 */
async function unpack(asset, blob) {
  const start = new Uint8Array(await blob.slice(0, 2).arrayBuffer());
  const body = isGzip(start) ? blob.stream().pipeThrough(new DecompressionStream("gzip")) : blob;
  const bytes = await new Response(body).arrayBuffer().catch(() => null);
  if (bytes?.byteLength === asset.size) return bytes;
  throw new Error(asset.src ? `${asset.src} arrived incomplete or damaged.` : DAMAGED_FILE);
}

/** @param {Uint8Array} start */
const isGzip = (start) => start[0] === 0x1f;
