// The box for typed entries, which is also the way in for a keyboard or a screen reader.

import { el } from "./dom.js";
import { words } from "./server.js";

/** @param {(text: string) => Promise<boolean>} enter Says whether the entry was made. */
export function typingBox(enter) {
  const input = el("input", {
    name: "entry",
    "aria-label": words["type-entry"],
    placeholder: words["type-example"],
    autocomplete: "off",
    autocapitalize: "off",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "send",
    maxlength: 500,
  });
  let sent = ""; // until it is answered, so that a second Enter does not make it twice
  /** @param {SubmitEvent} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    const text = input.value;
    if (!text.trim() || text === sent) return;
    sent = text;
    if ((await enter(text)) && input.value === text) input.value = "";
    if (sent === text) sent = "";
  };
  return { input, node: el("form.typing", { onsubmit }, input, el("button", {}, words.enter)) };
}
