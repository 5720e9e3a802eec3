// Writes go one at a time, each guarded by the digest of the file that the user was looking at.

import { call, reasonsOf } from "./api.js";
import { complain, say } from "./notices.js";
import { go, refresh, showBusy, state, writes } from "./state.js";

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/**
 * What each file that the page has shown has become by this page's own changes of values. Those
 * move no row and no box, so a change that was made on the older file still means the same.
 * @type {Map<string, Basis>}
 */
const successors = new Map();
/** @type {Map<unknown, {timer: number, work: () => void}>} */
const postponed = new Map();

/** @param {Basis} basis */
const keyOf = (basis) => `${basis.digest} ${basis.file}`;

/** A name for the writes of one gesture, which are undone together. */
export const gesture = () => crypto.randomUUID();

/**
 * Do this when the user pauses. A later call with the same owner replaces it.
 * @param {unknown} owner
 * @param {() => void} work
 * @param {number} milliseconds
 */
export function postpone(owner, work, milliseconds) {
  clearTimeout(postponed.get(owner)?.timer);
  const now = () => {
    clearTimeout(postponed.get(owner)?.timer);
    postponed.delete(owner);
    work();
    writes.waiting = postponed.size;
    showBusy();
  };
  postponed.set(owner, { timer: setTimeout(now, milliseconds), work: now });
  writes.waiting = postponed.size;
  showBusy();
}

/** Settles when all that the user has done is in the files. */
export function flush() {
  for (const { work } of [...postponed.values()]) work();
  return queue;
}

/** @type {Promise<unknown>} */
let turn = Promise.resolve();

/**
 * Makes an action that adds, removes or reorders wait until the last such one has been shown, so
 * that a second press means what the user would see.
 * @param {() => unknown} act
 */
export const inTurn = (act) => () => (turn = turn.then(act, act));

export const isSaved = () => !postponed.size && !writes.pending;

/**
 * Rejects with a Refusal. The page is refreshed either way.
 * @param {() => Promise<any>} send
 */
export function enqueue(send) {
  writes.pending += 1;
  showBusy();
  const done = queue.then(send).then((reply) => {
    state.steps = { undo: reply.undo, redo: reply.redo };
    return reply;
  });
  queue = done
    .catch(() => successors.clear())
    .then(() => {
      [writes.pending, writes.count] = [writes.pending - 1, writes.count + 1];
      if (!writes.pending) refresh();
    });
  return queue.then(() => done);
}

/**
 * Rejects with a Refusal.
 * @param {string} route
 * @param {Basis} shown
 * @param {object} request
 * @param {boolean} reshapes whether it adds, removes or reorders things
 * @returns {Promise<Basis>}
 */
export function write(route, shown, request, reshapes) {
  const deck = state.deck;
  return enqueue(async () => {
    const sent = successors.get(keyOf(shown)) ?? { file: shown.file, digest: shown.digest };
    const reply = await call(route, { deck, ...request, ...sent });
    const now = { file: reply.file, digest: reply.digest };
    if (now.file !== sent.file) {
      say(`Your game now has its own copy, ${now.file}.`);
      if (state.print?.template === sent.file) state.print.template = now.file;
      if (state.file === sent.file) state.file = now.file;
    }
    for (const [key, basis] of successors) {
      if (keyOf(basis) !== keyOf(sent)) continue;
      if (reshapes) successors.delete(key);
      else successors.set(key, now);
    }
    if (!reshapes) successors.set(keyOf(sent), now);
    successors.delete(keyOf(now));
    return reply;
  });
}

/**
 * Whether it was done. A refusal is shown, with any text that it would otherwise lose.
 * @param {Promise<unknown>} work
 * @param {string} [typed]
 */
export const attempt = (work, typed) =>
  work.then(
    () => true,
    (error) => (complain(reasonsOf(error), typed), false),
  );

/**
 * @param {string} label
 * @param {Basis} shown
 * @param {TreeEdit[]} edits
 * @param {string} [merge]
 */
export function writeTree(label, shown, edits, merge) {
  const reshapes = edits.some(
    ({ op, path }) => op !== "set" && op !== "drag" && typeof path.at(-1) === "number",
  );
  const typed = typeof edits[0].value === "string" ? edits[0].value : "";
  return attempt(write("write-tree", shown, { label, edits, merge }, reshapes), typed);
}

/**
 * A blank value takes the key out.
 * @param {KeyPath} path
 * @param {unknown} value
 * @returns {TreeEdit}
 */
export const setting = (path, value) =>
  value === "" ? { op: "unset", path } : { op: "set", path, value };

/**
 * @param {string} label
 * @param {Basis} shown
 * @param {CardEdit[]} edits
 * @param {string} [merge]
 */
export function writeCards(label, shown, edits, merge) {
  const reshapes = edits.some(({ op }) => op !== "paste" && op !== "fill");
  const typed = edits[0].block?.map((row) => row.join("\t")).join("\n");
  const request = { label, edits, merge, deck: state.print?.deck ?? state.deck };
  return attempt(write("write-cards", shown, request, reshapes), typed);
}

/** @param {"undo" | "redo"} way */
export async function travel(way) {
  flush();
  const send = async () => {
    successors.clear();
    const reply = await call(way);
    const verb = way === "undo" ? "Undone" : "Redone";
    say(reply.label ? `${verb}: ${reply.label}` : `There is nothing to ${way}.`);
    return reply;
  };
  go({ cropping: false });
  await attempt(enqueue(send));
}
