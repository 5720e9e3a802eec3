// Where a new box goes: on the side that is shown, clear of its text and of the other new ones.

import { component } from "../frame/game.js";
import { place } from "../frame/place.js";
import { query } from "../frame/queries.js";
import { newKey } from "../frame/writes.js";
import { drawings, isLook, isOnTop, isShared, layoutDraft, WHOLE, written } from "./layout.js";
import { boundsOf, quadOf } from "./plane.js";
import { printed } from "./print.js";
import { cardTable } from "./table.js";

const POKER = 63.5; // mm across
const SMALLEST_TYPE = 6; // pt
const STEPS = 40; // places that are tried, in each direction

/** @type {WeakMap<Api.CardTable, string>} */
const wordiestRows = new WeakMap();

/**
 * The print of the card with most to say, on which a look's words reach furthest. It is only a
 * guide, so it is asked for once; a view that adds boxes calls this as it is drawn.
 */
export function wordiest() {
  const [table, { deck, side }] = [cardTable(), place];
  if (!table || !isLook() || side !== "front") return undefined;
  if (!wordiestRows.has(table)) {
    const lengths = table.rows.map(({ id, cells }) =>
      id ? Object.values(cells).join("").length : 0,
    );
    wordiestRows.set(
      table,
      table.rows[lengths.indexOf(lengths.reduce((a, b) => Math.max(a, b), 0))]?.key ?? "",
    );
  }
  const [asked, slot] = [
    { deck, row: wordiestRows.get(table), size: 100 },
    `wordiest ${deck} ${printed()?.template}`,
  ];
  return query("print_face", asked, { slot, lasting: true }).value;
}

/**
 * A new box above all others.
 * @param {string} label
 * @param {Record<string, any>} own with its `size`, if it has one, as on a poker card
 * @param {number[]} size in mm, likewise
 * @param {Point} [wish] for its centre, as shares of the card's width and height
 */
export function adding(label, own, size, wish = [0.5, 0.5]) {
  const [whole, print] = [written(WHOLE), printed()];
  if (!whole || !print) return undefined;
  const rounded = (/** @type {number} */ length) => Math.round(length * 10) / 10;
  const scale = drawings(WHOLE)[0]?.scale ?? 1;
  // Type cannot shrink far, and so neither can a box that holds some.
  const factor = Math.min(Math.max(Math.min(...print.size) / POKER, own.size ? 0.85 : 0.45), 1.6);
  const room = boundsOf(print.face?.safe[0] ?? [[0, 0], print.size]);
  const lengths = size.map((mm, axis) => Math.min(mm * factor, room[2 + axis]));
  const isPlain = print.face?.trim.length === 4 && component()?.section !== "dice";
  const corner = freeSpot(print, room, lengths, isPlain ? wish : [0.5, 0.5], isPlain);
  const [x, y, width, height] = [...corner, ...lengths].map((mm) => rounded(mm / scale));
  const value = {
    ...(own.name && { name: own.name }),
    ...(isShared() && { if: `side == '${print.side}'` }),
    ...own,
    ...(own.size && { size: Math.max(rounded((own.size * factor) / scale), SMALLEST_TYPE) }),
    ...{ x, y, width, height },
  };
  const id = { layout: "", key: newKey() };
  return {
    id,
    draft: layoutDraft(`Add ${label}`, id, { op: "add", box: id.key, parent: WHOLE.key, value }),
  };
}

/**
 * The top left corner of the place in the room that hides least, and is nearest to the wish.
 * @param {Api.Print} print
 * @param {number[]} room
 * @param {number[]} size
 * @param {Point} wish
 * @param {boolean} mayStray the whole room is on the piece
 */
function freeSpot({ marks, boxes }, room, size, wish, mayStray) {
  const inset = [0, 1].map((axis) => Math.min(2, (room[2 + axis] - size[axis]) / 2));
  const at = (/** @type {number[]} */ shares) =>
    shares.map(
      (share, axis) =>
        room[axis] + inset[axis] + share * (room[2 + axis] - size[axis] - 2 * inset[axis]),
    );
  const obstacles = [
    ...marks.filter(({ kind }) => kind === "text").map(({ quad }) => ({ quad, weight: 40 })),
    // Other cards' text may fill its box.
    ...boxes
      .filter(({ holds }) => holds === "text")
      .map((box) => ({ quad: quadOf(box), weight: 4 })),
    ...(wordiest()?.marks ?? [])
      .filter(({ kind }) => kind === "text")
      .map(({ quad }) => ({ quad, weight: 30 })),
    ...boxes.filter(isOnTop).map((box) => ({ quad: quadOf(box), weight: 20 })),
  ].map(({ quad, weight }) => ({ rect: boundsOf(quad), weight }));
  const wished = at(wish);
  /** @param {Point} corner */
  const cost = (corner) =>
    obstacles.reduce(
      (sum, { rect, weight }) => {
        const [across, down] = [0, 1].map(
          (axis) =>
            Math.min(corner[axis] + size[axis], rect[axis] + rect[2 + axis] + 1) -
            Math.max(corner[axis], rect[axis] - 1),
        );
        return sum + weight * Math.max(across, 0) * Math.max(down, 0);
      },
      // It keeps to its side of the card sooner than to its height.
      2 * Math.abs(corner[0] - wished[0]) + Math.abs(corner[1] - wished[1]),
    );
  const shares = Array.from({ length: mayStray ? STEPS + 1 : 0 }, (_, n) => n / STEPS);
  const tried = [wished, ...shares.flatMap((x) => shares.map((y) => at([x, y])))];
  const costs = tried.map(cost);
  return tried[costs.indexOf(Math.min(...costs))];
}
