// The referee answers faster than a finger bounces, so the second half of a double tap would land
// on whatever has just appeared in the same place. This tells such an echo from a tap that is meant.

const ECHO_MS = 350;
const ECHO_PIXELS = 12;

let latest = null;
let acted = null;

function isNear(tap, other) {
  const distance = Math.hypot(tap.clientX - other.clientX, tap.clientY - other.clientY);
  return tap.timeStamp - other.timeStamp < ECHO_MS && distance < ECHO_PIXELS;
}

function noteTap(event) {
  latest = event;
  if (acted && !isNear(event, acted)) acted = null;
}

addEventListener("pointerdown", noteTap, true);
addEventListener("keydown", () => (latest = null), true);

export function noteAction() {
  acted = latest;
}

export function isEcho() {
  return Boolean(latest && acted && latest !== acted);
}
