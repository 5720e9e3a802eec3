// Where a box goes as the pointer pulls it, one of its handles, or its knob.

import { angleAround, apply, centerOf, extent, placing, quadOf, turned } from "../../deck/plane.js";
import { snap } from "./snapping.js";

const STEP = 0.1; // mm
const SMALLEST = 0.2; // mm

/**
 * @typedef {object} Pull
 * @property {Api.PlacedBox} box
 * @property {Point} from where the pointer went down, on the face
 * @property {Point} to
 * @property {boolean} locked to one direction, its proportions, or steps of 15 degrees
 * @property {number[][]} lines to snap to
 * @property {number} reach of the snapping, in mm
 * @typedef {Posed & {snapped: (number | undefined)[]}} Pulled
 */

/**
 * The pointer's travel on the face, drawn to a line or else rounded.
 * @param {Pull} pull
 * @param {number[][]} places those that may snap, in each direction
 */
function travel({ box, from, to, lines, reach }, places) {
  const found = [0, 1].map((axis) => {
    const length = to[axis] - from[axis];
    const near = snap(
      places[axis].map((place) => place + length),
      lines[axis],
      reach,
    );
    const step = STEP * box.scale;
    return {
      length: near ? length + near.shift : Math.round(length / step) * step,
      line: near?.line,
    };
  });
  return { vector: found.map(({ length }) => length), snapped: found.map(({ line }) => line) };
}

/**
 * @param {Pull} pull
 * @returns {Pulled}
 */
export function moved(pull) {
  const { box, from, to } = pull;
  const { vector, snapped } = travel(
    pull,
    [0, 1].map((axis) => extent(quadOf(box), axis)),
  );
  if (pull.locked) {
    const still = Math.abs(to[0] - from[0]) > Math.abs(to[1] - from[1]) ? 1 : 0;
    [vector[still], snapped[still]] = [0, undefined];
  }
  return { ...shifted(box, vector), snapped };
}

/**
 * @param {Api.PlacedBox} box
 * @param {Point} vector on the face
 * @param {Posed} [pose]
 * @returns {Posed}
 */
export function shifted(box, vector, { frame: [x, y, width, height], angle } = box) {
  const [dx, dy] = turned(vector, -angleAround(box));
  return { frame: [x + dx, y + dy, width, height], angle };
}

/**
 * @param {Pull} pull
 * @param {number[]} handle each of its two is -1, 0 or 1
 * @returns {Pulled}
 */
export function resized(pull, handle) {
  const { box } = pull;
  const angle = box.angle + angleAround(box);
  const [at, ways] = [apply(placing(box), handle), turned(handle, angle)];
  const isUpright = Math.abs(angle - 90 * Math.round(angle / 90)) < 0.01 && !pull.locked;
  const places = [0, 1].map((axis) => (isUpright && Math.abs(ways[axis]) > 0.5 ? [at[axis]] : []));
  const { vector, snapped } = travel(pull, places);
  let grow = turned(vector, -angle).map((length, axis) => length * handle[axis]);
  if (pull.locked && handle.every(Boolean)) {
    const share = Math.max(grow[0] / box.frame[2], grow[1] / box.frame[3]);
    grow = box.frame.slice(2).map((length) => length * share);
  }
  return { ...grown(box, grow, handle), snapped };
}

/**
 * The side or corner opposite the handle stays where it is.
 * @param {Posed} pose
 * @param {number[]} grow
 * @param {number[]} handle
 * @returns {Posed}
 */
export function grown({ frame, angle }, grow, handle) {
  const size = grow.map((length, axis) =>
    length ? Math.max(frame[2 + axis] + length, SMALLEST) : frame[2 + axis],
  );
  const shift = turned(
    size.map((length, axis) => ((length - frame[2 + axis]) * handle[axis]) / 2),
    angle,
  );
  const corner = centerOf(frame).map((middle, axis) => middle + shift[axis] - size[axis] / 2);
  return { frame: [...corner, ...size], angle };
}

/**
 * @param {Pull} pull
 * @returns {Pulled}
 */
export function spun({ box, from, to, locked, reach }) {
  const [x, y] = apply(placing(box), [0, 0]);
  const [before, now] = [from, to].map(
    (point) => (Math.atan2(point[1] - y, point[0] - x) * 180) / Math.PI,
  );
  const angle = box.angle + now - before;
  const step = locked ? 15 : reach && Math.abs(angle - 45 * Math.round(angle / 45)) < 3 ? 45 : 1;
  return { frame: box.frame, angle: step * Math.round(angle / step), snapped: [] };
}
