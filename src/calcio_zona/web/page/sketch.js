// @ts-nocheck
// A dispute on an empty board: put a few footballers down, try the move, and get the ruling.

import { Board } from "./board.js";
import { button, el, field, fill, iconButton, imageOf, select, sheet } from "./dom.js";
import { tabNotes } from "./notes.js";
import { call, site, words } from "./server.js";
import { Stage } from "./stage.js";

const BLANK = { men: {}, ball: null, turn: null, points: 7, restart: "", entries: null };

export async function sketchPage() {
  const page = new SketchPage();
  // What was kept may not fit, if the server now has another ruleset.
  await page.change(JSON.parse(tabNotes.sketch ?? "{}")).catch(() => page.change(BLANK));
  return page.node;
}

class SketchPage {
  constructor() {
    this.sketch = BLANK; // `entries` is null while footballers are being put down
    this.tool = { side: "home", mark: site.sketch.marks[0] };
    this.stage = new Stage((request) =>
      request.do === "why"
        ? this.node.lastChild.scrollIntoView({ behavior: "smooth" })
        : this.change({}, request),
    );
    this.board = new Board({
      tap: (square) => this.tap(square),
      lift: () => true,
      drop: (from, to) => this.shift(from, to),
    });
    this.problem = el("p.problem", { role: "alert" });
    this.typing = this.stage.typingBox();
    this.node = el("div.stage.sketch");
  }

  /** Put a changed sketch to the referee, and keep it if it can stand. */
  async change(changes, request) {
    const sketch = { ...this.sketch, ...changes };
    const reply = await call("sketch", {
      body: { ...sketch, entries: sketch.entries ?? [], request },
    });
    this.sketch = { ...sketch, entries: sketch.entries && reply.entries };
    tabNotes.sketch = JSON.stringify(this.sketch);
    fill(this.problem);
    if (this.sketch.entries) this.drawTrial(reply);
    else this.drawEditor(reply.screen);
    return reply;
  }

  /** Taps are taken in turn, so that a quick one builds on the one before. */
  edit(changesOf) {
    const attempt = () => this.change(changesOf(this.sketch));
    this.editing = Promise.resolve(this.editing)
      .then(attempt)
      .catch((failure) => fill(this.problem, failure.message));
    return this.editing;
  }

  tap(square) {
    const tool = this.tool;
    this.edit(({ men: { [square]: there, ...men }, ball }) => {
      if (tool === "ball") return { ball: square };
      return there ? { men } : { men: { ...men, [square]: tool }, ball: ball ?? square };
    });
  }

  shift(from, to) {
    const { side, mark } = this.board.men.get(from);
    return this.edit(({ men: { [from]: _, ...men }, ball }) => ({
      men: { ...men, [to]: { side, mark } },
      ball: ball === from ? to : ball,
    }));
  }

  bar(...tools) {
    const home = iconButton("home", words["all-matches"], () => (location.hash = "#/"));
    return el(
      "header.bar",
      {},
      home,
      el("h1.title", {}, words["try-move"]),
      el("div.tools", {}, tools),
    );
  }

  drawEditor(screen) {
    this.board.show(screen, this.stage.flipped);
    this.board.mark({});
    if (!this.board.node.isConnected || this.shown !== "editor") {
      const flip = iconButton("flip", words.flip, () => {
        this.stage.flipped = !this.stage.flipped;
        this.edit(() => ({}));
      });
      const clear = iconButton("close", words.clear, () =>
        this.edit(() => ({ men: {}, ball: null })),
      );
      fill(this.node, this.bar(flip, clear), this.board.node, this.editor());
    }
    this.shown = "editor";
  }

  editor() {
    const pick = (tool, face, label) => {
      const press = () => {
        this.tool = tool;
        for (const each of palette.querySelectorAll("button"))
          each.setAttribute("aria-pressed", each === node);
      };
      const node = button(face, press, ".plain", {
        "aria-label": label,
        "aria-pressed": String(JSON.stringify(tool) === JSON.stringify(this.tool)),
      });
      return node;
    };
    const row = ({ value: side, label }) =>
      el(
        "div",
        {},
        site.sketch.marks.map((mark) =>
          pick({ side, mark }, el(`span.piece.${side}`, {}, mark), `${label} ${mark}`),
        ),
      );
    const palette = el(
      "div.palette",
      {},
      pick("ball", el("span.ball"), words.ball),
      el("div.squads", {}, site.sides.map(row)),
    );
    const setting = (name, options) => {
      const control = select(name, options, {
        onchange: () =>
          this.edit(() => ({
            [name]:
              name === "restart"
                ? control.value
                : name === "points"
                  ? Number(control.value) || null
                  : control.value || null,
          })),
      });
      control.selectedIndex = options.findIndex(
        ({ value }) => value === String(this.sketch[name] ?? ""),
      );
      return field(words[name], control);
    };
    const start = button(words["try-it"], () => this.edit(() => ({ entries: [] })), ".primary");
    const settings = el(
      "div.settings",
      {},
      setting("turn", site.sketch.turns),
      setting("points", site.sketch.points),
      setting("restart", site.sketch.restarts),
      start,
    );
    return el(
      "section.dock.editor",
      {},
      el("div.notes", {}, el("p.how", {}, words["sketch-how"]), this.problem),
      palette,
      settings,
    );
  }

  drawTrial({ screen, verdict }) {
    const { entries } = this.sketch;
    const undo = iconButton("undo", words.undo, () =>
      this.edit(() => ({ entries: entries.slice(0, -1) })),
    );
    undo.disabled = entries.length === 0;
    const edit = button(words.edit, () => this.edit(() => ({ entries: null })), ".quiet");
    const report = el("section.story.report", {}, verdict && this.report(verdict));
    if (this.shown === "trial") {
      this.node.firstChild.replaceWith(this.bar(undo, edit));
      this.node.lastChild.replaceWith(report);
    } else {
      fill(
        this.node,
        this.bar(undo, edit),
        this.stage.board.node,
        this.stage.dock,
        this.typing,
        report,
      );
    }
    this.shown = "trial";
    this.stage.show(screen);
  }

  report({ heading, text, details, picture }) {
    const src = imageOf(picture);
    const enlarge = () =>
      sheet(heading, words.close, el("img.picture", { src, alt: text })).classList.add("wide");
    return [
      el(
        "header",
        {},
        el("h2", {}, heading),
        el("a.button.quiet", { href: src, download: "ruling.svg" }, words["save-picture"]),
      ),
      el(
        "div.lines",
        {},
        el("p", {}, text),
        button(el("img.picture", { src, alt: words.picture }), enlarge, ".plain"),
        details.map((line) => el("p.how", {}, line)),
      ),
    ];
  }
}
