// The user's place. The view, the search and the open card are in the address, so that Back and
// bookmarks work; the other choices and the scrolling last as long as the tab.

import { $ } from "./dom.js";
import { choice, choose, live } from "./store.js";

/** @type {View[]} */
const VIEWS = ["cards", "sheets", "rulebook", "problems"];
const KEPT = "pnp-place";
const kept = JSON.parse(sessionStorage.getItem(KEPT) ?? "{}");
/** @type {Record<string, number>} */
const scrolled = kept.scrolled ?? {}; // by the scroller's id
/** Scrollers that are not yet, or no longer, long enough to show where the user was. */
const displaced = new Set(Object.keys(scrolled));
let arrived = false; // whether the first view has been settled on

/** @param {View} view */
export const scrollerOf = (view) => $(view === "cards" ? "gallery" : view);

const parameters = () => new URLSearchParams(location.hash.slice(1));

/** @returns {Partial<Choice>} */
function addressed() {
  const given = parameters();
  const card = given.get("card");
  return {
    view: VIEWS.find((view) => view === given.get("view")) ?? "cards",
    search: given.get("search") ?? "",
    open: Boolean(card),
    ...(card ? { selected: card } : {}),
  };
}

/** Call it before each drawing. A game that is only a rulebook opens on its pages. */
export function arrive() {
  if (arrived || !live.status.loaded) return;
  const onlyRules = live.game.rulebook && !live.order.length && !live.blockers.length;
  if (onlyRules && !location.hash) choice.view = "rulebook";
}

/** Call it after each drawing. */
export function keepPlace() {
  if (!live.connected) for (const id of Object.keys(scrolled)) displaced.add(id);
  const scroller = scrollerOf(choice.view);
  if (live.connected && displaced.has(scroller.id)) {
    scroller.scrollTop = scrolled[scroller.id];
    if (live.status.phase === "settled") displaced.delete(scroller.id);
  }
  if (live.status.loaded) queueMicrotask(writeAddress);
}

function writeAddress() {
  const [before, given] = [addressed(), parameters()];
  const own = { view: choice.view, search: choice.search, card: choice.open && choice.selected };
  for (const [name, value] of Object.entries(own)) {
    if (value) given.set(name, value);
    else given.delete(name);
  }
  const moved = arrived && (before.view !== choice.view || before.open !== choice.open);
  arrived = true;
  if (`${given}` !== `${parameters()}`) {
    history[moved ? "pushState" : "replaceState"](null, "", `#${given}`);
  }
}

for (const scroller of VIEWS.map(scrollerOf)) {
  scroller.addEventListener("scroll", () => {
    if (!displaced.has(scroller.id)) scrolled[scroller.id] = scroller.scrollTop;
  });
}
for (const gesture of ["wheel", "pointerdown", "keydown"]) {
  const takeOver = () => choice.open || displaced.delete(scrollerOf(choice.view).id);
  addEventListener(gesture, takeOver, { passive: true, capture: true });
}
addEventListener("popstate", () => choose(addressed()));
addEventListener("pagehide", () => {
  sessionStorage.setItem(KEPT, JSON.stringify({ choice, scrolled }));
});
Object.assign(choice, kept.choice, addressed());
