// Changes to the table's cells, rows and columns. Each shows at once, with the cursor where the
// next key should go.

import { columnKey } from "../../deck/edits.js";
import { cardsDraft, cellField, lockOf, nameOf, refuse, textOf } from "../../deck/table.js";
import { because } from "../../frame/api.js";
import { complain, say } from "../../frame/notices.js";
import { endTyping, newKey, type, write, writes } from "../../frame/writes.js";
import { afterDraw } from "../../ui/store.js";
import { askFor } from "../../ui/widgets.js";
import { fold, plural } from "../../ui/words.js";
import { distinct } from "./arranging.js";
import { asCopied } from "./clipboard.js";
import { choose, focusTable, goTo, moveTo, own, select, sheet } from "./cursor.js";

/** @typedef {import("./cursor.js").Sheet} Sheet */
/** @typedef {{row: Api.Row, column: Api.Column, text: string}} Put */

/**
 * What the user saw in a cell. Just after an undo, the page does not know what it holds.
 * @param {string} text
 */
const seen = (text) => (writes.list.some(({ route }) => route === "travel") ? null : text);

/**
 * The table, if these rows of it can be changed. If not, the user is told why.
 * @param {(shown: Sheet) => Api.Row[]} [rowsOf]
 */
function editable(rowsOf = (shown) => shown.chosen.rows) {
  endTyping();
  const shown = sheet();
  const why =
    shown &&
    lockOf(
      shown.cards,
      rowsOf(shown).find(({ fixed }) => fixed),
    );
  if (why) refuse(why);
  return why ? undefined : shown;
}

/**
 * The cell that is being typed in. With `over`, the typing replaced it, and an arrow ends it.
 * @returns {{row: Api.Row, column: Api.Column, cards: Sheet["cards"], over: boolean} | undefined}
 */
export const editing = () => (writes.typing?.shows?.cards ? writes.typing.shows : undefined);

function caretToEnd() {
  const input = /** @type {HTMLTextAreaElement | null} */ (document.querySelector(".cell-editor"));
  input?.setSelectionRange(input.value.length, input.value.length);
}

/**
 * Opens the cell at the cursor, or goes on typing in the one that is open.
 * @param {string} [text] in place of the cell's own
 */
export function typeInCell(text) {
  let shows = editing();
  if (!shows) {
    const shown = editable(({ rows, cursor }) => (cursor ? [rows[cursor.row]] : []));
    if (!shown) return choose({}); // which empties the editor again
    if (!shown.cursor)
      return complain(
        because("no cell is selected, as its card or column has gone", "Choose a cell."),
      );
    const [row, column] = [shown.rows[shown.cursor.row], shown.columns[shown.cursor.column]];
    shows = { row, column, cards: shown.cards, over: text !== undefined };
    if (text === undefined) afterDraw(caretToEnd);
    choose({ column: column.key, anchor: null, moves: own().moves + 1 });
  }
  const { id, value, save } = cellField(shows.cards, shows.row, shows.column);
  const [typed, was] = [text ?? value, editing() ? (writes.typing?.was ?? null) : seen(value)];
  const isChange = typed.trim() !== value.trim() || (was === null && text !== undefined);
  return type({
    field: id,
    text: typed,
    was,
    shows,
    drafts: isChange ? [save(typed.trim(), was)] : [],
  });
}

/**
 * @param {Sheet} shown
 * @param {string} label
 * @param {Put[]} puts
 * @param {Api.CardWrite["edits"]} [first] edits that make room for them
 * @param {string} [typed] what a refusal must not lose
 */
export function put({ cards }, label, puts, first = [], typed = "") {
  const cells = puts
    .filter(({ row, column, text }) => text !== textOf(row, column) || seen("") === null)
    .map(({ row, column, text }) => ({
      row: row.key,
      column: column.key,
      text,
      was: seen(textOf(row, column)),
    }));
  const why = lockOf(cards, puts.find(({ row }) => row.fixed)?.row);
  if (why) refuse(why);
  else if (cells.length || first.length)
    write(cardsDraft(cards, label, [...first, { op: "set", cells }], { typed }));
}

/**
 * @param {string} label
 * @param {(shown: Sheet, row: number, column: Api.Column) => string} textAt by a selected row's index
 */
function fill(label, textAt) {
  const shown = editable();
  if (!shown) return;
  const { rows, columns } = shown.chosen;
  put(
    shown,
    label,
    rows.flatMap((row, n) =>
      columns.map((column) => ({ row, column, text: textAt(shown, n, column) })),
    ),
  );
}

export const clearCells = () => fill("Clear cells", () => "");

/** From the selection's first row or, if it has only one, from the row above. */
export const fillDown = () =>
  fill("Fill down", ({ rows, from, to }, _, column) =>
    textOf(rows[Math.max(from.row - Number(from.row === to.row), 0)], column),
  );

export function copiedCells() {
  const { rows = [], columns = [] } = sheet()?.chosen ?? {};
  return asCopied(rows.map((row) => columns.map((column) => textOf(row, column))));
}

/**
 * The last row that is a card or was added as one. A total or a note below it stays below.
 * @param {Api.Row[]} rows
 */
const lastCard = (rows) =>
  rows.findLast(({ id, key, fixed }) => !fixed && (id || key.startsWith("new-"))) ??
  rows.findLast(({ fixed }) => !fixed);

/**
 * A block is repeated to fill a selection that it divides, and gets the rows that it needs.
 * @param {string[][]} block
 */
export function paste(block) {
  const shown = editable();
  if (!shown) return;
  const { cards, rows, columns, chosen, cursor } = shown;
  const from = cursor ? shown.from : { row: rows.length, column: 0 };
  if (!cursor && rows.length)
    return complain(because("no cell is selected", "Choose where to paste."));
  const size = [block.length, Math.max(...block.map(({ length }) => length))];
  const room = [chosen.rows.length, chosen.columns.length];
  const [height, width] = room.every((length, n) => length && length % size[n] === 0) ? room : size;
  if (from.column + width > columns.length) {
    return complain(
      because(
        "those cells reach past the last column",
        "Add columns for them first, or paste further left.",
      ),
    );
  }
  const last = lastCard(cards.rows);
  const below = new Set(last ? cards.rows.slice(cards.rows.indexOf(last) + 1) : []);
  const there = rows
    .slice(from.row)
    .filter((row) => below.has(rows[from.row]) || !below.has(row))
    .slice(0, height);
  const added = Array.from({ length: height - there.length }, newKey);
  const targets = [
    ...there,
    ...added.map((key) => ({ key, cells: {}, number: null, id: "", pieces: [], fixed: false })),
  ];
  const puts = targets.flatMap((row, n) =>
    columns
      .slice(from.column, from.column + width)
      .map((column, m) => ({ row, column, text: (block[n % size[0]][m % size[1]] ?? "").trim() })),
  );
  const after = (below.has(rows[from.row]) ? there.at(-1) : last)?.key ?? "";
  put(
    shown,
    "Paste",
    puts,
    added.length ? [{ op: "add-rows", rows: added, after }] : [],
    asCopied(block),
  );
  const [first, end] = [puts[0], puts[puts.length - 1]].map(({ row, column }) =>
    sheet()?.find(row.key, column.key),
  );
  // Where the rows are sorted, those that were added need not follow the others.
  if (first && end) select(first, end.row - first.row === height - 1 ? end : first);
}

export function addCard() {
  const [shown, key] = [editable(() => []), newKey()];
  if (!shown) return;
  const { cards, columns } = shown;
  write(
    cardsDraft(cards, "Add a card", [
      { op: "add-rows", rows: [key], after: lastCard(cards.rows)?.key ?? "" },
    ]),
  );
  const { order } = own();
  choose({ order: order && [...order, key] });
  goTo(key, (columns.find(({ role }) => role === "name") ?? columns[0])?.key);
}

/** Each copy gets a name and an id of its own, as two cards may share neither. */
export function copyCards() {
  const shown = editable();
  if (!shown?.chosen.rows.length) return;
  const { cards, columns, chosen } = shown;
  const copies = chosen.rows.map((row) => ({ ...row, key: newKey(), of: row.key }));
  const puts = columns
    .filter(({ role }) => role)
    .flatMap((column) => {
      const taken = new Set(cards.rows.map((row) => textOf(row, column)));
      return copies.flatMap((row) => {
        const text = textOf(row, column);
        return text
          ? { row, column, text: distinct(text, taken, column.role === "id" ? "-" : " ") }
          : [];
      });
    });
  const label = `Copy ${described(shown)}`;
  put(shown, label, puts, [
    { op: "copy-rows", copies: Object.fromEntries(copies.map(({ of, key }) => [of, key])) },
  ]);
  goTo(copies[0].key);
}

/** @param {Sheet} shown */
const described = ({ cards, chosen: { rows } }) =>
  rows.length === 1 ? nameOf(cards, rows[0]) : plural(rows.length, "card");

export function deleteCards() {
  const shown = editable();
  if (!shown?.chosen.rows.length) return;
  const rows = shown.chosen.rows.map(({ key }) => key);
  write(cardsDraft(shown.cards, `Delete ${described(shown)}`, [{ op: "delete-rows", rows }]));
  say(`Deleted ${described(shown)}. Ctrl Z takes that back.`);
  moveTo({ row: shown.from.row, column: shown.cursor?.column ?? 0 });
  focusTable();
}

export function deleteColumn() {
  const shown = editable(() => []);
  if (!shown?.cursor) return;
  const { key, heading } = shown.columns[shown.cursor.column];
  write(
    cardsDraft(shown.cards, `Delete the column ${heading}`, [{ op: "delete-column", column: key }]),
  );
  say(`Deleted the column ${heading}. Ctrl Z takes that back.`);
  moveTo(shown.cursor);
  focusTable();
}

/**
 * @param {string} title
 * @param {"add-column" | "copy-column" | "rename-column"} op
 */
export function nameColumn(title, op) {
  const shown = editable(() => []);
  const column =
    op === "add-column" ? undefined : shown?.cursor && shown.columns[shown.cursor.column];
  if (!shown || (op !== "add-column" && !column)) return;
  const plain = (/** @type {string} */ text) => fold(text).replace(/[\s_-]+/g, " ");
  const check = (/** @type {string} */ heading) => {
    const others = shown.columns.filter((one) => op !== "rename-column" || one !== column);
    const twin = others.find((one) => heading && plain(one.heading) === plain(heading));
    return twin ? `There is a column “${twin.heading}” already.` : "";
  };
  const take = (/** @type {string} */ heading) => {
    write(
      cardsDraft(shown.cards, `${title}: ${heading}`, [{ op, column: column?.key, heading }], {
        typed: heading,
      }),
    );
    choose({ column: columnKey(heading), anchor: null, moves: own().moves + 1 });
    focusTable();
  };
  askFor(title, "Heading", take, { value: column?.heading, check });
}
