// The table's keys and clipboard, as a spreadsheet has them.

import { cancelTyping, endTyping } from "../../frame/writes.js";
import { clearCells, copiedCells, editing, fillDown, paste, typeInCell } from "./changes.js";
import { asPasted } from "./clipboard.js";
import { choose, moveTo, own, select, sheet } from "./cursor.js";

const FAR = 1e6;

export const KEYS = [
  ["Enter, F2", "Change the cell; typing replaces it"],
  ["Tab, Enter, Arrows", "Save it and move on. After tabs, Enter starts the next row"],
  ["Shift Enter", "In a cell, start a new line"],
  ["Shift Arrows, Ctrl A", "Select more cells, or all"],
  ["Shift Space, Ctrl Space", "Select the row, or the column"],
  ["Ctrl Arrows", "Go to the table's edge"],
  ["Ctrl C, Ctrl X, Ctrl V", "Copy, cut, paste"],
  ["Ctrl D", "Fill down"],
  ["Ctrl F, Ctrl H", "Find, and replace"],
];

/**
 * @param {KeyboardEvent & {currentTarget: HTMLTextAreaElement}} event
 * @param {number} page how many rows are in view
 */
export function onKey(event, page) {
  if (event.isComposing || event.keyCode === 229) return; // an input method has the key
  if (editing() ? inCell(event) : onCell(event, page)) event.preventDefault();
}

/**
 * @param {KeyboardEvent} event
 * @param {number} page
 */
function stepOf({ key, ctrlKey, metaKey }, page) {
  const [far, end] = ctrlKey || metaKey ? [FAR, FAR] : [1, 0];
  /** @type {Record<string, number[] | undefined>} */
  const steps = {
    ArrowUp: [-far, 0],
    ArrowDown: [far, 0],
    ArrowLeft: [0, -far],
    ArrowRight: [0, far],
    PageUp: [-page, 0],
    PageDown: [page, 0],
    Home: [-end, -FAR],
    End: [end, FAR],
  };
  return steps[key];
}

/**
 * From where the cursor was, if its card has gone.
 * @param {number[]} step
 * @param {boolean} [extending]
 */
function moveBy([down, across], extending) {
  const cursor = sheet()?.cursor;
  moveTo(cursor ? { row: cursor.row + down, column: cursor.column + across } : {}, extending);
}

/** @param {number} way */
function tab(way) {
  const shown = sheet();
  const tabbedFrom =
    own().tabbedFrom || (shown?.cursor && shown.columns[shown.cursor.column].key) || "";
  moveBy([0, way]);
  choose({ tabbedFrom });
}

/**
 * @param {KeyboardEvent & {currentTarget: HTMLTextAreaElement}} event
 * @returns {boolean} whether it was used
 */
function inCell(event) {
  const { key, shiftKey, currentTarget: input } = event;
  const withControl = event.ctrlKey || event.metaKey;
  const step = editing()?.over && key.startsWith("Arrow") && !shiftKey && stepOf(event, 0);
  if (withControl && "zy".includes(key.toLowerCase())) event.stopPropagation(); // it undoes the typing
  if (key === "Enter" && (shiftKey || event.altKey || withControl)) {
    input.setRangeText("\n", input.selectionStart, input.selectionEnd, "end");
    typeInCell(input.value);
  } else if (key === "Enter") {
    const back = sheet()?.columns.findIndex((one) => one.key === own().tabbedFrom) ?? -1;
    moveBy([1, 0]);
    if (back >= 0) moveTo({ column: back });
  } else if (key === "Tab") tab(shiftKey ? -1 : 1);
  else if (key === "Escape") cancelTyping();
  else if (key === "F2") Object.assign(editing() ?? {}, { over: !editing()?.over });
  else if (step) moveBy(step);
  else return false;
  return true;
}

/**
 * @param {KeyboardEvent} event
 * @param {number} page
 * @returns {boolean} whether it was used
 */
function onCell(event, page) {
  const [{ key, shiftKey }, shown, step] = [event, sheet(), stepOf(event, page)];
  const withControl = (event.ctrlKey || event.metaKey) && !event.altKey;
  if (!shown) return false;
  const { from, to, cursor, columns } = shown;
  if (step) moveBy(step, shiftKey);
  // Past the ends of a row, it leaves the table.
  else if (key === "Tab" && cursor && columns[cursor.column + (shiftKey ? -1 : 1)])
    tab(shiftKey ? -1 : 1);
  else if (key === "Enter" || key === "F2") typeInCell();
  else if (key === "Delete" || key === "Backspace") clearCells();
  else if (key === "Escape") moveTo({});
  else if (withControl && key === "a") select({ row: 0, column: 0 }, { row: FAR, column: FAR });
  else if (withControl && key === "d") fillDown();
  else if (withControl && key === " " && cursor) select({ ...from, row: 0 }, { ...to, row: FAR });
  else if (shiftKey && key === " " && cursor)
    select({ ...from, column: 0 }, { ...to, column: FAR });
  else return false;
  return true;
}

/**
 * In an open cell the clipboard is the browser's.
 * @param {ClipboardEvent} event
 */
export function onClipboard(event) {
  if (editing()) return;
  event.preventDefault();
  endTyping();
  if (event.type !== "paste") event.clipboardData?.setData("text/plain", copiedCells());
  if (event.type === "cut") clearCells();
  const text = event.type === "paste" && event.clipboardData?.getData("text/plain");
  if (text) paste(asPasted(text));
}
