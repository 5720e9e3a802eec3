// Pointing at a layout's boxes: choosing, dragging, and nudging them with the keys.

import { boxAt, chosenBox, chosenId, isSame, lineage, select, written } from "../../deck/layout.js";
import { quadOf, reaches } from "../../deck/plane.js";
import { printAnswer, printed, scale } from "../../deck/print.js";
import { outlined, pointOf } from "../../deck/stage.js";
import { go, place } from "../../frame/place.js";
import { unseen } from "../../frame/queries.js";
import { type, write, writes } from "../../frame/writes.js";
import { focus, part } from "../../ui/store.js";
import { duplicate, remove, reposing } from "./actions.js";
import { cropKey, cropShapes, pressCrop, wheelCrop } from "./cropper.js";
import { ghostOf, handlesOf, readout, snapLines } from "./handles.js";
import { grown, moved, resized, shifted, spun } from "./posing.js";
import { linesFor } from "./snapping.js";

const REACH = 5; // px, of a snap
const SLIP = 3; // px that a click may move
const NUDGING = 90; // ms between two keys that are written as one
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {{hovered?: Api.PlacedBox, pulled?: import("./posing.js").Pulled}} */
const AT_REST = {};
const [pointer, setPointer] = part("pointer", AT_REST);

/**
 * Where the last of these changes leaves a box that its print does not show there yet.
 * @param {Api.PlacedBox} box
 * @param {import("../../frame/writes.js").Draft[]} [more] after those that have been sent
 * @returns {Posed | undefined}
 */
const pending = (box, more = []) =>
  [...unseen(printAnswer()), ...more].findLast(({ shows }) => shows?.key === box.key && shows.pose)
    ?.shows.pose;

export function canvasShapes() {
  const [print, box, { hovered, pulled }] = [printed(), chosenBox(), pointer];
  if (!print) return [];
  if (place.cropping && box?.art) return cropShapes(box);
  const pose = box && (pulled ?? pending(box, writes.typing?.drafts));
  if (box && pose) {
    const lines = snapLines(pulled?.snapped ?? [], print.size);
    return [
      ghostOf(print, box, pose),
      lines,
      handlesOf(box, pose, scale()),
      readout(box, pose, scale()),
    ];
  }
  const isHovered = hovered && print.boxes.includes(hovered);
  return [isHovered && outlined("hovered", quadOf(hovered)), box && handlesOf(box, box, scale())];
}

/** @param {MouseEvent} event */
const boxUnder = (event) => boxAt(pointOf(event), 2 / scale());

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

/** @param {PointerEvent & {currentTarget: HTMLElement}} event */
function press(event) {
  const [surface, from, held] = [event.currentTarget, pointOf(event), chosenBox()];
  const handle = event.target instanceof SVGElement ? event.target.dataset.handle : undefined;
  const isMoving = held && pending(held);
  const isInHeld = held && reaches(quadOf(held, isMoving), from, 0);
  if (place.cropping && held?.art && isInHeld) return pressCrop(event, held);
  const under = isInHeld && isMoving ? held : boxUnder(event);
  const choose = () => (under ? under === held || select(under) : go({ box: null }));
  // A group that is chosen in the layers is dragged by any part of it.
  if (!handle && !(isInHeld && (written(held)?.boxes.length || !under))) choose();
  const [drawn, print] = [chosenBox(), printed()];
  if (!drawn || !print) return;
  const box = { ...drawn, ...pending(drawn, writes.typing?.drafts) };
  const [lines, following] = [linesFor(print, box), new AbortController()];
  const { signal } = following;
  const end = (/** @type {boolean} */ keep) => {
    following.abort();
    if (keep && pointer.pulled && isSame(box, chosenId()))
      write(reposing(box, box, pointer.pulled));
    else if (keep && !handle) choose();
    setPointer({ pulled: undefined });
  };
  const follow = (/** @type {PointerEvent} */ move) => {
    if (!pointer.pulled && Math.hypot(move.x - event.x, move.y - event.y) < SLIP) return;
    const reach = move.altKey ? 0 : REACH / scale();
    const pull = { box, from, to: pointOf(move), locked: move.shiftKey, lines, reach };
    const grip = handle?.split(",").map(Number);
    setPointer({
      pulled: handle === "turn" ? spun(pull) : grip ? resized(pull, grip) : moved(pull),
    });
  };
  const cancel = (/** @type {KeyboardEvent} */ key) => {
    key.stopPropagation();
    if (key.key === "Escape") end(false);
  };
  surface.setPointerCapture(event.pointerId);
  surface.addEventListener("pointermove", follow, { signal });
  surface.addEventListener("pointerup", () => end(true), { signal });
  surface.addEventListener("pointercancel", () => end(false), { signal });
  addEventListener("keydown", cancel, { signal, capture: true });
}

function open() {
  if (chosenBox()?.art) go({ cropping: !place.cropping });
  else if (chosenId()) focus(".content textarea", true);
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean} whether it was used
 */
function onKey(event) {
  const [{ key }, id, box] = [event, chosenId(), chosenBox()];
  const [withControl, arrow] = [event.ctrlKey || event.metaKey, ARROWS[key]];
  const turn = { "[": -1, "]": 1, "{": -15, "}": 15 }[key];
  if (!id) return false;
  if (place.cropping && box?.art) return cropKey(event, box, arrow);
  if (box && arrow) {
    const vector = arrow.map(
      (way) => way * box.scale * (event.shiftKey ? 2 : event.altKey ? 0.05 : 0.25),
    );
    nudge(box, (pose) => (withControl ? grown(pose, vector, [1, 1]) : shifted(box, vector, pose)));
  } else if (box && turn) nudge(box, ({ frame, angle }) => ({ frame, angle: angle + turn }));
  else if (key === "Escape")
    go({ box: lineage(id).length > 2 ? { ...id, key: lineage(id)[1].key } : null });
  else if (key === "Enter") open();
  else if (key === "Delete" || key === "Backspace") remove(id);
  else if (key === "d" && withControl) duplicate(id);
  else return false;
  return true;
}

/**
 * @param {Api.PlacedBox} box
 * @param {(pose: Posed) => Posed} change
 */
function nudge(box, change) {
  const pose = change(pending(box, writes.typing?.drafts) ?? box);
  const drafts = [reposing(box, pending(box) ?? box, pose)];
  type({ field: `nudge ${box.key}`, text: "", was: null, drafts, pause: NUDGING });
}
