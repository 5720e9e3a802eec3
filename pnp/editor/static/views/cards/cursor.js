// The table as it is shown, and the selection in it. Both are kept by keys; indices are only worked
// out for a moment, and are those of the view.

import { cardTable, chosenRow } from "../../deck/table.js";
import { go, place } from "../../frame/place.js";
import { endTyping } from "../../frame/writes.js";
import { focus, part } from "../../ui/store.js";
import { arranged } from "./arranging.js";

/**
 * @typedef {{row: number, column: number}} Cell
 * @typedef {object} Own what the user has chosen in one deck's table
 * @property {string} column the cursor's; its row is the card that is shown
 * @property {{row: string, column: string} | null} anchor the selection's other corner
 * @property {Cell} near where the cursor last was, to go on from if its card or column goes
 * @property {string} tabbedFrom the column that Enter goes back to
 * @property {{column: string, descending: boolean} | null} sort
 * @property {string} filter
 * @property {string[] | null} order
 * @property {string[]} hidden
 * @property {number} moves of the cursor so far; each scrolls it into view
 */

/** @type {Own} */
const AT_FIRST = {
  column: "",
  anchor: null,
  near: { row: 0, column: 0 },
  tabbedFrom: "",
  sort: null,
  filter: "",
  order: null,
  hidden: [],
  moves: 0,
};
const [tables, setTables] = part("tables", { decks: /** @type {Map<string, Own>} */ (new Map()) });

/** @type {WeakMap<object, {order: unknown, hidden: unknown, rows: Api.Row[]}>} */
const lastArranged = new WeakMap();

export const own = () => tables.decks.get(place.deck) ?? AT_FIRST;

/** @param {Partial<Own>} changes */
export const choose = (changes) =>
  setTables({ decks: new Map(tables.decks).set(place.deck, { ...own(), ...changes }) });

export const focusTable = () => focus(".cell-editor");

/** @typedef {NonNullable<ReturnType<typeof sheet>>} Sheet */

/** There is no `cursor`, and nothing is selected, once its card or its column has gone. */
export function sheet() {
  const [cards, { order, hidden, anchor, column }] = [cardTable(), own()];
  if (!cards) return undefined;
  const known = lastArranged.get(cards.rows);
  const rows =
    known?.order === order && known.hidden === hidden ? known.rows : arranged(cards.rows, own());
  lastArranged.set(cards.rows, { order, hidden, rows });
  const { columns } = cards;
  /** @type {(row: string | undefined, key: string) => Cell | undefined} */
  const find = (row, key) => {
    const cell = {
      row: rows.findIndex((one) => one.key === row),
      column: columns.findIndex((one) => one.key === key),
    };
    return cell.row < 0 || cell.column < 0 ? undefined : cell;
  };
  const cursor = find(chosenRow()?.key, column || columns[0]?.key);
  const corners = cursor ? [cursor, (anchor && find(anchor.row, anchor.column)) || cursor] : [];
  const [from, to] = [Math.min, Math.max].map((end) => ({
    row: cursor ? end(...corners.map((cell) => cell.row)) : -1,
    column: cursor ? end(...corners.map((cell) => cell.column)) : -1,
  }));
  const chosen = cursor
    ? { rows: rows.slice(from.row, to.row + 1), columns: columns.slice(from.column, to.column + 1) }
    : { rows: [], columns: [] };
  return { cards, rows, columns, cursor, from, to, chosen, find };
}

/**
 * Whatever was being typed is saved first.
 * @param {Partial<Cell>} wanted
 * @param {boolean} [extending]
 */
export function moveTo(wanted, extending = false) {
  endTyping();
  const shown = sheet();
  if (!shown?.rows.length || !shown.columns.length) return;
  const { rows, columns, cursor } = shown;
  const { row, column } = { ...(cursor ?? own().near), ...wanted };
  const near = {
    row: Math.max(Math.min(row, rows.length - 1), 0),
    column: Math.max(Math.min(column, columns.length - 1), 0),
  };
  const here = cursor && { row: rows[cursor.row].key, column: columns[cursor.column].key };
  const anchor = extending ? (own().anchor ?? here ?? null) : null;
  choose({
    column: columns[near.column].key,
    anchor,
    near,
    tabbedFrom: "",
    moves: own().moves + 1,
  });
  go({ row: rows[near.row].key });
}

/**
 * Goes to a cell by its keys, and clears a filter that hides it.
 * @param {string} row
 * @param {string} [column]
 */
export function goTo(row, column = own().column || sheet()?.columns[0]?.key) {
  if (own().hidden.includes(row)) choose({ filter: "", hidden: [] });
  const shown = sheet();
  const cell = shown?.find(row, column ?? "") ?? shown?.find(row, shown.columns[0]?.key);
  if (cell) moveTo(cell);
  focusTable();
}

/**
 * Selects from one corner to the other, with the cursor on the first.
 * @param {Cell} from
 * @param {Cell} to
 */
export function select(from, to) {
  moveTo(to);
  moveTo(from, true);
}
