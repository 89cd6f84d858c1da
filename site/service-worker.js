// Keeps one release of the site in the browser, so that the page opens with no network.
// `build.py` puts `RELEASE` above this: the release's `folder`, and the `sizes` of its files.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const FAMILY = `calcio-zona ${scope} `; // other sites on this host have caches too
const CACHE = FAMILY + RELEASE.folder;
const FOLDER = `${scope}${RELEASE.folder}/`;

/** @type {Record<string, string>} A host may not know these, and the browser insists on them. */
const TYPES = {
  html: "text/html",
  css: "text/css",
  js: "text/javascript",
  json: "application/json",
  svg: "image/svg+xml",
  png: "image/png",
  wasm: "application/wasm",
};

/**
 * @param {Cache} cache
 * @param {string} name
 * @param {(bytes: number) => void} count
 */
async function keep(cache, name, count) {
  if (await cache.match(FOLDER + name)) return count(RELEASE.sizes[name]);
  const response = await fetch(FOLDER + name, { cache: "no-store" });
  const type = TYPES[name.split(".").at(-1) ?? ""] ?? "application/octet-stream";
  // Some hosts answer for a missing file with a page of their own.
  const isStandIn = response.headers.get("Content-Type")?.includes("html") && type !== TYPES.html;
  if (!response.ok || !response.body || isStandIn) throw new Error(`${name} is missing`);
  const counter = new TransformStream({
    transform(chunk, stream) {
      count(chunk.length);
      stream.enqueue(chunk);
    },
  });
  const data = await new Response(response.body.pipeThrough(counter)).arrayBuffer();
  // A host may tidy the text files, but the others must be whole, for they are never fetched again.
  if (/\.(zip|wasm)$/.test(name) && data.byteLength !== RELEASE.sizes[name]) {
    throw new Error(`${name} is cut short`);
  }
  await cache.put(FOLDER + name, new Response(data, { headers: { "Content-Type": type } }));
}

/** The release takes over only if all of it arrives. Until then the last one goes on working. */
async function install() {
  const cache = await caches.open(CACHE);
  const progress = new BroadcastChannel(`${FAMILY}progress`);
  const total = Object.values(RELEASE.sizes).reduce((sum, size) => sum + size);
  let arrived = 0;
  /** @param {number} bytes */
  const count = (bytes) => {
    arrived += bytes;
    progress.postMessage(arrived / total);
  };
  await Promise.all(Object.keys(RELEASE.sizes).map((name) => keep(cache, name, count)));
}

async function activate() {
  await worker.clients.claim();
  if (worker.registration.installing || worker.registration.waiting) return; // that one will tidy
  for (const name of await caches.keys()) {
    if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  }
}

/**
 * @param {string} url
 * @param {FetchEvent} event
 */
async function fromCache(url, event) {
  const kept = await caches.match(url, { cacheName: CACHE });
  // The cache has been cleared, so it is filled again.
  if (!kept && event.request.mode === "navigate") event.waitUntil(install());
  return kept ?? fetch(event.request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
// A page sends a message when it has loaded all that it needs of the last release.
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const url = event.request.url.split(/[?#]/)[0];
  if (url === scope || url === `${scope}index.html`) {
    event.respondWith(fromCache(`${FOLDER}index.html`, event));
  } else if (url.startsWith(FOLDER)) {
    event.respondWith(fromCache(url, event));
  }
});
