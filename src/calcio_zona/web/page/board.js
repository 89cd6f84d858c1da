// Drawing the board. It knows no rules, and shows what it is given.

import { el, fill, imageOf, shape } from "./dom.js";
import { words } from "./server.js";
import { arrow } from "./ways.js";

/** @typedef {import("./aim.js").Point} Point */
/**
 * @typedef {object} Marking
 * @property {string | null} [selected]
 * @property {Record<string, string[]>} [marks] Each square's kinds of mark.
 * @property {Record<string, string>} [tags] Each square's label.
 * @property {{way?: Wire.Way | null, square?: string | null, kind: string} | null} [pointer] What to suggest or to refuse.
 */

const CHEER_MS = 2400;

/** @type {(node: HTMLElement, place: Point) => void} */
export function put(node, { x, y }) {
  node.style.setProperty("--x", String(x));
  node.style.setProperty("--y", String(y));
}

export class Board {
  /** @type {Wire.PitchDrawing} */
  pitch = { files: [], ranks: [], squares: "", ground: "" };
  flipped = false;
  /** @type {Map<string, HTMLElement>} By square. */
  cells = new Map();
  /** @type {Map<string, Wire.Piece>} By square. */
  men = new Map();
  /** @type {Map<string, HTMLElement>} By the footballer's id. */
  tokens = new Map();
  /** @type {Wire.Way | null} */
  way = null;
  // Only the squares that hold something, or just did, are redrawn: it keeps a phone quick.
  /** @type {string[]} */
  occupied = [];
  /** @type {string[]} */
  marked = [];

  ground = el("img.ground", { alt: "", draggable: "false" });
  grid = el("div.cells", { role: "group", "aria-label": words.pitch });
  ways = shape("svg", { class: "ways", preserveAspectRatio: "none", "aria-hidden": "true" });
  ball = el("div.ball");
  pieces = el("div.pieces", { "aria-hidden": "true" }, this.ball);
  tags = el("div.tags", { "aria-hidden": "true" });
  axes = el("div.axes", { "aria-hidden": "true" });
  surface = el(
    "div.board",
    {},
    this.ground,
    this.grid,
    this.ways,
    this.axes,
    this.pieces,
    this.tags,
  );
  node = el("div.board-box", {}, this.surface);

  /**
   * A square's column and row, counted from the top left.
   * @param {string} square
   */
  place(square) {
    const { files, ranks } = this.pitch;
    const x = Math.min(square.charCodeAt(0) - "a".charCodeAt(0), files.length - 1);
    const y = Math.max(0, Math.min(Math.max(...ranks) - Number(square.slice(1)), ranks.length - 1));
    return this.flipped ? { x: files.length - 1 - x, y: ranks.length - 1 - y } : { x, y };
  }

  /** @param {Point} place */
  squareAt({ x, y }) {
    const { files, ranks } = this.pitch;
    const square = this.flipped
      ? `${files[files.length - 1 - x]}${ranks[y]}`
      : `${files[x]}${ranks[ranks.length - 1 - y]}`;
    return this.cells.has(square) ? square : null;
  }

  /** @param {string} square */
  at(square) {
    const { x, y } = this.place(square);
    return { "--x": x, "--y": y };
  }

  /**
   * @param {Wire.PitchDrawing} pitch
   * @param {boolean} flipped
   */
  lay(pitch, flipped) {
    if (pitch.ground === this.pitch.ground && flipped === this.flipped) return;
    this.pitch = pitch;
    this.flipped = flipped;
    const { files, ranks } = pitch;
    this.node.style.setProperty("--files", String(files.length));
    this.node.style.setProperty("--ranks", String(ranks.length));
    this.surface.classList.toggle("flipped", flipped);
    this.ground.src = imageOf(pitch.ground);
    this.ways.setAttribute("viewBox", `-.5 -.5 ${files.length} ${ranks.length}`);
    /** @param {string} square */
    const cell = (square) =>
      el("button.cell", {
        type: "button",
        tabindex: -1,
        "data-square": square,
        "aria-label": square,
        ...this.at(square),
      });
    this.cells = new Map(pitch.squares.split(" ").map((square) => [square, cell(square)]));
    fill(this.grid, [...this.cells.values()]);
    fill(
      this.axes,
      files.map((file) => el("span.file", this.at(file + ranks[0]), file)),
      ranks.map((rank) => el("span.rank", this.at(files[0] + rank), String(rank))),
    );
  }

  /**
   * @param {Wire.Position} position
   * @param {boolean} flipped
   */
  show({ pitch, pieces, ball, way }, flipped) {
    this.lay(pitch, flipped);
    this.way = way;
    this.men = new Map(pieces.map((man) => [man.square, man]));
    for (const [id, token] of this.tokens) {
      if (!pieces.some((man) => man.id === id) && this.tokens.delete(id)) token.remove();
    }
    for (const man of pieces) {
      const token = this.tokens.get(man.id) ?? this.pieces.appendChild(el(`div.piece.${man.side}`));
      Object.assign(token.dataset, {
        at: man.square,
        booked: man.booked,
        carrier: man.square === ball,
      });
      if (token.textContent !== man.mark) token.textContent = man.mark;
      put(token, this.place(man.square));
      this.tokens.set(man.id, token);
    }
    const holder = this.men.get(ball);
    this.ball.dataset.at = ball;
    this.ball.dataset.held = !holder ? "" : (holder.side === "home") !== flipped ? "up" : "down";
    put(this.ball, this.place(ball));
    const ends = way ? [way.path[0], ...way.path.slice(-1)] : [];
    const occupied = [...this.men.keys(), ball, ...ends];
    for (const square of new Set([...this.occupied, ...occupied])) {
      const cell = this.cells.get(square);
      if (!cell) continue;
      const said = [square, this.men.get(square)?.label, square === ball && words.ball];
      cell.setAttribute("aria-label", said.filter(Boolean).join(", "));
      cell.classList.toggle("taken", this.men.has(square));
      cell.classList.toggle("last", ends.includes(square));
      cell.tabIndex = square === ball ? 0 : -1;
    }
    this.occupied = occupied;
  }

  /** @param {Marking} marking */
  mark({ selected, marks = {}, tags = {}, pointer }) {
    const marked = [...Object.keys(marks), ...(selected ? [selected] : [])];
    for (const square of new Set([...this.marked, ...marked])) {
      const cell = this.cells.get(square);
      const kinds = marks[square] ?? [];
      const all = [...kinds, ...(square === selected ? ["selected"] : [])].join(" ");
      if (!cell || cell.dataset.marks === all) continue;
      cell.dataset.marks = all;
      const names = kinds.map((kind) => words[/** @type {keyof Wire.Words} */ (kind)]);
      cell.ariaDescription = names.filter(Boolean).join(", ") || null;
    }
    this.marked = marked;
    for (const { id, square } of this.men.values()) {
      this.tokens.get(id)?.setAttribute("data-marks", this.cells.get(square)?.dataset.marks ?? "");
    }
    fill(
      this.tags,
      Object.entries(tags).map(([square, text]) =>
        el("span.tag", { "data-at": square, ...this.at(square) }, text),
      ),
    );
    const shown =
      pointer?.way || pointer?.square ? pointer : { way: !selected && this.way, kind: "made" };
    fill(this.ways, shown.way && this.arrow(shown.way, shown.kind));
  }

  /**
   * @param {Wire.Way} way
   * @param {string} kind
   */
  arrow({ path, flies }, kind) {
    const gap = this.men.has(path[path.length - 1]) ? 0.45 : 0;
    return arrow(
      path.map((square) => this.place(square)),
      `${kind} ${flies ? "flies" : "runs"}`,
      gap,
    );
  }

  /** @param {string} text */
  cheer(text) {
    const banner = el("div.cheer", { "aria-hidden": "true" }, el("b", {}, text));
    this.node.append(banner);
    setTimeout(() => banner.remove(), CHEER_MS);
  }
}
