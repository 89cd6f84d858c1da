// @ts-nocheck
// biome-ignore-all lint/suspicious/noAssignInExpressions: not yet rewritten
// A board with its controls, for a match or for a dispute. It offers what the screen lists, and
// hands each tap or entry to `send`.
//
// A choice is `{label, words, steps}`. Each step asks for a square or for one more choice, and the
// words gathered on the way make the entry.

import { Board } from "./board.js";
import { dicePad, die } from "./dice.js";
import { announce, button, el, fill, prose, shirt } from "./dom.js";
import { isEcho, noteAction, ON_THE_BOARD_MS } from "./echo.js";
import { words } from "./server.js";

// The ways of using an empty square, between which a person may have to choose.
const MODES = ["move", "pass", "cross"];

export class Stage {
  constructor(send) {
    this.send = send;
    this.flipped = false;
    this.board = new Board({
      tap: (square, nearest) => this.tap(square, nearest),
      lift: (square) => this.lift(square),
      drop: (source, target) => this.act({ do: "tap", source, target, kind: this.kind }),
    });
    this.said = el("div.said");
    this.prompt = el("div.prompt");
    this.actions = el("div.actions");
    this.cards = el("div.cards", { role: "group", "aria-label": words.cards });
    this.panel = el("div.panel", { hidden: true });
    this.controls = el("div.controls", {}, this.prompt, this.actions, this.cards);
    this.dock = el("section.dock", {}, this.said, this.controls, this.panel);
  }

  show(screen) {
    const news = [screen.notice, screen.said?.text, screen.prompt.text].filter(Boolean).join(" ");
    if (news !== this.news) announce((this.news = news));
    const focused =
      this.dock.contains(document.activeElement) &&
      document.activeElement.matches(":focus-visible");
    this.screen = screen;
    this.board.show(screen, this.flipped);
    this.drawWords();
    this.drawCards();
    this.clear();
    if (focused)
      this.dock.querySelector(this.panel.hidden ? ".controls button" : ".panel button")?.focus();
  }

  flip() {
    this.flipped = !this.flipped;
    this.board.show(this.screen, this.flipped);
    this.drawMarks();
  }

  /** Drop whatever was half done. A question from the other coach stays until it is answered. */
  clear() {
    if (this.screen.question) this.showRuling(this.screen.question);
    else this.reset();
  }

  reset() {
    this.selected = this.picked = this.kind = this.asking = this.arrow = null;
    this.closePanel();
    this.drawActions();
    this.drawMarks();
  }

  async act(request) {
    if (this.busy || isEcho()) return;
    noteAction();
    this.busy = true;
    this.dock.setAttribute("aria-busy", "true");
    try {
      const reply = await this.send(request);
      if (reply?.ruling) this.showRuling(reply.ruling);
      return reply;
    } catch (failure) {
      this.showRuling({
        text: failure.status === 0 ? words.unanswered : failure.message,
        choices: [],
      });
    } finally {
      this.busy = false;
      this.dock.removeAttribute("aria-busy");
    }
  }

  enter(text) {
    return this.act({ do: "enter", text });
  }

  choose({ words: more, steps = [], ruling, square }, said = [], later = []) {
    if (isEcho()) return;
    if (ruling) return this.showRuling(ruling);
    const [step, ...rest] = [...steps, ...later];
    said = [...said, more].filter(Boolean);
    if (!step) return this.enter(said.join(" "));
    const answer = (choice) => this.choose(choice, said, rest);
    if (step.options?.length === 1 && !step.always) return answer(step.options[0]);
    noteAction();
    const picked = square ?? (said.length > 1 && this.picked);
    this.reset();
    this.picked = picked;
    this.asking = step.options ? null : { squares: step.squares, answer };
    const options = step.count
      ? this.toggles(step, answer)
      : (step.options ?? []).map((option) => this.button(option, answer));
    this.openPanel(
      "",
      el("p.ask", {}, step.prompt),
      el("p.problem", { role: "alert" }),
      el("div.buttons", {}, options, this.dismiss(words.cancel)),
    );
    announce(step.prompt);
    this.drawMarks();
  }

  /** Buttons that stay down, until enough of them are. */
  toggles({ options, count }, answer) {
    const chosen = new Set();
    return options.map((option) => {
      const node = this.button(option, () => {
        if (!chosen.delete(option)) chosen.add(option);
        node.setAttribute("aria-pressed", chosen.has(option));
        if (chosen.size === count)
          answer({ words: [...chosen].map(({ words }) => words).join(" ") });
      });
      node.setAttribute("aria-pressed", "false");
      return node;
    });
  }

  async tap(square, nearest) {
    const { offers } = this.screen;
    if (this.busy || isEcho(ON_THE_BOARD_MS)) return;
    if (this.asking) {
      const { squares, answer } = this.asking;
      const meant =
        !squares || squares.includes(square) ? square : squares.includes(nearest) && nearest;
      if (meant) return answer({ words: meant, square: meant });
      this.panel.querySelector(".problem").textContent = words["not-that-square"];
      return;
    }
    if (!offers || this.screen.question) return;
    const source = this.selected;
    const teamMate = source && this.board.men.get(square)?.side === this.board.men.get(source).side;
    const kick = offers.spending && source === this.screen.ball;
    if (source && square !== source && (!teamMate || kick || this.marks()[square])) {
      const reply = await this.act({ do: "tap", source, target: square, kind: this.kind });
      // It may have been a change of mind rather than a pass, so the team-mate is ready to run.
      if (teamMate && reply?.ruling) this.hold(square);
      return;
    }
    if (offers.pick?.includes(nearest)) return this.choose(offers.footballers[nearest][0]);
    this.select(square === source ? null : nearest);
  }

  lift(square) {
    if (this.asking || !this.screen.offers || this.screen.question) return false;
    if (square !== this.selected) this.select(square);
    return true;
  }

  select(square) {
    this.clear();
    if (!square) return;
    announce(`${square}, ${this.board.men.get(square).about}`);
    this.hold(square);
  }

  hold(square) {
    this.selected = square;
    const kinds = this.kinds();
    this.kind = kinds.length === 1 && kinds[0] !== "move" ? kinds[0] : null;
    this.drawActions();
    this.drawMarks();
  }

  kinds() {
    return Object.keys(this.screen.offers.taps[this.selected] ?? {}).filter((kind) =>
      MODES.includes(kind),
    );
  }

  marks() {
    const marks = {};
    for (const [kind, targets] of Object.entries(this.screen.offers?.taps[this.selected] ?? {})) {
      // A marked square takes the tap. With no kind chosen, the ball goes only to a team-mate.
      const waits = MODES.includes(kind) && kind !== (this.kind ?? "move");
      for (const square of targets.split(" ")) {
        if (!waits || (!this.kind && this.board.men.has(square))) (marks[square] ??= []).push(kind);
      }
    }
    return marks;
  }

  drawMarks() {
    const wanted = this.asking ? this.asking.squares : !this.selected && this.screen.offers?.pick;
    const marks = wanted
      ? Object.fromEntries(wanted.map((square) => [square, ["wanted"]]))
      : this.marks();
    const mine = this.screen.odds.filter(({ source }) => source && source === this.selected);
    const tags = Object.fromEntries(mine.map(({ target, chance }) => [target, chance]));
    this.board.mark({ selected: this.selected || this.picked, marks, tags, arrow: this.arrow });
  }

  drawWords() {
    const { said, prompt, guide, notice } = this.screen;
    const dice = said?.dice.length > 0 && el("span.rolled", {}, said.dice.map(die));
    const why = said?.why && (() => this.act({ do: "why", n: said.why }));
    const text = [
      dice,
      el("span.text", {}, notice && el("strong.notice", {}, `${notice} `), said?.text),
    ];
    fill(
      this.said,
      why
        ? button(
            [text, el("span.why", { role: "img", "aria-label": words.why, title: words.why }, "?")],
            why,
            ".plain",
          )
        : el("div", {}, text),
    );
    const step = ({ label, now }) => el("li", { "aria-current": now && "step" }, label);
    const chance = this.screen.chance;
    fill(
      this.prompt,
      guide &&
        el(
          "ol.guide",
          { "aria-label": guide.title },
          el("li.title", {}, guide.title),
          guide.steps.map(step),
        ),
      el(
        "p",
        {},
        prompt.side && shirt(prompt.side),
        el("span", {}, prompt.text),
        chance && el("span.chance", {}, chance),
      ),
    );
  }

  drawActions() {
    const { offers, prompt } = this.screen;
    if (!offers) {
      const idle = this.idle?.();
      // A slider that is put back would lose the finger that is dragging it.
      return idle?.isConnected || fill(this.actions, idle);
    }
    const buttons = offers.buttons.map((choice) => this.button(choice));
    if (!this.selected) {
      const pad = offers.dice && dicePad(offers.dice, (text) => this.enter(text));
      const how = !pad && prompt.how && el("p.how", {}, prompt.how);
      return fill(this.actions, pad || how, buttons.length > 0 && el("div.buttons", {}, buttons));
    }
    const kinds = this.kinds();
    const mode = (kind) => {
      const pressed = kind === (this.kind ?? "move");
      const pick = () => {
        this.kind = kind === "move" ? null : kind;
        this.drawActions();
        this.drawMarks();
      };
      return button(words[kind], pick, "", { "aria-pressed": String(pressed), "data-kind": kind });
    };
    const own = (offers.footballers[this.selected] ?? []).map((choice) => {
      const odds = this.screen.odds.find(
        ({ source, kind }) => source === this.selected && kind === choice.kind,
      );
      return this.button({
        ...choice,
        label: odds ? `${choice.label} ${odds.chance}` : choice.label,
      });
    });
    const man = this.board.men.get(this.selected);
    fill(
      this.actions,
      el(
        "div.chosen",
        {},
        el("p.how", {}, `${this.selected} · ${man.about}`),
        el("div.row", {}, kinds.length > 1 && el("div.modes", {}, kinds.map(mode)), own),
      ),
    );
  }

  /** A key for the first die of the pad that has that face and is not chosen yet. */
  pressDie(key) {
    const face = { "+": "plus", "-": "minus" }[key] ?? key;
    if (this.panel.hidden)
      this.actions
        .querySelector(`.pad > :not(:has([aria-pressed="true"])) > [data-face="${face}"]`)
        ?.click();
  }

  drawCards() {
    const card = ({ choice: own, ...looks }) => {
      const choice = { ...own, ...looks };
      const count = choice.count > 1 && el("span.count", {}, ` ×${choice.count}`);
      const attributes = { "data-words": choice.name, "data-lit": String(choice.lit) };
      const label = [
        choice.side && shirt(choice.side),
        el("span", {}, choice.label, count),
        choice.lit && el("span.unseen", {}, `, ${words.playable}`),
      ];
      return button(label, () => this.choose(choice), `.card.${choice.kind}`, attributes);
    };
    fill(this.cards, this.screen.cards.map(card));
    requestAnimationFrame(() => (this.cards.scrollLeft = 0));
  }

  button(choice, choose = (chosen) => this.choose(chosen)) {
    const act = () => (choice.request ? this.act(choice.request) : choose(choice));
    const label = [choice.side && shirt(choice.side), choice.label];
    return button(label, act, choice.primary ? ".primary" : "", { "data-words": choice.words });
  }

  dismiss(label) {
    const close = () => {
      if (isEcho()) return;
      noteAction(); // what lies under the panel must not take a second tap
      this.clear();
    };
    return button(label, close, ".quiet");
  }

  /** A refusal, a hint, a question or an explanation, with what can be done about it. */
  showRuling(ruling) {
    const { heading, text, list, details, kind = "refused", way, choices } = ruling;
    this.reset();
    this.arrow = way && { way, kind };
    const more =
      details?.length > 0 &&
      el(
        "details",
        { open: kind === "why" },
        el("summary", {}, words.why),
        details.map((line) => el("p", {}, prose(line))),
      );
    const buttons = el(
      "div.buttons",
      {},
      choices.map((choice) => this.button(choice)),
      ruling !== this.screen.question && this.dismiss(words.close),
    );
    const items =
      list &&
      el(
        "ol.list",
        { tabindex: 0 },
        list.map((line) => el("li", {}, line)),
      );
    this.openPanel(
      kind,
      el("p", {}, heading && el("strong", {}, `${heading} `), prose(text)),
      items,
      more,
      buttons,
    );
    announce([heading, text, ...(list ?? [])].filter(Boolean).join(" "));
    this.drawMarks();
  }

  openPanel(kind, ...children) {
    const byKeyboard = document.activeElement.matches("button:focus-visible:not(.cell)");
    fill(this.panel, children).dataset.kind = kind;
    this.panel.hidden = false;
    this.controls.inert = true;
    if (byKeyboard) this.panel.querySelector("button").focus();
  }

  closePanel() {
    fill(this.panel).hidden = true;
    this.controls.inert = false;
  }

  /** The box for typed entries, which is also the way in for a keyboard or a screen reader. */
  typingBox() {
    const input = el("input", {
      name: "entry",
      "aria-label": words["type-entry"],
      placeholder: words["type-example"],
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: "false",
      enterkeyhint: "send",
      maxlength: 500,
    });
    const submit = async (event) => {
      event.preventDefault();
      const text = input.value;
      if (text.trim() && (await this.enter(text))?.done && input.value === text) input.value = "";
      if (!this.panel.hidden) this.panel.scrollIntoView({ block: "nearest" });
    };
    return el("form.typing", { onsubmit: submit }, input, el("button", {}, words.enter));
  }
}
