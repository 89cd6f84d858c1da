// The browser's Back closes an open sheet or panel, and only then leaves the page.
//
// Whatever opens gets a spare entry in the history, for Back to use up. If it is closed in another
// way, the entry stays, since going back by script would race with a link that was just followed.
// Back then passes over that entry.

import { fixture } from "./dom.js";

const spareAddress = () => (history.state?.spare ? location.href : null);
let spare = spareAddress();

/** Make the next Back close what has just opened. */
export function catchBack() {
  if (!history.state?.spare) history.pushState({ ...history.state, spare: true }, "");
  spare = location.href;
}

function goneBack() {
  const isUsedUp = spare === location.href && !history.state?.spare;
  spare = spareAddress();
  if (!isUsedUp) return;
  const open = [...document.querySelectorAll(".panel .dismiss, dialog[open]")];
  const top = open.pop();
  if (top instanceof HTMLDialogElement) top.close();
  else if (top instanceof HTMLElement) top.click();
  else history.back();
  if (open.length > 0) catchBack();
}

addEventListener("popstate", goneBack);
new MutationObserver(() => document.querySelector("dialog[open]") && catchBack()).observe(
  fixture("main"),
  { childList: true },
);
