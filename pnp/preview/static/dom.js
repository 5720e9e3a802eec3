// Building elements. A game's text only ever becomes text nodes and attribute values.

export const $ = (id) => document.getElementById(id);

export function el(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children.filter(Boolean));
  return element;
}

export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** Like replaceChildren, but what is already in place stays, and so keeps the focus. */
export function arrange(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

const drawnFrom = new WeakMap();

/** Whether an element was last drawn from other data than these. */
export function differs(element, ...data) {
  const text = JSON.stringify(data);
  if (drawnFrom.get(element) === text) return false;
  drawnFrom.set(element, text);
  return true;
}

/** Elements by key. Those that a round does not ask for are forgotten when it ends. */
export class Pool {
  #kept = new Map();
  #used = new Map();

  get(key, make) {
    const element = this.#kept.get(key) ?? make();
    this.#used.set(key, element);
    return element;
  }

  endRound(drop = () => {}) {
    for (const [key, element] of this.#kept) if (!this.#used.has(key)) drop(element);
    [this.#kept, this.#used] = [this.#used, new Map()];
  }
}

/** The scale nearest to `scale` at which things `width` mm wide, `gap` px apart, fill a row. */
export function filling(row, gap, width, scale) {
  const columns = Math.max(Math.round((row + gap) / (width * scale + gap)), 1);
  const full = ((row + gap) / columns - gap - 0.5) / width;
  return full > 1.3 * scale || full <= 0 ? scale : full;
}

/** The width inside an element's padding. */
export function innerWidth(element) {
  const { paddingLeft, paddingRight } = getComputedStyle(element);
  return element.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
}

export const plural = (count, one, many = `${one}s`) =>
  `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
