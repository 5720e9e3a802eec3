// What the server says of the game, what the user has chosen, and the redrawing of both.

import { retryPictures } from "./pictures.js";
import { fold } from "./ui/words.js";

/** @type {Live} */
export const live = {
  game: {},
  status: { phase: "", waiting: 0, crash: "", loaded: false },
  order: [],
  undrawn: [],
  problems: [],
  blockers: [],
  documents: {},
  outdated: [],
  files: [],
  advice: {},
  pieces: new Map(),
  faults: new Map(),
  connected: true,
};

/** @type {Choice} */
export const choice = {
  view: "cards",
  search: "",
  faulty: false,
  backs: false,
  guides: false,
  light: false,
  cmyk: false,
  vision: "",
  scale: 1,
  selected: "",
  open: false,
  side: 0,
  zoom: 1,
  turn: 0,
  viewerGuides: true, // of the large view
};

let redraw = () => {};

/** @param {Partial<Choice>} changes */
export function choose(changes) {
  Object.assign(choice, changes);
  redraw();
}

/** @param {() => void} onChange */
export async function follow(onChange) {
  redraw = onChange;
  /** @type {Partial<Published>} */
  let unseen = {};
  for (let cursor = ""; ; ) {
    let news;
    try {
      news = await (await fetch(`state?${cursor}`)).json();
    } catch {
      [live.connected, cursor, unseen] = [false, "", {}];
      redraw();
      await rest(1000);
      continue;
    }
    cursor = news.cursor;
    Object.assign(unseen, news.values);
    // A restarted server knows no cards at first, which must not empty the page.
    const premature = !live.connected && !unseen.status?.loaded;
    if (Object.keys(unseen).length && !premature) {
      take(unseen);
      [live.connected, unseen] = [true, {}];
      redraw();
      retryPictures();
    }
    if (news.rest) await rest(document.hidden ? 5000 : 250);
  }
}

/**
 * Ends early when the tab is brought to the front.
 * @param {number} milliseconds
 */
function rest(milliseconds) {
  return new Promise((resolve) => {
    const signal = AbortSignal.timeout(milliseconds);
    signal.onabort = resolve;
    document.addEventListener("visibilitychange", resolve, { signal });
  });
}

/** @param {string} component */
export const componentTitle = (component) => live.game.titles?.[component] ?? component;

/** @param {string} key */
export const faultsOf = (key) => live.faults.get(key) ?? [];

/** The pieces that pass the search and the filter, in order. */
export function matching() {
  const words = fold(choice.search).split(/\s+/).filter(Boolean);
  return live.order
    .flatMap((key) => live.pieces.get(key) ?? [])
    .filter((piece) => !choice.faulty || faultsOf(piece.key).length)
    .filter((piece) =>
      words.every((word) => piece.words.includes(word) || fold(piece.id) === word),
    );
}

/** @param {Partial<Published> & Record<string, unknown>} values */
function take(values) {
  const place = live.order.indexOf(choice.selected);
  const known = new Set(live.order);
  for (const [name, value] of Object.entries(values)) {
    if (name.startsWith("piece:")) {
      const piece = /** @type {Piece} */ (value);
      const texts = [piece.name, piece.printed ?? "", ...piece.fields.map(([, v]) => v)];
      live.pieces.set(piece.key, { ...piece, words: fold(texts.join("\n")) });
    } else Object.assign(live, { [name]: value });
  }
  if (values.order) {
    const present = new Set(live.order);
    for (const key of live.pieces.keys()) if (!present.has(key)) live.pieces.delete(key);
    if (choice.selected && present.size && !present.has(choice.selected)) {
      // A renamed card has a new id, and stands where the old one stood.
      const heir = live.order[Math.min(place, live.order.length - 1)] ?? "";
      choice.selected = heir;
      choice.open &&= Boolean(heir) && !known.has(heir);
    }
  }
  if (values.problems) indexFaults();
}

function indexFaults() {
  live.faults = new Map();
  live.problems.forEach((problem, index) => {
    if (problem.severity === "note") return;
    for (const { piece, face, region, cover } of problem.places) {
      const fault = { ...problem, places: [], number: index + 1, face, region, cover };
      live.faults.set(piece, [...faultsOf(piece), fault]);
    }
  });
}
