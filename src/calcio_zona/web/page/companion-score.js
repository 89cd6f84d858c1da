// The companion screen's scoreboard: goals, the clock, bookings and the whistle.

import { complaint, scoreboardOf, scoreboardPath, startScoreboard } from "./api.js";
import { Clock } from "./clock.js";
import { bookingSheet, quoted } from "./companion-booking.js";
import { hasServer, saveToFile } from "./device.js";
import { announce, button, el, field, fill, icon, problemLine, select, shirt } from "./dom.js";
import { Feed } from "./feed.js";
import { deviceNotes } from "./notes.js";
import { site, words } from "./server.js";
import { closingButton, thumbSheet } from "./sheet.js";
import {
  fillIn,
  otherLength,
  renaming,
  settingClock,
  setupField,
  startingForm,
} from "./starting-form.js";

/** @typedef {(request: Sent.ScoreDeed) => Promise<void>} Send */

/**
 * The scoreboard of a record, kept up to date until the reader has `left`.
 * @param {string} name
 * @param {Node} home The link to the first page.
 * @param {() => void} startAnother
 * @param {AbortSignal} left
 */
export async function scoreboard(name, home, startAnother, left) {
  const place = { path: scoreboardPath(name), left };
  const [root, problem] = [el("div.scoreboard"), problemLine()];
  /** @type {Feed<Wire.Scoreboard, Sent.ScoreDeed>} */
  const feed = new Feed(place, await scoreboardOf(name), (old) => old === feed.live || draw());
  const clock = new Clock((request) => feed.live.can_change && sendFrom(feed.live)(request), left);
  /** @param {unknown} error */
  const complain = (error) => fill(problem, complaint(error));
  const save = () => saveToFile(name).catch(complain);

  /**
   * A sheet stays open while the match may move on, so it sends from the board that opened it.
   * @type {(seen: Wire.Scoreboard) => Send}
   */
  const sendFrom = (seen) => async (request) => {
    if (root.hasAttribute("aria-busy")) return;
    root.setAttribute("aria-busy", "true");
    fill(problem);
    await feed.send(request, seen).catch(complain);
    root.removeAttribute("aria-busy");
  };

  const draw = () => {
    const board = feed.live;
    const { teams, about, over, whistle, last, can_change } = board;
    const send = sendFrom(board);
    const playing = can_change && !over;
    if (playing) deviceNotes.scoreboard = name;
    if (can_change) deviceNotes.lastScore = JSON.stringify(board.rematch);
    clock.hear(board.clock);
    const running = board.clock?.running;
    const watch =
      board.clock &&
      button(
        [el(running ? "i.pause" : "i.resume"), clock.node],
        () => clock.set(!running),
        ".on-grass.stopwatch",
        { disabled: !playing, title: words[running ? "stop-clock" : "start-clock"] },
      );
    const tools = over
      ? [
          !hasServer && button(words["save-file"], save, ".on-grass.save"),
          button(words["next-match"], startAnother, ".on-grass.strong"),
        ]
      : [
          button(
            [el("i.yellow"), words.booking],
            () => bookingSheet(board, send),
            ".on-grass.book",
          ),
          board.clock?.begun === false
            ? button(words["kick-off"], () => clock.set(true), ".on-grass.strong.kick-off")
            : button(words[`whistle-${whistle}`], () => send({ do: whistle }), ".on-grass.whistle"),
        ];
    const takeBack = [icon("undo"), el("span", {}, words["take-back"], last && `: ${last}`)];
    const names = Object.fromEntries(teams.map((team) => [team.side, team.name]));
    const rename = () => renaming(names, (request) => feed.send(request, feed.live));
    fill(
      root,
      el("div.line", {}, home, el("p.about", {}, about), watch),
      quoted(board.on_length),
      el(
        "div.sides",
        {},
        teams.map((team) => teamBox(team, playing && send)),
      ),
      can_change && [
        el("div.line", {}, tools),
        el(
          "div.line",
          {},
          button(takeBack, () => send({ do: "undo" }), ".on-grass.undo", { disabled: !last }),
          button(
            icon("menu"),
            () => matchSheet(save, rename, clock, startAnother),
            ".on-grass.more",
            {
              "aria-label": words["this-match"],
            },
          ),
        ),
      ],
      problem,
    );
    announce(teams.map((team) => `${team.name} ${team.goals}`).join(", "));
  };

  draw();
  feed.listen();
  return root;
}

/**
 * @param {Wire.ScoreTeam} team
 * @param {Send | false} send
 */
function teamBox({ side, name, goals, yellow, red }, send) {
  /** @type {(colour: "yellow" | "red", count: number) => Node | false} */
  const cards = (colour, count) =>
    count > 0 &&
    el(
      "span.shown",
      {},
      el(`i.${colour}`, { role: "img", "aria-label": words[colour] }),
      String(count),
    );
  return el(
    `div.side.${side}`,
    {},
    el("span.name", {}, shirt(side), el("span", {}, name)),
    el(
      "span.tally",
      {},
      el("b", {}, String(goals)),
      el("span.cards-shown", {}, cards("yellow", yellow), cards("red", red)),
    ),
    send &&
      button(`+ ${words.goal}`, () => send({ do: "goal", side }), ".goal", {
        "aria-label": `${words.goal}: ${name}`,
      }),
  );
}

/**
 * What is seldom wanted. A server keeps its records in a folder, so only a built site saves one.
 * @param {() => void} save
 * @param {() => void} rename
 * @param {Clock} clock
 * @param {() => void} startAnother
 */
function matchSheet(save, rename, clock, startAnother) {
  thumbSheet(
    words["this-match"],
    !hasServer && closingButton(words["save-file"], save, ".primary.save"),
    closingButton(words.rename, rename),
    clock.watch && closingButton(words["set-clock"], () => settingClock(clock)),
    closingButton(words["next-match"], startAnother),
    el("small", {}, words["match-is-kept"]),
  );
}

/**
 * The form that starts a scoreboard. It is filled in as for the last one, so that nobody has to type.
 * @param {(name: string) => void} started
 */
export function newScore(started) {
  /** @param {Wire.SetupField} option */
  const control = (option) => {
    const { name, label } = option;
    if (name === "kick_off") return field(label, select(name, site.sides));
    if (name !== "home_name" && name !== "away_name") return setupField(option);
    const value = name === "home_name" ? words.whites : words.blues;
    return field(label, el("input", { name, value, maxlength: 60, required: true }));
  };
  const form = startingForm(
    words.start,
    async (values) => started((await startScoreboard(/** @type {any} */ (values))).name),
    site.new_match.fields.filter((each) => !each.is_line_up).map(control),
    otherLength(),
  );
  if (deviceNotes.lastScore) fillIn(form, JSON.parse(deviceNotes.lastScore));
  thumbSheet(words["keep-score"], form);
}
