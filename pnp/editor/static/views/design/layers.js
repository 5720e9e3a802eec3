// The list of a layout's boxes, in the order in which they are drawn.

import { addPictureBox } from "../../deck/art.js";
import { conditionIn } from "../../deck/conditions.js";
import {
  chosenId,
  drawings,
  isLook,
  isSame,
  kindOf,
  labelOf,
  lineage,
  partOf,
  sideOf,
  WHOLE,
  written,
} from "../../deck/layout.js";
import { wordiest } from "../../deck/new_boxes.js";
import { choosePicture } from "../../deck/pictures.js";
import { failure, printed } from "../../deck/print.js";
import { pile } from "../../frame/game.js";
import { go, place } from "../../frame/place.js";
import { h } from "../../ui/dom.js";
import { glyph } from "../../ui/glyphs.js";
import { part } from "../../ui/store.js";
import { pictured, tool } from "../../ui/widgets.js";
import { capital } from "../../ui/words.js";
import {
  add,
  addCode,
  addIcon,
  addShape,
  addText,
  duplicate,
  focusCard,
  indexOf,
  onChosen,
  remove,
  reorder,
} from "./actions.js";
import { onBoxKey } from "./canvas.js";
import { bringToFront } from "./grouping.js";
import { newPart } from "./ready_parts.js";
import { chosenIds, toggle } from "./selection.js";
import { sharedSides } from "./sides.js";
import { showsWorkings } from "./slots.js";

/** @typedef {{id: BoxId, box: Api.Box, depth: number, open: boolean | null, drawn: boolean}} Layer */

/** @type {[import("../../ui/glyphs.js").Glyph, string][]} */
const PARTS = [
  ["badge", "A number in a shape"],
  ["pips", "An icon for each point"],
  ["bar", "A bar as long as a number"],
  ["table", "Labels beside their values"],
  ["logo", "The game's name, or your own picture"],
];
const DEEPEST = 20; // an include may include itself
/** @type {{opened: Record<string, boolean>, dragged: BoxId | null}} `opened` are the user's choices, by key */
const UNTOUCHED = { opened: {}, dragged: null };
const [tree, setTree] = part("layers", UNTOUCHED);

/** @param {number} step */
const shift = (step) => onChosen((id) => reorder(id, indexOf(id) + step));

/** @type {(id: BoxId, depth: number) => Layer[]} */
function listed(id, depth) {
  const box = written(id);
  const side = depth > 0 && sideOf(id);
  if (!box || depth > DEEPEST || (side && side !== printed()?.side && !isSame(id, place.box)))
    return [];
  const holder =
    typeof box.own.include === "string" && !partOf(box)
      ? { ...WHOLE, layout: box.own.include }
      : id;
  const inner = written(holder)?.boxes ?? [];
  const drawn = drawings(id).length > 0 || failure().length > 0;
  // A die's or a box's design has parts for every shape and panel. The user's own have rules.
  const isUnused = !drawn && !pile() && !showsWorkings() && !conditionIn(box.own.if).rules.length;
  if (depth > 0 && isUnused && box.own.if !== `side == '${side}'` && !isSame(id, place.box))
    return [];
  const holdsChosen =
    place.box?.layout === holder.layout &&
    lineage(place.box).some(({ key }, n) => n && key === holder.key);
  const open = inner.length
    ? holdsChosen ||
      (tree.opened[id.key] ?? (!depth || (drawn && !box.own.include && (depth < 2 || !isLook()))))
    : null;
  const below = open ? inner.flatMap(({ key }) => listed({ ...holder, key }, depth + 1)) : [];
  return [{ id, box, depth, open, drawn }, ...below];
}

export function layers() {
  wordiest();
  const [rows, idle] = [listed(WHOLE, 0), { disabled: !chosenId() }];
  const [at, chosen] = [rows.findIndex(({ id }) => isSame(id, place.box)), chosenIds()];
  return h(
    "section.layers",
    h("header", h("h2", "Add")),
    h(
      "div.adding",
      pictured("text", "Text", () => addText()),
      pictured("image", "Picture", () => choosePicture(addPictureBox)),
      pictured("icon", "Icon", addIcon),
      pictured("shape", "Shape", addShape),
      pictured("qr", "Code", addCode, { title: "A QR code, for a link" }),
      PARTS.map(([kind, title]) =>
        pictured(kind, capital(kind), () => add(newPart(kind)), { title }),
      ),
    ),
    h(
      "header",
      h("h2", pile() ? `The ${place.side}` : "Layers"),
      tool("up", "Move earlier (Alt ↑)", shift(-1), idle),
      tool("down", "Move later (Alt ↓)", shift(1), idle),
      tool("front", "Bring to the front, out of its groups", onChosen(bringToFront), idle),
      tool("copy", "Duplicate (Ctrl D)", duplicate, idle),
      tool("bin", "Delete (Del)", remove, idle),
    ),
    h(
      "div.layer-tree",
      {
        role: "tree",
        tabindex: 0,
        "aria-label": "Layers",
        "aria-multiselectable": true,
        "aria-activedescendant": at < 0 ? null : `layer-${at}`,
        onfocus: ({ currentTarget }) =>
          currentTarget.matches(":focus-visible") && !place.box && go({ box: WHOLE }),
        onkeydown: (event) => onKey(event, rows, Math.max(at, 0)) && event.preventDefault(),
      },
      rows.map((layer, n) =>
        rowOf(layer, n, n === at || chosen.some((id) => isSame(id, layer.id))),
      ),
    ),
  );
}

/** @type {(layer: Layer, open: boolean) => void} */
function fold({ id }, open) {
  setTree({ opened: { ...tree.opened, [id.key]: open } });
  go({ box: id });
}

/** @type {(layer: Layer, index: number, isChosen: boolean) => import("../../ui/dom.js").View} */
function rowOf(layer, index, isChosen) {
  const [{ id, box, depth, open, drawn }, { dragged }] = [layer, tree];
  const isNeighbour = dragged && depth > 0 && lineage(dragged)[1] === lineage(id)[1];
  const isOnBoth =
    depth === 1 && sharedSides().length === 2 && !sideOf(id) && !/\bside\b/.test(box.own.if);
  const twist = (/** @type {Event} */ event) => {
    event.stopPropagation();
    fold(layer, !open);
  };
  return h(
    "div.layer",
    {
      key: `${id.layout} ${id.key}`,
      id: `layer-${index}`,
      class: !drawn && "undrawn",
      role: "treeitem",
      draggable: depth > 0,
      title: !drawn && "Not shown on this card",
      "aria-level": depth + 1,
      "aria-selected": isChosen,
      "aria-expanded": open,
      style: { "padding-left": `${Math.max(depth - 1, 0) * 11}px` },
      onclick: ({ shiftKey, ctrlKey, metaKey }) =>
        depth > 0 && (shiftKey || ctrlKey || metaKey) ? toggle(id) : go({ box: { ...id } }),
      ondragstart: () => setTree({ dragged: id }),
      ondragend: () => setTree({ dragged: null }),
      ondragover: ({ currentTarget }) =>
        isNeighbour &&
        currentTarget.setAttribute(
          "data-drop",
          indexOf(dragged) < indexOf(id) ? "after" : "before",
        ),
      ondragleave: ({ currentTarget }) => currentTarget.removeAttribute("data-drop"),
      ondrop({ currentTarget }) {
        currentTarget.removeAttribute("data-drop");
        if (isNeighbour) reorder(dragged, indexOf(id));
      },
    },
    h("span.twisty", { onclick: twist }, open !== null && depth > 0 && glyph("right")),
    glyph(kindOf(box)),
    h("span.name", labelOf(box)),
    isOnBoth &&
      h(
        "span.both",
        { "aria-hidden": true, title: "It is on the front and the back" },
        "both sides",
      ),
    isSame(id, place.box) &&
      h("i", { mounted: (mark) => mark.parentElement.scrollIntoView({ block: "nearest" }) }),
  );
}

/** @type {(event: KeyboardEvent, rows: Layer[], at: number) => boolean} whether it was used */
function onKey(event, rows, at) {
  const { key, altKey, shiftKey } = event;
  const [layer, step] = [
    rows[at],
    { ArrowUp: -1, ArrowDown: 1, Home: -rows.length, End: rows.length }[key],
  ];
  const group = lineage(layer.id)[1];
  if (step && altKey) shift(Math.sign(step))();
  else if (step && shiftKey) extend(rows, at, Math.sign(step));
  else if (step) go({ box: { ...rows[Math.min(Math.max(at + step, 0), rows.length - 1)].id } });
  else if (key === "ArrowLeft" && !layer.open && group)
    go({ box: { ...layer.id, key: group.key } });
  else if (key === "ArrowLeft" || key === "ArrowRight") fold(layer, key === "ArrowRight");
  else if (key === "Enter") focusCard();
  else return onBoxKey(event);
  return true;
}

/** @type {(rows: Layer[], at: number, step: number) => void} to the next that is no deeper */
function extend(rows, at, step) {
  const beyond = step > 0 ? rows.slice(at + 1) : rows.slice(1, at).reverse();
  const next = beyond.find(({ depth }) => depth <= rows[at].depth);
  if (next) toggle(chosenIds().some((id) => isSame(id, next.id)) ? rows[at].id : next.id);
}
