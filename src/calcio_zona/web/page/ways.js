// An arrow along the way of a run or of the ball.

import { shape } from "./dom.js";

/**
 * @param {import("./aim.js").Point[]} places The columns and rows that the way goes through.
 * @param {string} classes
 * @param {number} gap How far short of its last square the arrow stops, in squares.
 */
export function arrow(places, classes, gap) {
  const points = places
    .map(({ x, y }) => [x, y])
    .filter((point, n, all) => String(point) !== String(all[n - 1]));
  if (points.length < 2) return null;
  const [[x0, y0], [x1, y1]] = points.slice(-2);
  const angle = Math.atan2(y1 - y0, x1 - x0);
  /** @type {(length: number, turn?: number) => number[]} */
  const back = (length, turn = 0) => [
    x1 - gap * Math.cos(angle) - length * Math.cos(angle + turn),
    y1 - gap * Math.sin(angle) - length * Math.sin(angle + turn),
  ];
  return shape(
    "g",
    { class: `way ${classes}` },
    shape("polyline", { points: [...points.slice(0, -1), back(0.35)].join(" ") }),
    shape("polygon", { points: [back(0), back(0.5, 0.55), back(0.5, -0.55)].join(" ") }),
  );
}
