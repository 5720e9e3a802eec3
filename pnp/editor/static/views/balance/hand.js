// The odds of a hand, asked by picking.

import { remark } from "../../frame/notices.js";
import { query } from "../../frame/queries.js";
import { h } from "../../ui/dom.js";
import { button, tool } from "../../ui/widgets.js";
import { plural } from "../../ui/words.js";
import { fieldChoices, panel, picker, picks, setPicks, showing } from "./state.js";

const MOST = 4; // wishes, and traits of one
const MOST_DRAWN = 100;
const LONGEST_FRACTION = 24;
const HOW = [["at least"], ["at most"], ["exactly"]];
const TESTS = [["is"], ["is not"], ["at least", "is at least"], ["at most", "is at most"]];

/**
 * @param {Api.Tally} tally
 * @param {number} [n] which of its values
 * @returns {Api.Trait}
 */
const usualTrait = ({ field, shares }, n = 0) => ({
  field,
  test: "is",
  value: shares[n % shares.length].label,
});

/**
 * @param {string} label
 * @param {number} value
 * @param {number} least
 * @param {number} most
 * @param {(number: number) => unknown} take
 */
function counter(label, value, least, most, take) {
  const choices = Array.from({ length: most - least + 1 }, (_, n) => [`${least + n}`]);
  return picker(label, `${value}`, choices, (text) => take(Number(text)));
}

/**
 * @param {string} pool
 * @param {Api.DeckBalance} balance
 */
export function handPanel(pool, { overview: { types, keywords, cards }, fields }) {
  const tallies = keywords ? [...fields, keywords] : fields;
  const copies = (/** @type {number[]} */ some) =>
    some.reduce((sum, at) => sum + (cards[at]?.copies ?? 0), 0);
  const most = Math.min(MOST_DRAWN, copies([...cards.keys()]));
  const size = Math.min(picks.handSize, most);
  /** @type {(n: number) => Api.Wish} */
  const usual = (n) => ({ how: "at least", count: 1, traits: [usualTrait(types ?? fields[0], n)] });
  const exists = (/** @type {Api.Trait} */ { field, value }) =>
    tallies.some((one) => one.field === field && one.shares.some(({ label }) => label === value));
  const kept = (Object.hasOwn(picks.wishes, pool) ? picks.wishes[pool] : []).filter((one) =>
    one.traits.every(exists),
  );
  const wishes = kept.length ? kept : [usual(0)];
  const set = (/** @type {Api.Wish[]} */ all) =>
    setPicks({ wishes: { ...picks.wishes, [pool]: all } });
  const { value, reasons, isFresh } = query("odds_of_hand", { pool, size, wishes }, { slot: pool });
  const rows = wishes.map((wish, n) => {
    const change = (/** @type {Partial<Api.Wish>} */ news) =>
      set(wishes.with(n, { ...wish, ...news }));
    const matching = value?.cards[n] ?? [];
    return h(
      "div.wish",
      h(
        "div.sentence",
        n ? "and" : "It has",
        picker("How many", wish.how, HOW, (how) => change({ how })),
        counter("Cards wanted", wish.count, 0, Math.max(size, wish.count), (count) =>
          change({ count }),
        ),
        h(
          "button.link",
          showing(`wish ${n}`, "The cards that you want", matching),
          `of the ${plural(copies(matching), "card")}`,
        ),
        wishes.length > 1 && tool("close", "Remove this wish", () => set(wishes.toSpliced(n, 1))),
      ),
      wish.traits.map((_, at) =>
        traitRow(wish.traits, at, tallies, (traits) => change({ traits })),
      ),
    );
  });
  return panel(
    "hand",
    "Odds of a hand of",
    counter("Cards in the hand", size, 1, most, (handSize) => setPicks({ handSize })),
    rows,
    wishes.length < MOST &&
      button("And other cards too…", () => set([...wishes, usual(wishes.length)]), {
        class: "link",
      }),
    reasons.length ? reasons.map((one) => remark(one)) : value && answer(value.chances, isFresh),
  );
}

/**
 * @param {Api.Trait[]} traits
 * @param {number} at
 * @param {Api.Tally[]} tallies
 * @param {(traits: Api.Trait[]) => unknown} take
 */
function traitRow(traits, at, tallies, take) {
  const trait = traits[at];
  const tallyOf = (/** @type {string} */ name) =>
    tallies.find(({ field }) => field === name) ?? tallies[0];
  const { shares, is_numeric } = tallyOf(trait.field);
  const valuesFor = (/** @type {string} */ test) =>
    shares
      .filter(({ number }) => test.startsWith("is") || number !== null)
      .map(({ label }) => label);
  const change = (/** @type {Partial<Api.Trait>} */ news) =>
    take(traits.with(at, { ...trait, ...news }));
  const unused = tallies.filter(({ field }) => traits.every((one) => one.field !== field));
  const next = usualTrait(unused.find((one) => one.is_numeric) ?? unused[0] ?? tallies[0]);
  return h(
    "div.sentence.trait",
    at ? "and" : "whose",
    picker("Field", trait.field, fieldChoices(tallies), (field) =>
      change(usualTrait(tallyOf(field))),
    ),
    picker("Test", trait.test, TESTS.slice(0, is_numeric ? 4 : 2), (test) =>
      change({
        test,
        value: valuesFor(test).includes(trait.value) ? trait.value : valuesFor(test)[0],
      }),
    ),
    picker(
      "Value",
      trait.value,
      valuesFor(trait.test).map((label) => [label]),
      (value) => change({ value }),
    ),
    at
      ? tool("close", "Remove this test", () => take(traits.toSpliced(at, 1)))
      : tool("plus", "Add a test of the same cards", () => take([...traits, next]), {
          disabled: traits.length >= MOST,
        }),
  );
}

/** @param {number} chance */
function roughly(chance) {
  if (chance > 0.99 && chance < 1) return ">99%";
  return chance > 0 && chance < 0.01 ? "<1%" : `${Math.round(100 * chance)}%`;
}

/**
 * @param {Api.DrawChance[]} chances
 * @param {boolean} isFresh
 */
function answer([first, ...later], isFresh) {
  const steps = later.map(({ drawn, chance, percent }) =>
    h(
      "li",
      { title: percent, style: { "--share": `${chance}` } },
      h("span", roughly(chance)),
      h("i"),
      h("small", `+${drawn - first.drawn}`),
    ),
  );
  return h(
    "div.chances",
    { class: !isFresh && "stale" },
    h(
      "output",
      h("b", first.percent),
      h("small", first.fraction.length <= LONGEST_FRACTION && `exactly ${first.fraction}`),
    ),
    steps.length > 0 && h("div", h("ol", steps), h("small", "after drawing more cards")),
  );
}
