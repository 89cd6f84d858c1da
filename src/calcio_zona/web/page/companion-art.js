// The companion screen's drawings: one for each topic, and the pictures of the pitch.

import { el, shape } from "./dom.js";

/** @type {(x: number, y: number, r: number) => string} A circle, as a part of a path. */
const disc = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 10${2 * r} 0a${r} ${r} 0 10${-2 * r} 0z`;

/** Each is a list of paths on a square of 48, with the class that colours each. */
const DRAWINGS = {
  out: [
    ["chalk", "M22 0v34h26M22 26a8 8 0 018 8"],
    ["trail", "M42 9L19 19"],
    ["football", disc(11, 23, 6)],
  ],
  card: [
    ["away", "M7 14l19-5 8 28-19 5z"],
    ["home", "M21 8h20v29H21z"],
    ["ink", "M27 18a4 4 0 114 4v3M31 30v.5"],
  ],
  contrast: [
    ["home", disc(13, 20, 9)],
    ["away", disc(35, 20, 9)],
    ["football", disc(24, 35, 5.5)],
  ],
  shot: [
    ["net", "M15 9v17M24 9v17M33 9v17M7 15h34M7 21h34"],
    ["chalk", "M7 27V9h34v18"],
    ["trail", "M12 43l14-15"],
    ["football", disc(31, 22, 5.5)],
  ],
  libero: [
    ["home", disc(24, 24, 15)],
    ["ink", "M20 16v16h10"],
  ],
};

/** @param {keyof typeof DRAWINGS} topic */
export function drawing(topic) {
  const paths = DRAWINGS[topic].map(([kind, d]) => shape("path", { class: kind, d }));
  return shape("svg", { class: "drawing", viewBox: "0 0 48 48", "aria-hidden": "true" }, paths);
}

/**
 * The pitch, with some squares lit and the ball's way. A goal may lie a row beyond either end.
 * @param {Wire.PitchPart} picture
 */
export function pitchPicture({ label, columns, rows, goals, lit, way }) {
  /** @param {[number, number][]} squares */
  const blocks = (squares) => squares.map(([x, y]) => `M${x} ${y}h1v1h-1z`).join("");
  const lines = [
    ...Array.from({ length: columns }, (_, x) => `M${x} 0v${rows}`),
    ...Array.from({ length: rows }, (_, y) => `M0 ${y}h${columns}`),
  ];
  const middles = way.map(([x, y]) => [x + 0.5, y + 0.5]);
  const bottom = Math.max(rows, ...goals.map(([, y]) => y + 1));
  return shape(
    "svg",
    { class: "mini", viewBox: `0 -1 ${columns} ${bottom + 1}`, role: "img", "aria-label": label },
    shape("rect", { class: "turf", width: columns, height: rows }),
    shape("path", { class: way.length ? "area" : "lit", d: blocks(lit) }),
    shape("path", { class: "posts", d: blocks(goals) }),
    way.length > 0 && [
      shape("path", { class: "squares", d: lines.join("") }),
      shape("path", { class: "flight", d: `M${middles.join("L")}` }),
      shape("path", { class: "landing", d: middles.map(([x, y]) => disc(x, y, 0.17)).join("") }),
      shape("path", { class: "football", d: disc(middles[0][0], middles[0][1], 0.36) }),
    ],
  );
}

/** @param {Wire.Badge} badge */
export function badge({ kind, text }) {
  return el(`span.badge.is-${kind}`, {}, text);
}
