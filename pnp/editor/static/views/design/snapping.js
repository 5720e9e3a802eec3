// The lines that a dragged box is drawn to: the trim, the safe zone, centres and other boxes.

import { extent, quadOf } from "../../deck/plane.js";

/**
 * @param {Api.Print} print
 * @param {Api.PlacedBox[]} moving
 * @returns {number[][]} the upright lines' x, and the level ones' y
 */
export function linesFor({ face, boxes }, moving) {
  const isInside = (/** @type {Api.PlacedBox} */ box) =>
    moving.some(
      ({ layout, path }) => box.layout === layout && path.every((key, n) => box.path[n] === key),
    );
  const others = boxes.filter(
    (box) =>
      !isInside(box) &&
      (box.holds || box.painted || box.path.length === 2) &&
      (!box.layout || box.layout === moving[0].layout),
  );
  const shapes = [face?.trim ?? [], ...(face?.safe ?? []), ...others.map((box) => quadOf(box))];
  return [0, 1].map((axis) => shapes.flatMap((shape) => extent(shape, axis)));
}

/**
 * The least shift that puts one of these places on a line, if one is within reach.
 * @param {number[]} places
 * @param {number[]} lines
 * @param {number} reach
 */
export function snap(places, lines, reach) {
  /** @type {{shift: number, line: number} | undefined} */
  let best;
  for (const line of lines) {
    for (const place of places) {
      const shift = line - place;
      if (Math.abs(shift) < (best ? Math.abs(best.shift) - 0.001 : reach)) best = { shift, line };
    }
  }
  return best;
}
