// Inputs that write to a file. What the user is typing is never replaced under their hands, and is
// written against the file as it was when they began.

import { el } from "../../preview/static/dom.js";
import { go } from "./state.js";
import { offer, suggestions } from "./widgets.js";
import { gesture, postpone } from "./writing.js";

const PAUSE = 250; // ms, after which typing is written

/**
 * @param {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} input
 * @param {boolean} [live] whether to write at each pause, and not only at the end
 * @returns {Show}
 */
export function bind(input, live = false) {
  let [written, merge, isTouched] = ["", gesture(), false];
  /** @type {Save} */
  let save = async () => {};
  const isBox = input instanceof HTMLInputElement && input.type === "checkbox";
  const typed = () => (isBox ? `${input.checked}` : input.value.trim());
  const commit = async () => {
    const value = typed();
    const isChange = isTouched && value !== written;
    if (isChange) await save((written = value), merge);
    if (typed() === value && isTouched) {
      isTouched = false;
      if (!live) merge = gesture();
      if (!isChange) go(); // no write will redraw it
    }
  };
  input.addEventListener("focus", () => (merge = gesture()));
  input.addEventListener("input", () => {
    isTouched = true;
    if (live) postpone(input, commit, PAUSE);
  });
  input.addEventListener("change", () => postpone(input, commit, 0));
  input.addEventListener("blur", () => isTouched && postpone(input, commit, 0));
  input.addEventListener("keydown", (event) => {
    if (!(event instanceof KeyboardEvent) || !isTouched || live) return;
    if (event.key === "z" && (event.ctrlKey || event.metaKey)) event.stopPropagation();
    if (event.key === "Escape") {
      isTouched = false;
      go();
    }
  });
  return (value, saver) => {
    if (isTouched) return;
    [written, save] = [value.trim(), saver];
    if (isBox) input.checked = value === "true";
    else if (typed() !== written) input.value = value;
  };
}

/**
 * @param {string} label
 * @param {...Child} parts
 */
export function labelled(label, ...parts) {
  const row = el("div", "inputs", ...parts);
  const [main] = row.querySelectorAll("input:not([type=color]), select, textarea");
  const caption = el("label", "", label);
  if (main) caption.htmlFor = main.id = crypto.randomUUID();
  return el("div", "control", caption, row);
}

/**
 * @param {string} label
 * @param {string} [placeholder]
 */
export function textControl(label, placeholder = "") {
  const input = Object.assign(el("input"), { placeholder, spellcheck: false, autocomplete: "off" });
  const list = suggestions(input);
  return { element: labelled(label, input, list), input, list, show: bind(input) };
}

/** @param {string} label */
export function choiceControl(label) {
  const input = el("select");
  const bound = bind(input);
  return {
    element: labelled(label, input),
    /**
     * @param {string} value which is offered too, if it is not among the options
     * @param {Save} save
     * @param {string[][]} options
     */
    show(value, save, options) {
      offer(input, options.some(([one]) => one === value) ? options : [...options, [value]]);
      bound(value, save);
    },
  };
}

/** @param {string} label */
export function flagControl(label) {
  const input = Object.assign(el("input"), { type: "checkbox" });
  return { element: el("div", "control flag", el("label", "", input, label)), show: bind(input) };
}

/** @param {string} label */
export function colorControl(label) {
  const text = textControl(label);
  const swatch = Object.assign(el("input"), {
    type: "color",
    ariaLabel: `Pick ${label.toLowerCase()}`,
  });
  const picked = bind(swatch, true);
  text.input.before(swatch);
  return {
    ...text,
    /**
     * @param {string} value
     * @param {Save} save
     * @param {string} [effective] what a blank or an expression comes to
     */
    show(value, save, effective = "") {
      const hex = asHex(value) || asHex(effective);
      text.show(value, save);
      text.input.placeholder = effective || "none";
      swatch.classList.toggle("unset", !hex);
      picked(hex || "#fefefe", save); // so that white, too, is a change
    },
  };
}

const pen = /** @type {CanvasRenderingContext2D} */ (el("canvas").getContext("2d"));

/** @param {string} color */
function asHex(color) {
  if (!CSS.supports("color", color)) return "";
  pen.fillStyle = color.replace(/^(#\w{6})\w\w$/, "$1");
  return /^#/.test(`${pen.fillStyle}`) ? `${pen.fillStyle}` : "";
}
