// The keyboard.

import { nextVision } from "./bars/bars.js";
import { choice, choose, toggle } from "./choices.js";
import { focusSelected, moveSelection } from "./gallery/gallery.js";
import { flip, step, turn, zoom } from "./gallery/viewer.js";
import { scrollerNow } from "./place.js";
import { moveInProblems } from "./problems/problems.js";
import { h } from "./ui/dom.js";
import { focus } from "./ui/store.js";

/** @typedef {Record<string, () => unknown>} Keys */

const LISTED = [
  ["1 2 3 4", "Cards, sheets, rulebook, problems"],
  ["/", "Search"],
  ["← → ↑ ↓", "Move between cards"],
  ["Enter Esc", "Open and close the large view"],
  ["F", "Flip"],
  ["R", "Turn the large card"],
  ["G", "Guides"],
  ["+ − 0", "Zoom in, out and back"],
  ["P", "Only cards with problems"],
  ["V", "Greyscale and colour blindness"],
  ["C", "CMYK colours"],
  ["L", "Light table"],
  ["D", "PDFs"],
];

export function help() {
  const rows = LISTED.map(([keys, what]) => [
    h(
      "dt",
      keys.split(" ").map((key) => [h("kbd", key), " "]),
    ),
    h("dd", what),
  ]);
  return h("div", { id: "help", key: "help", popover: "auto" }, h("h2", "Keys"), h("dl", rows));
}

const toggleHelp = () => document.getElementById("help")?.togglePopover();
/** @param {import("./choices.js").Toggle} name */
const toggling = (name) => () => toggle(name);
/** @param {number} by */
const resize = (by) => () => choose({ scale: Math.min(Math.max(choice.scale + by, 0.6), 3) });
/** @param {number} by */
const page = (by) => () => scrollerNow().scrollBy(0, by * 0.875 * scrollerNow().clientHeight);
/** @param {import("./choices.js").ViewName} view */
const go = (view) => () => {
  choose({ view });
  if (view === "cards") focusSelected();
  else focus(".scroller");
};

/** @type {Keys} */
const EVERYWHERE = {
  1: go("cards"),
  2: go("sheets"),
  3: go("rulebook"),
  4: go("problems"),
  "+": resize(0.2),
  "=": resize(0.2),
  "-": resize(-0.2),
  0: () => choose({ scale: 1 }),
  "/": () => {
    choose({ view: "cards" });
    focus("#search", true);
  },
  "?": toggleHelp,
  pagedown: page(1),
  pageup: page(-1),
  d: () => {
    document.getElementById("downloads")?.togglePopover();
    focus("#downloads a");
  },
  v: nextVision,
  c: toggling("cmyk"),
};

/** @type {Record<string, Keys | undefined>} */
const IN_VIEW = {
  cards: {
    arrowleft: () => moveSelection(-1, 0),
    arrowright: () => moveSelection(1, 0),
    arrowup: () => moveSelection(0, -1),
    arrowdown: () => moveSelection(0, 1),
    home: () => moveSelection(-Infinity, 0),
    end: () => moveSelection(Infinity, 0),
    f: toggling("backs"),
    g: toggling("guides"),
    p: toggling("faulty"),
  },
  sheets: { l: toggling("light") },
  problems: { arrowup: () => moveInProblems(-1), arrowdown: () => moveInProblems(1) },
};

/** @type {Keys} */
const IN_VIEWER = {
  arrowleft: () => step(-1),
  arrowright: () => step(1),
  "+": () => zoom(1.5),
  "=": () => zoom(1.5),
  "-": () => zoom(1 / 1.5),
  0: () => zoom(0),
  "?": toggleHelp,
  escape: () =>
    document.querySelector("#help:popover-open") ? toggleHelp() : choose({ open: false }),
  f: flip,
  r: turn,
  g: toggling("viewerGuides"),
  v: nextVision,
  c: toggling("cmyk"),
};

/** @type {Keys} */
const IN_SEARCH = {
  enter: focusSelected,
  arrowdown: focusSelected,
  pagedown: page(1),
  pageup: page(-1),
  escape: () => {
    scrollerNow().focus(); // in case no card matches
    focusSelected();
  },
};

/** @param {KeyboardEvent} event */
export function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  const [key, { id }] = [event.key.toLowerCase(), /** @type {Element} */ (event.target)];
  if (["vision", "scale"].includes(id) && key.length > 1) return;
  const keys =
    id === "search"
      ? IN_SEARCH
      : choice.open
        ? IN_VIEWER
        : { ...EVERYWHERE, ...IN_VIEW[choice.view] };
  if (!keys[key]) return;
  event.preventDefault();
  keys[key]();
}
