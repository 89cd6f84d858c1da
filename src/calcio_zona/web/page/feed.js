// Following a match or a scoreboard as it goes on, and sending it entries.

import { asFailure } from "./api.js";
import { fill, fixture } from "./dom.js";
import { call, pause } from "./server.js";

const RETRY_MS = 700;

/**
 * @template {{version: string}} Screen
 * @template Request
 */
export class Feed {
  listening = new AbortController();
  /** Whether the last request for news failed, so that the server may have been restarted. */
  lost = false;

  /**
   * @param {{path: string, seat?: Sent.Query["seat"], left: AbortSignal}} place
   * @param {Screen} live The match as it stands.
   * @param {(before: Screen) => void} heard Called when the match changes, or the server is back.
   */
  constructor({ path, seat, left }, live, heard) {
    this.path = path;
    this.seat = seat;
    this.left = left;
    this.live = live;
    this.heard = heard;
    // A phone that wakes may hold a dead connection, and a hidden tab should hold none.
    document.addEventListener("visibilitychange", () => this.listening.abort(), { signal: left });
    left.addEventListener("abort", () => this.listening.abort());
  }

  /**
   * @param {Sent.Query} query
   * @returns {Promise<Screen>}
   */
  get(query, signal = this.left) {
    return call(this.path, { query: { seat: this.seat, ...query }, signal });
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

  /** @param {Screen} screen */
  take(screen) {
    const before = this.live;
    if (screen.version !== before.version) this.live = screen;
    if (this.live !== before || this.lost) this.heard(before);
  }

  /**
   * @param {Request} request
   * @param {Screen} seen The screen on which it was made.
   * @returns {Promise<Omit<Wire.TapResult, "screen">>}
   */
  async send(request, seen) {
    const known = this.live;
    /** @param {{screen?: any}} reply */
    const follow = ({ screen }) => screen && this.live === known && this.take(screen);
    try {
      const body = { request, version: seen.version };
      const reply = await call(this.path, { query: { seat: this.seat }, body });
      follow(reply);
      return reply;
    } catch (error) {
      follow(asFailure(error).body);
      throw error;
    }
  }
}
