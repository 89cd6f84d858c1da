// Zooming the board within its window, so that its squares are large enough for a finger.

/** @typedef {import("./aim.js").Point} Point */
/** @typedef {{w: number, h: number, left: number, top: number}} View A square's size, and the board's corner. */

const LARGEST = 60; // pixels to a square: half of this is more than DOUBT_PIXELS
const MOST_STRETCH = 1.35;
const LEAST_GAIN = 1.1;
const GLIDE_MS = 180;
// A tap that comes sooner than this after a zoom was aimed at the board as it lay before.
const SETTLE_MS = 250;

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

export class Camera {
  /** @type {View | null} Null shows the whole pitch. */
  view = null;
  movedAt = -Infinity;

  /**
   * @param {import("./board.js").Board} board
   * @param {() => void} moved
   */
  constructor(board, moved) {
    this.board = board;
    this.frame = board.node;
    this.surface = board.surface;
    this.moved = moved;
    new ResizeObserver(() => this.show(null)).observe(this.frame);
  }

  get files() {
    return this.board.pitch.files.length;
  }

  get ranks() {
    return this.board.pitch.ranks.length;
  }

  /** The size of a square as it is now drawn. */
  get square() {
    const { width, height } = this.surface.getBoundingClientRect();
    return this.view ?? { w: width / this.files, h: height / this.ranks };
  }

  get isClosest() {
    return Math.min(this.square.w, this.square.h) >= LARGEST;
  }

  /** @param {number} time */
  isSettledAt(time) {
    return time - this.movedAt > SETTLE_MS;
  }

  /**
   * Fill the window with these squares. Half a square more shows on each side, so that a run that
   * is one square too long can still be tapped.
   * @param {Point[]} places
   */
  fit(places) {
    /** @type {(along: number[], count: number) => [number, number]} */
    const span = (along, count) => [
      Math.max(Math.min(...along) - 0.5, 0),
      Math.min(Math.max(...along) + 1.5, count),
    ];
    const [west, east] = span(
      places.map(({ x }) => x),
      this.files,
    );
    const [north, south] = span(
      places.map(({ y }) => y),
      this.ranks,
    );
    const { clientWidth: width, clientHeight: height } = this.frame;
    const widest = Math.min(width / (east - west), LARGEST);
    const tallest = Math.min(height / (south - north), LARGEST);
    const w = Math.min(widest, tallest * MOST_STRETCH);
    const h = Math.min(tallest, widest * MOST_STRETCH);
    const whole = Math.min(height / this.ranks, width / this.files);
    if (Math.min(w, h) < whole * LEAST_GAIN) return this.show(null);
    this.show({
      w,
      h,
      left: (width - (west + east) * w) / 2,
      top: (height - (north + south) * h) / 2,
    });
  }

  /**
   * Zoom right in. The spot stays under the finger, as far as that leaves its neighbours in sight.
   * @param {Point} spot
   */
  closeIn(spot) {
    const frame = this.frame.getBoundingClientRect();
    const board = this.surface.getBoundingClientRect();
    /** @type {(at: number, length: number) => number} */
    const inside = (at, length) => clamp(at, 2 * LARGEST, length - 2 * LARGEST);
    this.show({
      w: LARGEST,
      h: LARGEST,
      left: inside(spot.x - frame.x, frame.width) - ((spot.x - board.x) / this.square.w) * LARGEST,
      top: inside(spot.y - frame.y, frame.height) - ((spot.y - board.y) / this.square.h) * LARGEST,
    });
  }

  /** @param {Point} by */
  pan(by) {
    const { view } = this;
    if (view) this.place({ ...view, left: view.left + by.x, top: view.top + by.y });
  }

  /** @param {View | null} view */
  show(view) {
    if (!view && !this.view) return;
    const before = this.surface.getBoundingClientRect();
    for (const glide of this.surface.getAnimations()) glide.cancel();
    this.place(view);
    this.movedAt = performance.now();
    this.moved();
    if (matchMedia("(prefers-reduced-motion)").matches) return;
    const after = this.surface.getBoundingClientRect();
    const shift = `translate(${before.x - after.x}px, ${before.y - after.y}px)`;
    const scale = `scale(${before.width / after.width}, ${before.height / after.height})`;
    this.surface.animate(
      { transform: [`${shift} ${scale}`, "none"] },
      { duration: GLIDE_MS, easing: "ease-out" },
    );
  }

  /**
   * The board is kept from leaving an edge of the window bare.
   * @param {View | null} view
   */
  place(view) {
    /** @type {(at: number, spare: number) => number} */
    const covering = (at, spare) => (spare > 0 ? spare / 2 : clamp(at, spare, 0));
    this.view = view && {
      ...view,
      left: covering(view.left, this.frame.clientWidth - view.w * this.files),
      top: covering(view.top, this.frame.clientHeight - view.h * this.ranks),
    };
    this.surface.classList.toggle("zoomed", Boolean(view));
    this.surface.removeAttribute("style");
    for (const [name, pixels] of Object.entries(this.view ?? {})) {
      this.surface.style.setProperty(`--${name}`, `${pixels}px`);
    }
  }
}
