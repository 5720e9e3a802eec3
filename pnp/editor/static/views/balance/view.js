// Balance: a deck's charts, and beside them the cards of the bar or the point that is pressed.

import { arrowed } from "../../card/arrows.js";
import { cardFace } from "../../card/faces.js";
import { notesAndHistory } from "../../card/notes.js";
import { pool, poolPicker, pools } from "../../card/pools.js";
import { remark } from "../../frame/notices.js";
import { query } from "../../frame/queries.js";
import { h } from "../../ui/dom.js";
import { focus } from "../../ui/store.js";
import { pictured } from "../../ui/widgets.js";
import { plural } from "../../ui/words.js";
import { comparisonPanel, countPanel, curvePanel } from "./counts.js";
import { handPanel } from "./hand.js";
import { picks, setPicks, withGroup } from "./state.js";
import { worthPanel } from "./worth.js";

const MOST_FACES = 120;

/** @param {Api.PoolCard} card */
const keyOf = ({ deck, id }) => `${deck} ${id}`;

/** @param {Api.PoolCard[]} cards */
const counted = (cards) =>
  `${plural(
    cards.reduce((sum, { copies }) => sum + copies, 0),
    "card",
  )}, ${cards.length.toLocaleString("en")} distinct`;

function draw() {
  const name = pool()?.name;
  if (!name) return nothing(pools());
  const answer = query("deck_balance", { pool: name, cost: picks.cost }, { slot: name });
  const balance = answer.value;
  const cards = balance?.overview.cards ?? [];
  const bar = h("div.toolbar", poolPicker(), balance && h("span.aside", counted(cards)));
  if (!balance?.fields.length) return h("div.weighing", bar, nothing(answer));
  const [panels, group] = withGroup(() => [
    curvePanel(balance),
    countPanel(balance),
    worthPanel(name, balance),
    comparisonPanel(name, balance),
    handPanel(name, balance),
  ]);
  const faults = [...answer.reasons, ...balance.errors].slice(0, 3).map((one) => remark(one));
  const shown = group ? group.cards.flatMap((at) => cards[at] ?? []) : cards;
  return [
    h("div.weighing", bar, h("div.chart-panels", faults, panels)),
    h("aside.chosen", { "aria-label": "Chosen cards" }, chosen(group?.title ?? "", shown)),
  ];
}

/** @param {{reasons: Api.Located[], isFresh: boolean}} answer */
const nothing = ({ reasons, isFresh }) =>
  h(
    "div.nothing",
    reasons.length
      ? remark(reasons[0])
      : isFresh && h("p.aside", "There are no cards to weigh yet."),
  );

/**
 * @param {string} title
 * @param {Api.PoolCard[]} cards
 */
function chosen(title, cards) {
  const open = cards.length === 1 ? cards[0] : cards.find((card) => keyOf(card) === picks.card);
  if (open) {
    const back = pictured("left", title || "All cards", closeCard, {
      class: "pictured quiet back",
    });
    return [
      cards.length > 1 && back,
      h("header", h("h2", open.name), h("small", plural(open.copies, "copy", "copies"))),
      cardFace(open, 330),
      notesAndHistory(open),
    ];
  }
  const faces = cards.slice(0, MOST_FACES).map((card) => {
    const onclick = () => {
      setPicks({ card: keyOf(card) });
      focus(".chosen .back");
    };
    const props = {
      key: keyOf(card),
      "data-card": keyOf(card),
      "aria-label": card.name,
      title: card.name,
      onclick,
    };
    return h(
      "button.card-button",
      props,
      cardFace(card, 176),
      card.copies > 1 && h("span.copies", `×${card.copies}`),
    );
  });
  return [
    h(
      "header",
      h("h2", title || "All cards"),
      h("small", title ? counted(cards) : "Click a bar or a point to see its cards."),
    ),
    h("div.chosen-cards", { ...arrowed("Cards"), key: title }, faces),
    cards.length > faces.length &&
      h("small", `And ${plural(cards.length - faces.length, "more", "more")}.`),
  ];
}

function closeCard() {
  focus(`.chosen [data-card="${CSS.escape(picks.card)}"]`);
  setPicks({ card: "" });
}

/** @type {import("../../frame/views.js").Tab} */
export const view = {
  title: "Balance",
  draw,
  keys: [
    ["←, →", "Move among a chart's bars or points"],
    ["Enter", "Show its cards"],
    ["C", "Go to the cards that are shown"],
    ["Esc", "Close the card, or show all cards"],
  ],
  onKey({ key, target, ctrlKey, metaKey, altKey }) {
    const isTyping = target instanceof Element && target.matches("input, textarea, select");
    if (
      isTyping ||
      ctrlKey ||
      metaKey ||
      altKey ||
      document.querySelector(":popover-open:not(.notice)")
    )
      return false;
    if (key === "c") focus('.chosen :is(.back, [tabindex="0"], textarea)');
    else if (key === "Escape" && picks.card) closeCard();
    else if (key === "Escape") setPicks({ group: "" });
    else return false;
    return true;
  },
};
