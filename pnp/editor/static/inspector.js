// The panel of the selected box's properties.

import { el } from "../../preview/static/dom.js";
import { contentPanel } from "./content_panel.js";
import { textControl } from "./controls.js";
import {
  WHOLE,
  boundColumns,
  drawings,
  fileOf,
  kindOf,
  labelOf,
  reference,
  selectedBox,
  written,
} from "./layout.js";
import { labelFor, propertyRow } from "./property_rows.js";
import { state } from "./state.js";
import { offer } from "./widgets.js";
import { setting, writeTree } from "./writing.js";

const HOLDERS = ["group", "row", "column", "include", "card"];
/** Each section's keys, and the kinds of box that it is for. What none names is under "More". */
const SECTIONS = [
  { title: "Card", keys: "background", kinds: ["card"] },
  {
    title: "Type",
    keys: "font size color bold italic caps shrink align valign leading tracking",
    kinds: ["text", ...HOLDERS],
  },
  {
    title: "Outline and shadow",
    keys: "halo halo_width shadow shadow_offset curve",
    kinds: ["text"],
  },
  { title: "Icon", keys: "color times", kinds: ["icon"] },
  { title: "Picture", keys: "fit zoom focus tint ground", kinds: ["image"] },
  { title: "Shape", keys: "fill shape radius stroke stroke_width opacity padding" },
  { title: "Place (mm)", keys: "x y width height right bottom rotate offset grow" },
  { title: "Arrangement", keys: "arrange gap pack", kinds: ["group", "row", "column"] },
];
const CONTENT_KEYS = ["text", "icon", "image", "qr"];
const ON_ONE_SIDE = /^(side == '(front|back)')(?: and \((.*)\))?$/s;

export class Inspector {
  #title = el("h2", "name");
  #where = el("span", "aside name");
  #content = contentPanel();
  #condition = textControl("Show only when", "always");
  #conditionSection = el("section", "fields", this.#condition.element);
  #sections;
  element;

  /** @param {BoxProperty[]} schema */
  constructor(schema) {
    /** @type {BoxProperty} */
    const background = { key: "background", kind: "color", choices: [], top: true };
    const properties = [background, ...schema.filter(({ key }) => !CONTENT_KEYS.includes(key))];
    const rowsOf = (/** @type {BoxProperty[]} */ some) =>
      some.map((property) => ({ ...property, ...propertyRow(property) }));
    const named = SECTIONS.map(({ title, keys, kinds }) => {
      const rows = rowsOf(
        keys.split(" ").flatMap((key) => properties.filter((one) => one.key === key)),
      );
      return {
        kinds,
        rows,
        element: el("section", "fields", el("h3", "", title), ...rows.map((row) => row.element)),
      };
    });
    const rows = rowsOf(properties.slice(1));
    const fields = el("section", "fields", ...rows.map((row) => row.element));
    const more = {
      kinds: undefined,
      rows,
      element: el("details", "", el("summary", "", "More"), fields),
    };
    this.#sections = [...named, more];
    this.#condition.element.classList.add("wide", "coded");
    const header = el("header", "", this.#title, this.#where);
    const parts = [
      this.#content.element,
      ...named.map(({ element }) => element),
      this.#conditionSection,
      more.element,
    ];
    this.element = el("div", "inspector", header, ...parts);
  }

  focusContent() {
    this.#content.focus();
  }

  draw() {
    const id = written(state.selected) ? (state.selected ?? WHOLE) : WHOLE;
    const [box, file, drawn] = [written(id), fileOf(id), selectedBox() ?? drawings(id)[0]];
    this.element.hidden = !box;
    if (!box || !file) return;
    const [kind, label] = [id.path.length ? kindOf(box) : "card", labelOf(id)];
    /**
     * @param {string} key
     * @param {string} what
     * @returns {(value: unknown, merge: string) => Promise<unknown>}
     */
    const writer = (key, what) => (value, merge) =>
      writeTree(`${label}: ${what}`, file, [setting([...id.path, key], value)], merge);
    this.#title.textContent = label;
    this.#where.textContent =
      file.file.replace("<bundled>/", "bundled ") +
      (id.path.length && drawn ? `:${drawn.line}` : "");
    const seen = new Set();
    for (const { kinds, rows, element } of this.#sections) {
      for (const row of rows) {
        const suits =
          kind === "card" ? row.top : !(row.key === "shrink" && kinds && kind !== "text");
        row.element.hidden = !suits || seen.has(row.key) || Boolean(kinds && !kinds.includes(kind));
        if (row.element.hidden) continue;
        seen.add(row.key);
        row.show(
          box[row.key],
          drawn?.shown[row.key] ?? measured(drawn, row.key),
          writer(row.key, labelFor(row.key).toLowerCase()),
        );
      }
      element.hidden = rows.every((row) => row.element.hidden);
    }
    this.#conditionSection.hidden = kind === "card";
    const condition = typeof box.if === "string" ? box.if : "";
    const [, sideTest, side, own = ""] = ON_ONE_SIDE.exec(condition) ?? ["", "", "", condition];
    this.#condition.show(own, (typed, merge) =>
      writer("if", "show only when")(withSide(sideTest, typed), merge),
    );
    this.#condition.input.placeholder = side ? `always, on the ${side}` : "always";
    offer(this.#condition.list, conditions());
    this.#content.draw(id, box, drawn, writer);
  }
}

/**
 * @param {PlacedBox | undefined} box
 * @param {string} key
 */
const measured = (box, key) =>
  box && (key === "width" || key === "height")
    ? box.frame[key === "width" ? 2 : 3] / box.scale
    : undefined;

/**
 * A box of one side stays there when it is given a condition, unless that names a side itself.
 * @param {string} sideTest
 * @param {string} typed
 */
function withSide(sideTest, typed) {
  if (!sideTest || /(?<![.\w])side\b/.test(typed)) return typed;
  const test = typed.replace(/^\s*\{\{(.*)\}\}\s*$/s, "$1").trim();
  return test ? `${sideTest} and (${test})` : sideTest;
}

function conditions() {
  const types = Object.keys(state.game?.types ?? {}).map(
    (type) => `card.type == ${JSON.stringify(type)}`,
  );
  const filled = boundColumns().map(({ name }) => `${reference(name)} is filled`);
  return [...filled, ...types, "side == 'front'", "side == 'back'"].map((condition) => [condition]);
}
