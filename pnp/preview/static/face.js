// One side of a piece: its picture, cut to the trim or shown with its bleed, under its marks.

import { differs, el, imageIn, parts, svg } from "./dom.js";
import { picture, show } from "./pictures.js";

export const faceElement = () => el("span", "face", el("span", "art", picture()), svg("svg", {}));

/**
 * The width and height that a face takes, in mm.
 * @param {Piece} piece
 * @param {number} side
 * @param {boolean} guides
 */
export function extent(piece, side, guides) {
  const face = piece.faces[side];
  return guides && face ? face.box.slice(2) : piece.size;
}

/**
 * `scale` is in CSS pixels a millimetre.
 * @param {HTMLElement} element
 * @param {Piece} piece
 * @param {number} side
 * @param {{ scale: number, guides: boolean, faults: Fault[] }} look
 */
export function drawFace(element, piece, side, { scale, guides, faults }) {
  const face = piece.faces[side];
  const own = faults.filter((fault) => fault.face === side && fault.region.length);
  if (!differs(element, face, piece.size, piece.radius, scale, guides, own)) return;
  const [art, marks] = parts(element);
  const [width, height] = extent(piece, side, guides);
  const [left, top] = guides && face ? face.box : [0, 0];
  /** @param {number} mm */
  const px = (mm) => `${mm * scale}px`;
  Object.assign(element.style, { width: px(width), height: px(height) });
  element.classList.toggle("blank", !face);
  marks.replaceChildren();
  if (!face) {
    art.style.removeProperty("clip-path");
    return;
  }

  const [x, y, wide, tall] = face.box;
  const image = imageIn(art);
  Object.assign(image.style, {
    left: px(x - left),
    top: px(y - top),
    width: px(wide),
    height: px(tall),
  });
  show(image, face.picture, Math.max(wide, tall) * scale);
  const edge = (guides ? face.bleed : face.trim).map(([x, y]) => `${px(x - left)} ${px(y - top)}`);
  art.style.clipPath =
    !guides && piece.radius ? `inset(0 round ${px(piece.radius)})` : `polygon(${edge})`;

  /**
   * @param {Point[]} points
   * @param {string} kind
   */
  const line = (points, kind) => svg("polygon", { points: points.join(" "), class: kind });
  marks.setAttribute("viewBox", [left, top, width, height].join(" "));
  if (guides) {
    marks.append(...[face.trim, ...face.safe].map((points) => line(points, "under")));
    marks.append(line(face.trim, "trim"), ...face.safe.map((zone) => line(zone, "safe")));
    marks.append(...face.shrunk.map((text) => line(text.at, "shrunk")));
  }
  // Text may overflow far past its face, and must not be boxed over the next.
  /**
   * @param {number} value
   * @param {number} start
   * @param {number} length
   */
  const within = (value, start, length) => Math.min(Math.max(value, start - 1), start + length + 1);
  /** @type {Point[]} */
  const taken = [];
  for (const fault of own) {
    const [region, cover] = [fault.region, fault.cover ?? []].map((points) =>
      points.map(([x, y]) => [within(x, left, width), within(y, top, height)]),
    );
    if (cover.length) marks.append(line(cover, "under"), line(cover, `cover ${fault.severity}`));
    marks.append(line(region, "halo"), line(region, `fault ${fault.severity}`));
    if (scale < 4.5) continue;
    const radius = 10 / scale;
    let [cx, cy] = region
      .reduce((a, b) => (a[0] + a[1] <= b[0] + b[1] ? a : b))
      .map((n) => n - radius / 2);
    while (taken.some(([x, y]) => Math.hypot(x - cx, y - cy) < 2 * radius)) cx += 2.1 * radius;
    taken.push([cx, cy]);
    marks.append(
      svg("circle", { cx, cy, r: radius, class: fault.severity }),
      svg("text", { x: cx, y: cy, "font-size": 1.15 * radius }, String(fault.number)),
    );
  }
}
