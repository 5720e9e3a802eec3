// "Show when": the rules by which a box is on some cards and not on others.

import { boundColumns, columnChoices, isAlike, sortingColumn } from "../../deck/columns.js";
import { asIf, comparesNumbers, conditionIn, TESTS, takesValue } from "../../deck/conditions.js";
import { drawings, written } from "../../deck/layout.js";
import { cardTable, chosenRow } from "../../deck/table.js";
import { choiceField, textField } from "../../frame/fields.js";
import { pile } from "../../frame/game.js";
import { go, place } from "../../frame/place.js";
import { query } from "../../frame/queries.js";
import { write } from "../../frame/writes.js";
import { h } from "../../ui/dom.js";
import { button, pictured, tool } from "../../ui/widgets.js";
import { plural } from "../../ui/words.js";
import { fieldOf, panel, propertySlot, showsWorkings } from "./slots.js";
import { expressionRow, marksBacks } from "./varying.js";
import { lookPrintsTick, omissible } from "./whole_card.js";

/**
 * @typedef {import("../../deck/conditions.js").Rule} Rule
 * @typedef {import("../../deck/columns.js").Bound} Bound
 */

const MOST_LISTED = 40; // values of a column, beyond which one is typed
const JOINTS = [
  ["and", "all of these hold"],
  ["or", "any of these holds"],
];

/**
 * What the card that is shown has there, so that a new rule does not hide the box from the user.
 * @param {Bound | undefined} column
 */
function valueIn(column) {
  const own = chosenRow()?.cells[column?.key ?? ""] ?? "";
  return column?.values.find((one) => isAlike(one, own)) ?? column?.values[0] ?? "";
}

/** @type {(column: Bound | undefined) => string[]} */
const wordsIn = (column) =>
  column?.values.slice(column.numbers.length).filter((one) => !/^(-|–|—|n\/a)$/i.test(one)) ?? [];

/**
 * The rule, with a test and a value that suit its column.
 * @param {Rule} rule
 * @returns {Rule}
 */
function suited({ column: reference, test, value }) {
  const column = boundColumns().find((one) => one.reference === reference);
  if (!comparesNumbers(test) || (column && !column.numbers.length)) {
    return { column: reference, test: comparesNumbers(test) ? "is" : test, value };
  }
  const number = value.replace(",", ".").replace("−", "-");
  return {
    column: reference,
    test,
    value: `${number.trim() && !isNaN(+number) ? +number : (column?.numbers[0] ?? 0)}`,
    skipsWords: wordsIn(column).length > 0,
  };
}

/** @param {BoxId} id */
export function showWhen(id) {
  const [slot, columns] = [propertySlot(id, "if", "Show when"), boundColumns()];
  const condition = conditionIn(slot.value);
  const { kept, rules, joint } = condition;
  const withRules = (/** @type {Rule[]} */ changed) => asIf({ ...condition, rules: changed });
  const first = sortingColumn();
  const add = () => {
    const rule = { column: first?.reference ?? "", test: "is", value: valueIn(first) };
    write(slot.set(withRules([...rules, rule])));
  };
  /** @type {(rule: Rule, n: number) => import("../../ui/dom.js").View} */
  function ruleRow(rule, n) {
    const column = columns.find(({ reference }) => reference === rule.column);
    /** @type {(name: "column" | "test" | "value", change: (text: string) => Partial<Rule>) => import("../../frame/fields.js").Field} */
    const field = (name, change) =>
      fieldOf(slot, {
        name: `${n} ${name}`,
        value: rule[name],
        read: (text) => withRules(rules.with(n, suited({ ...rule, ...change(text) }))),
      });
    const [columnField, testField, valueField] = [
      field("column", (text) => ({
        column: text,
        value: valueIn(columns.find(({ reference }) => reference === text)),
      })),
      field("test", (test) => ({ test, value: rule.value || valueIn(column) })),
      field("value", (value) => ({ value })),
    ];
    const tests = Object.keys(TESTS).filter(
      (one) => !comparesNumbers(one) || column?.numbers.length,
    );
    const values = (column?.values ?? []).map((one) => [one]);
    const isListed = /^is( not)?$/.test(rule.test) && values.length <= MOST_LISTED;
    const words = rule.skipsWords ? wordsIn(column) : [];
    return h(
      "div.rule",
      { key: n, role: "group", "aria-label": `Rule ${n + 1}` },
      choiceField("Column", columnField, columnChoices(columns)),
      choiceField(
        "Test",
        testField,
        tests.map((one) => [one]),
      ),
      tool("close", "Remove this rule", () => write(slot.set(withRules(rules.toSpliced(n, 1))))),
      takesValue(rule.test) &&
        (isListed
          ? choiceField("Value", valueField, values, { class: "value" })
          : textField("Value", valueField, { props: { class: "value" } })),
      words.length > 0 && h("small", `“${words[0]}” is no number, and does not pass.`),
    );
  }
  const read = (/** @type {string} */ text) => asIf({ ...condition, joint: text });
  return h(
    "section.show-when",
    h(
      "header",
      h("h3", "Show when"),
      first && pictured("plus", "Add a rule", add, { class: "pictured link" }),
    ),
    kept.length > 0 &&
      h(
        "p.kept",
        showsWorkings()
          ? h("code", asIf({ ...condition, side: "", rules: [] }))
          : h("span.aside", "Wherever the design needs it."),
        showsWorkings() &&
          tool("close", "Remove this test", () =>
            write(slot.set(asIf({ ...condition, kept: [] }))),
          ),
      ),
    !kept.length && !rules.length && h("p.aside", "Always."),
    rules.length > 1 &&
      choiceField("Rules", fieldOf(slot, { name: "joint", value: joint, read }), JOINTS),
    rules.map(ruleRow),
    rules.length > 0 && [tally(id, asIf({ ...condition, side: "", kept: [] })), marksBacks()],
    rules.length > 0 && place.side === "front" && takenOver(id),
    (panel.expressions || (kept.length > 0 && showsWorkings())) && expressionRow(slot),
  );
}

/**
 * Where this box is hidden, the look would print its columns again.
 * @param {BoxId} id
 */
function takenOver(id) {
  const own = JSON.stringify(written(id)?.own);
  return omissible()
    .filter(({ reference }) => own.includes(`{{ ${reference} }}`))
    .map((column) => lookPrintsTick(column, `The look prints ${column.heading} on the others`));
}

/**
 * How many cards pass, and the way to one of them.
 * @param {BoxId} id
 * @param {string} test
 */
function tally(id, test) {
  const { deck, side } = place;
  const { value, reasons, isFresh } = query(
    "passing",
    { deck, side, test },
    { slot: `${deck} ${id.key}` },
  );
  const [rows, passed] = [cardTable()?.rows.filter(({ pieces }) => pieces.length), new Set(value)];
  if (!value || reasons.length || !rows || !written(id)) return null;
  if (!isFresh) return h("p.tally.aside", "Counting…");
  const found = rows.filter(({ pieces }) => pieces.some((one) => passed.has(one)));
  const isHidden = !drawings(id).length;
  return h(
    "p.tally.aside",
    { role: "status" },
    `${found.length} of ${plural(rows.length, pile() ? "card" : "face")}`,
    isHidden ? ", and not this one. " : ". ",
    isHidden && found[0] && button("Show one", () => go({ row: found[0].key }), { class: "link" }),
  );
}
