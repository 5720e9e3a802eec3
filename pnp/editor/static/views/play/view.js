// Play: one person tries a hand with the real faces.

import { arrowed } from "../../card/arrows.js";
import { cardFace } from "../../card/faces.js";
import { notesAndHistory } from "../../card/notes.js";
import { poolPicker, pools } from "../../card/pools.js";
import { remark } from "../../frame/notices.js";
import { h } from "../../ui/dom.js";
import { focus } from "../../ui/store.js";
import { button, closeDialog, openDialog, options } from "../../ui/widgets.js";
import { plural } from "../../ui/words.js";
import { actionsOn, cardButton, focusCard } from "./cards.js";
import { diceTray, gameDice, roll } from "./dice.js";
import {
  drawCards,
  held,
  move,
  mulligan,
  piles,
  play,
  remaining,
  setPlay,
  shuffle,
  startAgain,
} from "./state.js";

const LARGEST_HAND = 30;
const [IN_PILE, ON_TABLE, IN_HAND, CHOSEN] = [124, 160, 196, 340]; // a card's length, in CSS pixels

const chosenCard = () => held().find(({ copy }) => copy === play.chosen);

function draw() {
  const all = piles();
  if (!all.length) {
    const { reasons, isFresh } = pools();
    return h(
      "div.nothing",
      reasons.length
        ? remark(reasons[0])
        : isFresh && h("p.aside", "There are no cards to play yet."),
    );
  }
  const [hand, laid] = [held("hand"), held("table")];
  const invitation = hand.length
    ? "Drag a card here, or double-click it."
    : "Deal a hand, or click a deck to draw.";
  return [
    h(
      "div.playing",
      toolbar(),
      h("div.supply", all.map(drawPile), discardPile(), diceTray()),
      h(
        "div.felt",
        { ...arrowed("Table"), "data-zone": "table" },
        !laid.length && h("p.aside", invitation),
        laid
          .toSorted((a, b) => a.copy.localeCompare(b.copy))
          .map((card) => cardButton(card, ON_TABLE)),
      ),
      h(
        "div.hand",
        { ...arrowed("Hand"), "data-zone": "hand" },
        hand.map((card) => h("span.slot", { key: card.copy }, cardButton(card, IN_HAND))),
      ),
    ),
    h("aside.chosen", { "aria-label": "Chosen card" }, chosen()),
  ];
}

function toolbar() {
  const sizes = Array.from({ length: LARGEST_HAND }, (_, n) => [`${n + 1}`, `Hand of ${n + 1}`]);
  const isBegun = held().length > 0;
  return h(
    "div.toolbar",
    poolPicker(),
    h(
      "select",
      {
        "aria-label": "Cards in a hand",
        value: play.handSize,
        onchange: ({ currentTarget }) => setPlay({ handSize: Number(currentTarget.value) }),
      },
      options(sizes),
    ),
    button(isBegun ? "Start again" : "Deal a hand", startAgain, { class: !isBegun && "primary" }),
    button("Shuffle", () => shuffle()),
    button(play.mulligans ? `Mulligan (${play.mulligans})` : "Mulligan", mulligan, {
      disabled: !held("hand").length,
    }),
    h(
      "label",
      h("input", {
        type: "checkbox",
        checked: play.drawsFewer,
        onchange: () => setPlay({ drawsFewer: !play.drawsFewer }),
      }),
      "to one fewer",
    ),
    h("output.aside.name", { title: play.said }, play.said),
  );
}

/** @param {import("./state.js").Pile} pile */
function drawPile(pile) {
  const left = remaining(pile);
  return h(
    "button.card-button.stack",
    {
      key: pile.name,
      type: "button",
      "aria-label": `Draw from ${pile.title}, ${left.length} left`,
      onclick: () => drawCards(pile),
    },
    left.length ? cardFace(left[0], IN_PILE, true) : h("span.empty"),
    h("span.caption", h("span.name", pile.title), h("b", left.length)),
  );
}

function discardPile() {
  const cards = held("discard");
  const top = cards.at(-1);
  return h(
    "button.card-button.stack",
    {
      type: "button",
      "data-zone": "discard",
      "aria-label": `Discards, ${cards.length}`,
      onclick: showDiscards,
    },
    top ? cardFace(top, IN_PILE) : h("span.empty"),
    h("span.caption", h("span.name", "Discards"), h("b", cards.length)),
  );
}

function showDiscards() {
  const closing = (/** @type {() => unknown} */ act) => () => {
    closeDialog();
    act();
  };
  openDialog("discards", "Discards", () => {
    const cards = held("discard").toReversed();
    const faces = cards.map((card) =>
      button(
        cardFace(card, IN_HAND),
        closing(() => move(card, { zone: "hand" })),
        { class: "card-button", "aria-label": card.name },
      ),
    );
    if (!cards.length) return h("p.aside", "Nothing has been discarded.");
    return [
      h("p.aside", "Click a card to take it into your hand."),
      h("div.discarded", arrowed("Discards"), faces),
      button(
        `Shuffle ${plural(cards.length, "card")} back in`,
        closing(() => shuffle(cards)),
      ),
    ];
  });
}

function chosen() {
  const card = chosenCard();
  if (!card) return h("p.aside", "Choose a card to read it closely, and to note how it plays.");
  const acts = actionsOn(card).map(({ key, label, act }) =>
    button(label, act, { title: `Key: ${key.toUpperCase()}` }),
  );
  return [cardFace(card, CHOSEN, card.isFaceDown), h("div.buttons", acts), notesAndHistory(card)];
}

/** @param {KeyboardEvent} event */
function onKey({ key: typed, target, ctrlKey, metaKey, altKey }) {
  const key = { Delete: "x", Backspace: "x" }[typed] ?? typed.toLowerCase();
  const isTyping = target instanceof Element && target.matches("textarea, select");
  if (ctrlKey || metaKey || altKey || !piles().length || (isTyping && key !== "escape"))
    return false;
  const card = chosenCard();
  /** @type {Record<string, () => unknown>} */
  const acts = {
    a: startAgain,
    d: () => drawCards(piles()[0]),
    s: () => shuffle(),
    m: () => held("hand").length && mulligan(),
    r: () => roll(gameDice()),
    ...(isTyping && { escape: () => null }),
    ...Object.fromEntries((card ? actionsOn(card) : []).map((one) => [one.key, one.act])),
  };
  if (key === "n" && card) focus(".card-note");
  else if (Object.hasOwn(acts, key)) {
    acts[key]();
    focusCard();
  } else return false;
  return true;
}

/** @type {import("../../frame/views.js").Tab} */
export const view = {
  title: "Play",
  draw,
  onKey,
  keys: [
    ["A", "Start again, with a new hand"],
    ["D, S, M", "Draw, shuffle, mulligan"],
    ["R", "Roll every die"],
    ["←, →", "Choose the next card"],
    ["L, H", "Lay the card out, or take it into the hand"],
    ["T, F", "Turn it, or flip it"],
    ["X, B", "Discard it, or put it back on its deck"],
    ["Shift ←, Shift →", "Slide it across the table; the other arrows too"],
    ["N, Esc", "Write a note on it, and come back"],
  ],
};
