// Where each copy of a card lies. Only those that have left their decks are kept, so the decks
// follow every change to the game's cards.

import { pool, pools } from "../../card/pools.js";
import { query } from "../../frame/queries.js";
import { part } from "../../ui/store.js";

/**
 * @typedef {Api.PlayCard & {copy: string, pile: string}} Copy `copy` names it
 * @typedef {object} Lying
 * @property {string} copy
 * @property {"hand" | "table" | "discard"} zone
 * @property {number} [x] its centre on the table, from 0 to 1
 * @property {number} [y]
 * @property {number} [turns] quarters, clockwise
 * @property {boolean} [isFaceDown]
 * @typedef {Copy & Lying} Held
 * @typedef {{name: string, title: string, copies: Copy[]}} Pile
 * @typedef {object} Play
 * @property {Lying[]} out the last lies on top
 * @property {string} chosen a copy
 * @property {number} handSize
 * @property {number} mulligans
 * @property {boolean} drawsFewer a mulligan draws one card fewer
 * @property {Record<string, number[]>} rolled for each kind of die, the faces that are up
 * @property {number} rolls
 * @property {string} said what happened last
 */

const COLUMNS = 5; // of the places where a card is laid unless it is dragged
const ROWS = 2;

/** @type {Omit<Play, "handSize" | "drawsFewer">} */
const CLEARED = { out: [], chosen: "", mulligans: 0, rolled: {}, rolls: 0, said: "" };
/** @type {Play} */
const FIRST = { ...CLEARED, handSize: 5, drawsFewer: false };
export const [play, setPlay] = part("play", FIRST, ["out", "handSize", "mulligans", "drawsFewer"]);

/** @type {Map<string, number>} each copy's place in the shuffle, given when it is first needed */
const ranks = new Map();
/** @type {WeakMap<Api.PlayCard[], Copy[]>} */
const expanded = new WeakMap();

/** The chosen deck or deck list, and then the other decks. */
export function piles() {
  const chosen = pool();
  const others = (pools().value ?? []).filter(
    (one) => one.kind === "deck" && !chosen?.decks.includes(one.name),
  );
  return (chosen ? [chosen, ...others] : []).map(({ name, title }) => ({
    name,
    title,
    copies: copiesOf(name),
  }));
}

/** @param {string} pile */
function copiesOf(pile) {
  const cards = query("play_cards", { pool: pile }).value ?? [];
  const copies =
    expanded.get(cards) ??
    cards.flatMap((card) =>
      Array.from({ length: card.copies }, (_, n) => ({
        ...card,
        pile,
        copy: `${pile} ${card.key} ${n}`,
      })),
    );
  expanded.set(cards, copies);
  return copies;
}

/**
 * The cards that have left their decks, and that the game still has.
 * @param {Lying["zone"]} [zone]
 * @returns {Held[]}
 */
export function held(zone) {
  const copies = new Map(piles().flatMap((pile) => pile.copies.map((one) => [one.copy, one])));
  return play.out.flatMap((lying) => {
    const copy = copies.get(lying.copy);
    return copy && (!zone || lying.zone === zone) ? [{ ...copy, ...lying }] : [];
  });
}

/**
 * What is left of a deck, from its top.
 * @param {Pile} pile
 */
export function remaining({ copies }) {
  const out = new Set(play.out.map(({ copy }) => copy));
  const left = copies.filter(({ copy }) => !out.has(copy));
  for (const { copy } of left) if (!ranks.has(copy)) ranks.set(copy, Math.random());
  return left.sort((a, b) => (ranks.get(a.copy) ?? 0) - (ranks.get(b.copy) ?? 0));
}

/**
 * @param {Pile} pile
 * @param {number} [count]
 */
export function drawCards(pile, count = 1) {
  const drawn = remaining(pile).slice(0, count);
  const out = drawn.map(({ copy }) => /** @type {Lying} */ ({ copy, zone: "hand" }));
  const said = drawn.length
    ? `Drew ${drawn.map(({ name }) => name).join(", ")}.`
    : `${pile.title} is empty.`;
  setPlay({ out: [...play.out, ...out], chosen: drawn.at(-1)?.copy ?? play.chosen, said });
}

/**
 * Shuffles the decks, with these cards put back into them.
 * @param {Held[]} [cards]
 */
export function shuffle(cards = []) {
  ranks.clear();
  const back = new Set(cards.map(({ copy }) => copy));
  setPlay({ out: play.out.filter(({ copy }) => !back.has(copy)), said: "Shuffled." });
}

export function startAgain() {
  setPlay(CLEARED);
  shuffle();
  drawCards(piles()[0], play.handSize);
}

/** The cards of other decks stay in the hand. */
export function mulligan() {
  const [pile, mulligans] = [piles()[0], play.mulligans + 1];
  shuffle(held("hand").filter((card) => card.pile === pile.name));
  setPlay({ mulligans });
  drawCards(pile, Math.max(1, play.handSize - (play.drawsFewer ? mulligans : 0)));
}

/**
 * A card that goes to another zone, or is dragged, comes to lie on top.
 * @param {Held} card
 * @param {Partial<Lying>} changes
 */
export function move({ copy, zone, x, y, turns, isFaceDown }, changes) {
  const stays = (changes.zone ?? zone) === zone;
  const spot = changes.zone === "table" ? freeSpot() : {};
  const lying = {
    copy,
    zone,
    ...(stays ? { x, y, turns, isFaceDown } : { isFaceDown, ...spot }),
    ...changes,
  };
  if (lying.zone === "discard") lying.isFaceDown = false;
  const out = changes.zone
    ? [...play.out.filter((one) => one.copy !== copy), lying]
    : play.out.map((one) => (one.copy === copy ? lying : one));
  setPlay({ out, chosen: copy, said: "" });
}

/** @param {Held} card */
export function putOnTop({ copy, name }) {
  ranks.set(copy, -performance.now());
  setPlay({
    out: play.out.filter((one) => one.copy !== copy),
    said: `${name} is on top of its deck.`,
  });
}

/** The first of the places that have the fewest cards near them. */
function freeSpot() {
  const laid = held("table");
  const spots = Array.from({ length: COLUMNS * ROWS }, (_, n) => {
    const [x, y] = [((n % COLUMNS) + 0.5) / COLUMNS, 1 - (Math.floor(n / COLUMNS) + 0.5) / ROWS];
    const isNear = (/** @type {Lying} */ one) =>
      Math.abs((one.x ?? 0) - x) < 0.9 / COLUMNS && Math.abs((one.y ?? 0) - y) < 0.8 / ROWS;
    return { x, y, crowd: laid.filter(isNear).length };
  });
  const { x, y, crowd } = spots.reduce((best, spot) => (spot.crowd < best.crowd ? spot : best));
  return { x, y: Math.min(1, y + crowd * 0.04) };
}
