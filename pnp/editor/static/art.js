// Giving a card, or a box, a picture or an icon.

import { refusal, upload } from "./api.js";
import { add } from "./box_actions.js";
import { focusCard } from "./card_bar.js";
import { chooseIcon } from "./icon_search.js";
import { WHOLE, boundColumns, isExpression, selecting, written } from "./layout.js";
import { complain, say } from "./notices.js";
import { quadOf, reaches } from "./plane.js";
import { go, pile, refresh, state } from "./state.js";
import { chooseFiles } from "./widgets.js";
import { attempt, enqueue, setting, writeCards, writeTree } from "./writing.js";

const FIELD = /^\s*\{\{\s*card(?:\.get\(['"]|\.)(\w+)/;

/** @param {(file: File) => unknown} take */
export const choosePicture = (take) => chooseFiles({ accept: "image/*" }, ([file]) => take(file));

/**
 * Puts a picture in the game's folder, and then to use: both are undone together.
 * @param {File} file
 * @param {(name: string, merge: string) => Promise<unknown>} use
 */
export const withPicture = (file, use) =>
  attempt(enqueue(() => upload("add-picture", file)).then((added) => use(added.file, added.merge)));

/** @param {File} file */
export const addPictureBox = (file) =>
  withPicture(file, (image, merge) => add("a picture", { image }, [0.5, 0.5], merge));

/**
 * Sets a card's field, whose column is added if there is none.
 * @param {Printed} print
 * @param {Record<string, string>} values by the names that its template knows
 * @param {string} label
 * @param {string} [merge]
 */
async function fill({ card }, values, label, merge) {
  if (card.locked) return (complain([card.locked]), false);
  const edits = Object.entries(values).map(([field, text]) => {
    const heading = boundColumns().find(({ name }) => name === field)?.heading ?? field;
    return { op: "fill", row: card.row, heading, text };
  });
  return writeCards(label, card, edits, merge);
}

export async function chooseCardIcon() {
  const [print, icon] = [state.print, await chooseIcon()];
  if (print && icon) await fill(print, { icon }, `Choose an icon for ${print.name}`);
}

/**
 * The picture goes where it was dropped, if a picture is there; or else becomes the card's own.
 * @param {File} file
 * @param {Point} [point]
 */
export async function dropPicture(file, point) {
  const print = state.print;
  if (!print) return;
  const box = print.boxes.findLast(
    (one) => one.holds === "image" && point && reaches(quadOf(one), point, 0),
  );
  if (box && !box.field && !isExpression(written(box)?.image)) {
    const layout = print.layouts[box.layout];
    await withPicture(file, (name, merge) =>
      writeTree("Change a picture", layout, [setting([...box.path, "image"], name)], merge),
    );
    return;
  }
  if (print.card.locked) return complain([print.card.locked]);
  const bound = /"image":"\{\{\s*card(?:\.get\(')?\.?(\w+)/.exec(
    JSON.stringify(print.layouts),
  )?.[1];
  const shown = print.marks.find((mark) => mark.kind === "image" && mark.field)?.field;
  const field = box?.field || shown || bound || "image";
  const lacksBox = written(WHOLE) && !box?.field && !shown && !bound && !pile()?.usual;
  await withPicture(file, async (name, merge) => {
    if (!(await fill(print, { [field]: name }, `Give ${print.name} a picture`, merge))) return;
    if (lacksBox) await add("a picture", { image: "{{ card.image }}" }, [0.8, 0.6], merge);
    await refresh();
    const placed = state.print?.boxes.find((one) => one.holds === "image" && one.field === field);
    if (placed) {
      go({ ...selecting(placed), cropping: state.view === "design" && !state.source });
      focusCard();
    } else if (!state.print?.marks.some((mark) => mark.field === field) && !state.failure.length) {
      say(`It is in the column "${field}", which this side's template does not print.`);
    }
  });
}

/**
 * A picture that a card names keeps its crop in that card's row, and any other in its box.
 * @param {Printed} print
 * @param {PlacedBox} box
 * @param {{focus: number[], zoom: number}} crop
 * @param {string} merge
 */
export async function writeCrop(print, box, crop, merge) {
  const [file, own, label] = [print.layouts[box.layout], written(box) ?? {}, "Crop a picture"];
  const values = Object.entries({
    focus: crop.focus.map((share) => `${+(100 * share).toFixed(1)}%`).join(" "),
    ...(crop.zoom !== (box.shown.zoom ?? 1) && { zoom: `${+crop.zoom.toFixed(2)}` }),
  });
  /** @type {Record<string, string>} */
  const cells = {};
  const edits = [];
  for (const [key, value] of values) {
    const column = `${box.field.replace(/\W+/g, "_")}_${key}`;
    const named = new RegExp(`\\bthe\\.${key}\\b`).test(own[key])
      ? column
      : FIELD.exec(own[key])?.[1];
    if (named) cells[named] = value;
    else if (isExpression(own[key])) {
      const message = `this box's \`${key}\` is an expression, which a drag does not replace`;
      return attempt(Promise.reject(refusal(message, "Change the expression in the panel.")));
    } else if (box.field) {
      const otherwise = own[key] ? ` or ${JSON.stringify(own[key])}` : "";
      cells[column] = value;
      edits.push(setting([...box.path, key], `{{ card.get('${column}')${otherwise} }}`));
    } else edits.push(setting([...box.path, key], value));
  }
  if (Object.keys(cells).length && !(await fill(print, cells, label, merge))) return;
  if (edits.length) await writeTree(label, file, edits, merge);
}
