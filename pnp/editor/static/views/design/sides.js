// Front and back: which of them a box is on.

import { asIf, conditionIn } from "../../deck/conditions.js";
import { isLook, labelOf, layoutDraft, lineage, setting, sideOf } from "../../deck/layout.js";
import { choiceField } from "../../frame/fields.js";
import { component, pile } from "../../frame/game.js";
import { place } from "../../frame/place.js";
import { newKey, write } from "../../frame/writes.js";
import { h } from "../../ui/dom.js";
import { button } from "../../ui/widgets.js";
import { capital } from "../../ui/words.js";
import { fieldOf, propertySlot } from "./slots.js";

const PANELS = ["front", "back", "left", "right", "top", "bottom"];

/** The sides that this one layout draws. */
export function sharedSides() {
  const deck = pile();
  if (!deck) return component()?.section === "boxes" ? PANELS : [];
  return deck.back === deck.front ? ["front", "back"] : [];
}

/**
 * A box in a group that keeps to one side has no say of its own.
 * @param {BoxId} id
 */
export function sideControl(id) {
  const [[box, ...groups], sides] = [lineage(id), sharedSides()];
  const [slot, side] = [propertySlot(id, "if", "Side"), sideOf(id)];
  const condition = conditionIn(slot.value);
  const isSettled = groups.some(({ own }) => /\bside\b/.test(own.if)) || side !== condition.side;
  if (!sides.length || isSettled || id.layout || /\bside\b/.test(`${condition.kept}`)) return null;
  const on = (/** @type {string} */ one) => asIf({ ...condition, side: one });
  const part = () => {
    const [key, other] = [newKey(), place.side === "front" ? "back" : "front"];
    const sets = [...setting(id.key, { if: on(place.side) }), ...setting(key, { if: on(other) })];
    const label = `Give each side its own ${labelOf(box)}`;
    write(layoutDraft(label, id, { op: "copy", box: id.key, new: key }, ...sets));
  };
  const choices = [
    ...sides.map((one) => [one, `${capital(one)} only`]),
    ["", pile() ? "Both sides" : "Every panel"],
  ];
  return h(
    "section.fields",
    choiceField("Printed on", fieldOf(slot, { name: "side", value: side, read: on }), choices),
    !side && pile() && button("Part the two", part, { title: "Give each side a copy of its own" }),
    !side && pile() && h("small.wide", "A change to it shows on the front and on the back."),
  );
}

/**
 * Makes a loose picture fill its side. On a back it takes the place of the other boxes; on a front
 * it goes behind them, as a frame does.
 * @param {BoxId} id
 */
export function fillingButton(id) {
  const [box, whole, beyond] = lineage(id);
  if (!whole || beyond || id.layout || "bleed" in box.own) return null;
  const isBack = pile() && place.side === "back";
  const others = whole.boxes.filter(
    (one) =>
      one !== box && (!sharedSides().length || sideOf({ ...id, key: one.key }) === place.side),
  );
  const unplaced = ["x", "y", "width", "height", "right", "bottom", "rotate", "fit"];
  /** @type {Api.LayoutWrite["edits"]} */
  const edits = setting(id.key, {
    ...Object.fromEntries(unplaced.map((key) => [key, ""])),
    bleed: true,
  });
  // A look's ground keeps to no side, and would hide it.
  const first = isLook() ? whole.boxes.find(({ key }) => sideOf({ ...id, key })) : whole.boxes[0];
  if (isBack) for (const { key } of others) edits.push({ op: "remove", box: key });
  else if (first && first !== box) edits.push({ op: "move", box: id.key, before: first.key });
  const label = isBack ? "Make it the whole back" : "Make it the background";
  return button(label, () => write(layoutDraft(label, id, ...edits)));
}
