// The worker's assets. The page has a tag for each, which holds it or gives its address.

import { enterFolder, reloadIfStale } from "./site.js";
import { watchdog } from "./watchdog.js";
import { _ } from "./words.js";

/**
 * @typedef {Uint8Array<ArrayBuffer>} Bytes
 *
 * @typedef {object} Asset
 * @property {string} name
 * @property {string} src Its address, or "" if `tag` holds it.
 * @property {number} size
 * @property {number} gzipped
 * @property {HTMLElement} tag
 */

/** What Python starts from. The game also has its wheel, and an asset for each language. */
export const FIRST = ["worker", "python", "library", "engine"];
/** With not one byte of any asset in this time, the connection is dead rather than slow. */
const STALLED_SECONDS = 60;
const DAMAGED_FILE = _("This file is incomplete or damaged. Download it again.");

/**
 * Kept so that a restart needs no network, where a newer release may have replaced them.
 * @type {Map<string, Bytes[]>}
 */
const downloaded = new Map();
/** After a failure any cache may hold the bad copy. */
let distrustCache = false;

/** For when the assets seemed whole, and yet Python would not start from them. */
export function distrustAssets() {
  downloaded.clear();
  distrustCache = true;
}

/**
 * Loads some assets at once, handing each over as soon as it is whole.
 *
 * @param {string[]} names
 * @param {(name: string, bytes: ArrayBuffer) => void} onAsset
 * @param {(loaded: number, total: number) => void} [onDownload]
 */
export async function loadAssets(names, onAsset, onDownload = () => {}) {
  if (!names.length) return;
  if (distrustCache) reloadIfStale();
  const cache = distrustCache ? "reload" : "default";
  distrustCache = false;
  let total = 0;
  let loaded = 0;
  const abort = new AbortController();
  const stall = watchdog(STALLED_SECONDS, () => abort.abort());

  /** @param {Asset} asset */
  async function load(asset) {
    const kept = asset.src ? downloaded.get(asset.name) : [decode(asset)];
    onAsset(asset.name, kept ? await unpack(asset, kept) : await fetchAndKeep(asset));
  }

  /** @param {Asset} asset */
  async function fetchAndKeep(asset) {
    /** @type {Bytes[]} */
    const chunks = [];
    const arriving = download(asset, { signal: abort.signal, cache }, (chunk) => {
      stall.reset();
      chunks.push(chunk);
      // In gzipped bytes, whatever the host sends.
      loaded += chunk.length * (isGzip(chunks[0]) ? 1 : asset.gzipped / asset.size);
      onDownload(Math.min(loaded, total), total);
    });
    const bytes = await unpack(asset, arriving);
    downloaded.set(asset.name, chunks);
    return bytes;
  }

  try {
    if (!(await readTag(names[0])).src) {
      // In order, so that the worker starts while the rest of the file is being read.
      for (const name of names) await load(await readTag(name));
      return;
    }
    const assets = await Promise.all(names.map(readTag));
    for (const asset of assets) {
      total += asset.gzipped;
      if (downloaded.has(asset.name)) loaded += asset.gzipped;
    }
    await enterFolder(abort.signal);
    await Promise.all(assets.map(load));
  } catch (error) {
    distrustCache = true;
    abort.abort();
    throw error;
  } finally {
    stall.stop();
  }
}

/**
 * @param {string} name
 * @returns {Promise<Asset>} Once the page has been read past it.
 */
async function readTag(name) {
  const find = () => document.querySelector(`script[data-asset="${name}"]`);
  while (document.readyState === "loading" && !find()?.nextSibling) await moreIsRead();
  const tag = find();
  if (!(tag instanceof HTMLElement)) throw new Error(DAMAGED_FILE);
  const { src = "", size, gzipped } = tag.dataset;
  return { name, src, size: Number(size), gzipped: Number(gzipped), tag };
}

function moreIsRead() {
  return new Promise((resolve) => {
    new MutationObserver((changes, observer) => {
      observer.disconnect();
      resolve(changes);
    }).observe(document.body, { childList: true });
    document.addEventListener("readystatechange", resolve, { once: true });
  });
}

/**
 * @param {Asset} asset
 * @returns {Bytes}
 */
function decode(asset) {
  const base64 = asset.tag.textContent ?? "";
  try {
    // @ts-expect-error: newer than the browsers that the page is written for
    if (Uint8Array.fromBase64) return Uint8Array.fromBase64(base64);
    const binary = atob(base64);
    const bytes = new Uint8Array(binary.length);
    for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
    return bytes;
  } catch (cause) {
    throw new Error(DAMAGED_FILE, { cause });
  }
}

/**
 * @param {Asset} asset
 * @param {RequestInit} options
 * @param {(chunk: Bytes) => void} onChunk
 */
async function* download(asset, options, onChunk) {
  /** @param {unknown} cause */
  const interrupted = (cause) => {
    throw new Error(_("The game could not be downloaded. Check the connection."), { cause });
  };
  if (location.protocol === "file:") {
    throw new Error(
      _("This copy needs a web server. Open poker-squares.html, beside it, instead."),
    );
  }
  const response = await fetch(asset.src, options).catch(interrupted);
  if (!response.ok || !response.body) {
    throw new Error(
      _("The site did not send {address} (error {status}).", {
        address: response.url,
        status: response.status,
      }),
    );
  }
  const reader = response.body.getReader();
  for (;;) {
    const { value } = await reader.read().catch(interrupted);
    if (!value) return;
    onChunk(value);
    yield value;
  }
}

/**
 * Inflates the chunks as they come. gzip's checksum and the known size catch any damage.
 *
 * @param {Asset} asset
 * @param {Iterable<Bytes> | AsyncIterable<Bytes>} chunks
 */
async function unpack(asset, chunks) {
  const damaged = () => {
    throw new Error(
      asset.src
        ? _("{address} arrived incomplete or damaged.", { address: asset.src })
        : DAMAGED_FILE,
    );
  };
  const bytes = new Uint8Array(asset.size);
  let length = 0;
  const collector = new WritableStream({
    write(piece) {
      bytes.set(piece, length);
      length += piece.length;
    },
  });

  /** @type {WritableStreamDefaultWriter | undefined} */
  let writer;
  /** @type {Promise<boolean> | undefined} */
  let isWhole;
  for await (const chunk of chunks) {
    if (!writer) {
      const stream = isGzip(chunk) ? new DecompressionStream("gzip") : new TransformStream();
      writer = stream.writable.getWriter();
      isWhole = stream.readable.pipeTo(collector).then(
        () => length === asset.size,
        () => false,
      );
    }
    await writer.write(chunk).catch(damaged);
  }
  await writer?.close().catch(damaged);
  return (await isWhole) ? bytes.buffer : damaged();
}

/**
 * Some hosts decompress a .gz file themselves, so the content decides and not the name.
 * @param {Bytes} start
 */
const isGzip = (start) => start[0] === 0x1f;
