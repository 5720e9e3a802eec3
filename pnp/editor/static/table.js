// Moving through the table of cards, and typing and pasting in it.

import { el } from "../../preview/static/dom.js";
import { asCopied, asPasted } from "./clipboard.js";
import { Grid, cellOf } from "./grid.js";
import { complain } from "./notices.js";
import { problems } from "./problem_list.js";
import { go, state } from "./state.js";
import { writeCards } from "./writing.js";

/** @typedef {import("./grid.js").Cell} Cell */

export class Table {
  #grid = new Grid();
  #editor = Object.assign(el("textarea", "cell-editor"), { hidden: true, rows: 1, dir: "auto" });
  /** @type {{table: CardTable, cell: Cell} | null} as they were when the typing began */
  #editing = null;
  #anchor = { row: 0, column: 0 };
  cursor = { row: 0, column: 0 };
  moves = 0; // of the cursor, so far
  element = this.#grid.element;

  constructor() {
    const { element } = this;
    this.#grid.body.append(this.#editor);
    element.onscroll = () => this.draw();
    element.onpointerdown = (event) => this.#point(event, event.shiftKey);
    element.onpointerover = (event) =>
      event.buttons === 1 && !this.#editing && this.#point(event, true);
    element.addEventListener("dblclick", ({ target }) => cellOf(target) && this.edit());
    element.addEventListener("keydown", (event) => {
      if (this.#editing ? this.#keyInEditor(event) : this.#key(event)) event.preventDefault();
    });
    this.#editor.onblur = () => this.#finish(true);
    for (const type of /** @type {const} */ (["copy", "cut", "paste"])) {
      document.addEventListener(
        type,
        (event) => document.activeElement === element && this.#clipboard(event),
      );
    }
  }

  /** The first and the last corner of the selected cells. */
  get range() {
    const [one, other] = [this.#anchor, this.cursor];
    return [Math.min, Math.max].map((end) => ({
      row: end(one.row, other.row),
      column: end(one.column, other.column),
    }));
  }

  draw() {
    const { table } = state;
    if (!table) return;
    [this.cursor, this.#anchor] = [this.cursor, this.#anchor].map((cell) => within(table, cell));
    const own = problems().filter(
      ({ component, file }) => component === table.deck || file === table.file,
    );
    this.#grid.draw(table, this.cursor, this.range, own);
  }

  /**
   * @param {Cell} cell
   * @param {boolean} [extending]
   */
  moveTo(cell, extending = false) {
    if (!state.table) return;
    this.cursor = within(state.table, cell);
    this.moves += 1;
    if (!extending) this.#anchor = this.cursor;
    this.#grid.reveal(this.cursor);
    go({ index: state.table.rows[this.cursor.row]?.index ?? state.index });
  }

  /** @param {string} [text] to start with, in place of the cell's own */
  edit(text) {
    const [{ table }, cell] = [state, this.cursor];
    if (table?.locked) return complain([table.locked]);
    if (!table?.rows[cell.row]) return;
    const { left, top, width } = this.#grid.placeOf(cell);
    const value = text ?? table.rows[cell.row].cells[cell.column];
    this.#editing = { table, cell };
    Object.assign(this.#editor.style, {
      left: `${left}px`,
      top: `${top}px`,
      width: `${Math.max(width, 160)}px`,
    });
    Object.assign(this.#editor, {
      hidden: false,
      value,
      ariaLabel: table.columns[cell.column].heading,
    });
    this.#editor.focus();
    this.#editor.setSelectionRange(value.length, value.length);
  }

  /**
   * Sets cells from this one, rightwards and down. They show at once, and the files then have the last word.
   * @param {string} label
   * @param {string[][]} block
   * @param {Cell} [from]
   * @param {CardTable | null} [table]
   * @param {string} [merge]
   */
  async put(label, block, { row, column } = this.cursor, table = state.table, merge = undefined) {
    if (!table || table.locked) return table?.locked && complain([table.locked]);
    block.forEach((texts, n) => {
      const cells = table.rows[row + n]?.cells ?? [];
      texts.forEach((text, m) => column + m < cells.length && (cells[column + m] = text));
    });
    this.draw();
    await writeCards(label, table, [{ op: "paste", row, column, block }], merge);
  }

  /** @param {boolean} keep */
  #finish(keep) {
    if (!this.#editing) return;
    const [{ table, cell }, text] = [this.#editing, this.#editor.value.trim()];
    const hadFocus = document.activeElement === this.#editor;
    this.#editing = null;
    if (hadFocus) this.element.focus();
    this.#editor.hidden = true;
    if (keep && text !== table.rows[cell.row].cells[cell.column].trim()) {
      this.put(`Edit ${table.columns[cell.column].heading}`, [[text]], cell, table);
    }
  }

  /**
   * @param {PointerEvent} event
   * @param {boolean} extending
   */
  #point({ target }, extending) {
    const cell = cellOf(target);
    if (cell) this.moveTo(cell, extending);
    else if (target instanceof HTMLElement && target.dataset.column)
      this.moveTo({ ...this.cursor, column: Number(target.dataset.column) });
    else if (target instanceof HTMLElement && target.role === "rowheader")
      this.moveTo(cellOf(target.nextSibling) ?? this.cursor, extending);
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} whether it was used
   */
  #keyInEditor(event) {
    const [{ key, shiftKey }, { row, column }] = [event, this.cursor];
    event.stopPropagation();
    if (event.isComposing || (key === "Enter" && shiftKey)) return false;
    if (key === "Enter" && event.altKey)
      this.#editor.setRangeText(
        "\n",
        this.#editor.selectionStart,
        this.#editor.selectionEnd,
        "end",
      );
    else if (key === "Escape") this.#finish(false);
    else if (key === "Enter" || key === "Tab") {
      this.#finish(true);
      this.moveTo(
        key === "Enter" ? { row: row + 1, column } : { row, column: column + (shiftKey ? -1 : 1) },
      );
    } else return false;
    return true;
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} whether it was used
   */
  #key(event) {
    const [{ key, shiftKey }, { row, column }] = [event, this.cursor];
    const withControl = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
    const [far, page, end] = [withControl ? 1e6 : 1, this.#grid.rowsInView, withControl ? 1e6 : 0];
    /** @type {Record<string, number[] | undefined>} */
    const steps = {
      ArrowUp: [-far, 0],
      ArrowDown: [far, 0],
      ArrowLeft: [0, -far],
      ArrowRight: [0, far],
      PageUp: [-page, 0],
      PageDown: [page, 0],
      Home: [-end, -1e6],
      End: [end, 1e6],
    };
    const step = steps[key];
    const beside = column + (shiftKey ? -1 : 1);
    if (step) this.moveTo({ row: row + step[0], column: column + step[1] }, shiftKey);
    else if (key === "Tab" && state.table?.columns[beside])
      this.moveTo({ row, column: beside }); // past the ends, it leaves the table
    else if (key === "Enter" || key === "F2") this.edit();
    else if (key === "Delete" || key === "Backspace") this.#clear();
    else if (([...key].length === 1 || key === "Dead" || key === "Process") && !withControl)
      return (this.edit(""), false);
    else return false;
    return true;
  }

  #selected() {
    const [from, to] = this.range;
    return (
      state.table?.rows
        .slice(from.row, to.row + 1)
        .map(({ cells }) => cells.slice(from.column, to.column + 1)) ?? []
    );
  }

  #clear() {
    this.put(
      "Clear cells",
      this.#selected().map((cells) => cells.map(() => "")),
      this.range[0],
    );
  }

  /** @param {ClipboardEvent} event */
  #clipboard(event) {
    event.preventDefault();
    if (event.type !== "paste")
      event.clipboardData?.setData("text/plain", asCopied(this.#selected()));
    if (event.type === "cut") this.#clear();
    const text = event.type === "paste" && event.clipboardData?.getData("text/plain");
    if (!text) return;
    const block = asPasted(text);
    const isOne = block.length === 1 && block[0].length === 1 && this.#selected().length;
    this.put(
      "Paste",
      isOne ? this.#selected().map((cells) => cells.map(() => block[0][0])) : block,
      this.range[0],
    );
  }
}

/**
 * @param {CardTable} table
 * @param {Cell} cell
 */
const within = ({ rows, columns }, { row, column }) => ({
  row: Math.max(Math.min(row, rows.length - 1), 0),
  column: Math.max(Math.min(column, columns.length - 1), 0),
});
