// What the user is looking at. A card and a box are named by keys that stay with them.

import { part } from "../ui/store.js";

/**
 * @typedef {object} Place
 * @property {string} game
 * @property {string} view
 * @property {string} deck
 * @property {string} row the card's key in the deck's table
 * @property {number} part of a card that is made of several pieces
 * @property {"front" | "back"} side
 * @property {BoxId | null} box
 * @property {number} instance which of a repeated box's drawings has the handles
 * @property {boolean} cropping
 * @property {boolean} source whether the design is open as text
 * @property {string} file the one that is open as text, if not the template
 * @property {(string | number)[] | null} setting of game.yaml, that Pieces has yet to go to
 */

const IN_BOX = { instance: 0, cropping: false };
const IN_DECK = { row: "", part: 0, box: null, source: false, file: "", ...IN_BOX };

/** @type {Place} */
const FIRST = { game: "", view: "design", deck: "", side: "front", setting: null, ...IN_DECK };
const [values, update] = part("place", FIRST, [
  "game",
  "view",
  "deck",
  "row",
  "side",
  "source",
  "file",
]);
export const place = values;

/**
 * A tab that last showed another game starts afresh.
 * @param {string} game
 */
export const enter = (game) => update({ ...(place.game && place.game !== game && FIRST), game });

/**
 * Leaving a deck, a side, a card or a box also leaves what was chosen inside it.
 * @param {Partial<Place>} changes
 */
export function go(changes) {
  const leaves = (/** @type {keyof Place} */ name) =>
    name in changes && changes[name] !== place[name];
  update({
    ...(leaves("deck") && place.deck && IN_DECK),
    ...(leaves("side") && { box: null, ...IN_BOX }),
    ...(leaves("row") && { part: 0, cropping: false }),
    ...(leaves("box") && IN_BOX),
    ...changes,
  });
}

/**
 * Opens the form that has a setting of game.yaml, at its control or the nearest.
 * @param {(string | number)[]} setting such as ["decks", "spells", "size"]
 */
export const openSetting = (setting) =>
  go({ view: setting[0] === "print" ? "print" : "pieces", setting });
