// The first page: start a match, settle a dispute, or open a record in the folder.

import { askForm } from "./ask.js";
import { button, el, field, fill, icon, prose, select, sheet, shirt } from "./dom.js";
import { matchLink } from "./match.js";
import { call, site, switchLanguage, words } from "./server.js";

const REFRESH_MS = 3000;

/** `left` is a signal that the reader has gone to another page. */
export async function lobbyPage(left) {
  const list = el("div");
  let shown;
  const refresh = async () => {
    const listing = await call("matches");
    if (shown === (shown = JSON.stringify(listing))) return;
    fill(
      list,
      el("ul.matches", {}, listing.matches.map(row)),
      listing.note && el("p.how", {}, listing.note),
    );
  };
  await refresh();
  const timer = setInterval(
    () => (left.aborted ? clearInterval(timer) : document.hidden || refresh().catch(() => {})),
    REFRESH_MS,
  );
  const tile = (name, key, action) =>
    button(
      [
        icon(name),
        el("span", {}, el("strong", {}, words[key]), el("small", {}, words[`${key}-about`])),
      ],
      action,
      ".tile",
    );
  const starts = ["table", "bot", "people"].map((kind) =>
    tile(kind, `new-${kind}`, () => newMatch(kind)),
  );
  document.title = "Calcio Zona";
  return el(
    "div.lobby",
    {},
    el(
      "header",
      {},
      el("img", { src: "/page/icon.svg", alt: "" }),
      el("div", {}, el("h1", {}, "Calcio Zona"), el("p", {}, words.tagline)),
      button(site.other_language.label, switchLanguage, ".quiet"),
    ),
    el(
      "div.tiles",
      {},
      site.role === "referee" && starts,
      tile("move", "try-move", () => (location.hash = "#/sketch")),
    ),
    el("section.box", {}, el("h2", {}, words.ask), askForm()),
    el("section.box", {}, el("h2", {}, words.matches), list),
    el("footer", {}, words.unofficial),
  );
}

function row({ name, names, score, about, warning, problem }) {
  if (problem) return el("li.broken", {}, el("strong", {}, name), el("small", {}, prose(problem)));
  const team = (side) => el(`span.team.${side}`, {}, shirt(side), el("span", {}, names[side]));
  const line = el(
    "span.score",
    {},
    team("home"),
    el("span.goals", {}, `${score[0]} – ${score[1]}`),
    team("away"),
  );
  return el(
    "li",
    {},
    el(
      "a",
      { href: matchLink(name) },
      line,
      el("small", {}, `${about} · ${name}`),
      warning && el("small.problem", {}, warning),
    ),
  );
}

function newMatch(kind) {
  const text = (name, placeholder, maxlength) =>
    field(words[name], el("input", { name, placeholder, maxlength, autocomplete: "off" }));
  const choice = (name, options) => field(words[name], select(name, options));
  const { lengths, bots, kick_offs, starters } = site.new_match;
  const problem = el("p.problem", { role: "alert" });
  const start = el("button.primary", {}, words.start);
  const submit = async (event) => {
    event.preventDefault();
    start.disabled = true;
    try {
      const { name } = await call("matches", {
        body: { kind, ...Object.fromEntries(new FormData(event.target)) },
      });
      location.hash = matchLink(name);
    } catch (failure) {
      fill(problem, prose(failure.message));
      start.disabled = false;
    }
  };
  const names = site.sides.map(({ value, label }) => text(`${value}_name`, label, 60));
  const fields = kind === "bot" ? [choice("bot", bots), choice("side", site.sides)] : names;
  const lineUps = el(
    "details",
    {},
    el("summary", {}, words["line-ups"]),
    el("p.how", {}, words["line-ups-about"]),
    text("home", starters, 300),
    text("away", starters, 300),
  );
  sheet(
    words[`new-${kind}`],
    words.close,
    el(
      "form.form",
      { onsubmit: submit },
      fields,
      choice("length", lengths),
      choice("kick_off", kick_offs),
      lineUps,
      problem,
      start,
    ),
  );
}
