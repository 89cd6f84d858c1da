// @ts-nocheck
// The story of a match, and the controls that step through it.

import { button, el, fill, iconButton, shirt } from "./dom.js";
import { words } from "./server.js";

const LATER_MS = 60;

export class Story {
  /** `amend(line, how)` begins to put a line right. */
  constructor(lookAt, amend) {
    Object.assign(this, { lookAt, amend });
    this.lines = el("ol.lines");
    this.goals = el("div.goal-list");
    this.moment = el("p.how");
    this.slider = el("input", {
      type: "range",
      min: 0,
      "aria-label": words["look-back"],
      oninput: () => lookAt(Number(this.slider.value)),
    });
    this.steering = el("div.steering", {}, this.slider, this.arrows(), this.moment);
    this.node = el(
      "section.story",
      {},
      el("header", {}, el("h2", {}, words.story), this.arrows()),
      this.goals,
      this.lines,
    );
  }

  arrows() {
    return el(
      "div.arrows",
      {},
      iconButton("first", words.first, () => this.lookAt(0)),
      iconButton("back", words.back, () => this.step(-1)),
      iconButton("next", words.next, () => this.step(1)),
      iconButton("last", words.last, () => this.lookAt(null)),
    );
  }

  /** To the next line that is told, so that no step shows nothing new. */
  step(by) {
    const numbers = [...new Set(this.told.map(({ n }) => n))];
    const here = numbers.findLastIndex((n) => n <= this.at);
    this.at = numbers[here + by] ?? (by < 0 ? Math.max(this.first - 1, 0) : this.count);
    this.lookAt(this.at === numbers.at(-1) && !this.more ? null : this.at);
  }

  /** The line that was tapped is the one that the referee can amend. */
  choose(n) {
    this.tapped = n;
    this.lines.querySelector(".amendments")?.remove();
  }

  show({ story, at, count, version }) {
    if (version !== this.version) this.choose(null); // its number may now be another entry's
    const { lines, first, last, moment } = story;
    fill(this.moment, moment);
    Object.assign(this, { version, told: lines, at, count, first, more: last < count });
    Object.assign(this.slider, { max: count, value: at });
    // The board is drawn first. So many lines can follow a moment later.
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.draw(story, at), LATER_MS);
  }

  draw({ lines, first, last, goals }, at) {
    const current = lines.findLast(({ n, entry }) => entry && n <= at);
    if (this.tapped !== current?.n) this.tapped = null;
    const tap = ({ n }) => {
      this.choose(n);
      this.lookAt(n);
    };
    const amendments = (each) =>
      el(
        "div.amendments",
        {},
        each.amend.map((how) =>
          button(words[how], () => this.amend(each, how), "", { "data-how": how }),
        ),
      );
    const line = (each) =>
      el(
        "li",
        { "aria-current": each === current && "true" },
        each.heading && el("h3", {}, each.heading),
        button(
          [each.side ? shirt(each.side) : el("span.shirt"), el("span", {}, each.text)],
          () => tap(each),
          ".plain",
          { title: each.entry && `${each.n}. ${each.entry}` },
        ),
        each.amend?.length > 0 && each.n === this.tapped && amendments(each),
      );
    const jump = (label, n) =>
      el(
        "li",
        {},
        button(label, () => this.lookAt(n), ".plain.jump"),
      );
    const focused = this.lines.contains(document.activeElement);
    fill(
      this.lines,
      first > 1 && jump(words.earlier, first - 1),
      lines.map(line),
      this.more && jump(words.later, last + 1),
    );
    fill(
      this.goals,
      goals.map(({ n, side, label }) =>
        button([shirt(side), label], () => this.lookAt(n), ".quiet"),
      ),
    );
    const shown = this.lines.querySelector("[aria-current]");
    if (shown) this.lines.scrollTop = shown.offsetTop - this.lines.clientHeight / 2;
    if (focused) shown?.querySelector("button").focus({ preventScroll: true });
    this.lines.querySelector(".amendments")?.scrollIntoView({ block: "nearest" });
  }
}
