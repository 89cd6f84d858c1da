// A question in the player's own words, and the referee's answer.

import { el, fill } from "./dom.js";
import { call, words } from "./server.js";

/** With a match's name, it is answered under that match's rules. */
export function askForm(match) {
  const input = el("input", {
    name: "question",
    "aria-label": words.ask,
    placeholder: words["ask-example"],
    maxlength: 300,
    required: true,
    autocomplete: "off",
    enterkeyhint: "send",
  });
  const answer = el("div.answer", { "aria-live": "polite" });
  const submit = async (event) => {
    event.preventDefault();
    const { lines } = await call("ask", { body: { question: input.value, match } }).catch(
      (failure) => ({ lines: [{ text: failure.message }] }),
    );
    fill(
      answer,
      lines.map(({ text, label, leads }) =>
        el(
          "p",
          {},
          el(leads ? "strong" : "span", {}, text),
          " ",
          label && el("small.basis", {}, label),
        ),
      ),
    );
  };
  return el(
    "div",
    {},
    el("form.typing", { onsubmit: submit }, input, el("button.primary", {}, words["ask-it"])),
    answer,
  );
}
