// Keeping the keyboard's place. When the control that has the focus is redrawn, hidden or disabled,
// the focus goes to its like, or back to where it was before a panel opened, or to a neighbour.

const CONTROLS = "button, a[href], input, select, summary";

/** @typedef {{node: HTMLElement, name: string, around: Element[]}} Place */

/** @type {Place | null} */
let latest = null;
/** @type {Place | null} */
let outsidePanel = null;
let byKeyboard = false;

/** @param {HTMLElement} node */
const nameOf = (node) => node.dataset.square ?? node.getAttribute("aria-label") ?? node.textContent;

/** @param {Element} node */
const isUsable = (node) => node.isConnected && !node.closest("[inert], [hidden], :disabled");

/** @param {Element} root */
const controlsIn = (root) =>
  /** @type {HTMLElement[]} */ ([...root.querySelectorAll(CONTROLS)]).filter(isUsable);

/** @param {FocusEvent} event */
function notePlace(event) {
  const node = /** @type {HTMLElement} */ (event.target);
  const around = /** @type {Element[]} */ (
    event.composedPath().filter((each) => each instanceof Element)
  );
  latest = { node, name: nameOf(node), around };
  if (!node.closest(".panel, dialog")) outsidePanel = latest;
}

/** @param {Place | null} place */
function likeOf(place) {
  const near = place?.around.filter((each) => each !== place.node && isUsable(each)) ?? [];
  return near.flatMap(controlsIn).find((node) => nameOf(node) === place?.name);
}

/** @param {Place} place */
function neighbourOf({ around }) {
  return around
    .filter(isUsable)
    .flatMap(controlsIn)
    .find((node) => node.tabIndex >= 0);
}

function restore() {
  const active = document.activeElement;
  if (!byKeyboard || !latest || (active && active !== document.body && isUsable(active))) return;
  const wasInside = latest !== outsidePanel;
  const covering = latest.around.some((each) => each.hasAttribute("inert"));
  const like = covering ? null : (likeOf(latest) ?? (wasInside ? likeOf(outsidePanel) : null));
  (like ?? neighbourOf(latest))?.focus({ preventScroll: true });
}

/** @param {Element} root */
export function keepFocusIn(root) {
  addEventListener("focusin", notePlace);
  addEventListener("keydown", () => (byKeyboard = true), true);
  addEventListener("pointerdown", () => (byKeyboard = false), true);
  const changes = {
    subtree: true,
    childList: true,
    attributeFilter: ["disabled", "hidden", "inert"],
  };
  new MutationObserver(restore).observe(root, changes);
}
