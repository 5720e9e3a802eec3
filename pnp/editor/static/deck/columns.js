// The columns of the deck that is shown, as the design of this side can use them.

import { pile } from "../frame/game.js";
import { place } from "../frame/place.js";
import { reference } from "./formulas.js";
import { cardTable } from "./table.js";

/**
 * @typedef {object} Known
 * @property {string} name by which this side's template knows it
 * @property {string} reference to it, in an expression
 * @property {string[]} values each different one, numbers in order and words as they come
 * @property {number[]} numbers those that are numbers
 * @typedef {Api.Column & Known} Bound
 */

/** @type {WeakMap<Api.CardTable, Map<string, string[]>>} */
const distinct = new WeakMap();

/** @param {string} text */
const asNumber = (text) =>
  /^[+\-−–]?(\d+\.?\d*|\.\d+)$/.test(text) ? Number(text.replace(/^[−–]/, "-")) : NaN;

/** @type {(one: string, other: string) => boolean} as an expression compares them */
export const isAlike = (one, other) =>
  one.toLowerCase() === other.toLowerCase() || asNumber(one) === asNumber(other);

/** @type {(table: Api.CardTable, key: string) => string[]} */
function valuesOf(table, key) {
  const known = distinct.get(table) ?? new Map();
  distinct.set(table, known);
  if (!known.has(key)) {
    const texts = table.rows.flatMap(({ id, cells }) => (id && cells[key]?.trim()) || []);
    const first = new Map(texts.toReversed().map((text) => [text.toLowerCase(), text]));
    const values = [...new Set(texts.map((text) => first.get(text.toLowerCase()) ?? text))];
    const rank = (/** @type {string} */ text) => (isNaN(asNumber(text)) ? 1e300 : asNumber(text));
    known.set(
      key,
      values.sort((one, other) => rank(one) - rank(other)),
    );
  }
  return known.get(key);
}

/** @returns {Bound[]} */
export function boundColumns() {
  const [table, deck] = [cardTable(), pile()];
  const isAsFront = place.side === "front" || deck?.back === deck?.front;
  return (table?.columns ?? []).flatMap((column) => {
    const name = isAsFront ? column.front : column.field;
    if (!table || !name) return [];
    const values = valuesOf(table, column.key);
    const numbers = values.map(asNumber).filter((number) => !isNaN(number));
    return { ...column, name, reference: reference(name), values, numbers };
  });
}

/** The column that best sorts the cards into a few kinds. */
export function sortingColumn() {
  const all = boundColumns().filter(({ values }) => values.length);
  const cost = (/** @type {Bound} */ { front, values, numbers }) =>
    front === "type" ? 0 : values.length < 2 ? 1e6 : values.length + 3 * numbers.length;
  return all.sort((one, other) => cost(one) - cost(other)).at(0);
}

/**
 * For a list to choose from.
 * @param {Bound[]} columns
 */
export const columnChoices = (columns) => columns.map((one) => [one.reference, one.heading]);
