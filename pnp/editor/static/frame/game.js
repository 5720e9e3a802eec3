// The game's decks and settings.

import { place } from "./place.js";
import { foreseeing, query, unseen } from "./queries.js";
import { draft } from "./writes.js";

/** @typedef {(string | number)[]} KeyPath */

export const outline = () => query("outline", {}).value;

/** What pnp itself offers: sizes, looks, fonts and exports. */
export const catalogue = () => query("catalogue", {}, { lasting: true }).value;

/** The deck that is shown. */
export const pile = () => outline()?.decks.find(({ name }) => name === place.deck);

/** Every deck, set of tokens, board, die and box. */
export const components = () => [...(outline()?.decks ?? []), ...(outline()?.nets ?? [])];

/** The one that is shown, which under Design may be a die or a box. */
export const component = () => components().find(({ name }) => name === place.deck);

export const fonts = () =>
  [...new Set([...(catalogue()?.fonts ?? []), ...(outline()?.fonts ?? [])])].sort();

/** @type {(holder: any, edit: {path: KeyPath, value: unknown}) => any} */
function withSetting(holder, { path: [key, ...path], value }) {
  const inner = path.length ? withSetting(holder?.[key], { path, value }) : value;
  if (Array.isArray(holder)) return holder.toSpliced(Number(key), 1, ...(inner ? [inner] : []));
  const changed = { ...(typeof holder === "object" && holder), [key]: inner };
  if (inner === "") delete changed[key];
  return changed;
}

const foreseen = foreseeing(withSetting);

/** As the user has left them, with the changes that are still on their way. */
function settings() {
  const answer = query("outline", {});
  const own = unseen(answer).filter(({ route }) => route === "write_settings");
  return answer.value?.settings && foreseen(answer.value.settings, own);
}

/**
 * What game.yaml has at a path: text, a list or a mapping; "" where it has nothing.
 * @param {KeyPath} path
 * @returns {any}
 */
export const written = (path) =>
  path.reduce(
    (/** @type {any} */ holder, key) =>
      holder && typeof holder === "object" && Object.hasOwn(holder, key) ? holder[key] : "",
    settings(),
  ) ?? "";

/**
 * The keys of the mapping at a path.
 * @param {KeyPath} path
 */
export const keysAt = (path) =>
  typeof written(path) === "object" ? Object.keys(written(path)) : [];

/**
 * A change to game.yaml. A blank value takes its key out.
 * @param {string} label
 * @param {...[KeyPath, unknown]} settings
 */
export const settingsDraft = (label, ...settings) =>
  draft("write_settings", label, { edits: settings.map(([path, value]) => ({ path, value })) });

/**
 * A setting of game.yaml, for a control.
 * @param {string} label
 * @param {KeyPath} path
 * @param {(text: string) => unknown} [read] the value that some text stands for
 * @returns {import("./fields.js").Field}
 */
export function setting(label, path, read = (text) => text) {
  const held = written(path);
  const value = [held]
    .flat()
    .map((one) => (typeof one === "string" ? one : JSON.stringify(one)))
    .join(", ");
  return {
    id: `setting ${JSON.stringify(path)}`,
    value,
    isForeseen: true,
    save(text, from) {
      const was = from === value ? held : from === null ? null : read(from);
      const edits = [{ path, value: read(text), was }];
      return draft("write_settings", `Set ${label.toLowerCase()}`, { edits });
    },
  };
}
