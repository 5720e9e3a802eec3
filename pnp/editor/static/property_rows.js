// One control for each property in the layout's schema. An expression is always shown as written.

import { el } from "../../preview/static/dom.js";
import { bind, choiceControl, colorControl, flagControl, textControl } from "./controls.js";
import { isExpression } from "./layout.js";
import { state } from "./state.js";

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
  background: "Background",
};
/** @type {Mapping} */
const DEFAULTS = {
  shrink: true,
  rich: true,
  fit: "cover",
  shape: "rectangle",
  opacity: 1,
  zoom: 1,
};

/** @typedef {(value: Written | undefined, effective: any, write: (value: unknown, merge: string) => Promise<unknown>) => void} ShowProperty */

/** @param {string} key */
export const labelFor = (key) =>
  LABELS[key] ?? key[0].toUpperCase() + key.slice(1).replaceAll("_", " ");

/** @param {Written | undefined} value */
function asText(value = "") {
  if (typeof value === "string") return value;
  const isFlat =
    Array.isArray(value) && value.every((item) => typeof item === "string" && !/[{,]/.test(item));
  return isFlat ? value.join(", ") : JSON.stringify(value);
}

/**
 * @param {string} text
 * @param {BoxProperty} property
 */
function asValue(text, { kind, key }) {
  if (kind !== "list" && kind !== "color" && key !== "focus") return text;
  if (text.startsWith("[")) {
    try {
      return JSON.parse(text);
    } catch {
      text = text.replace(/^\[|\]$/g, "");
    }
  }
  const items = text.split(/\s*,\s*(?![^(]*\))/);
  return isExpression(text) || items.length < 2 ? text : items;
}

/**
 * @param {BoxProperty} property
 * @returns {{element: HTMLElement, show: ShowProperty}}
 */
export function propertyRow(property) {
  const { element, show } = picker(property);
  const isTyped = !["flag", "choice"].includes(property.kind) && property.key !== "font";
  const formula = Object.assign(el("input", "formula"), {
    spellcheck: false,
    ariaLabel: `${labelFor(property.key)}, as an expression`,
  });
  const showFormula = bind(formula);
  if (!isTyped) element.append(formula);
  element.dataset.key = property.key;
  return {
    element,
    show(value, effective = DEFAULTS[property.key], write) {
      const [text, varies] = [asText(value), isExpression(value)];
      /** @type {Save} */
      const save = (typed, merge) => write(asValue(typed, property), merge);
      element.classList.toggle("varies", varies);
      element.classList.toggle("set", value !== undefined);
      formula.hidden = !varies;
      showFormula(text, save);
      show(varies && !isTyped ? "" : text, save, effective);
    },
  };
}

/**
 * @param {BoxProperty} property
 * @returns {{element: HTMLElement, show: (text: string, save: Save, effective: any) => void}}
 */
function picker({ key, kind, choices }) {
  const label = labelFor(key);
  if (kind === "color") return colorControl(label);
  if (kind === "flag") {
    const { element, show } = flagControl(label);
    return {
      element,
      show: (text, save, effective) =>
        show(`${text ? /^(true|yes)$/i.test(text) : Boolean(effective)}`, save),
    };
  }
  if (kind === "choice" || key === "font") {
    const { element, show } = choiceControl(label);
    const options = () =>
      (key === "font" ? (state.game?.fonts ?? []) : choices).map((choice) => [choice]);
    return {
      element,
      show: (text, save, effective) =>
        show(text, save, [["", effective ? `(${effective})` : ""], ...options()]),
    };
  }
  const { element, input, show } = textControl(label);
  input.removeAttribute("list");
  input.addEventListener("keydown", (event) => {
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    const number = /^(-?\d*\.?\d+)(.*)$/.exec(input.value || input.placeholder);
    if (!step || !number || kind !== "number") return;
    event.preventDefault();
    const unit = ["leading", "tracking", "opacity", "zoom", "stroke_width", "waist"].includes(key)
      ? 0.05
      : key === "size"
        ? 0.5
        : 1;
    input.value = `${+(Number(number[1]) + step * unit).toFixed(2)}${number[2]}`;
    for (const type of ["input", "change"]) input.dispatchEvent(new Event(type));
  });
  return {
    element,
    show(text, save, effective) {
      input.placeholder = typeof effective === "number" ? `${+effective.toFixed(2)}` : "";
      show(text, save);
    },
  };
}
