// Grouping and ungrouping boxes, and bringing one to the front. Each stays where it is on this card,
// and keeps the style, names and conditions of the groups that it leaves.

import { allOf, asIf, conditionIn } from "../../deck/conditions.js";
import { isExpression } from "../../deck/formulas.js";
import { drawings, labelOf, layoutDraft, lineage, setting, sideOf } from "../../deck/layout.js";
import { angleAround, apply, boundsOf, placing, quadOf } from "../../deck/plane.js";
import { because } from "../../frame/api.js";
import { complain } from "../../frame/notices.js";
import { newKey, write } from "../../frame/writes.js";
import { reorder } from "./actions.js";
import { properties } from "./properties.js";
import { choose } from "./selection.js";

/** @typedef {Record<string, any>} Own */

const PLACING = "x y width height right bottom inset at share offset grow about rotate".split(" ");
const FRAME = ["x", "y", "width", "height"];

/** @param {number} length */
const rounded = (length) => +length.toFixed(2);

/**
 * From a box's own top left corner to the face.
 * @param {Placed} box
 */
function insideOf({ around, frame: [x, y, width, height], angle }) {
  const centered = new DOMMatrix(around).translate(x + width / 2, y + height / 2);
  return centered.rotate(angle).translate(-width / 2, -height / 2);
}

/**
 * Where a box is or, if this card does not show it, where its plain lengths would put it.
 * @param {BoxId} id
 * @returns {Placed | undefined}
 */
function placed(id) {
  const [[drawn], [box, group]] = [drawings(id), lineage(id)];
  if (drawn || !group || group.own.arrange) return drawn;
  const parent = placed({ ...id, key: group.key });
  if (!parent) return undefined;
  const frame = FRAME.map((name, n) => {
    const [, number, share] = /^(-?[\d.]+)(%?)$/.exec(box.own[name]) ?? [];
    return Number(number) * (share ? parent.frame[2 + (n % 2)] / 100 : parent.scale);
  });
  const [{ a, b, c, d, e, f }, angle] = [insideOf(parent), parseFloat(box.own.rotate ?? "0")];
  const isKnown = ![...frame, angle].some(isNaN) && !box.own.offset && !box.own.grow;
  return isKnown ? { around: [a, b, c, d, e, f], frame, angle, scale: parent.scale } : undefined;
}

/** @type {(box: Placed, parent: Placed) => Placed} as it would lie if the parent held it */
function relative(box, parent) {
  const matrix = insideOf(parent);
  const center = apply(matrix.inverse().multiply(placing(box)), [0, 0]);
  const corner = center.map((middle, axis) => middle - box.frame[2 + axis] / 2);
  const angle = box.angle + angleAround(box) - parent.angle - angleAround(parent);
  return { ...box, around: [1, 0, 0, 1, 0, 0], frame: [...corner, ...box.frame.slice(2)], angle };
}

/** @type {(box: Placed, written: (length: number, n: number) => unknown) => Own} */
const placeOf = ({ frame, angle }, written) => ({
  ...Object.fromEntries(FRAME.map((name, n) => [name, written(frame[n], n)])),
  ...(rounded(angle) && { rotate: rounded(angle) }),
});

/** @type {(box: Placed) => Own} */
const inMillimetres = (box) => placeOf(box, (length) => rounded(length / box.scale));

/**
 * Says why these boxes cannot leave their groups for this one, if they cannot.
 * @param {BoxId[]} ids
 * @param {string} parent its key
 */
function isRefused(ids, parent) {
  const why = ids.map((id) => {
    const line = lineage(id);
    const left = line.slice(
      0,
      line.findIndex(({ key }) => key === parent),
    );
    if (left.some(({ own }) => own.for)) return `“${labelOf(line[0])}” is repeated`;
    return !placed(id) && `this card does not show “${labelOf(line[0])}”`;
  });
  const [first] = why.flatMap((one) => one || []);
  if (first) complain(because(first, "It cannot be moved into or out of a group here."));
  return Boolean(first);
}

/**
 * The edits that make a box the last of another's, in a new place.
 * @param {BoxId} id
 * @param {string} holder the key of the group round it that it stays within
 * @param {Own} place
 * @param {object} [more]
 * @param {[string, Own]} [more.made] a new group that takes it, by its key
 * @param {string} [more.into] the key of a group that was made for another box
 * @param {boolean} [more.sideless] that group keeps to the side for it
 * @returns {Api.LayoutWrite["edits"]}
 */
function lifting(id, holder, place, { made, into = holder, sideless } = {}) {
  const [box, ...holders] = lineage(id);
  const groups = holders.slice(
    0,
    holders.findIndex(({ key }) => key === holder),
  );
  const kept = Object.entries(box.own).filter(([key]) => !PLACING.includes(key));
  const layers = groups.map(({ own }) => own).reduce(within, [Object.fromEntries(kept)]);
  const [inner, ...wrappers] = layers.map((own) =>
    sideless && own.if ? { ...own, if: asIf({ ...conditionIn(own.if), side: "" }) } : own,
  );
  const own = { ...inner, ...place };
  const changed = Object.keys({ ...own, ...box.own }).filter((name) => own[name] !== box.own[name]);
  const wrapping = wrappers
    .reverse()
    .map(({ if: test, ...rest }) => [newKey(), { ...(test && { if: test }), ...rest }]);
  return [
    ...setting(id.key, Object.fromEntries(changed.map((name) => [name, own[name] ?? ""]))),
    {
      op: "lift",
      box: id.key,
      parent: into,
      groups: Object.fromEntries([...(made ? [made] : []), ...wrapping]),
    },
  ];
}

/** @param {BoxId} id */
export function bringToFront(id) {
  const [box, ...holders] = lineage(id);
  if (holders.length === 1) return reorder(id, holders[0].boxes.length - 1);
  const { key } = holders[holders.length - 1];
  const [own, whole] = [placed(id), placed({ ...id, key })];
  if (id.layout) return complain(because("this box belongs to an included layout"));
  if (isRefused([id], key) || !own || !whole) return;
  const edits = lifting(id, key, inMillimetres(relative(own, whole)));
  write(layoutDraft(`Bring ${labelOf(box)} to the front`, id, ...edits));
}

/**
 * Its boxes are placed in shares of it, so that they stretch with it.
 * @param {BoxId[]} chosen
 */
export function group(chosen) {
  if (chosen.length < 2) return;
  const lines = chosen.map(lineage);
  const holder = lines[0].find(
    (one, n) => n > 0 && !one.own.arrange && lines.every((line) => line.includes(one)),
  );
  const parent = holder && placed({ ...chosen[0], key: holder.key });
  if (!holder || isRefused(chosen, holder.key) || !parent) return;
  const order = keysOf(holder);
  const ids = chosen.toSorted((one, other) => order.indexOf(one.key) - order.indexOf(other.key));
  const boxes = ids.flatMap((id) => placed(id) ?? []).map((box) => relative(box, parent));
  const frame = boundsOf(boxes.flatMap((box) => quadOf(box)));
  const [sides, key] = [new Set(ids.map(sideOf)), newKey()];
  const side = sides.size === 1 && !sideOf({ ...ids[0], key: holder.key }) && [...sides][0];
  const own = {
    name: "Group",
    ...(side && { if: `side == '${side}'` }),
    ...inMillimetres({ ...parent, frame, angle: 0 }),
  };
  /** @type {(length: number, n: number) => string} */
  const share = (length, n) =>
    `${rounded((100 * (length - (n < 2 ? frame[n] : 0))) / (frame[2 + (n % 2)] || 1))}%`;
  const edits = ids.flatMap((id, n) =>
    lifting(id, holder.key, placeOf(boxes[n], share), {
      ...(n ? { into: key } : { made: [key, own] }),
      sideless: Boolean(side),
    }),
  );
  // It lies where the topmost of them lay.
  const top = holder.boxes.findIndex((one) => lineage(ids[ids.length - 1]).includes(one));
  const before = holder.boxes[top + 1]?.key ?? "";
  write(
    layoutDraft(
      "Group boxes",
      ids[0],
      ...edits,
      { op: "move", box: key, before },
      ...emptied(ids, holder),
    ),
  );
  choose([{ ...ids[0], key }]);
}

/**
 * Takes away the groups that held only these, and that draw nothing themselves.
 * @param {BoxId[]} ids
 * @param {Api.Box} holder which stays
 * @returns {Api.RemoveBox[]}
 */
function emptied(ids, holder) {
  const isLeft = (/** @type {Api.Box} */ { key }) => ids.some((id) => id.key === key);
  const husks = ids
    .map((id) => lineage(id).slice(1, 3))
    .filter(([one, parent]) => one !== holder && !parent.own.arrange && one.boxes.every(isLeft))
    .filter(([{ own }]) => !own.fill && !own.stroke);
  return [...new Set(husks.map(([{ key }]) => key))].map((box) => ({ op: "remove", box }));
}

/** @type {(box: Api.Box) => string[]} in the order of drawing */
const keysOf = ({ key, boxes }) => [key, ...boxes.flatMap(keysOf)];

/** @param {BoxId} id */
export function canUngroup(id) {
  const [box, holder] = lineage(id);
  const does = ["arrange", "for", "fill", "stroke", "clip"].some(
    (name) => name in (box?.own ?? {}),
  );
  return Boolean(holder) && box.boxes.length > 0 && !does && !holder.own.arrange;
}

/** @param {BoxId} id */
export function ungroup(id) {
  if (!canUngroup(id)) return;
  const [box, holder] = lineage(id);
  const [ids, parent] = [
    box.boxes.map(({ key }) => ({ ...id, key })),
    placed({ ...id, key: holder.key }),
  ];
  if (isRefused(ids, holder.key) || !parent) return;
  const edits = ids.flatMap((one) => {
    const own = lifting(one, holder.key, inMillimetres(relative(placed(one) ?? parent, parent)));
    const { groups = {} } = /** @type {Api.LiftBox} */ (own.at(-1));
    /** @type {Api.MoveBox} */
    const move = { op: "move", box: Object.keys(groups)[0] ?? one.key, before: id.key };
    return [...own, move];
  });
  write(layoutDraft(`Ungroup ${labelOf(box)}`, id, ...edits, { op: "remove", box: id.key }));
  choose(ids);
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
  const both = group.if && outer.if && { if: allOf(group.if, outer.if) };
  return layers.with(-1, { ...outer, ...Object.fromEntries(given), ...outer, ...both });
}
