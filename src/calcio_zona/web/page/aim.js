// Which square a tap was meant for. A finger is wider than a square, and lands about 8 pixels off.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {square: string}} Target A square's middle, or something drawn for it. */

// A tap counts only if every other square is at least this far away. So a finger must miss by this
// much to make a wrong entry. With a spread of 8 pixels, 1 tap in 300 does.
export const DOUBT_PIXELS = 27;

/** @type {(one: Point, other: Point) => number} */
export const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/**
 * The nearest target within reach, and how far the tap is from the nearest target of another square.
 * @param {Point} tap
 * @param {Target[]} targets
 * @param {number} reach
 */
export function aim(tap, targets, reach) {
  const [nearest, ...others] = [...targets].sort((a, b) => distance(tap, a) - distance(tap, b));
  if (!nearest || distance(tap, nearest) > reach) return null;
  const rival = others.find(({ square }) => square !== nearest.square);
  return { square: nearest.square, rival: rival ? distance(tap, rival) : Infinity };
}
