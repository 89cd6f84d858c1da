// Following a match as it goes on, and sending it entries.

import { actInMatch, asFailure, showMatch } from "./api.js";
import { fill, fixture } from "./dom.js";
import { pause, words } from "./server.js";

const RETRY_MS = 700;

export class Feed {
  listening = new AbortController();
  /** Whether the last request for news failed, so that the server may have been restarted. */
  lost = false;

  /**
   * @param {{name: string, seat: Sent.Query["seat"], left: AbortSignal}} place
   * @param {Wire.Screen} live The match as it stands.
   * @param {(changed: boolean) => void} heard Called when the match changes, or the server is back.
   */
  constructor({ name, seat, left }, live, heard) {
    this.name = name;
    this.seat = seat;
    this.left = left;
    this.live = live;
    this.heard = heard;
    // A phone that wakes may hold a dead connection, and a hidden tab should hold none.
    document.addEventListener("visibilitychange", () => this.listening.abort(), { signal: left });
    left.addEventListener("abort", () => this.listening.abort());
  }

  /** @param {Sent.Query} query */
  get(query, signal = this.left) {
    return showMatch(this.name, { seat: this.seat, ...query }, signal);
  }

  async listen() {
    while (!this.left.aborted) {
      this.listening = new AbortController();
      const { signal } = this.listening;
      const known = this.live;
      try {
        if (document.hidden)
          await new Promise((resolve) => signal.addEventListener("abort", resolve));
        const screen = await this.get({ after: this.lost ? null : known.version }, signal);
        // An answer to our own tap may have overtaken this one.
        if (screen && this.live === known) this.take(screen);
        this.lost = false;
      } catch (error) {
        const { status, message } = asFailure(error);
        if (signal.aborted) continue;
        if (status) fill(fixture("#offline"), message.replaceAll("`", ""));
        this.lost = true;
        await pause(RETRY_MS);
      }
    }
  }

  /** @param {Wire.Screen} screen */
  take(screen) {
    const changed = screen.version !== this.live.version;
    if (changed && this.lost && this.live.question?.own && !screen.question)
      screen.notice ??= words["request-lost"];
    if (changed) this.live = screen;
    if (changed || this.lost) this.heard(changed);
  }

  /**
   * @param {Sent.Deed} request
   * @param {Wire.Screen} seen The screen on which it was made.
   */
  async send(request, seen) {
    const known = this.live;
    /** @param {{screen?: Wire.Screen}} reply */
    const follow = ({ screen }) => screen && this.live === known && this.take(screen);
    try {
      const reply = await actInMatch(
        this.name,
        { seat: this.seat },
        { request, version: seen.version },
      );
      follow(reply);
      return reply;
    } catch (error) {
      follow(asFailure(error).body);
      throw error;
    }
  }
}
