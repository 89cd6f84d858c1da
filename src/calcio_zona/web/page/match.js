// @ts-nocheck
// biome-ignore-all lint/suspicious/noAssignInExpressions: not yet rewritten
// One match: its score, its stage and its story, kept in step with the record.

import { askForm } from "./ask.js";
import { hasServer, saveToFile } from "./device.js";
import { button, el, fill, icon, iconButton, prose, sheet, shirt } from "./dom.js";
import { matchLink } from "./links.js";
import { deviceNotes, tabNotes } from "./notes.js";
import { call, pause, site, switchLanguage, words } from "./server.js";
import { Stage } from "./stage.js";
import { Story } from "./story.js";

const RETRY_MS = 700;
// Long enough to follow a bot's moves and the dice, one at a time.
const PACE_MS = { steady: 700, quick: 100 };

export async function matchPage(name, query, left) {
  const page = new MatchPage(name, query, left);
  await page.open();
  return page.node;
}

class MatchPage {
  /** `left` is a signal that the reader has gone to another page. */
  constructor(name, query, left) {
    Object.assign(this, { name, left, seat: query.get("seat") });
    this.at = /^\d+$/.test(query.get("at")) ? Number(query.get("at")) : null;
    this.path = `matches/${encodeURIComponent(name)}`;
    this.stage = new Stage((request) => this.send(this.asAmendment(request)));
    this.story = new Story(
      (n) => this.lookAt(n),
      (line, how) => this.amend(line, how),
    );
    this.stage.idle = () => this.idle();
    this.score = el("h1.score");
    this.facts = el("p.facts");
    this.tools = el("div.tools");
    this.typing = this.stage.typingBox();
    const bar = el(
      "header.bar",
      {},
      iconButton("menu", words.menu, () => this.menu()),
      el("div", {}, this.score, this.facts),
      this.tools,
    );
    this.node = el(
      "div.stage",
      {},
      bar,
      this.stage.board.node,
      this.stage.dock,
      this.typing,
      this.story.node,
    );
    addEventListener("keydown", (event) => this.key(event), { signal: left });
    // A phone that wakes may hold a dead connection, and a hidden tab should hold none.
    document.addEventListener("visibilitychange", () => this.listening?.abort(), { signal: left });
    left.addEventListener("abort", () => this.listening?.abort());
  }

  async open() {
    const live = await this.get("");
    this.stage.flipped = (tabNotes[this.flipKey] ?? String(live.seat === "away")) === "true";
    this.take(live);
    if (this.at !== null) await this.lookAt(this.at);
    if (live.unseated && hasServer) setTimeout(() => this.showLinks());
    if (live.warning)
      setTimeout(() => sheet(words.warning, words.close, el("p", {}, live.warning)));
    this.listen();
  }

  get flipKey() {
    return `flipped ${this.seat} ${this.name}`;
  }

  get(part, query = {}, signal = this.left) {
    return call(this.path + part, { query: { seat: this.seat, ...query }, signal });
  }

  async listen() {
    while (!this.left.aborted) {
      this.listening = new AbortController();
      const known = this.live;
      try {
        if (document.hidden)
          await new Promise((resolve) => this.listening.signal.addEventListener("abort", resolve));
        const screen = await this.get(
          "",
          { after: this.lost ? null : known.version },
          this.listening.signal,
        );
        // An answer to our own tap may have overtaken this one.
        if (screen && this.live === known) this.take(screen, this.lost);
        this.lost = false;
      } catch (failure) {
        if (this.listening.signal.aborted) continue;
        if (failure.status)
          fill(document.getElementById("offline"), failure.message.replaceAll("`", ""));
        this.lost = true;
        await pause(RETRY_MS);
      }
    }
  }

  take(screen, again = false) {
    const changed = screen.version !== this.live?.version;
    if (changed) {
      if (again && this.live.question?.own && !screen.question)
        screen.notice ??= words["request-lost"];
      this.live = screen;
      if (this.at === null) this.draw(screen);
      else this.lookAt(this.at);
    }
    if (changed || again) this.goOn();
  }

  /** Ask for the bot's next move or the next dice, once there has been time to see the last. */
  goOn() {
    clearTimeout(this.timer);
    if (!this.live.automatic || this.live.question) return;
    this.timer = setTimeout(async () => {
      if (this.left.aborted) return;
      try {
        await this.send({ do: "go-on" }, this.live);
      } catch (failure) {
        if (failure.status === 0) this.goOn();
        else if (failure.status !== 409)
          this.stage.showRuling({ text: failure.message, choices: [] });
      }
    }, PACE_MS[deviceNotes.pace] ?? PACE_MS.steady);
  }

  async send(request, seen = this.stage.screen) {
    const known = this.live;
    try {
      const reply = await call(this.path, {
        query: { seat: this.seat },
        body: { request, version: seen.version },
      });
      if (reply.screen && this.live === known) this.take(reply.screen);
      if (request.do === "amend" && reply.done) await this.lookAt(null);
      return reply;
    } catch (failure) {
      if (failure.body.screen && this.live === known) this.take(failure.body.screen);
      if (failure.body.screen && request.do === "amend") await this.lookAt(null);
      throw failure;
    }
  }

  /** Show the match after its first `n` entries, or with null, as it stands. */
  async lookAt(n) {
    this.amending = null;
    const at = (this.at = n === null || n >= this.live.count ? null : Math.max(n, 0));
    history.replaceState(
      null,
      "",
      matchLink(this.name, { ...(this.seat && { seat: this.seat }), ...(at !== null && { at }) }),
    );
    if (at === null) return this.draw(this.live);
    const screen = await this.get("", { at }).catch(() => null);
    if (screen && this.at === at && !this.amending) this.draw(screen);
  }

  /** Put a line of the story right. A new entry is made on the board as it stood before that line. */
  async amend({ n, entry }, how) {
    scrollTo(0, 0);
    const notice = `${words[`${how}-about`]} ${entry}`;
    if (how === "drop") {
      const drop = { label: words.drop, request: { do: "amend", n }, primary: true };
      return this.stage.showRuling({ kind: "question", text: notice, choices: [drop] });
    }
    const amending = (this.amending = { do: "amend", n, insert: how === "insert" });
    this.at = n - 1;
    const screen = await this.get("", { at: n - 1, amending: true }).catch(() => null);
    if (this.amending !== amending) return;
    if (screen?.version === this.live.version)
      this.draw({ ...screen, notice, said: null, facts: words.amending });
    else this.lookAt(n);
  }

  asAmendment(request) {
    return this.amending && ["enter", "tap"].includes(request.do)
      ? { ...this.amending, new: request }
      : request;
  }

  draw(screen) {
    const { names, score, turn, can } = screen;
    const before = this.stage.screen;
    const scored =
      before &&
      screen.at > before.at &&
      score[0] + score[1] === before.score[0] + before.score[1] + 1;
    if (scored) this.stage.board.cheer(screen.cheer);
    document.title = `${names.home} ${score[0]}-${score[1]} ${names.away}`;
    const team = (side) =>
      el(
        `span.team.${side}`,
        { "data-turn": String(side === turn) },
        shirt(side),
        el("span", {}, names[side]),
      );
    fill(this.score, team("home"), el("span.goals", {}, `${score[0]} – ${score[1]}`), team("away"));
    fill(this.facts, screen.facts);
    const tool = (name) => {
      const node = iconButton(name, words[name], () => this.stage.act({ do: name }));
      node.disabled = !can[name];
      return name in can && node;
    };
    const cancel = this.amending && button(words.cancel, () => this.lookAt(null), ".quiet");
    fill(this.tools, cancel || ["hint", "undo", "redo"].map(tool));
    Object.assign(this.node.dataset, { count: screen.count, amending: Boolean(this.amending) });
    this.typing.hidden = !can.type;
    this.story.show(screen);
    this.stage.show(screen);
  }

  /** What stands in place of the controls while there is nothing to do. */
  idle() {
    const { automatic, over, seat } = this.stage.screen;
    if (this.at !== null || over || seat === "onlooker") return this.story.steering;
    return el(
      "div.waiting",
      { role: "img", "aria-label": words.waiting, "data-automatic": String(automatic) },
      el("i"),
      el("i"),
      el("i"),
    );
  }

  key(event) {
    if (event.key === "Escape") return this.stage.clear();
    if (event.target.closest("input, select, dialog") || event.altKey) return;
    const tool = (name) => () => this.stage.screen.can[name] && this.stage.act({ do: name });
    const withControl = { z: tool("undo"), Z: tool("redo"), y: tool("redo") };
    const alone = {
      ...Object.fromEntries(
        [..."123456+-"].map((key) => [key, () => event.repeat || this.stage.pressDie(key)]),
      ),
      "?": () => this.showKeys(),
      ArrowLeft: () => this.story.step(-1),
      ArrowRight: () => this.story.step(1),
      Home: () => this.lookAt(0),
      End: () => this.lookAt(null),
      f: () => this.flip(),
      "/": () => this.typing.elements.entry.focus(),
    };
    const action = (event.ctrlKey || event.metaKey ? withControl : alone)[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  }

  showKeys() {
    sheet(
      words.keys,
      words.close,
      words["keys-about"].split("|").map((line) => el("p", {}, prose(line))),
    );
  }

  sit(seat) {
    location.hash = matchLink(this.name, { seat });
  }

  flip() {
    this.stage.flip();
    tabNotes[this.flipKey] = this.stage.flipped;
  }

  menu() {
    const { can, seats, menu } = this.stage.screen;
    const closing = (action) => () => {
      dialog.close();
      action();
    };
    const item = (name, label, action) => button([icon(name), label], closing(action), ".item");
    const group = (title, items) =>
      items.length > 0 && [el("h3", {}, title), el("div.items", {}, items)];
    const choice = (each) =>
      button(
        each.label,
        closing(() => this.stage.choose(each)),
        ".item",
        { "data-words": each.words },
      );
    const sit = ({ value, label, peeks }) => {
      const confirm = () =>
        sheet(
          label,
          words.close,
          el("p", {}, words.peek),
          button(label, () => this.sit(value), ".primary"),
        );
      return button(label, closing(peeks ? confirm : () => this.sit(value)), ".item");
    };
    const pace = deviceNotes.pace === "quick" ? "steady" : "quick";
    const dialog = sheet(
      this.name,
      words.close,
      el(
        "div.items",
        {},
        item("home", words["all-matches"], () => (location.hash = "#/")),
        item("flip", words.flip, () => this.flip()),
        item("ask", words.ask, () => sheet(words.ask, words.close, askForm(this.name))),
        item("story", words["look-back"], () => this.story.step(-1)),
        can.type && item("type", words["type-entry"], () => this.typing.elements.entry.focus()),
        hasServer &&
          site.role === "referee" &&
          item("people", words.invite, () => this.showLinks()),
        !hasServer && item("story", words["save-file"], () => saveToFile(this.name)),
        "hint" in can && item("bot", words[`pace-${pace}`], () => (deviceNotes.pace = pace)),
        matchMedia("(hover: hover)").matches && item("type", words.keys, () => this.showKeys()),
        item("globe", site.other_language.label, switchLanguage),
      ),
      menu.map(({ title, choices }) => group(title, choices.map(choice))),
      group(words["sit-as"], seats.map(sit)),
    );
  }

  /** One link at a time, so that nobody scans a code that is not theirs. */
  async showLinks() {
    const { note, links } = await this.get("/links");
    const link = ({ label, url, code }) =>
      el(
        "details.link",
        { name: "link" },
        el("summary", {}, label),
        code && el("img", { src: code, alt: words["qr-code"] }),
        el("input", {
          value: url,
          readonly: true,
          "aria-label": label,
          onfocus: (event) => event.target.select(),
        }),
      );
    const seats = [
      ...this.live.seats.filter(({ peeks }) => peeks),
      { value: "referee", label: words["stay-referee"] },
    ];
    const choices = seats.map(({ value, label }) => button(label, () => this.sit(value), ".item"));
    const where = this.live.unseated && [
      el("h3", {}, words["which-seat"]),
      el("div.items", {}, choices),
    ];
    sheet(words.invite, words.close, el("p", {}, prose(note)), links.map(link), where);
  }
}
