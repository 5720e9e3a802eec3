// The cards view: the deck as a table, beside the print of the card at the cursor.

import { el } from "../../preview/static/dom.js";
import { choosePicture, dropPicture, withPicture } from "./art.js";
import { deckChooser, sideChooser } from "./card_bar.js";
import { namesIcon, namesPicture } from "./card_panel.js";
import { outline } from "./handles.js";
import { chooseIcon } from "./icon_search.js";
import { sentence } from "./notices.js";
import { ProblemList, deckFirst } from "./problem_list.js";
import { Stage } from "./stage.js";
import { refresh, state } from "./state.js";
import { Table } from "./table.js";
import { askFor, button, pictured, toolButton } from "./widgets.js";
import { writeCards } from "./writing.js";

/** @param {string} field */
const columnOf = (field) =>
  state.table?.columns.findIndex((one) => field && (one.front === field || one.field === field)) ??
  -1;

/**
 * The buttons that change the table's shape, or fill a cell from a chooser.
 * @param {Table} table
 */
function toolsFor(table) {
  /**
   * @param {string} label
   * @param {CardEdit[]} edits
   * @param {Partial<import("./grid.js").Cell>} [then] where the cursor goes
   * @param {CardTable | null} [shown]
   */
  async function reshape(label, edits, then, shown = state.table) {
    table.element.focus();
    if (!shown || !(await writeCards(label, shown, edits))) return;
    await refresh();
    table.moveTo({ ...table.cursor, ...then });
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
    pictured("plus", "Card", addCard),
    toolButton("copy", "Copy the selected cards", () =>
      reshape("Copy cards", rows("copy-row"), { row: table.range[0].row + 1 }),
    ),
    toolButton("bin", "Delete the selected cards", () =>
      reshape("Delete cards", rows("delete-row"), { row: table.range[0].row }),
    ),
    el("span", "divider"),
    pictured("plus", "Column", () => nameColumn("Add a column", "add-column")),
    button("Rename", rename, "quiet"),
    toolButton("copy", "Copy this column", () => nameColumn("Copy the column", "copy-column")),
    toolButton("bin", "Delete this column", () =>
      reshape("Delete a column", [{ op: "delete-column", column: table.cursor.column }]),
    ),
    el("span", "divider"),
    toolButton("icon", "Choose an icon", addIcon),
    toolButton("image", "Choose a picture", () => choosePicture(addPicture)),
  ];
}

export function cardsView() {
  const [table, stage, list, deck, side] = [
    new Table(),
    new Stage(false),
    new ProblemList(),
    deckChooser(),
    sideChooser(),
  ];
  const tools = el("div", "buttons", ...toolsFor(table));
  const [where, locked] = [el("span", "aside name"), el("p", "remark")];
  const bar = el("div", "toolbar", deck.element, tools, el("span", "spacer"), where);
  const beside = el(
    "aside",
    "right",
    el("div", "toolbar", side.element, el("span", "aside name", "Click its text to edit it")),
    stage.element,
    list.element,
  );
  let shownDeck = "";

  const fieldAt = (/** @type {MouseEvent} */ event) =>
    [stage.markAt(event)].find((mark) => mark && columnOf(mark.field) >= 0);
  /** @param {number} column */
  const followCard = (column) => {
    const row =
      state.table?.rows.findLastIndex(({ index }) => index !== undefined && index <= state.index) ??
      0;
    table.moveTo({ row, column });
  };
  stage.surface.tabIndex = -1;
  stage.surface.onpointermove = (event) => {
    const mark = fieldAt(event);
    const all = state.print?.marks.filter(({ field }) => field === mark?.field) ?? [];
    stage.overlay(...all.map(({ quad }) => outline("hovered", quad)));
  };
  stage.surface.onpointerleave = () => stage.overlay();
  stage.surface.onclick = (event) => {
    const mark = fieldAt(event);
    if (!mark) return;
    followCard(columnOf(mark.field));
    table.edit();
  };
  addEventListener("visit-field", async (event) => {
    await refresh();
    if (state.view !== "cards") return;
    followCard(Math.max(columnOf(/** @type {CustomEvent} */ (event).detail.field), 0));
    table.element.focus();
  });

  return {
    element: el("div", "cards", el("div", "middle", bar, locked, table.element), beside),
    draw() {
      const shown = state.table?.deck === state.deck ? state.table : null;
      const why = shown?.locked;
      [tools.hidden, locked.hidden, table.element.hidden] = [!shown || Boolean(why), !why, !shown];
      locked.textContent = why ? `${sentence(why.message)} ${why.hint}` : "";
      where.textContent = shown?.file ?? "";
      for (const part of [deck, side, table, stage]) part.draw();
      list.draw(deckFirst());
      const isNew = shown && shown.deck !== shownDeck;
      shownDeck = shown?.deck ?? "";
      if (isNew) followCard(table.cursor.column);
    },
  };
}
