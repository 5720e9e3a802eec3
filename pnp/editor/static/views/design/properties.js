// One control for each property in the layout's schema.

import { chooseFont } from "../../deck/fonts.js";
import { asPrinted } from "../../deck/formulas.js";
import { drawings, WHOLE } from "../../deck/layout.js";
import { choiceField, flagField, pick, textField } from "../../frame/fields.js";
import { fonts } from "../../frame/game.js";
import { query } from "../../frame/queries.js";
import { h } from "../../ui/dom.js";
import { button } from "../../ui/widgets.js";
import { capital } from "../../ui/words.js";
import { fieldOf, propertySlot } from "./slots.js";
import { asList, plainly, varyingRow } from "./varying.js";

/** @type {Record<string, string>} */
const LABELS = {
  x: "Left",
  y: "Top",
  size: "Size (pt)",
  color: "Colour",
  caps: "Capitals",
  valign: "Up and down",
  leading: "Line spacing",
  tracking: "Letter spacing",
  shrink: "Shrink to fit",
  halo: "Outline",
  halo_width: "Outline width",
  stroke: "Border",
  stroke_width: "Border width",
  radius: "Corners",
  rotate: "Turn (°)",
  curve: "Arch (°)",
  rich: "Emphasis and icons",
  times: "How many",
  offset: "Moved by",
  grow: "Grown by",
  bleed: "Reach past the cut",
  decoration: "May be covered",
  low_ink: "With low ink",
  balance: "Even lines",
  polish: "Curly quotes",
  lift: "Soft shadow (mm)",
  bevel: "Raised edge (mm)",
  dash: "Dashes (mm)",
  cell: "Largest size (mm)",
  waist: "Star's notches",
  start: "Start at (°)",
  clip: "Cut to its shape",
};
/** @type {Record<string, string>} what some choices are called */
const CHOICES = {
  start: "Start",
  center: "Centre",
  cover: "Fill the box",
  contain: "Show it whole",
  ellipse: "Oval or circle",
  outline: "Outline",
  ltr: "Left to right",
  rtl: "Right to left",
};
/** @type {Record<string, unknown>} */
const DEFAULTS = {
  shrink: true,
  rich: true,
  fit: "cover",
  shape: "rectangle",
  opacity: 1,
  zoom: 1,
};
const SCALED = "x y width height right bottom size radius padding gap stroke_width".split(" ");
const FINE = ["leading", "tracking", "opacity", "zoom", "stroke_width", "waist"];

export const properties = () => query("box_properties", {}, { lasting: true }).value ?? [];

/** @param {string} key */
const labelFor = (key) => LABELS[key] ?? capital(key).replaceAll("_", " ");

/** @param {string} choice */
const called = (choice) => CHOICES[choice] ?? capital(choice);

/**
 * @param {string} label
 * @param {import("../../frame/fields.js").Field} field
 * @param {string} blank what no font is called
 * @param {import("../../ui/dom.js").Props} [props]
 */
export const fontRow = (label, field, blank, props) =>
  h(
    "div.varied.wide",
    { key: field.id },
    choiceField(label, field, [["", blank], ...fonts().map((font) => [font])], props),
    button("add a font", () => chooseFont((family) => pick(field, asPrinted(family))), {
      class: "link",
      "aria-label": `Add a font as ${label.toLowerCase()}`,
    }),
  );

/** @type {(slot: import("./slots.js").Slot, written: string, scale: number) => import("../../frame/fields.js").Field} */
function scaledField(slot, written, scale) {
  /** @type {(text: string, factor: number, places: number) => string} */
  const times = (text, factor, places) =>
    text.replace(
      /^(-?\d*[.,]?\d+)(?=\s*(mm|cm|in|pt)?$)/,
      (number) => `${+(Number(number.replace(",", ".")) * factor).toFixed(places)}`,
    );
  return fieldOf(slot, {
    value: times(written, scale, 2),
    read: (text) => times(text, 1 / scale, 3),
  });
}

/**
 * @param {BoxId} id
 * @param {Pick<Api.BoxProperty, "key" | "kind" | "choices"> & {about?: string}} property
 * @param {any} [effective] what it came to on this card
 */
export function propertyRow(id, { key, kind, choices, about }, effective = DEFAULTS[key]) {
  const label = labelFor(key);
  const slot = propertySlot(id, key, label);
  if (kind === "color") return varyingRow(slot, "color", effective);
  const { field: plain, props } = plainly(
    slot,
    kind === "list" || key === "focus" ? asList : undefined,
  );
  props.title ||= about?.replaceAll("`", "") ?? false;
  // A look is drawn for one size of card and scaled, but its lengths are shown as they print.
  const scale = (SCALED.includes(key) && (drawings(id)[0] ?? drawings(WHOLE)[0])?.scale) || 1;
  const field =
    scale === 1 || props.class === "varies" ? plain : scaledField(slot, plain.value, scale);
  const isPlain = props.class !== "varies";
  if (isPlain && kind === "flag") {
    const isOn = field.value ? /^(true|yes)$/i.test(field.value) : Boolean(effective);
    return flagField(label, { ...field, value: `${isOn}` }, props);
  }
  if (isPlain && key === "font")
    return fontRow(label, field, effective ? `(${effective})` : "", props);
  if (isPlain && kind === "choice") {
    // A polygon and a path are nothing without their points, which make them so by themselves.
    const offered = choices.filter((one) => key !== "shape" || !["polygon", "path"].includes(one));
    const blank = ["", effective ? `(${called(effective)})` : ""];
    return choiceField(label, field, [blank, ...offered.map((one) => [one, called(one)])], props);
  }
  const placeholder = typeof effective === "number" ? `${+(effective * scale).toFixed(2)}` : "";
  /** @param {KeyboardEvent & {currentTarget: HTMLInputElement}} event */
  const onKey = (event) => {
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    const number = /^(-?\d*\.?\d+)(.*)$/.exec(event.currentTarget.value || placeholder);
    if (!step || !number || kind !== "number") return false;
    const unit = number[2] ? 1 : FINE.includes(key) ? 0.05 : key === "size" ? 0.5 : 1;
    event.preventDefault();
    return pick(field, `${+(Number(number[1]) + step * unit).toFixed(2)}${number[2]}`, field.id);
  };
  return textField(label, field, { placeholder, props, onKey });
}
