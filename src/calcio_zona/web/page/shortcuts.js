// The keys that work on a page with a board.

import { pressDie } from "./dice.js";
import { el, prose } from "./dom.js";
import { words } from "./server.js";
import { sheet } from "./sheet.js";

/** @typedef {Record<string, (() => unknown) | undefined>} Keys By the key's name. `Ctrl+` stands for Command too. */

/**
 * @param {() => Keys} keys What each key does now.
 * @param {AbortSignal} left A signal that the reader has gone to another page.
 */
export function listenToKeys(keys, left) {
  /** @param {KeyboardEvent} event */
  const press = (event) => {
    const within = event.key === "Escape" ? "dialog" : "input, select, dialog";
    if (/** @type {Element} */ (event.target).closest(within) || event.altKey) return;
    const name = (event.ctrlKey || event.metaKey ? "Ctrl+" : "") + event.key;
    const action = name === "?" ? showKeys : keys()[name];
    if (!action) return;
    event.preventDefault();
    // A key that is held down steps through the story, and does nothing else twice.
    if (!event.repeat || name.startsWith("Arrow")) action();
  };
  addEventListener("keydown", press, { signal: left });
}

/**
 * @param {import("./stage.js").Stage} stage
 * @returns {Keys}
 */
export function stageKeys(stage) {
  /** @param {string} face */
  const die = (face) => () => stage.panel.isOpen || pressDie(stage.actions, face);
  return {
    ...Object.fromEntries([..."123456"].map((face) => [face, die(face)])),
    "+": die("plus"),
    "-": die("minus"),
    "/": () => stage.typing.input.focus(),
    Escape: () => stage.clear(),
  };
}

export function showKeys() {
  sheet(
    words.keys,
    words["keys-about"].split("|").map((line) => el("p", {}, prose(line))),
  );
}
