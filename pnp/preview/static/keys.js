// The keyboard. index.html lists these keys for the user.

import { nextVision } from "./bar.js";
import { $ } from "./dom.js";
import { focusSelected, moveSelection } from "./gallery.js";
import { scrollerOf } from "./place.js";
import { moveInProblems } from "./problems.js";
import { choice, choose } from "./store.js";
import { flip, step, turn, zoom } from "./viewer.js";

/** @param {Toggle} name */
const toggle = (name) => () => choose({ [name]: !choice[name] });
/** @param {number} by */
const resize = (by) => () => choose({ scale: Math.min(Math.max(choice.scale + by, 0.6), 3) });
/** @param {number} by */
const page = (by) => () => {
  const scroller = scrollerOf(choice.view);
  scroller.scrollBy(0, by * 0.875 * scroller.clientHeight);
};
const help = () => void $("help").togglePopover();
/** @param {View} view */
const go = (view) => () => {
  choose({ view });
  if (view === "cards") focusSelected();
  else $(view).focus();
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
    $("search").select();
  },
  "?": help,
  pagedown: page(1),
  pageup: page(-1),
  d: () => {
    $("downloads").togglePopover();
    $("downloads").querySelector("a")?.focus();
  },
  v: nextVision,
  c: toggle("cmyk"),
};

/** @type {Partial<Record<View, Keys>>} */
const IN_VIEW = {
  cards: {
    arrowleft: () => moveSelection(-1, 0),
    arrowright: () => moveSelection(1, 0),
    arrowup: () => moveSelection(0, -1),
    arrowdown: () => moveSelection(0, 1),
    home: () => moveSelection(-Infinity, 0),
    end: () => moveSelection(Infinity, 0),
    f: toggle("backs"),
    g: toggle("guides"),
    p: toggle("faulty"),
  },
  sheets: { l: toggle("light") },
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
  "?": help,
  escape: () => ($("help").matches(":popover-open") ? help() : choose({ open: false })),
  f: flip,
  r: turn,
  g: toggle("viewerGuides"),
  v: nextVision,
  c: toggle("cmyk"),
};

/** @type {Keys} */
const IN_SEARCH = {
  enter: focusSelected,
  arrowdown: focusSelected,
  pagedown: page(1),
  pageup: page(-1),
  escape: () => {
    $("gallery").focus(); // in case no card matches
    focusSelected();
  },
};

/** @param {KeyboardEvent} event */
export function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  const key = event.key.toLowerCase();
  if ((event.target === $("vision") || event.target === $("scale")) && key.length > 1) return;
  const keys =
    event.target === $("search")
      ? IN_SEARCH
      : choice.open
        ? IN_VIEWER
        : { ...EVERYWHERE, ...IN_VIEW[choice.view] };
  if (!keys[key]) return;
  event.preventDefault();
  keys[key]();
}
