// Find and replace, in the rows that are in view.

import { textOf } from "../../deck/table.js";
import { say } from "../../frame/notices.js";
import { h } from "../../ui/dom.js";
import { focus, part } from "../../ui/store.js";
import { button, tool } from "../../ui/widgets.js";
import { plural } from "../../ui/words.js";
import { matches, patternOf } from "./arranging.js";
import { put } from "./changes.js";
import { focusTable, moveTo, sheet } from "./cursor.js";

const AT_FIRST = {
  isOpen: false,
  words: "",
  replacement: "",
  matchCase: false,
  wholeCell: false,
  inColumn: false,
};
const [search, setSearch] = part("finding", AT_FIRST, ["isOpen", "words", "replacement"]);

/** @param {string} text of a cell */
export const isFound = (text) =>
  search.isOpen && search.words !== "" && text.search(patternOf(search)) >= 0;

export function openFinder() {
  setSearch({ isOpen: true });
  focus(".finder input", true);
}

function close() {
  setSearch({ isOpen: false });
  focusTable();
}

/** @param {import("./cursor.js").Sheet} shown */
const foundIn = ({ rows, columns, cursor }) =>
  matches(rows, columns, search).filter(
    ({ column }) => !search.inColumn || column === cursor?.column,
  );

/** @param {number} way */
function findNext(way) {
  const shown = sheet();
  if (!shown) return;
  const { cursor = { row: 0, column: -1 } } = shown;
  const all = way > 0 ? foundIn(shown) : foundIn(shown).reverse();
  const next =
    all.find(({ row, column }) => way * (row - cursor.row || column - cursor.column) > 0) ?? all[0];
  if (next) moveTo(next);
}

/** @param {boolean} everywhere or else only at the cursor, if that is on a match */
function replace(everywhere) {
  const shown = sheet();
  if (!shown) return;
  const { rows, columns, cursor } = shown;
  const cells = foundIn(shown).filter(
    ({ row, column }) => everywhere || (row === cursor?.row && column === cursor.column),
  );
  const puts = cells.map((cell) => {
    const [row, column] = [rows[cell.row], columns[cell.column]];
    return {
      row,
      column,
      text: textOf(row, column)
        .replace(patternOf(search), () => search.replacement)
        .trim(),
    };
  });
  put(shown, `Replace “${search.words}” with “${search.replacement}”`, puts);
  if (!everywhere) findNext(1);
  else if (!shown.cards.locked) say(`Replaced in ${plural(puts.length, "cell")}.`);
}

/** @param {import("./cursor.js").Sheet} shown */
export function finder(shown) {
  if (!search.isOpen) return null;
  const count = foundIn(shown).length;
  /** @type {(label: string, name: "words" | "replacement", enter: (event: KeyboardEvent) => unknown) => import("../../ui/dom.js").View} */
  const box = (label, name, enter) =>
    h("input", {
      type: "search",
      placeholder: label,
      "aria-label": label,
      value: search[name],
      oninput: ({ currentTarget }) => setSearch({ [name]: currentTarget.value }),
      onkeydown: (event) => event.key === "Enter" && enter(event),
    });
  /** @type {(label: string, name: "matchCase" | "wholeCell" | "inColumn") => import("../../ui/dom.js").View} */
  const flag = (label, name) =>
    h(
      "label",
      h("input", {
        type: "checkbox",
        checked: search[name],
        onchange: () => setSearch({ [name]: !search[name] }),
      }),
      label,
    );
  return h(
    "div.toolbar.finder",
    {
      role: "search",
      onkeydown: (event) => event.key === "Escape" && (event.preventDefault(), close()),
    },
    box("Find", "words", ({ shiftKey }) => findNext(shiftKey ? -1 : 1)),
    !shown.cards.locked && box("Replace with", "replacement", () => replace(false)),
    tool("up", "Previous match", () => findNext(-1), { disabled: !count }),
    tool("down", "Next match", () => findNext(1), { disabled: !count }),
    !shown.cards.locked && [
      button("Replace", () => replace(false), { disabled: !count }),
      button("Replace all", () => replace(true), { disabled: !count }),
    ],
    h("span.aside", { role: "status" }, search.words && plural(count, "cell")),
    h("span.spacer"),
    tool("close", "Close the search", close),
    h(
      "div.choices",
      flag("Match case", "matchCase"),
      flag("Whole cell", "wholeCell"),
      flag("This column only", "inColumn"),
    ),
  );
}
