// Which page the address names: `#/`, `#/companion[/NAME]`, `#/sketch` or `#/match/NAME`.

import { asFailure } from "./api.js";
import "./back.js";
import { companionPage } from "./companion.js";
import { el, fill, fixture, problemLine, prose } from "./dom.js";
import "./echo.js";
import { keepFocusIn } from "./focus.js";
import { lobbyPage } from "./lobby.js";
import { matchPage } from "./match.js";
import { greet, words } from "./server.js";
import { sketchPage } from "./sketch.js";

const RETRY_MS = 1000;
let visit = new AbortController();

async function route() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const [path, query] = location.hash.slice(2).split("?");
  const [kind, name] = path.split("/");
  let page;
  try {
    if (!words.menu) await greet();
    if (kind === "match")
      page = await matchPage(decodeURIComponent(name), new URLSearchParams(query), signal);
    else if (kind === "companion")
      page = await companionPage(decodeURIComponent(name ?? ""), signal);
    else page = await (kind === "sketch" ? sketchPage(signal) : lobbyPage(signal));
  } catch (error) {
    const failure = asFailure(error);
    const way = words.menu && el("a.button", { href: "#/" }, words["all-matches"]);
    page = el("div.lobby", {}, el("section.box", {}, problemLine(prose(failure.message)), way));
    if (failure.status === 0) setTimeout(() => signal.aborted || route(), RETRY_MS);
  }
  if (signal.aborted) return;
  fill(fixture("main"), page);
  scrollTo(0, 0);
}

keepFocusIn(fixture("main"));
addEventListener("hashchange", route);
route();
