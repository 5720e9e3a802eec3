// One control for each property in the layout's schema. An expression is always shown as written.

import { isExpression, labelOf, layoutDraft, written } from "../../deck/layout.js";
import { choiceField, colorField, flagField, pick, textField } from "../../frame/fields.js";
import { fonts } from "../../frame/game.js";
import { place } from "../../frame/place.js";
import { query } from "../../frame/queries.js";
import { capital } from "../../ui/words.js";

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
  rich: "Emphasis and icons",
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
const FINE = ["leading", "tracking", "opacity", "zoom", "stroke_width", "waist"];

export const properties = () => query("box_properties", {}, { lasting: true }).value ?? [];

/** @param {string} key */
const labelFor = (key) => LABELS[key] ?? capital(key).replaceAll("_", " ");

/** @param {unknown} value */
function asText(value = "") {
  if (typeof value === "string") return value;
  const isFlat =
    Array.isArray(value) && value.every((item) => typeof item === "string" && !/[{,]/.test(item));
  return isFlat ? value.join(", ") : JSON.stringify(value);
}

/** @param {string} text */
function asList(text) {
  try {
    if (text.startsWith("[")) return JSON.parse(text);
  } catch {
    text = text.replace(/^\[|\]$/g, "");
  }
  const items = text.split(/\s*,\s*(?![^(]*\))/);
  return isExpression(text) || items.length < 2 ? text : items;
}

/**
 * @param {BoxId} id
 * @param {string} name of the property
 * @param {(text: string) => unknown} [read] the value that some text stands for
 * @param {string} [value] what the control shows, if that is only a part of the property
 * @returns {import("../../frame/fields.js").Field}
 */
export function propertyField(
  id,
  name,
  read = (text) => text,
  value = asText(written(id)?.own[name]),
) {
  const box = written(id);
  const label = `${labelOf(box)}: ${name === "if" ? "when it shows" : labelFor(name).toLowerCase()}`;
  return {
    id: `box ${JSON.stringify([place.deck, place.side, id.layout, id.key, name])}`,
    value,
    isForeseen: true,
    save(text, from) {
      const was = from === value ? (box?.own[name] ?? "") : from === null ? null : read(from);
      return layoutDraft(label, id, { op: "set", box: id.key, name, value: read(text), was });
    },
  };
}

/**
 * @param {BoxId} id
 * @param {Api.BoxProperty} property
 * @param {any} [effective] what it came to on this card
 */
export function propertyRow(id, { key, kind, choices }, effective = DEFAULTS[key]) {
  const [label, own] = [labelFor(key), written(id)?.own[key]];
  const isList = kind === "list" || kind === "color" || key === "focus";
  const field = propertyField(id, key, isList ? asList : undefined);
  const props = {
    class: [own !== undefined && "set", isExpression(own) && "varies"].filter(Boolean).join(" "),
  };
  if (kind === "color") return colorField(label, field, effective, props);
  if (!isExpression(own) && kind === "flag") {
    return flagField(
      label,
      { ...field, value: `${own ? /^(true|yes)$/i.test(own) : Boolean(effective)}` },
      props,
    );
  }
  if (key === "font" || (!isExpression(own) && kind === "choice")) {
    const offered = (key === "font" ? fonts() : choices).map((choice) => [choice]);
    const whole = { class: `${props.class} ${key === "font" ? "wide" : ""}` };
    return choiceField(label, field, [["", effective ? `(${effective})` : ""], ...offered], whole);
  }
  const placeholder = typeof effective === "number" ? `${+effective.toFixed(2)}` : "";
  /** @param {KeyboardEvent & {currentTarget: HTMLInputElement}} event */
  const onKey = (event) => {
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    const number = /^(-?\d*\.?\d+)(.*)$/.exec(event.currentTarget.value || placeholder);
    if (!step || !number || kind !== "number") return false;
    const unit = FINE.includes(key) ? 0.05 : key === "size" ? 0.5 : 1;
    event.preventDefault();
    return pick(field, `${+(Number(number[1]) + step * unit).toFixed(2)}${number[2]}`, field.id);
  };
  return textField(label, field, { placeholder, props, onKey });
}
