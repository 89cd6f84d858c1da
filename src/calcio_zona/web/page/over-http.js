// Requests to the server that `calcio-zona serve` runs.

const key = new URLSearchParams(location.search).get("key");
const PATIENCE_MS = 35_000; // longer than the server holds a request that waits for news

/** @type {import("./server.js").Transport} */
export async function overHttp({ path, query, body }, signal) {
  const headers = {
    ...(key && { Authorization: `Bearer ${key}` }),
    ...(body && { "Content-Type": "application/json" }),
  };
  const request = new AbortController();
  const stop = () => request.abort();
  const timer = setTimeout(stop, PATIENCE_MS);
  signal?.addEventListener("abort", stop);
  try {
    const options = { method: body ? "POST" : "GET", headers, body, signal: request.signal };
    const response = await fetch(`/api/${path}?${new URLSearchParams(query)}`, options);
    const { status } = response;
    return { status, reply: status === 204 ? null : await response.json() };
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", stop);
  }
}
