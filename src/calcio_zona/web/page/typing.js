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
  /** @param {SubmitEvent} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    const text = input.value;
    if (text.trim() && (await enter(text)) && input.value === text) input.value = "";
  };
  return { input, node: el("form.typing", { onsubmit }, input, el("button", {}, words.enter)) };
}
