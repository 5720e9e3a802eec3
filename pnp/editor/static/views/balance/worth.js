// What each card is worth beside what it costs, and the formula that says so.

import { arrowed } from "../../card/arrows.js";
import { current, pick, textField } from "../../frame/fields.js";
import { draft } from "../../frame/writes.js";
import { h } from "../../ui/dom.js";
import { button } from "../../ui/widgets.js";
import { plural } from "../../ui/words.js";
import { numberScale, scatter } from "./charts.js";
import { figure, panel, showing } from "./state.js";

const FURTHEST = 5;

/**
 * @param {string} pool
 * @param {Api.DeckBalance} balance
 */
export function worthPanel(pool, balance) {
  const { worth, cards } = balance.overview;
  const leftOut = showing("left out", "Left out, for want of a number", worth.left_out);
  const beside = worth.cost ? "they cost" : "the mean";
  return panel(
    "worth",
    "Worth and cost",
    null,
    h(
      "p.aside",
      worth.about,
      worth.basis === "fit" && h("code", ` ${worth.cost} ≈ ${worth.formula}`),
    ),
    formulaField(pool, balance),
    worth.ratings.length > 0 && [
      h(
        "div.worth-charts",
        worth.cost && plot(balance),
        furthest(`Worth more than ${beside}`, 1, worth, cards),
        furthest(`Worth less than ${beside}`, -1, worth, cards),
      ),
      h(
        "footer",
        worth.cost && h("span", "A card on the line is worth what it costs."),
        worth.left_out.length > 0 &&
          h("button.link", leftOut, `${plural(worth.left_out.length, "card")} left out`),
      ),
    ],
  );
}

/**
 * @param {string} pool
 * @param {Api.DeckBalance} balance
 */
function formulaField(pool, { overview: { worth }, fields }) {
  /** @type {import("../../frame/fields.js").Field} */
  const field = {
    id: `worth ${pool}`,
    value: worth.basis === "formula" ? worth.formula : "",
    save: (formula, was) => draft("set_worth", "Set the formula for worth", { pool, formula, was }),
  };
  const others = fields.filter(({ field }) => field !== worth.column && !/[ -]/.test(field));
  const numbers = others
    .filter((one) => one.is_numeric && one.field !== worth.cost)
    .map((one) => one.field);
  const isStarter = worth.basis === "fit" && !current(field);
  return [
    textField("Your formula for a card's worth", field, {
      placeholder: numbers.length ? `such as (${numbers.slice(0, 2).join(" + ")}) / 2` : "",
      after: isStarter && button("Start from the fit", () => pick(field, worth.formula)),
    }),
    h(
      "small",
      worth.column && ["Checks and templates know it as ", h("code", `card.${worth.column}`), ". "],
      "It can use ",
      others.slice(0, 16).map((one, n) => [n > 0 && ", ", h("code", one.field)]),
      ".",
    ),
  ];
}

/** @param {Api.DeckBalance} balance */
function plot({ overview: { worth, cards }, fields }) {
  const paid = worth.ratings.map(({ cost }) => cost ?? 0).sort((a, b) => a - b);
  const [costs, ends] = [numberScale(paid), [paid[0], paid[paid.length - 1]]];
  const worths = numberScale([...ends, ...worth.ratings.map((one) => one.worth)]);
  /** @type {Map<string, Api.Rating[]>} */
  const alike = new Map();
  for (const one of worth.ratings) {
    const said = `costs ${figure(one.cost ?? 0)}, worth ${figure(one.worth)}`;
    if (!alike.get(said)?.push(one)) alike.set(said, [one]);
  }
  const dots = [...alike].map(([said, some]) => ({
    key: `worth ${said}`,
    title: `${some.length > 1 ? plural(some.length, "card") : cards[some[0].card].name}: ${said}`,
    x: costs.place(some[0].cost ?? 0),
    y: worths.place(some[0].worth),
    copies: some.length,
    cards: some.map(({ card }) => card),
    tone: toneOf(some[0].gap),
  }));
  const cost = fields.find(({ field }) => field === worth.cost)?.label ?? worth.cost;
  const line = ends.map((end) => [costs.place(end), worths.place(end)]);
  return scatter(
    { title: cost, ...costs },
    { title: worth.column ? "Worth" : "Fit", ...worths },
    dots,
    line,
  );
}

/** @param {number} gap */
const toneOf = (gap) => (Math.abs(gap) < 0.005 ? "fair" : gap > 0 ? "strong" : "weak");

/**
 * @param {string} title
 * @param {number} sign
 * @param {Api.Worth} worth
 * @param {Api.PoolCard[]} cards
 */
function furthest(title, sign, { ratings }, cards) {
  const tone = toneOf(sign);
  const far = ratings.filter(({ gap }) => toneOf(gap) === tone).slice(0, FURTHEST);
  const rows = far.map(({ card, cost, worth, gap }) => {
    const { deck, id, name } = cards[card];
    return h(
      "button",
      showing(`far ${deck} ${id}`, name, [card]),
      h("span.name", name),
      h("small", cost !== null && `costs ${figure(cost)}, `, `worth ${figure(worth)}`),
      h("b", gap > 0 ? "+" : "−", Math.abs(gap).toFixed(2)),
    );
  });
  return h(
    "div.furthest",
    { class: tone, ...arrowed(title) },
    h("h3", title),
    rows.length ? rows : h("p.aside", "None."),
  );
}
