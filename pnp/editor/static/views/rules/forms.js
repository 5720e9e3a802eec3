// The forms that put a picture, a list, a table or a set-up into the rules, and read it back.

import { query } from "../../frame/queries.js";
import { focusingFirst, ticks } from "../../frame/settings.js";
import { h } from "../../ui/dom.js";
import { part } from "../../ui/store.js";
import { button, closeDialog, openDialog, options, pictured, tool } from "../../ui/widgets.js";
import { member, quoted, spelled } from "./calls.js";
import { asText, tableText } from "./markdown.js";

/**
 * @typedef {import("./calls.js").Call} Call
 * @typedef {import("../../ui/dom.js").Child} Child
 * @typedef {(text: string) => unknown} Take
 */

const SIDES = [
  ["", "The front"],
  ["back", "The back"],
  ["both", "Both sides"],
];
const PLACES = [
  ["", "In the middle"],
  ["left", "At the left, with text round it"],
  ["right", "At the right, with text round it"],
];
const GROUPS = [
  ["stack", "A pile"],
  ["spread", "A row"],
  ["hand", "A hand"],
];
const FACING = [
  ["", "As usual"],
  ["front", "Face up"],
  ["back", "Face down"],
];
const [form, setForm] = part("rules form", { value: /** @type {any} */ (null) });

export const subjects = () => query("rule_subjects", {}).value ?? [];
const piles = () => subjects().filter(({ section }) => section !== "dice");

/** Changes the form's value, which is a copy that it alone has. */
const editing = (/** @type {() => unknown} */ change) => {
  change();
  setForm({});
};

/** @type {(label: string, input: Child, wide?: boolean) => import("../../ui/dom.js").View} */
const captioned = (label, input, wide) =>
  h("label.control", { class: wide && "wide" }, h("span", label), input);

/** @type {(label: string, holder: any, key: string | number, choices: Child) => import("../../ui/dom.js").View} */
const select = (label, holder, key, choices) =>
  h(
    "select",
    {
      "aria-label": label,
      value: holder[key] ?? "",
      onchange: ({ currentTarget }) => editing(() => (holder[key] = currentTarget.value)),
    },
    choices,
  );

/** @type {(label: string, holder: any, key: string | number, more?: object) => import("../../ui/dom.js").View} */
const input = (label, holder, key, more) =>
  h("input", {
    "aria-label": label,
    value: holder[key] ?? "",
    oninput: ({ currentTarget: { value, type } }) =>
      editing(() => (holder[key] = type === "number" && value ? Number(value) : value)),
    ...more,
  });

/** @type {(label: string, holder: any, key: string) => import("../../ui/dom.js").View} */
function flag(label, holder, key) {
  const onchange = () => editing(() => (holder[key] = !holder[key]));
  const box = h("input", { type: "checkbox", checked: Boolean(holder[key]), onchange });
  return h("div.control.flag.wide", h("label", box, label));
}

/**
 * Each deck as a whole, and each of its cards.
 * @param {string} chosen it is offered even if the game has no such thing
 * @param {boolean} [withWholes]
 */
function everything(chosen, withWholes = true) {
  const all = withWholes ? subjects() : piles();
  const known = all.flatMap(({ name, cards }) => [name, ...cards.map((one) => one.reference)]);
  return [
    ...(known.includes(chosen) ? [] : options([[chosen]])),
    ...all.map(({ name, title, cards }) =>
      h(
        "optgroup",
        { label: title },
        withWholes && options([[name, title]]),
        options(cards.map((one) => [one.reference, one.name])),
      ),
    ),
  ];
}

/**
 * @template Value
 * @param {string} title
 * @param {Value} value
 * @param {(value: Value) => Child} draw
 * @param {(value: Value) => string} spell
 * @param {Take} take
 * @param {boolean} [isThere] in the rules already, so that it can be removed
 */
function open(title, value, draw, spell, take, isThere = false) {
  setForm({ value: structuredClone(value) });
  const onsubmit = (/** @type {Event} */ event) => {
    const text = spell(form.value);
    event.preventDefault();
    closeDialog();
    take(text);
  };
  const remove = () => {
    closeDialog();
    take("");
  };
  openDialog("form-dialog", title, () =>
    h(
      "form",
      { onsubmit, mounted: focusingFirst },
      h("div.fields", draw(form.value)),
      h("footer", isThere && button("Take it out of the rules", remove), h("button.primary", "OK")),
    ),
  );
}

/** @param {Call} call */
function figureFields({ name, args, options: own }) {
  const cards = args.map((one, n) =>
    h(
      "div.control.inputs.wide",
      select(`Picture ${n + 1}`, args, n, everything(`${one}`)),
      args.length > 1 &&
        tool("bin", `Remove picture ${n + 1}`, () => editing(() => args.splice(n, 1))),
    ),
  );
  const another = pictured("plus", "Another beside it", () => editing(() => args.push(args[0])));
  return [
    cards,
    args.length < 5 && h("div.wide", another),
    name === "figure" && [
      captioned("Show", select("Show", own, "side", options(SIDES))),
      captioned("Place", select("Place", own, "align", options(PLACES))),
      captioned("Caption", input("Caption", own, "caption"), true),
      flag("Write each one's name under it", own, "labels"),
    ],
  ];
}

/**
 * Some of the game's pieces. With all of them, a call names none, and so takes in later ones too.
 * @param {Call} call
 * @param {Api.Subjects[]} offered
 */
function someOf(call, offered) {
  const all = offered.map(({ name }) => name);
  const choices = offered.map(({ name, title }) => [name, title]);
  const take = (/** @type {string[]} */ names) =>
    editing(() => (call.args = `${names.toSorted()}` === `${all.toSorted()}` ? [] : names));
  return ticks("Of", choices, call.args.length ? call.args.map(String) : all, take);
}

/** @param {Call} call */
function indexFields(call) {
  const decks = subjects().filter(({ section }) => section === "decks");
  const chosen = decks.filter(({ name }) => !call.args.length || call.args.includes(name));
  const fields = Object.entries(Object.assign({}, ...chosen.map((one) => one.fields))).filter(
    ([key]) => key !== "name",
  );
  const usual = fields.map(([key]) => key).filter((key) => /^(type|cost|text)$/.test(key));
  const take = (/** @type {string[]} */ some) => editing(() => (call.options.fields = some));
  if (Array.isArray(call.options.fields)) {
    const known = call.options.fields.filter((key) => chosen.some((one) => key in one.fields));
    call.options.fields = known.length ? known : ""; // a deck that is left out takes its own along
  }
  return [
    someOf(call, decks),
    ticks("After each name", fields, [call.options.fields || usual].flat(), take),
    flag("With each card's picture", call.options, "pictures"),
  ];
}

/** @type {(name: string, what: string, more?: object) => Call} */
const group = (name, what, more) => ({ name, args: [what], options: { ...more } });

/** @param {Call} call whose rows are lists of groups */
function setupFields({ args, options: own }) {
  const rows = /** @type {Call[][]} */ (args);
  const fresh = () => group("stack", subjects()[0].name);
  const line = (/** @type {Call} */ one, /** @type {Call[]} */ row) => {
    const remove = () => {
      row.splice(row.indexOf(one), 1);
      if (!row.length) rows.splice(rows.indexOf(row), 1);
    };
    const count = { type: "number", min: 1, max: 40, placeholder: "How many" };
    return h(
      "div.control.group",
      select("Lies as", one, "name", options(GROUPS)),
      select("Of", one.args, 0, everything(`${one.args[0]}`)),
      input("How many", one.options, "count", count),
      select("Facing", one.options, "side", options(FACING)),
      input("Label", one.options, "label", { placeholder: "Its label" }),
      tool("bin", "Remove", () => editing(remove), { disabled: rows.flat().length < 2 }),
    );
  };
  const ends = (/** @type {number} */ n) =>
    rows.length < 2
      ? ""
      : n
        ? n === rows.length - 1
          ? ", nearest to you"
          : ""
        : ", farthest from you";
  return [
    rows.map((row, n) =>
      h(
        "fieldset.table-row.wide",
        h("legend", `Row ${n + 1}${ends(n)}`),
        row.map((one) => line(one, row)),
        pictured("plus", "Add to this row", () => editing(() => row.push(fresh()))),
      ),
    ),
    h(
      "div.wide",
      pictured("plus", "Add a row", () => editing(() => rows.push([fresh()]))),
    ),
    captioned("Caption", input("Caption", own, "caption"), true),
  ];
}

/**
 * Every piece in the middle of the table, and a hand of the first deck.
 * @returns {Call[][]}
 */
function usualSetup() {
  const of = (/** @type {string} */ kind) => subjects().filter(({ section }) => section === kind);
  const laid = (/** @type {string} */ kind, /** @type {string} */ how, more = {}) =>
    of(kind)
      .slice(0, 3)
      .map(({ name, title }) => group(how, name, { label: title, ...more }));
  const middle = [...laid("decks", "stack"), ...laid("tokens", "stack"), ...laid("dice", "spread")];
  const hand = laid("decks", "hand", { count: 3, label: "Your hand" }).slice(0, 1);
  return [laid("boards", "spread"), middle, hand].filter((row) => row.length);
}

const isText = (/** @type {unknown} */ one) => typeof one === "string";
const isGroup = (/** @type {any} */ one) =>
  GROUPS.some(([name]) => name === one.name) && one.args.length === 1 && isText(one.args[0]);
const firstCard = () => [(piles()[0] ?? subjects()[0]).cards[0]?.reference ?? subjects()[0].name];

/** @type {Record<string, {title: string, draw: (call: Call) => Child, args: () => any[]}>} */
export const CALLS = {
  figure: { title: "A card's picture", draw: figureFields, args: firstCard },
  cover: { title: "Cards on the cover", draw: figureFields, args: firstCard },
  setup: { title: "The set-up", draw: setupFields, args: usualSetup },
  card_index: { title: "A list of the cards", draw: indexFields, args: () => [] },
  components: {
    title: "The components",
    draw: (call) => [someOf(call, subjects()), flag("Show decks face up", call.options, "fronts")],
    args: () => [],
  },
};

/**
 * The call as its form takes it, if that can show it. A name alone in a set-up becomes a group.
 * @param {Call} call
 */
export function forForm(call) {
  const { name, args } = call;
  if (name !== "setup") {
    const isPlain = args.every(isText) && (args.length || CALLS[name]?.draw !== figureFields);
    return Object.hasOwn(CALLS, name) && isPlain ? call : undefined;
  }
  const isPile = (/** @type {string} */ what) => piles().some((one) => one.name === what);
  const grouped = (/** @type {any} */ one) =>
    isText(one) ? group(isPile(one) ? "stack" : "spread", one) : one;
  const rows = args.map((row) => [row].flat().map(grouped));
  return rows.length && rows.flat().every(isGroup) ? { ...call, args: rows } : undefined;
}

/**
 * @param {Call | string} call or the name of a new one
 * @param {Take} take
 */
export function callForm(call, take) {
  const usual = subjects().flatMap((one) => (one.section === "decks" ? one.usual : []));
  const first = call === "card_index" && usual.length ? { fields: [...new Set(usual)] } : {};
  const own =
    typeof call === "string" ? { name: call, args: CALLS[call].args(), options: first } : call;
  open(CALLS[own.name].title, own, CALLS[own.name].draw, spelled, take, own === call);
}

const pileOf = (/** @type {Api.Subjects} */ { section, name }) =>
  member(section, name.replaceAll("-", "_"));

/** @param {import("./markdown.js").Table} table */
function tableFields(table) {
  const { rows } = table;
  const source = piles().find((one) => pileOf(one) === table.pile);
  const show = (/** @type {string[]} */ fields, from = source) => {
    table.rows = [fields.map((key) => asText(from?.fields[key] ?? key))];
    Object.assign(table, { fields, rules: [] });
  };
  const onchange = (/** @type {any} */ { currentTarget: { value } }) =>
    editing(() => {
      const from = piles().find((one) => pileOf(one) === value);
      Object.assign(table, blankTable(), { pile: value });
      if (from) show(Object.keys(from.fields).slice(0, 3), from);
    });
  const choices = [
    ["", "Rows that I type"],
    ...piles().map((one) => [pileOf(one), `A row for each of ${one.title}`]),
  ];
  const chooser = captioned(
    "It holds",
    h("select", { "aria-label": "It holds", value: table.pile, onchange }, options(choices)),
    true,
  );
  if (table.pile)
    return [
      chooser,
      ticks("Columns", Object.entries(source?.fields ?? {}), table.fields, (some) =>
        editing(() => show(some)),
      ),
    ];
  const cells = rows.map((row, y) =>
    row.map((_, x) =>
      input(y ? `Row ${y}, column ${x + 1}` : `Heading ${x + 1}`, row, x, {
        placeholder: y ? "" : "Heading",
      }),
    ),
  );
  return [
    chooser,
    h(
      "div.cells.wide",
      { style: { "grid-template-columns": `repeat(${rows[0].length}, 1fr)` } },
      cells,
    ),
    h(
      "div.buttons.wide",
      pictured("plus", "Row", () => editing(() => rows.push(rows[0].map(() => "")))),
      pictured("plus", "Column", () => editing(() => rows.map((row) => row.push("")))),
      h("span.aside", "Empty rows and columns are left out."),
    ),
  ];
}

/** @returns {import("./markdown.js").Table} */
const blankTable = () => ({
  rows: [0, 1, 2, 3].map(() => ["", "", ""]),
  rules: [],
  pile: "",
  fields: [],
});

/**
 * @param {import("./markdown.js").Table | undefined} table
 * @param {Take} take
 */
export function tableForm(table, take) {
  const spell = (/** @type {import("./markdown.js").Table} */ own) => {
    const isUsed = (/** @type {unknown} */ _, /** @type {number} */ x) =>
      own.rows.some((row) => row[x].trim());
    if (!own.rows[0].some(isUsed)) return tableText(own);
    const rows = own.rows.filter((row, y) => !y || row.join("").trim());
    return tableText({
      ...own,
      rules: own.rules.filter(isUsed),
      rows: rows.map((row) => row.filter(isUsed)),
    });
  };
  open("A table", table ?? blankTable(), tableFields, spell, take, Boolean(table));
}

/**
 * A name or a number that follows the game.
 * @param {Take} take
 */
export function factForm(take) {
  const counts = piles().map((one) => [
    `${pileOf(one)}.count`,
    `How many there are in ${one.title}`,
  ]);
  const kinds = [
    ...counts,
    ["game.title", "The game's title"],
    ["players", "The number of players"],
  ];
  if (piles().length) kinds.push(["card", "A card's name, or one of its values"]);
  const draw = (/** @type {Record<string, string>} */ fact) => {
    const own = piles().find(({ cards }) => cards.some(({ reference }) => reference === fact.card));
    const fields = [
      ["", "Its name"],
      ...Object.entries(own?.fields ?? {}).filter(([key]) => key !== "name"),
    ];
    return [
      captioned("Print", select("Print", fact, "kind", options(kinds)), true),
      fact.kind === "card" && [
        captioned("Card", select("Card", fact, "card", everything(fact.card, false))),
        captioned("Value", select("Value", fact, "field", options(fields))),
      ],
    ];
  };
  const spell = (/** @type {Record<string, string>} */ { kind, card, field }) => {
    const named = `card(${quoted(card)})`;
    return `{{ ${kind !== "card" ? kind : field ? `${member(named, field)} | rich` : named} }}`;
  };
  const first = { kind: kinds[0][0], card: piles()[0]?.cards[0]?.reference ?? "", field: "" };
  open("A number or a name from the game", first, draw, spell, take);
}
