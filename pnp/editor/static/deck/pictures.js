// Choosing a picture, putting it in the game's folder, and naming it for a card.

import { call, reasonsOf } from "../frame/api.js";
import { components, settingsDraft, written } from "../frame/game.js";
import { complain } from "../frame/notices.js";
import { place } from "../frame/place.js";
import { query, unseen } from "../frame/queries.js";
import { newKey, write } from "../frame/writes.js";
import { h } from "../ui/dom.js";
import { button, chooseFiles, closeDialog, openDialog, pictured } from "../ui/widgets.js";
import { columnKey } from "./edits.js";
import { lookingUp, lookupIn, quoted, reference } from "./formulas.js";
import { fileName } from "./namesakes.js";
import { cardsDraft } from "./table.js";

/**
 * @typedef {import("../frame/writes.js").Draft} Draft
 * @typedef {import("./table.js").Table} Table
 * @typedef {File | Api.Picture} Source a new file, or one that the game has
 */

export const PICTURE = "\0picture"; // with a number, it stands for the name that the server will give it

export const gamePictures = () => query("game_pictures", {}).value ?? [];

/** @param {(source: Source) => unknown} take */
export async function choosePicture(take) {
  const choose = (/** @type {Source} */ source) => {
    closeDialog();
    take(source);
  };
  const browse = () => chooseFiles({ accept: "image/*" }, ([file]) => choose(file));
  const known = await call("game_pictures", {}).catch(() => []);
  if (!known.length) return browse();
  openDialog("picture-list", "Choose a picture", () => [
    h("div.buttons", pictured("drop", "From this computer…", browse, { autofocus: true })),
    h(
      "div.picture-tiles",
      known.map((one) =>
        button([thumbnail(one), h("span.name", fileName(one.path))], () => choose(one), {
          title: one.path,
        }),
      ),
    ),
  ]);
}

/** @param {Source} source */
export function thumbnail(source) {
  if (!(source instanceof File))
    return h("img.thumbnail", { src: source.address, alt: "", loading: "lazy" });
  /** @param {HTMLCanvasElement} canvas */
  const mounted = async (canvas) => {
    const small = await createImageBitmap(source, { resizeHeight: 96 }).catch(() => null);
    if (!small) return; // an SVG, which the browser will not draw from a file
    Object.assign(canvas, { width: small.width, height: small.height });
    canvas.getContext("2d")?.drawImage(small, 0, 0);
  };
  return h("canvas.thumbnail", { key: `${source.name} ${source.size}`, mounted });
}

/**
 * Its width over its height; 1 if the browser cannot tell.
 * @param {Source} source
 */
export async function proportionsOf(source) {
  try {
    if (!(source instanceof File)) {
      const image = Object.assign(new Image(), { src: source.address });
      await image.decode();
      return image.naturalWidth / image.naturalHeight || 1;
    }
    if (/\.svg$/i.test(source.name)) {
      const box = /viewBox=["']([^"']+)/.exec(await source.text())?.[1].trim() ?? "";
      const [, , width, height] = box.split(/[\s,]+/).map(Number);
      return width / height || 1;
    }
    const { width, height } = await createImageBitmap(source);
    return width / height;
  } catch {
    return 1;
  }
}

/**
 * Puts pictures in the game's folder, and then to use; all is undone together. The changes are
 * described before any is sent, so they go where the user was, wherever they are by then.
 * @param {Source | Source[]} given
 * @param {(...names: string[]) => (Draft | undefined | false)[]} use
 * @param {object} [more]
 * @param {(count: number) => unknown} [more.report] is told how many are in the folder so far
 * @param {string[]} [more.over] for each, the path of a picture that it replaces, or a blank
 * @returns {Promise<boolean>} whether all was done
 */
export async function withPicture(given, use, { report, over = [] } = {}) {
  const [sources, merge, { view, deck }] = [[given].flat(), newKey(), place];
  const changes = JSON.stringify(use(...sources.map((_, n) => `${PICTURE}${n};`)).filter(Boolean));
  /** @type {string[]} */
  const names = [];
  for (const one of sources) {
    try {
      if (one instanceof File) {
        const label = sources.length > 1 ? "Add pictures" : `Add ${one.name}`;
        const asked = { view, deck, merge, name: one.name, label, over: over[names.length] };
        names.push((await call("add_picture", asked, one)).name);
      } else names.push(one.path);
    } catch (error) {
      complain(reasonsOf(error));
      return false;
    }
    report?.(names.length);
  }
  /** @type {Draft[]} */
  const drafts = JSON.parse(changes, (_, value) => withNames(value, names));
  const done = await Promise.all(
    drafts.map((one) => write({ ...one, asked: { ...one.asked, merge } })),
  );
  return done.every(Boolean);
}

/**
 * A stand-in for a name is a whole value, or a whole string in an expression.
 * @param {unknown} value
 * @param {string[]} names
 */
function withNames(value, names) {
  if (typeof value !== "string") return value;
  return value
    .replace(new RegExp(`'${PICTURE}(\\d+);'`, "g"), (_, n) => quoted(names[n]))
    .replace(new RegExp(`^${PICTURE}(\\d+);$`), (_, n) => names[n]);
}

/**
 * The columns that hold a card's crop of the picture in a field.
 * @param {string} field
 * @param {string} key "focus" or "zoom"
 */
export const cropColumn = (field, key) => `${field.replace(/\W+/g, "_")}_${key}`;

/** @type {(table: Table, name: string) => Api.Column | undefined} */
const columnIn = ({ columns }, name) =>
  columns.find(({ field, front, heading }) => [front, field, heading].includes(name));

/**
 * A column that game.yaml works out for a deck, as the user has left it.
 * @param {string} deck
 * @param {string} field
 */
export function computed(deck, field) {
  const path = [components().find(({ name }) => name === deck)?.section ?? "", deck, "computed"];
  const own = `${[...path, field]}`;
  const last = unseen(query("outline", {}))
    .flatMap(({ route, asked }) => (route === "write_settings" ? asked.edits : []))
    .findLast((edit) => `${edit.path}` === own);
  return { path: [...path, field], formula: `${last?.value ?? written([...path, field])}` };
}

/**
 * Cards whose file is not changed here get their pictures from a list in game.yaml, by their names.
 * @param {Table} table
 * @param {string} field
 */
function listOf(table, field) {
  const [{ path, formula }, named] = [
    computed(table.deck, field),
    table.columns.find(({ role, field }) => role === "name" && field),
  ];
  const by = named ? reference(named.field) : "card.id";
  const isNeeded = !columnIn(table, field) && (table.locked || table.rows.some((r) => r.fixed));
  const lookup = lookupIn(formula) ?? (isNeeded ? { by, rows: [], other: "" } : undefined);
  const keyOf = (/** @type {Api.Row} */ row) => (named ? (row.cells[named.key] ?? "") : row.id);
  return lookup?.by === by ? { path, lookup, keyOf } : undefined;
}

/**
 * What a card names as its picture.
 * @param {Table} table
 * @param {string} field
 * @returns {(row: Api.Row) => string}
 */
export function pictureOf(table, field) {
  const [list, column] = [listOf(table, field), columnIn(table, field)];
  const listed = new Map(list?.lookup.rows.map(([name, picture]) => [name, picture]));
  return (row) => (list ? listed.get(list.keyOf(row)) : row.cells[column?.key ?? ""]) ?? "";
}

/** @type {(table: Table, field: string) => boolean} */
export const takesPictures = (table, field) => Boolean(!table.locked || listOf(table, field));

/**
 * Gives cards their pictures, without the crops of those that they had.
 * @param {string} label
 * @param {Table} table
 * @param {string} field
 * @param {[row: Api.Row, picture: string, keepsCrop?: boolean][]} given
 * @returns {Draft}
 */
export function giving(label, table, field, given) {
  const [list, column] = [listOf(table, field), columnIn(table, field)];
  if (list) {
    const rows = new Map(list.lookup.rows.map(([name, picture]) => [name, picture]));
    for (const [row, picture] of given) rows.set(list.keyOf(row), picture);
    return settingsDraft(label, [list.path, lookingUp({ ...list.lookup, rows: [...rows] })]);
  }
  const crops = ["focus", "zoom"].flatMap((key) => columnIn(table, cropColumn(field, key)) ?? []);
  const cells = given.flatMap(([{ key: row }, text, keepsCrop]) => [
    { row, column: column?.key ?? columnKey(field), text },
    ...(keepsCrop ? [] : crops).map(({ key }) => ({ row, column: key, text: "" })),
  ]);
  /** @type {Api.ColumnEdit[]} */
  const added = column ? [] : [{ op: "add-column", heading: field }];
  return cardsDraft(table, label, [...added, { op: "set", cells }]);
}
