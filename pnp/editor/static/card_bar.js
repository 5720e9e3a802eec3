// Choosing the deck, the card and its side.

import { el } from "../../preview/static/dom.js";
import { go, state } from "./state.js";
import { button, offer, toolButton } from "./widgets.js";

/** @param {number} by */
export function step(by) {
  const count = state.print?.count ?? 1;
  go({ index: (state.index + by + count) % count });
}

/** So that the keys act on the selected box. */
export const focusCard = () =>
  /** @type {HTMLElement | null} */ (document.querySelector(".design .surface"))?.focus();

export function deckChooser() {
  const element = Object.assign(el("select", "deck-chooser"), { ariaLabel: "Deck" });
  element.onchange = () => go({ deck: element.value });
  return {
    element,
    draw() {
      offer(element, state.game?.decks.map((deck) => [deck.name, deck.title]) ?? []);
      element.value = state.deck;
    },
  };
}

export function sideChooser() {
  const sides = /** @type {const} */ (["front", "back"]);
  const buttons = sides.map((side) =>
    button(side === "front" ? "Front" : "Back", () => go({ side })),
  );
  return {
    element: Object.assign(el("div", "segments", ...buttons), { role: "group", ariaLabel: "Side" }),
    draw() {
      sides.forEach((side, n) => (buttons[n].ariaPressed = `${side === state.side}`));
      buttons[1].disabled = !state.print?.hasBack;
      buttons[1].title = state.print?.hasBack
        ? ""
        : "This deck has no back. Give it one under Game.";
    },
  };
}

export function cardStepper() {
  const number = Object.assign(el("input"), { inputMode: "numeric", ariaLabel: "Card number" });
  const count = el("span", "aside");
  number.onchange = () =>
    go({ index: Math.min(Math.max(parseInt(number.value) || 1, 1), state.print?.count ?? 1) - 1 });
  const [before, after] = [
    toolButton("left", "Previous card (Page Up)", () => step(-1)),
    toolButton("right", "Next card (Page Down)", () => step(1)),
  ];
  return {
    element: el("div", "stepper", before, number, count, after),
    draw() {
      if (document.activeElement !== number) number.value = `${state.index + 1}`;
      count.textContent = state.print ? `of ${state.print.count}` : "";
    },
  };
}
