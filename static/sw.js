// The service worker: serves one release, whole, with or without a network.
//
// Files are stored under the hash of their content and checked against it as they arrive. So a
// release can never be served another's file, and an update downloads only what has changed.
"use strict";

const HASHES = {/* {{ hashes }} */}; // each file's path, with its Subresource Integrity hash
const SCOPE = registration.scope;
const CACHE = `evil-hangman:${SCOPE}`;

const keyOf = (path) => `${SCOPE}?${new URLSearchParams({ content: HASHES[path] })}`;

// The file from the cache, or else from the network: a browser may empty the cache at any time.
async function obtain(path) {
  const cache = await caches.open(CACHE);
  const cached = await cache.match(keyOf(path));
  if (cached) return cached;
  const checked = (mode) => fetch(SCOPE + path, { integrity: HASHES[path], cache: mode });
  const response = await checked("force-cache").catch(() => checked("reload"));
  await cache.put(keyOf(path), response.clone());
  return response;
}

const obtainAll = () => Promise.all(Object.keys(HASHES).map(obtain));

async function dropOtherReleases() {
  if (registration.installing) return; // its files are arriving in the same cache
  const cache = await caches.open(CACHE);
  const wanted = new Set(Object.keys(HASHES).map(keyOf));
  const stale = (await cache.keys()).filter((key) => !wanted.has(key.url));
  await Promise.all(stale.map((key) => cache.delete(key)));
}

addEventListener("install", (event) => event.waitUntil(obtainAll()));

addEventListener("activate", (event) => event.waitUntil(clients.claim().then(dropOtherReleases)));

addEventListener("message", (event) => {
  if (event.data === "take over") skipWaiting();
  if (event.data.check) {
    const sameRelease = Object.hasOwn(HASHES, `${event.data.check}/main.py`);
    const reply = (complete) => event.source.postMessage({ complete, sameRelease });
    event.waitUntil(obtainAll().then(() => reply(true), () => reply(false)));
  }
});

addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname;
  const path = url.slice(SCOPE.length).replace(/^index\.html$/, "");
  if (event.request.method !== "GET" || !url.startsWith(SCOPE) || !Object.hasOwn(HASHES, path)) return;
  // The browser keeps compiled code only with the stored response itself. But one that an earlier
  // release stored still has that release's address, from which a script would import: copy it.
  const fit = (response) =>
    response.url === url || path.endsWith(".wasm") ? response : new Response(response.body, response);
  event.respondWith(obtain(path).then(fit, () => fetch(event.request)));
});
