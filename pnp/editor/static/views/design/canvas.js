// Pointing at a layout's boxes: choosing, dragging, and nudging them with the keys.

import * as layout from "../../deck/layout.js";
import { boundsOf, pointsOf, quadOf, reaches } from "../../deck/plane.js";
import { printed, scale } from "../../deck/print.js";
import { outlined, pointOf } from "../../deck/stage.js";
import { go, place } from "../../frame/place.js";
import { type, write } from "../../frame/writes.js";
import { h } from "../../ui/dom.js";
import { focus, part } from "../../ui/store.js";
import { duplicate, heldBoxes, pending, posedBoxes, remove, reposing } from "./actions.js";
import { cropKey, cropShapes, pressCrop, wheelCrop } from "./cropper.js";
import { group, ungroup } from "./grouping.js";
import { ghostOf, handlesOf, readout, snapLines } from "./handles.js";
import { grown, moved, resized, shifted, spun } from "./posing.js";
import { choose, chosenIds, isInside, toggle } from "./selection.js";
import { linesFor } from "./snapping.js";

/** @typedef {PointerEvent & {currentTarget: HTMLElement}} Press */

const REACH = 5; // px, of a snap
const SLIP = 3; // px that a click may move
const NUDGING = 90; // ms between two keys that are written as one
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * `pulled` has a pose for each box that is held, and `swept` the corners of a sweep.
 * @type {{hovered?: Api.PlacedBox, pulled?: Posed[], snapped?: (number | undefined)[], swept?: Point[]}}
 */
const AT_REST = {};
const [pointer, setPointer] = part("pointer", AT_REST);

/**
 * One upright box, on the face, round some others.
 * @param {Api.PlacedBox[]} boxes
 * @returns {Api.PlacedBox}
 */
const around = (boxes) => ({
  ...boxes[0],
  around: [1, 0, 0, 1, 0, 0],
  frame: boundsOf(boxes.flatMap((box) => quadOf(box))),
  angle: 0,
});

export function canvasShapes() {
  const [print, held, { hovered, pulled, snapped, swept }] = [printed(), heldBoxes(), pointer];
  if (!print) return [];
  if (place.cropping && held[0]?.art) return cropShapes(held[0]);
  const poses = held.map((box, n) => pulled?.[n] ?? pending(box));
  const posed = held.map((box, n) => ({ ...box, ...poses[n] }));
  const isHovered = hovered && print.boxes.includes(hovered) && !pulled && !swept;
  return [
    ...held.flatMap((box, n) => (poses[n] ? ghostOf(print, box, poses[n]) : [])),
    isHovered && outlined("hovered", quadOf(hovered)),
    pulled && snapLines(snapped ?? [], print.size),
    held.length === 1 && handlesOf(held[0], posed[0], scale()),
    held.length === 1 && poses[0] && readout(held[0], poses[0], scale()),
    held.length > 1 && [
      ...posed.flatMap((box) => ["halo-line", "chosen"].map((kind) => outlined(kind, quadOf(box)))),
      outlined("sibling", quadOf(around(posed))),
    ],
    swept && h("polygon.hovered", { points: pointsOf(swept) }),
  ];
}

/**
 * A box of a group stands for the group, until that or something in it is selected.
 * @param {Api.PlacedBox} box
 */
function meant(box) {
  const groups = layout.lineage(box).slice(1).filter(layout.isGroup);
  const isOpen = (/** @type {BoxId} */ id) =>
    chosenIds().some((one) => layout.isSame(one, id) || isInside(one, id));
  const closed = groups
    .map(({ key }) => ({ layout: box.layout, key }))
    .findLast((id) => !isOpen(id));
  return (closed && layout.drawings(closed).at(0)) ?? box;
}

/** @param {MouseEvent} event */
function boxUnder(event) {
  const box = layout.boxAt(pointOf(event), 2 / scale());
  return box && meant(box);
}

/** @param {Api.PlacedBox} [hovered] */
const hover = (hovered) => hovered === pointer.hovered || setPointer({ hovered });

/** @type {import("../../ui/dom.js").Props} */
export const canvasHandlers = {
  onpointerdown: (event) => event.button || press(event),
  onpointermove: (event) => event.buttons || hover(boxUnder(event)),
  onpointerleave: () => hover(),
  ondblclick: open,
  onwheel: wheelCrop,
  onkeydown: (event) => onKey(event) && event.preventDefault(),
};

/**
 * Follows the pointer until it is let go. Esc cancels.
 * @param {Press} event
 * @param {(move: PointerEvent) => unknown} follow
 * @param {() => unknown} drop
 * @param {() => unknown} click if it has not moved
 */
function following(event, follow, drop, click) {
  const [surface, listening] = [event.currentTarget, new AbortController()];
  const { signal } = listening;
  let hasMoved = false;
  const end = (/** @type {boolean} */ keep) => {
    listening.abort();
    if (keep) (hasMoved ? drop : click)();
    setPointer({ pulled: undefined, swept: undefined });
  };
  const onMove = (/** @type {PointerEvent} */ move) => {
    hasMoved ||= Math.hypot(move.x - event.x, move.y - event.y) >= SLIP;
    if (hasMoved) follow(move);
  };
  const cancel = (/** @type {KeyboardEvent} */ key) => {
    key.stopPropagation();
    if (key.key === "Escape") end(false);
  };
  surface.setPointerCapture(event.pointerId);
  surface.addEventListener("pointermove", onMove, { signal });
  surface.addEventListener("pointerup", () => end(true), { signal });
  surface.addEventListener("pointercancel", () => end(false), { signal });
  addEventListener("keydown", cancel, { signal, capture: true });
}

/** @param {Press} event */
function press(event) {
  const [from, held] = [pointOf(event), heldBoxes()];
  const handle = event.target instanceof SVGElement ? event.target.dataset.handle : undefined;
  const pressed = held.find((box) => reaches(quadOf(box, pending(box)), from, 0));
  if (place.cropping && pressed?.art) return pressCrop(event, pressed);
  const under = pressed && pending(pressed) ? pressed : boxUnder(event);
  const isAdding = event.shiftKey || event.ctrlKey || event.metaKey;
  const take = () => {
    if (isAdding) return under && toggle(pressed && isInside(under, pressed) ? pressed : under);
    return under
      ? (held.length === 1 && under === held[0]) || layout.select(under)
      : go({ box: null });
  };
  // Several boxes, or a group, are dragged by any part of them.
  const isGrasped =
    pressed &&
    !layout.isGround(pressed) &&
    (held.length > 1 || !under || under === pressed || layout.written(pressed)?.boxes.length);
  if (handle || isGrasped) return pull(event, handle, () => handle || take());
  if (isAdding || !under || layout.isGround(under))
    return sweep(event, isAdding ? chosenIds() : [], take);
  take();
  pull(event, undefined, () => {});
}

/** @type {(event: Press, handle: string | undefined, click: () => unknown) => void} */
function pull(event, handle, click) {
  const [from, boxes, print] = [pointOf(event), posedBoxes(), printed()];
  if (!boxes.length || !print) return;
  const [box, lines] = [boxes.length > 1 ? around(boxes) : boxes[0], linesFor(print, boxes)];
  const follow = (/** @type {PointerEvent} */ move) => {
    const reach = move.altKey ? 0 : REACH / scale();
    const tug = { box, from, to: pointOf(move), locked: move.shiftKey, lines, reach };
    const grip = handle?.split(",").map(Number);
    const pose = handle === "turn" ? spun(tug) : grip ? resized(tug, grip) : moved(tug);
    const vector = [0, 1].map((axis) => pose.frame[axis] - box.frame[axis]);
    const pulled = boxes.length > 1 ? boxes.map((one) => shifted(one, vector)) : [pose];
    setPointer({ pulled, snapped: pose.snapped });
  };
  const isStillHeld = () => boxes.every((one) => chosenIds().some((id) => layout.isSame(id, one)));
  const drop = () => pointer.pulled && isStillHeld() && write(reposing(boxes, pointer.pulled));
  following(event, follow, drop, click);
}

/**
 * Selects all that lies wholly within a rectangle.
 * @type {(event: Press, kept: BoxId[], click: () => unknown) => void}
 */
function sweep(event, kept, click) {
  const [x, y] = pointOf(event);
  const follow = (/** @type {PointerEvent} */ move) => {
    const [right, bottom] = pointOf(move);
    setPointer({
      swept: [
        [x, y],
        [right, y],
        [right, bottom],
        [x, bottom],
      ],
    });
  };
  const isWithin = (/** @type {Api.PlacedBox} */ box) =>
    !box.layout &&
    quadOf(box).every((corner) => pointer.swept && reaches(pointer.swept, corner, 0));
  const drop = () => choose([...kept, ...layout.tangibleBoxes().filter(isWithin).map(meant)]);
  following(event, follow, drop, click);
}

function open() {
  if (layout.chosenBox()?.art) go({ cropping: !place.cropping });
  else if (layout.chosenId()) focus(".content :is(textarea, select)", true);
}

/**
 * The keys that act alike on the card and in the layers.
 * @param {KeyboardEvent} event
 * @returns {boolean} whether it was used
 */
export function onBoxKey({ key, ctrlKey, metaKey, shiftKey }) {
  const [ids, letter] = [chosenIds(), (ctrlKey || metaKey) && key.toLowerCase()];
  if (!ids.length) return false;
  if (key === "Delete" || key === "Backspace") remove();
  else if (letter === "d") duplicate();
  else if (letter === "g" && shiftKey) ungroup(ids[0]);
  else if (letter === "g") group(ids);
  else return false;
  return true;
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean} whether it was used
 */
function onKey(event) {
  const [{ key }, id, [box]] = [event, layout.chosenId(), heldBoxes()];
  const [withControl, arrow] = [event.ctrlKey || event.metaKey, ARROWS[key]];
  const turn = { "[": -1, "]": 1, "{": -15, "}": 15 }[key];
  if (!id) return false;
  if (place.cropping && box?.art) return cropKey(event, box, arrow);
  if (box && arrow) {
    const step = box.scale * (event.shiftKey ? 2 : event.altKey ? 0.05 : 0.25);
    const vector = arrow.map((way) => way * step);
    nudge((one) => (withControl ? grown(one, vector, [1, 1]) : shifted(one, vector)));
  } else if (box && turn) nudge(({ frame, angle }) => ({ frame, angle: angle + turn }));
  else if (key === "Escape") {
    const [, holder, beyond] = chosenIds().length > 1 ? [] : layout.lineage(id);
    go({ box: beyond ? { ...id, key: holder.key } : null });
  } else if (key === "Enter") open();
  else return onBoxKey(event);
  return true;
}

/** @param {(box: Api.PlacedBox) => Posed} change */
function nudge(change) {
  const sent = heldBoxes().map((box) => ({ ...box, ...pending(box, []) }));
  const drafts = [reposing(sent, posedBoxes().map(change))];
  type({
    field: `nudge ${sent.map(({ key }) => key)}`,
    text: "",
    was: null,
    drafts,
    pause: NUDGING,
  });
}
