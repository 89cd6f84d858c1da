// The story of a match, and the controls that step through it.

import { button, el, fill, iconButton, shirt, unbroken } from "./dom.js";
import { words } from "./server.js";

const LATER_MS = 60;

export class Story {
  lines = el("ol.lines");
  goals = el("div.goal-list");
  slider = el("input", { type: "range", min: 0, "aria-label": words["look-back"] });
  /** Under the arrows: the buttons that amend the entry shown, or any that the page adds. */
  extras = el("div.amendments");
  timer = 0;

  /**
   * @param {Wire.Screen} screen
   * @param {(n: number | null) => void} lookAt Shows the match after `n` entries, or as it stands.
   */
  constructor(screen, lookAt) {
    this.screen = screen;
    this.at = screen.at;
    this.lookAt = lookAt;
    this.slider.addEventListener("input", () => this.goTo(Number(this.slider.value)));
    this.steering = el("div.steering", {}, this.slider, this.arrows(), this.extras);
    const head = el("header", {}, el("h2", {}, words.story));
    this.node = el("section.story", {}, head, this.goals, this.lines);
  }

  arrows() {
    return el(
      "div.arrows",
      {},
      iconButton("first", words.first, () => this.lookAt(0)),
      iconButton("back", words.back, () => this.step(-1), { "data-repeats": "back" }),
      iconButton("next", words.next, () => this.step(1), { "data-repeats": "next" }),
      iconButton("last", words.last, () => this.lookAt(null)),
    );
  }

  /** The line of the entry that the board shows. */
  get current() {
    return this.screen.story.lines.findLast(({ n, entry }) => entry && n <= this.screen.at);
  }

  /**
   * To the next entry that is told, so that every step shows something new. A note is no step.
   * @param {1 | -1} by
   */
  step(by) {
    const { story, count } = this.screen;
    const numbers = story.lines.filter(({ entry }) => entry).map(({ n }) => n);
    const here = numbers.findLastIndex((n) => n <= this.at);
    const next = numbers[here + by] ?? (by < 0 ? story.first - 1 : story.last + 1);
    this.goTo(by > 0 && story.last === count && next === numbers.at(-1) ? count : next);
  }

  /** @param {number} n */
  goTo(n) {
    this.at = Math.min(n, this.screen.count);
    this.lookAt(n < this.screen.count ? n : null);
  }

  /**
   * On a phone the story lies below the screen's edge, so a tap in it brings the board back.
   * @param {number} n
   */
  showOnBoard(n) {
    this.lookAt(n);
    scrollTo(0, 0);
  }

  /** @param {Wire.Screen} screen */
  show(screen) {
    this.screen = screen;
    this.at = screen.at;
    Object.assign(this.slider, { max: screen.count, value: screen.at });
    // The board is drawn first. So many lines can follow a moment later.
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.draw(), LATER_MS);
  }

  draw() {
    const { lines, first, last, goals } = this.screen.story;
    const { current } = this;
    /** @param {Wire.StoryLine} each */
    const line = (each) => {
      const label = [
        each.side ? shirt(each.side) : el("span.shirt"),
        el("span", {}, unbroken(each.text)),
      ];
      return el(
        "li",
        { "aria-current": each === current && "true" },
        each.heading && el("h3", {}, each.heading),
        each.entry
          ? button(label, () => this.showOnBoard(each.n), ".plain", { "data-n": each.n })
          : el("p.note", {}, each.text),
      );
    };
    /** @type {(label: string, n: number) => Node} */
    const jump = (label, n) =>
      el(
        "li",
        {},
        button(label, () => this.goTo(n), ".plain.jump"),
      );
    fill(
      this.lines,
      first > 1 && jump(words.earlier, first - 1),
      lines.map(line),
      last < this.screen.count && jump(words.later, last + 1),
    );
    fill(
      this.goals,
      goals.map(({ n, side, label }) =>
        button([shirt(side), label], () => this.showOnBoard(n), ".quiet"),
      ),
    );
    const shown = this.lines.querySelector("[aria-current]");
    if (shown instanceof HTMLElement)
      this.lines.scrollTop = shown.offsetTop - this.lines.clientHeight / 2;
  }
}
