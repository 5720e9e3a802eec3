// Choosing the deck, the card and its side.

import { component, components, outline, pile, settingsDraft } from "../frame/game.js";
import { go, openSetting, place } from "../frame/place.js";
import { write } from "../frame/writes.js";
import { h } from "../ui/dom.js";
import { button, options, pictured, tool } from "../ui/widgets.js";
import { capital } from "../ui/words.js";
import { backFor } from "./looks.js";
import { printed } from "./print.js";
import { cardTable } from "./table.js";

/** A die or a box has no table of cards, so only Design offers those. */
const offered = () => (place.view === "design" ? components() : (outline()?.decks ?? []));

export const deckChooser = () =>
  h(
    "select.deck-chooser",
    {
      "aria-label": "Deck",
      value: place.deck,
      onchange: ({ currentTarget }) => go({ deck: currentTarget.value }),
    },
    options(offered().map(({ name, title }) => [name, title])),
  );

export function sideChooser() {
  const deck = pile();
  if (!deck) return null;
  const lacksBack = place.side === "front" && !deck.back && !printed()?.has_back;
  const add = async () => {
    const back = settingsDraft("Add a back", [
      [deck.section, deck.name, "back"],
      backFor(deck.front),
    ]);
    if ((await write(back)) && place.deck === deck.name) go({ side: "back" });
  };
  return h(
    "div.segments",
    { role: "group", "aria-label": "Side" },
    button("Front", () => go({ side: "front" }), { "aria-pressed": place.side === "front" }),
    lacksBack
      ? pictured("plus", "Add a back", add)
      : button("Back", () => go({ side: "back" }), { "aria-pressed": place.side === "back" }),
  );
}

function pieces() {
  const rows = cardTable()?.rows ?? [];
  const all = rows.flatMap(({ key, pieces }) => pieces.map((_, part) => ({ row: key, part })));
  return { all, at: all.findIndex(({ row, part }) => row === place.row && part === place.part) };
}

/** @param {number} by */
export function stepCard(by) {
  const { all, at } = pieces();
  if (all.length) go(all[(at + by + all.length) % all.length]);
}

const goTo = (/** @type {number} */ number) =>
  go(
    pieces()
      .all.slice(0, Math.max(number || 1, 1))
      .at(-1) ?? {},
  );

export function cardStepper() {
  const { all, at } = pieces();
  const noun = { dice: "face", boxes: "panel" }[component()?.section ?? ""] ?? "card";
  return h(
    "div.stepper",
    tool("left", `Previous ${noun} (Page Up)`, () => stepCard(-1)),
    h("input", {
      inputmode: "numeric",
      "aria-label": `${capital(noun)} number`,
      placeholder: at < 0 ? "" : at + 1,
      onchange({ currentTarget }) {
        goTo(parseInt(currentTarget.value));
        currentTarget.value = "";
      },
    }),
    h("span.aside", `of ${all.length}`),
    tool("right", `Next ${noun} (Page Down)`, () => stepCard(1)),
  );
}

/** What a view of a deck shows when the game has none, or else nothing. */
export function noDeck() {
  if (!outline()?.loads || offered().length) return null;
  const lack = place.view === "design" ? "nothing to design" : "no cards";
  const add = button("Add a piece", () => openSetting(["decks"]), { class: "primary" });
  return h("div.nothing", h("h2", `This game has ${lack} yet`), add);
}
