// Requests to the referee in a worker, on a site that has no server. The worker is site/worker.js.

import { keepSite, LoadingScreen, SITE_ADDRESS, welcomeNewRelease } from "./built-site.js";

/** @typedef {import("./server.js").Answer & {stored?: boolean, blocked?: boolean}} Answer */

/** What the worker last found out about the browser's storage. */
export const storage = { blocked: false };

/**
 * Start the referee, behind a loading screen, and give the way to him.
 * @param {NonNullable<typeof import("./built-site.js").build>} build
 * @param {string | undefined} chosen The reader's language, if he has chosen one.
 * @returns {import("./server.js").Transport}
 */
export function inWorker(build, chosen) {
  const wanted = [chosen, ...navigator.languages.map((code) => code.slice(0, 2))];
  const lang = wanted.find((code) => code && Object.hasOwn(build.notices, code)) ?? "en";
  const notices = build.notices[lang];
  document.documentElement.lang = lang;
  const started = keepSite(new LoadingScreen(notices), build.sizes).then(
    () => new Referee(notices, "ruleset.toml" in build.sizes),
  );
  const otherTabs = new OtherTabs();
  let askedToPersist = false;

  return async (request, signal) => {
    const referee = await started;
    for (;;) {
      const heard = otherTabs.heard;
      const answer = await referee.ask({ ...request, query: { ...request.query, lang } });
      storage.blocked = Boolean(answer.blocked);
      if (answer.stored) {
        otherTabs.tell();
        // Firefox puts this to the reader, so it waits until there is something to keep.
        if (!askedToPersist) navigator.storage?.persist?.().catch(() => {});
        askedToPersist = true;
      }
      signal?.throwIfAborted();
      if (answer.status !== 204) return answer;
      // The page waits for news. It learns of its own entries from their replies.
      await otherTabs.newsSince(heard, signal);
    }
  };
}

class Referee {
  /**
   * @param {import("./built-site.js").Notices} notices
   * @param {boolean} hasRuleset
   */
  constructor(notices, hasRuleset) {
    /** @type {((answer: Answer) => void)[]} The worker answers in order. */
    this.waiting = [];
    /** @type {Answer | null} The answer to everything, once the worker has failed. */
    this.failure = null;
    let ready = false;
    const name = hasRuleset ? "with a ruleset" : "";
    this.worker = new Worker(new URL("worker.js", import.meta.url), { type: "module", name });
    /** @param {string} message */
    const fail = (message) => {
      this.worker.terminate();
      this.failure = { status: 500, reply: { message } };
      for (const resolve of this.waiting.splice(0)) resolve(this.failure);
    };
    this.worker.onmessage = ({ data }) => {
      if (!ready) welcomeNewRelease();
      ready = true;
      if (data.cause) return fail(`${notices[data.cause]} (${data.detail})`);
      document.getElementById("reload")?.remove();
      this.waiting.shift()?.(data);
    };
    this.worker.onerror = (event) => {
      event.preventDefault();
      console.error(event.message);
      if (!ready) welcomeNewRelease(); // which may be the cure
      fail(ready ? notices.stopped : notices.failed);
    };
  }

  /**
   * @param {import("./server.js").Request} request
   * @returns {Answer | Promise<Answer>}
   */
  ask(request) {
    if (this.failure) return this.failure;
    this.worker.postMessage(request);
    return new Promise((resolve) => this.waiting.push(resolve));
  }
}

/** Tabs tell each other when they have stored something. */
class OtherTabs {
  constructor() {
    this.heard = 0;
    this.channel = new BroadcastChannel(`calcio-zona ${SITE_ADDRESS} news`);
    this.channel.onmessage = () => this.heard++;
  }

  tell() {
    this.channel.postMessage("stored");
  }

  /**
   * @param {number} heard
   * @param {AbortSignal} [signal]
   */
  async newsSince(heard, signal) {
    if (this.heard > heard) return;
    const over = new AbortController();
    await new Promise((resolve) => {
      this.channel.addEventListener("message", resolve, { signal: over.signal });
      signal?.addEventListener("abort", resolve, { signal: over.signal });
    });
    over.abort();
    signal?.throwIfAborted();
  }
}
