// The buttons above the table.

import { dropPicture } from "../../deck/art.js";
import { choosePicture, withPicture } from "../../deck/pictures.js";
import { cellField, namesIcon, namesPicture } from "../../deck/table.js";
import { pick } from "../../frame/fields.js";
import { chooseIcon } from "../../frame/icons.js";
import { h } from "../../ui/dom.js";
import { button, pictured, tool } from "../../ui/widgets.js";
import { fold } from "../../ui/words.js";
import { hiddenKeys, sortedKeys } from "./arranging.js";
import { addCard, copyCards, deleteCards, deleteColumn, nameColumn } from "./changes.js";
import { choose, focusTable, moveTo, own, sheet } from "./cursor.js";
import { openFinder } from "./finding.js";

/** @typedef {import("./cursor.js").Sheet} Sheet */

/** The cell at the cursor, as it is when a button is pressed. */
function here() {
  const { cards, rows, columns, cursor } = sheet() ?? {};
  if (!cards || !rows || !columns || !cursor || rows[cursor.row].fixed) return undefined;
  const column = columns[cursor.column];
  return { column, field: cellField(cards, rows[cursor.row], column) };
}

function addIcon() {
  const cell = here();
  if (!cell) return;
  chooseIcon((icon) => {
    pick(cell.field, namesIcon(cell.column) ? icon : `${cell.field.value}{${icon}}`);
    focusTable();
  });
}

function addPicture() {
  const cell = here();
  if (!cell || !namesPicture(cell.column, cell.field.value)) return choosePicture(dropPicture);
  return choosePicture((file) => withPicture(file, (name) => [cell.field.save(name, null)]));
}

/** @param {Sheet} shown */
export function editingTools({ cursor }) {
  const needsCell = { disabled: !cursor };
  return h(
    "div.buttons",
    pictured("plus", "Card", addCard),
    tool("copy", "Copy the selected cards", copyCards, needsCell),
    tool("bin", "Delete the selected cards", deleteCards, needsCell),
    h("span.divider"),
    pictured("plus", "Column", () => nameColumn("Add a column", "add-column")),
    button("Rename", () => nameColumn("Rename the column", "rename-column"), {
      class: "quiet",
      ...needsCell,
    }),
    tool("copy", "Copy this column", () => nameColumn("Copy the column", "copy-column"), needsCell),
    tool("bin", "Delete this column", deleteColumn, needsCell),
    h("span.divider"),
    tool("icon", "Choose an icon", addIcon, needsCell),
    tool("image", "Choose a picture", addPicture, needsCell),
  );
}

/** By the cursor's column: upwards, then downwards, then as the file has them. */
function sortNext() {
  const [shown, last] = [sheet(), own().sort];
  if (!shown?.cursor) return choose({ sort: null, order: null });
  const column = shown.columns[shown.cursor.column].key;
  const sort =
    last?.column !== column
      ? { column, descending: false }
      : last.descending
        ? null
        : { column, descending: true };
  choose({
    sort,
    order: sort && sortedKeys(shown.cards.rows, column, sort.descending),
    anchor: null,
  });
  moveTo({});
  return focusTable();
}

/** @param {Sheet} shown */
export function viewingTools({ cards }) {
  const setFilter = (/** @type {string} */ filter) => {
    choose({ filter, hidden: hiddenKeys(cards, filter, fold), anchor: null });
    moveTo(sheet()?.cursor ? {} : { row: 0 });
  };
  return h(
    "div.buttons.viewing",
    h("input", {
      type: "search",
      placeholder: "Filter",
      title: "Shows the cards that have these words. type=Spell looks in one column.",
      "aria-label": "Filter",
      value: own().filter,
      oninput: ({ currentTarget }) => setFilter(currentTarget.value),
      onkeydown: (event) =>
        ["Enter", "ArrowDown"].includes(event.key) && (event.preventDefault(), focusTable()),
    }),
    tool("sort", "Sort the view by this column", sortNext, { "aria-pressed": Boolean(own().sort) }),
    tool("search", "Find and replace (Ctrl F)", openFinder),
  );
}
