// What is chosen for all cards at once: their colours, the game's fonts, and what the look prints.

import { boundColumns, isAlike } from "../../deck/columns.js";
import { lookingUp, lookupIn, reference } from "../../deck/formulas.js";
import { isLook, WHOLE } from "../../deck/layout.js";
import { computed } from "../../deck/pictures.js";
import { choiceField, flagField } from "../../frame/fields.js";
import { outline, pile, setting, settingsDraft, written } from "../../frame/game.js";
import { place } from "../../frame/place.js";
import { h } from "../../ui/dom.js";
import { fontRow } from "./properties.js";
import { fieldOf, leftOut, printedFields, propertySlot } from "./slots.js";
import { colorControl, firstColors, resultControl, valueRows, withRow } from "./varying.js";

const NOTHING = { by: "", rows: [], other: "" };

/**
 * By type, the colours are the theme's, and serve every deck. By any other column they are the
 * deck's own column `color`, which game.yaml works out. Either way they outlast a change of look.
 */
function cardColors() {
  const [columns, { path, formula }] = [boundColumns(), computed(place.deck, "color")];
  const [typed, lookup] = [columns.find(({ front }) => front === "type"), lookupIn(formula)];
  const own = columns.find(({ front }) => front === "color");
  if (!lookup && (own || formula))
    return h(
      "small.wide",
      `Each card takes its colour from the column “${own?.heading ?? "color"}”.`,
    );
  const others = columns.filter((one) => one !== typed && one !== own && one.values.length);
  const slot = {
    id: `setting ${JSON.stringify(path)}`,
    label: "",
    value: formula,
    set: (/** @type {string} */ value) => settingsDraft("Colour the cards", [path, value]),
  };
  const by = (/** @type {string} */ one) => others.find(({ field }) => reference(field) === one);
  const read = (/** @type {string} */ one) =>
    one && lookingUp({ ...NOTHING, by: one, rows: firstColors(by(one)) });
  const choices = [
    ["", typed?.heading ?? "Nothing: the same on all"],
    ...others.map(({ field, heading }) => [reference(field), heading]),
  ];
  const rows = lookup
    ? valueRows(by(lookup.by), lookup, (value, result, props) => {
        const set = (/** @type {string} */ text) => lookingUp(withRow(lookup, value, text));
        return colorControl(
          value,
          fieldOf(slot, { name: value, value: result, read: set }),
          "",
          props,
        );
      })
    : valueRows(typed, NOTHING, (value, _, props) => typeColor(value, props));
  const field = fieldOf(slot, { name: "by", value: lookup?.by ?? "", read });
  return h("div.lookup.wide", choiceField("The card's colour goes by", field, choices), rows);
}

/** @type {(type: string, props: import("../../ui/dom.js").Props) => import("../../ui/dom.js").View} */
function typeColor(type, props) {
  const among = (/** @type {object} */ colors) =>
    Object.entries(colors).find(([one]) => isAlike(one, type));
  const [key] = among(written(["theme", "colors"]) || {}) ?? [type];
  const field = setting(`The colour of ${type}`, ["theme", "colors", key]);
  return colorControl(type, field, among(outline()?.types ?? {})?.[1], props);
}

/** @type {(label: string, key: string) => import("../../frame/fields.js").Field} */
const themed = (label, key) => setting(label, ["theme", key]);

/** The columns that the look can be told to leave out. */
export function omissible() {
  const [fields, kept] = [printedFields() ?? [], ["name", "image", "icon", "color"]];
  return boundColumns().filter(({ name }) => fields.includes(name) && !kept.includes(name));
}

/** @type {(column: {name: string}, label: string) => import("../../ui/dom.js").View} */
export function lookPrintsTick({ name }, label) {
  const slot = propertySlot(WHOLE, "leave_out", "What it prints");
  const others = leftOut().filter((one) => one !== name);
  const read = (/** @type {string} */ ticked) =>
    ticked !== "true" ? [...others, name] : others.length ? others : "";
  return flagField(label, fieldOf(slot, { name, value: `${!leftOut().includes(name)}`, read }));
}

function lookPrints() {
  const ticks = omissible().map((column) => lookPrintsTick(column, column.heading));
  return (
    ticks.length > 0 &&
    h(
      "section.fields",
      h("h3", "The look prints"),
      ticks,
      h("small.wide", "It leaves out by itself what one of your own boxes shows."),
    )
  );
}

export function wholeCard() {
  const isFront = pile() && place.side === "front" && isLook();
  const own = "the look's";
  return [
    isFront && h("section.fields", cardColors()),
    h(
      "section.fields",
      h("h3", "The whole game"),
      colorControl("Main colour", themed("Main colour", "color"), own),
      colorControl("Accent", themed("Accent", "accent"), own),
      fontRow("Titles", themed("Title font", "title_font"), "The look's own"),
      fontRow("Other text", themed("Text font", "font"), "The look's own"),
      resultControl("Emblem", themed("Emblem", "icon"), "icon", "The look's own", {
        class: "wide",
      }),
    ),
    isFront && lookPrints(),
  ];
}
