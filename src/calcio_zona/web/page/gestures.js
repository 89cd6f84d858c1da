// Telling a tap from a drag, by how far the pointer travels. Only one finger counts at a time.

import { distance } from "./aim.js";

/** @typedef {import("./aim.js").Point} Point */
/**
 * @typedef {object} Drag
 * @property {(to: Point, by: Point) => void} move
 * @property {(at: Point | null) => void} end Null if the drag was broken off.
 */
/**
 * @typedef {object} Handlers
 * @property {(event: PointerEvent) => boolean} press Says whether this press counts.
 * @property {(at: Point) => void} tap
 * @property {(from: Point) => Drag} drag
 */

// A finger rolls as it is lifted, and a mouse hardly moves.
const SLIDE_PIXELS = { finger: 24, mouse: 6 };

/** @type {(event: PointerEvent) => Point} */
const pointOf = (event) => ({ x: event.clientX, y: event.clientY });

/**
 * @param {HTMLElement} surface
 * @param {Handlers} on
 */
export function watchGestures(surface, on) {
  /** @type {{id: number, from: Point, last: Point, drag?: Drag} | null} */
  let held = null;
  const breakOff = () => {
    held?.drag?.end(null);
    held = null;
  };
  surface.addEventListener("pointerdown", (event) => {
    breakOff();
    if (!event.isPrimary || event.button !== 0 || !on.press(event)) return;
    held = { id: event.pointerId, from: pointOf(event), last: pointOf(event) };
    surface.setPointerCapture(event.pointerId);
  });
  surface.addEventListener("pointermove", (event) => {
    if (held?.id !== event.pointerId) return;
    const to = pointOf(event);
    const slide = SLIDE_PIXELS[event.pointerType === "mouse" ? "mouse" : "finger"];
    if (!held.drag && distance(held.from, to) < slide) return;
    held.drag ??= on.drag(held.from);
    held.drag.move(to, { x: to.x - held.last.x, y: to.y - held.last.y });
    held.last = to;
  });
  surface.addEventListener("pointerup", (event) => {
    if (held?.id !== event.pointerId) return;
    const { from, drag } = held;
    held = null;
    if (drag) drag.end(pointOf(event));
    else on.tap(from);
  });
  surface.addEventListener("pointercancel", breakOff);
  // The click that follows a touch would land on whatever the tap has just brought up.
  surface.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  surface.addEventListener("contextmenu", (event) => held && event.preventDefault());
}
