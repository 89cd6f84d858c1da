// The teams' names, with the score between them.

import { el, shirt } from "./dom.js";

/**
 * The contents of an element of the class `score`.
 * @param {Wire.Headline} headline
 */
export function scoreLine({ names, score, turn }) {
  /** @param {string} side */
  const team = (side) =>
    el(
      `span.team.${side}`,
      { "data-turn": String(side === turn) },
      shirt(side),
      el("span", {}, names[side]),
    );
  return [team("home"), el("span.goals", {}, `${score[0]} – ${score[1]}`), team("away")];
}
