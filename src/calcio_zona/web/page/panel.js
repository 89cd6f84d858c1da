// The panel that covers the controls, with a ruling or with one step of a choice.

import { catchBack } from "./back.js";
import { announce, button, el, fill, problemLine, prose, shirt } from "./dom.js";
import { words } from "./server.js";

/** @typedef {(choice: Wire.Button) => void} Choose */

/** @type {(choice: Wire.Button, choose: Choose) => HTMLButtonElement} */
export function choiceButton(choice, choose) {
  const label = [choice.side && shirt(choice.side), choice.label];
  return button(label, () => choose(choice), choice.primary ? ".primary" : "", {
    "data-words": choice.words,
  });
}

/**
 * Buttons that stay down, until enough of them are.
 * @type {(options: Wire.Button[], count: number, choose: Choose) => Node[]}
 */
function toggles(options, count, choose) {
  /** @type {Set<Wire.Button>} */
  const chosen = new Set();
  return options.map((option) => {
    const node = choiceButton(option, () => {
      if (!chosen.delete(option)) chosen.add(option);
      node.setAttribute("aria-pressed", String(chosen.has(option)));
      if (chosen.size === count)
        choose({ ...option, words: [...chosen].map((each) => each.words).join(" ") });
    });
    node.setAttribute("aria-pressed", "false");
    return node;
  });
}

export class Panel {
  node = el("div.panel", { hidden: true });
  problem = problemLine();
  /** Whether what is shown still holds after somebody else has made an entry. */
  lasts = false;

  /**
   * @param {HTMLElement[]} covered What lies under the panel.
   * @param {() => void} dismiss
   */
  constructor(covered, dismiss) {
    this.covered = covered;
    this.dismiss = dismiss;
  }

  get isOpen() {
    return !this.node.hidden;
  }

  /**
   * @param {Wire.Notice} ruling
   * @param {Choose} choose
   * @param {boolean} closable
   */
  showRuling({ heading, text, list, details = [], kind = "refused", choices }, choose, closable) {
    const why = [el("summary", {}, words.why), details.map((line) => el("p", {}, line))];
    this.open(
      kind,
      el("p", {}, heading && el("strong", {}, `${heading} `), prose(text)),
      list &&
        el(
          "ol.list",
          { tabindex: 0 },
          list.map((line) => el("li", {}, line)),
        ),
      details.length > 0 && el("details", { open: kind === "why" }, why),
      el(
        "div.buttons",
        {},
        choices.map((choice) => choiceButton(choice, choose)),
        closable && button(words.close, this.dismiss, ".quiet.dismiss"),
      ),
    );
    this.lasts = kind === "why";
    announce([heading, text, ...(list ?? [])].filter(Boolean).join(" "));
  }

  /**
   * @param {Wire.Step} step
   * @param {Choose} answer
   */
  showStep(step, answer) {
    const options = "options" in step ? step.options : [];
    const count = "options" in step && step.count;
    const buttons = count
      ? toggles(options, count, answer)
      : options.map((option) => choiceButton(option, answer));
    this.open(
      "step",
      el("div", {}, el("p.ask", {}, step.prompt), step.about && el("p.about", {}, step.about)),
      fill(this.problem),
      el("div.buttons", {}, buttons, button(words.cancel, this.dismiss, ".quiet.dismiss")),
    );
    this.lasts = "options" in step;
    announce([step.prompt, step.about].filter(Boolean).join(" "));
  }

  /**
   * @param {string} kind
   * @param {import("./dom.js").Child[]} children
   */
  open(kind, ...children) {
    fill(this.node, children).dataset.kind = kind;
    this.node.hidden = false;
    catchBack();
    for (const each of this.covered) each.inert = true;
  }

  close() {
    fill(this.node).hidden = true;
    this.lasts = false;
    for (const each of this.covered) each.inert = false;
  }
}
