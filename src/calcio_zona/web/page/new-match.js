// The form that starts a match.

import { startMatch } from "./api.js";
import { button, el, field, select } from "./dom.js";
import { matchLink } from "./links.js";
import { site, words } from "./server.js";
import { sheet } from "./sheet.js";
import { fillIn, otherLength, setupField, startingForm } from "./starting-form.js";

/**
 * @param {Sent.NewMatch["kind"]} kind
 * @param {Wire.Rematch} [like] The match whose teams and length the form starts with.
 */
export function newMatch(kind, like) {
  const { fields, bots, bot_note } = site.new_match;
  const asked = fields.filter(({ name }) => kind !== "bot" || !name.endsWith("_name"));
  /** @type {HTMLFormElement} */
  const form = startingForm(
    words.start,
    async (values) => {
      const { name } = await startMatch({ kind, ...values });
      location.hash = matchLink(name);
    },
    kind === "bot" && [
      field(words.bot, select("bot", bots)),
      field(words.side, select("side", site.sides)),
      bot_note && el("p.how", {}, bot_note),
    ],
    asked.filter((each) => !each.is_line_up).map(setupField),
    otherLength(),
    like && button(words["swap-sides"], () => swapSides(form)),
    el(
      "details",
      { open: Boolean(like?.values.home || like?.values.away) },
      el("summary", {}, words["line-ups"]),
      el("p.how", {}, words["line-ups-about"]),
      asked.filter((each) => each.is_line_up).map(setupField),
    ),
  );
  if (like) fillIn(form, like);
  sheet(words[`new-${kind}`], form);
}

/**
 * Each team takes its name, its starters and its coach to the other side.
 * @param {HTMLFormElement} form
 */
function swapSides({ home_name, away_name, home, away, side }) {
  if (home_name) [home_name.value, away_name.value] = [away_name.value, home_name.value];
  [home.value, away.value] = [away.value, home.value];
  if (side) side.value = side.value === "home" ? "away" : "home";
}
