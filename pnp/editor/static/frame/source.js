// A text file, written at each pause in the typing. What is seen is a copy of its lines, with their
// numbers, colours and problems; the textarea lies exactly over it, with clear letters.

import { h } from "../ui/dom.js";
import { once } from "../ui/store.js";
import { sentence } from "../ui/words.js";
import { PAUSE, typable } from "./fields.js";
import { remark } from "./notices.js";
import { place } from "./place.js";
import { problems } from "./problems.js";
import { query } from "./queries.js";
import { draft } from "./writes.js";

/** @typedef {import("../ui/dom.js").Child} Child */

const EXPRESSION = String.raw`(?<expression>\{[{%](?:(?!\n\n|\{\{)[^])*?[%}]\})`;
const IN_CODE = new RegExp(String.raw`${EXPRESSION}|(?<comment>(?<!\S)# .*)`, "g");
const IN_PROSE = new RegExp(
  String.raw`(?<comment><!--[^]*?-->)|${EXPRESSION}|(?<heading>^#+ (?:(?!\{\{).)*)`,
  "gm",
);

/** @type {{asked: string, lines: import("../ui/dom.js").View[]}} the page is drawn far oftener than this changes */
let last = { asked: "", lines: [] };

/**
 * @param {string} name of the file
 * @param {object} [how]
 * @param {boolean} [how.prose] its lines wrap, and are checked for spelling
 * @param {string} [how.id] in place of the name, where that changes as a template is first edited
 * @param {(text: string) => Map<number, Child>} [how.beside] for the margin of some lines, by number
 * @param {string} [how.mood] changes whenever that would give something else for the same text
 * @param {import("../ui/dom.js").Props} [how.props] of what holds the textarea
 */
export function sourceEditor(name, { prose = false, id = name, beside, mood, props = {} } = {}) {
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
  const input = h("textarea", {
    ...typing,
    wrap: prose ? "soft" : "off",
    spellcheck: prose,
    "aria-label": file,
    "data-main": prose,
  });
  const [text, own] = [`${typing.value}`, problems().filter((one) => one.file === file)];
  const asked = JSON.stringify([file, text, own, mood]);
  if (asked !== last.asked) last = { asked, lines: drawnLines(text, prose, own, beside?.(text)) };
  return h(
    "div.source",
    { class: prose && "prose", ...props },
    why,
    h("div.text-pane", h("div.text-lines", input, last.lines)),
  );
}

/**
 * @param {string} text
 * @param {boolean} isProse
 * @param {Api.Located[]} found
 * @param {Map<number, Child>} [beside]
 */
function drawnLines(text, isProse, found, beside) {
  /** @type {import("../ui/dom.js").View[][]} */
  const lines = [[]];
  let done = 0;
  const add = (/** @type {number} */ end, kind = "") => {
    for (const [n, part] of text.slice(done, end).split("\n").entries()) {
      if (n) lines.push([]);
      if (part) lines.at(-1)?.push(h("span", { class: kind }, part));
    }
    done = end;
  };
  for (const { 0: part, index, groups = {} } of text.matchAll(isProse ? IN_PROSE : IN_CODE)) {
    add(index);
    add(
      index + part.length,
      Object.keys(groups).find((kind) => groups[kind]),
    );
  }
  add(text.length);
  return lines.map((parts, n) => {
    const own = found.filter(({ line }) => line === n + 1);
    const title = own.map(({ message }) => sentence(message)).join("\n") || null;
    return h(
      "div.text-line",
      { class: own[0]?.severity },
      h("i", { title, "aria-hidden": true }, n + 1),
      h("p", { "aria-hidden": true }, parts),
      beside?.get(n + 1),
    );
  });
}

/**
 * The textarea of a file that is open.
 * @param {string} file
 */
export const inputOf = (file) =>
  [...document.querySelectorAll("textarea")].find(({ ariaLabel }) => ariaLabel === file);

/**
 * @param {HTMLTextAreaElement} input
 * @param {number} line
 * @param {ScrollLogicalPosition} block
 */
export function showLine(input, line, block) {
  input.focus({ preventScroll: true });
  input.parentElement?.children[line]?.firstElementChild?.scrollIntoView({ block });
}

/**
 * Selects a line, once its file is open.
 * @param {string} file
 * @param {number} line
 * @param {boolean} [isWhole] if not, the caret goes to its start
 */
export function goToLine(file, line, isWhole = true) {
  once(
    () => inputOf(file),
    (input) => {
      const lines = input.value.split("\n");
      const start = lines.slice(0, line - 1).reduce((sum, one) => sum + one.length + 1, 0);
      input.setSelectionRange(start, start + ((isWhole && lines[line - 1]?.length) || 0));
      showLine(input, line, "center");
    },
  );
}
