// A colour, an icon or a picture: the same on every card, or by a column, with a row for each value.

import { boundColumns, isAlike, sortingColumn } from "../../deck/columns.js";
import * as formulas from "../../deck/formulas.js";
import { fileName } from "../../deck/namesakes.js";
import { choosePicture, gamePictures, thumbnail, withPicture } from "../../deck/pictures.js";
import { chosenRow } from "../../deck/table.js";
import {
  choiceField,
  colorField,
  idOf,
  labelled,
  pick,
  textField,
  typable,
} from "../../frame/fields.js";
import { outline, pile, written } from "../../frame/game.js";
import { chooseIcon } from "../../frame/icons.js";
import { place } from "../../frame/place.js";
import { query } from "../../frame/queries.js";
import { write } from "../../frame/writes.js";
import { h } from "../../ui/dom.js";
import { glyph } from "../../ui/glyphs.js";
import { focus } from "../../ui/store.js";
import { button, tool } from "../../ui/widgets.js";
import { fold } from "../../ui/words.js";
import { asText, fieldOf, panel, showsWorkings } from "./slots.js";

/**
 * @typedef {import("./slots.js").Slot} Slot
 * @typedef {import("../../deck/formulas.js").Lookup} Lookup
 * @typedef {import("../../frame/fields.js").Field} Field
 * @typedef {import("../../ui/dom.js").Props} Props
 * @typedef {"color" | "icon" | "image" | "text"} Kind
 */

const MOST_ROWS = 60;
/** Far apart, and each dark enough for white text. */
const COLORS =
  "#a3302b #2b5f9e #2f7040 #8f6212 #69408f #1d6e73 #b84d12 #9a3463 #4c5866 #5c6b1f".split(" ");
const SIDE = {
  key: "",
  front: "",
  heading: "The side",
  reference: "side",
  values: ["front", "back"],
};

/** @param {Slot} slot */
export const lookupOf = ({ value }) => formulas.lookupIn(formulas.inBraces(value));

/** @param {Lookup} lookup */
const asWritten = (lookup) => `{{ ${formulas.lookingUp(lookup)} }}`;

/**
 * Each value starts with a colour of its own, so that the change can be seen.
 * @param {{front: string, values: string[]} | undefined} column
 */
export const firstColors = (column) =>
  (column?.values ?? []).slice(0, MOST_ROWS).map((value, n) => {
    const types = Object.entries(column?.front === "type" ? (outline()?.types ?? {}) : {});
    const named = /^[a-z]+$/i.test(value) && CSS.supports("color", value) && value.toLowerCase();
    return [value, types.find(([type]) => isAlike(type, value))?.[1] || named || COLORS[n % 10]];
  });

/**
 * A value starts with the game's picture of its name, if there is one.
 * @type {(column: {front: string, values: string[]} | undefined, kind: Kind) => string[][]}
 */
function firstRows(column, kind) {
  if (kind === "color" || kind === "text") return kind === "color" ? firstColors(column) : [];
  const plain = (/** @type {string} */ text) => fold(text).replace(/[^\p{L}\p{N}]/gu, "");
  const own = kind === "icon" ? (outline()?.icons ?? []) : [];
  const names = [...own, ...gamePictures().map(({ path }) => path)];
  return (column?.values ?? []).slice(0, MOST_ROWS).flatMap((value) => {
    const found = names.find((one) => plain(fileName(one).replace(/\.\w+$/, "")) === plain(value));
    return found && plain(value) ? [[value, found]] : [];
  });
}

/**
 * What a slot would hold if it went by a column; nothing if there is none to go by.
 * @param {Slot} slot
 * @param {Kind} kind
 * @param {import("../../deck/columns.js").Bound} [column]
 */
export function byColumn(slot, kind, column = sortingColumn()) {
  const rows = firstRows(column, kind);
  return column && asWritten({ by: column.reference, rows, other: formulas.asFormula(slot.value) });
}

/** @param {string} text */
export function asList(text) {
  try {
    if (text.startsWith("[")) return JSON.parse(text);
  } catch {
    text = text.replace(/^\[|\]$/g, "");
  }
  const items = text.split(/\s*,\s*(?![^(]*\))/);
  return formulas.isExpression(text) || items.length < 2 ? text : items;
}

/**
 * A slot as it is written, for those who want that.
 * @param {Slot} slot
 */
export function expressionRow(slot) {
  const field = fieldOf(slot, { name: "expression", read: asList });
  const input = h("textarea", {
    ...typable(field),
    id: idOf(field.id),
    rows: 1,
    spellcheck: false,
  });
  return labelled(`${slot.label}, as written`, field.id, input, { class: "varies" });
}

/**
 * The field of a control that cannot show an expression, and the class that marks one.
 * @param {Slot} slot
 * @param {(text: string) => unknown} [read]
 */
export function plainly(slot, read) {
  const isWorked = formulas.isExpression(slot.value);
  const isHidden = isWorked && !showsWorkings();
  const kind = isHidden ? "worked" : isWorked ? "varies" : slot.value !== "" && "set";
  return {
    field: fieldOf(slot, { read, ...(isHidden && { value: "" }) }),
    props: { class: kind, title: isHidden && `The design works this out: ${asText(slot.value)}` },
  };
}

/**
 * @param {Slot} slot
 * @param {Kind} kind
 * @param {string} [effective] what a blank or an expression comes to on this card
 */
export function varyingRow(slot, kind, effective) {
  const lookup = lookupOf(slot);
  if (lookup) return lookupRows(slot, kind, lookup);
  const [{ field, props }, varied] = [plainly(slot, asList), byColumn(slot, kind)];
  const vary = () => {
    write(slot.set(varied));
    focus(`#${CSS.escape(idOf(`${slot.id} by`))}`);
  };
  const isWide = kind !== "color" || props.class === "varies";
  return h(
    "div.varied",
    { key: slot.id, class: isWide && "wide" },
    props.class === "varies" && kind !== "color"
      ? expressionRow(slot)
      : resultControl(slot.label, field, kind, effective, props),
    varied &&
      button("by column", vary, {
        class: "link",
        "aria-label": `${slot.label} by a column`,
        title: "A different one for each value of a column",
      }),
  );
}

/** @type {typeof colorField} it takes a code without its #, as other programs show one */
export function colorControl(label, field, effective, props) {
  /** @type {Field["save"]} */
  const save = (text, was) => field.save(text.replace(/^(?=[\da-f]{6}$)/i, "#"), was);
  return colorField(label, { ...field, save }, effective, props);
}

/**
 * @param {string} label
 * @param {Field} field
 * @param {Kind} kind
 * @param {string} [effective]
 * @param {Props} [props]
 */
export function resultControl(label, field, kind, effective, props) {
  if (kind === "color") return colorControl(label, field, effective, props);
  if (kind === "text") return textField(label, field, { placeholder: effective, props });
  const [value, isIcon] = [field.value.trim(), kind === "icon"];
  const picture = gamePictures().find(({ path }) =>
    [value, written(["icons", value])].includes(path),
  );
  const path =
    isIcon && value && query("icon_paths", { names: [value] }, { lasting: true }).value?.[value];
  const choose = () =>
    isIcon
      ? chooseIcon((name) => pick(field, name))
      : choosePicture((source) => withPicture(source, (name) => [field.save(name, null)]));
  const shown = path
    ? h("svg.drawing", { viewBox: "0 0 512 512" }, h("path", { d: path }))
    : picture
      ? thumbnail(picture)
      : glyph(kind);
  const words = h(
    "span.name",
    { class: !value && "aside" },
    fileName(value) || effective || "Choose…",
  );
  return labelled(
    label,
    field.id,
    [
      button([shown, words], choose, { id: idOf(field.id), class: "pictured chooser" }),
      value && tool("close", `Clear ${label}`, () => pick(field, "")),
    ],
    props,
  );
}

/**
 * A row for each of a column's values, and for any that the column has lost.
 * @param {{key: string, values: string[]} | undefined} column
 * @param {Lookup} lookup
 * @param {(value: string, result: string, props: Props) => import("../../ui/dom.js").View} control
 */
export function valueRows(column, { rows }, control) {
  const values = column?.values.slice(0, MOST_ROWS) ?? [];
  const lost = rows.map(([value]) => value).filter((one) => !values.some((v) => isAlike(v, one)));
  const here = column?.key ? (chosenRow()?.cells[column.key] ?? "") : place.side;
  return [
    ...[...values, ...lost].map((value) => {
      const isHere = isAlike(value, here);
      const props = { class: isHere && "here", title: isHere && "This card" };
      return control(value, rows.find(([one]) => isAlike(one, value))?.[1] ?? "", props);
    }),
    (column?.values.length ?? 0) > MOST_ROWS &&
      h(
        "small",
        `These are the first ${MOST_ROWS}. For one on each card, add a column of its own.`,
      ),
  ];
}

/** @type {(lookup: Lookup, value: string, result: string) => Lookup} a blank takes the row out */
export function withRow(lookup, value, result) {
  const at = lookup.rows.findIndex(([one]) => isAlike(one, value));
  const rows = lookup.rows.toSpliced(
    at < 0 ? Infinity : at,
    1,
    ...(result ? [[value, result]] : []),
  );
  return { ...lookup, rows };
}

/** @type {(slot: Slot, kind: Kind, lookup: Lookup) => import("../../ui/dom.js").View} */
function lookupRows(slot, kind, lookup) {
  const columns = [...boundColumns(), ...(pile()?.back ? [SIDE] : [])];
  const column = columns.find(({ reference }) => reference === lookup.by);
  /** @param {string} by */
  const goingBy = (by) => {
    const rows = firstRows(
      columns.find((one) => one.reference === by),
      kind,
    );
    return by ? asWritten({ ...lookup, by, rows }) : formulas.asValue(lookup.other);
  };
  const other = formulas.unquoted(lookup.other) ?? "";
  const otherwise = fieldOf(slot, {
    name: "other",
    value: other,
    read: (text) => asWritten({ ...lookup, other: text && formulas.quoted(text) }),
  });
  const fallback = lookup.other && !other ? "as designed" : undefined;
  return h(
    "div.lookup.wide",
    { key: slot.id, role: "group", "aria-label": slot.label },
    choiceField(
      `${slot.label} goes by`,
      fieldOf(slot, { name: "by", value: lookup.by, read: goingBy }),
      [["", "Nothing: the same on all"], ...columns.map((one) => [one.reference, one.heading])],
    ),
    valueRows(column, lookup, (value, result, props) => {
      const read = (/** @type {string} */ text) => asWritten(withRow(lookup, value, text));
      const field = fieldOf(slot, { name: `is ${value}`, value: result, read });
      return resultControl(value, field, kind, kind === "color" ? other : "", props);
    }),
    resultControl("Any other", otherwise, kind, fallback),
    column !== SIDE && marksBacks(),
    panel.expressions && expressionRow(slot),
  );
}

export const marksBacks = () =>
  place.side === "back" && h("small", "Backs that differ give their cards away in a hand.");
