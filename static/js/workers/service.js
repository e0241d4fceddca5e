// The service worker, which the build writes as sw.js. It serves one release, whole, with or
// without a network.
//
// Files are stored under the hash of their content and checked against it as they arrive. So a
// release can never be served another's file, and an update downloads only what has changed.
"use strict";

/** @type {Record<string, string>} */
const HASHES = {
  /* {{ hashes }} */
}; // each file's path, with its Subresource Integrity hash

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
const CACHE = `evil-hangman:${SCOPE}`;

/** @param {string} path */
const keyOf = (path) => `${SCOPE}?${new URLSearchParams({ content: HASHES[path] })}`;

/**
 * A file from the cache, or else from the network: a browser may empty the cache at any time.
 * @param {string} path
 */
async function obtain(path) {
  const cache = await caches.open(CACHE);
  const cached = await cache.match(keyOf(path));
  if (cached) return cached;
  /** @param {RequestCache} mode */
  const download = (mode) => fetch(SCOPE + path, { integrity: HASHES[path], cache: mode });
  const response = await download("force-cache").catch(() => download("reload"));
  await cache.put(keyOf(path), response.clone());
  return response;
}

async function dropOtherReleases() {
  if (worker.registration.installing) return; // its files are arriving in the same cache
  const cache = await caches.open(CACHE);
  const wanted = new Set(Object.keys(HASHES).map(keyOf));
  const stale = (await cache.keys()).filter((key) => !wanted.has(key.url));
  await Promise.all(stale.map((key) => cache.delete(key)));
}

// The one-file edition is larger than all the rest, so it is cached only once it is requested.
const obtainAll = () =>
  Promise.all(
    Object.keys(HASHES)
      .filter((path) => path !== "evil-hangman.html")
      .map(obtain),
  );

/**
 * Tell a page whether every file is cached, and whether they belong to the page's release.
 * @type {(page: ExtendableMessageEvent["source"], release: string) => Promise<void>}
 */
async function answerCheck(page, release) {
  const sameRelease = Object.hasOwn(HASHES, `${release}/main.py`);
  const complete = await obtainAll().then(Boolean, () => false);
  // A hard reload bypasses the service worker, so take the tab back.
  if (sameRelease) await worker.clients.claim().catch(() => {});
  page?.postMessage({ complete, sameRelease });
}

/**
 * A cached response, copied if it cannot answer a request for `url` as it is.
 * @type {(response: Response, url: string) => Response}
 */
function answerFor(response, url) {
  // The browser keeps compiled code only with the stored response itself, so that is used if it
  // can be. But a redirected one may not answer a navigation, and a script that an earlier release
  // stored would import from that release's folder. A copy has neither fault.
  const isUsable = url.endsWith(".wasm") || (response.url === url && !response.redirected);
  return isUsable ? response : new Response(response.body, response);
}

worker.addEventListener("install", (event) => event.waitUntil(obtainAll()));

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim().then(dropOtherReleases)));

worker.addEventListener("message", (event) => {
  if (event.data === "take over") worker.skipWaiting();
  if (event.data.check) event.waitUntil(answerCheck(event.source, event.data.check));
});

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname;
  const path = url.slice(SCOPE.length) || "index.html"; // which not every host serves for a folder
  if (event.request.method !== "GET" || !url.startsWith(SCOPE) || !Object.hasOwn(HASHES, path)) return;
  const stored = obtain(path).then((response) => answerFor(response, url));
  event.respondWith(stored.catch(() => fetch(event.request)));
});
