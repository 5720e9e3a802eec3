// The layout of the face that is shown: its boxes as written, and as they were drawn.

import { component, pile } from "../frame/game.js";
import { go, place } from "../frame/place.js";
import { foreseeing, unseen } from "../frame/queries.js";
import { draft } from "../frame/writes.js";
import { capital } from "../ui/words.js";
import { conditionIn } from "./conditions.js";
import { withBoxEdit } from "./edits.js";
import { inBraces, isExpression, lookupIn } from "./formulas.js";
import { quadOf, reaches } from "./plane.js";
import { printAnswer, printed } from "./print.js";

export const CONTENTS = /** @type {const} */ (["text", "icon", "image", "qr"]);
/** @type {BoxId} */
export const WHOLE = { layout: "", key: "whole" };

const HOLLOW = 8; // times its area, that an outline with no fill counts for a click
const foreseen = foreseeing(withBoxEdit);
/** @type {WeakMap<Api.Box, Map<string, Api.Box[]>>} */
const lineages = new WeakMap();

/** @type {(one: BoxId | null, other: BoxId | null) => boolean} */
export const isSame = (one, other) => one?.key === other?.key && one?.layout === other?.layout;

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
 * Which ready part a box is, if it is one.
 * @param {Api.Box | undefined} box
 */
export const partOf = (box) =>
  /^ready\/(badge|pips|bar|table|logo)\.yaml$/.exec(box?.own.include)?.[1];

/**
 * Whether it is a group whose boxes stretch with it, as the editor makes one.
 * @param {Api.Box} box
 */
export const isGroup = ({ key, own, boxes }) =>
  key !== WHOLE.key &&
  !own.arrange &&
  boxes.length > 1 &&
  boxes.every((one) => ["x", "y", "width", "height"].every((name) => /%$/.test(one.own[name])));

/**
 * Whether it lies loose on the card, as a box that was added does, and hides what is under it.
 * @param {Api.PlacedBox} box
 */
export function isOnTop(box) {
  const [own, ...groups] = lineage(box);
  const [width, height] = printed()?.size ?? [];
  const isLoose = own && !box.layout && groups.slice(0, -1).every(isGroup) && "width" in own.own;
  const isSolid = own && !own.boxes.length && (box.holds || box.shown.fill || partOf(own));
  return Boolean(isLoose && isSolid && box.frame[2] * box.frame[3] < (width * height) / 4);
}

/**
 * Whether it is the card's ground or frame, which a slip of the hand must not move.
 * @param {Api.PlacedBox} box
 */
export function isGround(box) {
  const [width, height] = printed()?.size ?? [];
  const isSeen = box.painted || box.holds === "image" || written(box)?.own.include;
  const isLarge = box.frame[2] * box.frame[3] > 0.7 * width * height;
  return Boolean(isSeen && isLarge && !["text", "icon"].includes(box.holds));
}

/** Those that the pointer can choose. A bundled part, such as a look's scenery, is one thing. */
export function tangibleBoxes() {
  const isSealed = (/** @type {Api.PlacedBox} */ box) =>
    box.layout.startsWith("ready/") ||
    (box.layout && fileOf(box).startsWith("<") && box.holds !== "image" && !box.field);
  return (printed()?.boxes ?? []).filter(
    (box) =>
      box.path.length &&
      !isSealed(box) &&
      written(box) &&
      (box.holds || box.painted || written(box)?.own.include),
  );
}

/**
 * The box that a click means: the smallest there that shows something, or else that is painted.
 * @param {Point} point
 * @param {number} slack
 */
export function boxAt(point, slack) {
  const isFull = (/** @type {Api.PlacedBox} */ box) => box.holds || partOf(written(box));
  /** A frame with nothing in it is seen through, and gives way to what lies there. */
  const weight = (/** @type {Api.PlacedBox} */ box) => {
    const { include, scenery } = written(box)?.own ?? {};
    return isFull(box) ? 0.02 : include ? 1.01 : box.shown.fill || scenery ? 1 : HOLLOW;
  };
  const cost = (/** @type {Api.PlacedBox} */ box) => box.frame[2] * box.frame[3] * weight(box);
  const there = tangibleBoxes().filter((box) => reaches(quadOf(box), point, slack));
  const cover = there.findLastIndex((box) => isOnTop(box) && box.holds !== "text");
  return there
    .slice(Math.max(cover, 0))
    .reverse()
    .sort((one, other) => cost(one) - cost(other))
    .at(0);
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
  const part = partOf({ key, own, boxes });
  if (part) return /** @type {import("../ui/glyphs.js").Glyph} */ (part);
  if (own.include) return "include";
  if (own.arrange === "row" || own.arrange === "column") return own.arrange;
  return CONTENTS.find((name) => name in own) ?? (boxes.length ? "group" : "shape");
}

/** @param {Api.Box | undefined} box */
export function labelOf(box) {
  if (!box || box.key === WHOLE.key)
    return pile()?.section === "decks" ? "Whole card" : "Whole face";
  const [{ own }, kind] = [box, kindOf(box)];
  if (typeof own.name === "string" && own.name) return own.name;
  const by = lookupIn(inBraces(own[kind]))?.by.replace(/^card\./, "");
  if (by) return `${kind === "image" ? "Picture" : capital(kind)} by ${by.replaceAll("_", " ")}`;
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
 * @param {string} label
 * @param {BoxId} id any box of the layout
 * @param {Api.LayoutWrite["edits"]} edits
 */
export const layoutDraft = (label, id, ...edits) =>
  draft("write_layout", label, { file: fileOf(id), edits });

/**
 * The edits that give a box these values. A blank takes its key out.
 * @param {string} box its key
 * @param {Record<string, any>} values
 * @returns {Api.SetProperty[]}
 */
export const setting = (box, values) =>
  Object.entries(values).map(([name, value]) => ({ op: "set", box, name, value }));

/** Whether the layout draws other sides or panels too. */
export function isShared() {
  const [deck, whole] = [pile(), written(WHOLE)];
  if (!deck) return component()?.section === "boxes";
  return !deck.back || deck.back === deck.front || /\bside\b/.test(JSON.stringify(whole));
}

/**
 * The one side on which a box is drawn; blank if it may be on any.
 * @param {BoxId} id
 */
export function sideOf(id) {
  const [box, ...groups] = lineage(id);
  return box
    ? (groups.map(({ own }) => conditionIn(own.if).side).find(Boolean) ?? ownSide(box))
    : "";
}

/** @type {(box: Api.Box) => string} */
function ownSide({ own, boxes }) {
  const inner = new Set(own.fill || own.stroke ? [] : boxes.map(ownSide));
  return conditionIn(own.if).side || (inner.size === 1 ? [...inner][0] : "");
}

/** Whether the layout is a look, or a copy of one. */
export const isLook = () =>
  Object.values(written(WHOLE)?.own.let ?? {}).some((one) => `${one}`.includes("deck.usual("));
