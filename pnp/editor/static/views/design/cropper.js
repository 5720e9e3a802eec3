// Panning and zooming a picture in its box.

import { pictureFieldOf } from "../../deck/art.js";
import { isExpression } from "../../deck/formulas.js";
import { chosenBox, layoutDraft, written } from "../../deck/layout.js";
import { cropColumn } from "../../deck/pictures.js";
import { angleAround, centerOf, pointsOf, quadOf, turned } from "../../deck/plane.js";
import { printAnswer, printed } from "../../deck/print.js";
import { outlined, pointOf } from "../../deck/stage.js";
import { editableRow, filling } from "../../deck/table.js";
import { because } from "../../frame/api.js";
import { complain } from "../../frame/notices.js";
import { go, place } from "../../frame/place.js";
import { unseen } from "../../frame/queries.js";
import { type, writes } from "../../frame/writes.js";
import { h } from "../../ui/dom.js";
import { redraw } from "../../ui/store.js";

/** @typedef {{focus: number[], zoom: number}} Crop */
/** @typedef {Api.PlacedBox} Box */

const FIELD = /^\s*\{\{\s*card(?:\.get\(['"]|\.)(\w+)/;
const PAUSE = 300; // ms
const picture = Object.assign(new Image(), { onload: redraw }); // for its proportions

/** @type {(value: number, low: number, high: number) => number} */
const clamped = (value, low, high) => Math.min(Math.max(value, low), high);

const idOf = (/** @type {Box} */ box) => `crop ${box.key} ${place.row}`;

/** @type {(box: Box) => Crop | undefined} what the print does not show yet */
const pending = (box) =>
  [...unseen(printAnswer()), ...(writes.typing?.drafts ?? [])].findLast(
    ({ shows }) => shows?.id === idOf(box),
  )?.shows.crop;

/** @type {(box: Box) => Crop} */
const cropOf = (box) =>
  pending(box) ?? { focus: box.shown.focus ?? [0.5, 0.5], zoom: box.shown.zoom ?? 1 };

/** @param {Box} box */
export function cropShapes(box) {
  if (picture.getAttribute("src") !== box.art) picture.src = box.art;
  const crop = within(box, cropOf(box));
  const [width, height] = sizeOf(box, crop);
  const [x, y] = crop.focus.map((share, axis) => -share * [width, height][axis]);
  const transform = `matrix(${box.around}) translate(${centerOf(box.frame)}) rotate(${box.angle})`;
  const image = () => h("image", { href: box.art, x, y, width, height, transform });
  const beyond = `M-9999 -9999H9999V9999H-9999zM${pointsOf(quadOf(box))}z`;
  return [
    h("clipPath", { id: "crop" }, outlined("", quadOf(box))),
    h("clipPath", { id: "beyond" }, h("path", { d: beyond, "clip-rule": "evenodd" })),
    h("g.uncropped", { "clip-path": "url(#beyond)" }, image()),
    // At rest, the real print shows through, with whatever lies over the picture.
    pending(box) && h("g", { "clip-path": "url(#crop)" }, image()),
    outlined("chosen cropping", quadOf(box)),
  ];
}

/**
 * @param {PointerEvent & {currentTarget: HTMLElement}} event
 * @param {Box} box
 */
export function pressCrop(event, box) {
  const [surface, from, crop] = [event.currentTarget, pointOf(event), cropOf(box)];
  const following = new AbortController();
  const follow = (/** @type {PointerEvent} */ move) =>
    pan(
      box,
      crop,
      pointOf(move).map((at, axis) => at - from[axis]),
    );
  surface.setPointerCapture(event.pointerId);
  surface.addEventListener("pointermove", follow, following);
  surface.addEventListener("lostpointercapture", () => following.abort(), following);
}

/** @param {WheelEvent} event */
export function wheelCrop(event) {
  const box = chosenBox();
  if (!place.cropping || !box?.art) return;
  event.preventDefault();
  zoom(box, Math.exp(-event.deltaY / 600));
}

/**
 * @param {KeyboardEvent} event
 * @param {Box} box
 * @param {number[] | undefined} arrow
 * @returns {boolean} whether it was used
 */
export function cropKey({ key, shiftKey }, box, arrow) {
  if (arrow)
    pan(
      box,
      cropOf(box),
      arrow.map((way) => way * (shiftKey ? 4 : 1)),
    );
  else if ("+=-".includes(key)) zoom(box, key === "-" ? 1 / 1.1 : 1.1);
  else if (key === "Escape" || key === "Enter") go({ cropping: false });
  else return false;
  return true;
}

/** @type {(box: Box, crop: Crop) => number[]} the whole picture's, in mm */
function sizeOf({ frame, shown }, { zoom }) {
  const natural = [picture.naturalWidth || frame[2], picture.naturalHeight || frame[3]];
  const fit = shown.fit === "contain" ? Math.min : Math.max;
  return natural.map((length) => length * zoom * fit(frame[2] / natural[0], frame[3] / natural[1]));
}

/** @type {(box: Box, crop: Crop) => Crop} with its focus on the point that really lies at the box's centre */
function within(box, crop) {
  const margins = sizeOf(box, crop).map(
    (length, axis) => Math.min(box.frame[2 + axis] / length, 1) / 2,
  );
  return {
    ...crop,
    focus: crop.focus.map((share, axis) => clamped(share, margins[axis], 1 - margins[axis])),
  };
}

/** @type {(box: Box, from: Crop, vector: Point) => void} */
function pan(box, from, vector) {
  const crop = within(box, from);
  const [size, own] = [sizeOf(box, crop), turned(vector, -box.angle - angleAround(box))];
  change(box, { ...crop, focus: crop.focus.map((share, axis) => share - own[axis] / size[axis]) });
}

/** @type {(box: Box, factor: number) => void} */
const zoom = (box, factor) =>
  change(box, { ...cropOf(box), zoom: clamped(cropOf(box).zoom * factor, 1, 10) });

/**
 * A picture that a card names keeps its crop in that card's row, and any other in its box.
 * @param {Box} box
 * @param {Crop} wanted
 */
function change(box, wanted) {
  if (printed()?.row !== place.row) return; // this is still the last card's picture
  const [crop, own, label] = [within(box, wanted), written(box)?.own ?? {}, "Crop a picture"];
  const values = Object.entries({
    focus: crop.focus.map((share) => `${+(100 * share).toFixed(1)}%`).join(" "),
    ...((crop.zoom !== 1 || (box.shown.zoom ?? 1) !== 1) && { zoom: `${+crop.zoom.toFixed(2)}` }),
  });
  /** @type {[Record<string, string>, Api.SetProperty[]]} */
  const [cells, edits] = [{}, []];
  for (const [name, value] of values) {
    const column = cropColumn(box.field, name);
    const named = new RegExp(`\\bthe\\.${name}\\b`).test(own[name])
      ? column
      : FIELD.exec(own[name])?.[1];
    if (named) cells[named] = value;
    else if (isExpression(own[name])) {
      const message = `this picture's ${name} is an expression, which a drag does not replace`;
      return complain(because(message, "Clear it under More."));
    } else if (pictureFieldOf(box)) {
      const otherwise = own[name] ? ` or ${JSON.stringify(own[name])}` : "";
      cells[column] = value;
      edits.push({
        op: "set",
        box: box.key,
        name,
        value: `{{ card.get('${column}')${otherwise} }}`,
      });
    } else edits.push({ op: "set", box: box.key, name, value });
  }
  const drafts = edits.length ? [layoutDraft(label, box, ...edits)] : [];
  if (Object.keys(cells).length) {
    const card = editableRow();
    if (!card) return;
    drafts.unshift(filling(label, { [card.row]: cells }));
  }
  const shows = { id: idOf(box), crop };
  type({
    field: shows.id,
    text: "",
    was: null,
    pause: PAUSE,
    drafts: drafts.map((one) => ({ ...one, shows })),
  });
}
