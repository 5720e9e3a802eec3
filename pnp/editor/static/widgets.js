// Buttons, menus and dialogs.

import { differs, el } from "../../preview/static/dom.js";
import { glyph } from "./glyphs.js";

/**
 * @param {string} label
 * @param {() => unknown} act
 * @param {string} [className]
 */
export function button(label, act, className) {
  return Object.assign(el("button", className, label), { type: "button", onclick: () => act() });
}

/**
 * @param {import("./glyphs.js").Glyph} picture
 * @param {string} label
 * @param {() => unknown} act
 */
export function toolButton(picture, label, act) {
  const made = Object.assign(button("", act, "tool"), { title: label, ariaLabel: label });
  made.append(glyph(picture));
  return made;
}

/**
 * @param {import("./glyphs.js").Glyph} picture
 * @param {string} label
 * @param {() => unknown} act
 */
export function pictured(picture, label, act) {
  const made = button(label, act, "pictured");
  made.prepend(glyph(picture));
  return made;
}

/**
 * @param {HTMLSelectElement | HTMLDataListElement} list
 * @param {string[][]} options each one's value and, if that differs, its label
 */
export function offer(list, options) {
  if (!differs(list, options)) return;
  list.replaceChildren(...options.map(([value, label]) => new Option(label ?? value, value)));
}

/**
 * Gives a text input a list of suggestions, which must be put in the page.
 * @param {HTMLInputElement} input
 */
export function suggestions(input) {
  const list = Object.assign(el("datalist"), { id: crypto.randomUUID() });
  input.setAttribute("list", list.id);
  return list;
}

/**
 * Shows a dialog, which leaves the page when it is closed.
 * @param {string} className
 * @param {string} title
 * @param {...Child} parts
 */
export function dialog(className, title, ...parts) {
  const close = toolButton("close", "Close", () => made.close());
  const made = el(
    "dialog",
    `modal ${className}`,
    el("header", "", el("h2", "", title), close),
    ...parts,
  );
  made.ariaLabel = title;
  made.addEventListener("close", () => made.remove());
  document.body.append(made);
  made.showModal();
  return made;
}

/**
 * A line of text from the user; "" if they give none.
 * @param {string} title
 * @param {string} label
 * @param {string} [value]
 * @returns {Promise<string>}
 */
export function askFor(title, label, value = "") {
  const input = Object.assign(el("input"), { value, required: true, autofocus: true });
  const form = el(
    "form",
    "",
    el("label", "control", el("span", "", label), input),
    el("button", "primary", "OK"),
  );
  const shown = dialog("asking", title, form);
  input.select();
  form.onsubmit = (event) => {
    event.preventDefault();
    shown.close(input.value.trim());
  };
  return new Promise((resolve) =>
    shown.addEventListener("close", () => resolve(shown.returnValue)),
  );
}

/**
 * Opens the system's chooser of files.
 * @param {{accept?: string, multiple?: boolean, webkitdirectory?: boolean}} settings
 * @param {(files: File[]) => unknown} take
 */
export function chooseFiles(settings, take) {
  const input = Object.assign(el("input"), { type: "file" }, settings);
  input.onchange = () => input.files?.length && take([...input.files]);
  input.click();
}

/**
 * Lets files be dropped on an element, which has the class `dropping` while they are over it.
 * @param {HTMLElement} target
 * @param {(event: DragEvent, data: DataTransfer) => unknown} take
 */
export function acceptDrops(target, take) {
  target.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) target.classList.add("dropping");
  });
  target.addEventListener("dragleave", () => target.classList.remove("dropping"));
  target.addEventListener("drop", (event) => {
    target.classList.remove("dropping");
    if (event.dataTransfer?.files.length) take(event, event.dataTransfer);
  });
}
