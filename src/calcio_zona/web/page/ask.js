// A question in the player's own words, and the referee's answer.

import { asFailure, ask } from "./api.js";
import { consultation } from "./companion-help.js";
import { el, fill } from "./dom.js";
import { words } from "./server.js";

/** @param {string} [match] The name of the match under whose rules the question is answered. */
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
  /** @param {SubmitEvent} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    try {
      const asked = { question: input.value, match };
      const { lines, title, help } = await ask(asked);
      fill(answer, lines.map(paragraph));
      if (help) {
        const further = consultation(async (facts) => (await ask({ ...asked, facts })).help);
        answer.append(el("section.consulting", {}, el("h3", {}, title), further.body));
        further.show(help);
      }
    } catch (error) {
      fill(answer, el("p", {}, asFailure(error).message));
    }
    // The question stays in sight, with as much of the answer as fits under it.
    node.scrollIntoView({ block: node.offsetHeight > innerHeight * 0.8 ? "start" : "nearest" });
  };
  const send = el("button.primary", {}, words["ask-it"]);
  const node = el("div.asking", {}, el("form.typing", { onsubmit }, input, send), answer);
  return node;
}

/** @param {Wire.AnswerLine} line */
function paragraph({ text, label, leads }) {
  const basis = label && el("small.basis", {}, label);
  return el("p", {}, el(leads ? "strong" : "span", {}, text), " ", basis);
}
