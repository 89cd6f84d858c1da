// Serves one release of the site from the browser's cache, so that the page opens with no network.
// `build.py` puts the page's keeping.js above this, and `RELEASE`: its `folder` and its files' `sizes`.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const FOLDER = `${scope}${RELEASE.folder}/`;
const CACHE = cacheOf(FOLDER);

async function activate() {
  await worker.clients.claim();
  if (worker.registration.installing || worker.registration.waiting) return; // that one will tidy
  for (const name of await caches.keys()) {
    // Other sites on this host have caches too.
    if (name.startsWith(`calcio-zona ${scope} `) && name !== CACHE) await caches.delete(name);
  }
}

/**
 * @param {string} url
 * @param {Request} request
 */
async function fromCache(url, request) {
  const kept = await caches.match(url, { cacheName: CACHE });
  // The host may have only the next release by now, and a page that cannot start will not ask for it.
  if (!kept) worker.registration.waiting?.postMessage("take over");
  return kept ?? fetch(request);
}

// The release takes over only if all of it arrives. Until then the last one goes on working.
worker.addEventListener("install", (event) => event.waitUntil(keepRelease(FOLDER, RELEASE.sizes)));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
// A page sends a message when it has loaded all that it needs of the last release.
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const url = event.request.url.split(/[?#]/)[0];
  if (url === scope || url === `${scope}index.html`) {
    event.respondWith(fromCache(`${FOLDER}index.html`, event.request));
  } else if (url.startsWith(FOLDER) && event.request.cache !== "no-store") {
    // A download into the cache goes straight to the network, where nothing limits its time.
    event.respondWith(fromCache(url, event.request));
  }
});
