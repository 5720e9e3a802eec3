// The layout of the face that is shown: its boxes as written, and as they were drawn.

import { quadOf, reaches } from "./plane.js";
import { state } from "./state.js";

export const CONTENTS = /** @type {const} */ (["text", "icon", "image", "qr"]);
/** @type {BoxId} */
export const WHOLE = { layout: "", path: [] };

/** @param {BoxId} id */
export const keyOf = ({ layout, path }) => JSON.stringify([layout, path]);

/** @param {unknown} value */
export const isExpression = (value) =>
  /\{[{%]/.test(
    typeof value === "string" ? value : JSON.stringify(value ?? "").replace(/[{]"/g, ""),
  );

/** @param {BoxId} id */
export const fileOf = (id) => state.print?.layouts[id.layout];

/**
 * @param {BoxId | null} id
 * @returns {Mapping | undefined}
 */
export function written(id) {
  const found = id?.path.reduce((value, key) => value?.[key], fileOf(id)?.value);
  return found && typeof found === "object" && !Array.isArray(found) ? found : undefined;
}

/** @param {BoxId} id */
export const parentOf = ({ layout, path }) => ({ layout, path: path.slice(0, -2) });

/**
 * @param {BoxId} id
 * @param {number} index
 */
export const childOf = ({ layout, path }, index) => ({ layout, path: [...path, "boxes", index] });

/**
 * Whether the first box is the second, or lies inside it.
 * @param {BoxId} inner
 * @param {BoxId} outer
 */
export const isWithin = (inner, outer) =>
  inner.layout === outer.layout && outer.path.every((key, n) => inner.path[n] === key);

/** @param {BoxId} id */
export function drawings(id) {
  const same = (/** @type {BoxId} */ box) =>
    isWithin(box, id) && box.path.length === id.path.length;
  return state.print?.boxes.filter(same) ?? [];
}

/** The drawing of the selected box that has the handles. One that bleeds is given as it is written. */
export function selectedBox() {
  const all = state.selected?.path.length ? drawings(state.selected) : [];
  const box = all.at(state.instance) ?? all.at(0);
  if (!box || !state.print || !/^(true|yes)$/i.test(written(box)?.bleed) || box.angle) return box;
  const { size } = state.print;
  const [x, y] = [0, 1].map((axis) => Math.max(box.frame[axis], -box.around[4 + axis]));
  const [right, bottom] = [0, 1].map((axis) =>
    Math.min(box.frame[axis] + box.frame[2 + axis], size[axis] - box.around[4 + axis]),
  );
  return right > x && bottom > y ? { ...box, frame: [x, y, right - x, bottom - y] } : box;
}

/**
 * The box that a click means: the smallest there that shows something, or else that is painted.
 * A bundled part, such as a look's scenery, is one thing.
 * @param {Point} point
 * @param {number} slack
 */
export function boxAt(point, slack) {
  const isSealed = (/** @type {BoxId} */ box) => box.layout && fileOf(box)?.file.startsWith("<");
  const cost = (/** @type {PlacedBox} */ box) =>
    box.frame[2] * box.frame[3] * (box.holds ? 0.02 : written(box)?.include ? 1.01 : 1);
  return state.print?.boxes
    .filter((box) => box.path.length && (!isSealed(box) || box.holds === "image" || box.field))
    .filter(
      (box) =>
        (box.holds || box.painted || written(box)?.include) && reaches(quadOf(box), point, slack),
    )
    .reverse()
    .sort((one, other) => cost(one) - cost(other))[0];
}

/** @param {PlacedBox} box */
export const selecting = (box) => ({
  selected: { layout: box.layout, path: box.path },
  instance: drawings(box).indexOf(box),
});

/**
 * @param {Mapping} box
 * @returns {import("./glyphs.js").Glyph}
 */
export function kindOf(box) {
  if (box.include) return "include";
  if (box.arrange === "row" || box.arrange === "column") return box.arrange;
  return CONTENTS.find((key) => key in box) ?? (box.boxes ? "group" : "shape");
}

/** @param {BoxId} id */
export function labelOf(id) {
  const box = written(id) ?? {};
  if (!id.path.length) return "Whole card";
  if (typeof box.name === "string" && box.name) return box.name;
  const kind = kindOf(box);
  const held = `${box[kind] ?? ""}`;
  const side = /^side == ['"](\w+)['"]$/.exec(box.if)?.[1];
  const named = isExpression(held)
    ? /\b\w+(?:\.get\(['"]|\.|\[['"])(\w[\w ]*\w|\w)/.exec(held)?.[1]
    : held;
  const shape = box.shape ?? (box.sides || box.points ? "polygon" : box.path ? "drawing" : "panel");
  const words = named?.replace(/^.*\/|\.ya?ml$/g, "") || (box.boxes && side) || box.arrange;
  const label = `${words && !isExpression(words) ? words : kind === "shape" ? shape : kind}`;
  return label[0].toUpperCase() + label.slice(1).replaceAll("_", " ");
}

/**
 * How a template names a card's field.
 * @param {string} field such as `stats.hp`
 */
export const reference = (field) =>
  /^[a-z_]\w*(\.[a-z_]\w*|\[\d+\])*$/i.test(field)
    ? `card.${field}`
    : `card[${JSON.stringify(field)}]`;

/** The columns of the card that is shown, under the names that its template knows. */
export function boundColumns() {
  const columns = state.print?.card.columns ?? [];
  const name = state.side === "front" ? "front" : "field";
  return columns
    .map((column, index) => ({ ...column, index, name: column[name] }))
    .filter(({ name }) => name);
}
