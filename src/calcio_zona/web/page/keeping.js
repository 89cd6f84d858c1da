// Downloading one release of the static site into the browser's cache.
// The page keeps its own release, since a browser stops a service worker's task after a few minutes.
// The service worker keeps the next one. site/build.py copies this file into it, so it imports nothing.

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

/** @param {string} name */
const isArchive = (name) => /\.(zip|wasm)$/.test(name);

/**
 * The name of a release's cache: "calcio-zona", the site's address, and the release's folder.
 * @param {string} folder The address of the release's folder.
 */
export function cacheOf(folder) {
  return `calcio-zona ${folder.replace(/([^/]*)\/$/, " $1")}`;
}

/**
 * Fetch whichever of a release's files the cache lacks. If it fails, what has arrived stays.
 * @param {string} folder The address of the release's folder.
 * @param {Record<string, number>} sizes Its files, and the bytes in each.
 * @param {(share: number) => void} [report] Told how much has arrived, from 0 to 1.
 */
export async function keepRelease(folder, sizes, report) {
  const cache = await caches.open(cacheOf(folder));
  const kept = (await cache.keys()).map(({ url }) => url);
  const missing = Object.keys(sizes).filter((name) => !kept.includes(folder + name));
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let arrived = missing.reduce((sum, name) => sum - sizes[name], total);

  /** @param {string} name */
  async function keep(name) {
    const response = await fetch(folder + name, { cache: "no-store" });
    const type = TYPES[name.split(".").at(-1) ?? ""] ?? "application/octet-stream";
    // Some hosts answer for a missing file with a page of their own.
    const isStandIn = response.headers.get("Content-Type")?.includes("html") && type !== TYPES.html;
    if (!response.ok || !response.body || isStandIn) throw new Error(`${name} is missing`);
    const counter = new TransformStream({
      transform(chunk, stream) {
        arrived += chunk.length;
        report?.(arrived / total);
        stream.enqueue(chunk);
      },
    });
    const data = await new Response(response.body.pipeThrough(counter)).arrayBuffer();
    // A host may tidy the text files, but the others must be whole.
    if (isArchive(name) && data.byteLength !== sizes[name]) throw new Error(`${name} is cut short`);
    await cache.put(folder + name, new Response(data, { headers: { "Content-Type": type } }));
  }

  await Promise.all(missing.filter((name) => !isArchive(name)).map(keep));
  // The large files come one at a time, so that a broken download loses only one of them.
  for (const name of missing.filter(isArchive)) await keep(name);
}
