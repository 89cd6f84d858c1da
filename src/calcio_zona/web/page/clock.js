// The clock of a timed match at a real table. It is kept on this device, and whistles nothing.

import { announce, el, fill } from "./dom.js";
import { deviceNotes } from "./notes.js";
import { words } from "./server.js";

export class Clock {
  node = el("span.clock", { role: "timer" });
  /** The time played before the last start, and when that start was, or null while it is stopped. */
  time = { played: 0, since: /** @type {number | null} */ (null) };

  /**
   * @param {string} match The record's name.
   * @param {number} minutes
   * @param {AbortSignal} left A signal that the reader has gone to another page.
   */
  constructor(match, minutes, left) {
    this.key = `clock ${match}`;
    this.minutes = minutes;
    Object.assign(this.time, JSON.parse(deviceNotes[this.key] ?? "{}"));
    const timer = setInterval(() => (left.aborted ? clearInterval(timer) : this.draw()), 1000);
    this.draw();
  }

  get isRunning() {
    return this.time.since !== null;
  }

  get played() {
    return this.time.played + Date.now() - (this.time.since ?? Date.now());
  }

  /**
   * @param {boolean} running
   * @param {number} played
   */
  set(running, played = this.played) {
    this.time = { played, since: running ? Date.now() : null };
    deviceNotes[this.key] = JSON.stringify(this.time);
    this.draw();
  }

  draw() {
    const seconds = Math.floor(this.played / 1000);
    const isUp = seconds >= this.minutes * 60;
    if (isUp && this.isRunning && this.node.dataset.up === "false") announce(words["time-up"]);
    Object.assign(this.node.dataset, { up: isUp, running: this.isRunning });
    const shown = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    fill(this.node, shown, isUp && ` ${words["time-up"]}`);
  }
}
