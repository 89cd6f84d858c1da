// Setting up a dispute. Each footballer is checked as he is put down. The turn, the points and the
// restart are checked only when the move is tried, so that they can be chosen in any order.

import { asFailure, settle } from "./api.js";
import { Board } from "./board.js";
import { button, el, field, fill, option, problemLine, select } from "./dom.js";
import { Picker } from "./picker.js";
import { site, words } from "./server.js";

/** @typedef {{men: Record<string, Sent.Miniature>, ball: string | null}} Layout */

/** @param {string} restart Its kind, and perhaps its sign. */
const kindOf = (restart) => restart.split(" ")[0];

/** @type {(list: HTMLSelectElement, options: Wire.Option[], chosen: string) => void} */
function offer(list, options, chosen) {
  fill(list, options.map(option)).value = chosen;
}

export class Editor {
  /** @type {Layout} */
  layout = { men: {}, ball: null };
  /** @type {Layout[]} */
  earlier = [];
  /** @type {Sent.Miniature | null} What a tap puts down. Null is the ball. */
  tool = { side: "home", mark: site.sketch.marks[0] };
  /** @type {string | null} The square of a footballer who is on his way to another. */
  lifted = null;
  /** @type {Promise<void>} Taps are taken in turn, so that a quick one builds on the one before. */
  busy = Promise.resolve();
  flipped = false;

  board = new Board();
  /** @type {Picker} */
  picker = new Picker(this.board, {
    wanted: () => null,
    pick: (square) => square && this.pick(square),
    enters: () => true,
    lift: (square) => {
      this.lifted = square;
      this.draw();
      return true;
    },
    putBack: () => this.drop(),
  });
  problem = problemLine();
  turn = select("turn", site.sketch.turns);
  points = select("points", []);
  restart = select("restart", site.sketch.restarts);

  /**
   * @param {Wire.Position} empty
   * @param {{changed: () => void, done: () => void}} on
   */
  constructor(empty, on) {
    this.position = empty;
    this.on = on;
    this.offerPoints("", site.sketch.points[""].usual);
    const onchange = () => {
      this.offerPoints(this.restart.value, this.points.value);
      this.offerRestarts(this.restart.value);
      this.object("");
      on.changed();
    };
    const settings = el(
      "div.settings",
      { onchange },
      field(words.turn, this.turn),
      field(words.points, this.points),
      field(words.restart, this.restart),
      button(words["try-it"], on.done, ".primary"),
    );
    const notes = el("div.notes", {}, el("p.how", {}, words["sketch-how"]), this.problem);
    this.dock = el("section.dock.editor", {}, this.picker.strip, notes, this.palette(), settings);
    this.draw();
  }

  /**
   * What is shown, as the referee is to judge it.
   * @returns {Sent.SketchedDispute}
   */
  get sketch() {
    const turn = /** @type {Sent.SketchedDispute["turn"]} */ (this.turn.value || null);
    return {
      ...this.layout,
      turn,
      points: Number(this.points.value) || null,
      restart: this.restart.value,
    };
  }

  /** @param {Sent.SketchedDispute} sketch */
  restore({ men = {}, ball = null, turn, points, restart = "" }) {
    this.turn.value = turn ?? "";
    this.offerPoints(restart, String(points ?? ""));
    this.offerRestarts(restart);
    return this.lay(() => ({ men, ball }));
  }

  /**
   * Points that the restart's dice cannot give are replaced by a usual roll.
   * @param {string} restart
   * @param {string} chosen
   */
  offerPoints(restart, chosen) {
    const { options, usual } = site.sketch.points[kindOf(restart)];
    offer(this.points, options, options.some(({ value }) => value === chosen) ? chosen : usual);
  }

  /**
   * Until the dice are rolled there is no sign to choose.
   * @param {string} chosen
   */
  offerRestarts(chosen) {
    const options = this.points.value ? site.sketch.restarts : site.sketch.unrolled_restarts;
    const kept =
      options.find(({ value }) => value === chosen) ??
      options.find(({ value }) => kindOf(value) === kindOf(chosen));
    offer(this.restart, options, kept?.value ?? "");
  }

  /** @param {string} message */
  object(message) {
    fill(this.problem, message);
    if (message) this.picker.frame([]); // or its strip would hide the message
  }

  /**
   * Put a layout to the referee, and keep it if it can stand.
   * @param {(now: Layout) => Layout | undefined} next
   * @param {(before: Layout) => void} [kept]
   */
  lay(next, kept) {
    this.busy = this.busy.then(async () => {
      const before = this.layout;
      const layout = next(before);
      this.dock.setAttribute("aria-busy", "true");
      try {
        if (!layout) return;
        this.position = (await settle(layout)).screen;
        this.layout = layout;
        kept?.(before);
        this.object("");
        this.on.changed();
      } catch (error) {
        this.object(asFailure(error).message);
      } finally {
        this.draw();
        this.dock.removeAttribute("aria-busy");
      }
    });
    return this.busy;
  }

  /** @param {(now: Layout) => Layout} next */
  change(next) {
    return this.lay(next, (before) => this.earlier.push(before));
  }

  undo() {
    this.lay(
      () => this.earlier.at(-1),
      () => this.earlier.pop(),
    );
  }

  clear() {
    this.drop();
    this.change(() => ({ men: {}, ball: null }));
  }

  /** Let go of a footballer who was lifted, and show the whole pitch. */
  drop() {
    this.lifted = null;
    this.picker.frame([]);
    this.draw();
  }

  /** @param {string} square */
  pick(square) {
    const { tool } = this;
    const from = this.lifted;
    this.lifted = null;
    if (from && from !== square && this.board.men.has(square)) {
      this.draw();
      return this.object(words["square-taken"]);
    }
    return this.change(({ men, ball }) => {
      if (from && men[from]) {
        const { [from]: man, ...others } = men;
        return { men: { ...others, [square]: man }, ball: ball === from ? square : ball };
      }
      if (!tool) return { men, ball: square };
      const { [square]: there, ...others } = men;
      return there
        ? { men: others, ball }
        : { men: { ...men, [square]: tool }, ball: ball ?? square };
    });
  }

  flip() {
    this.flipped = !this.flipped;
    this.drop();
  }

  draw() {
    this.board.show(this.position, this.flipped);
    this.board.mark({ selected: this.lifted });
  }

  palette() {
    /** @type {(tool: Sent.Miniature | null, face: Node, label: string) => Node} */
    const key = (tool, face, label) => {
      const press = () => {
        this.tool = tool;
        for (const each of palette.querySelectorAll("button"))
          each.ariaPressed = String(each === node);
      };
      const isHeld = JSON.stringify(tool) === JSON.stringify(this.tool);
      const node = button(face, press, ".plain", {
        "aria-label": label,
        "aria-pressed": String(isHeld),
      });
      return node;
    };
    const rows = site.sides.map(({ value, label }) => {
      const side = /** @type {Sent.Miniature["side"]} */ (value);
      return el(
        "div",
        {},
        site.sketch.marks.map((mark) =>
          key({ side, mark }, el(`span.piece.${side}`, {}, mark), `${label} ${mark}`),
        ),
      );
    });
    const palette = el(
      "div.palette",
      {},
      key(null, el("span.ball"), words.ball),
      el("div.squads", {}, rows),
    );
    return palette;
  }
}
