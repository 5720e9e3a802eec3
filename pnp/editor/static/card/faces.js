// A card's real face, cut to its shape, as the checks of the whole game last drew it.

import { h } from "../ui/dom.js";
import { live } from "../ui/feed.js";
import { picture } from "../ui/pictures.js";

/** @typedef {Pick<Api.PoolCard, "deck" | "id" | "name">} Named */

const POKER = [63.5, 88.9];
/** @type {WeakMap<object, Map<string, Api.PieceView>>} */
const indexes = new WeakMap();

/**
 * Of a card in several parts, the first. A card that is not printed has none.
 * @param {Named} card
 */
export function pieceOf({ deck, id }) {
  let index = indexes.get(live.pieces);
  if (!index) {
    const pieces = [...live.pieces.values()].filter(Boolean);
    const parts = pieces
      .toReversed()
      .map((one) => ({ ...one, id: one.id.replace(/\.[^.]*$/, "") }));
    index = new Map([...parts, ...pieces].map((one) => [`${one.component} ${one.id}`, one]));
    indexes.set(live.pieces, index);
  }
  return index.get(`${deck} ${id}`);
}

/**
 * Where a face's picture lies within its trim, and the shape that it is cut to.
 * @param {Api.FaceView} face
 * @param {number[]} size in mm
 */
export function cutting({ box, trim }, [width, height]) {
  const across = (/** @type {number} */ mm) => `${(100 * mm) / width}%`;
  const down = (/** @type {number} */ mm) => `${(100 * mm) / height}%`;
  return {
    place: { left: across(box[0]), top: down(box[1]), width: across(box[2]), height: down(box[3]) },
    edge: `polygon(${trim.map(([x, y]) => `${across(x)} ${down(y)}`)})`,
  };
}

/**
 * @param {Named} card
 * @param {number} length of its longer side, in CSS pixels
 * @param {boolean} [isFaceDown]
 */
export function cardFace(card, length, isFaceDown = false) {
  const piece = pieceOf(card);
  const [size, face] = [piece?.size ?? POKER, piece?.faces?.[Number(isFaceDown)]];
  const scale = length / Math.max(...size);
  const style = { width: `${size[0] * scale}px`, height: `${size[1] * scale}px` };
  if (!face)
    return h(
      "span.card-face.bare",
      { style, class: isFaceDown && "down" },
      !isFaceDown && card.name,
    );
  const { place, edge } = cutting(face, size);
  const clip = piece?.radius ? `inset(0 round ${piece.radius * scale}px)` : edge;
  const image = picture(face.picture, length * 1.1, { style: place });
  return h("span.card-face", { style }, h("span", { style: { "clip-path": clip } }, image));
}
