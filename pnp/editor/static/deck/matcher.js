// Giving many cards their pictures at once: which matched by name, and settling the rest.

import { because, call, reasonsOf } from "../frame/api.js";
import { outline } from "../frame/game.js";
import { complain, say } from "../frame/notices.js";
import { place } from "../frame/place.js";
import { query } from "../frame/queries.js";
import { flush } from "../frame/writes.js";
import { h } from "../ui/dom.js";
import { asDropped } from "../ui/dropped.js";
import { part } from "../ui/store.js";
import { button, chooseFiles, closeDialog, openDialog, options, tool } from "../ui/widgets.js";
import { fold, plural } from "../ui/words.js";
import { pictureField } from "./art.js";
import { fileName, namesakes, PRINTABLE } from "./namesakes.js";
import * as pictures from "./pictures.js";
import { cardTable, nameOf } from "./table.js";

/**
 * @typedef {import("./namesakes.js").Candidate & {table: import("./table.js").Table, row: Api.Row,
 *   field: string, title: string}} Card
 * @typedef {object} Item a picture
 * @property {string} path
 * @property {import("./pictures.js").Source} source
 * @property {number[]} cards that get it
 * @property {boolean} isOpen to be settled or checked by the user
 */

/** @type {{items: Item[], cards: Card[], unfit: string[], copied: number | null}} */
const NOTHING = { items: [], cards: [], unfit: [], copied: null };
const [state, setState] = part("matcher", NOTHING);
/** @type {WeakMap<Api.CardTable, {from: Api.Picture[], count: number}>} */
const counted = new WeakMap();

export const chooseFolder = () =>
  chooseFiles({ webkitdirectory: true }, (files) => matchPictures(asDropped(files)));

/**
 * @param {import("./table.js").Table} table
 * @returns {Card[]}
 */
function cardsOf(table) {
  const { deck } = table;
  const field = (deck === place.deck && place.side === "front" && pictureField()) || "image";
  const pictureOf = pictures.pictureOf(table, field);
  const title = outline()?.decks.find(({ name }) => name === deck)?.title ?? deck;
  return table.rows
    .filter(({ id }) => id)
    .map((row) => {
      const [name, picture] = [nameOf(table, row), pictureOf(row)];
      return { deck, title, table, row, field, name, id: row.id, picture };
    });
}

/** How many cards of the deck that is shown have no picture, though the game has one of their name. */
export function waitingCards() {
  const [table, from] = [cardTable(), pictures.gamePictures()];
  if (!table || !from.length) return 0;
  if (counted.get(table)?.from !== from) {
    const [cards, paths] = [cardsOf(table), from.map(({ path }) => path)];
    const found = namesakes(paths, cards, fold).flatMap((match) => match.cards);
    counted.set(table, { from, count: found.filter((n) => !cards[n].picture).length });
  }
  return counted.get(table)?.count ?? 0;
}

/** Every deck's cards. */
async function allCards() {
  const decks = (outline()?.decks ?? []).map(({ name }) => name);
  const tables = await Promise.all(decks.map((deck) => call("table", { deck })));
  return tables.flatMap((table, n) => (table ? cardsOf({ ...table, deck: decks[n] }) : []));
}

/** Cards with no picture, if one is named nearly like them, or most of their deck have one. */
async function lackingArt() {
  const [cards, all] = [await allCards(), await call("game_pictures", {})];
  const spare = all.filter((one) => !cards.some((card) => isNamed(one, card)));
  const matches = namesakes(
    spare.map(({ path }) => path),
    cards,
    fold,
  );
  const lead = new Map();
  for (const { deck, picture } of cards) lead.set(deck, (lead.get(deck) ?? 0) + (picture ? 1 : -1));
  return cards.flatMap(({ name, deck, picture }, n) => {
    const near = spare[matches.findIndex((match) => match.cards.includes(n))]?.path ?? "";
    return !picture && (near || lead.get(deck) > 0) ? { name, near } : [];
  });
}

/** Points out the cards of the whole game that seem to have missed their art. */
export function artReminder() {
  const slot = `lacking ${outline()?.decks.map(({ name }) => name)}`;
  const lacking = query("game_pictures", {}, { slot, load: lackingArt }).value ?? [];
  if (!lacking.length) return null;
  const names = lacking.slice(0, 5).map(({ name }) => name);
  const more = lacking.length > 5 ? ` and ${lacking.length - 5} more` : "";
  const guess = lacking.find(({ near }) => near);
  return h(
    "p.remark.warning.buttons",
    h(
      "span.spacer",
      `No picture: ${names.join(", ")}${more}. `,
      guess && `Is ${fileName(guess.near)} for ${guess.name}?`,
    ),
    guess ? button("Check the matches…", matchPictures) : button("Add art…", chooseFolder),
  );
}

/**
 * Shows which card each picture would go to. Nothing is changed until the user agrees.
 * @param {import("../ui/dropped.js").Dropped[]} [dropped] by default, those that no card has yet
 */
export async function matchPictures(dropped) {
  if (await gather(dropped)) openDialog("matcher", "Match pictures to cards", draw);
}

/** Gives each card of a new game the picture that plainly has its name. Guesses wait for the user. */
export async function givePlainMatches() {
  if (!(await gather(undefined, true))) return;
  setState({ items: state.items.filter(({ isOpen }) => !isOpen) });
  if (state.items.length) await use();
}

/**
 * Works out which card each picture would go to. Gives whether there are any pictures.
 * @param {import("../ui/dropped.js").Dropped[]} [dropped]
 * @param {boolean} [isQuiet]
 */
async function gather(dropped, isQuiet = false) {
  try {
    await flush();
    const cards = await allCards();
    const isFit = (/** @type {{path: string}} */ { path }) => PRINTABLE.test(path);
    const given = dropped
      ? dropped.filter(isFit).map(({ path, file }) => ({ path, source: file }))
      : (await call("game_pictures", {}))
          .filter((one) => !cards.some((card) => isNamed(one, card)))
          .map((source) => ({ path: source.path, source }));
    if (!given.length && !isQuiet)
      complain(because("there is no picture to match", "Use PNG, JPEG, WebP or SVG files."));
    given.sort((one, other) => one.path.localeCompare(other.path, undefined, { numeric: true }));
    const paths = given.map(({ path }) => path);
    const items = namesakes(paths, cards, fold).map((match, n) => {
      // A picture that was lying in the folder does not push out one that a card was given.
      const own = match.cards.filter((index) => dropped || !cards[index].picture);
      return { ...given[n], cards: own, isOpen: match.isGuess || !own.length };
    });
    const unfit = (dropped ?? []).filter((one) => !isFit(one)).map(({ path }) => fileName(path));
    setState({ ...NOTHING, items, cards, unfit });
    return items.length > 0;
  } catch (error) {
    if (!isQuiet) complain(reasonsOf(error));
    return false;
  }
}

/** @type {(item: Item, cards: number[]) => void} no other picture keeps these cards */
function assign(item, cards) {
  const items = state.items.map((one) => {
    const kept = one === item ? cards : one.cards.filter((card) => !cards.includes(card));
    return { ...one, cards: kept, isOpen: one.isOpen || !kept.length };
  });
  setState({ items });
}

/** The cards that would have no picture. */
function bare() {
  const given = new Set(state.items.flatMap(({ cards }) => cards));
  return [...state.cards.keys()].filter((n) => !given.has(n) && !state.cards[n].picture);
}

function assignInOrder() {
  const cards = bare();
  const give = (/** @type {Item} */ one) =>
    one.cards.length ? one : { ...one, cards: cards.splice(0, 1) };
  setState({ items: state.items.map(give) });
}

/** @param {number} n */
function called(n) {
  const { name, title } = state.cards[n];
  return state.cards.some((card) => card.title !== title) ? `${name} (${title})` : name;
}

/**
 * Whether its cell names this very file.
 * @type {(item: {path: string}, card: Card) => boolean}
 */
const isNamed = ({ path }, { picture }) =>
  [fileName(path), fileName(path).replace(/\.\w+$/, "")].includes(fileName(picture));

/** @type {(item: Item, card: Card) => boolean} */
const isBarred = (item, card) =>
  !pictures.takesPictures(card.table, card.field) && !isNamed(item, card);

/** @param {Item} item */
function remarkOn(item) {
  const cards = item.cards.map((n) => state.cards[n]);
  if (cards.some((card) => isBarred(item, card)))
    return h("small.barred", `Type ${fileName(item.path)} in its row of the spreadsheet.`);
  const old = cards.find((card) => card.picture && !isNamed(item, card));
  return old && h("small.name", `In place of ${fileName(old.picture)}`);
}

function draw() {
  const { items, cards, unfit, copied } = state;
  const [open, sure] = [true, false].map((isOpen) => items.filter((one) => one.isOpen === isOpen));
  const [without, given] = [bare(), items.filter((one) => one.cards.length)];
  const lacking = new Set(without);
  const choices = options([["", "No card"], ...cards.map((_, n) => [`${n}`, called(n)])]);
  /** @param {Item} item */
  const settling = (item) =>
    h(
      "li",
      { key: item.path },
      pictures.thumbnail(item.source),
      h(
        "label",
        h("span.name", { title: item.path }, fileName(item.path)),
        h(
          "select",
          {
            "aria-label": `The card for ${fileName(item.path)}`,
            value: item.cards[0] ?? "",
            onchange: ({ currentTarget: { value } }) => assign(item, value ? [Number(value)] : []),
          },
          choices,
        ),
        remarkOn(item),
      ),
    );
  /** @param {Item} item */
  const matched = (item) =>
    h(
      "li",
      { key: item.path },
      pictures.thumbnail(item.source),
      h(
        "div",
        h("b.name", item.cards.map(called).join(", ")),
        h("small.name", { title: item.path }, fileName(item.path)),
        remarkOn(item),
      ),
      tool("close", `${fileName(item.path)} is not for this card`, () => assign(item, [])),
    );
  const listing = (/** @type {string[]} */ names) =>
    names.slice(0, 12).join(", ") + (names.length > 12 ? ` and ${names.length - 12} more` : "");
  return [
    h("p", `${sure.length} of ${plural(items.length, "picture")} matched a card by name.`),
    h(
      "div.matches",
      open.length > 0 && [
        h(
          "header",
          h("h3", "Check these, or choose their cards"),
          given.length < items.length &&
            lacking.size > 0 &&
            button("Give out the rest in order", assignInOrder, { class: "quiet" }),
        ),
        h("ul", open.map(settling)),
      ],
      sure.length > 0 && [h("header", h("h3", "Matched")), h("ul", sure.map(matched))],
    ),
    without.length > 0 && h("p.aside", `Still without a picture: ${listing(without.map(called))}.`),
    unfit.length > 0 &&
      h("p.aside", `Left out, as they are not PNG, JPEG, WebP or SVG: ${listing(unfit)}.`),
    h(
      "footer",
      copied !== null && h("progress", { value: copied, max: items.length }),
      button("Cancel", closeDialog, { disabled: copied !== null }),
      button(given.length ? `Use ${plural(given.length, "picture")}` : "Just keep them", use, {
        class: "primary",
        disabled: copied !== null,
      }),
    ),
  ];
}

/** A picture that no card gets is copied too, for a back or a logo. */
async function use() {
  const { items, cards } = state;
  /** @param {string[]} names */
  const changes = (...names) => {
    const pairs = items.flatMap((item, n) =>
      item.cards
        .map((index) => ({ ...cards[index], path: names[n], isSame: isNamed(item, cards[index]) }))
        .filter((card) => pictures.takesPictures(card.table, card.field)),
    );
    const tables = [...new Set(pairs.map(({ table }) => table))];
    return tables
      .map((table) => pairs.filter((one) => one.table === table))
      .map((own) =>
        pictures.giving(
          "Give cards their pictures",
          own[0].table,
          own[0].field,
          own.map(({ row, path, isSame }) => [row, path, isSame]),
        ),
      );
  };
  const count = items.flatMap((one) => one.cards.filter((n) => !isBarred(one, cards[n]))).length;
  setState({ copied: 0 });
  const sources = items.map(({ source }) => source);
  // A cell that cannot be changed goes on naming the old file, so the new one takes its place.
  const known = await call("game_pictures", {}).catch(() => []);
  const over = items.map((item) => {
    const named = item.cards
      .map((n) => cards[n])
      .find((card) => !pictures.takesPictures(card.table, card.field) && isNamed(item, card));
    const alike = known.filter(({ path }) => named && fileName(path) === fileName(item.path));
    return (alike.find(({ path }) => path === named?.picture) ?? alike[0])?.path ?? "";
  });
  const report = (/** @type {number} */ copied) => setState({ copied });
  const isDone = await pictures.withPicture(sources, changes, { report, over });
  setState({ copied: null });
  if (!isDone) return;
  if (document.querySelector("dialog.matcher")) closeDialog();
  say(count ? `${plural(count, "card")} got a picture.` : "Find them under Add, Picture.");
}
