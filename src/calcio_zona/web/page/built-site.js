// The page as a static site: keeping it in the browser, and showing how far that has got.

import { el, fill, fixture } from "./dom.js";
import { keepRelease } from "./keeping.js";

/**
 * What site/build.py tells the page, or null if a server serves the page. The `notices` are those
 * of sentences/site_text.py, by language, and the `sizes` are those of the release's files.
 * @typedef {Record<string, string>} Notices
 * @type {{notices: Record<string, Notices>, sizes: Record<string, number>} | null}
 */
export const build = JSON.parse(
  document.querySelector("meta[name=calcio-zona-build]")?.getAttribute("content") ?? "null",
);

export const ICON = new URL("icon.svg", import.meta.url).href;
export const SITE_ADDRESS = new URL("..", import.meta.url).href;
const RELEASE_FOLDER = new URL(".", import.meta.url).href;
const SLOW_MS = 30_000;

export class LoadingScreen {
  /** @param {Notices} notices */
  constructor(notices) {
    this.notices = notices;
    this.bar = el("progress", { "aria-labelledby": "loading" });
    this.text = el("p", { id: "loading", role: "status" }, notices.starting);
    this.hint = el("p.how");
    this.timer = 0;
    const title = [el("img", { src: ICON, alt: "" }), el("h1", {}, "Calcio Zona")];
    fill(fixture("main"), el("div.loading", {}, title, this.bar, this.text, this.hint));
  }

  /** @param {number | null} share How much has been downloaded, or null once that is over. */
  show(share) {
    if (share === null) this.bar.removeAttribute("value");
    else this.bar.value = share;
    const text = share === null ? this.notices.starting : this.notices.fetching;
    if (this.text.textContent !== text) fill(this.text, text);
    fill(this.hint);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => fill(this.hint, this.notices.slow), SLOW_MS);
  }
}

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let isWhole = false;

/**
 * Download whatever the browser lacks of the site: all of it, on a first visit. If the browser will
 * not keep the site, the page goes on from the network.
 * @param {LoadingScreen} screen
 * @param {Record<string, number>} sizes
 */
export async function keepSite(screen, sizes) {
  try {
    // The nearest one may be another site's, from a parent path. Ours then takes this page from it.
    const nearest = await navigator.serviceWorker.getRegistration();
    if (nearest?.scope === SITE_ADDRESS) registration = nearest;
    await keepRelease(RELEASE_FOLDER, sizes, (share) => screen.show(share));
    isWhole = true;
    if (registration?.active) return;
    registration = await navigator.serviceWorker.register(`${SITE_ADDRESS}service-worker.js`);
    const first = registration.installing ?? registration.waiting;
    while (first && first.state !== "activated" && first.state !== "redundant") {
      await new Promise((resolve) => first.addEventListener("statechange", resolve));
    }
  } catch {
    // The first page says that it needs the network.
  } finally {
    screen.show(null);
  }
}

/** Let any newer release take over, for the next visit. This page has loaded all that it needs. */
export function welcomeNewRelease() {
  const welcome = () => registration?.waiting?.postMessage("take over");
  const follow = () => registration?.installing?.addEventListener("statechange", welcome);
  registration?.addEventListener("updatefound", follow);
  follow();
  welcome();
  registration?.update().catch(() => {}); // there is no network
}

export function worksOffline() {
  return isWhole && Boolean(registration?.active);
}
