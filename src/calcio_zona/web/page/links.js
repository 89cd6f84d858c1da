// The address of a match within the page.

import { asTexts } from "./server.js";

/**
 * @param {string} name
 * @param {{seat?: string | null, at?: number | null}} query
 */
export function matchLink(name, query = {}) {
  const search = String(new URLSearchParams(asTexts(query)));
  return `#/match/${encodeURIComponent(name)}${search && "?"}${search}`;
}
