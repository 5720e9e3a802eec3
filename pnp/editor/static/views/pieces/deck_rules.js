// The rules that a deck must keep: each as a sentence, with whether it holds, and a form for one.

import { cardTable, tableAnswer } from "../../deck/table.js";
import { pile } from "../../frame/game.js";
import { remark } from "../../frame/notices.js";
import { go } from "../../frame/place.js";
import { query } from "../../frame/queries.js";
import { focusingFirst, holding, ticks } from "../../frame/settings.js";
import { views } from "../../frame/views.js";
import { draft, isSaved, write } from "../../frame/writes.js";
import { h } from "../../ui/dom.js";
import { focus, part } from "../../ui/store.js";
import { button, closeDialog, openDialog, options, pictured, tool } from "../../ui/widgets.js";
import { plural, sentence } from "../../ui/words.js";

/** @typedef {Required<Api.DeckRule>} Rule */

const KINDS = [
  ["size", "The deck has so many cards"],
  ["count", "So many cards are of one type"],
  ["range", "A column's numbers stay in a range"],
  ["unique", "No two cards share a name, or another value"],
  ["filled", "A column is never blank"],
  ["choices", "A column holds only certain values"],
  ["written", "An expression of my own"],
];
const BOUNDS = [
  ["exactly", "Exactly"],
  ["least", "At least"],
  ["most", "At most"],
  ["between", "From … to …"],
];
/** @type {Rule} */
const BLANK = { kind: "size", column: "", values: [], least: "", most: "", name: "", text: "" };
const [form, setForm] = part("deck rule", { rule: BLANK, bounds: "exactly" });

/** @param {string} deck */
const verdicts = (deck) => query("deck_rules", { deck }).value;

const columns = () =>
  (pile() ? (cardTable()?.columns ?? []) : []).filter(({ field }) => /^[^.[]+$/.test(field));

/** @param {Rule} rule */
function inWords({ kind, column, values, least, most, name, text }) {
  const heading = columns().find(({ field }) => field === column)?.heading ?? column;
  const bounds = {
    exactly: `exactly ${least}`,
    least: `at least ${least}`,
    most: `at most ${most}`,
    between: `from ${least} to ${most}`,
  }[boundsOf(least, most)];
  const cards = `${bounds} card${(most || least) === "1" ? "" : "s"}`;
  return {
    size: `It has ${cards}`,
    count: `It has ${cards} whose ${heading} is ${values[0]}`,
    range: `${heading} is ${bounds}`,
    unique: `No two cards have the same ${heading}`,
    filled: `${heading} is never blank`,
    choices: `${heading} is one of ${values.join(", ")}`,
    written: name || (column ? heading : text),
  }[kind];
}

/** @type {(least: string, most: string) => "exactly" | "least" | "most" | "between"} */
const boundsOf = (least, most) =>
  least === most ? "exactly" : !most ? "least" : least ? "between" : "most";

/**
 * With no deck, the game's own checks that are about none, if it has any.
 * @param {string} deck
 */
export function deckRules(deck) {
  const { value, reasons, isFresh } = query("deck_rules", { deck });
  const rules = value?.rules ?? [];
  const isDeck = pile()?.section === "decks";
  if (!rules.length && !(deck && isDeck)) return null;
  const advice = "Say what must be true of this deck, and pnp checks it at every change.";
  return h(
    "section.deck-rules",
    {
      class: !isFresh && "outdated",
      ...(deck && holding([pile()?.section ?? "", deck, "fields"])),
    },
    h("h3", deck ? "Deck rules" : "Checks"),
    reasons.slice(0, 1).map(({ message }) => remark({ message, hint: "" })),
    !rules.length && !reasons.length && h("p.aside", value ? advice : "Reading the cards…"),
    rules.map((one) => entry(deck, one)),
    deck && pictured("plus", "Add a rule", () => editRule(deck), { disabled: !value }),
  );
}

/**
 * @param {string} deck
 * @param {Api.Verdict} verdict
 */
function entry(deck, { rule: given, path, holds, count, cards, why }) {
  const rule = { ...BLANK, ...given };
  const [words, isCounted] = [inWords(rule), ["size", "count"].includes(rule.kind)];
  const broken = isCounted ? `It has ${count}.` : `Broken by ${plural(count, "card")}:`;
  const remove = () => write(draft("write_deck_rule", "Remove a rule", { deck, old: rule }));
  const links = cards.map(({ id, name, value }) => {
    const problem = { component: deck, card: id, field: rule.column };
    const show = () =>
      views.get("cards")?.visit?.(/** @type {Api.Located} */ (problem)) || go({ view: "cards" });
    return button([name, value && value !== name && h("small", value)], show, { title: value });
  });
  const isDeclared = rule.kind === "written" && rule.column;
  return h(
    "div.deck-rule",
    { class: holds ? "fine" : "error", role: "group", "aria-label": words, ...holding(path) },
    h(
      "header",
      h("span.dot"),
      h(
        "span",
        words,
        rule.kind === "written" && h("small.name", { title: rule.text }, h("code", rule.text)),
      ),
      h("b", holds ? "Holds" : "Broken"),
      !isDeclared && button("Change", () => editRule(deck, rule), { class: "quiet" }),
      tool("bin", "Remove this rule", remove),
    ),
    !holds && h("div.buttons", h("span", why ? sentence(why) : broken), links),
  );
}

/**
 * A rule of this kind that the deck keeps as it stands.
 * @param {string} deck
 * @param {Rule["kind"]} kind
 * @param {string} [chosen] its column
 * @param {string} [value] that it counts
 */
function suggest(deck, kind, chosen, value) {
  const { size = 0, values = {} } = verdicts(deck) ?? {};
  const numbers = (/** @type {string} */ field) =>
    (values[field] ?? []).map(([one]) => Number(one)).filter(Number.isFinite);
  /** @type {(column: Api.Column) => unknown} */
  const suits = ({ field, front, role }) =>
    kind === "range" ? numbers(field).length : kind === "unique" ? role : front === "type";
  const column = chosen ?? (columns().find(suits) ?? columns()[0])?.field ?? "";
  const held = values[column] ?? [];
  const [counted, copies] = held.find(([one]) => one === value) ?? held[0] ?? ["", 0];
  const range = numbers(column).length ? numbers(column) : [0];
  /** @type {Partial<Rule>} */
  const rule = {
    size: { least: `${size}`, most: `${size}` },
    count: { column, values: [counted], least: `${copies}`, most: `${copies}` },
    range: { column, least: `${Math.min(...range)}`, most: `${Math.max(...range)}` },
    unique: { column },
    filled: { column },
    choices: { column, values: held.map(([one]) => one) },
    written: {},
  }[kind];
  setForm({ rule: { ...BLANK, kind, ...rule }, bounds: kind === "range" ? "between" : "exactly" });
}

/** The form's rule, without the number that its bounds do not use. */
function bounded() {
  const [{ least, most }, { bounds }] = [form.rule, form];
  return {
    ...form.rule,
    least: bounds === "most" ? "" : least,
    most: bounds === "least" ? "" : bounds === "exactly" ? least : most,
  };
}

/**
 * @param {string} deck
 * @param {Rule} [old]
 */
function editRule(deck, old) {
  if (old) setForm({ rule: old, bounds: boundsOf(old.least, old.most) });
  let isBegun = Boolean(old);
  /** A new rule is proposed from the cards as they are, so its form waits for them. */
  const isReady = () => {
    const isKnown = query("deck_rules", { deck }).isFresh && (!deck || tableAnswer().isFresh);
    if (isKnown && isSaved() && !isBegun) {
      isBegun = true;
      suggest(deck, "size");
      focus(".form-dialog select");
    }
    return isBegun;
  };
  const submit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    const rule = bounded();
    const name = inWords(rule).replace(/^It has/, `${pile()?.title} has`);
    const label = `${old ? "Change" : "Add"} a rule`;
    closeDialog();
    write(draft("write_deck_rule", label, { deck, old: old ?? null, new: rule, name }));
  };
  openDialog("form-dialog", old ? "Change a rule" : "Add a rule", () =>
    !isReady()
      ? h("p.aside", "Reading the cards…")
      : h(
          "form",
          { onsubmit: submit, mounted: focusingFirst },
          h("div.fields", ruleFields(deck)),
          h(
            "footer",
            h("b", form.rule.kind !== "written" && `${inWords(bounded())}.`),
            h("button.primary", old ? "Change" : "Add"),
          ),
        ),
  );
}

/** @param {string} deck */
function ruleFields(deck) {
  const { rule, bounds } = form;
  const { kind, column } = rule;
  const change = (/** @type {Partial<Rule>} */ some) => setForm({ rule: { ...rule, ...some } });
  /** @type {(label: string, value: string, all: string[][], take: (one: any) => unknown, wide?: boolean) => import("../../ui/dom.js").View} */
  const select = (label, value, all, take, wide) => {
    const onchange = (/** @type {any} */ { currentTarget }) => take(currentTarget.value);
    const listed = all.some(([one]) => one === value) ? all : [...all, [value]];
    const list = h("select", { value, onchange, "aria-label": label }, options(listed));
    return h("label.control", { key: label, class: wide && "wide" }, h("span", label), list);
  };
  /** @type {(label: string, key: "least" | "most" | "name" | "text", more: object) => import("../../ui/dom.js").View} */
  const input = (label, key, more) => {
    const oninput = (/** @type {any} */ event) => change({ [key]: event.currentTarget.value });
    const field = h("input", { value: rule[key], required: true, oninput, ...more });
    return h(
      "label.control",
      { key, class: kind === "written" && "wide" },
      h("span", label),
      field,
    );
  };
  const number = { pattern: kind === "range" ? "-?(0|[1-9]\\d*)(\\.\\d+)?" : "0|[1-9]\\d*" };
  const held = (verdicts(deck)?.values[column] ?? []).map(([one]) => [one]);
  const headings = columns().map(({ field, heading }) => [field, heading]);
  const example = { placeholder: "decks.cards.count >= 5 * players" };
  return [
    deck && select("Rule", kind, KINDS, (one) => suggest(deck, one), true),
    column &&
      select("Column", column, headings, (one) => suggest(deck, kind, one), kind !== "count"),
    kind === "count" &&
      select("Is", rule.values[0], held, (one) => suggest(deck, kind, column, one)),
    kind === "choices" && ticks("May be", held, rule.values, (values) => change({ values })),
    kind === "written" && [input("Its name", "name", {}), input("Must be true", "text", example)],
    ["size", "count", "range"].includes(kind) && [
      select(
        kind === "range" ? "Is" : "How many",
        bounds,
        BOUNDS,
        (one) => {
          change({ least: rule.least || rule.most, most: rule.most || rule.least });
          setForm({ bounds: one });
        },
        bounds === "between",
      ),
      bounds !== "most" && input(bounds === "between" ? "From" : "Number", "least", number),
      ["most", "between"].includes(bounds) &&
        input(bounds === "most" ? "Number" : "To", "most", number),
    ],
  ];
}
