// One topic of the companion screen: a few questions, each answered by a tap, and the ruling.

import { asFailure } from "./api.js";
import { badge, pitchPicture } from "./companion-art.js";
import { announce, button, el, fill, fixture, iconButton, prose } from "./dom.js";
import { call, words } from "./server.js";

/**
 * @param {Sent.Asking["topic"]} topic
 * @param {string} match The record whose rules apply, or nothing.
 */
export function helpSheet(topic, match) {
  const title = words[`topic-${topic}`];
  const path = match ? `help/${encodeURIComponent(match)}` : "help";
  const body = el("div.body");
  /** @type {HTMLDialogElement} */
  const dialog = el("dialog.consulting", { "aria-label": title, onclose: () => dialog.remove() });
  /** @type {Record<string, string>} */
  let facts = {};
  /** @type {Wire.Answered[]} */
  let answered = [];
  /** @type {Set<string>} The steps of a restart that have been ticked. */
  const ticked = new Set();

  /** @param {Record<string, string>} next */
  const go = async (next) => {
    if (dialog.hasAttribute("aria-busy")) return;
    dialog.setAttribute("aria-busy", "true");
    try {
      /** @type {Wire.Help} */
      const help = await call(path, { body: { topic, facts: next }, insist: true });
      [facts, answered] = [next, help.answered];
      show(help);
    } catch (error) {
      fill(body, el("p.problem", { role: "alert" }, prose(asFailure(error).message)));
    } finally {
      dialog.removeAttribute("aria-busy");
    }
  };

  /** @param {Wire.Help} help */
  const show = ({ quoted, rulings, question }) => {
    /** @param {Wire.Answered} one */
    const change = ({ fact, label }) => {
      const { [fact]: _, ...others } = facts;
      return button(label, () => go(others), ".crumb");
    };
    const pick = (/** @type {string} */ value) => go({ ...facts, [question?.fact ?? ""]: value });
    const parts = [
      ...rulings.map((ruling) => rulingBox(ruling, ticked)),
      ...(question ? [questionBox(question, pick)] : []),
    ];
    fill(
      body,
      quoted.length > 0 && quotes(quoted),
      parts,
      !question && button(words["got-it"], () => dialog.close(), ".primary.play-on"),
      answered.length > 0 && el("div.crumbs", {}, answered.map(change)),
    );
    // After a restart's dice, what is new lies below its steps.
    if (parts.length > 1 && answered.length > 1) parts.at(-1)?.scrollIntoView({ block: "nearest" });
    else body.scrollTop = 0;
    body.focus({ preventScroll: true });
    announce(parts.at(-1)?.querySelector("h3")?.textContent ?? "");
  };

  const back = () => {
    if (answered.length === 0) dialog.close();
    else go(Object.fromEntries(answered.slice(0, -1).map(({ fact, value }) => [fact, value])));
  };
  const close = iconButton("close", words.close, () => dialog.close());
  const head = [iconButton("back", words["step-back"], back), el("h2", {}, title), close];
  body.tabIndex = -1;
  fixture("main").append(fill(dialog, el("header", {}, head), body));
  dialog.showModal();
  go({});
}

/** @param {string[]} sentences */
function quotes(sentences) {
  const said = sentences.map((text) => el("blockquote", {}, text));
  return el("section.quoted", {}, el("small", {}, words["your-rule"]), said);
}

/**
 * @param {Wire.HelpQuestion} question
 * @param {(value: string) => void} pick
 */
function questionBox(question, pick) {
  const { fact, prompt, layout, options, columns, goal_from, key = [], who, note } = question;
  const buttons = options.map(({ value, label, tone, badges, picture, wide }) => {
    const face = badges?.map(badge) ?? [picture && pitchPicture(picture), label];
    return button(layout === "pitch" ? null : face, () => pick(value), wide ? ".wide" : "", {
      "data-value": value,
      "data-tone": tone,
      "aria-label": label,
    });
  });
  const grid = el(`div.options.as-${layout}`, { "--columns": columns ?? 1 }, buttons);
  /** @param {string} label */
  const goal = (label) =>
    el(
      "div.end",
      { "--columns": columns, "--from": (goal_from ?? 0) + 1 },
      el("small", {}, label),
      el("i"),
    );
  const entries = key.map(({ label, tone, picture }) =>
    el("li", {}, picture ? pitchPicture(picture) : el("i", { "data-tone": tone }), label),
  );
  return el(
    "section.question",
    { "data-fact": fact },
    el("h3", {}, who && el("span.who", { "data-tone": who.tone }, `${who.label} `), prompt),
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
    totals?.length ? el("div.totals", {}, totals.map(column)) : null,
    text && el("p", {}, text),
    picture && el("figure", {}, pitchPicture(picture), el("figcaption", {}, picture.label)),
    assumed.length > 0 && el("small", {}, `${words.supposing} ${assumed.join("; ")}.`),
    sure && el("small", {}, sure),
    steps && [el("h4", {}, words["how-it-is-taken"]), el("ol.checklist", {}, steps.map(tickable))],
  );
}
