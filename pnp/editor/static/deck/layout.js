// The layout of the face that is shown: its boxes as written, and as they were drawn.

import { pile } from "../frame/game.js";
import { go, place } from "../frame/place.js";
import { foreseeing, unseen } from "../frame/queries.js";
import { draft, newKey } from "../frame/writes.js";
import { capital } from "../ui/words.js";
import { withBoxEdit } from "./edits.js";
import { quadOf, reaches } from "./plane.js";
import { printAnswer, printed } from "./print.js";
import { cardTable } from "./table.js";

export const CONTENTS = /** @type {const} */ (["text", "icon", "image", "qr"]);
/** @type {BoxId} */
export const WHOLE = { layout: "", key: "whole" };

const foreseen = foreseeing(withBoxEdit);
/** @type {WeakMap<Api.Box, Map<string, Api.Box[]>>} */
const lineages = new WeakMap();

/** @type {(one: BoxId | null, other: BoxId | null) => boolean} */
export const isSame = (one, other) => one?.key === other?.key && one?.layout === other?.layout;

/** @param {unknown} value */
export const isExpression = (value) =>
  /\{[{%]/.test(
    typeof value === "string" ? value : JSON.stringify(value ?? "").replace(/[{]"/g, ""),
  );

/** @param {BoxId} id */
export const fileOf = ({ layout }) => printed()?.layouts[layout]?.file ?? "";

/**
 * The box, as the user has left it, and then each group that holds it. None if it is gone.
 * @param {BoxId | null} id
 * @returns {Api.Box[]}
 */
export function lineage(id) {
  const answer = printAnswer();
  const layout = id && answer.value?.layouts[id.layout];
  if (!layout) return [];
  const own = unseen(answer).filter(
    ({ route, asked }) => route === "write_layout" && asked.file === layout.file,
  );
  const whole = foreseen(
    layout.whole,
    own.filter(({ asked }) => asked.deck === place.deck),
  );
  if (!lineages.has(whole)) lineages.set(whole, new Map(descend(whole, [])));
  return lineages.get(whole)?.get(id.key) ?? [];
}

/** @type {(box: Api.Box, groups: Api.Box[]) => [string, Api.Box[]][]} */
const descend = (box, groups) => [
  [box.key, [box, ...groups]],
  ...box.boxes.flatMap((inner) => descend(inner, [box, ...groups])),
];

/** @param {BoxId | null} id */
export const written = (id) => lineage(id).at(0);

/** The selected box, unless it is gone or is the whole card. */
export const chosenId = () => (lineage(place.box).length > 1 ? place.box : null);

/** @param {BoxId} id */
export const drawings = (id) => printed()?.boxes.filter((box) => isSame(box, id)) ?? [];

/** The drawing of the selected box that has the handles. One that bleeds is given as it is written. */
export function chosenBox() {
  const [id, print] = [chosenId(), printed()];
  const box = id ? (drawings(id).at(place.instance) ?? drawings(id).at(0)) : undefined;
  if (!box || !print || !/^(true|yes)$/i.test(written(box)?.own.bleed) || box.angle) return box;
  const [x, y] = [0, 1].map((axis) => Math.max(box.frame[axis], -box.around[4 + axis]));
  const [right, bottom] = [0, 1].map((axis) =>
    Math.min(box.frame[axis] + box.frame[2 + axis], print.size[axis] - box.around[4 + axis]),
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
  const isSealed = (/** @type {BoxId} */ box) => box.layout && fileOf(box).startsWith("<");
  const cost = (/** @type {Api.PlacedBox} */ box) =>
    box.frame[2] * box.frame[3] * (box.holds ? 0.02 : written(box)?.own.include ? 1.01 : 1);
  return printed()
    ?.boxes.filter((box) => box.path.length && reaches(quadOf(box), point, slack) && written(box))
    .filter((box) => !isSealed(box) || box.holds === "image" || box.field)
    .filter((box) => box.holds || box.painted || written(box)?.own.include)
    .reverse()
    .sort((one, other) => cost(one) - cost(other))[0];
}

/** @param {Api.PlacedBox} box */
export const select = (box) =>
  go({
    box: { layout: box.layout, key: box.key },
    instance: Math.max(drawings(box).indexOf(box), 0),
  });

/**
 * @param {Api.Box} box
 * @returns {import("../ui/glyphs.js").Glyph}
 */
export function kindOf({ key, own, boxes }) {
  if (key === WHOLE.key) return "card";
  if (own.include) return "include";
  if (own.arrange === "row" || own.arrange === "column") return own.arrange;
  return CONTENTS.find((name) => name in own) ?? (boxes.length ? "group" : "shape");
}

/** @param {Api.Box | undefined} box */
export function labelOf(box) {
  if (!box || box.key === WHOLE.key) return "Whole card";
  const [{ own }, kind] = [box, kindOf(box)];
  if (typeof own.name === "string" && own.name) return own.name;
  const held = `${own[kind] ?? ""}`;
  const side = /^side == ['"](\w+)['"]$/.exec(own.if)?.[1];
  const named = isExpression(held)
    ? /\b\w+(?:\.get\(['"]|\.|\[['"])(\w[\w ]*\w|\w)/.exec(held)?.[1]
    : held;
  const shape = own.shape ?? (own.sides || own.points ? "polygon" : own.path ? "drawing" : "panel");
  const words = named?.replace(/^.*\/|\.ya?ml$/g, "") || (box.boxes.length && side) || own.arrange;
  return capital(
    `${words && !isExpression(words) ? words : kind === "shape" ? shape : kind}`,
  ).replaceAll("_", " ");
}

/**
 * How a template names a card's field.
 * @param {string} field such as `stats.hp`
 */
export const reference = (field) =>
  /^[a-z_]\w*(\.[a-z_]\w*|\[\d+\])*$/i.test(field)
    ? `card.${field}`
    : `card[${JSON.stringify(field)}]`;

/** The deck's columns, each with the `name` by which this side's template knows it. */
export const boundColumns = () =>
  (cardTable()?.columns ?? [])
    .map((column) => ({ ...column, name: place.side === "front" ? column.front : column.field }))
    .filter(({ name }) => name);

/**
 * @param {string} label
 * @param {BoxId} id any box of the layout
 * @param {Api.LayoutWrite["edits"]} edits
 */
export const layoutDraft = (label, id, ...edits) =>
  draft("write_layout", label, { file: fileOf(id), edits });

/**
 * A new box above all others, in the middle of the side that is shown, and on that side alone.
 * @param {string} label
 * @param {Record<string, unknown>} own
 * @param {number[]} size as shares of the card's width
 */
export function adding(label, own, size) {
  const [whole, print, deck] = [written(WHOLE), printed(), pile()];
  if (!whole || !print) return undefined;
  const rounded = (/** @type {number} */ length) => Math.round(length * 2) / 2;
  const [across, down] = print.size.map((length) => length / (drawings(WHOLE)[0]?.scale ?? 1));
  const [width, height] = size.map((share) => rounded(share * Math.min(across, down)));
  const isOfOneSide =
    deck?.back && deck.back !== deck.front && !/\bside\b/.test(JSON.stringify(whole));
  const at = { x: rounded((across - width) / 2), y: rounded((down - height) / 2), width, height };
  const value = { ...(!isOfOneSide && { if: `side == '${print.side}'` }), ...own, ...at };
  const id = { layout: "", key: newKey() };
  return {
    id,
    value,
    draft: layoutDraft(`Add ${label}`, id, { op: "add", box: id.key, parent: WHOLE.key, value }),
  };
}
