// A text file, written at each pause in the typing.

import { h } from "../ui/dom.js";
import { once } from "../ui/store.js";
import { PAUSE, typable } from "./fields.js";
import { remark } from "./notices.js";
import { place } from "./place.js";
import { query } from "./queries.js";
import { draft } from "./writes.js";

/**
 * @param {string} name of the file
 * @param {object} [how]
 * @param {boolean} [how.prose] its lines wrap, have no numbers, and are checked for spelling
 * @param {string} [how.id] in place of the name, where that changes as a template is first edited
 */
export function sourceEditor(name, { prose = false, id = name } = {}) {
  const { deck } = place;
  const { value, reasons } = query("source", { file: name, deck }, { slot: id });
  const why = reasons.slice(0, 1).map((reason) => remark(reason));
  if (!value) return h("div.source", why);
  const { file } = value;
  /** @type {import("./fields.js").Field["save"]} */
  const save = (text, was) =>
    draft("write_source", `Edit ${file.split("/").at(-1)}`, {
      deck,
      file,
      edits: [{ text, was: was ?? "" }],
    });
  const typing = typable(
    { id: `source ${id}`, value: value.text, save },
    { pause: PAUSE, exact: true },
  );
  const count = `${typing.value}`.split("\n").length;
  const numbers = Array.from({ length: count + 3 }, (_, n) => (n < count ? n + 1 : ""));
  const input = h("textarea", {
    ...typing,
    wrap: prose ? "soft" : "off",
    spellcheck: prose,
    "aria-label": file,
    onscroll: ({ currentTarget }) =>
      currentTarget.previousElementSibling?.scrollTo(0, currentTarget.scrollTop),
  });
  const gutter = !prose && h("pre.gutter", { "aria-hidden": true }, numbers.join("\n"));
  return h("div.source", { class: prose && "prose" }, why, h("div.paper", gutter, input));
}

/**
 * Selects a line, once its file is open.
 * @param {string} file
 * @param {number} line
 */
export function goToLine(file, line) {
  once(
    () => [...document.querySelectorAll("textarea")].find((input) => input.ariaLabel === file),
    (input) => {
      const lines = input.value.split("\n");
      const start = lines.slice(0, line - 1).reduce((sum, one) => sum + one.length + 1, 0);
      input.blur();
      input.setSelectionRange(start, start);
      input.focus(); // which scrolls to the caret, however the lines wrap
      input.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    },
  );
}
