// Building elements. A game's text only ever becomes text nodes and attribute values.

/**
 * @template {string} Id
 * @param {Id} id of an element of index.html
 */
export const $ = (id) => /** @type {ById<Id>} */ (document.getElementById(id));

// These four reach into an element that the caller built, and so knows the parts of.

/** @param {Element} parent */
export const parts = (parent) => /** @type {HTMLElement[]} */ ([...parent.children]);

/** @param {Element} parent */
export const first = (parent) => /** @type {HTMLElement} */ (parent.firstElementChild);

/** @param {Element} parent */
export const last = (parent) => /** @type {HTMLElement} */ (parent.lastElementChild);

/** @param {Element} parent */
export const imageIn = (parent) => /** @type {HTMLImageElement} */ (parent.querySelector("img"));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} [className]
 * @param {...Child} children
 */
export function el(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children.flatMap((child) => child || []));
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/**
 * Like replaceChildren, but what is already in place stays, and so keeps the focus.
 * @param {Element} parent
 * @param {Element[]} children
 */
export function arrange(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = child.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Whether an element was last drawn from other data than these.
 * @param {Element} element
 * @param {...unknown} data
 */
export function differs(element, ...data) {
  const text = JSON.stringify(data);
  if (drawnFrom.get(element) === text) return false;
  drawnFrom.set(element, text);
  return true;
}

/** Elements by key. Those that a round does not ask for are forgotten when it ends. */
export class Pool {
  /** @type {Map<string, HTMLElement>} */
  #kept = new Map();
  /** @type {Map<string, HTMLElement>} */
  #used = new Map();

  /**
   * @param {string} key
   * @param {() => HTMLElement} make
   */
  get(key, make) {
    const element = this.#kept.get(key) ?? make();
    this.#used.set(key, element);
    return element;
  }

  /** @param {(element: HTMLElement) => void} drop */
  endRound(drop = () => {}) {
    for (const [key, element] of this.#kept) if (!this.#used.has(key)) drop(element);
    [this.#kept, this.#used] = [this.#used, new Map()];
  }
}

/**
 * The scale nearest to `scale` at which things `width` mm wide, `gap` px apart, fill a row.
 * @param {number} row
 * @param {number} gap
 * @param {number} width
 * @param {number} scale
 */
export function filling(row, gap, width, scale) {
  const columns = Math.max(Math.round((row + gap) / (width * scale + gap)), 1);
  const full = ((row + gap) / columns - gap - 0.5) / width;
  return full > 1.3 * scale || full <= 0 ? scale : full;
}

/**
 * The width inside an element's padding.
 * @param {Element} element
 */
export function innerWidth(element) {
  const { paddingLeft, paddingRight } = getComputedStyle(element);
  return element.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
}

/**
 * @param {number} count
 * @param {string} one
 * @param {string} [many]
 */
export const plural = (count, one, many = `${one}s`) =>
  `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
