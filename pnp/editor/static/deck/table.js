// The cards of the deck that is shown, and changes to their cells.

import { call } from "../frame/api.js";
import { complain } from "../frame/notices.js";
import { go, place } from "../frame/place.js";
import { foreseeing, query, unseen } from "../frame/queries.js";
import { editHereButton } from "../frame/remedies.js";
import { draft } from "../frame/writes.js";
import { afterDraw } from "../ui/store.js";
import { columnKey, withCardEdit } from "./edits.js";
import { PRINTABLE } from "./namesakes.js";

/** @typedef {Api.CardTable & {deck: string}} Table */

const foreseen = foreseeing(/** @type {typeof withCardEdit<Table>} */ (withCardEdit));

/** The server's last answer. */
export function tableAnswer() {
  const { deck } = place;
  /** @param {Table | undefined} last */
  const load = async (last) => {
    const news = await call("table", { deck, stamp: last?.stamp });
    return /** @type {Table} */ (news ? { ...news, deck } : last);
  };
  return query("table", { deck }, { load });
}

/** As the user has left it, with the changes that are still on their way. */
export function cardTable() {
  const answer = place.deck ? tableAnswer() : null;
  if (!answer?.value) return undefined;
  const own = unseen(answer).filter(
    ({ route, asked }) => route === "write_cards" && asked.deck === place.deck,
  );
  const table = foreseen(answer.value, own);
  const first = !place.row && (table.rows.find(({ id }) => id) ?? table.rows[0]);
  if (first) afterDraw(() => place.row || (cardTable() === table && go({ row: first.key })));
  return table;
}

/** None if it has been deleted: another card never takes its place unasked. */
export const chosenRow = () => cardTable()?.rows.find(({ key }) => key === place.row);

/**
 * @param {Api.CardTable} table
 * @param {Api.Row} row
 */
export function nameOf({ columns }, row) {
  const named = columns.find(({ role }) => role === "name");
  return (named && row.cells[named.key]) || (row.number ? `row ${row.number}` : "a new card");
}

/**
 * The column of a field, under either of its names.
 * @param {string | null | undefined} name
 */
export const columnOf = (name) =>
  name
    ? cardTable()?.columns.find(
        ({ field, front, heading }) => front === name || field === name || heading === name,
      )
    : undefined;

/**
 * Why a row cannot be changed here, if it cannot.
 * @param {Api.CardTable} table
 * @param {Api.Row} [row]
 * @returns {Api.Located | null}
 */
export function lockOf({ locked, file }, row) {
  const [message, hint] = [
    `this card is not in ${file}`,
    "Change the rule that makes it, under Pieces.",
  ];
  return locked ?? (row?.fixed ? { severity: "error", code: "cannot-edit", message, hint } : null);
}

/** @type {(row: Api.Row, column: Api.Column) => string} */
export const textOf = (row, column) => row.cells[column.key] ?? "";

/**
 * @param {Table} table
 * @param {Api.Row} row
 * @param {Api.Column} column
 * @returns {import("../frame/fields.js").Field}
 */
export function cellField(table, row, { key: column, heading }) {
  const { deck } = table;
  return {
    id: `cell ${JSON.stringify([deck, row.key, column])}`,
    value: row.cells[column] ?? "",
    isForeseen: true,
    save: (text, was) =>
      draft("write_cards", `Edit ${heading} of ${nameOf(table, row)}`, {
        deck,
        edits: [{ op: "set", cells: [{ row: row.key, column, text, was }] }],
      }),
  };
}

/**
 * Sets some fields of some cards, and adds the columns that they lack.
 * @param {string} label
 * @param {Record<string, Record<string, string>>} values by a row's key, and its template's name
 * @returns {import("../frame/writes.js").Draft}
 */
export function filling(label, values) {
  const filled = Object.entries(values)
    .flatMap(([row, own]) => Object.entries(own).map(([field, text]) => ({ row, field, text })))
    .filter(({ field, text }) => text || columnOf(field));
  const cells = filled.map(({ row, field, text }) => ({
    row,
    column: columnOf(field)?.key ?? columnKey(field),
    text,
  }));
  const missing = new Set(filled.map(({ field }) => field).filter((field) => !columnOf(field)));
  /** @type {Api.ColumnEdit[]} */
  const added = [...missing].map((heading) => ({ op: "add-column", heading }));
  return draft("write_cards", label, { edits: [...added, { op: "set", cells }] });
}

/**
 * Says why the cards cannot be changed, and offers the way to change a workbook's.
 * @param {Api.Located} lock
 */
export const refuse = (lock) =>
  complain([lock], Boolean(cardTable()?.workbook) && editHereButton());

/** The chosen card, if it can be changed. If not, the user is told why. */
export function editableRow() {
  const [table, row] = [cardTable(), chosenRow()];
  const lock = table && lockOf(table, row);
  if (lock) refuse(lock);
  return table && row && !lock ? { row: row.key, name: nameOf(table, row) } : undefined;
}

/**
 * @param {Table} table
 * @param {string} label
 * @param {Api.CardWrite["edits"]} edits
 * @param {Partial<import("../frame/writes.js").Draft>} [more]
 */
export const cardsDraft = ({ deck }, label, edits, more) =>
  draft("write_cards", label, { deck, edits }, more);

/**
 * @param {Api.Column} column
 * @param {string} text in one of its cells
 */
export const namesPicture = ({ front }, text) => front === "image" || PRINTABLE.test(text);

/** @param {Api.Column} column */
export const namesIcon = ({ front }) => /(^|[_.])icon$/.test(front);
