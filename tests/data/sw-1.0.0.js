// The service worker. It keeps one whole, verified release, and answers from that alone.

const release = RELEASE;
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

// Other sites, and other copies of this one, may share the origin. No address holds a space.
const PREFIX = `poker-squares:${scope} `;
const CACHE = PREFIX + release.name;

// Taking over at once is safe: a page that has started holds all it will ever need.
worker.addEventListener("install", (event) => {
  event.waitUntil(keepRelease().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(dropOldReleases().then(() => worker.clients.claim()));
});

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  if (event.request.method !== "GET" || !address.startsWith(scope)) return;
  const path = address.slice(scope.length) || "index.html";
  if (Object.hasOwn(release.files, path) || path.startsWith("assets/")) {
    event.respondWith(answer(event, path));
  }
});

/**
 * @param {FetchEvent} event
 * @param {string} path
 */
async function answer(event, path) {
  const kept = await find(path).catch(() => undefined);
  if (kept) return kept;
  // Something has emptied the cache. A failure to refill it is tried again at the next visit.
  if (path === "index.html") event.waitUntil(keepRelease().catch(() => {}));
  return fetch(event.request);
}

/**
 * An asset is named by its content, so any release's copy will do.
 * @param {string} path
 */
async function find(path) {
  for (const cacheName of path.startsWith("assets/") ? await ourCaches() : [CACHE]) {
    const response = await caches.match(scope + path, { cacheName });
    if (response) return response;
  }
}

/** All or nothing, so that a site caught halfway through a deployment is never kept. */
async function keepRelease() {
  const paths = Object.keys(release.files);
  const responses = await Promise.all(paths.map(async (path) => (await find(path)) ?? get(path)));
  const cache = await caches.open(CACHE);
  await Promise.all(paths.map((path, i) => cache.put(scope + path, responses[i])));
}

/**
 * The page has usually just fetched the file, so the browser's own cache is tried first.
 * @param {string} path
 */
async function get(path) {
  // Not every host serves a folder's index.html under the folder's own address.
  const usual = path === "index.html" ? scope : scope + path;
  for (const [url, cache] of /** @type {const} */ ([
    [usual, "force-cache"],
    [scope + path, "reload"],
  ])) {
    const response = await fetch(url, { cache });
    const body = await response.arrayBuffer();
    if (release.files[path].includes(await sha256(body))) {
      const type = response.headers.get("Content-Type") ?? "application/octet-stream";
      return new Response(body, { headers: { "Content-Type": type } });
    }
  }
  throw new Error(`${path} on the host is not the one in release ${release.name}`);
}

/** The release before this one stays, for a page of it that is still loading. */
async function dropOldReleases() {
  const oldestFirst = (await ourCaches()).filter((name) => name !== CACHE);
  await Promise.all(oldestFirst.slice(0, -1).map((name) => caches.delete(name)));
}

async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/** @param {ArrayBuffer} bytes */
async function sha256(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
