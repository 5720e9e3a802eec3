// The bar above every view, and the keys that work everywhere.

import { el } from "../../preview/static/dom.js";
import { live } from "../../preview/static/store.js";
import { step } from "./card_bar.js";
import { downloads, drawDownloads } from "./exports.js";
import { ProblemList, isChecking, problems, tally } from "./problem_list.js";
import { go, state } from "./state.js";
import { button, dialog, toolButton } from "./widgets.js";
import { flush, travel } from "./writing.js";

/** @type {EditorView[]} */
const VIEWS = ["design", "cards", "game", "rules", "proof"];
const KEYS = [
  ["Ctrl Z, Ctrl Shift Z", "Undo, redo"],
  ["Page Up, Page Down", "The previous or next card"],
  ["Arrows", "Nudge the box by 0.25 mm; with Shift 2 mm, with Alt 0.05 mm"],
  ["Ctrl Arrows", "Resize the box"],
  ["[, ]", "Turn the box by 1°; with Shift 15°"],
  ["Enter", "Edit the box's text, or pan its picture; from the layers, go to the card"],
  ["Esc", "Choose the group that holds the box"],
  ["Ctrl D, Del", "Duplicate, delete"],
  ["Alt ↑, Alt ↓", "In the layers, reorder"],
  ["Shift Enter", "In a cell, start a new line"],
];

function showKeys() {
  const rows = KEYS.flatMap(([keys, what]) => [
    el("dt", "", ...keys.split(", ").map((key) => el("kbd", "", key))),
    el("dd", "", what),
  ]);
  dialog(
    "keys",
    "Keys",
    el("dl", "", ...rows),
    el("p", "aside", "On a Mac, ⌘ serves for Ctrl. Every change is saved as you make it."),
  );
}

const title = el("h1");
const tabs = VIEWS.map((view) =>
  button(view[0].toUpperCase() + view.slice(1), () => (flush(), go({ view }))),
);
const [undo, redo] = [
  toolButton("undo", "Undo", () => travel("undo")),
  toolButton("redo", "Redo", () => travel("redo")),
];
const list = new ProblemList();
const everyProblem = Object.assign(el("div", "menu wide-menu", list.element), { popover: "auto" });
const status = Object.assign(el("button", "", el("span", "dot"), el("span")), {
  popoverTargetElement: everyProblem,
});
const download = Object.assign(el("button", "primary", "Download"), {
  popoverTargetElement: downloads,
});
everyProblem.onclick = () => everyProblem.hidePopover();

export const topBar = el(
  "header",
  "top-bar",
  el("div", "brand", Object.assign(el("img"), { src: "icon.svg", alt: "" }), title),
  Object.assign(el("nav", "", ...tabs), { ariaLabel: "Views" }),
  el(
    "div",
    "acts",
    undo,
    redo,
    toolButton("help", "Keys", showKeys),
    status,
    everyProblem,
    download,
    downloads,
  ),
);

export function drawTopBar() {
  const [{ steps, game }, found] = [state, problems()];
  title.textContent = game?.title || live.game.title || "pnp";
  document.title = `${title.textContent} · pnp edit`;
  VIEWS.forEach((view, n) => (tabs[n].ariaCurrent = view === state.view ? "page" : null));
  Object.assign(undo, { disabled: !steps.undo, title: `Undo: ${steps.undo ?? "nothing"}` });
  Object.assign(redo, { disabled: !steps.redo, title: `Redo: ${steps.redo ?? "nothing"}` });
  let { tone, words } = tally(found);
  if (!live.connected) [tone, words] = ["error", "pnp edit has stopped"];
  else if (isChecking()) [tone, words] = ["busy", "Checking…"];
  else if (live.status.crash) [tone, words] = ["error", "The checks stopped"];
  status.className = `verdict ${tone}`;
  status.children[1].textContent = words;
  document.body.dataset.phase = live.status.phase;
  list.draw(found);
  drawDownloads();
}

/** @param {KeyboardEvent} event */
export function onKey(event) {
  const key = event.key.toLowerCase();
  const withControl = (event.ctrlKey || event.metaKey) && !event.altKey;
  const isTyping = event.target instanceof Element && event.target.matches("textarea, select");
  if (event.defaultPrevented || document.querySelector("dialog[open]")) return;
  if (withControl && key === "z") travel(event.shiftKey ? "redo" : "undo");
  else if (withControl && key === "y") travel("redo");
  else if (withControl && key === "s") flush();
  else if (state.view === "design" && !isTyping && key.startsWith("page"))
    step(key === "pageup" ? -1 : 1);
  else return;
  event.preventDefault();
}
