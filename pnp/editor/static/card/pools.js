// The deck or deck list that Play and Balance are about.

import { go, place } from "../frame/place.js";
import { query } from "../frame/queries.js";
import { h } from "../ui/dom.js";
import { part } from "../ui/store.js";
import { options } from "../ui/widgets.js";

const [chosen, choose] = part("pool", { list: "" }, ["list"]);

export const pools = () => query("card_pools", {});

/** A deck is the one that the other views show too. */
export function pool() {
  const all = pools().value ?? [];
  const named = (/** @type {string} */ wanted) => all.find(({ name }) => name === wanted);
  return named(chosen.list) ?? named(place.deck) ?? all.at(0);
}

export function poolPicker() {
  const all = pools().value ?? [];
  /** @param {string} name */
  const take = (name) => {
    const isList = all.some((one) => one.name === name && one.kind === "list");
    choose({ list: isList ? name : "" });
    if (!isList) go({ deck: name });
  };
  return h(
    "select",
    {
      "aria-label": "Deck",
      value: pool()?.name ?? "",
      onchange: ({ currentTarget }) => take(currentTarget.value),
    },
    options(
      all.map(({ name, title, kind }) => [name, kind === "list" ? `${title} (deck list)` : title]),
    ),
  );
}
