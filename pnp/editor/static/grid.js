// Drawing the table of cards. Only the rows in view are in the page, so a deck may be of any size.

import { differs, el } from "../../preview/static/dom.js";
import { sentence } from "./notices.js";

const ROW = 34; // px
const NUMBERS = 52; // px, of the column of row numbers
const SPARE_ROWS = 8;

/** @typedef {{row: number, column: number}} Cell */

export class Grid {
  #head = Object.assign(el("div", "grid-head"), { role: "row" });
  #rows = el("div", "grid-rows");
  body = el("div", "grid-body", this.#rows);
  element = Object.assign(el("div", "grid", this.#head, this.body), {
    role: "grid",
    tabIndex: 0,
    ariaLabel: "Cards",
  });
  /** @type {number[]} */
  #widths = [];
  #headings = "";

  /**
   * @param {CardTable} table
   * @param {Cell} cursor
   * @param {Cell[]} range its first and last corners
   * @param {Located[]} problems
   */
  draw(table, cursor, [from, to], problems) {
    const { element } = this;
    const { columns, rows } = table;
    const headings = JSON.stringify([table.file, columns.map(({ heading }) => heading)]);
    // A column grows with its text, but does not shrink under the user's hands.
    const least = headings === this.#headings ? this.#widths : [];
    this.#widths = columns.map((_, n) => Math.max(widthOf(table, n), least[n] ?? 0));
    this.#headings = headings;
    element.style.setProperty(
      "--columns",
      [NUMBERS, ...this.#widths].map((px) => `${px}px`).join(" "),
    );
    element.ariaRowCount = `${rows.length + 1}`;
    this.body.style.height = `${rows.length * ROW}px`;
    if (differs(this.#head, headings, cursor.column)) {
      const cells = columns.map(({ heading }, column) => {
        const cell = el("div", column === cursor.column ? "here" : "", heading);
        cell.dataset.column = `${column}`;
        return Object.assign(cell, { role: "columnheader", title: "Double-click to rename" });
      });
      this.#head.replaceChildren(el("div", "number"), ...cells);
    }
    const first = Math.max(Math.floor(element.scrollTop / ROW) - SPARE_ROWS, 0);
    const shown = rows.slice(first, first + Math.ceil(element.clientHeight / ROW) + 2 * SPARE_ROWS);
    const faults = shown.map((row) => faultsIn(table, row, problems));
    if (differs(this.#rows, first, shown, faults)) {
      this.#rows.style.top = `${first * ROW}px`;
      this.#rows.replaceChildren(...shown.map((row, n) => rowOf(row, first + n, faults[n])));
    }
    for (const cell of this.#rows.querySelectorAll("[role=gridcell]")) {
      const { row, column } = cellOf(cell) ?? cursor;
      cell.ariaSelected = `${row >= from.row && row <= to.row && column >= from.column && column <= to.column}`;
      cell.classList.toggle("here", row === cursor.row && column === cursor.column);
    }
    element.setAttribute("aria-activedescendant", `cell-${cursor.row}-${cursor.column}`);
  }

  /**
   * Where a cell lies in the body.
   * @param {Cell} cell
   */
  placeOf({ row, column }) {
    const left = this.#widths.slice(0, column).reduce((sum, px) => sum + px, NUMBERS);
    return { left, top: row * ROW, width: this.#widths[column] ?? 0 };
  }

  /** @param {Cell} cell */
  reveal(cell) {
    const [{ element }, { left, top, width }] = [this, this.placeOf(cell)];
    element.scrollTop = Math.min(
      Math.max(element.scrollTop, top + 2 * ROW - element.clientHeight),
      top,
    );
    element.scrollLeft = Math.min(
      Math.max(element.scrollLeft, left + width - element.clientWidth),
      left - NUMBERS,
    );
  }

  get rowsInView() {
    return Math.floor(this.element.clientHeight / ROW) - 1;
  }
}

/**
 * @param {EventTarget | null} target
 * @returns {Cell | undefined}
 */
export function cellOf(target) {
  const found = target instanceof Element ? /^cell-(\d+)-(\d+)$/.exec(target.id) : null;
  return found ? { row: Number(found[1]), column: Number(found[2]) } : undefined;
}

/**
 * The row's number and the column's index.
 * @param {string} address such as F3
 */
export function addressed(address) {
  const [, letters, digits] = /^([A-Z]+)(\d+)$/.exec(address) ?? [];
  if (!letters) return undefined;
  const count = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return { number: Number(digits), column: count - 1 };
}

/**
 * @param {CardTable} table
 * @param {number} column
 */
function widthOf({ columns, rows }, column) {
  const lengths = rows.slice(0, 200).map(({ cells }) => cells[column].length);
  return Math.min(
    Math.max(7.2 * Math.max(columns[column].heading.length + 1, ...lengths) + 24, 76),
    340,
  );
}

/**
 * A row's problems by column, with those of the whole card first.
 * @param {CardTable} table
 * @param {CardRow} row
 * @param {Located[]} problems
 */
function faultsIn({ columns, file }, { id, number }, problems) {
  /** @type {Located[][]} */
  const faults = [[], ...columns.map(() => [])];
  for (const problem of problems) {
    const at = problem.file === file ? addressed(problem.cell ?? "") : undefined;
    if (at?.number === number) {
      (faults[at.column + 1] ?? faults[0]).push(problem);
    } else if (id && problem.card === id) {
      faults[
        1 +
          columns.findIndex(
            ({ field, front }) => field && (problem.field === field || problem.field === front),
          )
      ].push(problem);
    }
  }
  return faults;
}

/**
 * @param {CardRow} row
 * @param {number} index
 * @param {Located[][]} faults
 */
function rowOf({ cells, number }, index, faults) {
  const made = [`${number}`, ...cells].map((text, n) => {
    const cell = Object.assign(el("div", n ? "" : "number", text.replaceAll("\n", " ↵ ")), {
      role: n ? "gridcell" : "rowheader",
    });
    if (n) Object.assign(cell, { id: `cell-${index}-${n - 1}`, dir: "auto" });
    if (faults[n].length) {
      cell.classList.add(
        "faulty",
        faults[n].some(({ severity }) => severity === "error") ? "error" : "warning",
      );
      Object.assign(cell, {
        title: faults[n].map(({ message }) => sentence(message)).join("\n"),
        ariaInvalid: "true",
      });
    }
    return cell;
  });
  return Object.assign(el("div", "grid-row", ...made), {
    role: "row",
    ariaRowIndex: `${index + 2}`,
  });
}
