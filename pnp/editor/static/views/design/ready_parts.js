// The ready parts of templates/ready/: adding one, and its controls.

import { boundColumns } from "../../deck/columns.js";
import {
  asPrinted,
  inBraces,
  isExpression,
  lookingUp,
  lookupIn,
  unquoted,
} from "../../deck/formulas.js";
import { layoutDraft, setting, WHOLE, written } from "../../deck/layout.js";
import { adding } from "../../deck/new_boxes.js";
import { choiceField, textField } from "../../frame/fields.js";
import { outline } from "../../frame/game.js";
import { write } from "../../frame/writes.js";
import { h } from "../../ui/dom.js";
import { pictured, tool } from "../../ui/widgets.js";
import { capital } from "../../ui/words.js";
import { fontRow, propertyRow } from "./properties.js";
import { fieldOf, panel, propertySlot, within } from "./slots.js";
import { expressionRow, lookupOf, valueRows, varyingRow, withRow } from "./varying.js";
import { omissible } from "./whole_card.js";

/**
 * @typedef {import("./slots.js").Slot} Slot
 * @typedef {import("../../deck/columns.js").Bound} Bound
 */

const SHAPES = "circle shield heart hexagon diamond square banner burst".split(" ");
/** What a column's heading suggests: a badge's shape, and a pip. */
const HINTS = [
  { words: /\b(health|hp|li[fv]es?|hearts?)\b/i, shape: "heart", icon: "hearts" },
  { words: /\b(defen[cs]e|def|armou?r|shield|block)\b/i, shape: "shield", icon: "shield" },
  { words: /\b(attack|atk|damage|strength|might)\b/i, shape: "hexagon", icon: "power-lightning" },
  { words: /\b(cost|price|gold|coins?)\b/i, shape: "circle", icon: "two-coins" },
];
/** Words for degrees, each scale from its least. */
const RANKS =
  `basic starter common uncommon rare epic mythic legendary unique low easy small minor weak
  normal medium high hard large major strong huge bronze silver gold platinum i ii iii iv v`.split(
    /\s+/,
  );
const MOST_PIPS = 10;
const PIP = 4.2; // mm
const ROW = 5; // mm, of a table

/** @param {Bound} column */
const shown = ({ reference }) => `{{ ${reference} }}`;

/** @param {string} word */
const rankOf = (word) => RANKS.indexOf(word.toLowerCase());

/** @param {Bound} column */
const isRanked = ({ values }) => values.length > 1 && values.every((one) => rankOf(one) >= 0);

/** @type {(kind: string, column: Bound | undefined) => boolean} its words then stand for 1, 2, 3… */
const countsWords = (kind, column) =>
  kind !== "badge" &&
  Boolean(column?.values.length && !column.numbers.length) &&
  Number(column?.values.length) <= MOST_PIPS;

/** @param {Bound} column */
const topOf = ({ values, numbers }) =>
  numbers.length ? Math.ceil(Math.max(...numbers, 1)) : values.length;

/** @param {Bound} column */
const isCount = ({ values, numbers }) =>
  numbers.length === values.length && numbers.every((one) => one >= 0);

/**
 * A word that is added later has no number, and is printed as it is.
 * @param {Bound} column
 */
function counted(column) {
  const { reference, values } = column;
  const words = isRanked(column) ? values.toSorted((a, b) => rankOf(a) - rankOf(b)) : values;
  const rows = words.map((word, n) => [word, `${n + 1}`]);
  return `{{ ${lookingUp({ by: reference, rows, other: reference })} }}`;
}

/** @param {unknown} value of a part */
const columnIn = (value) =>
  boundColumns().find(
    (one) => shown(one) === value || one.reference === lookupIn(inBraces(value))?.by,
  );

/** @param {number} most */
const pipsWidth = (most) => PIP * Math.min(most, MOST_PIPS) + 1.8;

/** Columns of short values that a look prints as stats. First those that no box shows yet. */
function statColumns() {
  const layout = JSON.stringify(written(WHOLE));
  const rank = (/** @type {Bound} */ column) =>
    4 * Number(layout.includes(column.reference)) + 2 * Number(!column.numbers.length);
  return boundColumns()
    .filter(
      ({ role, front }) => !role && !/^(type|cost|image|icon|color)$|_(zoom|focus)$/.test(front),
    )
    .filter(({ values }) => values.length && values.every((one) => one.length <= 12))
    .sort((one, other) => rank(one) - rank(other));
}

/**
 * What a part first shows of a column.
 * @param {string} kind
 * @param {Bound | undefined} column
 */
function settingsFor(kind, column) {
  const hint = HINTS.find(({ words }) => words.test(column?.heading ?? ""));
  const value = !column ? 3 : countsWords(kind, column) ? counted(column) : shown(column);
  const label = asPrinted(column?.heading ?? "");
  const most = column ? topOf(column) : 5;
  if (kind === "pips")
    return { value, ...(most <= MOST_PIPS && { most }), icon: hint?.icon ?? "round-star" };
  const named = { value, ...(label && { label }) };
  return kind === "bar" ? { ...named, most } : { ...named, shape: hint?.shape ?? "circle" };
}

/** @type {(kind: string, column: Bound | undefined) => string} */
const nameFor = (kind, column) => capital(column ? `${column.heading} ${kind}` : kind);

/** @param {string} kind */
export function newPart(kind) {
  const stats = statColumns();
  /** @type {Record<string, (column: Bound) => unknown>} */
  const suits = {
    badge: ({ values }) => values.every((one) => one.length <= 3),
    pips: (one) =>
      (isCount(one) || isRanked(one)) &&
      one.numbers.every(Number.isInteger) &&
      topOf(one) <= MOST_PIPS,
    bar: isCount,
  };
  const column = suits[kind] && stats.find(suits[kind]);
  const rows = stats.slice(0, 3).map((one) => [asPrinted(one.heading), shown(one)]);
  const isSecond = JSON.stringify(written(WHOLE)).split("ready/badge").length % 2 === 0;
  /** @type {Record<string, {size?: number, box: number[], wish: Point, settings?: object}>} */
  const starts = {
    badge: {
      size: 15,
      box: [Math.max(12, 1.4 * (column?.heading.length ?? 0)), column ? 14 : 12],
      wish: [isSecond ? 1 : 0, 0.2],
    },
    pips: { box: [pipsWidth(column ? topOf(column) : 5), PIP + 1.8], wish: [0.5, 0] },
    bar: { size: 7.5, box: [38, 5.5], wish: [0.5, 0.35] },
    table: {
      size: 8,
      box: [26, ROW * Math.max(rows.length, 1)],
      wish: [1, 0.2],
      settings: { rows: rows.length ? rows : [["Level", "1"]] },
    },
    logo: {
      size: 9,
      box: [Math.min(Math.max(14 + 1.9 * (outline()?.title.length ?? 0), 32), 52), 9],
      wish: [0.5, 1],
      settings: {},
    },
  };
  const { size, box, wish, settings = settingsFor(kind, column) } = starts[kind];
  const own = { name: nameFor(kind, column), include: `ready/${kind}.yaml` };
  return adding(own.name, { ...own, let: { [kind]: settings }, ...(size && { size }) }, box, wish);
}

/**
 * Words that are printed as they are typed.
 * @param {Slot} slot
 * @param {string} [placeholder]
 */
function wordsRow(slot, placeholder) {
  const source = inBraces(slot.value);
  const value = isExpression(slot.value) ? source && unquoted(source) : slot.value;
  if (value === undefined) return expressionRow(slot);
  return textField(slot.label, fieldOf(slot, { value, read: asPrinted }), { placeholder });
}

/**
 * A column's value, or one that is typed.
 * @param {Slot} slot
 * @param {(column: Bound) => import("../../frame/writes.js").Draft} [choosing] a column
 */
function valueRow(slot, choosing = (column) => slot.set(shown(column))) {
  const columns = boundColumns();
  const [column, lookup] = [columnIn(slot.value), lookupOf(slot)];
  const field = {
    ...fieldOf(slot, { name: "column", value: column?.key ?? "" }),
    save(/** @type {string} */ key) {
      const chosen = columns.find((one) => one.key === key);
      return chosen ? choosing(chosen) : slot.set("1");
    },
  };
  const choices = [["", "The same on every card"], ...columns.map((one) => [one.key, one.heading])];
  return [
    choiceField(slot.label, field, choices),
    !column && wordsRow({ ...slot, label: "Value" }),
    column &&
      lookup &&
      h(
        "div.lookup.wide",
        h("small", "What each word counts as:"),
        valueRows(column, lookup, (word, value, props) => {
          const read = (/** @type {string} */ text) =>
            `{{ ${lookingUp(withRow(lookup, word, text))} }}`;
          return textField(word, fieldOf(slot, { name: `is ${word}`, value, read }), {
            props,
            placeholder: "the word itself",
          });
        }),
      ),
  ];
}

/**
 * @param {BoxId} id
 * @param {Slot} slot a table's rows
 */
function tableRows(id, slot) {
  const rows = Array.isArray(slot.value) ? slot.value : [];
  /** The table grows by a row's height. */
  const resized = (/** @type {unknown[]} */ changed) => {
    const [{ asked }, height] = [slot.set(changed), Number(written(id)?.own.height)];
    const taller = +((height * changed.length) / rows.length).toFixed(1);
    const more = setting(id.key, isFinite(taller) ? { height: taller } : {});
    write(layoutDraft("Change a table's rows", id, ...asked.edits, ...more));
  };
  const next = statColumns().at(0);
  const added = next ? [asPrinted(next.heading), shown(next)] : ["Label", "1"];
  return [
    ...rows.map((_, n) => {
      const row = within(slot, n, "Row");
      return h(
        "div.table-row.wide",
        { key: n, role: "group", "aria-label": `Row ${n + 1}` },
        wordsRow(within(row, 0, "Label")),
        valueRow(within(row, 1, "Shows"), (one) => row.set([asPrinted(one.heading), shown(one)])),
        tool("close", "Remove this row", () => resized(rows.toSpliced(n, 1)), {
          disabled: rows.length < 2,
        }),
      );
    }),
    h(
      "div.buttons.wide",
      pictured("plus", "Add a row", () => resized([...rows, added])),
    ),
  ];
}

/**
 * @param {BoxId} id
 * @param {string} kind
 */
export function partControls(id, kind) {
  const names = propertySlot(id, "let", "Settings");
  const settings = within(names, kind, "Settings");
  const slot = (/** @type {string} */ key, /** @type {string} */ label) =>
    within(settings, key, label);
  const color = (/** @type {string} */ key, /** @type {string} */ label) =>
    varyingRow(slot(key, label), "color", "the look's");
  const most = (/** @type {string} */ label, /** @type {string} */ placeholder) =>
    textField(label, fieldOf(slot("most", label)), { placeholder });
  /** The label, the scale and the name go with the column, but not what the user has chosen. */
  const value = () =>
    valueRow(slot("value", "Shows"), (column) => {
      const was = columnIn(settings.value.value);
      const [old, now] = /** @type {Record<string, unknown>[]} */ (
        [was, column].map((one) => settingsFor(kind, one))
      );
      const chosen = Object.entries(settings.value).filter(
        ([key, own]) => key !== "value" && own !== `${old[key]}`,
      );
      const { asked } = settings.set({ ...now, ...Object.fromEntries(chosen) });
      const isNamed = written(id)?.own.name === nameFor(kind, was);
      const { height, width } = written(id)?.own ?? {};
      const wider =
        kind === "pips" && width > 0 && (pipsWidth(topOf(column)) * height) / pipsWidth(1);
      const name = setting(id.key, {
        ...(isNamed && { name: nameFor(kind, column) }),
        ...(wider && { width: +wider.toFixed(1) }),
      });
      return layoutDraft(`Show ${column.heading}`, id, ...asked.edits, ...name);
    });
  const type = () => [
    propertyRow(id, { key: "size", kind: "number", choices: [] }),
    fontRow("Font", fieldOf(slot("font", "Font")), "The look's own"),
  ];
  const shapes = SHAPES.map((one) => [one, capital(one)]);
  /** @type {Record<string, () => import("../../ui/dom.js").Child[][]>} its content, and its style */
  const controls = {
    badge: () => [
      [
        value(),
        wordsRow(slot("label", "Label"), "none"),
        choiceField("Shape", fieldOf(slot("shape", "Shape")), shapes),
        varyingRow(slot("icon", "Icon"), "icon", "None"),
      ],
      [color("fill", "Fill"), color("edge", "Border"), color("color", "Number"), ...type()],
    ],
    pips: () => [
      [value(), most("Out of", "no faint ones"), varyingRow(slot("icon", "Icon"), "icon")],
      [color("color", "Pips"), color("fill", "Fill"), color("edge", "Border")],
    ],
    bar: () => [
      [value(), most("Full at", "10"), wordsRow(slot("label", "Label"), "none")],
      [color("color", "Bar"), color("fill", "Fill"), color("edge", "Border"), ...type()],
    ],
    table: () => [
      tableRows(id, slot("rows", "Rows")),
      [color("fill", "Fill"), color("edge", "Border"), color("color", "Text"), ...type()],
    ],
    logo() {
      const picture = varyingRow(slot("image", "Picture"), "image", "Choose your own…");
      if (settings.value.image) return [[picture], []];
      return [
        [
          picture,
          wordsRow(slot("text", "Words"), outline()?.title),
          varyingRow(slot("icon", "Emblem"), "icon", "The game's"),
        ],
        [color("fill", "Fill"), color("edge", "Border"), color("color", "Text"), ...type()],
      ];
    },
  };
  const [content, style] = controls[kind]();
  const taken = omissible().find(({ key }) => key === columnIn(settings.value.value)?.key);
  const note =
    taken &&
    h("small.wide", `The look leaves “${taken.heading}” to this box, and does not print it too.`);
  const asWritten = panel.expressions && h("code.wide", JSON.stringify(settings.value));
  return {
    content: h("section.fields.content", ...content, note, asWritten),
    style: style.length > 0 && h("section.fields", h("h3", "Style"), ...style),
  };
}
