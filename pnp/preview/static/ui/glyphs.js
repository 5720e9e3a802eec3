// The pages' own small drawings, as strokes in a square of 16.

import { h } from "./dom.js";

const PATHS = {
  undo: "M5.5 3 2.5 6l3 3M2.5 6H10a3.5 3.5 0 0 1 0 7H6",
  redo: "m10.5 3 3 3-3 3M13.5 6H6a3.5 3.5 0 0 0 0 7h4",
  left: "m10 3.5-4.5 4.5 4.5 4.5",
  right: "m6 3.5 4.5 4.5L6 12.5",
  up: "M8 13V3M4 7l4-4 4 4",
  down: "M8 3v10M4 9l4 4 4-4",
  front: "M3 2.5h10M8 14V5.5M4.5 9 8 5.5 11.5 9",
  close: "m4 4 8 8M12 4l-8 8",
  plus: "M8 3v10M3 8h10",
  minus: "M3 8h10",
  copy: "M5.5 5.5h8v8h-8zM10.5 3.5v-1h-8v8h1",
  bin: "M2.5 4.5h11M6 4.5v-2h4v2M4 4.5l.6 9h6.8l.6-9",
  text: "M3 4.5V3h10v1.5M8 3v10M6 13h4",
  image: "M2 3h12v10H2zM2 11l3.5-3.5 3 3 2-2L14 12M10.5 5.8v.1",
  icon: "m8 2 1.8 3.9 4.2.5-3.1 2.9.8 4.2L8 11.4l-3.7 2.1.8-4.2L2 6.4l4.2-.5z",
  qr: "M2.5 2.5h4v4h-4zM9.5 2.5h4v4h-4zM2.5 9.5h4v4h-4zM9.5 9.5h2v2h2v2h-4",
  shape: "M2.5 2.5h7v7h-7zM11.5 7a3.5 3.5 0 1 1-4.5 4.5",
  badge:
    "M8 1.8c1.6 1 3.2 1.4 5 1.4v4.6c0 3-2 5-5 6.4-3-1.4-5-3.4-5-6.4V3.2c1.8 0 3.4-.4 5-1.4zM7 6.3l1.2-.8v5",
  pips: "M3.2 6.3a1.7 1.7 0 1 0 .01 0zM8 6.3a1.7 1.7 0 1 0 .01 0zM12.8 6.3a1.7 1.7 0 1 0 .01 0zM3.2 8v.01M8 8v.01",
  bar: "M3.5 5.5h9a2.5 2.5 0 0 1 0 5h-9a2.5 2.5 0 0 1 0-5zM3.7 8H9",
  logo: "M2.5 12.5h11M2.5 10l-.7-6 3.4 2.5L8 2.5l2.8 4L14.2 4l-.7 6z",
  folder: "M2 3.5h4l1.5 2H14v7.5H2z",
  formula: "M9.5 2.5C7 2 7 4 6.5 8S6 14 3.5 13.5M4.5 6.5H9M10 9l3.5 4.5M13.5 9 10 13.5",
  "align-left": "M2.5 2v12M5 5h8.5M5 11h5",
  "align-center": "M8 2v12M3 5h10M5 11h6",
  "align-right": "M13.5 2v12M2.5 5H11M6 11h5",
  "align-top": "M2 2.5h12M5 5v8.5M11 5v5",
  "align-middle": "M2 8h12M5 3v10M11 5v6",
  "align-bottom": "M2 13.5h12M5 2.5V11M11 6v5",
  group: "M2.5 5V2.5H5M11 2.5h2.5V5M13.5 11v2.5H11M5 13.5H2.5V11",
  row: "M2.5 3.5h4v9h-4zM9.5 3.5h4v9h-4z",
  column: "M3.5 2.5h9v4h-9zM3.5 9.5h9v4h-9z",
  include: "M4 2h5.5L12.5 5v9H4zM9 2v3.5h3.5",
  card: "M5 1.5h6A1.5 1.5 0 0 1 12.5 3v10a1.5 1.5 0 0 1-1.5 1.5H5A1.5 1.5 0 0 1 3.5 13V3A1.5 1.5 0 0 1 5 1.5z",
  code: "M5.5 4.5 2 8l3.5 3.5M10.5 4.5 14 8l-3.5 3.5",
  guides: "M5 1.5v13M11 1.5v13M1.5 5h13M1.5 11h13",
  search: "M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zM10.5 10.5 14 14",
  sort: "M5 3v10M2.5 10.5 5 13l2.5-2.5M11 13V3M8.5 5.5 11 3l2.5 2.5",
  help: "M5.8 6a2.2 2.2 0 1 1 3.4 1.9C8.4 8.4 8 8.8 8 9.7M8 12.4v.1",
  clock: "M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2zM8 4.8V8l2.2 1.5",
  tick: "m3 8.5 3.2 3.2L13 5",
  save: "M8 2.5v8M5 7.5l3 3 3-3M2.5 10.5v3h11v-3",
  table: "M2 3h12v10H2zM2 6.5h12M6.5 3v10",
  drop: "M8 10.5v-8M5 5.5l3-3 3 3M2.5 10v3.5h11V10",
};

/** @typedef {keyof typeof PATHS} Glyph */

/** @param {Glyph} name */
export const glyph = (name) =>
  h("svg.glyph", { viewBox: "0 0 16 16", "aria-hidden": true }, h("path", { d: PATHS[name] }));
