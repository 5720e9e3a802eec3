// What has been picked in the Balance view. A choice that the deck lacks gives way to the usual one.

import { h } from "../../ui/dom.js";
import { part } from "../../ui/store.js";
import { options } from "../../ui/widgets.js";

/**
 * @typedef {object} Picks
 * @property {string} group the bar or the point whose cards are shown
 * @property {string} card the one of them that is open, as "DECK ID"
 * @property {string} cost
 * @property {string} countBy
 * @property {string} x
 * @property {string} y
 * @property {number} handSize
 * @property {Record<string, Api.Wish[]>} wishes by deck
 */

/** @type {Picks} */
const FIRST = { group: "", card: "", cost: "", countBy: "", x: "", y: "", handSize: 5, wishes: {} };
export const [picks, setPicks] = part("balance", FIRST, [
  "cost",
  "countBy",
  "x",
  "y",
  "handSize",
  "wishes",
]);

/** @typedef {{title: string, cards: number[]}} Group */

/** @type {Group | null} */
let pressed = null;

/**
 * The properties of a button that shows some cards.
 * @param {string} key the same for as long as it stands for the same thing
 * @param {string} title
 * @param {number[]} cards
 * @returns {import("../../ui/dom.js").Props}
 */
export function showing(key, title, cards) {
  if (key === picks.group) pressed = { title, cards };
  const onclick = () => setPicks({ group: key === picks.group ? "" : key, card: "" });
  return { key, type: "button", "aria-pressed": key === picks.group, onclick };
}

/**
 * Draws the charts, and gives the cards that the pressed bar or point has now.
 * @template Drawn
 * @param {() => Drawn} draw
 * @returns {[Drawn, Group | null]}
 */
export function withGroup(draw) {
  pressed = null;
  return [draw(), pressed];
}

/**
 * @param {string} label
 * @param {string} value
 * @param {string[][]} choices
 * @param {(value: any) => unknown} take
 */
export const picker = (label, value, choices, take) =>
  h(
    "select",
    { "aria-label": label, value, onchange: ({ currentTarget }) => take(currentTarget.value) },
    options(choices),
  );

/** @param {Api.Tally[]} tallies */
export const fieldChoices = (tallies) => tallies.map(({ field, label }) => [field, label]);

/** @param {number} number */
export const figure = (number) => `${Number(number.toFixed(2))}`.replace("-", "−");

/**
 * @param {string} name its class
 * @param {string} title
 * @param {import("../../ui/dom.js").Child} tools
 * @param {...import("../../ui/dom.js").Child} body
 */
export const panel = (name, title, tools, ...body) =>
  h(
    `section.chart-panel.${name}`,
    { "aria-label": title },
    h("header", h("h2", title), tools),
    ...body,
  );
