// Lining boxes up with one another, or one with the card, and spacing them evenly.

import { boundsOf, quadOf } from "../../deck/plane.js";
import { printed } from "../../deck/print.js";
import { write } from "../../frame/writes.js";
import { h } from "../../ui/dom.js";
import { button, tool } from "../../ui/widgets.js";
import { posedBoxes, reposing } from "./actions.js";
import { shifted } from "./posing.js";

/** @type {[import("../../ui/glyphs.js").Glyph, string][]} */
const WAYS = [
  ["align-left", "Align left"],
  ["align-center", "Centre across"],
  ["align-right", "Align right"],
  ["align-top", "Align top"],
  ["align-middle", "Centre up and down"],
  ["align-bottom", "Align bottom"],
];

/**
 * @param {string} label
 * @param {number} axis
 * @param {(frames: number[][]) => number[]} starts where each of these should start on the axis
 */
function arrange(label, axis, starts) {
  const boxes = posedBoxes();
  const frames = boxes.map((box) => boundsOf(quadOf(box)));
  const poses = starts(frames).map((start, n) =>
    shifted(boxes[n], [0, 0].with(axis, start - frames[n][axis])),
  );
  if (boxes.length) write(reposing(boxes, poses, label));
}

/** @type {(frames: number[][]) => number[]} */
const around = (frames) =>
  boundsOf(
    frames.flatMap(([x, y, width, height]) => [
      [x, y],
      [x + width, y + height],
    ]),
  );

/** @type {(label: string, axis: number, share: number) => void} one box goes by the safe zone */
const align = (label, axis, share) =>
  arrange(label, axis, (frames) => {
    const { safe = [], trim = [] } = printed()?.face ?? {};
    const room = frames.length > 1 ? around(frames) : boundsOf(safe[0] ?? trim);
    return frames.map((frame) => room[axis] + share * (room[2 + axis] - frame[2 + axis]));
  });

/** @param {number} axis */
const space = (axis) =>
  arrange("Space boxes evenly", axis, (frames) => {
    const room = around(frames);
    const middle = (/** @type {number[]} */ frame) => frame[axis] + frame[2 + axis] / 2;
    const length = (/** @type {number[][]} */ some) =>
      some.reduce((sum, frame) => sum + frame[2 + axis], 0);
    const order = frames.toSorted((one, other) => middle(one) - middle(other));
    const gap = (room[2 + axis] - length(frames)) / (frames.length - 1);
    return frames.map((frame) => {
      const before = order.slice(0, order.indexOf(frame));
      return room[axis] + length(before) + gap * before.length;
    });
  });

export const alignTools = () =>
  h(
    "div.buttons.wide.aligning",
    WAYS.map(([picture, label], n) =>
      tool(picture, label, () => align(label, Math.floor(n / 3), (n % 3) / 2), {
        disabled: !posedBoxes().length,
      }),
    ),
  );

export function spaceTools() {
  const idle = posedBoxes().length < 3 && { disabled: true, title: "Select three or more" };
  return ["across", "down"].map((way, axis) =>
    button(`Space evenly ${way}`, () => space(axis), { ...idle }),
  );
}
