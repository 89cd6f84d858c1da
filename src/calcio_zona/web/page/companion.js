// The companion screen: a scoreboard, and one button for each thing that a table asks about.

import { scoreboardOf } from "./api.js";
import { drawing } from "./companion-art.js";
import { helpSheet } from "./companion-help.js";
import { newScore, scoreboard } from "./companion-score.js";
import { button, el, icon } from "./dom.js";
import { deviceNotes } from "./notes.js";
import { site, words } from "./server.js";

const TOPICS = /** @type {const} */ (["out", "card", "contrast", "shot", "libero"]);

/** @param {string} name The name of a record, or nothing. */
export const companionLink = (name) => `#/companion${name && "/"}${encodeURIComponent(name)}`;

/** The way to it from the first page. */
export function companionTile() {
  const text = el("span", {}, el("strong", {}, words.companion), words["companion-about"]);
  return el("a.companion-tile", { href: companionLink("") }, drawing("out"), text, icon("next"));
}

/** The name of the record whose score was last kept on this device, unless that match is over. */
async function matchUnderWay() {
  const name = deviceNotes.scoreboard;

  const board = name ? await scoreboardOf(name).catch(() => null) : null;
  return board && !board.over ? name : "";
}

/**
 * With no record `named` it resumes the match under way. If there is none, it keeps no score, and
 * answers under the rules of new matches.
 * @param {string} named
 * @param {AbortSignal} left A signal that the reader has gone to another page.
 */
export async function companionPage(named, left) {
  const name = named || (await matchUnderWay());
  if (name !== named && !left.aborted) history.replaceState(history.state, "", companionLink(name));
  // The new address takes the place of the form's own entry in the history.
  const start = () => newScore((started) => location.replace(companionLink(started)));
  const invitation = el(
    "div.invitation",
    {},
    el("span.tally", { "aria-hidden": "true" }, "0 – 0"),
    site.role === "referee" && button(words["keep-score"], start, ".on-grass.strong"),
  );
  const home = el("a.way-home", { href: "#/", "aria-label": words["all-matches"] }, icon("back"));
  const top = name ? await scoreboard(name, home, start, left) : [home, invitation];
  const topics = TOPICS.map((topic) =>
    button([drawing(topic), words[`topic-${topic}`]], () => helpSheet(topic, name), ".topic", {
      "data-topic": topic,
    }),
  );
  document.title = `${words.companion} · Calcio Zona`;
  return el("div.companion", {}, el("header.grass", {}, top), el("nav.topics", {}, topics));
}
