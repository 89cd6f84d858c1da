// The forms that start a match, or correct its names or its clock. Each waits for the answer, and says what went wrong.

import { complaint } from "./api.js";
import { el, field, fill, problemLine, select } from "./dom.js";
import { site, words } from "./server.js";
import { thumbSheet } from "./sheet.js";

/**
 * @param {string} label The words on its button.
 * @param {(values: Record<string, string>) => unknown} begin
 * @param {import("./dom.js").Child[]} fields
 */
export function startingForm(label, begin, ...fields) {
  const problem = problemLine();
  const start = el("button.primary", {}, label);
  /** @param {SubmitEvent} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    start.disabled = true;
    try {
      const { other_length, ...values } = /** @type {Record<string, string>} */ (
        Object.fromEntries(new FormData(form))
      );
      await begin(other_length?.trim() ? { ...values, length: other_length } : values);
    } catch (error) {
      fill(problem, complaint(error));
      start.disabled = false;
    }
  };
  const form = el("form.form", { onsubmit }, fields, problem, start);
  return form;
}

/** @param {Wire.SetupField} option */
export function setupField({ name, label, options, placeholder, is_line_up }) {
  if (options) return field(label, select(name, options));
  const plain = { autocomplete: "off", autocorrect: "off", maxlength: is_line_up ? 300 : 60 };
  return field(label, el("input", { name, placeholder, ...plain }));
}

/**
 * Fill a form in as it was for an earlier match.
 * @param {HTMLFormElement} form
 * @param {Wire.Rematch} like
 */
export function fillIn(form, { values, length }) {
  const lengths = /** @type {HTMLSelectElement} */ (form.elements.namedItem("length"));
  if (![...lengths.options].some(({ value }) => value === values.length))
    lengths.add(new Option(length, values.length));
  for (const [name, value] of Object.entries(values))
    Object.assign(form.elements.namedItem(name) ?? {}, { value });
}

/**
 * A sheet that puts the teams' names right.
 * @param {Record<string, string>} names By side.
 * @param {(request: Sent.Rename) => Promise<unknown>} send
 * @param {string | false} [note]
 */
export function renaming(names, send, note) {
  const form = correcting(
    words.rename,
    ({ home_name, away_name }) => send({ do: "rename", home_name, away_name }),
    site.new_match.fields.filter(({ name }) => name.endsWith("_name")).map(setupField),
    note && el("p.how", {}, note),
  );
  for (const [side, name] of Object.entries(names)) form[`${side}_name`].value = name;
}

/**
 * A sheet with a form, which closes once the correction is made.
 * @type {typeof startingForm}
 */
function correcting(title, correct, ...fields) {
  const form = startingForm(
    title,
    async (values) => {
      await correct(values);
      dialog.close();
    },
    fields,
  );
  const dialog = thumbSheet(title, form);
  return form;
}

/** A box for a length that the form does not list. */
export function otherLength() {
  const box = { name: "other_length", placeholder: words["other-length-example"], maxlength: 60 };
  return el("div", {}, field(words["other-length"], el("input", box)));
}

/**
 * A sheet that sets the clock, to the minute.
 * @param {import("./clock.js").Clock} clock
 */
export function settingClock(clock) {
  const value = Math.floor(clock.seconds / 60);
  const box = el("input", {
    name: "minutes",
    type: "number",
    min: 0,
    max: 999,
    required: true,
    value,
  });
  correcting(
    words["set-clock"],
    ({ minutes }) => clock.set(Boolean(clock.watch?.running), 60 * Number(minutes)),
    field(words["minutes-played"], box),
  );
}
