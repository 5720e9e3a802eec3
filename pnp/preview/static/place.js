// The user's place. The view, the search and the open card are in the address, so that Back and
// bookmarks work; the other choices and the scrolling last as long as the tab.

import { choice, choose, isConnected } from "./choices.js";
import { h } from "./ui/dom.js";
import { live } from "./ui/feed.js";
import { measuring, part } from "./ui/store.js";

/** @type {import("./choices.js").ViewName[]} */
export const VIEWS = ["cards", "sheets", "rulebook", "problems"];
const KEPT = `pnp ${location.pathname} scrolled`;
/** @type {Record<string, number>} by the scroller's id */
const scrolled = JSON.parse(sessionStorage.getItem(KEPT) ?? "{}");
const [widths, setWidths] = part("widths", /** @type {Record<string, number>} */ ({}));
let isDisplaced = true; // the scroller may not yet be long enough to show where the user was
let hasArrived = false; // whether the first view has been settled on

export const scrollerNow = () => /** @type {HTMLElement} */ (document.querySelector(".scroller"));

/**
 * Inside a scroller's padding.
 * @param {string} id
 */
export const widthOf = (id) => widths[id] || innerWidth;

/**
 * The part of a view that scrolls.
 * @param {string} id
 * @param {import("./ui/dom.js").Child} children
 */
export function scroller(id, children) {
  const isWhole = Boolean(widths[id]) && isConnected() && live.status.phase === "settled";
  const measure = (/** @type {number} */ width) =>
    setWidths({ [id]: width - 2 * parseFloat(getComputedStyle(scrollerNow()).paddingLeft) });
  return h(
    "div.scroller",
    {
      id,
      key: id,
      tabindex: id === "sheets" || id === "rulebook" ? 0 : -1,
      ...measuring(measure),
      removed(element) {
        if (!isDisplaced) scrolled[id] = element.scrollTop;
        isDisplaced = true;
      },
      drawn(element) {
        if (isDisplaced) element.scrollTop = scrolled[id] ?? 0;
        else scrolled[id] = element.scrollTop;
        isDisplaced = !isConnected() || (isDisplaced && !isWhole);
      },
      onscroll: ({ currentTarget }) => isDisplaced || (scrolled[id] = currentTarget.scrollTop),
    },
    children,
  );
}

const parameters = () => new URLSearchParams(location.hash.slice(1));

function addressed() {
  const [given, selected] = [parameters(), parameters().get("card")];
  const view = VIEWS.find((one) => one === given.get("view")) ?? "cards";
  return {
    view,
    search: given.get("search") ?? "",
    open: Boolean(selected),
    ...(selected && { selected }),
  };
}

/** A game that is only a rulebook opens on its pages. */
export function arrive() {
  const isOnlyRules = live.game.rulebook && !live.order.length && !live.blockers.length;
  if (!hasArrived && live.status.loaded && isOnlyRules && !location.hash)
    choose({ view: "rulebook" });
}

export function writeAddress() {
  if (!live.status.loaded) return;
  const [before, given] = [addressed(), parameters()];
  const own = { view: choice.view, search: choice.search, card: choice.open && choice.selected };
  for (const [name, value] of Object.entries(own)) {
    if (value) given.set(name, value);
    else given.delete(name);
  }
  const isStep =
    hasArrived &&
    window === window.top &&
    (before.view !== choice.view || before.open !== choice.open);
  hasArrived = true;
  if (`${given}` !== `${parameters()}`)
    history[isStep ? "pushState" : "replaceState"](null, "", `#${given}`);
}

for (const gesture of ["wheel", "pointerdown", "keydown"]) {
  addEventListener(gesture, () => (isDisplaced &&= choice.open), { passive: true, capture: true });
}
addEventListener("popstate", () => choose(addressed()));
addEventListener("pagehide", () => sessionStorage.setItem(KEPT, JSON.stringify(scrolled)));
if (location.hash) choose(addressed());
