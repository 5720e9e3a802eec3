// What the user has chosen to look at, and the pieces that it leaves.

import { live } from "./ui/feed.js";
import { link } from "./ui/server.js";
import { part } from "./ui/store.js";
import { fold } from "./ui/words.js";

/**
 * @typedef {"cards" | "sheets" | "rulebook" | "problems"} ViewName
 * @typedef {"faulty" | "light" | "backs" | "guides" | "cmyk" | "viewerGuides"} Toggle
 * @typedef {Api.Finding & Api.Place & {number: number}} Fault a problem, where it lies on one piece
 */

const AT_FIRST = {
  view: /** @type {ViewName} */ ("cards"),
  search: "",
  faulty: false,
  backs: false,
  guides: false,
  light: false,
  cmyk: false,
  vision: "",
  scale: 1,
  selected: "",
  open: false, // the large view, which the rest are of
  side: 0,
  zoom: 1,
  turn: 0,
  viewerGuides: true,
};
export const [choice, choose] = part(
  "choice",
  AT_FIRST,
  /** @type {"view"[]} */ (Object.keys(AT_FIRST)),
);

/** @type {WeakMap<Api.Finding[], Map<string, Fault[]>>} */
const faults = new WeakMap();
/** @type {WeakMap<Api.PieceView, string>} */
const searchable = new WeakMap();
/** @type {Fault[]} */
const NONE = [];

export const isConnected = () => link.isUp && live.isCurrent;

/** @param {Toggle} name */
export const toggle = (name) => choose({ [name]: !choice[name] });

/** @type {(selected: string, side: number) => void} */
export const enlarge = (selected, side) => choose({ selected, side, open: true, zoom: 1, turn: 0 });

/** The one in the large view. */
export const shownPiece = () => (choice.open ? live.pieces.get(choice.selected) : undefined);

/** @param {string} component */
export const componentTitle = (component) => live.game.titles?.[component] ?? component;

/**
 * The same list for as long as the problems are the same.
 * @param {string} key
 */
export function faultsOf(key) {
  if (!faults.has(live.problems)) {
    /** @type {Map<string, Fault[]>} */
    const byPiece = new Map();
    live.problems.forEach((problem, index) => {
      for (const place of problem.severity === "note" ? [] : problem.places) {
        byPiece.set(place.piece, [
          ...(byPiece.get(place.piece) ?? []),
          { ...problem, ...place, number: index + 1 },
        ]);
      }
    });
    faults.set(live.problems, byPiece);
  }
  return faults.get(live.problems)?.get(key) ?? NONE;
}

/** @param {Api.PieceView} piece */
function wordsOf(piece) {
  const texts = () => [piece.name, piece.printed, ...piece.fields.map(([, value]) => value)];
  if (!searchable.has(piece)) searchable.set(piece, fold(texts().join("\n")));
  return searchable.get(piece) ?? "";
}

/** The pieces that pass the search and the filter, in order. */
export function matching() {
  const words = fold(choice.search).split(/\s+/).filter(Boolean);
  return [...live.pieces.values()]
    .filter((piece) => !choice.faulty || faultsOf(piece.key).length)
    .filter((piece) =>
      words.every((word) => wordsOf(piece).includes(word) || fold(piece.id) === word),
    );
}

/**
 * A renamed card has a new id, and stands where the old one stood.
 * @param {string[]} lastOrder
 */
export function followSelection(lastOrder) {
  if (!choice.selected || !live.order.length || live.pieces.has(choice.selected)) return;
  const heir =
    live.order[Math.min(lastOrder.indexOf(choice.selected), live.order.length - 1)] ?? "";
  choose({ selected: heir, open: choice.open && Boolean(heir) && !lastOrder.includes(heir) });
}
