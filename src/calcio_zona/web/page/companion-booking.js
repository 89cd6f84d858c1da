// The companion screen's sheet for a yellow or a red card.

import { button, el, fill, shirt } from "./dom.js";
import { words } from "./server.js";
import { thumbSheet } from "./sheet.js";

/**
 * @param {Wire.Bookable[]} some
 * @param {(man: Wire.Bookable) => void} pick
 */
function marks(some, pick) {
  const buttons = some.map((man) =>
    button(
      [man.mark, man.booked && el("i.yellow", { role: "img", "aria-label": words.yellow })],
      () => pick(man),
      "",
      { "data-mark": man.mark, title: man.role },
    ),
  );
  return el("div.marks", {}, buttons);
}

/** @param {string[]} sentences The owner's own. */
export function quoted(sentences) {
  return sentences.map((text) => el("p.own-rule", {}, `${words["own-rule"]} `, el("q", {}, text)));
}

/**
 * Yellow or red, and for whom. The record must first learn that a substitute has come on.
 * @param {Wire.Scoreboard} board
 * @param {import("./companion-score.js").Send} send
 */
export function bookingSheet({ teams, on_bookings }, send) {
  /** @type {"book" | "send-off"} */
  let card = "book";
  const [colours, men] = [el("div.colours"), el("div.men")];
  /** @type {(chosen: typeof card, colour: "yellow" | "red") => Node} */
  const colour = (chosen, colour) => {
    const choose = () => {
      card = chosen;
      drawColours();
    };
    return button([el(`i.${colour}`), words[colour]], choose, "", {
      "aria-pressed": String(card === chosen),
      "data-card": chosen,
    });
  };
  const drawColours = () => fill(colours, colour("book", "yellow"), colour("send-off", "red"));
  const start = () => {
    drawColours();
    fill(men, teams.map(squad));
  };
  /** @type {(question: string, ...answers: Node[]) => void} */
  const ask = (question, ...answers) => {
    fill(colours);
    const back = button(words["someone-else"], start);
    fill(men, el("section.follow-up", {}, el("h3", { role: "alert" }, question), answers, back));
  };

  /** @param {Wire.ScoreTeam} team */
  const squad = ({ side, name, footballers }) => {
    const playing = footballers.filter((man) => man.square);
    /** @type {(man: Wire.Bookable, substitute?: string) => void} */
    const show = ({ square, keeper, booked, yellow_is_red }, substitute) => {
      /** @param {string | null} [leaves] */
      const record = (leaves) => {
        send({ do: card, side, square, substitute, leaves });
        dialog.close();
      };
      const isSecond = card === "book" && booked && !substitute;
      const sendOff = () => {
        if (!keeper) return record();
        const others = playing.filter((man) => !man.keeper);
        const choice = marks(others, (man) => record(man.square));
        ask(words["keeper-sent-off"], choice, el("small", {}, words["keeper-is-our-guess"]));
      };
      const showRed = () => {
        if (!yellow_is_red) card = "send-off";
        sendOff();
      };
      const red = button([el("i.red"), words["send-him-off"]], showRed, ".sure");
      const stays = button([el("i.yellow"), words["stays-on"]], () => record(), ".stays");
      if (isSecond && yellow_is_red) ask(words["second-yellow"], red);
      else if (isSecond) ask(words["another-yellow"], stays, red);
      else if (card === "send-off") sendOff();
      else record();
    };
    /** @param {Wire.Bookable} on */
    const comesOn = (on) => {
      const fitting = playing.filter((man) => man.keeper === on.keeper);
      const choice = marks(fitting, (off) => show(off, on.mark));
      ask(words["in-place-of"], choice);
    };
    const bench = footballers.filter((man) => !man.square);
    return el(
      `section.${side}`,
      {},
      el("h3", {}, shirt(side), name),
      marks(playing, (man) => show(man)),
      el("details", {}, el("summary", {}, words["has-come-on"]), marks(bench, comesOn)),
    );
  };
  start();
  const dialog = thumbSheet(words.booking, quoted(on_bookings), colours, men);
}
