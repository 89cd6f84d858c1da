// The page as a static site: keeping it in the browser, and showing how far that has got.

import { el, fill, fixture } from "./dom.js";

/**
 * What site/build.py tells the page, or null if a server serves the page. The `notices` are those
 * that are needed before the referee can speak, by language.
 * @typedef {Record<"fetching" | "starting" | "slow" | "failed" | "stopped", string>} Notices
 * @type {{notices: Record<string, Notices>, ruleset: boolean} | null}
 */
export const build = JSON.parse(
  document.querySelector("meta[name=calcio-zona-build]")?.getAttribute("content") ?? "null",
);

export const ICON = new URL("icon.svg", import.meta.url).href;
export const SITE_ADDRESS = new URL("..", import.meta.url).href;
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

/**
 * On a first visit, wait while the service worker downloads the site. If the browser will not keep
 * the site, the page goes on from the network.
 * @param {LoadingScreen} screen
 */
export async function keepSite(screen) {
  let progress;
  try {
    if (navigator.serviceWorker.controller) return;
    screen.show(0);
    progress = new BroadcastChannel(`calcio-zona ${SITE_ADDRESS} progress`);
    progress.onmessage = ({ data }) => screen.show(data);
    const registration = await navigator.serviceWorker.register(`${SITE_ADDRESS}service-worker.js`);
    const first = !registration.active && (registration.installing ?? registration.waiting);
    while (first && first.state !== "activated" && first.state !== "redundant") {
      await new Promise((resolve) => first.addEventListener("statechange", resolve));
    }
  } catch {
    // The first page says that it needs the network.
  } finally {
    progress?.close();
    screen.show(null);
  }
}

/** Let any newer release take over, for the next visit. This page has loaded all that it needs. */
export async function welcomeNewRelease() {
  try {
    const registration = await navigator.serviceWorker.ready;
    const welcome = () => registration.waiting?.postMessage("take over");
    const follow = () => registration.installing?.addEventListener("statechange", welcome);
    registration.addEventListener("updatefound", follow);
    follow();
    welcome();
    await registration.update();
  } catch {
    // There is no network, or no service worker.
  }
}

export async function worksOffline() {
  try {
    const registration = await navigator.serviceWorker.getRegistration();
    return registration?.scope === SITE_ADDRESS && Boolean(registration.active);
  } catch {
    return false;
  }
}
