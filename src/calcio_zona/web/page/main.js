// Which page the address names: `#/`, `#/sketch` or `#/match/NAME`.

import { el, fill, prose } from "./dom.js";
import { lobbyPage } from "./lobby.js";
import { matchPage } from "./match.js";
import { greet, pause, words } from "./server.js";
import { sketchPage } from "./sketch.js";

const RETRY_MS = 1000;
let visit;

async function route() {
  visit?.abort();
  const { signal } = (visit = new AbortController());
  const [path, query] = location.hash.slice(2).split("?");
  const [kind, name] = path.split("/");
  let page;
  try {
    if (!words.menu) await greet();
    if (kind === "match")
      page = await matchPage(decodeURIComponent(name), new URLSearchParams(query), signal);
    else page = await (kind === "sketch" ? sketchPage() : lobbyPage(signal));
  } catch (failure) {
    const way = words.menu && el("a.button", { href: "#/" }, words["all-matches"]);
    page = el(
      "div.lobby",
      {},
      el("section.box", {}, el("p.problem", { role: "alert" }, prose(failure.message)), way),
    );
    if (failure.status === 0) pause(RETRY_MS).then(() => signal.aborted || route());
  }
  if (signal.aborted) return;
  fill(document.querySelector("main"), page);
  scrollTo(0, 0);
}

addEventListener("hashchange", route);
route();
