// The buttons that write the rules' marks and calls, at the caret.

import { choosePicture } from "../../deck/pictures.js";
import { because, call, reasonsOf } from "../../frame/api.js";
import { outline, written } from "../../frame/game.js";
import { chooseIcon } from "../../frame/icons.js";
import { complain } from "../../frame/notices.js";
import { inputOf, showLine } from "../../frame/source.js";
import { endTyping } from "../../frame/writes.js";
import { h } from "../../ui/dom.js";
import { afterDraw } from "../../ui/store.js";
import { button } from "../../ui/widgets.js";
import { callsIn, spelled } from "./calls.js";
import { CALLS, callForm, factForm, forForm, subjects, tableForm } from "./forms.js";
import { afterParagraph, emphasised, marked, nextItem, tablesIn } from "./markdown.js";

/**
 * @typedef {import("./calls.js").Range} Range
 * @typedef {(text: string, chosen: Range) => import("./markdown.js").Change | undefined} Edit
 */

/** @type {WeakSet<Element>} textareas in which the user has placed the caret */
const entered = new WeakSet();

/** @type {(text: string, offset: number) => number} */
const lineAt = (text, offset) => text.slice(0, offset).split("\n").length;

/**
 * Until the user has placed the caret, it counts as at the end.
 * @param {Edit} edit
 * @returns {boolean} whether it changed anything
 */
function apply(edit) {
  const input = inputOf(outline()?.rules ?? "");
  if (!input) return false;
  const { value, selectionStart: start, selectionEnd: end } = input;
  const change = edit(
    value,
    entered.has(input) ? { start, end } : { start: value.length, end: value.length },
  );
  if (!change) return false;
  const [from, to] = change.select ?? [change.text.length, change.text.length];
  input.setRangeText(change.text, change.start, change.end);
  input.setSelectionRange(change.start + from, change.start + to);
  input.dispatchEvent(new Event("input", { bubbles: true }));
  afterDraw(() => showLine(input, lineAt(input.value, change.start + to), "nearest"));
  return true;
}

/** @param {Edit} edit a step of undo by itself */
function step(edit) {
  endTyping();
  apply(edit);
  endTyping();
}

/** @type {(kind: Parameters<typeof marked>[2]) => () => void} */
const marking = (kind) => () => step((text, chosen) => marked(text, chosen, kind));
const stress = (/** @type {string} */ stars) =>
  step((text, chosen) => emphasised(text, chosen, stars));
const inline = (/** @type {string} */ words) => step((_, chosen) => ({ ...chosen, text: words }));
const block = (/** @type {string} */ words) =>
  step((text, chosen) => afterParagraph(text, chosen, words));

/**
 * It goes under a heading "Set-up" that has nothing yet, wherever the caret is.
 * @param {string} words
 */
const addSetup = (words) =>
  step((text, chosen) => {
    const empty = /^#+ Set-?up\n(?=\s*(#|$(?![^])))/im.exec(text);
    const at = empty && empty.index + empty[0].length;
    return afterParagraph(text, at ? { start: at, end: at } : chosen, words);
  });

/** @param {string} kind */
const callout = (kind) => () =>
  step((text, chosen) => {
    const words = "Write it here.";
    const change = afterParagraph(text, chosen, `> [!${kind}]\n> ${words}`);
    const start = change.text.indexOf(words);
    return { ...change, select: [start, start + words.length] };
  });

/** @param {import("../../deck/pictures.js").Source} source */
async function addPicture(source) {
  const upload = (/** @type {File} */ file) =>
    call("add_picture", { view: "rules", name: file.name, label: `Add ${file.name}` }, file).then(
      ({ name }) => name,
      (why) => complain(reasonsOf(why)),
    );
  const name = source instanceof File ? await upload(source) : source.path;
  if (name) block(spelled({ name: "figure", args: [name], options: {} }));
}

/** For what holds the textarea. @type {import("../../ui/dom.js").Props} */
export const typingHandlers = {
  onfocusin: ({ target }) => target instanceof Element && entered.add(target),
  onkeydown(event) {
    if (!(event.target instanceof HTMLTextAreaElement) || event.isComposing) return;
    const stars = (event.ctrlKey || event.metaKey) && { b: "**", i: "*" }[event.key];
    if (stars) stress(stars);
    if (stars || (event.key === "Enter" && !event.shiftKey && apply(nextItem)))
      event.preventDefault();
  },
};

const TITLE = "# {{ game.title }}";

/**
 * The calls that a form can show, and the title if it is the game's.
 * @param {string} text
 * @returns {(Range & {call?: import("./calls.js").Call})[]}
 */
export const coveredIn = (text) => [
  ...(text.startsWith(`${TITLE}\n`) ? [{ start: 0, end: TITLE.length }] : []),
  ...callsIn(text).flatMap((found) => {
    const call = forForm(found.call);
    return call ? [{ ...found, call }] : [];
  }),
];

/**
 * By line, the button that opens the form of a call or a table. It covers a call's code with its
 * name, unless the caret is in that.
 * @param {string} text
 * @param {number} open where the call that has the caret starts
 */
export function changeButtons(text, open) {
  /** @type {(range: Range) => (words: string) => void} */
  const replacing =
    ({ start, end }) =>
    (words) =>
      step((now) => {
        const old = text.slice(start, end);
        const at = now.startsWith(old, start) ? start : now.indexOf(old);
        if (at < 0) return void complain(because("that has been changed elsewhere"));
        return { start: at, end: at + old.length, text: words };
      });
  /** @type {Map<number, import("../../ui/dom.js").Child>} */
  const buttons = new Map();
  for (const found of tablesIn(text)) {
    const change = () => tableForm(found.table, replacing(found));
    buttons.set(
      lineAt(text, found.start),
      button("Change", change, { "aria-label": "Change: A table" }),
    );
  }
  for (const { call, ...range } of coveredIn(text)) {
    const [first, isOpen] = [lineAt(text, range.start), range.start === open];
    if (!call) {
      if (!isOpen) buttons.set(first, h("div.cover.title", h("b", outline()?.title)));
      continue;
    }
    const [{ title }, change] = [CALLS[call.name], () => callForm(call, replacing(range))];
    const props = { "aria-label": `Change: ${title}`, class: !isOpen && "cover" };
    const words = [h("b", title), h("span.name", summary(call)), h("u", "Change")];
    buttons.set(first, button(isOpen ? "Change" : words, change, props));
    for (let line = first + 1; !isOpen && line <= lineAt(text, range.end); line += 1)
      buttons.set(line, h("div.cover", { onclick: change }));
  }
  return buttons;
}

/** @type {(call: import("./calls.js").Call) => string} */
const summary = ({ args, options }) =>
  options.label ||
  args
    .flat()
    .map((one) => (typeof one === "object" ? summary(one) : one))
    .join(", ");

export function tools() {
  const pieces = subjects().filter(({ cards }) => cards.length);
  const needsPieces = { disabled: !pieces.length };
  const inserting = (/** @type {string} */ name) => () =>
    callForm(name, name === "setup" ? addSetup : block);
  const calling = (/** @type {string} */ name) => () => block(`{{ ${name}() }}`);
  const hasDeck = pieces.some(({ section }) => section === "decks");
  return [
    h(
      "div.toolbar",
      { role: "group", "aria-label": "Style" },
      button("Heading", marking("heading")),
      button("Subheading", marking("subheading")),
      h("span.divider"),
      button(h("b", "B"), () => stress("**"), { "aria-label": "Bold", title: "Bold (Ctrl B)" }),
      button(h("i", "I"), () => stress("*"), { "aria-label": "Italic", title: "Italic (Ctrl I)" }),
      h("span.divider"),
      button("Steps", marking("steps")),
      button("Bullets", marking("bullets")),
      button("Example", callout("example")),
      button("Icon", () => chooseIcon((name) => inline(`{${name}}`))),
    ),
    h(
      "div.toolbar.inserts",
      { role: "group", "aria-label": "Insert" },
      h("span.aside", "Insert"),
      button("Card's picture", inserting("figure"), needsPieces),
      button("Table", () => tableForm(undefined, block)),
      button("Components", inserting("components"), needsPieces),
      button("Set-up", inserting("setup"), needsPieces),
      h("button", { popovertarget: "more-inserts" }, "More…"),
      h(
        "div.menu",
        { id: "more-inserts", popover: "auto" },
        h(
          "div",
          { onclick: ({ currentTarget }) => currentTarget.parentElement.hidePopover() },
          button("A picture of your own…", () => choosePicture(addPicture)),
          button("A number or a name from the game…", () => factForm(inline)),
          hasDeck && button("A list of the cards…", inserting("card_index")),
          pieces.length > 0 && button("Cards on the cover…", inserting("cover")),
          written(["keywords"]) && button("The keywords", calling("glossary")),
          button("A tip", callout("tip")),
          button("A summary for the back cover", callout("summary")),
          button("A new page", calling("page_break")),
        ),
      ),
    ),
  ];
}
