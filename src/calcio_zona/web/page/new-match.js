// The form that starts a match.

import { startMatch } from "./api.js";
import { el, field, select, sheet } from "./dom.js";
import { matchLink } from "./links.js";
import { site, words } from "./server.js";
import { setupField, startingForm } from "./starting-form.js";

/**
 * @param {Sent.NewMatch["kind"]} kind
 * @param {Wire.Rematch} [like] The match whose teams and length the form starts with.
 */
export function newMatch(kind, like) {
  const { fields, bots, bot_note } = site.new_match;
  const asked = fields.filter(({ name }) => kind !== "bot" || !name.endsWith("_name"));
  const form = startingForm(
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
    el(
      "details",
      {},
      el("summary", {}, words["line-ups"]),
      el("p.how", {}, words["line-ups-about"]),
      asked.filter((each) => each.is_line_up).map(setupField),
    ),
  );
  for (const [name, value] of Object.entries(like ?? {})) {
    const control = form.elements.namedItem(name);
    if (
      control instanceof HTMLSelectElement &&
      ![...control.options].some((each) => each.value === value)
    )
      control.add(new Option(value));
    if (control) Object.assign(control, { value });
  }
  sheet(words[`new-${kind}`], words.close, form);
}
