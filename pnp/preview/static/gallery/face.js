// One side of a piece: its picture, cut to the trim or shown with its bleed, under its marks.

import { h } from "../ui/dom.js";
import { picture } from "../ui/pictures.js";

/** @typedef {import("../choices.js").Fault} Fault */

const NUMBERED = 4.5; // px a mm, from which a fault has its number beside it

/**
 * The width and height that a face takes, in mm.
 * @param {Api.PieceView} piece
 * @param {number} side
 * @param {boolean} guides
 */
export const extent = (piece, side, guides) =>
  (guides && piece.faces[side]?.box.slice(2)) || piece.size;

/** @type {(points: number[][], kind: string) => import("../ui/dom.js").View} */
const line = (points, kind) => h("polygon", { points: points.join(" "), class: kind });

/**
 * `scale` is in CSS pixels a millimetre.
 * @param {Api.PieceView} piece
 * @param {number} side
 * @param {{scale: number, guides: boolean, faults: Fault[], cmyk: boolean}} look
 * @param {import("../ui/dom.js").Props} [props]
 */
export function face(piece, side, { scale, guides, faults, cmyk }, props) {
  const [drawn, [width, height]] = [piece.faces.at(side), extent(piece, side, guides)];
  const px = (/** @type {number} */ mm) => `${mm * scale}px`;
  const whole = { ...props, style: { width: px(width), height: px(height), ...props?.style } };
  if (!drawn) return h("span.face.blank", whole, h("span.art"));
  const [[left, top], [x, y, wide, tall]] = [guides ? drawn.box : [0, 0], drawn.box];
  const style = { left: px(x - left), top: px(y - top), width: px(wide), height: px(tall) };
  const edge = (guides ? drawn.bleed : drawn.trim).map(
    ([x, y]) => `${px(x - left)} ${px(y - top)}`,
  );
  const clip = !guides && piece.radius ? `inset(0 round ${px(piece.radius)})` : `polygon(${edge})`;
  const lines = guides && [
    [drawn.trim, ...drawn.safe].map((points) => line(points, "under")),
    [line(drawn.trim, "trim"), ...drawn.safe.map((zone) => line(zone, "safe"))],
    drawn.shrunk.map((text) => line(text.at, "shrunk")),
  ];
  const [own, box] = [
    faults.filter((fault) => fault.face === side && fault.region.length),
    [left, top, width, height],
  ];
  return h(
    "span.face",
    whole,
    h(
      "span.art",
      { style: { "clip-path": clip } },
      picture(drawn.picture, Math.max(wide, tall) * scale, { cmyk, style }),
    ),
    h("svg", { viewBox: box.join(" ") }, lines, marks(own, box, scale)),
  );
}

/**
 * @param {Fault[]} faults
 * @param {number[]} box of the face
 * @param {number} scale
 */
function marks(faults, box, scale) {
  // Text may overflow far past its face, and must not be boxed over the next.
  const within = (/** @type {number[]} */ point) =>
    point.map((at, axis) => Math.min(Math.max(at, box[axis] - 1), box[axis] + box[2 + axis] + 1));
  /** @type {number[][]} */
  const taken = [];
  return faults.map(({ severity, number, ...fault }) => {
    const [region, cover, r] = [fault.region.map(within), fault.cover.map(within), 10 / scale];
    let [cx, cy] = region
      .reduce((a, b) => (a[0] + a[1] <= b[0] + b[1] ? a : b))
      .map((n) => n - r / 2);
    while (taken.some(([x, y]) => Math.hypot(x - cx, y - cy) < 2 * r)) cx += 2.1 * r;
    taken.push([cx, cy]);
    return [
      cover.length > 0 && [line(cover, "under"), line(cover, `cover ${severity}`)],
      [line(region, "halo"), line(region, `fault ${severity}`)],
      scale >= NUMBERED && [
        h("circle", { cx, cy, r, class: severity }),
        h("text", { x: cx, y: cy, "font-size": 1.15 * r }, number),
      ],
    ];
  });
}
