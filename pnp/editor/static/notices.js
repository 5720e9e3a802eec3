// Short messages at the foot of the page.

import { el } from "../../preview/static/dom.js";
import { button, toolButton } from "./widgets.js";

export const notice = el("div", "notice");
notice.popover = "manual"; // so that it lies above a dialog
notice.role = "status";
let timer = 0;

/** @param {string} message */
export const sentence = (message) =>
  message
    .replace(/^(?!pnp )[a-z](?=[a-z]*[ ,])/, (letter) => letter.toUpperCase())
    .replace(/([^.!?])$/, "$1.");

/**
 * A message's parts, with what it has between backticks set as code.
 * @param {string | null} [text]
 */
export const worded = (text) =>
  (text ?? "").split(/`([^`]+)`/).map((part, n) => (n % 2 ? el("code", "", part) : part));

/**
 * A problem with its place and its hint.
 * @param {Pick<Diagnostic, "message" | "hint" | "file" | "cell" | "line">} problem
 * @param {Severity} tone
 */
export function remark({ file, cell, line, message, hint }, tone) {
  const place = file && `${[file, cell ?? line].filter(Boolean).join(":")}: `;
  const fault = el("b", "", ...worded(sentence(message)));
  return el("p", `remark ${tone}`, place, fault, " ", ...worded(hint));
}

/** @param {string} message */
export function say(message) {
  show("", 4000, el("p", "", message));
}

/**
 * @param {Diagnostic[]} reasons
 * @param {string} [typed] what the user would otherwise have to type again
 */
export function complain([{ message, hint }], typed = "") {
  const words = el("p", "", el("b", "", ...worded(sentence(message))), " ", ...worded(hint));
  const copy = button("Copy what I typed", () => navigator.clipboard.writeText(typed));
  const close = toolButton("close", "Dismiss", () => notice.hidePopover());
  show("error", 20_000, words, ...(typed.length > 12 ? [copy] : []), close);
}

/**
 * @param {string} tone
 * @param {number} milliseconds
 * @param {...Node} parts
 */
function show(tone, milliseconds, ...parts) {
  notice.className = `notice ${tone}`;
  notice.replaceChildren(...parts);
  notice.hidePopover();
  notice.showPopover();
  clearTimeout(timer);
  timer = setTimeout(() => notice.hidePopover(), milliseconds);
}
