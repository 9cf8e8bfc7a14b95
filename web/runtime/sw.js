// The service worker. It keeps one whole release, and answers from that. The game's has the site's
// folder as its scope. The lab has its own, whose scope is its page's name without ".html".

const release = RELEASE;
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const folder = new URL(".", scope).href;

// Other sites, and other copies of this one, may share the origin. No address holds a space.
const PREFIX = `poker-squares:${scope} `;
const CACHE = PREFIX + release.name;
const PAGE = release.page;

/** @param {string} path */
const isAsset = (path) => /^(lab-)?assets\//.test(path);
const ignore = () => undefined;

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
  if (event.request.method !== "GET" || !address.startsWith(folder)) return;
  const path = address === scope ? PAGE : address.slice(folder.length);
  if (path === PAGE || isAsset(path) || release.extras.includes(path)) {
    event.respondWith(answer(event, path));
  }
});

// The one question that a page asks: see `onMoved` in site.js.
worker.addEventListener("message", (event) => {
  const tell = (/** @type {string | null} */ url) =>
    url === null || event.ports[0].postMessage(url);
  if (event.data === "moved?") event.waitUntil(newAddress().then(tell, ignore));
});

/** Where this worker's page has gone. A host may redirect only the folder, which takes the lab too. */
async function newAddress() {
  if (scope === folder) return redirectOf(folder, "index.html");
  const own = await redirectOf(folder + PAGE, PAGE);
  if (own !== null) return own;
  const site = await redirectOf(folder, "index.html");
  return site === null ? null : site ? new URL(PAGE, site).href : folder;
}

/**
 * Where the host now redirects an address: "" if the browser will not say, and null if nowhere.
 * Rejects if the host, or the place to which it redirects, does not answer.
 *
 * @param {string} home
 * @param {string} page The file that is served there.
 */
async function redirectOf(home, page) {
  const first = await fetch(home, { cache: "no-cache", redirect: "manual" });
  if (first.type !== "opaqueredirect") return null;
  // Another origin's answer is readable only with CORS headers, on the redirect too.
  const { url, ok, type } = await fetch(home, { cache: "no-cache" }).catch(() =>
    fetch(home, { cache: "no-cache", mode: "no-cors" }),
  );
  if (type === "opaque") return "";
  // Some hosts drop the folder's slash or the page's ".html", or add the page's name.
  const isHere = [home, home.replace(/(\/|\.html)$/, ""), folder + page].includes(
    url.split("?")[0],
  );
  return ok && !isHere ? url : null;
}

/**
 * @param {FetchEvent} event
 * @param {string} path
 */
async function answer(event, path) {
  const { request } = event;
  const kept = await find(path).catch(ignore);
  const isRetry = request.cache === "reload" && request.mode !== "navigate";
  if (kept && !isRetry) {
    // A host may change its headers, or what it adds to the page, between releases.
    if (!isAsset(path)) event.waitUntil(keep(path, fetch(request.url, { cache: "no-cache" })));
    return kept;
  }

  const fresh = await fetch(request).catch(() => Response.error());
  if (!fresh.ok) return kept ?? fresh;
  if (kept) await forget(path);
  event.waitUntil(keep(path, fresh.clone()));
  return fresh;
}

/** The page and its assets or nothing, so that a half-finished deployment is never kept. */
async function keepRelease() {
  const paths = [PAGE, ...Object.keys(release.assets)];
  const responses = await Promise.all(paths.map(get));
  const cache = await caches.open(CACHE);
  await Promise.all(paths.map((path, i) => cache.put(folder + path, responses[i])));
  // The game runs without these, so nothing that a host does to them holds a release back.
  await Promise.all(release.extras.map((path) => keep(path, fetch(folder + path))));
}

/**
 * The page has usually just fetched the file, so the caches are tried first.
 * @param {string} path
 */
async function get(path) {
  // Not every host serves a folder's index.html under the folder's own address, or under its own.
  const usual = path === "index.html" ? folder : folder + path;
  return checked(path, find(path))
    .catch(() => checked(path, fetch(usual, { cache: "force-cache" })))
    .catch(() => checked(path, fetch(usual, { cache: "reload" })))
    .catch(() => checked(path, fetch(folder + path, { cache: "reload" })));
}

/**
 * @param {string} path
 * @param {Response | Promise<Response>} response Kept only if it belongs to this release.
 */
function keep(path, response) {
  return checked(path, response)
    .then(async (copy) => (await caches.open(CACHE)).put(folder + path, copy))
    .catch(ignore);
}

/**
 * A copy to keep, with the host's headers. Rejects unless the file belongs to this release.
 *
 * @param {string} path
 * @param {Response | Promise<Response | undefined>} coming
 */
async function checked(path, coming) {
  const response = await coming;
  if (!response?.ok) throw new Error(`${path} is missing`);
  const body = await response.arrayBuffer();
  // Hosts add to pages, so the page is known by the release's name, with which it ends.
  const belongs = isAsset(path)
    ? release.assets[path]?.includes(await sha256(body))
    : path !== PAGE || new TextDecoder().decode(body).includes(release.name);
  if (!belongs) throw new Error(`${path} is not the one in release ${release.name}`);

  const headers = new Headers(response.headers);
  // These describe a transfer that is over, and a cache refuses `Vary: *`.
  for (const name of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(name);
  return new Response(body, { headers });
}

/**
 * An asset is named by its content, so any release's copy will do.
 * @param {string} path
 */
async function find(path) {
  for (const cacheName of isAsset(path) ? (await ourCaches()).reverse() : [CACHE]) {
    const response = await caches.match(folder + path, { cacheName });
    if (response) return response;
  }
}

/** @param {string} path */
async function forget(path) {
  for (const name of await ourCaches()) await (await caches.open(name)).delete(folder + path);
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
