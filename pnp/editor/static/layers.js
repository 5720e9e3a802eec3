// The list of a layout's boxes, in the order in which they are drawn.

import { differs, el } from "../../preview/static/dom.js";
import { addPictureBox, choosePicture } from "./art.js";
import {
  addIcon,
  addShape,
  addText,
  duplicate,
  onSelected,
  remove,
  reorder,
} from "./box_actions.js";
import { focusCard } from "./card_bar.js";
import { glyph } from "./glyphs.js";
import {
  WHOLE,
  childOf,
  drawings,
  isWithin,
  keyOf,
  kindOf,
  labelOf,
  parentOf,
  written,
} from "./layout.js";
import { bringToFront } from "./lifting.js";
import { go, state } from "./state.js";
import { pictured, toolButton } from "./widgets.js";
import { inTurn } from "./writing.js";

/** @typedef {{id: BoxId, depth: number, open: boolean | null, drawn: boolean, label: string, kind: import("./glyphs.js").Glyph}} Layer */

const DEEPEST = 20; // an include may include itself
/** @type {Map<string, boolean>} those that the user has opened or closed */
const opened = new Map();
/** @type {Layer[]} */
let rows = [];
/** @type {BoxId | null} */
let dragged = null;

const tree = Object.assign(el("div", "layer-tree"), {
  role: "tree",
  tabIndex: 0,
  ariaLabel: "Layers",
});
/** @param {number} step */
const shift = (step) => onSelected((id) => reorder(id, Number(id.path.at(-1)) + step));
const tools = [
  toolButton("up", "Move earlier (Alt ↑)", shift(-1)),
  toolButton("down", "Move later (Alt ↓)", shift(1)),
  toolButton("front", "Bring to the front, out of its groups", onSelected(bringToFront)),
  toolButton("copy", "Duplicate (Ctrl D)", onSelected(duplicate)),
  toolButton("bin", "Delete (Del)", onSelected(remove)),
];
const adding = el(
  "div",
  "adding",
  pictured("text", "Text", inTurn(addText)),
  pictured("image", "Picture", () => choosePicture(addPictureBox)),
  pictured("icon", "Icon", addIcon),
  pictured("shape", "Shape", inTurn(addShape)),
);
export const layers = el(
  "section",
  "layers",
  el("header", "", el("h2", "", "Add")),
  adding,
  el("header", "", el("h2", "", "Layers"), ...tools),
  tree,
);

/**
 * @param {BoxId} id
 * @param {number} depth
 * @returns {Layer[]}
 */
function listed(id, depth) {
  const box = written(id);
  if (!box || depth > DEEPEST) return [];
  const holder = typeof box.include === "string" ? { layout: box.include, path: [] } : id;
  const inner = written(holder)?.boxes;
  const drawn = drawings(id).length > 0 || state.failure.length > 0;
  const holdsSelected =
    state.selected && keyOf(state.selected) !== keyOf(id) && isWithin(state.selected, holder);
  const open = Array.isArray(inner)
    ? holdsSelected || (opened.get(keyOf(id)) ?? (!depth || (drawn && !box.include)))
    : null;
  const below = open
    ? inner.flatMap((/** @type {unknown} */ _, /** @type {number} */ n) =>
        listed(childOf(holder, n), depth + 1),
      )
    : [];
  return [
    { id, depth, open, drawn, label: labelOf(id), kind: depth ? kindOf(box) : "card" },
    ...below,
  ];
}

const current = () => rows.findIndex(({ id }) => keyOf(id) === keyOf(state.selected ?? WHOLE));

export function drawLayers() {
  rows = listed(WHOLE, 0);
  for (const tool of tools) tool.disabled = !state.selected?.path.length;
  if (!differs(tree, rows, current(), state.selected)) return;
  tree.replaceChildren(...rows.map(rowOf));
  const chosen = tree.children[current()];
  tree.setAttribute("aria-activedescendant", chosen?.id ?? "");
  chosen?.scrollIntoView({ block: "nearest" });
}

/**
 * @param {Layer} layer
 * @param {boolean} open
 */
function fold({ id }, open) {
  opened.set(keyOf(id), open);
  go({ selected: id });
}

/**
 * @param {Layer} layer
 * @param {number} index
 */
function rowOf(layer, index) {
  const { id, depth, open, drawn, label, kind } = layer;
  const twisty = el("span", "twisty", open !== null && depth > 0 && glyph("right"));
  const row = el(
    "div",
    drawn ? "layer" : "layer undrawn",
    twisty,
    glyph(kind),
    el("span", "name", label),
  );
  Object.assign(row, {
    id: `layer-${index}`,
    role: "treeitem",
    draggable: depth > 0,
    ariaLevel: `${depth + 1}`,
  });
  Object.assign(row, {
    ariaSelected: `${index === current() && Boolean(state.selected)}`,
    title: drawn ? "" : "Not shown on this card",
  });
  if (open !== null) row.ariaExpanded = `${open}`;
  row.style.paddingLeft = `${Math.max(depth - 1, 0) * 11}px`;
  row.onclick = ({ target }) =>
    twisty.contains(/** @type {Node} */ (target)) ? fold(layer, !open) : go({ selected: id });
  const isNeighbour = () =>
    dragged && depth > 0 && keyOf(parentOf(dragged)) === keyOf(parentOf(id));
  row.ondragstart = () => (dragged = id);
  row.ondragend = () => (dragged = null);
  row.ondragover = () => {
    if (isNeighbour())
      row.dataset.drop = Number(dragged?.path.at(-1)) < Number(id.path.at(-1)) ? "after" : "before";
  };
  row.ondragleave = () => delete row.dataset.drop;
  row.ondrop = () => {
    delete row.dataset.drop;
    if (dragged && isNeighbour()) reorder(dragged, Number(id.path.at(-1)));
  };
  return row;
}

tree.addEventListener(
  "focus",
  () => tree.matches(":focus-visible") && !state.selected && go({ selected: WHOLE }),
);
tree.addEventListener("keydown", (event) => {
  const [{ key }, layer] = [event, rows[current()] ?? rows[0]];
  const step = { ArrowUp: -1, ArrowDown: 1, Home: -rows.length, End: rows.length }[key];
  if (!layer) return;
  if (step && event.altKey) shift(Math.sign(step))();
  else if (step)
    go({ selected: rows[Math.min(Math.max(current() + step, 0), rows.length - 1)].id });
  else if (key === "ArrowLeft" && !layer.open) go({ selected: parentOf(layer.id) });
  else if (key === "ArrowLeft" || key === "ArrowRight") fold(layer, key === "ArrowRight");
  else if (key === "Enter") focusCard();
  else if (key === "Delete" || key === "Backspace") onSelected(remove)();
  else if (key === "d" && (event.ctrlKey || event.metaKey)) onSelected(duplicate)();
  else return;
  event.preventDefault();
});
