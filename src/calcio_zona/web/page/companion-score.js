// The companion screen's scoreboard: goals, the clock, bookings and the whistle.

import { asFailure } from "./api.js";
import { bookingSheet } from "./companion-booking.js";
import { hasServer, saveToFile } from "./device.js";
import { announce, button, el, field, fill, icon, prose, select, sheet, shirt } from "./dom.js";
import { deviceNotes } from "./notes.js";
import { call, site, words } from "./server.js";
import { setupField, startingForm } from "./starting-form.js";

const TICK_MS = 250;
const REFRESH_MS = 5000;

/** @typedef {(change: Omit<Sent.ScoreChange, "seen">) => Promise<void>} Send */

/**
 * The scoreboard of a record, kept up to date until the reader has `left`.
 * @param {string} name
 * @param {Node} home The link to the first page.
 * @param {() => void} startAnother
 * @param {AbortSignal} left
 */
export async function scoreboard(name, home, startAnother, left) {
  const path = `scoreboards/${encodeURIComponent(name)}`;
  const [root, problem] = [el("div.scoreboard"), el("p.problem", { role: "alert" })];
  const time = el("span.time");
  /** @type {Wire.Scoreboard} */
  let board = await call(path);
  // The date goes on while a phone sleeps, and the page's own timers do not.
  let heardAt = Date.now();
  let changes = 0;

  /** @param {Wire.Scoreboard} heard */
  const hear = (heard) => {
    const but = (/** @type {string} */ key, /** @type {unknown} */ value) =>
      key === "seconds" || value;
    const isNews = JSON.stringify(heard, but) !== JSON.stringify(board, but);
    [board, heardAt] = [heard, Date.now()];
    if (isNews) draw();
  };
  const refresh = async () => {
    const before = changes;
    const heard = document.hidden ? null : await call(path).catch(() => null);
    if (heard && before === changes && !root.hasAttribute("aria-busy")) hear(heard);
  };

  /** @type {Send} */
  const send = async (change) => {
    if (root.hasAttribute("aria-busy")) return;
    changes++;
    root.setAttribute("aria-busy", "true");
    try {
      hear(await call(path, { body: { ...change, seen: board.count } }));
      fill(problem);
      announce(`${board.teams.map(({ name, goals }) => `${name} ${goals}`).join(", ")}`);
    } catch (error) {
      fill(problem, prose(asFailure(error).message));
      hear(await call(path).catch(() => board));
    } finally {
      root.removeAttribute("aria-busy");
    }
  };

  const tick = () => {
    if (!board.clock) return;
    const { seconds, limit, running } = board.clock;
    const played = seconds + (running ? (Date.now() - heardAt) / 1000 : 0);
    const isUp = played >= limit && !board.over;
    if (isUp && running && root.dataset.timeUp === "false") {
      announce(words["time-up"]);
      if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([300, 150, 300]);
    }
    root.dataset.timeUp = String(isUp);
    time.textContent = [played / 60, played % 60]
      .map((part) => String(Math.floor(part)).padStart(2, "0"))
      .join(":");
  };

  const draw = () => {
    const { teams, about, over, clock, whistle, last, can_change } = board;
    const playing = can_change && !over;
    if (playing) deviceNotes.scoreboard = name;
    const watch =
      clock &&
      button(
        [el(clock.running ? "i.pause" : "i.resume"), time],
        () => send({ do: clock.running ? "stop" : "start" }),
        ".on-grass.stopwatch",
        { disabled: !playing, title: words[clock.running ? "stop-clock" : "start-clock"] },
      );
    const tools = over
      ? button(words["next-match"], startAnother, ".on-grass.strong")
      : [
          button(
            [el("i.yellow"), words.booking],
            () => bookingSheet(teams, send),
            ".on-grass.book",
          ),
          button(words[`whistle-${whistle}`], () => send({ do: whistle }), ".on-grass.whistle"),
        ];
    const takeBack = [
      icon("undo"),
      el("span", {}, last ? `${words["take-back"]}: ${last}` : words["take-back"]),
    ];
    fill(
      root,
      el("div.line", {}, home, el("p.about", {}, about), watch),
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
          button(icon("menu"), () => matchSheet(name, startAnother), ".on-grass.more", {
            "aria-label": words["this-match"],
          }),
        ),
      ],
      problem,
    );
    tick();
  };

  const timers = [setInterval(tick, TICK_MS), setInterval(refresh, REFRESH_MS)];
  const stop = () => timers.forEach(clearInterval);
  if (left.aborted) stop();
  left.addEventListener("abort", stop);
  document.addEventListener("visibilitychange", refresh, { signal: left });
  draw();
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
 * @param {string} name
 * @param {() => void} startAnother
 */
function matchSheet(name, startAnother) {
  const problem = el("p.problem", { role: "alert" });
  const save = () =>
    saveToFile(name).then(
      () => dialog.close(),
      (error) => fill(problem, prose(asFailure(error).message)),
    );
  const another = () => {
    dialog.close();
    startAnother();
  };
  const dialog = sheet(
    words["this-match"],
    words.close,
    !hasServer && button(words["save-file"], save, ".primary.save"),
    problem,
    button(words["next-match"], another),
    el("small", {}, words["match-is-kept"]),
  );
  dialog.classList.add("for-thumbs");
}

/**
 * The form that starts a scoreboard. It is filled in, so that nobody has to type.
 * @param {(name: string) => void} started
 */
export function newScore(started) {
  /** @param {Wire.SetupField} option */
  const control = (option) => {
    const { name, label } = option;
    if (name === "kick_off") return field(label, select(name, site.sides));
    if (name !== "home_name" && name !== "away_name") return setupField(option);
    const value = deviceNotes[name] ?? (name === "home_name" ? words.whites : words.blues);
    return field(label, el("input", { name, value, maxlength: 60, required: true }));
  };
  const other = el("input", { placeholder: words["other-length-example"], maxlength: 60 });
  const form = startingForm(
    async (body) => {
      body.length = other.value.trim() || body.length;
      const { name } = await call("scoreboards", { body });
      Object.assign(deviceNotes, { home_name: body.home_name, away_name: body.away_name });
      started(name);
    },
    site.new_match.fields.filter((each) => !each.is_line_up).map(control),
    el("div", {}, field(words["other-length"], other)),
  );
  sheet(words["keep-score"], words.close, form).classList.add("for-thumbs");
}
