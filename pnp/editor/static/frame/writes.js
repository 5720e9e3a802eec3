// Every change, from its first key until the page has read it back from the files.
//
// A change is plain data that names its deck, card or box. Changes are sent one at a time, in order,
// each until it is answered, and are kept in the browser meanwhile, so a reload loses none.

import { rest, Stopped } from "../ui/server.js";
import { part } from "../ui/store.js";
import { call, reasonsOf } from "./api.js";
import { complain, say } from "./notices.js";
import { place } from "./place.js";

/**
 * @typedef {object} Draft a change that has not been sent
 * @property {import("./api.js").RouteName} route
 * @property {any} asked
 * @property {any} [shows] what a view draws in its place, where that cannot be told from `asked`
 * @property {string} [typed] the text that a refusal must not lose
 * @property {string} [field] the control that it was typed in
 * @property {string | null} [was] what that control held before
 * @typedef {Draft & {done: number}} Write `done` is 0, or else its number among those answered
 * @typedef {Draft & {reasons?: Api.Located[], clash?: Api.Clash}} Held refused, and kept for the user
 * @typedef {object} Typing the one control, or gesture, that is in use
 * @property {string} field
 * @property {string} text
 * @property {string | null} was
 * @property {Draft[]} drafts what would save it; none if it is saved
 * @property {number} [pause] in ms, after which it is saved and goes on; else it is saved as it ends
 * @property {any} [shows] for its view
 */

const NEW_STEP = 2000; // ms without typing, after which undo stops here

/** @type {{list: Write[], held: Held[], typing: Typing | null, begun: number, done: number}} */
const NONE = { list: [], held: [], typing: null, begun: 0, done: 0 };
const [values, update] = part("writes", NONE);
export const writes = values;

/** @type {Map<string, (reply: Api.Written | undefined) => void>} by the write's id */
const awaited = new Map();
let [isSending, timer, address] = [false, 0, ""];
let step = { field: "", merge: "", at: 0 };

/** A name for something new: a row, a box, or the writes of one gesture. */
export const newKey = () => `new-${crypto.randomUUID().slice(-12)}`;

/**
 * Describes a change. Unless `asked` says otherwise, it is of the view and the deck that are shown.
 * @template {import("./api.js").RouteName} Name
 * @param {Name} route
 * @param {string} label for undo and the history
 * @param {Api.Routes[Name]["asked"]} asked
 * @param {Partial<Draft>} [more]
 * @returns {Draft}
 */
export const draft = (route, label, asked, more) => ({
  route,
  asked: { view: place.view, deck: place.deck, label: label.slice(0, 200), ...asked },
  ...more,
});

/**
 * Makes a change. Gives the answer, or nothing if it was refused, which the user is then told.
 * @param {Draft} change
 * @returns {Promise<Api.Written | undefined>}
 */
export function write(change) {
  if (writes.typing?.pause) commit(); // it came first
  const id = newKey();
  enqueue([{ ...change, asked: { ...change.asked, id }, done: 0 }]);
  return new Promise((resolve) => awaited.set(id, resolve));
}

/**
 * Notes what is being typed. Whatever was being typed elsewhere is saved.
 * @param {Typing} typing
 */
export function type(typing) {
  if (writes.typing && writes.typing.field !== typing.field) endTyping();
  const goesOn = step.field === typing.field && Date.now() - step.at < NEW_STEP;
  step = { field: typing.field, merge: goesOn ? step.merge : newKey(), at: Date.now() };
  change({ typing });
  clearTimeout(timer);
  if (typing.pause) timer = setTimeout(commit, typing.pause);
}

/** Saves what has been typed. */
export function commit() {
  const { typing } = writes;
  clearTimeout(timer);
  if (!typing) return;
  update({ typing: typing.pause ? { ...typing, drafts: [] } : null });
  enqueue(asWrites(typing));
}

/** @param {string} [field] only if it is this one */
export function endTyping(field = writes.typing?.field) {
  if (!writes.typing || writes.typing.field !== field) return;
  commit();
  cancelTyping();
}

export function cancelTyping() {
  step = { ...step, field: "" };
  change({ typing: null });
}

/**
 * Settles what was held: the change is made again, over the other value if there is one.
 * @param {Held} held
 */
export function insist(held) {
  const { clash, reasons: _, ...again } = held;
  discard(held);
  write(clash ? { ...again, asked: { ...again.asked, edits: [clash.edit] } } : again);
}

/** @param {Held} held */
export function discard(held) {
  if (writes.typing?.field === held.field) cancelTyping();
  change({ held: writes.held.filter((one) => one !== held) });
}

/** Those that the server has not answered. */
export const unsent = () => writes.list.filter(({ done }) => !done);

export const isSaved = () => !unsent().length && !writes.typing?.drafts.length;

/**
 * Forgets the writes that every answer in use has in it.
 * @param {number} done
 */
export function forgetUpTo(done) {
  const list = writes.list.filter((one) => !one.done || one.done > done);
  if (list.length < writes.list.length) update({ list });
}

/** Settles when all that the user has done is in the files, or has been refused. */
export async function flush() {
  commit();
  while (unsent().length) await rest(50);
}

/**
 * @param {Typing} typing
 * @returns {Write[]}
 */
function asWrites({ drafts, field, text, was, pause }) {
  return drafts.map((one) => ({
    ...(text || was ? { typed: text, field, was } : {}),
    ...one,
    asked: { merge: pause ? step.merge : null, ...one.asked, id: newKey() },
    done: 0,
  }));
}

/** @param {Write[]} more */
function enqueue(more) {
  const isReplaced = (/** @type {Held} */ one) =>
    more.some(({ field }) => field && field === one.field);
  const held = writes.held.filter((one) => !isReplaced(one));
  change({ list: [...writes.list, ...more], held, begun: writes.begun + more.length });
  if (!isSending) sendAll();
}

async function sendAll() {
  isSending = true;
  for (let next; (next = unsent()[0]); ) {
    try {
      answered(next, /** @type {Api.Written} */ (await call(next.route, next.asked)));
    } catch (error) {
      if (error instanceof Stopped) await rest(1000);
      else answered(next, undefined, reasonsOf(error));
    }
  }
  isSending = false;
}

/**
 * @param {Write} sent
 * @param {Api.Written | undefined} reply
 * @param {Api.Located[]} [reasons]
 */
function answered(sent, reply, reasons) {
  const done = writes.done + 1;
  const clashes = (reply?.clashes ?? []).map((clash) => ({ ...sent, typed: clash.mine, clash }));
  const refused = reasons && sent.typed ? [{ ...sent, reasons }] : [];
  const kept = [...clashes, ...refused];
  const others = writes.held.filter(({ field }) => !kept.length || !field || field !== sent.field);
  const list = writes.list.flatMap((one) => (one !== sent ? one : reply ? { ...one, done } : []));
  change({ list, held: [...others, ...kept], done });
  if (reasons && !refused.length) complain(reasons);
  if (reply?.said) say(reply.said);
  awaited.get(sent.asked.id)?.(reply);
  awaited.delete(sent.asked.id);
}

/** @param {Partial<typeof NONE>} changes */
function change(changes) {
  update(changes);
  const list = [...unsent(), ...(writes.typing ? asWrites(writes.typing) : [])];
  try {
    if (!list.length && !writes.held.length) localStorage.removeItem(address);
    else localStorage.setItem(address, JSON.stringify({ list, held: writes.held }));
  } catch {
    localStorage.removeItem(address); // too large to keep; leaving the page asks first
  }
}

/**
 * Takes over what this game's closed or reloaded pages had not saved. Each page holds a lock on its
 * own for as long as it lives.
 * @param {string} game
 */
export async function adoptUnsaved(game) {
  const start = `pnp unsaved ${game} `;
  address = start + newKey();
  await new Promise((held) =>
    navigator.locks.request(address, () => new Promise(() => held(true))),
  );
  for (const other of Object.keys(localStorage).filter((name) => name.startsWith(start))) {
    navigator.locks.request(other, () => {
      const { list = [], held = [] } = JSON.parse(localStorage.getItem(other) ?? "{}");
      update({ held: [...writes.held, ...held] });
      enqueue(list);
      localStorage.removeItem(other);
    });
  }
  addEventListener("beforeunload", (event) => isSaved() || event.preventDefault());
}
