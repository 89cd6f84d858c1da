// The address of a match within the page.

/**
 * @param {string} name
 * @param {{seat?: string | null, at?: number | null}} query
 */
export function matchLink(name, query = {}) {
  const given = Object.entries(query).filter(([, value]) => value != null);
  const search = String(new URLSearchParams(given.map(([key, value]) => [key, String(value)])));
  return `#/match/${encodeURIComponent(name)}${search && "?"}${search}`;
}
