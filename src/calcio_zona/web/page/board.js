// @ts-nocheck
// The board. It knows no rules: it shows what it is given, and reports a tap or a drag.

import { el, fill, imageOf, shape } from "./dom.js";
import { words } from "./server.js";

const DRAG_PIXELS = 8;
const CHEER_MS = 2400;
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Board {
  /** `on.tap(square, nearestPiece)`, `on.lift(square)`, which says if he may be dragged, and `on.drop(from, to)`. */
  constructor(on) {
    this.on = on;
    this.cells = new Map();
    this.tokens = new Map();
    this.ground = el("img.ground", { alt: "", draggable: "false" });
    this.grid = el("div.cells", { role: "group", "aria-label": words.pitch });
    this.ways = shape("svg", { class: "ways", preserveAspectRatio: "none", "aria-hidden": "true" });
    this.ball = el("div.ball");
    this.pieces = el("div.pieces", { "aria-hidden": "true" }, this.ball);
    this.tags = el("div.tags", { "aria-hidden": "true" });
    this.axes = el("div.axes", { "aria-hidden": "true" });
    this.board = el(
      "div.board",
      {},
      this.axes,
      this.ground,
      this.grid,
      this.ways,
      this.pieces,
      this.tags,
    );
    this.node = el("div.board-box", {}, this.board);
    this.grid.addEventListener("click", (event) => this.click(event));
    this.grid.addEventListener("keydown", (event) => this.key(event));
    this.grid.addEventListener("pointerdown", (event) => this.press(event));
    this.grid.addEventListener("pointermove", (event) => this.drag(event));
    this.grid.addEventListener("pointerup", (event) => this.release(event));
    this.grid.addEventListener("pointercancel", () => this.release(null));
  }

  /** Column and row, counted from the top left. */
  place(square) {
    const { files, ranks } = this.pitch;
    const x = Math.min(square.charCodeAt(0) - 97, files.length - 1);
    const y = Math.max(0, Math.min(ranks.at(-1) - Number(square.slice(1)), ranks.length - 1));
    return this.flipped ? [files.length - 1 - x, ranks.length - 1 - y] : [x, y];
  }

  at(square) {
    const [x, y] = this.place(square);
    return { "--x": x, "--y": y };
  }

  put(node, square) {
    for (const [name, value] of Object.entries(this.at(square)))
      node.style.setProperty(name, value);
  }

  squareAt(x, y) {
    return [...this.cells.keys()].find((square) => String(this.place(square)) === String([x, y]));
  }

  lay(pitch, flipped) {
    if (pitch.ground === this.pitch?.ground && flipped === this.flipped) return;
    Object.assign(this, { pitch, flipped, occupied: [], marked: [] });
    const { files, ranks } = pitch;
    this.node.style.setProperty("--files", files.length);
    this.node.style.setProperty("--ranks", ranks.length);
    this.board.classList.toggle("flipped", flipped);
    this.ground.src = imageOf(pitch.ground);
    this.ways.setAttribute("viewBox", `-.5 -.5 ${files.length} ${ranks.length}`);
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

  show({ pitch, pieces, ball, way }, flipped) {
    this.lay(pitch, flipped);
    this.men = new Map(pieces.map((man) => [man.square, man]));
    for (const [id, token] of this.tokens) {
      if (!pieces.some((man) => man.id === id) && this.tokens.delete(id)) token.remove();
    }
    for (const man of pieces) {
      const token = this.tokens.get(man.id) ?? el(`div.piece.${man.side}`);
      Object.assign(token.dataset, {
        at: man.square,
        booked: man.booked,
        carrier: man.square === ball,
      });
      if (token.textContent !== man.mark) token.textContent = man.mark;
      this.put(token, man.square);
      if (!this.tokens.has(man.id)) this.pieces.append(token);
      this.tokens.set(man.id, token);
    }
    const holder = this.men.get(ball);
    this.ball.dataset.at = ball;
    this.ball.dataset.held = !holder ? "" : (holder.side === "home") !== flipped ? "up" : "down";
    this.put(this.ball, ball);
    // Only the squares that hold something, or just did, are touched: it keeps a phone quick.
    const occupied = [...this.men.keys(), ball, way?.path[0], way?.path.at(-1)].filter((square) =>
      this.cells.has(square),
    );
    for (const square of new Set([...this.occupied, ...occupied])) {
      const cell = this.cells.get(square);
      const said = [square, this.men.get(square)?.label, square === ball && words.ball];
      cell.setAttribute("aria-label", said.filter(Boolean).join(", "));
      cell.classList.toggle("taken", this.men.has(square));
      cell.classList.toggle("last", way?.path[0] === square || way?.path.at(-1) === square);
      cell.tabIndex = square === ball ? 0 : -1;
    }
    Object.assign(this, { way, occupied });
  }

  /** `marks` gives each square's kinds of mark, `tags` its label, and `arrow` a way to suggest or refuse. */
  mark({ selected, marks = {}, tags = {}, arrow }) {
    const marked = [...Object.keys(marks), selected].filter((square) => this.cells.has(square));
    for (const square of new Set([...this.marked, ...marked])) {
      const cell = this.cells.get(square);
      const kinds = [...(marks[square] ?? []), square === selected && "selected"]
        .filter(Boolean)
        .join(" ");
      if (cell.dataset.marks === kinds) continue;
      cell.dataset.marks = kinds;
      cell.ariaDescription =
        (marks[square] ?? [])
          .map((kind) => words[kind])
          .filter(Boolean)
          .join(", ") || null;
    }
    this.marked = marked;
    for (const token of this.tokens.values()) {
      token.dataset.marks = this.cells.get(token.dataset.at).dataset.marks ?? "";
    }
    fill(
      this.tags,
      Object.entries(tags).map(([square, text]) =>
        el("span.tag", this.at(this.roomBy(square)), text),
      ),
    );
    fill(
      this.ways,
      this.way && !selected && !arrow && this.arrow(this.way, "made"),
      arrow && this.arrow(arrow.way, arrow.kind),
    );
  }

  /** A square beside this one where a label hides nobody. */
  roomBy(square) {
    const [x, y] = this.place(square);
    const near = [
      [0, -1],
      [0, 1],
      [1, -1],
      [-1, -1],
      [1, 1],
      [-1, 1],
    ].map(([dx, dy]) => this.squareAt(x + dx, y + dy));
    return near.find((other) => other && !this.men.has(other)) ?? square;
  }

  cheer(text) {
    const banner = el("div.cheer", { "aria-hidden": "true" }, el("b", {}, text));
    this.board.append(banner);
    setTimeout(() => banner.remove(), CHEER_MS);
  }

  arrow({ path, flies }, kind) {
    const points = path
      .map((square) => this.place(square))
      .filter((p, n, all) => String(p) !== String(all[n - 1]));
    if (points.length < 2) return null;
    const [[x0, y0], [x1, y1]] = points.slice(-2);
    const angle = Math.atan2(y1 - y0, x1 - x0);
    const gap = this.men.has(path.at(-1)) ? 0.45 : 0;
    const back = (length, turn = 0) => [
      x1 - gap * Math.cos(angle) - length * Math.cos(angle + turn),
      y1 - gap * Math.sin(angle) - length * Math.sin(angle + turn),
    ];
    return shape(
      "g",
      { class: `way ${kind} ${flies ? "flies" : "runs"}` },
      shape("polyline", { points: [...points.slice(0, -1), back(0.35)].join(" ") }),
      shape("polygon", { points: [back(0), back(0.5, 0.55), back(0.5, -0.55)].join(" ") }),
    );
  }

  /** Where a pointer is, in squares from the middle of the top left one. */
  pointer(event) {
    const box = this.grid.getBoundingClientRect();
    return [
      ((event.clientX - box.left) / box.width) * this.pitch.files.length - 0.5,
      ((event.clientY - box.top) / box.height) * this.pitch.ranks.length - 0.5,
    ];
  }

  click(event) {
    const square = event.target.dataset.square;
    if (!square || this.dragged) return;
    // A finger is wider than a square, so a near miss can be taken to mean a footballer.
    const [x, y] = event.detail ? this.pointer(event) : this.place(square);
    const distance = (other) => Math.hypot(this.place(other)[0] - x, this.place(other)[1] - y);
    const [nearest] = [...this.men.keys()]
      .filter((other) => distance(other) < 0.95)
      .sort((a, b) => distance(a) - distance(b));
    this.on.tap(square, this.men.has(square) ? square : nearest);
  }

  key(event) {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    event.stopPropagation();
    const [x, y] = this.place(event.target.dataset.square);
    this.cells.get(this.squareAt(x + step[0], y + step[1]))?.focus();
  }

  press(event) {
    const square = event.target.dataset.square;
    this.dragged = false;
    this.held = event.button === 0 && this.men.has(square) ? { square, event } : null;
  }

  drag(event) {
    const held = this.held;
    if (!held) return;
    if (!event.buttons) return this.release(null);
    if (!this.dragged) {
      if (
        Math.hypot(event.clientX - held.event.clientX, event.clientY - held.event.clientY) <
        DRAG_PIXELS
      )
        return;
      if (!this.on.lift(held.square)) return this.release(null);
      this.dragged = true;
      held.token = this.tokens.get(this.men.get(held.square).id);
      held.token.classList.add("dragged");
      this.grid.setPointerCapture(event.pointerId);
    }
    const [x, y] = this.pointer(event);
    held.token.style.setProperty("--x", x);
    held.token.style.setProperty("--y", y);
    held.token.dataset.over = this.squareAt(Math.round(x), Math.round(y)) ?? "";
  }

  release(event) {
    const { square, token } = this.held ?? {};
    this.held = null;
    if (!token) return;
    setTimeout(() => (this.dragged = false)); // after the click that ends a drag
    const target = event && token.dataset.over;
    const settle = () => {
      token.classList.remove("dragged");
      this.put(token, token.dataset.at);
    };
    if (target && target !== square) Promise.resolve(this.on.drop(square, target)).finally(settle);
    else settle();
  }
}
