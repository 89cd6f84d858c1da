// How to play: the game on one sheet, under the rules in force, and how to use the page.

import { asFailure, lesson } from "./api.js";
import { el, imageOf, shape } from "./dom.js";
import { words } from "./server.js";
import { sheet } from "./sheet.js";

/** @param {string} [match] The name of the match whose rules are taught. */
export async function showLesson(match) {
  const content = await lesson(match).then(sections, (error) =>
    el("p.problem", {}, asFailure(error).message),
  );
  sheet(words["how-to-play"], el("div.lesson", {}, content));
}

/** @param {Wire.Lesson} lesson */
function sections({ basics, note, pitch, zones, cards }) {
  const [aim, marks, ...rest] = basics.map(({ title, text }) => [
    el("h3", {}, title),
    el("p", {}, text),
  ]);
  return [
    aim,
    marks,
    el(
      "div.zones",
      {},
      zones.map((zone) => zoneMap(zone, pitch)),
    ),
    el("p.how", {}, words["zones-about"]),
    rest,
    el("p.how", {}, note),
    el("h3", {}, words["each-card"]),
    cards.map(({ title, text }) => el("details", {}, el("summary", {}, title), el("p", {}, text))),
    el("h3", {}, words["on-this-page"]),
    words["page-about"].split("|").map((line) => el("p", {}, line)),
  ];
}

/**
 * A small pitch with one role's zone lit.
 * @param {Wire.Zone} zone
 * @param {Wire.PitchDrawing} pitch
 */
function zoneMap({ mark, role, squares }, { files, ranks, ground }) {
  const outline = squares.map(
    (square) =>
      `M${files.indexOf(square[0])} ${Math.max(...ranks) - Number(square.slice(1))}h1v1h-1z`,
  );
  const picture = shape(
    "svg",
    { viewBox: `0 0 ${files.length} ${ranks.length}`, "aria-hidden": "true" },
    shape("image", { href: imageOf(ground), width: files.length, height: ranks.length }),
    shape("path", { d: outline.join("") }),
  );
  return el("figure", {}, picture, el("figcaption", {}, el("b", {}, mark), role));
}
