// The parts of the dock that only show what a scene says: the news, what is due, and the cards.

import { die } from "./dice.js";
import { button, el, shirt } from "./dom.js";
import { words } from "./server.js";

/**
 * @param {Wire.Scene} scene
 * @param {(n: number) => void} explain
 */
export function news({ said, notice }, explain) {
  const dice = said && said.dice.length > 0 && el("span.rolled", {}, said.dice.map(die));
  const text = el("span.text", {}, notice && el("strong.notice", {}, `${notice} `), said?.text);
  const entry = said?.why;
  if (!entry) return el("div", {}, dice, text);
  const why = el("span.why", { role: "img", "aria-label": words.why, title: words.why }, "?");
  return button([dice, text, why], () => explain(entry), ".plain");
}

/** @param {Wire.Scene} scene */
export function whatIsDue({ prompt, guide, chance }) {
  const steps = guide?.steps.map(({ label, now }) =>
    el("li", { "aria-current": now && "step" }, label),
  );
  return [
    guide && el("ol.guide", { "aria-label": guide.title }, el("li.title", {}, guide.title), steps),
    el(
      "p",
      {},
      prompt.side && shirt(prompt.side),
      el("span", {}, prompt.text),
      chance && el("span.chance", {}, chance),
    ),
  ];
}

/**
 * @param {Wire.Card} card
 * @param {import("./panel.js").Choose} choose
 */
export function cardButton({ choice, kind, name, lit, count }, choose) {
  const label = [
    choice.side && shirt(choice.side),
    el("span", {}, choice.label, count > 1 && el("span.count", {}, ` ×${count}`)),
    lit && el("span.unseen", {}, `, ${words.playable}`),
  ];
  return button(label, () => choose(choice), `.card.${kind}`, {
    "data-words": name,
    "data-lit": String(lit),
  });
}
