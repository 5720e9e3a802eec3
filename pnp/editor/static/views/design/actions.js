// What can be done to a layout's boxes. The selection moves at once, before the server answers.

import {
  adding,
  chosenId,
  drawings,
  fileOf,
  labelOf,
  layoutDraft,
  lineage,
  WHOLE,
  written,
} from "../../deck/layout.js";
import { centerOf, turned } from "../../deck/plane.js";
import { cardTable, chosenRow, nameOf } from "../../deck/table.js";
import { call, reasonsOf } from "../../frame/api.js";
import { chooseIcon } from "../../frame/icons.js";
import { complain, say } from "../../frame/notices.js";
import { go, place } from "../../frame/place.js";
import { flush, newKey, write, writes } from "../../frame/writes.js";
import { focus } from "../../ui/store.js";

/** So that the keys act on the selected box. */
export const focusCard = () => focus(".surface");

/** @param {(id: BoxId) => unknown} act */
export const onChosen = (act) => () => {
  const id = chosenId();
  if (id) act(id);
};

/** @param {BoxId} id */
export function duplicate(id) {
  const [[box, group], [drawn], key] = [lineage(id), drawings(id), newKey()];
  /** @type {Api.LayoutWrite["edits"]} */
  const edits = [{ op: "copy", box: id.key, new: key }];
  if (drawn && !group.own.arrange) {
    edits.push({
      op: "drag",
      box: key,
      drag: { move: [2, 2], room: drawn.room.map((mm) => mm / drawn.scale) },
    });
  }
  write(layoutDraft(`Duplicate ${labelOf(box)}`, id, ...edits));
  go({ box: { ...id, key } });
}

/** @param {BoxId} id */
export function remove(id) {
  write(layoutDraft(`Delete ${labelOf(written(id))}`, id, { op: "remove", box: id.key }));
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
function add(box) {
  if (!box) return;
  write(box.draft);
  go({ box: box.id });
  focusCard();
}

export function addText() {
  const look = { size: "10", color: "black", fill: "white", radius: "1.5", padding: "1" };
  add(
    adding("text", { text: "New text", ...look, align: "center", valign: "middle" }, [0.55, 0.14]),
  );
}

export const addShape = () =>
  add(adding("a shape", { shape: "rectangle", radius: "2", fill: "#d9a441" }, [0.3, 0.3]));

export const addIcon = () =>
  chooseIcon((icon) => add(adding("an icon", { icon, color: "black" }, [0.2, 0.2])));

/**
 * The change that takes a box from one pose to another.
 * @param {Api.PlacedBox} box
 * @param {Posed} from
 * @param {Posed} pose
 * @returns {import("../../frame/writes.js").Draft}
 */
export function reposing(box, from, pose) {
  const grow = [2, 3].map((n) => pose.frame[n] - from.frame[n]);
  const shift = centerOf(pose.frame).map((middle, axis) => middle - centerOf(from.frame)[axis]);
  // A box that turns about a fixed point is moved before it is turned.
  const moved = written(box)?.own.about ? turned(shift, -from.angle) : shift;
  const inLayout = (/** @type {number[]} */ lengths) => lengths.map((length) => length / box.scale);
  const move = inLayout(moved.map((length, axis) => length - grow[axis] / 2));
  const drag = {
    move,
    grow: inLayout(grow),
    turn: pose.angle - from.angle,
    room: inLayout(box.room),
  };
  const verb = drag.turn ? "Turn" : grow.some(Boolean) ? "Resize" : "Move";
  const change = layoutDraft(`${verb} ${labelOf(written(box))}`, box, {
    op: "drag",
    box: box.key,
    drag,
  });
  return { ...change, shows: { key: box.key, pose: { frame: pose.frame, angle: pose.angle } } };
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
