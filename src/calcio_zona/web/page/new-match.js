// The form that starts a match.

import { startMatch } from "./api.js";
import { el, field, select, sheet } from "./dom.js";
import { matchLink } from "./links.js";
import { site, words } from "./server.js";
import { startingForm } from "./starting-form.js";

/** @typedef {keyof Sent.NewMatch & keyof Wire.Words} Name */

/**
 * @param {Sent.NewMatch["kind"]} kind
 * @param {Wire.Rematch} [like] The match whose teams and length the form starts with.
 */
export function newMatch(kind, like) {
  const { lengths, bots, kick_offs, starters, bot_note } = site.new_match;
  const [home, away] = site.sides;
  const form = startingForm(
    async (values) => {
      const { name } = await startMatch({ kind, ...values });
      location.hash = matchLink(name);
    },
    kind === "bot"
      ? [choice("bot", bots), choice("side", site.sides)]
      : [text("home_name", home.label, 60), text("away_name", away.label, 60)],
    kind === "bot" && bot_note && el("p.how", {}, bot_note),
    choice("length", lengths),
    choice("kick_off", kick_offs),
    el(
      "details",
      {},
      el("summary", {}, words["line-ups"]),
      el("p.how", {}, words["line-ups-about"]),
      text("home", starters, 300),
      text("away", starters, 300),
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

/** @type {(name: Name, placeholder: string, maxlength: number) => Node} */
function text(name, placeholder, maxlength) {
  const plain = { autocomplete: "off", autocorrect: "off" };
  return field(words[name], el("input", { name, placeholder, maxlength, ...plain }));
}

/** @type {(name: Name, options: Wire.Option[]) => Node} */
function choice(name, options) {
  return field(words[name], select(name, options));
}
