// Bringing a box to the front, out of any groups that hold it.

import { drawings, isExpression, labelOf, layoutDraft, lineage } from "../../deck/layout.js";
import { angleAround, apply, placing } from "../../deck/plane.js";
import { because } from "../../frame/api.js";
import { complain } from "../../frame/notices.js";
import { newKey, write } from "../../frame/writes.js";
import { reorder } from "./actions.js";
import { properties } from "./properties.js";

/** @typedef {Record<string, any>} Own */

const PLACING = "x y width height right bottom inset at share offset grow about rotate".split(" ");

/**
 * It stays where it is on this card, and keeps the style, names and conditions of its groups.
 * @param {BoxId} id
 */
export function bringToFront(id) {
  const [[box, ...holders], [drawn]] = [lineage(id), drawings(id)];
  if (holders.length === 1) return reorder(id, holders[0].boxes.length - 1);
  const groups = holders.slice(0, -1).map(({ own }) => own);
  const why =
    (id.layout && "this box belongs to an included layout") ||
    ([box.own, ...groups].some((own) => own.for) && "this box is repeated") ||
    (!drawn && "this card does not show that box");
  if (why) return complain(because(why, "It cannot be taken out of its group here."));
  const kept = Object.entries(box.own).filter(([key]) => !PLACING.includes(key));
  const [own, ...wrappers] = groups.reduce(within, [
    { ...Object.fromEntries(kept), ...placeOf(drawn) },
  ]);
  const changed = Object.keys({ ...own, ...box.own }).filter((name) => own[name] !== box.own[name]);
  /** @type {Api.SetProperty[]} */
  const sets = changed.map((name) => ({ op: "set", box: id.key, name, value: own[name] ?? "" }));
  const named = Object.fromEntries(wrappers.reverse().map((wrapper) => [newKey(), wrapper]));
  write(
    layoutDraft(`Bring ${labelOf(box)} to the front`, id, ...sets, {
      op: "lift",
      box: id.key,
      groups: named,
    }),
  );
}

/** @param {Api.PlacedBox} box */
function placeOf(box) {
  const rounded = (/** @type {number} */ length) => +length.toFixed(2);
  const [center, size] = [apply(placing(box), [0, 0]), box.frame.slice(2)];
  const [x, y] = center.map((middle, axis) => rounded((middle - size[axis] / 2) / box.scale));
  const [width, height] = size.map((length) => rounded(length / box.scale));
  const rotate = rounded(box.angle + angleAround(box));
  return { x, y, width, height, ...(rotate && { rotate }) };
}

/**
 * A box and the new groups round it, innermost first, with all that one more group hands down.
 *
 * A group's names and scale cannot be written on the box itself, which may have its own. Nor can a
 * style for which the box has an expression: if that comes out blank, the group's value holds.
 * @param {Own[]} layers
 * @param {Own} group
 */
function within(layers, group) {
  const [outer, handed] = [
    layers[layers.length - 1],
    properties().flatMap(({ key, top }) => (top ? key : [])),
  ];
  const given = Object.entries(group).filter(([key]) =>
    [...handed, "decoration", "let", "if"].includes(key),
  );
  const mustWrap =
    group.let || group.scale || handed.some((key) => key in group && isExpression(outer[key]));
  if (mustWrap) return [...layers, Object.fromEntries(given)];
  const tests = [group.if, outer.if]
    .filter(Boolean)
    .map((test) => test.replace(/^\s*\{\{(.*)\}\}\s*$/s, "$1"));
  const both = tests.length > 1 && { if: `(${tests[0]}) and (${tests[1]})` };
  return layers.with(-1, { ...outer, ...Object.fromEntries(given), ...outer, ...both });
}
