// Dice: a pad for those rolled at the table, and the faces of the last roll.

import { button, el } from "./dom.js";

// Which of a three-by-three grid's places each face fills.
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {number | string} face */
export function die(face) {
  const pips = PIPS[Number(face)]?.map((n) => el("i", { "--x": n % 3, "--y": Math.floor(n / 3) }));
  return el("span.die", { "aria-hidden": "true" }, pips ?? String(face));
}

/**
 * A row for each die, and the sign die if it is due. One tap in each row makes the roll.
 * @param {Wire.Dice} dice
 * @param {(faces: string) => void} rolled
 * @param {() => void} onlySignLeft
 */
export function dicePad({ whose, rows }, rolled, onlySignLeft) {
  const chosen = rows.map(() => "");
  /** @type {(faces: Wire.DieFace[], index: number) => Node} */
  const row = (faces, index) => {
    /** @param {string} face */
    const press = (face) => {
      chosen[index] = face;
      for (const key of keys) key.setAttribute("aria-pressed", String(key.dataset.face === face));
      if (chosen.every(Boolean)) rolled(chosen.join(" "));
      else if (rows.every((each, n) => chosen[n] || each.length === 2)) {
        pad.classList.add("sign-due");
        onlySignLeft();
      }
    };
    const keys = faces.map((each) =>
      button(die(each.face), () => press(each.words), ".key", {
        "aria-label": each.label,
        "aria-pressed": "false",
        "data-die": index,
        "data-face": each.words,
      }),
    );
    return el(faces.length === 2 ? "div.signs" : "div.faces", {}, keys);
  };
  const count = rows.filter((faces) => faces.length > 2).length || 1;
  const pad = el(
    "div.pad",
    { "data-words": whose.options[0].words, "--dice": count },
    rows.map(row),
  );
  return pad;
}

/**
 * Press a face on the first die of the pad that has that face and is not chosen yet.
 * @param {Element} around
 * @param {string} face
 */
export function pressDie(around, face) {
  const rows = [...around.querySelectorAll(".pad > *")].filter(
    (row) => !row.querySelector('[aria-pressed="true"]'),
  );
  const key = rows.map((row) => row.querySelector(`[data-face="${face}"]`)).find(Boolean);
  if (key instanceof HTMLElement) key.click();
}
