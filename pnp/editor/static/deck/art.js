// What a drop on the card does: a picture, many pictures, or a font.

import { because } from "../frame/api.js";
import { pile, settingsDraft } from "../frame/game.js";
import { chooseIcon } from "../frame/icons.js";
import { complain, say } from "../frame/notices.js";
import { go, place } from "../frame/place.js";
import { write, writes } from "../frame/writes.js";
import { focus, once } from "../ui/store.js";
import { boundColumns, isAlike } from "./columns.js";
import { addFonts, FONT } from "./fonts.js";
import { inBraces, isExpression, lookingUp, lookupIn } from "./formulas.js";
import { layoutDraft, partOf, select, setting, WHOLE, written } from "./layout.js";
import { matchPictures } from "./matcher.js";
import { PRINTABLE } from "./namesakes.js";
import { adding } from "./new_boxes.js";
import { giving, PICTURE, proportionsOf, takesPictures, withPicture } from "./pictures.js";
import { quadOf, reaches } from "./plane.js";
import { printAnswer, printed } from "./print.js";
import { cardTable, chosenRow, editableRow, filling, nameOf } from "./table.js";

/** @typedef {import("./pictures.js").Source} Source */

const LONGER_SIDE = 30; // mm on a poker card, of a new picture's box

/**
 * @param {import("../ui/dropped.js").Dropped[]} dropped
 * @param {Point} point
 */
export function dropFiles(dropped, point) {
  const fonts = dropped.filter(({ path }) => FONT.test(path)).map(({ file }) => file);
  const hasPictures = dropped.some(({ path }) => PRINTABLE.test(path));
  if (fonts.length && !hasPictures) return addFonts(fonts);
  if (fonts.length) addFonts(fonts, () => {});
  if (dropped.length === 1 && /\.zip$/i.test(dropped[0].path))
    return complain(because("that is a zip file", "Unpack it, and drop what it holds."));
  if (dropped.length === 1 && !dropped[0].path.includes("/"))
    return dropPicture(dropped[0].file, point);
  return matchPictures(dropped.filter(({ path }) => !FONT.test(path)));
}

/**
 * The box has the picture's own proportions.
 * @param {Source} source
 */
export async function addPictureBox(source) {
  const [was, ratio] = [{ ...place }, await proportionsOf(source)];
  const isStill = () => place.box === was.box && place.deck === was.deck && place.side === was.side;
  const size = [Math.min(ratio, 1), Math.min(1 / ratio, 1)].map((one) => one * LONGER_SIDE);
  const own = { image: `${PICTURE}0;`, fit: "contain" };
  const box = isStill() ? adding("a picture", own, size) : undefined;
  if (!box)
    return complain(because("this side is not a layout", "Name the picture in its template."));
  if ((await withPicture(source, () => [box.draft])) && isStill()) go({ box: box.id });
}

export function chooseCardIcon() {
  const card = editableRow();
  if (card)
    chooseIcon((icon) =>
      write(filling(`Choose an icon for ${card.name}`, { [card.row]: { icon } })),
    );
}

/**
 * A box's new picture, without the last one's crop.
 * @param {BoxId} id
 * @param {string} image
 */
export function changingPicture(id, image) {
  const own = written(id)?.own ?? {};
  const crop = ["focus", "zoom"].filter((name) => name in own && !isExpression(own[name]));
  const values = { image, ...Object.fromEntries(crop.map((name) => [name, ""])) };
  return layoutDraft("Change a picture", id, ...setting(id.key, values));
}

/**
 * The field that names a box's picture, unless the picture only goes by a column.
 * @param {Api.PlacedBox} box
 */
export const pictureFieldOf = (box) =>
  box.holds === "image" && !lookupIn(inBraces(written(box)?.own.image)) ? box.field : "";

/** The field of the card's own picture, if the face has one. */
export function pictureField() {
  const { boxes = [], marks = [], layouts = {} } = printed() ?? {};
  const marked = boxes.length ? undefined : marks.find((one) => one.kind === "image" && one.field);
  return (
    boxes.map(pictureFieldOf).find(Boolean) ??
    marked?.field ??
    /"image":"\{\{\s*card(?:\.get\(')?\.?(\w+)/.exec(JSON.stringify(layouts))?.[1]
  );
}

/**
 * The change that puts a picture in a box which does not take it from the card's own cell.
 * @param {Api.PlacedBox} box
 * @returns {((name: string) => import("../frame/writes.js").Draft) | undefined}
 */
function replacing(box) {
  const [own, part] = [written(box)?.own ?? {}, partOf(written(box))];
  const lookup = lookupIn(inBraces(own.image));
  const column = boundColumns().find(({ reference }) => reference === lookup?.by);
  const value = column && chosenRow()?.cells[column.key];
  if (part === "logo") {
    return (image) => {
      const value = { ...own.let, logo: { ...own.let?.logo, image } };
      return layoutDraft("Change the logo", box, { op: "set", box: box.key, name: "let", value });
    };
  }
  if (lookup && value) {
    const others = lookup.rows.filter(([one]) => !isAlike(one, value));
    return (name) =>
      changingPicture(box, `{{ ${lookingUp({ ...lookup, rows: [...others, [value, name]] })} }}`);
  }
  return "image" in own && !isExpression(own.image)
    ? (name) => changingPicture(box, name)
    : undefined;
}

/**
 * The picture goes where it was dropped, if a picture is there. If not, it becomes the card's own
 * on a front, and a new box on a back, a die or a box.
 * @param {Source} source
 * @param {Point} [point]
 */
export async function dropPicture(source, point) {
  const [print, table, row] = [printed(), cardTable(), chosenRow()];
  if (!print) return;
  const box = print.boxes.findLast(
    (one) => (pictureFieldOf(one) || replacing(one)) && point && reaches(quadOf(one), point, 0),
  );
  const replace = box && replacing(box);
  if (replace) return withPicture(source, (name) => [replace(name)]);
  const deck = pile();
  if (deck && print.side === "back" && PRINTABLE.test(deck.back)) {
    const path = [deck.section, deck.name, "back"];
    return withPicture(source, (name) => [settingsDraft("Change the back", [path, name])]);
  }
  if (!deck || (print.side === "back" && !box?.field.startsWith("back")))
    return addPictureBox(source);
  const shown = box?.field || pictureField();
  const field = shown || "image";
  if (!table || !row || (!takesPictures(table, field) && !editableRow())) return;
  const lacksBox = written(WHOLE) && !shown && !pile()?.usual;
  const isDone = await withPicture(source, (name) => [
    giving(`Give ${nameOf(table, row)} a picture`, table, field, [[row, name]]),
    lacksBox && adding("a picture", { image: "{{ card.image }}" }, [50, 38])?.draft,
  ]);
  const isStillShown = () =>
    place.row === row.key && place.deck === print.deck && printAnswer().isFresh;
  if (isDone)
    once(
      () => isStillShown() && printed(),
      (now) => now && offerCrop(now, field),
    );
}

/**
 * @param {Api.Print} print
 * @param {string} field
 */
function offerCrop({ boxes, marks, face }, field) {
  const placed = boxes.find((one) => pictureFieldOf(one) === field);
  if (placed && place.view === "design" && !place.source && !writes.typing?.text) {
    if (cardTable()?.locked) return; // there is no cell to keep a crop in
    select(placed);
    go({ cropping: true });
    focus(".surface");
  } else if (face && !marks.some((mark) => mark.field === field)) {
    say(`It is in the column "${field}", which this side's design does not print.`);
  }
}
