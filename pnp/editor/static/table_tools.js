// The buttons that change the table's shape, or fill a cell from a chooser.

import { el } from "../../preview/static/dom.js";
import { choosePicture, dropPicture, withPicture } from "./art.js";
import { namesIcon, namesPicture } from "./card_panel.js";
import { chooseIcon } from "./icon_search.js";
import { refresh, state } from "./state.js";
import { askFor, button, pictured, toolButton } from "./widgets.js";
import { inTurn, writeCards } from "./writing.js";

/** @param {import("./table.js").Table} table */
export function toolsFor(table) {
  /**
   * @param {string} label
   * @param {CardEdit[]} edits
   * @param {Partial<import("./grid.js").Cell>} [then] where the cursor goes
   * @param {CardTable | null} [shown]
   */
  async function reshape(label, edits, then, shown = state.table) {
    const { moves } = table;
    table.element.focus();
    if (!shown || !(await writeCards(label, shown, edits))) return;
    await refresh();
    if (table.moves === moves) table.moveTo({ ...table.cursor, ...then }); // or the user has moved on
  }
  /** The selected rows, last first, so that none moves before its turn. */
  const rows = (/** @type {string} */ op) => {
    const [from, to] = table.range;
    return Array.from({ length: to.row - from.row + 1 }, (_, n) => ({ op, row: to.row - n }));
  };
  /**
   * @param {string} label
   * @param {string} op
   */
  async function nameColumn(label, op) {
    const [shown, at] = [state.table, table.cursor.column];
    const heading = await askFor(
      label,
      "Heading",
      op === "add-column" ? "" : shown?.columns[at].heading,
    );
    if (!heading) return;
    await reshape(
      label,
      [{ op, column: op === "add-column" ? shown?.columns.length : at, heading }],
      {},
      shown,
    );
    table.moveTo({
      ...table.cursor,
      column: state.table?.columns.findIndex((one) => one.heading === heading) ?? at,
    });
  }
  const addCard = () => {
    const row = state.table?.rows.length ?? 0;
    return reshape("Add a card", [{ op: "add-row", row }], { row, column: 0 });
  };
  const copyCards = () => reshape("Copy cards", rows("copy-row"), { row: table.range[0].row + 1 });
  const deleteCards = () =>
    reshape("Delete cards", rows("delete-row"), { row: table.range[0].row });
  const deleteColumn = () =>
    reshape("Delete a column", [{ op: "delete-column", column: table.cursor.column }]);
  const here = () => ({
    column: state.table?.columns[table.cursor.column],
    text: state.table?.rows[table.cursor.row]?.cells[table.cursor.column] ?? "",
  });
  async function addIcon() {
    const [{ column, text }, icon] = [here(), await chooseIcon()];
    if (icon && column)
      table.put("Choose an icon", [[namesIcon(column) ? icon : `${text}{${icon}}`]]);
    table.element.focus();
  }
  /** @param {File} file */
  function addPicture(file) {
    const [{ column, text }, shown, cell] = [here(), state.table, table.cursor];
    if (!column || !namesPicture(column, text)) return dropPicture(file);
    return withPicture(file, (name, merge) =>
      table.put("Add a picture", [[name]], cell, shown, merge),
    );
  }
  const rename = () => nameColumn("Rename the column", "rename-column");
  table.element.addEventListener(
    "dblclick",
    ({ target }) =>
      target instanceof HTMLElement && target.dataset.column && !state.table?.locked && rename(),
  );
  return [
    pictured("plus", "Card", inTurn(addCard)),
    toolButton("copy", "Copy the selected cards", inTurn(copyCards)),
    toolButton("bin", "Delete the selected cards", inTurn(deleteCards)),
    el("span", "divider"),
    pictured("plus", "Column", () => nameColumn("Add a column", "add-column")),
    button("Rename", rename, "quiet"),
    toolButton("copy", "Copy this column", () => nameColumn("Copy the column", "copy-column")),
    toolButton("bin", "Delete this column", inTurn(deleteColumn)),
    el("span", "divider"),
    toolButton("icon", "Choose an icon", addIcon),
    toolButton("image", "Choose a picture", () => choosePicture(addPicture)),
  ];
}
