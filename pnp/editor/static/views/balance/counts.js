// The cost curve, counts by any field, and one field against another.

import { remark } from "../../frame/notices.js";
import { query } from "../../frame/queries.js";
import { h } from "../../ui/dom.js";
import { bars, scatter, shareScale } from "./charts.js";
import { fieldChoices, figure, panel, picker, picks, setPicks } from "./state.js";

/**
 * The first of these fields that the cards have.
 * @param {Api.Tally[]} fields
 * @param {...(string | undefined)} names
 */
const firstOf = (fields, ...names) =>
  names.map((name) => fields.find(({ field }) => field === name)).find(Boolean) ?? fields[0];

/** @param {Api.DeckBalance} balance */
export function curvePanel({ overview: { curve }, fields }) {
  const numeric = fields.filter((one) => one.is_numeric || one.field === curve?.field);
  const choices = [...(curve ? [] : [["", "Choose the cost"]]), ...fieldChoices(numeric)];
  const none = numeric.length
    ? "No column is called Cost. Choose the one that players pay."
    : "These cards have no numbers.";
  return panel(
    "curve",
    "Cost curve",
    [
      typeof curve?.mean === "number" && h("span.aside", `mean ${figure(curve.mean)}`),
      numeric.length > 0 &&
        picker("The cost", curve?.field ?? "", choices, (cost) => setPicks({ cost })),
    ],
    curve ? bars("curve", curve) : h("p.aside", none),
  );
}

/** @param {Api.DeckBalance} balance */
export function countPanel({ overview: { types, keywords }, fields }) {
  const repeating = fields.find(
    (one) => !one.is_numeric && one.shares.some(({ cards }) => cards.length > 1),
  );
  const shown = firstOf(fields, picks.countBy, types?.field, repeating?.field);
  return panel(
    "counts",
    "Cards by",
    picker("Count by", shown.field, fieldChoices(fields), (countBy) => setPicks({ countBy })),
    bars("count", shown),
    keywords && [h("h2", "Keywords"), bars("keyword", keywords)],
  );
}

/**
 * @param {string} pool
 * @param {Api.DeckBalance} balance
 */
export function comparisonPanel(pool, { overview: { curve, types }, fields }) {
  const numeric = fields.filter((one) => one.is_numeric).map(({ field }) => field);
  const x = firstOf(fields, picks.x, curve?.field, types?.field).field;
  const y = firstOf(fields, picks.y, ...numeric.filter((field) => field !== x), types?.field).field;
  const { value, reasons } = query("compare_fields", { pool, x, y }, { slot: pool });
  const choices = fieldChoices(fields);
  return panel(
    "comparison",
    "Compare",
    [
      picker("Up", y, choices, (y) => setPicks({ y })),
      h("span.aside", "against"),
      picker("Across", x, choices, (x) => setPicks({ x })),
    ],
    reasons.map((one) => remark(one)),
    value && comparison(value),
  );
}

/** @param {Api.Comparison} both */
function comparison({ x, y, clusters, means }) {
  const [across, up] = [shareScale(x), shareScale(y)];
  const dots = clusters.map((one) => {
    const title = `${x.label}: ${x.shares[one.x].label}, ${y.label}: ${y.shares[one.y].label}`;
    return { ...one, key: `compare ${title}`, title, x: across.places[one.x], y: up.places[one.y] };
  });
  const hasLine = x.is_numeric && y.is_numeric;
  const line = means.flatMap((mean, n) =>
    hasLine && mean !== null && x.shares[n].number !== null
      ? [[across.places[n], up.place(mean)]]
      : [],
  );
  const key = `A larger point is more copies.${hasLine ? " The line joins the means." : ""}`;
  return [scatter(across, up, dots, line), h("footer", dots.length ? key : "No card has both.")];
}
