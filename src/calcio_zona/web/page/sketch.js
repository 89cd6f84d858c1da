// A dispute on an empty board: put a few footballers down, try the move, and get the ruling.

import { asFailure, settle } from "./api.js";
import { button, el, fill, iconButton, imageOf } from "./dom.js";
import { tabNotes } from "./notes.js";
import { words } from "./server.js";
import { sheet } from "./sheet.js";
import { listenToKeys, stageKeys } from "./shortcuts.js";
import { Editor } from "./sketch-editor.js";
import { Stage } from "./stage.js";

/** @param {AbortSignal} left A signal that the reader has gone to another page. */
export async function sketchPage(left) {
  /** @type {{sketch?: Sent.SketchedDispute, entries?: string[]}} */
  const kept = JSON.parse(tabNotes.dispute ?? "{}");
  const page = new SketchPage((await settle({})).screen, left);
  // What was kept may not fit, if the server now has another ruleset. The editor then says why.
  if (kept.sketch) await page.editor.restore(kept.sketch);
  if (kept.entries) await page.tryOut(kept.entries);
  return page.node;
}

class SketchPage {
  /** @type {string[] | null} The entries that stand, or null while footballers are being put down. */
  entries = null;
  /** @type {Promise<unknown>} */
  undoing = Promise.resolve();

  node = el("div.stage.sketch");
  report = el("section.story.report");
  undoButton = iconButton("undo", words.undo, () => this.undo(), {
    "data-repeats": "undo",
    disabled: true,
  });

  /**
   * @param {Wire.LivePosition} empty
   * @param {AbortSignal} left
   */
  constructor(empty, left) {
    this.stage = new Stage(empty, (request) => this.send(request), false);
    this.editor = new Editor(empty, { changed: () => this.changed(), done: () => this.tryOut([]) });
    listenToKeys(
      () => ({
        ...(this.entries ? stageKeys(this.stage) : { Escape: () => this.editor.drop() }),
        "Ctrl+z": () => this.undo(),
        f: () => this.flip(),
      }),
      left,
    );
    this.layOut();
  }

  layOut() {
    const { stage, editor } = this;
    const tools = this.entries
      ? button(words.edit, () => this.edit(), ".quiet")
      : iconButton("bin", words.clear, () => editor.clear());
    const bar = el(
      "header.bar",
      {},
      iconButton("home", words["all-matches"], () => location.assign("#/")),
      el("h1.title", {}, words["try-move"]),
      el(
        "div.tools",
        {},
        iconButton("flip", words.flip, () => this.flip()),
        this.undoButton,
        tools,
      ),
    );
    fill(
      this.node,
      bar,
      this.entries
        ? [stage.board.node, stage.dock, stage.typing.node, this.report]
        : [editor.board.node, editor.dock],
    );
  }

  changed() {
    tabNotes.dispute = JSON.stringify({ sketch: this.editor.sketch, entries: this.entries });
    this.undoButton.disabled = !(this.entries ?? this.editor.earlier).length;
  }

  edit() {
    this.entries = null;
    this.layOut();
    this.changed();
  }

  flip() {
    this.stage.flip();
    this.editor.flip();
  }

  undo() {
    if (!this.entries) return this.editor.undo();
    this.undoing = this.undoing.then(async () => {
      if (this.entries?.length) await this.tryOut(this.entries.slice(0, -1), words["undone-last"]);
    });
  }

  /**
   * Show the position after these entries. If it cannot stand, the editor says why.
   * @param {string[]} entries
   * @param {string} [notice]
   */
  async tryOut(entries, notice) {
    await this.editor.busy;
    try {
      const reply = await settle({ ...this.editor.sketch, entries });
      this.show(notice ? { ...reply, screen: { ...reply.screen, notice, said: null } } : reply);
    } catch (error) {
      this.edit();
      this.editor.object(asFailure(error).message);
    }
  }

  /** @param {Sent.Deed} request */
  async send(request) {
    if (request.do === "why") {
      this.report.scrollIntoView({ behavior: "smooth" });
      return {};
    }
    const reply = await settle({ ...this.editor.sketch, entries: this.entries ?? [], request });
    if (this.entries) this.show(reply);
    return reply;
  }

  /** @param {Wire.Settled} reply */
  show({ entries, screen, verdict }) {
    const wasEditing = !this.entries;
    this.entries = entries;
    if (wasEditing) this.layOut();
    this.changed();
    fill(this.report, verdict && report(verdict));
    this.stage.panel.lasts = false;
    this.stage.show(screen);
  }
}

/** @param {Wire.DisputeReport} verdict */
function report({ heading, text, details, picture }) {
  const src = imageOf(picture);
  const enlarge = () => sheet(heading, el("img.picture", { src, alt: text })).classList.add("wide");
  const save = el("a.button.quiet", { href: src, download: "ruling.svg" }, words["save-picture"]);
  return [
    el("header", {}, el("h2", {}, heading), save),
    el(
      "div.lines",
      {},
      el("p", {}, text),
      button(el("img.picture", { src, alt: words.picture }), enlarge, ".plain"),
      details.map((line) => el("p.how", {}, line)),
    ),
  ];
}
