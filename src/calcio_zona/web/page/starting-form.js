// A form with a Start button, which waits for the answer and says what went wrong.

import { asFailure } from "./api.js";
import { el, field, fill, prose, select } from "./dom.js";
import { words } from "./server.js";

/**
 * @param {(values: Record<string, string>) => Promise<void>} begin
 * @param {import("./dom.js").Child[]} fields
 */
export function startingForm(begin, ...fields) {
  const problem = el("p.problem", { role: "alert" });
  const start = el("button.primary", {}, words.start);
  /** @param {SubmitEvent} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    start.disabled = true;
    try {
      await begin(/** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form))));
    } catch (error) {
      fill(problem, prose(asFailure(error).message));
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
