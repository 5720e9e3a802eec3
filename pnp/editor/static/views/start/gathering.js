// The files that a new game is to be made of. They may come in several drops.

import { h } from "../../ui/dom.js";
import { asDropped } from "../../ui/dropped.js";
import { glyph } from "../../ui/glyphs.js";
import { part } from "../../ui/store.js";
import { button, chooseFiles, options, tool } from "../../ui/widgets.js";
import { plural } from "../../ui/words.js";

/** @typedef {import("../../ui/dropped.js").Dropped} Dropped */

const SHEET = /\.(csv|tsv|txt|xls[xm]|ods|json|ya?ml)$/i;
const PICTURE = /\.(png|jpe?g|webp|svg|gif|bmp|tiff?|hei[cf]|jfif|avif|psd|pdf)$/i;
const FONT = /\.([ot]t[fc]|woff2?)$/i;
const OTHER_SHEET = /\.(xls|numbers|gsheet|docx?)$/i;

const [held, update] = part("gathered", { files: /** @type {Dropped[]} */ ([]), sheet: "" });

/** @param {RegExp} kind */
const ofKind = (kind) => held.files.filter(({ path }) => kind.test(path));

const wholeGame = () => ofKind(/(^|\/)game\.ya?ml$/).at(0);

/** A readme among pictures is no card file. */
const sheets = () =>
  ofKind(SHEET).filter(({ path }) => !/(^|\/)(readme|licen[cs]e)[^/]*$/i.test(path));

const sheet = () =>
  sheets().find(({ path }) => path === held.sheet) ??
  sheets().find(({ path }) => !/\.(txt|json)$/i.test(path)) ??
  sheets().at(0);

/** @param {Dropped[]} files */
export function gather(files) {
  const added = files.filter(({ path }) => !/(^|\/)~\$/.test(path)); // Excel's locks
  const kept = held.files.filter(({ path }) => !added.some((one) => one.path === path));
  const last = added.length === 1 && SHEET.test(added[0].path) ? added[0].path : held.sheet;
  update({ files: [...kept, ...added], sheet: last });
}

/** @param {File[]} files */
const gatherFiles = (files) => gather(asDropped(files));

/** Those that the game needs. */
export const gathered = () =>
  wholeGame() ? held.files : [sheet() ?? [], ofKind(PICTURE), ofKind(FONT)].flat();

/** @param {RegExp} kind */
const drop = (kind) => update({ files: held.files.filter(({ path }) => !kind.test(path)) });

/**
 * @param {import("../../ui/glyphs.js").Glyph} picture
 * @param {string} title
 * @param {import("../../ui/dom.js").Child} words
 * @param {import("../../ui/dom.js").Child} tools
 * @param {boolean} isFilled
 */
const slot = (picture, title, words, tools, isFilled) =>
  h(
    "div.slot",
    { class: isFilled && "fine" },
    glyph(isFilled ? "tick" : picture),
    h("h3", title),
    h("div.aside", words),
    h("div.buttons", tools),
  );

function cardsSlot() {
  const [own, [other]] = [wholeGame() ?? sheet(), ofKind(OTHER_SHEET)];
  const paths = sheets().map(({ path }) => [path]);
  const words =
    own && paths.length > 1 && !wholeGame()
      ? h(
          "select",
          {
            "aria-label": "The file that holds the cards",
            value: own.path,
            onchange: ({ currentTarget }) => update({ sheet: currentTarget.value }),
          },
          options(paths),
        )
      : own
        ? h("b", own.path)
        : other
          ? `${other.file.name} cannot be read. Save it as .xlsx or CSV.`
          : ofKind(PICTURE).length
            ? "With none, each picture is a whole card."
            : "Excel, ODS or CSV: a row for each card.";
  const tools = [
    button("Choose a spreadsheet", () => chooseFiles({ multiple: true }, gatherFiles)),
    own && tool("close", "Take the spreadsheet out", () => drop(SHEET)),
  ];
  return slot("table", "Your cards", words, tools, Boolean(own));
}

function artSlot() {
  const count = ofKind(PICTURE).length;
  const words = count ? h("b", plural(count, "picture")) : "A folder of pictures, if you have any.";
  const tools = [
    button("Choose a folder", () => chooseFiles({ webkitdirectory: true }, gatherFiles)),
    count > 0 && tool("close", "Take the pictures out", () => drop(PICTURE)),
  ];
  return slot("image", "Your art", words, tools, count > 0);
}

export const slots = () => h("div.drop-zone", cardsSlot(), artSlot());
