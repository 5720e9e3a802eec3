// Sorting, filtering and searching a table. None of it changes the file.

/**
 * A sort or a filter is worked out once, so that no row moves or hides while it is typed in.
 * @typedef {{order: string[] | null, hidden: string[]}} Arrangement by the rows' keys
 * @typedef {{words: string, matchCase: boolean, wholeCell: boolean}} Search
 */

const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });

/** @param {string} text */
const asNumber = (text) => (text ? Number(text.replace("−", "-")) : NaN);

/**
 * The rows' keys, numbers before words, and blanks last either way.
 * @param {Api.Row[]} rows
 * @param {string} column
 * @param {boolean} descending
 */
export function sortedKeys(rows, column, descending) {
  const compare = (/** @type {string} */ one, /** @type {string} */ other) => {
    const [first, second] = [asNumber(one), asNumber(other)];
    if (!one || !other) return Number(!one) - Number(!other);
    const words = Number(Number.isNaN(first)) - Number(Number.isNaN(second));
    const order = words || (Number.isNaN(first) ? collator.compare(one, other) : first - second);
    return descending ? -order : order;
  };
  const text = (/** @type {Api.Row} */ row) => (row.cells[column] ?? "").trim();
  return rows.toSorted((one, other) => compare(text(one), text(other))).map(({ key }) => key);
}

/**
 * The keys of the rows that lack one of the words. A word such as type=Spell looks in one column.
 * @param {Api.CardTable} table
 * @param {string} filter
 * @param {(text: string) => string} fold
 */
export function hiddenKeys({ rows, columns }, filter, fold) {
  const tests = (fold(filter).match(/(?:"[^"]*"?|\S)+/g) ?? []).map((quoted) => {
    const word = quoted.replaceAll('"', "");
    const [name, ...value] = word.split("=");
    const column = value.length
      ? columns.find(({ heading, field, front }) =>
          [heading, field, front].map(fold).includes(name),
        )
      : undefined;
    const text = (/** @type {Api.Row} */ row, /** @type {Api.Column} */ { key }) =>
      fold(row.cells[key] ?? "");
    return (/** @type {Api.Row} */ row) =>
      column
        ? text(row, column).trim() === value.join("=")
        : columns.some((one) => text(row, one).includes(word));
  });
  return rows.filter((row) => !tests.every((test) => test(row))).map(({ key }) => key);
}

/**
 * The rows in view. One that is newer than the sort follows the row that it follows in the file.
 * @param {Api.Row[]} rows
 * @param {Arrangement} arrangement
 */
export function arranged(rows, { order, hidden }) {
  const [ranks, unwanted] = [new Map(order?.map((key, n) => [key, n])), new Set(hidden)];
  let last = -1;
  const ranked = rows.map((row) => ({
    row,
    rank: (last = ranks.get(row.key) ?? last),
    isNew: !ranks.has(row.key),
  }));
  if (order)
    ranked.sort((one, other) => one.rank - other.rank || Number(one.isNew) - Number(other.isNew));
  return ranked.map(({ row }) => row).filter(({ key }) => !unwanted.has(key));
}

/** @param {Search} search */
export function patternOf({ words, matchCase, wholeCell }) {
  const plain = words.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
  return new RegExp(wholeCell ? `^${plain}$` : plain, matchCase ? "gu" : "giu");
}

/**
 * Each cell that holds the words, row by row.
 * @param {Api.Row[]} rows
 * @param {Api.Column[]} columns
 * @param {Search} search
 */
export function matches(rows, columns, search) {
  const pattern = patternOf(search);
  const holds = (/** @type {string | undefined} */ text) =>
    search.words && text && text.search(pattern) >= 0;
  return rows.flatMap(({ cells }, row) =>
    columns.flatMap(({ key }, column) => (holds(cells[key]) ? { row, column } : [])),
  );
}

/**
 * A value for a copy that no card has.
 * @param {string} text
 * @param {Set<string>} taken which gains it
 * @param {string} joint
 */
export function distinct(text, taken, joint) {
  let number = 2;
  while (taken.has(`${text}${joint}${number}`)) number += 1;
  taken.add(`${text}${joint}${number}`);
  return `${text}${joint}${number}`;
}

/**
 * The row's number and the column's index.
 * @param {string} address such as F3 or Spells!F3
 */
export function addressed(address) {
  const [, letters, digits] = /(?:^|!)([A-Z]+)(\d+)$/.exec(address) ?? [];
  if (!letters) return undefined;
  const count = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return { number: Number(digits), column: count - 1 };
}
