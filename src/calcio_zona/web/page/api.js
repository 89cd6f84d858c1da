// The referee's handlers, each with the types of what it takes and gives.
// The namespaces `Wire` and `Sent` are made from web/wire.py and web/requests.py.

import { prose } from "./dom.js";
import { call, Failure } from "./server.js";

/** @param {string} name */
export const matchPath = (name) => `matches/${encodeURIComponent(name)}`;

/** @param {string} name */
export const scoreboardPath = (name) => `scoreboards/${encodeURIComponent(name)}`;

/** @type {(body: Sent.QuestionInWords) => Promise<Wire.QuestionAnswer>} */
export const ask = (body) => call("ask", { body, insist: true });

/** @type {(body: Sent.Asking, match: string) => Promise<Wire.Help>} */
export const helpWith = (body, match) =>
  call(match ? `help/${encodeURIComponent(match)}` : "help", { body, insist: true });

/** @type {(body: Sent.SketchedDispute) => Promise<Wire.Settled>} */
export const settle = (body) => call("sketch", { body });

/** @type {(match?: string) => Promise<Wire.Lesson>} */
export const lesson = (match) => call(match ? `${matchPath(match)}/lesson` : "lesson");

/** @type {() => Promise<Wire.Listing>} */
export const listMatches = () => call("matches");

/** @type {(body: Sent.NewMatch) => Promise<Wire.Started>} */
export const startMatch = (body) => call("matches", { body });

/** @type {(body: Sent.NewScore) => Promise<Wire.Started>} */
export const startScoreboard = (body) => call("scoreboards", { body });
/** @type {(name: string) => Promise<Wire.Scoreboard>} */
export const scoreboardOf = (name) => call(scoreboardPath(name));
/** @type {(name: string) => Promise<Wire.Links>} */
export const linksTo = (name) => call(`${matchPath(name)}/links`);

/**
 * What a failed call threw. Anything else is a fault in the page, and is thrown on.
 * @param {unknown} error
 */
export function asFailure(error) {
  if (error instanceof Failure) return error;
  throw error;
}

/**
 * Why a call failed, to be shown.
 * @param {unknown} error
 */
export const complaint = (error) => prose(asFailure(error).message);
