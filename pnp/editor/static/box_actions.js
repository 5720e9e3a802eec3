// What can be done to a layout's boxes.

import { call } from "./api.js";
import { focusCard } from "./card_bar.js";
import { chooseIcon } from "./icon_search.js";
import { WHOLE, childOf, drawings, fileOf, labelOf, parentOf, written } from "./layout.js";
import { say } from "./notices.js";
import { centerOf, turned } from "./plane.js";
import { go, pile, refresh, state } from "./state.js";
import { attempt, inTurn, writeTree } from "./writing.js";

/** @param {number} length */
const rounded = (length) => Math.round(length * 2) / 2;

/**
 * @param {string} verb
 * @param {BoxId} id
 * @param {TreeEdit[]} edits
 * @param {BoxId | null} then what to select afterwards
 * @param {string} [merge]
 */
export async function reshape(verb, id, edits, then, merge) {
  const file = fileOf(id);
  if (!file || !(await writeTree(verb, file, edits, merge))) return;
  await refresh();
  go({ selected: then });
}

/** @param {(id: BoxId) => unknown} act */
export const onSelected = (act) => inTurn(() => state.selected?.path.length && act(state.selected));

/** @param {BoxId} id */
const indexOf = (id) => Number(id.path.at(-1));

/** @param {BoxId} id */
export function duplicate(id) {
  const copy = childOf(parentOf(id), indexOf(id) + 1);
  /** @type {TreeEdit[]} */
  const edits = [{ op: "duplicate", path: id.path }];
  const [drawn] = drawings(id);
  if (drawn && !written(parentOf(id))?.arrange) {
    const room = drawn.room.map((length) => length / drawn.scale);
    edits.push({
      op: "drag",
      path: copy.path,
      drag: { move: [2, 2], grow: [0, 0], turn: 0, room },
    });
  }
  return reshape(`Duplicate ${labelOf(id)}`, id, edits, copy);
}

/** @param {BoxId} id */
export const remove = (id) =>
  reshape(`Delete ${labelOf(id)}`, id, [{ op: "unset", path: id.path }], null);

/**
 * @param {BoxId} id
 * @param {number} to its new place among its neighbours
 */
export async function reorder(id, to) {
  if (to < 0 || to >= written(parentOf(id))?.boxes.length || to === indexOf(id)) return;
  await reshape(
    `Reorder ${labelOf(id)}`,
    id,
    [{ op: "move", path: id.path, to }],
    childOf(parentOf(id), to),
  );
}

/**
 * Adds a box above all others, in the middle of the side that is shown.
 * @param {string} label
 * @param {Mapping} box
 * @param {number[]} size as shares of the card's width
 * @param {string} [merge]
 */
export async function add(label, box, size, merge) {
  const [whole, print, deck] = [written(WHOLE), state.print, pile()];
  if (!whole || !print) return;
  const scale = drawings(WHOLE)[0]?.scale ?? 1;
  const [across, down] = print.size.map((length) => length / scale);
  const [width, height] = size.map((share) => rounded(share * Math.min(across, down)));
  const servesBoth = deck?.front === deck?.back || /\bside\b/.test(JSON.stringify(whole));
  const place = {
    x: rounded((across - width) / 2),
    y: rounded((down - height) / 2),
    width,
    height,
  };
  const value = { ...(servesBoth && { if: `side == '${print.side}'` }), ...box, ...place };
  const id = childOf(WHOLE, whole.boxes?.length ?? 0);
  await reshape(`Add ${label}`, WHOLE, [{ op: "insert", path: id.path, value }], id, merge);
  focusCard();
}

export function addText() {
  const look = { size: 10, color: "black", fill: "white", radius: 1.5, padding: 1 };
  return add(
    "text",
    { text: "New text", ...look, align: "center", valign: "middle" },
    [0.55, 0.14],
  );
}

export const addShape = () =>
  add("a shape", { shape: "rectangle", radius: 2, fill: "#d9a441" }, [0.3, 0.3]);

export async function addIcon() {
  const icon = await chooseIcon();
  if (icon) await add("an icon", { icon, color: "black" }, [0.2, 0.2]);
}

/**
 * Writes a box's new place, as a change to the one that it was drawn at.
 * @param {PlacedBox} box
 * @param {Basis} file as it was when the box was drawn
 * @param {Posed} pose
 * @param {string} [merge]
 */
export function repose(box, file, pose, merge) {
  const grow = [2, 3].map((n) => pose.frame[n] - box.frame[n]);
  const [from, to] = [centerOf(box.frame), centerOf(pose.frame)];
  const shift = [to[0] - from[0], to[1] - from[1]];
  // A box that turns about a fixed point is moved before it is turned.
  const moved = written(box)?.about ? turned(shift, -box.angle) : shift;
  const inLayout = (/** @type {number[]} */ lengths) => lengths.map((length) => length / box.scale);
  const move = inLayout(moved.map((length, axis) => length - grow[axis] / 2));
  const drag = {
    move,
    grow: inLayout(grow),
    turn: pose.angle - box.angle,
    room: inLayout(box.room),
  };
  const verb = drag.turn ? "Turn" : grow.some(Boolean) ? "Resize" : "Move";
  return writeTree(`${verb} ${labelOf(box)}`, file, [{ op: "drag", path: box.path, drag }], merge);
}

/** @param {BoxId} id */
export function showHardest(id) {
  const { deck, side } = state;
  say("Looking through the deck…");
  const search = call("hardest", { deck, side, file: fileOf(id)?.file ?? "", path: id.path });
  return attempt(
    search.then(async (found) => {
      if (!found) return say("No card puts text or a picture here.");
      if (state.deck !== deck) return;
      go({ index: found.index });
      await refresh();
      say(`${state.print?.name}: ${found.why}.`);
    }),
  );
}
