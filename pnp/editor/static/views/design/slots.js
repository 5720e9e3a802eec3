// A value of a design that controls read and write: a box's property, or a ready part's setting.

import { boundColumns } from "../../deck/columns.js";
import {
  fileOf,
  isLook,
  labelOf,
  layoutDraft,
  setting,
  WHOLE,
  written,
} from "../../deck/layout.js";
import { pile } from "../../frame/game.js";
import { place } from "../../frame/place.js";
import { query } from "../../frame/queries.js";
import { part } from "../../ui/store.js";

/**
 * @typedef {import("../../frame/writes.js").Draft} Draft
 * @typedef {object} Slot
 * @property {string} id
 * @property {string} label
 * @property {any} value as it is written; blank if it is not
 * @property {(value: any, was?: any) => Draft} set
 */

/** `expressions` is whether every control has its expression under it. */
export const [panel, setPanel] = part("inspector", { expressions: false }, ["expressions"]);

/** The expressions of a bundled design, or of a copy of one, stay out of sight until asked for. */
export const showsWorkings = () =>
  panel.expressions || !(isLook() || /^(<|layouts\/|parts\/)/.test(fileOf(WHOLE)));

/** The columns that the look prints unless it leaves them out. */
export const printedFields = () =>
  isLook() && pile() ? query("printed_fields", { deck: place.deck }).value : undefined;

/** @returns {string[]} */
export const leftOut = () =>
  [written(WHOLE)?.own.leave_out ?? []].flat().flatMap((one) => one.split(/\s*,\s*/));

/**
 * To name a private column in a look would print it, so the look is told to leave it out.
 * @param {unknown} value
 * @param {string[]} [printed]
 */
function keepingPrivate(value, printed) {
  const text = `${JSON.stringify(value)} `;
  const named = boundColumns().filter(({ name, reference }) => {
    const after = text.split(JSON.stringify(reference).slice(1, -1)).slice(1);
    return (
      printed &&
      ![...printed, ...leftOut()].includes(name) &&
      after.some((rest) => /^\W/.test(rest))
    );
  });
  const names = named.map(({ name }) => name);
  return names.length ? setting(WHOLE.key, { leave_out: [...leftOut(), ...names] }) : [];
}

/**
 * @param {BoxId} id
 * @param {string} name
 * @param {string} label
 * @returns {Slot}
 */
export function propertySlot(id, name, label) {
  const [box, printed] = [written(id), printedFields()];
  return {
    id: `box ${JSON.stringify([place.deck, place.side, id.layout, id.key, name])}`,
    label,
    value: box?.own[name] ?? "",
    set: (value, was = null) =>
      layoutDraft(
        `${labelOf(box)}: ${label.toLowerCase()}`,
        id,
        { op: "set", box: id.key, name, value, was },
        ...(id.layout ? [] : keepingPrivate(value, printed)),
      ),
  };
}

/**
 * One item of a slot that holds a mapping or a list. A blank is taken out of a mapping.
 * @param {Slot} holder
 * @param {string | number} key
 * @param {string} label
 * @returns {Slot}
 */
export function within(holder, key, label) {
  const { [key]: held = "", ...others } = holder.value || {};
  return {
    id: `${holder.id} ${key}`,
    label,
    value: held,
    set: (value) =>
      holder.set(
        Array.isArray(holder.value)
          ? holder.value.with(Number(key), value)
          : value === ""
            ? others
            : { ...holder.value, [key]: value },
      ),
  };
}

/** @param {unknown} value */
export function asText(value) {
  if (typeof value === "string") return value;
  const isFlat =
    Array.isArray(value) && value.every((item) => typeof item === "string" && !/[{,]/.test(item));
  return isFlat ? value.join(", ") : JSON.stringify(value);
}

/**
 * @param {Slot} slot
 * @param {object} [more]
 * @param {(text: string) => unknown} [more.read] the slot's value for some text
 * @param {string} [more.value] what the control shows, if that is only a part of the slot
 * @param {string} [more.name] of that part
 * @returns {import("../../frame/fields.js").Field}
 */
export function fieldOf(slot, { read = (text) => text, value = asText(slot.value), name } = {}) {
  return {
    id: name ? `${slot.id} ${name}` : slot.id,
    value,
    isForeseen: true,
    save: (text, from) =>
      slot.set(read(text), from === value ? slot.value : from === null ? null : read(from)),
  };
}
