// Reading from the server. A view asks as it is drawn, and is drawn again when an answer comes.
// An answer is asked for again whenever the game's files may have changed.

import { live } from "../ui/feed.js";
import { rest, Stopped } from "../ui/server.js";
import { part, redraw } from "../ui/store.js";
import { call, reasonsOf } from "./api.js";
import { forgetUpTo, isSaved, unsent, writes } from "./writes.js";

/**
 * @template Value
 * @typedef {object} Answer
 * @property {Value} [value] the last that came; it stays while a new one is awaited or refused
 * @property {Api.Located[]} reasons why the last call was refused, if it was
 * @property {number} done how many writes had been answered when the value was read
 */

/**
 * @typedef {Answer<any> & {wanted: string, got: string, isLasting: boolean, isUsed: boolean,
 *   isLoading: boolean, isUrgent?: boolean, load: (last: any) => Promise<unknown>}} Entry
 */

/** @type {{entries: Map<string, Entry>, looks: number}} */
const EMPTY = { entries: new Map(), looks: 0 };
const [answers, update] = part("answers", EMPTY);

/** Asks again for every answer, after a change that was no write. */
export const lookAgain = () => update({ looks: answers.looks + 1 });

// A network drive may tell no one of a save, so coming back to the page is a cue to look too.
addEventListener("focus", lookAgain);

/**
 * @template {import("./api.js").RouteName} Name
 * @template [Value=Api.Routes[Name]["reply"]]
 * @param {Name} name
 * @param {Api.Routes[Name]["asked"]} asked
 * @param {object} [more]
 * @param {string} [more.slot] requests with the same one show each other's value while they wait
 * @param {boolean} [more.urgent] after a write, the other queries wait for it
 * @param {boolean} [more.lasting] the game's files have no part in it
 * @param {(last: Value | undefined) => Promise<Value>} [more.load] in place of the plain call
 * @returns {Readonly<Answer<Value>> & {isFresh: boolean}}
 */
export function query(name, asked, { slot, lasting = false, urgent = false, load } = {}) {
  const request = JSON.stringify(asked);
  const key = `${name} ${slot ?? request}`;
  const entry = answers.entries.get(key) ?? newEntry(lasting);
  const edition = lasting ? "" : [live.run, live.edition, writes.done, answers.looks];
  answers.entries.set(key, entry);
  entry.wanted = `${edition} ${request}`;
  entry.load = load ?? (() => call(name, asked));
  entry.isUsed = true;
  entry.isUrgent = urgent;
  const { value, reasons, done } = entry;
  return { value, reasons, done, isFresh: entry.got === entry.wanted };
}

/**
 * The changes that an answer does not have in it yet, in order. A view lays them over it.
 * @param {{done: number}} answer
 */
export const unseen = ({ done }) => writes.list.filter((one) => !one.done || one.done > done);

/**
 * Makes a function that lays the `edits` of some writes over a value. While it is given the same
 * value and writes, it gives the same object.
 * @template {object} Value
 * @param {(value: Value, edit: any) => Value} after
 * @returns {(value: Value, changes: import("./writes.js").Write[]) => Value}
 */
export function foreseeing(after) {
  /** @type {WeakMap<Value, {ids: string, result: Value}>} */
  const last = new WeakMap();
  return (value, changes) => {
    const [ids, known] = [changes.map(({ asked }) => asked.id).join(), last.get(value)];
    if (known?.ids === ids) return known.result;
    const result = changes.flatMap(({ asked }) => asked.edits).reduce(after, value);
    last.set(value, { ids, result });
    return result;
  };
}

/**
 * Draws the page, and then asks for whatever that drawing lacked.
 * @template Drawn
 * @param {() => Drawn} draw
 */
export function asking(draw) {
  const { entries } = answers;
  for (const entry of entries.values()) entry.isUsed = false;
  const drawn = draw();
  const used = [...entries.values()].filter(({ isUsed }) => isUsed);
  const stale = used.filter(({ got, wanted }) => got !== wanted);
  const urgent = stale.filter((one) => one.isUrgent && one.done < writes.done);
  const due = unsent().length ? [] : urgent.length ? urgent : stale;
  for (const entry of due) if (!entry.isLoading) refresh(entry);
  const shown = used.filter(
    (one) => one.value !== undefined && !one.isLasting && !one.reasons.length,
  );
  const seenByAll = Math.min(writes.done, ...shown.map(({ done }) => done));
  for (const [key, entry] of entries) {
    if (!entry.isUsed && !entry.isLasting && entry.done < seenByAll) entries.delete(key);
  }
  forgetUpTo(seenByAll);
  document.body.ariaBusy = `${stale.length > 0 || !isSaved()}`;
  return drawn;
}

/**
 * @param {boolean} isLasting
 * @returns {Entry}
 */
function newEntry(isLasting) {
  const idle = { wanted: "", got: "", isUsed: false, isLoading: false, load: async () => {} };
  return { reasons: [], done: writes.done, isLasting, ...idle };
}

/**
 * An answer that a write overtook may or may not have that write in it, and so is dropped.
 * @param {Entry} entry
 */
async function refresh(entry) {
  const [{ wanted }, { begun, done }] = [entry, writes];
  const take = (/** @type {Partial<Entry>} */ news) =>
    (entry.isLasting || writes.begun === begun) && Object.assign(entry, news, { got: wanted });
  entry.isLoading = true;
  try {
    take({ value: await entry.load(entry.value), reasons: [], done });
  } catch (error) {
    if (error instanceof Stopped) await rest(1000);
    else take({ reasons: reasonsOf(error) });
  }
  entry.isLoading = false;
  redraw();
}
