// A modal sheet, which leaves the page when it is closed.

import { button, el, fill, fixture, iconButton } from "./dom.js";
import { words } from "./server.js";

/** @typedef {(title: string, ...children: import("./dom.js").Child[]) => HTMLDialogElement} Opener */

/** @type {Opener} */
export function sheet(title, ...children) {
  const close = () => dialog.close();
  /** @type {HTMLDialogElement} */
  const dialog = el("dialog.sheet", {
    "aria-label": title,
    onclose: () => dialog.remove(),
    onclick: (event) => event.target === dialog && close(),
  });
  const head = el("header", {}, el("h2", {}, title), iconButton("close", words.close, close));
  fixture("main").append(fill(dialog, el("div", {}, head, children)));
  dialog.showModal();
  return dialog;
}

/**
 * A sheet whose controls are large enough for a thumb.
 * @type {Opener}
 */
export function thumbSheet(title, ...children) {
  const dialog = sheet(title, children);
  dialog.classList.add("for-thumbs");
  return dialog;
}

/**
 * A button that closes the sheet it is in, and then acts.
 * @type {typeof button}
 */
export function closingButton(label, action, style, attributes) {
  /** @param {any} event */
  const press = (event) => {
    event.target.closest("dialog").close();
    action(event);
  };
  return button(label, press, style, attributes);
}
