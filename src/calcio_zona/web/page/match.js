// One match: its score, its stage and its story, now or at a moment of the past.

import { asFailure, matchPath } from "./api.js";
import { Clock } from "./clock.js";
import { hasServer, saveToFile } from "./device.js";
import { button, el, fill, iconButton, prose } from "./dom.js";
import { Feed } from "./feed.js";
import { matchLink } from "./links.js";
import { showLinks, showMenu } from "./match-menu.js";
import { newMatch } from "./new-match.js";
import { deviceNotes, tabNotes } from "./notes.js";
import { scoreLine } from "./score.js";
import { call, site, words } from "./server.js";
import { sheet } from "./sheet.js";
import { listenToKeys, stageKeys } from "./shortcuts.js";
import { Stage } from "./stage.js";
import { Story } from "./story.js";

// How long the board rests before the dice or the bot go on. The other side's move gets time to be read.
const REST_MS = { quick: 100, own: 700, least: 1200, perLetter: 20, most: 3500 };
const ADDRESS_MS = 150;
const AMENDMENTS = /** @type {const} */ (["replace", "insert", "drop"]);
const TOOLS = /** @type {const} */ (["hint", "undo", "redo"]);

/**
 * @param {string} name
 * @param {URLSearchParams} query
 * @param {AbortSignal} left A signal that the reader has gone to another page.
 */
export async function matchPage(name, query, left) {
  const seat = /** @type {Sent.Query["seat"]} */ (query.get("seat"));
  /** @type {Wire.Screen} */
  const live = await call(matchPath(name), { query: { seat }, signal: left });
  const page = new MatchPage({ name, seat, left }, live);
  const at = query.get("at") ?? "";
  if (/^\d+$/.test(at)) await page.lookAt(Number(at));
  if (live.unseated && hasServer) setTimeout(() => showLinks(page));
  if (live.warning) setTimeout(() => sheet(words.warning, el("p", {}, prose(live.warning ?? ""))));
  return page.node;
}

export class MatchPage {
  /** @type {number | null} How many entries are shown while looking back. */
  at = null;
  /** @type {Sent.Amend | null} The amendment that the next entry makes. */
  amending = null;
  timer = 0;
  addressTimer = 0;

  score = el("h1.score");
  facts = el("p.facts");
  tools = TOOLS.map((name) => ({
    name,
    node: iconButton(name, words[name], () => this.use(name), { "data-tool": name }),
  }));
  cancel = button(words.cancel, () => this.lookAt(null), ".quiet");

  /**
   * @param {{name: string, seat: Sent.Query["seat"], left: AbortSignal}} place
   * @param {Wire.Screen} live
   */
  constructor({ name, seat, left }, live) {
    this.name = name;
    this.screen = live;
    this.flipKey = `flipped ${seat} ${name}`;
    /** @type {Feed<Wire.Screen, Sent.Deed>} */
    this.feed = new Feed({ path: matchPath(name), seat, left }, live, (old) => this.heard(old));
    const flipped = (tabNotes[this.flipKey] ?? String(live.seat === "away")) === "true";
    this.stage = new Stage(live, (request) => this.send(request), flipped);
    this.stage.idle = () => this.idle();
    this.story = new Story(live, (n) => this.lookAt(n));
    this.clock = new Clock((request) => live.seat === "onlooker" || this.stage.act(request), left);
    const bar = el(
      "header.bar",
      {},
      iconButton("menu", words.menu, () => showMenu(this)),
      el("div", {}, this.score, this.facts),
      el(
        "div.tools",
        {},
        this.tools.map(({ node }) => node),
        this.cancel,
      ),
    );
    const { board, dock, typing } = this.stage;
    this.node = el("div.stage", {}, bar, board.node, dock, typing.node, this.story.node);
    listenToKeys(() => this.keys(), left);
    this.heard(null);
    this.feed.listen();
  }

  /** @param {Wire.Screen | null} before The match as it stood until now. */
  heard(before) {
    const { live, lost } = this.feed;
    if (live !== before) {
      if (lost && before?.question?.own && !live.question) live.notice ??= words["request-lost"];
      this.clock.hear(live.clock);
      if (this.at !== null) this.lookAt(this.at);
      else this.draw(live);
    }
    this.goOn();
  }

  /** Ask for the bot's next move or the next dice, once there has been time to see the last. */
  goOn() {
    clearTimeout(this.timer);
    const { live, left } = this.feed;
    if (!live.automatic || live.paused || live.question) return;
    this.timer = setTimeout(async () => {
      if (left.aborted) return;
      const isReading =
        this.at !== null || this.stage.panel.lasts || document.querySelector("dialog");
      if (isReading && "hint" in live.can) return this.goOn(); // a bot can wait
      try {
        await this.feed.send({ do: "go-on" }, live);
      } catch (error) {
        const { status, message } = asFailure(error);
        if (status === 0) this.goOn();
        else if (status !== 409) this.stage.showRuling({ text: message, choices: [] });
      }
    }, restAfter(live));
  }

  /** @param {Sent.Deed} made */
  async send(made) {
    if (made.do === "why-not") made.at = this.at;
    const isEntry = made.do === "enter" || made.do === "tap";
    const request = this.amending && isEntry ? { ...this.amending, new: made } : made;
    try {
      const reply = await this.feed.send(request, this.screen);
      if (request.do === "amend" && reply.done) await this.lookAt(null);
      return reply;
    } catch (error) {
      if (request.do === "amend" && asFailure(error).body.screen) await this.lookAt(null);
      throw error;
    }
  }

  /**
   * Show the match after its first `n` entries, or with null, as it stands.
   * @param {number | null} n
   */
  async lookAt(n) {
    const { live } = this.feed;
    const at = n === null ? null : Math.max(Math.min(n, live.count), 0);
    this.noteInAddress(at);
    this.amending = null;
    this.at = at;
    const screen = at === null ? live : await this.feed.get({ at }).catch(() => null);
    if (!screen || this.at !== at || this.amending) return;
    this.stage.panel.lasts = false;
    this.draw(screen);
  }

  /**
   * The past gets one place in the browser's history, so that Back leads to the present.
   * @param {number | null} at
   */
  noteInAddress(at) {
    const { seat, left } = this.feed;
    const link = matchLink(this.name, { seat, at });
    if (at !== null && !history.state?.past && !/[?&]at=/.test(location.hash))
      history.pushState({ past: true }, "", link);
    // Safari throws if the address changes as often as a slider moves.
    clearTimeout(this.addressTimer);
    const before = location.hash;
    this.addressTimer = setTimeout(() => {
      if (!left.aborted && location.hash === before) history.replaceState(history.state, "", link);
    }, ADDRESS_MS);
  }

  /**
   * Put a line of the story right. A new entry is made on the board as it stood before that line.
   * @param {Wire.StoryLine} line
   * @param {(typeof AMENDMENTS)[number]} how
   */
  async amend({ n, text }, how) {
    const notice = `${words[`${how}-about`]} ${text}`;
    if (how === "drop") {
      const drop = {
        label: words.drop,
        words: "",
        steps: [],
        request: { do: "amend", n },
        primary: true,
      };
      return this.stage.showRuling({ kind: "question", text: notice, choices: [drop] });
    }
    /** @type {Sent.Amend} */
    const amending = { do: "amend", n, insert: how === "insert" };
    this.amending = amending;
    this.at = n - 1;
    const screen = await this.feed.get({ at: n - 1, amending: true }).catch(() => null);
    if (this.amending !== amending) return;
    if (screen?.version === this.feed.live.version)
      this.draw({ ...screen, notice, said: null, facts: words.amending });
    else this.lookAt(n);
  }

  /** @param {Wire.Screen} screen */
  draw(screen) {
    const { names, score, can } = screen;
    const before = this.screen;
    this.screen = screen;
    if (screen.at > before.at && score[0] + score[1] === before.score[0] + before.score[1] + 1)
      this.stage.board.cheer(screen.cheer);
    document.title = `${names.home} ${score[0]}-${score[1]} ${names.away}`;
    fill(this.score, scoreLine(screen));
    fill(this.facts, this.at === null && this.clock.node, screen.facts);
    for (const { name, node } of this.tools) {
      Object.assign(node, { hidden: !(name in can), disabled: !can[name] });
      // Where there is a redo, every tap on undo counts, since it is so easily put right.
      if ("redo" in can) node.dataset.repeats = name;
    }
    this.cancel.hidden = !this.amending;
    Object.assign(this.node.dataset, { count: screen.count, amending: Boolean(this.amending) });
    this.stage.typing.node.hidden = !can.type;
    this.story.show(screen);
    this.stage.show(screen, this.at !== null || screen.count >= before.count);
  }

  /** What stands in place of the controls while there is nothing to do. */
  idle() {
    const { automatic, paused, over, seat, rematch } = this.screen;
    if (paused)
      return el(
        "div.buttons",
        {},
        button(words["go-on"], () => this.stage.act({ do: "go-on" }), ".primary"),
      );
    if (this.at === null && !over && seat !== "onlooker") {
      return el(
        "div.waiting",
        { role: "img", "aria-label": words.waiting, "data-automatic": String(automatic) },
        el("i"),
        el("i"),
        el("i"),
      );
    }
    const line = this.at === null ? null : this.story.current;
    fill(
      this.story.extras,
      AMENDMENTS.map(
        (how) =>
          line?.amend?.includes(how) &&
          button(words[how], () => this.amend(line, how), "", { "data-how": how }),
      ),
      this.at === null &&
        rematch &&
        site.role === "referee" && [
          !hasServer && button(words["save-file"], () => saveToFile(this.name)),
          button(words.rematch, () => newMatch(rematch.kind, rematch), ".primary"),
        ],
    );
    return this.story.steering;
  }

  /** @param {(typeof TOOLS)[number]} tool */
  use(tool) {
    if (this.screen.can[tool]) this.stage.act({ do: tool });
  }

  flip() {
    this.stage.flip();
    tabNotes[this.flipKey] = String(this.stage.flipped);
  }

  /** @returns {import("./shortcuts.js").Keys} */
  keys() {
    return {
      ...stageKeys(this.stage),
      "Ctrl+z": () => this.use("undo"),
      "Ctrl+Z": () => this.use("redo"),
      "Ctrl+y": () => this.use("redo"),
      ArrowLeft: () => this.story.step(-1),
      ArrowRight: () => this.story.step(1),
      Home: () => this.lookAt(0),
      End: () => this.lookAt(null),
      f: () => this.flip(),
    };
  }
}

/** @param {Wire.Screen} live */
function restAfter({ story, seat, said }) {
  if (deviceNotes.pace === "quick") return REST_MS.quick;
  if (!said || story.lines.at(-1)?.side === seat) return REST_MS.own;
  return Math.min(REST_MS.least + REST_MS.perLetter * said.text.length, REST_MS.most);
}
