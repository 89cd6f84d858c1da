// @ts-nocheck
// The referee answers faster than a finger bounces, so the second half of a double tap would land
// on whatever has just appeared in the same place. This tells such an echo from a tap that is meant.

const ECHO_PIXELS = 14;
// A footballer who has just arrived is often tapped again at once, and a button seldom is.
export const ON_THE_BOARD_MS = 350;
const ELSEWHERE_MS = 600;

let latest = null;
let acted = null;

function noteTap(tap) {
  latest = tap;
  if (acted && Math.hypot(tap.clientX - acted.clientX, tap.clientY - acted.clientY) > ECHO_PIXELS)
    acted = null;
}

addEventListener("pointerdown", noteTap, true);
addEventListener("keydown", () => (latest = acted = null), true);

export function noteAction() {
  acted = latest;
}

export function isEcho(within = ELSEWHERE_MS) {
  return Boolean(acted && latest !== acted && latest.timeStamp - acted.timeStamp < within);
}
