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

/** @param {string} message */
export function say(message) {
  show("", 4000, el("p", "", message));
}

/**
 * @param {Diagnostic[]} reasons
 * @param {string} [typed] what the user would otherwise have to type again
 */
export function complain([{ message, hint }], typed = "") {
  const words = el("p", "", el("b", "", sentence(message)), hint && ` ${hint}`);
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
