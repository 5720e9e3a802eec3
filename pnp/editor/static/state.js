// What the user is looking at, and keeping it true to the files.

import { call, reasonsOf } from "./api.js";

/** @type {EditorState} */
export const state = {
  view: "design",
  deck: "",
  index: 0,
  card: "",
  side: "front",
  selected: null,
  instance: 0,
  cropping: false,
  source: false,
  file: "",
  guides: true,
  zoom: 1,
  size: 800,
  schema: [],
  game: null,
  print: null,
  failure: [],
  table: null,
  steps: { undo: null, redo: null },
  ...JSON.parse(sessionStorage.getItem("place") ?? "{}"),
};

/** Those that wait for a pause, those under way, and those done. An answer that one overtook is dropped. */
export const writes = { waiting: 0, pending: 0, count: 0 };
/** @type {(() => Promise<void>)[]} */
export const alsoRefreshed = [];

let redraw = () => {};
let wanted = false;
/** @type {Promise<void> | null} */
let refreshing = null;

/** @param {() => void} draw */
export function drawWith(draw) {
  redraw = draw;
}

/** @param {Partial<EditorState>} [changes] */
export function go(changes = {}) {
  const before = JSON.stringify([state.view, printRequest()]);
  if ((changes.deck ?? state.deck) !== state.deck) {
    Object.assign(state, { index: 0, selected: null, source: false, file: "", cropping: false });
  }
  if ((changes.side ?? state.side) !== state.side) state.selected = null;
  if ("selected" in changes) Object.assign(state, { instance: 0, cropping: false });
  Object.assign(state, changes);
  const { view, deck, index, side, guides } = state;
  sessionStorage.setItem("place", JSON.stringify({ view, deck, index, side, guides }));
  if (before !== JSON.stringify([state.view, printRequest()])) refresh();
  redraw();
}

export const pile = () => state.game?.decks.find((deck) => deck.name === state.deck);

/** Settles when the page shows the files as they are now. */
export function refresh() {
  wanted = true;
  refreshing ??= catchUp();
  showBusy();
  return refreshing;
}

export function showBusy() {
  document.body.ariaBusy = `${Boolean(refreshing || writes.pending || writes.waiting)}`;
}

async function catchUp() {
  try {
    await null; // what asks in the same moment shares one round
    while (wanted) {
      wanted = false;
      const count = writes.count;
      const steps = pile()
        ? [fetchPrint, fetchTable, fetchGame]
        : [fetchGame, fetchPrint, fetchTable];
      for (const step of steps) {
        const changes = await step();
        if (writes.pending || writes.count !== count) break;
        Object.assign(state, changes());
        redraw();
      }
      await Promise.all(alsoRefreshed.map((more) => more()));
    }
  } finally {
    refreshing = null;
    showBusy();
  }
}

function printRequest() {
  const { deck, index, card, side, size } = state;
  return { deck, index, card, side, size };
}

// Each gives a function, so that what it changes is worked out at the moment of changing.
/** @typedef {() => Promise<() => Partial<EditorState>>} Fetch */

/** @type {Fetch} */
async function fetchPrint() {
  const request = printRequest();
  if (state.view !== "design" && state.view !== "cards") return () => ({});
  try {
    /** @type {Printed} */
    const print = await call("print", request);
    if (print.picture)
      await Object.assign(new Image(), { src: print.picture })
        .decode()
        .catch(() => {});
    const failure = print.picture ? [] : print.problems;
    const place = { index: print.index, side: print.side, card: "" };
    const isStill = () => JSON.stringify(request) === JSON.stringify(printRequest());
    return () => ({ print, failure, ...(isStill() && place) });
  } catch (error) {
    const failure = reasonsOf(error);
    return () => ({ print: null, failure });
  }
}

/** @type {Fetch} */
async function fetchTable() {
  const { deck, view } = state;
  if (view !== "cards") return () => ({ table: null });
  const table = await call("table", { name: deck }).catch((error) => void reasonsOf(error));
  return () => ({ table: table ? { ...table, deck } : null });
}

/** @type {Fetch} */
async function fetchGame() {
  /** @type {Outline | undefined} */
  const game = await call("game").catch((error) => void reasonsOf(error));
  return () => {
    if (!game) return {};
    const changes = { game, steps: { undo: game.undo, redo: game.redo } };
    if (!game.decks.length || game.decks.some((deck) => deck.name === state.deck)) return changes;
    wanted = true;
    return { ...changes, deck: game.decks[0].name, index: 0, selected: null };
  };
}
