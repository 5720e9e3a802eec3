// What is drawn over the card for the selected box: its outline, its handles, and its ghost.

import { drawings } from "../../deck/layout.js";
import { angleAround, apply, placing, pointsOf, quadOf, turned } from "../../deck/plane.js";
import { outlined } from "../../deck/stage.js";
import { h } from "../../ui/dom.js";

const HANDLES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];
const CURSORS = ["ew", "nwse", "ns", "nesw"];
const KNOB = 22; // px above the box

/**
 * @param {Api.PlacedBox} box
 * @param {Posed} pose
 * @param {number} scale px to a mm
 */
export function handlesOf(box, pose, scale) {
  const [matrix, angle] = [placing(box, pose), pose.angle + angleAround(box)];
  const fits = (/** @type {number[]} */ handle) =>
    handle.every((way, axis) => way || pose.frame[2 + axis] * scale > 26);
  const grips = HANDLES.filter(fits).map((handle) => {
    const [cx, cy] = apply(matrix, handle);
    const heading = (Math.atan2(handle[1], handle[0]) * 180) / Math.PI + angle;
    const cursor = CURSORS[((Math.round(heading / 45) % 4) + 4) % 4];
    return h("circle", {
      class: `grip ${cursor}`,
      cx,
      cy,
      r: 4.5 / scale,
      "data-handle": `${handle}`,
    });
  });
  const top = apply(matrix, [0, -1]);
  const [cx, cy] = turned([0, -KNOB / scale], angle).map((length, axis) => top[axis] + length);
  return [
    ...drawings(box)
      .filter((other) => other.around !== box.around)
      .map((other) => outlined("sibling", quadOf(other))),
    outlined("halo-line", quadOf(box, pose)),
    outlined("chosen", quadOf(box, pose)),
    h("polyline", { class: "chosen", points: pointsOf([top, [cx, cy]]) }),
    ...grips,
    h("circle", { class: "grip knob", cx, cy, r: 5 / scale, "data-handle": "turn" }),
  ];
}

/**
 * The box's own pixels at its new place, until the real print comes.
 * @param {Api.Print} print
 * @param {Api.PlacedBox} box
 * @param {Posed} pose
 */
export function ghostOf({ face, picture }, box, pose) {
  const isResized = [2, 3].some((n) => pose.frame[n] !== box.frame[n]);
  if (!face || !picture || (isResized && box.holds === "text")) return [];
  const [x, y, width, height] = face.box;
  const { a, b, c, d, e, f } = placing(box, pose).multiply(placing(box).inverse());
  const image = h("image", {
    href: picture,
    x,
    y,
    width,
    height,
    "clip-path": `url(#ghost-${box.key})`,
  });
  return [
    h("clipPath", { id: `ghost-${box.key}` }, outlined("", quadOf(box))),
    outlined("vacated", quadOf(box)),
    h("g", { class: "ghost", transform: `matrix(${[a, b, c, d, e, f]})` }, image),
  ];
}

/**
 * @param {(number | undefined)[]} snapped
 * @param {number[]} size of the card
 */
export function snapLines([x, y], [width, height]) {
  const lines = [
    x !== undefined && [
      [x, -5],
      [x, height + 5],
    ],
    y !== undefined && [
      [-5, y],
      [width + 5, y],
    ],
  ];
  return lines.flatMap((line) =>
    line ? h("polyline", { class: "snap-line", points: pointsOf(line) }) : [],
  );
}

/**
 * The box's size, place or angle, under it.
 * @param {Api.PlacedBox} box
 * @param {Posed} pose
 * @param {number} scale
 */
export function readout(box, pose, scale) {
  const quad = quadOf(box, pose);
  const [x, y] = [
    apply(placing(box, pose), [0, 0])[0],
    Math.max(...quad.map((corner) => corner[1])),
  ];
  const mm = (/** @type {number[]} */ lengths, /** @type {string} */ joint) =>
    `${lengths.map((length) => length.toFixed(1)).join(joint)} mm`;
  const isResized = [2, 3].some((n) => pose.frame[n] !== box.frame[n]);
  const text =
    pose.angle !== box.angle
      ? `${Math.round(pose.angle)}°`
      : isResized
        ? mm(pose.frame.slice(2), " × ")
        : mm(quad[0], ", ");
  const transform = `translate(${x} ${y}) scale(${1 / scale})`;
  const plate = h("rect", { x: -52, y: 12, width: 104, height: 22, rx: 6 });
  return h("g", { class: "readout", transform }, plate, h("text", { y: 27 }, text));
}
