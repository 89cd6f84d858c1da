// Building elements. Whatever is not an element goes in as text, so nothing is ever read as HTML.

const SVG = "http://www.w3.org/2000/svg";

/** @typedef {Node | string | null | undefined | false | Children} Child */
/** @typedef {{[n: number]: Child, length: number}} Children */
/** @typedef {Record<string, string | number | boolean | null | undefined | Listener>} Attributes */
/** @typedef {(event: any) => unknown} Listener */
/**
 * The kind of element that a selector such as `"input.wide"` makes.
 * @template {string} S
 * @typedef {S extends `${infer Tag}.${string}` ? Made<Tag>
 *   : S extends keyof HTMLElementTagNameMap ? HTMLElementTagNameMap[S] : HTMLElement} Made
 */

const ICONS = {
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "M6 6l12 12M18 6L6 18",
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  first: "M18 5l-7 7 7 7M6 5v14",
  last: "M6 5l7 7-7 7M18 5v14",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0112 0c0 3-3 4-3 6z",
  flip: "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
  table: "M5 3h14v18H5zM5 12h14M9 3v3h6V3M9 21v-3h6v3",
  ask: "M4 4h16v12H11l-5 4v-4H4zM10 8.5a2 2 0 112 2M12 13v.1",
  bot: "M5 8h14v11H5zM12 8V4M9 12v2M15 12v2M2 12v3M22 12v3",
  people:
    "M9 11a3.5 3.5 0 100-7 3.5 3.5 0 000 7zM2 20c0-8 14-8 14 0M16 4.5a3.3 3.3 0 010 6.5M18 14c3 1 4 3 4 6",
  story: "M5 5h14M5 10h14M5 15h14M5 20h8",
  type: "M3 7h18v11H3zM7 11h.1M12 11h.1M17 11h.1M8 15h8",
  home: "M4 11l8-7 8 7v9H4z",
  globe: "M12 3a9 9 0 100 18 9 9 0 000-18zM3 12h18M12 3c5 5 5 13 0 18-5-5-5-13 0-18z",
  help: "M12 3a9 9 0 100 18 9 9 0 000-18zM9.5 9.5a2.5 2.5 0 112.5 2.5v1.5M12 17v.1",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  whole: "M10 4a6 6 0 100 12 6 6 0 000-12zM15 15l5 5M7.5 10h5",
  clock: "M12 4a8.5 8.5 0 100 17 8.5 8.5 0 000-17zM12 8v5l3 2M9 1.5h6",
  move: "M4 12h15M13 6l6 6-6 6",
};

/** @typedef {keyof typeof ICONS} Icon */

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} node
 * @param {Attributes} attributes
 * @param {Child} children
 */
function build(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) node.style.setProperty(name, String(value));
    else if (value !== false && value != null)
      node.setAttribute(name, value === true ? "" : String(value));
  }
  return fill(node, children);
}

/**
 * `el("p.note", {title: "…"}, "text")`. Attributes may be `onclick` handlers or `--properties`.
 * @template {string} S
 * @param {S} selector
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function el(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes);
  return /** @type {Made<S>} */ (build(node, attributes, children));
}

/** @type {(tag: string, attributes?: Attributes, ...children: Child[]) => SVGElement} */
export function shape(tag, attributes = {}, ...children) {
  return build(document.createElementNS(SVG, tag), attributes, children);
}

/**
 * Replace a node's children. Lists are flattened, and what is null, false or empty is left out.
 * @template {Element} E
 * @param {E} node
 * @param {Child[]} children
 */
export function fill(node, ...children) {
  node.replaceChildren(.../** @type {any[]} */ (children).flat(Infinity).filter(Boolean));
  return node;
}

/**
 * An element that is always there, such as one of those in index.html.
 * @param {string} selector
 */
export function fixture(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/** @param {Icon} name */
export function icon(name) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return shape("svg", attributes, shape("path", { d: ICONS[name] }));
}

/**
 * @param {Child} label
 * @param {Listener} onclick
 * @param {"" | `.${string}`} style Its classes, such as `".primary"`.
 * @param {Attributes} attributes
 * @returns {HTMLButtonElement}
 */
export function button(label, onclick, style = "", attributes = {}) {
  return el(`button${style}`, { type: "button", onclick, ...attributes }, label);
}

/** @type {(name: Icon, label: string, onclick: Listener, more?: Attributes) => HTMLButtonElement} */
export function iconButton(name, label, onclick, more = {}) {
  return button(icon(name), onclick, ".plain.square", {
    "aria-label": label,
    title: label,
    ...more,
  });
}

/** @param {string} side */
export function shirt(side) {
  return el(`span.shirt.${side}`, { "aria-hidden": "true" });
}

/** @type {(label: string, control: HTMLElement) => HTMLElement} */
export function field(label, control) {
  return el("label.field", {}, el("span", {}, label), control);
}

/** @type {(name: string, options: Wire.Option[]) => HTMLSelectElement} */
export function select(name, options) {
  return el("select", { name }, options.map(option));
}

/** @param {Wire.Option} choice */
export function option({ value, label }) {
  return new Option(label, value);
}

/**
 * A sentence in which a score such as 1-0 stays on one line.
 * @param {string} text
 */
export function unbroken(text) {
  return text.split(/(\d+-\d+)/).map((part, n) => (n % 2 ? el("span.unbroken", {}, part) : part));
}

/**
 * A sentence whose `quoted` parts are things to type.
 * @param {string} text
 */
export function prose(text) {
  return text.split("`").map((part, n) => (n % 2 ? el("code", {}, part) : unbroken(part)));
}

/**
 * As an image, an SVG can run no script.
 * @param {string} svg
 */
export function imageOf(svg) {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/** @param {string} text */
export function announce(text) {
  fill(fixture("#announcer"), el("p", {}, text));
}

/**
 * A line that says what went wrong. A screen reader reads it out whenever it is filled.
 * @param {Child} [text]
 */
export function problemLine(text) {
  return el("p.problem", { role: "alert" }, text);
}
