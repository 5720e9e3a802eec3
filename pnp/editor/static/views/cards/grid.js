// Drawing the table of cards. Only the rows in view are in the page, so a deck may be of any size.
//
// One textarea has the focus throughout. It is out of sight until a cell is typed in, so the first
// key, an accent or an input method starts the typing as it does in any text box.

import { textOf } from "../../deck/table.js";
import { place } from "../../frame/place.js";
import { problems } from "../../frame/problems.js";
import { endTyping, writes } from "../../frame/writes.js";
import { h } from "../../ui/dom.js";
import { measuring, part } from "../../ui/store.js";
import { sentence } from "../../ui/words.js";
import { addressed } from "./arranging.js";
import { editing, nameColumn, typeInCell } from "./changes.js";
import { focusTable, moveTo, own, select } from "./cursor.js";
import { isFound } from "./finding.js";
import { onClipboard, onKey } from "./keys.js";

/** @typedef {import("./cursor.js").Sheet} Sheet */

const ROW = 34; // px
const NUMBERS = 52; // px, of the column of row numbers
const SPARE_ROWS = 8;
const FAR = 1e6;

const [view, setView] = part("grid", { top: 0, height: 600 });
/** @type {Map<string, number>} A column grows with its text, but never shrinks under the user's hands. */
const widest = new Map();

/**
 * @param {Sheet} shown
 * @param {Api.Column} column
 */
function widthOf({ cards }, column) {
  const lengths = cards.rows.slice(0, 200).map((row) => textOf(row, column).length);
  const fitted = Math.min(
    Math.max(7.2 * Math.max(column.heading.length + 5, ...lengths) + 24, 76),
    340,
  );
  const name = `${cards.deck} ${column.key}`;
  widest.set(name, Math.max(fitted, widest.get(name) ?? 0));
  return widest.get(name) ?? fitted;
}

/** @param {Sheet} shown */
export function grid(shown) {
  const { cards, rows, columns } = shown;
  const widths = columns.map((column) => widthOf(shown, column));
  const first = Math.max(Math.min(Math.floor(view.top / ROW), rows.length) - SPARE_ROWS, 0);
  const inView = rows.slice(first, first + Math.ceil(view.height / ROW) + 2 * SPARE_ROWS);
  const found = problems().filter(
    ({ component, file }) => component === cards.deck || file === cards.file,
  );
  return h(
    "div.grid",
    {
      key: cards.deck,
      role: "grid",
      "aria-label": "Cards",
      "aria-rowcount": rows.length + 1,
      style: { "--columns": [NUMBERS, ...widths].map((px) => `${px}px`).join(" ") },
      ...measuring((_, height) => setView({ height })),
      removed: () => setView({ top: 0 }),
      onscroll: ({ currentTarget }) => setView({ top: currentTarget.scrollTop }),
      onmousedown: (event) => point(event, event.shiftKey),
      onmouseover: (event) =>
        event.buttons === 1 && !editing() && cellOf(event.target) && point(event, true),
      ondblclick({ target }) {
        if (cellOf(target)) typeInCell();
        else if (target instanceof HTMLElement && target.dataset.column)
          nameColumn("Rename the column", "rename-column");
      },
    },
    h(
      "div.grid-head",
      { role: "row" },
      h("div.number"),
      columns.map((column, n) => heading(column, n, shown)),
    ),
    h(
      "div.grid-body",
      { style: { height: `${rows.length * ROW}px` } },
      h(
        "div.grid-rows",
        { style: { top: `${first * ROW}px` } },
        inView.map((row, n) => rowOf(shown, row, first + n, found)),
      ),
      editor(shown, widths),
    ),
  );
}

/**
 * @param {Api.Column} column
 * @param {number} index
 * @param {Sheet} shown
 */
function heading({ key, heading }, index, { cursor, cards }) {
  const { sort } = own();
  const order = sort?.column === key ? (sort.descending ? "descending" : "ascending") : null;
  const props = {
    role: "columnheader",
    title: !cards.locked && "Double-click to rename",
    "data-letter": cards.tab && index < 26 && String.fromCharCode(65 + index),
    "data-column": index,
    "aria-sort": order,
  };
  return h("div", { ...props, class: index === cursor?.column && "here" }, heading);
}

/**
 * @param {Sheet} shown
 * @param {number[]} widths
 */
function editor(shown, widths) {
  const open = editing();
  const cell = (open ? shown.find(open.row.key, open.column.key) : shown.cursor) ?? own().near;
  const left = widths.slice(0, cell.column).reduce((sum, px) => sum + px, NUMBERS);
  const [top, width, column] = [
    cell.row * ROW,
    widths[cell.column] ?? 0,
    shown.columns[cell.column],
  ];
  const style = {
    left: `${left}px`,
    top: `${top}px`,
    width: `${open ? Math.max(width, 160) : width}px`,
  };
  /** @param {HTMLElement} mark */
  const reveal = (mark) => {
    const box = mark.closest(".grid");
    if (!box) return;
    box.scrollTop = Math.min(Math.max(box.scrollTop, top + 2 * ROW - box.clientHeight), top);
    box.scrollLeft = Math.min(
      Math.max(box.scrollLeft, left + width - box.clientWidth),
      left - NUMBERS,
    );
  };
  const end = () => editing() && endTyping();
  const text =
    shown.cursor && textOf(shown.rows[shown.cursor.row], shown.columns[shown.cursor.column]);
  return [
    h("i", { key: `${own().moves} ${place.row}`, mounted: reveal }),
    h("textarea.cell-editor", {
      class: open && "open",
      "data-main": true,
      style,
      rows: 1,
      dir: "auto",
      spellcheck: Boolean(open) && !column?.role,
      "aria-label": `${column?.heading ?? ""}, row ${shown.rows[cell.row]?.number ?? "new"}`,
      "aria-description": open ? null : text,
      value: open ? writes.typing?.text : "",
      oninput: ({ currentTarget }) => typeInCell(currentTarget.value),
      onkeydown: (event) => onKey(event, Math.floor(view.height / ROW) - 1),
      // A visit to another window leaves the cell open, so that the typing can go on.
      onblur: () => document.hasFocus() && end(),
      removed: end,
      oncopy: onClipboard,
      oncut: onClipboard,
      onpaste: onClipboard,
    }),
  ];
}

/** @param {EventTarget | null} target */
function cellOf(target) {
  const found = target instanceof Element ? /^cell-(\d+)-(\d+)$/.exec(target.id) : null;
  return found ? { row: Number(found[1]), column: Number(found[2]) } : undefined;
}

/**
 * @param {MouseEvent} event
 * @param {boolean} extending
 */
function point(event, extending) {
  const { target } = event;
  if (!(target instanceof HTMLElement) || target.matches(".cell-editor.open")) return;
  const [cell, { row, column }] = [cellOf(target), target.dataset];
  if (cell) moveTo(cell, extending);
  else if (column) moveTo({ column: Number(column) });
  else if (row && extending) moveTo({ row: Number(row) }, true);
  else if (row) select({ row: Number(row), column: 0 }, { row: Number(row), column: FAR });
  if (!target.matches(".grid")) event.preventDefault(); // the focus stays; a scroll bar must work
  focusTable();
}

/**
 * A row's problems by column, with those of the whole card first.
 * @param {Api.CardTable} table
 * @param {Api.Row} row
 * @param {Api.Located[]} found
 */
function faultsIn({ columns, file, tab }, { id, number }, found) {
  /** @type {Api.Located[][]} */
  const faults = [[], ...columns.map(() => [])];
  for (const problem of found) {
    const isHere = problem.file === file && (!tab || problem.cell?.startsWith(`${tab}!`));
    const at = isHere ? addressed(problem.cell ?? "") : undefined;
    const isIts = (/** @type {Api.Column} */ { field, front }) =>
      field && [field, front].includes(problem.field ?? "");
    if (at && at.number === number) (faults[at.column + 1] ?? faults[0]).push(problem);
    else if (id && problem.card === id && problem.component === place.deck)
      faults[1 + columns.findIndex(isIts)].push(problem);
  }
  return faults.map((own) => ({
    tone:
      own.length > 0 &&
      `faulty ${own.some(({ severity }) => severity === "error") ? "error" : "warning"}`,
    title: own.map(({ message }) => sentence(message)).join("\n") || null,
  }));
}

/**
 * @param {Sheet} shown
 * @param {Api.Row} row
 * @param {number} index
 * @param {Api.Located[]} found
 */
function rowOf({ cards, columns, cursor, from, to }, row, index, found) {
  const [whole, ...faults] = faultsIn(cards, row, found);
  const cells = columns.map((column, n) => {
    const [text, { tone, title }] = [textOf(row, column), faults[n]];
    const isHere = index === cursor?.row && n === cursor.column;
    const props = {
      id: `cell-${index}-${n}`,
      role: "gridcell",
      dir: "auto",
      class: [isHere && "here", tone, isFound(text) && "match"].filter(Boolean).join(" "),
      title,
      "aria-invalid": Boolean(tone) || null,
      "aria-selected": index >= from.row && index <= to.row && n >= from.column && n <= to.column,
    };
    return h("div", props, text.replaceAll("\n", " ↵ "));
  });
  const number = h(
    "div.number",
    { role: "rowheader", class: whole.tone, title: whole.title, "data-row": index },
    row.number,
  );
  return h(
    "div.grid-row",
    {
      key: row.key,
      class: row.number && !row.id && "unprinted",
      role: "row",
      "aria-rowindex": index + 2,
    },
    number,
    cells,
  );
}
