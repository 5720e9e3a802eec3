// Controls that write to the game's files. What is being typed is never replaced, and goes to the
// value that its `id` names, whatever has moved meanwhile.

import { h } from "../ui/dom.js";
import { options } from "../ui/widgets.js";
import { cancelTyping, endTyping, type, write, writes } from "./writes.js";

/**
 * @typedef {import("../ui/dom.js").Props} Props
 * @typedef {import("../ui/dom.js").Child} Child
 * @typedef {import("./writes.js").Draft} Draft
 * @typedef {object} Field
 * @property {string} id names the value, with its deck and card or box, and not its place
 * @property {string} value as the files have it
 * @property {boolean} [isForeseen] the value has the writes that are on their way in it already
 * @property {(text: string, was: string | null) => Draft} save `was` is what the user began from
 */

export const PAUSE = 250; // ms, after which a live control's text is written

/**
 * The value as the user has left it, which the files may not have yet.
 * @param {Pick<Field, "id" | "value" | "isForeseen">} field
 */
export function current({ id, value, isForeseen }) {
  const own = [...(isForeseen ? [] : writes.list), ...writes.held].findLast(
    (one) => one.field === id,
  );
  return own?.typed ?? value;
}

/**
 * The properties of an input or a textarea.
 * @param {Field} field
 * @param {{pause?: number, exact?: boolean}} [how] with `exact`, spaces at the ends count
 * @returns {Props}
 */
export function typable(field, { pause, exact = false } = {}) {
  const { id, save } = field;
  const tidy = (/** @type {string} */ text) => (exact ? text : text.trim());
  const [known, held] = [current(field), writes.held.find((one) => one.field === id)];
  const own = writes.typing?.field === id ? writes.typing : null;
  const isDirty = Boolean(own?.drafts.length);
  const was = own && isDirty ? own.was : (held?.was ?? known);
  const end = () => endTyping(id);
  return {
    key: id,
    "data-field": id,
    value: own && (isDirty || tidy(own.text) === tidy(known)) ? own.text : known,
    "aria-invalid": Boolean(held) || null,
    oninput({ currentTarget: { value: text } }) {
      const isChange = tidy(text) !== tidy(was ?? known) || Boolean(held);
      type({ field: id, text, was, pause, drafts: isChange ? [save(tidy(text), was)] : [] });
    },
    onchange: end,
    onblur: end,
    removed: end,
    onkeydown(event) {
      if (!isDirty || pause) return;
      if (event.key === "z" && (event.ctrlKey || event.metaKey)) event.stopPropagation();
      if (event.key === "Escape") cancelTyping();
    },
  };
}

/**
 * Gives a field a value that was picked, and not typed.
 * @param {Field} field
 * @param {string} text
 * @param {string} [merge]
 */
export function pick({ id, save }, text, merge) {
  const change = save(text, null);
  endTyping(id);
  return write({ ...change, asked: { ...change.asked, merge }, field: id, typed: text });
}

/**
 * A caption over inputs. It is the label of the one that has this id.
 * @param {string} label
 * @param {string} id
 * @param {Child} inputs
 * @param {Props} [props]
 */
export const labelled = (label, id, inputs, props) =>
  h(
    "div.control",
    { key: id, ...props },
    h("label", { for: idOf(id) }, label),
    h("div.inputs", inputs),
  );

/** @param {string} id */
export const idOf = (id) => `field-${encodeURIComponent(id)}`;

/**
 * @typedef {object} TextLook
 * @property {string} [placeholder]
 * @property {string[][]} [suggested]
 * @property {Child} [before]
 * @property {Child} [after]
 * @property {Props} [props] of the whole control
 * @property {(event: KeyboardEvent & {currentTarget: HTMLInputElement}) => unknown} [onKey]
 */

/**
 * @param {string} label
 * @param {Field} field
 * @param {TextLook} [look]
 */
export function textField(
  label,
  field,
  { placeholder, suggested, before, after, props, onKey } = {},
) {
  const [id, typing] = [idOf(field.id), typable(field)];
  const input = h("input", {
    ...typing,
    id,
    placeholder,
    list: suggested && `${id}-list`,
    spellcheck: false,
    autocomplete: "off",
    onkeydown: (event) => onKey?.(event) || typing.onkeydown?.(event),
  });
  const list = suggested && h("datalist", { id: `${id}-list` }, options(suggested));
  return labelled(label, field.id, [before, input, list, after], props);
}

/**
 * @param {string} label
 * @param {Field} field whose value is offered too, if it is not among the choices
 * @param {string[][]} choices
 * @param {Props} [props]
 */
export function choiceField(label, field, choices, props) {
  const value = current(field);
  const all = choices.some(([one]) => one === value) ? choices : [...choices, [value]];
  const select = h(
    "select",
    {
      id: idOf(field.id),
      value,
      onchange: ({ currentTarget }) => pick(field, currentTarget.value),
    },
    options(all),
  );
  return labelled(label, field.id, select, props);
}

/**
 * @param {string} label
 * @param {Field} field whose value is "true" or "false"
 * @param {Props} [props]
 */
export function flagField(label, field, props) {
  const box = h("input", {
    type: "checkbox",
    checked: current(field) === "true",
    onchange: ({ currentTarget }) => pick(field, `${currentTarget.checked}`),
  });
  return h("div.control.flag", { key: field.id, ...props }, h("label", box, label));
}

/**
 * @param {string} label
 * @param {Field} field
 * @param {string} [effective] what a blank or an expression comes to
 * @param {Props} [props]
 */
export function colorField(label, field, effective = "", props = {}) {
  const typing = typable(field, { pause: PAUSE });
  const hex = asHex(`${typing.value}`) || asHex(effective);
  const swatch = h("input", {
    ...typing,
    type: "color",
    class: !hex && "unset",
    "aria-label": `Pick ${label.toLowerCase()}`,
    value: hex || "#fefefe", // so that white, too, is a change
  });
  return textField(label, field, { placeholder: effective || "none", before: swatch, props });
}

const pen = document.createElement("canvas").getContext("2d");

/** @param {string} color */
function asHex(color) {
  if (!pen || !CSS.supports("color", color)) return "";
  pen.fillStyle = color.replace(/^(#\w{6})\w\w$/, "$1");
  return /^#/.test(`${pen.fillStyle}`) ? `${pen.fillStyle}` : "";
}
