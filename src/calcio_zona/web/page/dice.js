// @ts-nocheck
// Dice: a pad for those rolled at the table, and the faces of the last roll.

import { button, el } from "./dom.js";
import { isEcho } from "./echo.js";

// Which of a three-by-three grid's places each face fills.
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function die(face) {
  const pips = PIPS[face]?.map((n) => el("i", { "--x": n % 3, "--y": Math.floor(n / 3) }));
  return el("span.die", { "aria-hidden": "true" }, pips ?? String(face));
}

/** A row for each die, and the sign die if it is due. One tap in each makes the entry. */
export function dicePad({ words: start, rows }, enter) {
  const chosen = rows.map(() => null);
  const row = (faces, index) => {
    const keys = faces.map(({ face, words, label }) => {
      const press = () => {
        if (isEcho()) return;
        chosen[index] = words;
        for (const each of keys) each.setAttribute("aria-pressed", each === key);
        if (chosen.every(Boolean)) enter([start, ...chosen].join(" "));
      };
      const attributes = {
        "aria-label": label,
        "aria-pressed": "false",
        "data-die": index,
        "data-face": words,
      };
      const key = button(die(face), press, ".key", attributes);
      return key;
    });
    return el(faces.length === 2 ? "div.signs" : "div.faces", {}, keys);
  };
  return el(
    "div.pad",
    { "data-words": start, "--dice": rows.filter((faces) => faces.length > 2).length || 1 },
    rows.map(row),
  );
}
