// The first page: start a match, settle a dispute, or open a record in the folder.

import { listMatches } from "./api.js";
import { askForm } from "./ask.js";
import { ICON } from "./built-site.js";
import { companionLink, companionTile } from "./companion.js";
import { deviceBox, hasServer, storageWarning } from "./device.js";
import { button, el, fill, icon, prose } from "./dom.js";
import { showLesson } from "./lesson.js";
import { matchLink } from "./links.js";
import { newMatch } from "./new-match.js";
import { scoreLine } from "./score.js";
import { site, switchLanguage, words } from "./server.js";

const REFRESH_MS = 3000;
const KINDS = /** @type {const} */ (["table", "bot", "people"]);

/** @param {AbortSignal} left A signal that the reader has gone to another page. */
export async function lobbyPage(left) {
  const list = await matchList(left);
  const starts = KINDS.filter((kind) => hasServer || kind !== "people").map((kind) =>
    tile(kind, words[`new-${kind}`], words[`new-${kind}-about`], () => newMatch(kind)),
  );
  const sketch = tile("move", words["try-move"], words["try-move-about"], () =>
    location.assign("#/sketch"),
  );
  const learn = tile("help", words["how-to-play"], words["how-to-play-about"], () => showLesson());
  document.title = "Calcio Zona";
  return el(
    "div.lobby",
    {},
    el(
      "header",
      {},
      el("img", { src: ICON, alt: "" }),
      el("div", {}, el("h1", {}, "Calcio Zona"), el("p", {}, words.tagline)),
      button(site.other_language.label, switchLanguage, ".quiet"),
    ),
    storageWarning(),
    companionTile(),
    el("div.tiles", {}, site.role === "referee" && starts, sketch, learn),
    el("section.box", {}, el("h2", {}, words.ask), askForm()),
    el("section.box", {}, el("h2", {}, words.matches), list),
    !hasServer && deviceBox(),
    el("footer", {}, words.unofficial),
  );
}

/** @type {(name: import("./dom.js").Icon, title: string, about: string, open: () => void) => Node} */
function tile(name, title, about, open) {
  const text = el("span", {}, el("strong", {}, title), el("small", {}, about));
  return button([icon(name), text], open, ".tile");
}

/**
 * The records in the folder, kept up to date until the reader has `left`.
 * @param {AbortSignal} left
 */
async function matchList(left) {
  const list = el("div");
  let shown = "";
  const refresh = async () => {
    const listing = await listMatches();
    if (JSON.stringify(listing) === shown) return;
    shown = JSON.stringify(listing);
    const note = listing.note && el("p.how", {}, prose(listing.note));
    fill(list, el("ul.matches", {}, listing.matches.map(row)), note);
  };
  await refresh();
  const timer = setInterval(() => {
    if (left.aborted) clearInterval(timer);
    else if (!document.hidden) refresh().catch(() => {});
  }, REFRESH_MS);
  return list;
}

/** @param {Wire.ListedMatch | Wire.BrokenRecord} match */
function row(match) {
  if ("problem" in match) {
    return el("li.broken", {}, el("strong", {}, match.name), el("small", {}, prose(match.problem)));
  }
  const link = el(
    "a",
    { href: (match.companion ? companionLink : matchLink)(match.name) },
    el("span.score", {}, scoreLine(match)),
    el("small", {}, `${match.about} · ${match.name}`),
    match.warning && el("small.problem", {}, prose(match.warning)),
  );
  return el("li", {}, link);
}
