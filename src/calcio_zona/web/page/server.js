// Talking to the referee. Every sentence on the page comes from it, in the reader's language.

import { fill, fixture } from "./dom.js";

const key = new URLSearchParams(location.search).get("key");
const PATIENCE_MS = 35_000; // longer than the server holds a request that waits for news

export const words = /** @type {Wire.Words} */ ({});
export const site = /** @type {Wire.Site} */ ({});

export class Failure extends Error {
  /**
   * @param {number} status
   * @param {Wire.Failure} body
   */
  constructor(status, body) {
    super(body.message);
    this.status = status;
    this.body = body;
  }
}

/**
 * GET, or with a `body`, POST. A `Failure` with status 0 means that the server was not reached.
 * @param {string} path
 * @param {{query?: Sent.Query, body?: object, signal?: AbortSignal}} options
 * @returns {Promise<any>}
 */
export async function call(path, { query = {}, body, signal } = {}) {
  const given = Object.entries({ lang: localStorage.lang, ...query }).filter(
    ([, value]) => value != null,
  );
  const headers = {
    ...(key && { Authorization: `Bearer ${key}` }),
    ...(body && { "Content-Type": "application/json" }),
  };
  const request = new AbortController();
  const stop = () => request.abort();
  const timer = setTimeout(stop, PATIENCE_MS);
  signal?.addEventListener("abort", stop);
  let response, answer;
  try {
    const options = {
      method: body ? "POST" : "GET",
      headers,
      body: JSON.stringify(body),
      signal: request.signal,
    };
    response = await fetch(`/api/${path}?${new URLSearchParams(given)}`, options);
    answer = response.status === 204 ? null : await response.json();
  } catch {
    if (!signal?.aborted) fill(fixture("#offline"), words.offline);
    throw new Failure(0, { message: words.offline });
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", stop);
  }
  fill(fixture("#offline"));
  if (!response.ok) throw new Failure(response.status, answer);
  return answer;
}

export async function greet() {
  Object.assign(site, await call("site"));
  Object.assign(words, site.words);
  document.documentElement.lang = site.lang;
}

export function switchLanguage() {
  localStorage.lang = site.other_language.value;
  location.reload();
}

/** @param {number} ms */
export function pause(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
