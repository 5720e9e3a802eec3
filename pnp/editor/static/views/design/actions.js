// What can be done to a layout's boxes. The selection moves at once, before the server answers.

import {
  chosenBox,
  chosenId,
  drawings,
  fileOf,
  isGround,
  labelOf,
  layoutDraft,
  lineage,
  partOf,
  setting,
  WHOLE,
  written,
} from "../../deck/layout.js";
import { adding } from "../../deck/new_boxes.js";
import { centerOf, turned } from "../../deck/plane.js";
import { printAnswer, printed } from "../../deck/print.js";
import { cardTable, chosenRow, nameOf } from "../../deck/table.js";
import { call, reasonsOf } from "../../frame/api.js";
import { chooseIcon } from "../../frame/icons.js";
import { complain, say } from "../../frame/notices.js";
import { go, place } from "../../frame/place.js";
import { unseen } from "../../frame/queries.js";
import { flush, newKey, write, writes } from "../../frame/writes.js";
import { focus } from "../../ui/store.js";
import { choose, chosenBoxes, chosenIds } from "./selection.js";

/** @typedef {import("../../frame/writes.js").Draft} Draft */

/** So that the keys act on the selected box. */
export const focusCard = () => focus(".surface");

/** @param {(id: BoxId) => unknown} act */
export const onChosen = (act) => () => {
  const id = chosenId();
  if (id) act(id);
};

/** @param {BoxId[]} ids */
const called = (ids) => (ids.length > 1 ? `${ids.length} boxes` : labelOf(written(ids[0])));

export function duplicate() {
  const ids = chosenIds();
  const copies = ids.map((id) => ({ ...id, key: newKey() }));
  const edits = ids.flatMap((id, n) => {
    const [[, group], [drawn], { key }] = [lineage(id), drawings(id), copies[n]];
    /** @type {Api.LayoutWrite["edits"]} */
    const own = [{ op: "copy", box: id.key, new: key }];
    if (!drawn || group.own.arrange) return own;
    const drag = { move: [2, 2], room: drawn.room.map((mm) => mm / drawn.scale) };
    return own.concat({ op: "drag", box: key, drag });
  });
  if (!ids.length) return;
  write(layoutDraft(`Duplicate ${called(ids)}`, ids[0], ...edits));
  choose(copies);
}

export function remove() {
  const ids = chosenIds();
  /** @type {Api.RemoveBox[]} */
  const edits = ids.map(({ key }) => ({ op: "remove", box: key }));
  if (ids.length) write(layoutDraft(`Delete ${called(ids)}`, ids[0], ...edits));
  go({ box: null });
}

/** @param {BoxId} id */
export function indexOf(id) {
  const [box, group] = lineage(id);
  return group?.boxes.indexOf(box) ?? -1;
}

/**
 * @param {BoxId} id
 * @param {number} to its new place among its neighbours
 */
export function reorder(id, to) {
  const [box, group] = lineage(id);
  if (!group?.boxes[to] || to === indexOf(id)) return;
  const before = group.boxes.filter((one) => one !== box)[to]?.key ?? "";
  write(layoutDraft(`Reorder ${labelOf(box)}`, id, { op: "move", box: id.key, before }));
}

/** @param {ReturnType<typeof adding>} box */
export function add(box) {
  if (!box) return;
  write(box.draft);
  go({ box: box.id });
  focusCard();
}

/**
 * Except on a white card, a new text or icon has a ground, so that it shows wherever it lands.
 * @param {Record<string, string>} shape
 */
const grounded = (shape) =>
  /^(white|#fff(fff)?)?$/.test(written(WHOLE)?.own.background ?? "") &&
  !printed()?.boxes.some(isGround)
    ? { color: "black" }
    : { color: "black", fill: "white", ...shape };

/**
 * @param {string} [text]
 * @param {string} [name]
 * @param {boolean} [isLong] on some card
 */
export function addText(text = "New text", name = "", isLong = false) {
  const own = {
    ...(name && { name }),
    text,
    size: 10,
    ...grounded({ radius: "1.5", padding: "1" }),
  };
  add(adding("text", { ...own, align: "center", valign: "middle" }, isLong ? [52, 24] : [35, 9]));
}

export const addShape = () =>
  add(adding("a shape", { shape: "rectangle", radius: "2", fill: "#d9a441" }, [16, 16]));

export const addCode = () =>
  add(adding("a QR code", { name: "QR code", qr: "https://example.org" }, [16, 16]));

export const addIcon = () =>
  chooseIcon((icon) =>
    add(
      adding(
        "an icon",
        { icon, ...grounded({ shape: "ellipse", padding: "1.6" }) },
        [10, 10],
        [1, 0.2],
      ),
    ),
  );

/**
 * Where the changes that its print does not show yet leave a box.
 * @param {Api.PlacedBox} box
 * @param {Draft[]} [more] after those that have been sent
 * @returns {Posed | undefined}
 */
export const pending = (box, more = writes.typing?.drafts ?? []) =>
  [...unseen(printAnswer()), ...more].findLast(({ shows }) => shows?.poses?.[box.key])?.shows.poses[
    box.key
  ];

/** The selected boxes as the print has them. Of one that is repeated, the drawing that was clicked. */
export const heldBoxes = () =>
  chosenIds().length > 1 ? chosenBoxes() : [chosenBox() ?? []].flat();

/** The same, where the user has left them. */
export const posedBoxes = () => heldBoxes().map((box) => ({ ...box, ...pending(box) }));

/**
 * The change that takes some boxes to new poses.
 * @param {Api.PlacedBox[]} boxes as they were
 * @param {Posed[]} poses
 * @param {string} [label]
 * @returns {Draft}
 */
export function reposing(boxes, poses, label) {
  const [[box], [pose]] = [boxes, poses];
  const isResized = [2, 3].some((n) => pose.frame[n] !== box.frame[n]);
  const verb = pose.angle !== box.angle ? "Turn" : isResized ? "Resize" : "Move";
  const edits = boxes.flatMap((one, n) => dragging(one, poses[n]));
  const shown = poses.map(({ frame, angle }, n) => [boxes[n].key, { frame, angle }]);
  return {
    ...layoutDraft(label ?? `${verb} ${called(boxes)}`, box, ...edits),
    shows: { poses: Object.fromEntries(shown) },
  };
}

/** @type {(box: Api.PlacedBox, pose: Posed) => Api.LayoutWrite["edits"]} */
function dragging(box, pose) {
  const [own, part] = [written(box)?.own ?? {}, partOf(written(box))];
  const grow = [2, 3].map((n) => pose.frame[n] - box.frame[n]);
  const shift = centerOf(pose.frame).map((middle, axis) => middle - centerOf(box.frame)[axis]);
  // A box that turns about a fixed point is moved before it is turned.
  const moved = own.about ? turned(shift, -box.angle) : shift;
  const inLayout = (/** @type {number[]} */ lengths) => lengths.map((length) => length / box.scale);
  const move = inLayout(moved.map((length, axis) => length - grow[axis] / 2));
  const drag = {
    move,
    grow: inLayout(grow),
    turn: pose.angle - box.angle,
    room: inLayout(box.room),
  };
  // A ready part's type grows with it.
  const [before, now] = [box, pose].map(({ frame }) =>
    part === "badge" ? Math.min(frame[2], frame[3]) : frame[3],
  );
  const size = part && now !== before && +((own.size * now) / before).toFixed(1);
  return [{ op: "drag", box: box.key, drag }, ...setting(box.key, size ? { size } : {})];
}

export async function showHardest() {
  const [{ deck, side, row }, id] = [place, chosenId() ?? WHOLE];
  const asked = { deck, side, file: fileOf(id), box: id.key };
  say("Looking through the deck…");
  try {
    await flush();
    const found = await call("hardest", asked);
    if (!found) return say("No card puts text or a picture here.");
    if (place.deck !== deck || place.row !== row || writes.typing?.text) return;
    go({ row: found.row, part: found.part });
    const [table, card] = [cardTable(), chosenRow()];
    if (table && card) say(`${nameOf(table, card)}: ${found.why}.`);
  } catch (error) {
    complain(reasonsOf(error));
  }
}
