// Talking to the referee. Every sentence on the page comes from it, in the reader's language.

import { build } from "./built-site.js";
import { fill, fixture } from "./dom.js";
import { inWorker } from "./in-worker.js";
import { deviceNotes } from "./notes.js";
import { overHttp } from "./over-http.js";

/**
 * @typedef {{path: string, query: Record<string, string>, body: string | null}} Request
 * @typedef {{status: number, reply: any}} Answer
 * @typedef {(request: Request, signal?: AbortSignal) => Promise<Answer>} Transport
 * A transport throws if the referee cannot be reached, or if the signal ends the wait.
 */

const RETRY_MS = 1000;

export const words = /** @type {Wire.Words} */ ({});
export const site = /** @type {Wire.SiteSettings} */ ({});

const lang = new URLSearchParams(location.search).get("lang") ?? deviceNotes.lang;
const send = build ? inWorker(build, lang) : overHttp;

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
 * GET, or with a `body`, POST. A `Failure` with status 0 means that the referee was not reached.
 * A request that changes nothing may `insist`, and is then sent again when the referee is back.
 * @param {string} path
 * @param {{query?: Sent.Query, body?: object, signal?: AbortSignal, insist?: boolean}} options
 * @returns {Promise<any>}
 */
export async function call(path, { query = {}, body, signal, insist } = {}) {
  const texts = asTexts({ lang, ...query });
  let answer;
  try {
    signal?.throwIfAborted(); // or nothing could end this request
    answer = await send({ path, query: texts, body: body ? JSON.stringify(body) : null }, signal);
  } catch {
    const back = !signal?.aborted && keepTrying();
    if (back && insist) return back.then(() => call(path, { query, body, signal, insist }));
    throw new Failure(0, { message: words["no-answer"] });
  }
  fill(fixture("#offline"));
  if (answer.status >= 400) throw new Failure(answer.status, answer.reply);
  return answer.reply;
}

/**
 * A query as an address holds it: each value is a text, and one that is null is left out.
 * @param {object} query
 */
export function asTexts(query) {
  const given = Object.entries(query).filter(([, value]) => value != null);
  return Object.fromEntries(given.map(([name, value]) => [name, String(value)]));
}

/** @type {Promise<void> | null} */
let trying = null;

/** Say that the referee does not answer, and try him until he does. */
function keepTrying() {
  const banner = fill(fixture("#offline"), words.offline);
  trying ??= (async () => {
    do await pause(RETRY_MS);
    while (!(await send({ path: "site", query: {}, body: null }).catch(() => null)));
    if (banner.textContent === words.offline) fill(banner);
    trying = null;
  })();
  return trying;
}

export async function greet() {
  Object.assign(site, await call("site"));
  Object.assign(words, site.words);
  document.documentElement.lang = site.lang;
}

export function switchLanguage() {
  // The address holds the choice too, since the browser may refuse to store it.
  const address = new URL(location.href);
  deviceNotes.lang = site.other_language.value;
  address.searchParams.set("lang", deviceNotes.lang);
  location.replace(address);
}

/** @param {number} ms */
export function pause(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
