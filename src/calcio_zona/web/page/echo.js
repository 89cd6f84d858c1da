// The referee answers faster than a finger bounces, so the second half of a double tap would land
// on whatever has just appeared in the same place. Such an echo is kept from every button and link.
// A button that is meant to be tapped again and again, such as Undo, has a name in `data-repeats`.

import { el } from "./dom.js";
import { words } from "./server.js";

// Where the first tap's button has gone or is covered, the echo may land further off.
const ECHO_PIXELS = { staying: 20, gone: 56 };
// A footballer who has just arrived is often tapped again at once, and a button seldom is.
const ON_THE_BOARD_MS = 350;
// The companion's questions record nothing, and two in a row often have their answer on one spot.
const ON_AN_ANSWER_MS = 300;
const ELSEWHERE_MS = 450;
// To end a turn gives up its points, so that button is kept from a slow second tap too.
const ON_END_TURN_MS = 1200;
const NOTE_MS = 2000;

/** @param {Element} pressed */
function echoLasts(pressed) {
  if (pressed.closest('.actions [data-words$=" end"]')) return ON_END_TURN_MS;
  if (pressed.closest(".consulting .options")) return ON_AN_ANSWER_MS;
  return pressed.closest(".cells") ? ON_THE_BOARD_MS : ELSEWHERE_MS;
}

/** Say that a tap was not taken, since it may have been meant. */
export function sayIgnored() {
  const note = el("p.ignored", { role: "status" }, words["tap-ignored"]);
  document.querySelector(".ignored")?.remove();
  (document.querySelector("dialog[open]") ?? document.body).append(note);
  setTimeout(() => note.remove(), NOTE_MS);
}

/** @type {{x: number, y: number, time: number, pressed: Element, repeats?: string | null} | null} */
let counted = null;
let echoing = false;

/** Whether the latest press is the echo of the one before. */
export const isEcho = () => echoing;

/** @param {PointerEvent} event */
function notePress({ clientX: x, clientY: y, timeStamp: time, target }) {
  const pressed = /** @type {Element} */ (target);
  const repeats = pressed.closest("[data-repeats]")?.getAttribute("data-repeats");
  const stays = counted?.pressed.isConnected && !counted.pressed.closest("[inert]");
  echoing =
    counted !== null &&
    Math.hypot(x - counted.x, y - counted.y) < ECHO_PIXELS[stays ? "staying" : "gone"] &&
    time - counted.time < echoLasts(pressed) &&
    !(repeats && repeats === counted.repeats);
  if (!echoing) counted = { x, y, time, pressed, repeats };
}

function forget() {
  counted = null;
  echoing = false;
}

/** @param {MouseEvent} event */
function stopEcho(event) {
  const target = /** @type {Element} */ (event.target);
  if (!echoing || !event.detail || !(target.closest("button, a") || target.matches("dialog")))
    return;
  event.preventDefault();
  event.stopPropagation();
  sayIgnored();
}

addEventListener("pointerdown", notePress, true);
addEventListener("pointercancel", forget, true);
addEventListener("keydown", forget, true);
addEventListener("click", stopEcho, true);
