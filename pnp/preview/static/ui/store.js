// The page's one store. Any change to it draws the whole page again.

import { render } from "./dom.js";

/** @type {Record<string, object>} */
export const store = {};

/** @type {() => import("./dom.js").Child} */
let page = () => null;
let isDue = false;
/** @type {(() => unknown)[]} */
let effects = [];

/**
 * Adds a named part to the store. Gives its values, to read, and the function that changes them.
 * @template {object} Values
 * @param {string} name
 * @param {Values} initial
 * @param {(keyof Values & string)[]} [kept] those that last through a reload
 * @returns {[Readonly<Values>, (changes: Partial<Values>) => void]}
 */
export function part(name, initial, kept = []) {
  const address = `pnp ${location.pathname} ${name}`;
  const values = { ...initial, ...JSON.parse(sessionStorage.getItem(address) ?? "{}") };
  store[name] = values;
  /** @param {Partial<Values>} changes */
  const update = (changes) => {
    Object.assign(values, changes);
    if (kept.some((key) => key in changes)) {
      const some = Object.fromEntries(kept.map((key) => [key, values[key]]));
      sessionStorage.setItem(address, JSON.stringify(some));
    }
    redraw();
  };
  return [values, update];
}

/** @param {() => import("./dom.js").Child} draw what the body holds from now on */
export function show(draw) {
  page = draw;
  redraw();
}

/** The page is drawn before the browser handles another key or click. */
export function redraw() {
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    const holders = focusHolders();
    render(document.body, page());
    const due = effects;
    effects = [];
    for (const effect of due) effect();
    if (holders[0]?.isConnected === false && document.activeElement === document.body)
      keepFocusNear(holders);
  });
}

/** The element that has the focus, and then each that holds it. */
function focusHolders() {
  const holders = [];
  for (let one = document.activeElement; one && one !== document.body; one = one.parentElement)
    holders.push(/** @type {HTMLElement} */ (one));
  return holders;
}

/**
 * The focus of an element that has left the page goes to the view's `data-main` one, or else to
 * what held it, so that Tab goes on from there.
 * @param {HTMLElement[]} holders
 */
function keepFocusNear(holders) {
  const next =
    /** @type {HTMLElement | null} */ (document.querySelector("[data-main]")) ??
    holders.find((one) => one.isConnected) ??
    document.querySelector("main");
  if (next && next.tabIndex < 0 && !next.hasAttribute("tabindex")) {
    next.tabIndex = -1;
    next.toggleAttribute("data-holding", true);
  }
  next?.focus({ preventScroll: true });
}

/**
 * Does something once the drawing that is under way, or the next, is in the page.
 * @param {() => unknown} effect
 */
export function afterDraw(effect) {
  effects.push(effect);
}

/**
 * Moves the focus to an element that the next drawing will have.
 * @param {string} selector
 * @param {boolean} [selecting] its text too
 */
export function focus(selector, selecting = false) {
  afterDraw(() => {
    const element = /** @type {HTMLInputElement | null} */ (document.querySelector(selector));
    element?.focus({ preventScroll: !selecting });
    if (selecting) element?.select?.();
  });
  redraw();
}

let actions = 0; // of the user's, so far
for (const type of ["pointerdown", "keydown"]) {
  addEventListener(type, () => (actions += 1), { capture: true });
}

/**
 * Acts as soon as the page has something, unless the user has done anything else by then.
 * @template Found
 * @param {() => Found} find
 * @param {(found: NonNullable<Found>) => unknown} act
 */
export function once(find, act) {
  const before = actions;
  const look = () => {
    if (actions !== before) return;
    const found = find();
    if (found) act(found);
    else afterDraw(look);
  };
  afterDraw(look);
  redraw();
}

/**
 * Properties for an element that report its inner size whenever that changes.
 * @param {(width: number, height: number) => unknown} report
 * @returns {import("./dom.js").Props}
 */
export const measuring = (report) => ({
  mounted(element) {
    const tell = () => element.isConnected && report(element.clientWidth, element.clientHeight);
    new ResizeObserver(() => requestAnimationFrame(tell)).observe(element);
    tell();
  },
});
