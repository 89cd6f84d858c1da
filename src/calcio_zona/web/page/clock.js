// The clock of a timed match. The record keeps the time, and this counts on from what it last said.

import { announce, el, fill } from "./dom.js";
import { words } from "./server.js";

const TICK_MS = 250;
const SLACK_MS = 2000; // by which a device may adjust its own time

/** @param {number} seconds */
const digits = (seconds) =>
  [seconds / 60, seconds % 60].map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");

export class Clock {
  node = el("span.clock", { role: "timer" });
  /** @type {Wire.Stopwatch | null} */
  watch = null;
  // Time is told by the date, which goes on while a phone sleeps. The page's own timers do not.
  heardAt = 0;
  lastTick = { date: 0, steady: 0 };
  /** @type {Promise<WakeLockSentinel | null> | undefined} */
  awake;

  /**
   * @param {(request: Sent.SetClock) => unknown} send
   * @param {AbortSignal} left A signal that the reader has gone to another page.
   */
  constructor(send, left) {
    this.send = send;
    const timer = setInterval(() => (left.aborted ? clearInterval(timer) : this.tick()), TICK_MS);
    left.addEventListener("abort", () => this.hear(null));
    // A browser lets the screen sleep again whenever the page is hidden.
    document.addEventListener("visibilitychange", () => this.keepAwake(), { signal: left });
  }

  get seconds() {
    const { seconds = 0, running = false } = this.watch ?? {};
    return seconds + (running ? Math.max(this.lastTick.date - this.heardAt, 0) / 1000 : 0);
  }

  /** @param {Wire.Stopwatch | null} watch */
  hear(watch) {
    this.watch = watch;
    this.heardAt = this.lastTick.date = Date.now();
    this.keepAwake();
    this.tick();
  }

  /** @param {boolean} running */
  set(running, seconds = this.seconds) {
    this.send({ do: "clock", running, seconds });
  }

  keepAwake() {
    this.awake?.then((lock) => lock?.release());
    const isWanted = this.watch?.running && !document.hidden;
    // A phone that is saving its battery refuses.
    this.awake = isWanted ? navigator.wakeLock?.request().catch(() => null) : undefined;
  }

  tick() {
    this.node.hidden = !this.watch;
    if (!this.watch) return;
    const { limit, running } = this.watch;
    const before = this.lastTick;
    this.lastTick = { date: Date.now(), steady: performance.now() };
    if (running && this.lastTick.date < before.date - SLACK_MS) {
      // The device's time was set back, so the record must be told what the clock shows.
      this.heardAt -= before.date - this.lastTick.date + this.lastTick.steady - before.steady;
      this.set(true);
    }
    const isUp = this.seconds >= limit;
    if (isUp && running && this.node.dataset.up === "false") {
      announce(words["time-up"]);
      if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([300, 150, 300]);
    }
    Object.assign(this.node.dataset, { up: isUp, running });
    const note = el("small", {}, isUp ? ` ${words["time-up"]}` : ` / ${digits(limit)}`);
    fill(this.node, digits(this.seconds), note);
  }
}
