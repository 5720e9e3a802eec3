// Buttons, menus and dialogs.

import { h } from "./dom.js";
import { glyph } from "./glyphs.js";
import { part } from "./store.js";

/** @typedef {import("./dom.js").Props} Props */
/** @typedef {import("./dom.js").Child} Child */
/** @typedef {import("./glyphs.js").Glyph} Glyph */

/**
 * @param {Child} label
 * @param {() => unknown} act
 * @param {Props} [props]
 */
export const button = (label, act, props) =>
  h("button", { type: "button", onclick: () => act(), ...props }, label);

/**
 * A button with a drawing and no words.
 * @param {Glyph} picture
 * @param {string} label
 * @param {() => unknown} act
 * @param {Props} [props]
 */
export const tool = (picture, label, act, props) =>
  button(glyph(picture), act, { class: "tool", title: label, "aria-label": label, ...props });

/**
 * @param {Glyph} picture
 * @param {string} label
 * @param {() => unknown} act
 * @param {Props} [props]
 */
export const pictured = (picture, label, act, props) =>
  button([glyph(picture), label], act, { class: "pictured", ...props });

/**
 * What most people do not need, under a line that unfolds it.
 * @param {string} title
 * @param {Child} children
 * @param {Props} [props]
 */
export const folded = (title, children, props) =>
  h("details.folded", { key: title, ...props }, h("summary", title), children);

/** @param {string[][]} choices each one's value and, if that differs, its label */
export const options = (choices) =>
  choices.map(([value, label]) => h("option", { key: value, value }, label ?? value));

/**
 * A message's parts, with what it has between backticks set as code.
 * @param {string | null} [text]
 */
export const worded = (text) =>
  (text ?? "").split(/`([^`]+)`/).map((words, n) => (n % 2 ? h("code", words) : words));

/** @type {{dialog: {name: string, title: string, draw: () => Child} | null, answer: string}} */
const CLOSED = { dialog: null, answer: "" };
const [modal, setModal] = part("modal", CLOSED);

/**
 * Open one only in answer to a click or a key: it takes the focus from whatever is being typed.
 * @param {string} name its class
 * @param {string} title
 * @param {() => Child} draw
 */
export const openDialog = (name, title, draw) => setModal({ dialog: { name, title, draw } });

/** The focus is back where it was before this returns. */
export function closeDialog() {
  setModal(CLOSED);
  document.querySelector("dialog")?.close();
}

export function dialog() {
  const open = modal.dialog;
  return (
    open &&
    h(
      `dialog.modal.${open.name}`,
      {
        "aria-label": open.title,
        mounted: (element) => element.showModal(),
        onclose: ({ currentTarget }) => currentTarget.open || setModal(CLOSED),
      },
      h("header", h("h2", open.title), tool("close", "Close", closeDialog)),
      open.draw(),
    )
  );
}

/**
 * Asks for a line of text. A click beside the dialog does not close it.
 * @param {string} title
 * @param {string} label
 * @param {(text: string) => unknown} take
 * @param {{value?: string, check?: (text: string) => string}} [more] `check` says what is wrong
 */
export function askFor(title, label, take, { value = "", check } = {}) {
  setModal({ answer: value });
  const submit = (/** @type {Event} */ event) => {
    const text = modal.answer.trim();
    event.preventDefault();
    closeDialog();
    if (text) take(text);
  };
  const input = () =>
    h("input", {
      value: modal.answer,
      required: true,
      autofocus: true,
      maxlength: 400,
      mounted: (element) => element.select(),
      drawn: (element) => element.setCustomValidity(check?.(modal.answer.trim()) ?? ""),
      oninput: ({ currentTarget }) => setModal({ answer: currentTarget.value }),
    });
  openDialog("asking", title, () =>
    h(
      "form",
      { onsubmit: submit },
      h("label.control", h("span", label), input()),
      h("button.primary", "OK"),
    ),
  );
}

/**
 * Opens the system's chooser of files.
 * @param {{accept?: string, multiple?: boolean, webkitdirectory?: boolean}} settings
 * @param {(files: File[]) => unknown} take
 */
export function chooseFiles(settings, take) {
  const input = Object.assign(document.createElement("input"), { type: "file" }, settings);
  input.onchange = () => input.files?.length && take([...input.files]);
  input.click();
}

/**
 * Properties that let files be dropped on an element. It has `data-dropping` while they are over it.
 * @param {(event: DragEvent, data: DataTransfer) => unknown} take
 * @returns {Props}
 */
export const takingDrops = (take) => ({
  ondragover: ({ currentTarget, dataTransfer }) =>
    currentTarget.toggleAttribute("data-dropping", dataTransfer?.types.includes("Files")),
  ondragleave: ({ currentTarget }) => currentTarget.removeAttribute("data-dropping"),
  ondrop(event) {
    event.currentTarget.removeAttribute("data-dropping");
    if (event.dataTransfer?.files.length) take(event, event.dataTransfer);
  },
});
