// Bringing a box to the front, out of any groups that hold it.

import { reshape } from "./box_actions.js";
import { WHOLE, childOf, drawings, isExpression, labelOf, parentOf, written } from "./layout.js";
import { complain } from "./notices.js";
import { angleAround, apply, placing } from "./plane.js";
import { state } from "./state.js";

const PLACING = "x y width height right bottom inset at share offset grow about rotate".split(" ");

/** @param {number} length */
const rounded = (length) => +length.toFixed(2);

/**
 * It stays where it is on this card, and keeps the style, names and conditions of its groups.
 * @param {BoxId} id
 */
export async function bringToFront(id) {
  const top = { layout: id.layout, path: [] };
  const last = (written(top)?.boxes.length ?? 0) - 1;
  const label = `Bring ${labelOf(id)} to the front`;
  if (id.path.length === 2) {
    return reshape(label, id, [{ op: "move", path: id.path, to: last }], childOf(top, last));
  }
  const groups = [];
  for (let at = parentOf(id); at.path.length; at = parentOf(at)) groups.push(written(at) ?? {});
  const [own, [drawn]] = [written(id) ?? {}, drawings(id)];
  const message =
    (id.layout && "this box belongs to an included layout") ||
    ([own, ...groups].some((box) => box.for) && "this box is repeated") ||
    (!drawn && "this card does not show that box");
  if (message) {
    const hint = "It cannot be taken out of its group here.";
    return complain([{ severity: "error", code: "cannot-edit", message, hint }]);
  }
  const kept = Object.entries(own).filter(([key]) => !PLACING.includes(key));
  /** @type {Mapping} */
  let value = { ...Object.fromEntries(kept), ...placeOf(drawn) };
  let lifted = childOf(WHOLE, last + 1);
  for (const group of groups) {
    if (mustWrap(value, group)) lifted = childOf(lifted, 0);
    value = within(value, group);
  }
  /** @type {TreeEdit[]} */
  const edits = [
    { op: "insert", path: childOf(WHOLE, last + 1).path, value },
    { op: "unset", path: id.path },
  ];
  await reshape(label, id, edits, lifted);
}

/** @param {PlacedBox} box */
function placeOf(box) {
  const [center, size] = [apply(placing(box), [0, 0]), box.frame.slice(2)];
  const [x, y] = center.map((middle, axis) => rounded((middle - size[axis] / 2) / box.scale));
  const [width, height] = size.map((length) => rounded(length / box.scale));
  const rotate = rounded(box.angle + angleAround(box));
  return { x, y, width, height, ...(rotate && { rotate }) };
}

/** The keys that a box inherits from its group. */
const handed = () => state.schema.filter(({ top }) => top).map(({ key }) => key);

/**
 * A group's names and scale cannot be written on the box itself, which may have its own. Nor can a
 * style for which the box has an expression: if that comes out blank, the group's value holds.
 * @param {Mapping} box
 * @param {Mapping} group
 */
const mustWrap = (box, group) =>
  Boolean(group.let || group.scale) ||
  handed().some((key) => key in group && isExpression(box[key]));

/**
 * The box, with all that a group hands down to it.
 * @param {Mapping} box
 * @param {Mapping} group
 */
function within(box, group) {
  const given = Object.entries(group).filter(([key]) =>
    [...handed(), "decoration", "let", "if"].includes(key),
  );
  if (mustWrap(box, group)) return { ...Object.fromEntries(given), boxes: [box] };
  const tests = [group.if, box.if]
    .filter(Boolean)
    .map((test) => test.replace(/^\s*\{\{(.*)\}\}\s*$/s, "$1"));
  const both = tests.length > 1 && { if: `(${tests[0]}) and (${tests[1]})` };
  return { ...box, ...Object.fromEntries(given), ...box, ...both };
}
