// A consultation: a few questions, each answered by a tap, and the ruling.

import { complaint, helpWith } from "./api.js";
import { badge, pitchPicture } from "./companion-art.js";
import { announce, button, el, fill, fixture, iconButton, problemLine } from "./dom.js";
import { words } from "./server.js";
import { closingButton } from "./sheet.js";

/** @typedef {Record<string, string>} Facts */

/**
 * One topic of the companion, on a screen of its own.
 * @param {Sent.Asking["topic"]} topic
 * @param {string} match The record whose rules apply, or nothing.
 */
export function helpSheet(topic, match) {
  const title = words[`topic-${topic}`];
  /** @type {HTMLDialogElement} */
  const dialog = el("dialog.consulting", { "aria-label": title, onclose: () => dialog.remove() });
  const close = () => dialog.close();
  /** @param {Wire.Help} help */
  const ending = ({ rulings }) => [
    rulings.some(({ tone }) => tone === "goal") && goalButtons(),
    button(words["got-it"], close, ".primary.play-on"),
  ];
  const { body, go, back } = consultation((facts) => helpWith({ topic, facts }, match), ending);
  const stepBack = iconButton("back", words["step-back"], () => back() || close());
  const head = [stepBack, el("h2", {}, title), iconButton("close", words.close, close)];
  fixture("main").append(fill(dialog, el("header", {}, head), body));
  dialog.showModal();
  go({});
}

/** The scoreboard's own buttons, offered again under "Goal!". With no score there are none. */
function goalButtons() {
  const buttons = [...document.querySelectorAll(".scoreboard .goal")].map((goal) =>
    closingButton(`+ ${goal.getAttribute("aria-label")}`, () =>
      /** @type {HTMLElement} */ (goal).click(),
    ),
  );
  return buttons.length > 0 && el("div.options.as-tiles.count-it", {}, buttons);
}

/**
 * @param {(facts: Facts) => Promise<Wire.Help | undefined>} load How far some answers lead.
 * @param {(help: Wire.Help) => (Node | false)[]} ending What stands under the last ruling.
 */
export function consultation(load, ending = () => []) {
  const body = el("div.body", { tabindex: -1 });
  /** @type {Facts[]} The answers that were given at each step. */
  let trail = [];
  /** @type {Set<string>} The steps of a restart that have been ticked. */
  const ticked = new Set();

  /** @param {Facts[]} steps */
  const follow = async (steps) => {
    if (body.hasAttribute("aria-busy")) return;
    body.setAttribute("aria-busy", "true");
    try {
      const help = await load(Object.assign({}, ...steps));
      trail = steps;
      if (help) show(help);
    } catch (error) {
      fill(body, problemLine(complaint(error)));
    } finally {
      body.removeAttribute("aria-busy");
    }
  };
  const go = (/** @type {Facts} */ facts) => follow([...trail, facts]);

  /** @param {Wire.Help} help */
  const show = (help) => {
    const { quoted, rulings, question, answered } = help;
    /** @param {Wire.Answered} one */
    const change = ({ fact, label }) => button(label, () => go({ [fact]: "" }), ".crumb");
    const parts = rulings.map((ruling) => rulingBox(ruling, ticked));
    if (question) parts.push(questionBox(question, go));
    fill(
      body,
      quoted.length > 0 && quotes(quoted),
      parts,
      !question && ending(help),
      answered.length > 0 && el("div.crumbs", {}, answered.map(change)),
    );
    // After a restart's dice, what is new lies below its steps.
    if (rulings.length > 1) parts.at(-1)?.scrollIntoView({ block: "nearest" });
    else body.scrollTop = 0;
    body.focus({ preventScroll: true });
    announce(parts.at(-1)?.querySelector("h3")?.textContent ?? "");
  };

  /** Take the last answer back, and say whether there was one. */
  const back = () => trail.length > 1 && follow(trail.slice(0, -1));
  return { body, go, back, show };
}

/** @param {string[]} sentences */
function quotes(sentences) {
  const said = sentences.map((text) => el("blockquote", {}, text));
  return el("section.quoted", {}, el("small", {}, words["your-rule"]), said);
}

/**
 * @param {Wire.HelpOption} option
 * @param {(facts: Facts) => void} pick
 * @param {object} more Further attributes.
 */
function optionButton({ facts, label, face, tone, picture }, pick, more = {}) {
  const shown = [picture && pitchPicture(picture), el("span", {}, face ?? label)];
  const value = Object.values(facts).join(" ").trim();
  const attributes = { "data-value": value, "data-tone": tone, "aria-label": label, ...more };
  return button(shown, () => pick(facts), "", attributes);
}

/**
 * @param {Wire.HelpQuestion} question
 * @param {(facts: Facts) => void} pick
 */
function questionBox(question, pick) {
  const { fact, prompt, layout, options, columns, beside = [], key = [], who, note } = question;
  const buttons = options.map((option) => optionButton(option, pick));
  const grid = el(`div.options.as-${layout}`, { "--columns": columns ?? 1 }, buttons);
  /** @param {Wire.HelpRow} row */
  const chips = ({ prompt, options, chosen }) => {
    const each = options.map((it, n) =>
      optionButton(it, pick, { "aria-pressed": `${n === chosen}` }),
    );
    return el(
      "div.beside",
      { role: "group", "aria-label": prompt },
      el("small", {}, prompt),
      el("div", {}, each),
    );
  };
  /** @param {string} label */
  const goal = (label) => el("div.end", { "--columns": columns }, el("small", {}, label), el("i"));
  const entries = key.map(({ label, tone, picture }) =>
    el("li", {}, picture ? pitchPicture(picture) : el("i", { "data-tone": tone }), label),
  );
  return el(
    "section.question",
    { "data-fact": fact },
    who && el("p.who", { "data-tone": who.tone }, who.label),
    beside.map(chips),
    el("h3", {}, prompt),
    layout === "pitch"
      ? el("div", {}, goal(words["attacks-here"]), grid, goal(words["defends-here"]))
      : grid,
    entries.length > 0 && el(`ul.key-to.of-${layout}`, {}, entries),
    note && el("small", {}, note),
  );
}

/**
 * @param {Wire.HelpRuling} ruling
 * @param {Set<string>} ticked
 */
function rulingBox({ tone, heading, text, sure, assumed, steps, totals, picture }, ticked) {
  /** @param {Wire.HelpStep} step */
  const tickable = ({ text, basis, to_do }) => {
    const said = el("span", {}, `${text} `, el("small", {}, `(${basis})`));
    if (!to_do) return el("li.aside", {}, said);
    const onchange = () => ticked.delete(text) || ticked.add(text);
    const box = el("input", { type: "checkbox", checked: ticked.has(text), onchange });
    return el("li", {}, el("label", {}, box, said));
  };
  /** @param {Wire.HelpTotal} total */
  const column = ({ label, value, parts, wins }) =>
    el(
      "div.total",
      { "data-wins": wins },
      label,
      el("strong", {}, String(value)),
      el("span.parts", {}, parts.map(badge)),
    );
  return el(
    "section.verdict",
    { "data-tone": tone },
    el("h3", {}, heading),
    totals && el("div.totals", {}, totals.map(column)),
    text && el("p", {}, text),
    picture && el("figure", {}, pitchPicture(picture), el("figcaption", {}, picture.label)),
    assumed.length > 0 && el("small", {}, `${words.supposing} ${assumed.join("; ")}.`),
    sure && el("small", {}, sure),
    steps && [el("h4", {}, words["how-it-is-taken"]), el("ol.checklist", {}, steps.map(tickable))],
  );
}
