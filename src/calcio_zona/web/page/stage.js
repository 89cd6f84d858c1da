// A board with its controls, for a match or for a dispute. It offers what a scene lists, and
// hands each tap or entry to `send`.

import { asFailure } from "./api.js";
import { Board } from "./board.js";
import { dicePad } from "./dice.js";
import { cardButton, news, whatIsDue } from "./dock.js";
import { announce, button, el, fill } from "./dom.js";
import { choiceButton, Panel } from "./panel.js";
import { Picker } from "./picker.js";
import { Selection } from "./selection.js";
import { words } from "./server.js";
import { typingBox } from "./typing.js";

/** @typedef {{done?: boolean, ruling?: Wire.Notice}} Outcome */
/**
 * A choice that is half made: its words so far, the steps to come, the square last tapped for it,
 * and whether it only asks.
 * @typedef {{said: string[], later: Wire.Step[], picked?: string, asks?: boolean}} Progress
 */

export class Stage {
  /** @type {Selection | null} */
  selection = null;
  /** @type {(Progress & {step: Wire.Step}) | null} The step that the panel asks. */
  asking = null;
  /** @type {import("./board.js").Marking["pointer"]} */
  pointer = null;
  /** @type {{kind: string, answered: Promise<Outcome>} | null} */
  pending = null;
  /** What stands in place of the controls while there is nothing to do. @type {() => Element | null} */
  idle = () => null;

  board = new Board();
  said = el("div.said");
  prompt = el("div.prompt");
  actions = el("div.actions");
  cards = el("div.cards", { role: "group", "aria-label": words.cards });
  controls = el("div.controls", {}, this.prompt, this.actions, this.cards);
  panel = new Panel([this.said, this.controls], () => this.clear());
  /** @type {Picker} */
  picker = new Picker(this.board, {
    wanted: () => this.wanted(),
    pick: (square) => this.pick(square),
    enters: () => Boolean(this.selection || this.squareStep || this.scene.offers?.pick),
    lift: (square) => this.lift(square),
  });
  dock = el("section.dock", {}, this.picker.strip, this.said, this.controls, this.panel.node);
  typing = typingBox(async (text) => {
    while (this.pending) await this.pending.answered;
    const { done } = await this.act({ do: "enter", text });
    if (this.panel.isOpen) this.panel.node.scrollIntoView({ block: "nearest" });
    return Boolean(done);
  });

  /**
   * @param {Wire.LivePosition} scene The first scene, which `show` has yet to draw.
   * @param {(request: Sent.Deed) => Promise<Outcome>} send
   * @param {boolean} flipped
   */
  constructor(scene, send, flipped) {
    this.scene = scene;
    this.send = send;
    this.flipped = flipped;
  }

  /**
   * @param {Wire.LivePosition} scene
   * @param {boolean} isNews Whether its last entry has just been made, and so is to be announced.
   */
  show(scene, isNews = true) {
    this.scene = scene;
    announce(
      [scene.notice, isNews && scene.said?.text, scene.prompt.text].filter(Boolean).join(" "),
    );
    this.board.show(scene, this.flipped);
    fill(
      this.said,
      news(
        scene,
        (n) => this.act({ do: "why", n }),
        (whole) => this.showRuling(whole),
      ),
    );
    fill(
      this.cards,
      scene.cards.map((card) => cardButton(card, (choice) => this.choose(choice))),
    );
    requestAnimationFrame(() => this.cards.scrollTo(0, 0));
    if (this.panel.lasts && !scene.question) this.select(null);
    else this.clear();
  }

  flip() {
    this.flipped = !this.flipped;
    this.board.show(this.scene, this.flipped);
    this.select(this.selection);
  }

  /** Drop whatever was half done. A question from the other coach stays until it is answered. */
  clear() {
    if (this.scene.question) return this.showRuling(this.scene.question);
    this.asking = this.pointer = null;
    this.panel.close();
    this.select(null);
  }

  /** @param {Wire.Notice} ruling */
  showRuling(ruling) {
    this.asking = null;
    const { way, square, kind = "refused" } = ruling;
    this.pointer = { way, square, kind };
    this.panel.showRuling(ruling, (choice) => this.choose(choice), ruling !== this.scene.question);
    this.select(null);
  }

  // Sending

  /**
   * One request is out at a time. Only a further undo or redo waits its turn; the rest are dropped.
   * @param {Sent.Deed} request
   * @returns {Promise<Outcome>}
   */
  async act(request) {
    const before = this.pending;
    if (before && !(before.kind === request.do && ["undo", "redo"].includes(request.do))) return {};
    const answered = Promise.resolve(before?.answered).then(() => this.deliver(request));
    this.pending = { kind: request.do, answered };
    this.dock.setAttribute("aria-busy", "true");
    try {
      return await answered;
    } finally {
      if (this.pending?.answered === answered) {
        this.pending = null;
        this.dock.removeAttribute("aria-busy");
      }
    }
  }

  /**
   * @param {Sent.Deed} request
   * @returns {Promise<Outcome>}
   */
  async deliver(request) {
    this.panel.lasts = false;
    try {
      const outcome = await this.send(request);
      if (outcome.ruling) this.showRuling(outcome.ruling);
      return outcome;
    } catch (error) {
      const { status, message } = asFailure(error);
      this.showRuling({ text: status === 0 ? words.unanswered : message, choices: [] });
      return {};
    }
  }

  /**
   * Take a choice one step on. The words gathered on the way make the entry.
   * @param {Pick<Wire.Button, "words" | "steps" | "ruling" | "request" | "asks">} choice
   * @param {Progress} progress
   * @returns {unknown}
   */
  choose(choice, { said, later, picked, asks = choice.asks } = { said: [], later: [] }) {
    if (choice.ruling) return this.showRuling(choice.ruling);
    if (choice.request)
      return this.act(/** @type {Sent.Deed} */ (/** @type {unknown} */ (choice.request)));
    const [next, ...rest] = [...choice.steps, ...later];
    const progress = { said: [...said, choice.words].filter(Boolean), later: rest, picked, asks };
    if (!next) return this.act({ do: asks ? "why-not" : "enter", text: progress.said.join(" ") });
    let step = next;
    if ("options" in next) {
      const options = next.options.filter(({ after }) => !after || after.includes(picked ?? ""));
      if (options.length === 1 && !next.always) return this.choose(options[0], progress);
      step = { ...next, options };
    }
    this.asking = { ...progress, step };
    this.pointer = null;
    this.panel.showStep(step, (answer) => this.choose(answer, progress));
    return this.select(null);
  }

  // The board

  /** The step that is to be answered on the board, if one is. */
  get squareStep() {
    const step = this.asking?.step;
    return step && "squares" in step ? step : null;
  }

  get isPlayable() {
    return Boolean(this.scene.offers) && !this.scene.question;
  }

  wanted() {
    const { offers, pieces, prompt } = this.scene;
    if (this.squareStep) return this.squareStep.squares && [this.squareStep.squares];
    if (!offers || !this.isPlayable) return [];
    if (this.selection) return null;
    const sides = [
      prompt.side,
      ...Object.keys(offers.taps).map((at) => this.board.men.get(at)?.side),
    ];
    const acting = pieces.filter(({ side }) => sides.includes(side));
    return [acting, pieces].map((men) => men.map(({ square }) => square));
  }

  /** @param {string | null} square */
  async pick(square) {
    if (this.pending) return;
    if (this.asking && this.squareStep) {
      if (square)
        await this.choose({ words: square, steps: [] }, { ...this.asking, picked: square });
      else fill(this.panel.problem, words["not-that-square"]);
      return;
    }
    const { selection, scene } = this;
    if (!scene.offers || !this.isPlayable) return;
    const request = square && selection?.request(square);
    if (request) {
      const { ruling } = await this.act(request);
      // It may have been a change of mind rather than a pass, so the team-mate is ready to run.
      if (ruling?.choices.length === 0 && selection?.isTeamMate(square)) this.hold(square);
    } else if (square && scene.offers.pick?.includes(square)) {
      await this.choose(scene.offers.footballers[square][0]);
    } else if (square && square !== selection?.square) {
      this.asking = this.pointer = null;
      this.panel.close();
      this.hold(square);
    } else {
      this.clear();
    }
  }

  /**
   * The board must not move under a drag, so the footballer is selected with no zoom.
   * @param {string} square
   */
  lift(square) {
    const man = this.board.men.get(square);
    if (!man || this.pending || this.asking || !this.isPlayable) return false;
    if (square !== this.selection?.square) this.selection = new Selection(this.scene, man);
    this.pointer = null;
    this.panel.close();
    this.draw();
    return true;
  }

  /** @param {string} square */
  hold(square) {
    const man = this.board.men.get(square);
    if (man && !this.panel.isOpen) announce(`${square}, ${man.about}`);
    this.select(man ? new Selection(this.scene, man) : null);
  }

  /** @param {Selection | null} selection */
  select(selection) {
    this.selection = selection;
    this.draw();
    this.picker.frame(selection ? [selection.square, ...Object.keys(selection.marks)] : []);
  }

  // Drawing

  draw() {
    const { selection, scene } = this;
    const hinted = this.pointer?.square && [this.pointer.square];
    const wanted = hinted || ((this.asking ? this.squareStep?.squares : scene.offers?.pick) ?? []);
    this.board.mark({
      selected: selection?.square ?? this.asking?.picked,
      marks: selection?.marks ?? Object.fromEntries(wanted.map((square) => [square, ["wanted"]])),
      tags: selection?.tags,
      pointer: this.pointer,
    });
    fill(this.prompt, whatIsDue(scene));
    if (selection) fill(this.actions, this.ownControls(selection));
    else if (scene.offers) fill(this.actions, this.turnControls(scene.offers));
    else {
      const idle = this.idle();
      // A slider that is put back would lose the finger that is dragging it.
      if (!idle || idle.parentNode !== this.actions) fill(this.actions, idle);
    }
  }

  /** @param {Wire.Button[]} choices */
  buttons(choices) {
    return choices.map((choice) => choiceButton(choice, () => this.choose(choice)));
  }

  /** @param {Wire.Offers} offers */
  turnControls({ dice, buttons }) {
    const { prompt } = this.scene;
    const askForSign = () => {
      const text = words["sign-due"];
      fill(this.prompt, whatIsDue({ ...this.scene, prompt: { ...prompt, text } }));
      announce(text);
    };
    const pad = dice && dicePad(dice, (faces) => this.roll(dice, faces), askForSign);
    return [
      pad || (prompt.how && el("p.how", {}, prompt.how)),
      buttons.length > 0 && el("div.buttons", {}, this.buttons(buttons)),
    ];
  }

  /**
   * @param {Wire.Dice} dice
   * @param {string} faces
   */
  roll({ whose }, faces) {
    const options = whose.options.map((side) => ({ ...side, words: `${side.words} ${faces}` }));
    this.choose({ words: "", steps: [{ ...whose, options }] });
  }

  /** @param {Selection} selection */
  ownControls(selection) {
    const modes = selection.modes.map((mode) => {
      const press = () => {
        Object.assign(selection, { mode, isChosen: true });
        this.select(selection);
      };
      return button(words[mode], press, "", {
        "aria-pressed": String(mode === selection.mode),
        "data-kind": mode,
      });
    });
    return el(
      "div.chosen",
      {},
      el("p.how", {}, `${selection.square} · ${selection.man.about}`),
      el(
        "div.row",
        {},
        // On the left, clear of where End turn will appear.
        button(words.cancel, () => this.clear(), ".quiet"),
        modes.length > 1 && el("div.modes", {}, modes),
        this.buttons(selection.choices),
      ),
    );
  }
}
