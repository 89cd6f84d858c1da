// The parts of the dock that only show what a scene says: the news, what is due, and the cards.

import { die } from "./dice.js";
import { button, el, shirt, unbroken } from "./dom.js";
import { words } from "./server.js";

/**
 * A tap on the news gives the rule behind it, or first the whole of it if it is cut short.
 * @param {Wire.LivePosition} scene
 * @param {(n: number) => void} explain
 * @param {(whole: Wire.Notice) => void} readOn
 */
export function news({ said, notice }, explain, readOn) {
  const dice = said?.dice && el("span.rolled", {}, said.dice.map(die));
  const lead = notice && el("strong.notice", {}, unbroken(`${notice} `));
  const text = el("span.text", {}, lead, said && unbroken(said.text));
  const n = said?.why;
  const press = () => {
    const choices = n
      ? [{ label: words.why, words: "", steps: [], request: { do: "why", n } }]
      : [];
    if (node.matches(".cut")) readOn({ kind: "why", text: text.textContent ?? "", choices });
    else if (n) explain(n);
  };
  const why = n
    ? el("span.why", { role: "img", "aria-label": words.why, title: words.why }, "?")
    : null;
  const parts = [dice, text, why];
  const node = n ? button(parts, press, ".plain") : el("div", { onclick: press }, parts);
  node.append(el("span.more", { "aria-hidden": "true" }, words.more));
  // A frame later, since the label's own width resizes the text.
  const markIfCut = () => node.classList.toggle("cut", text.scrollHeight > text.clientHeight + 2);
  new ResizeObserver(() => requestAnimationFrame(markIfCut)).observe(text);
  return node;
}

/** @param {Wire.LivePosition} scene */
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
 * @param {Wire.CardButton} card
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
