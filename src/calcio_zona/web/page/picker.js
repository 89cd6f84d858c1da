// Picking a square on the board, by finger, mouse or keyboard.
//
// A tap or a drop goes to the nearest square that makes sense. If a finger could have meant
// another, nothing is picked: the board zooms in on the spot, and waits for a second tap.
// Nor is anything picked by a finger that comes down twice on one spot, if a zoom has put another
// square there in between.

import { aim, DOUBT_PIXELS, distance } from "./aim.js";
import { put } from "./board.js";
import { Camera } from "./camera.js";
import { button, el, fill, icon } from "./dom.js";
import { isEcho, sayIgnored } from "./echo.js";
import { watchGestures } from "./gestures.js";
import { words } from "./server.js";

/** @typedef {import("./aim.js").Point} Point */
/**
 * @typedef {object} Handlers
 * @property {() => string[][] | null} wanted The squares that make sense, the likelier list first. Null is any.
 * @property {(square: string | null) => unknown} pick Null if nothing that makes sense was near.
 * @property {() => boolean} enters Whether a pick could now make an entry, and not only select.
 * @property {(square: string) => boolean} lift Says whether the footballer may be dragged.
 * @property {() => void} [putBack] A drag has ended where it began, or off the pitch.
 */

const FINGER_REACH_PIXELS = 30;
const SLOW_DOUBLE_TAP_MS = 1000;
/** @type {Record<string, Point>} */
const STEPS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** @param {Event} event */
const squareOf = (event) => /** @type {HTMLElement} */ (event.target).dataset.square ?? "";

export class Picker {
  byFinger = false;
  pressedAt = 0;
  /** @type {{at: Point, square: string | null, time: number} | null} A finger's last tap. */
  last = null;
  note = el("span", { role: "status" });
  /** For the dock: it shows while the board is zoomed, and leads back. */
  strip = el(
    "div.zoom-strip",
    { hidden: true },
    this.note,
    button([icon("whole"), words["whole-pitch"]], () => this.frame([]), ".quiet"),
  );

  /**
   * @param {import("./board.js").Board} board
   * @param {Handlers} on
   */
  constructor(board, on) {
    this.board = board;
    this.on = on;
    this.camera = new Camera(board, () => {
      this.strip.hidden = !this.camera.view;
    });
    watchGestures(board.grid, {
      press: (event) => {
        this.byFinger = event.pointerType !== "mouse";
        this.pressedAt = event.timeStamp;
        const counts = !isEcho() && this.camera.isSettledAt(event.timeStamp);
        if (!counts) sayIgnored();
        return counts;
      },
      tap: (at) => this.tap(at),
      drag: (from) => this.drag(from),
    });
    board.grid.addEventListener(
      "click",
      (event) => event.detail || this.pickExactly(squareOf(event)),
    );
    board.grid.addEventListener("keydown", (event) => this.key(event));
  }

  /**
   * For a finger, zoom to these squares. With none, show the whole pitch.
   * @param {string[]} squares
   */
  frame(squares) {
    fill(this.note, words.zoomed);
    if (this.byFinger && squares.length > 1)
      this.camera.fit(squares.map((square) => this.board.place(square)));
    else this.camera.show(null);
  }

  /** @param {Point} at */
  tap(at) {
    const { last } = this;
    const isStale =
      last && distance(at, last.at) < DOUBT_PIXELS && this.squareUnder(last.at) !== last.square;
    if (!isStale || !this.on.enters()) this.resolve(at);
    else if (this.pressedAt - last.time > SLOW_DOUBLE_TAP_MS) this.askAgain(at, !this.camera.view);
    else sayIgnored();
  }

  /** @param {Point} at */
  remember(at) {
    this.last = this.byFinger ? { at, square: this.squareUnder(at), time: this.pressedAt } : null;
  }

  /**
   * @param {Point} at
   * @param {boolean} closer Whether to zoom in on the spot.
   */
  askAgain(at, closer) {
    this.remember(at);
    if (closer) this.camera.closeIn(at);
    fill(this.note, el("strong", {}, words["tap-again"]));
  }

  /** @param {Point} at */
  resolve(at) {
    const { w, h } = this.camera.square;
    const reach = Math.max(0.6 * Math.hypot(w, h), this.byFinger ? FINGER_REACH_PIXELS : 0);
    const wanted = this.on.wanted() ?? [[...this.board.cells.keys()]];
    const lists = this.byFinger ? wanted : [wanted.flat()];
    const found = lists.map((squares) => aim(at, this.targets(squares), reach)).find(Boolean);
    if (found && this.byFinger && found.rival < DOUBT_PIXELS && !this.camera.isClosest)
      return this.askAgain(at, true);
    this.remember(at);
    fill(this.note, words.zoomed);
    return this.on.pick(found?.square ?? null);
  }

  /**
   * Where these squares are on the screen. The ball and a label stand for their own square.
   * @param {string[]} squares
   */
  targets(squares) {
    const { board } = this;
    const { x: left, y: top } = board.surface.getBoundingClientRect();
    const { w, h } = this.camera.square;
    const middles = squares.map((square) => {
      const { x, y } = board.place(square);
      return { square, x: left + (x + 0.5) * w, y: top + (y + 0.5) * h };
    });
    const drawn = [board.ball, ...board.tags.children].map((node) => {
      const { x, y, width, height } = node.getBoundingClientRect();
      return { square: node.getAttribute("data-at") ?? "", x: x + width / 2, y: y + height / 2 };
    });
    return [...middles, ...drawn.filter(({ square }) => squares.includes(square))];
  }

  /**
   * Where a point of the screen is, in squares from the middle of the top left one.
   * @param {Point} point
   */
  onBoard(point) {
    const { x, y } = this.board.surface.getBoundingClientRect();
    const { w, h } = this.camera.square;
    return { x: (point.x - x) / w - 0.5, y: (point.y - y) / h - 0.5 };
  }

  /** @param {Point} point */
  squareUnder(point) {
    const { x, y } = this.onBoard(point);
    return this.board.squareAt({ x: Math.round(x), y: Math.round(y) });
  }

  /**
   * A drag carries the footballer that it starts on. Elsewhere it slides a zoomed board.
   * @param {Point} from
   * @returns {import("./gestures.js").Drag}
   */
  drag(from) {
    const { board } = this;
    this.last = null;
    const man = board.men.get(this.squareUnder(from) ?? "");
    const token = man && board.tokens.get(man.id);
    if (!token || !this.on.lift(man.square))
      return { move: (_, by) => this.camera.pan(by), end: () => {} };
    token.classList.add("dragged");
    return {
      move: (to) => {
        put(token, this.onBoard(to));
        token.dataset.over = this.squareUnder(to) ?? "";
      },
      end: async (at) => {
        const over = at && this.squareUnder(at);
        if (at && over && over !== man.square) await this.resolve(at);
        else this.on.putBack?.();
        token.classList.remove("dragged");
        put(token, board.place(token.dataset.at ?? man.square));
      },
    };
  }

  /**
   * A key or a screen reader names its square.
   * @param {string} square
   */
  pickExactly(square) {
    if (!square) return;
    this.byFinger = false;
    this.on.pick(this.on.wanted()?.flat().includes(square) === false ? null : square);
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    event.stopPropagation();
    this.camera.show(null);
    const { x, y } = this.board.place(squareOf(event));
    this.board.cells.get(this.board.squareAt({ x: x + step.x, y: y + step.y }) ?? "")?.focus();
  }
}
