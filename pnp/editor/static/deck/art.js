// Giving a card, or a box, a picture or an icon.

import { because, call, reasonsOf } from "../frame/api.js";
import { pile } from "../frame/game.js";
import { chooseIcon } from "../frame/icons.js";
import { complain, say, tell } from "../frame/notices.js";
import { go, place } from "../frame/place.js";
import { newKey, write, writes } from "../frame/writes.js";
import { h } from "../ui/dom.js";
import { focus, once } from "../ui/store.js";
import { chooseFiles } from "../ui/widgets.js";
import { fold, plural } from "../ui/words.js";
import { adding, isExpression, layoutDraft, select, WHOLE, written } from "./layout.js";
import { quadOf, reaches } from "./plane.js";
import { printAnswer, printed } from "./print.js";
import { cardTable, editableRow, filling, lockOf, nameOf } from "./table.js";

/** @typedef {import("../frame/writes.js").Draft} Draft */

const PICTURE = "\0picture"; // with a number, it stands for the name that the server will give it

/** @param {(file: File) => unknown} take */
export const choosePicture = (take) => chooseFiles({ accept: "image/*" }, ([file]) => take(file));

/**
 * Puts pictures in the game's folder, and then to use; all is undone together. The changes are
 * described before any is sent, so they go where the user was, wherever they are by then.
 * @param {File | File[]} given
 * @param {(...names: string[]) => (Draft | undefined | false)[]} use
 * @returns {Promise<boolean>} whether all was done
 */
export async function withPicture(given, use) {
  const [files, merge, { view, deck }] = [[given].flat(), newKey(), place];
  const changes = JSON.stringify(use(...files.map((_, n) => PICTURE + n)).filter(Boolean));
  /** @type {Map<string, string>} */
  const names = new Map();
  for (const file of files) {
    const asked = { view, deck, merge, name: file.name, label: `Add ${file.name}` };
    const added = await call("add_picture", asked, file).catch((error) =>
      complain(reasonsOf(error)),
    );
    if (!added) return false;
    names.set(PICTURE + names.size, added.name);
  }
  /** @type {Draft[]} */
  const drafts = JSON.parse(changes, (_, value) => names.get(value) ?? value);
  const done = await Promise.all(
    drafts.map((one) => write({ ...one, asked: { ...one.asked, merge } })),
  );
  return done.every(Boolean);
}

/** @param {File} file */
export async function addPictureBox(file) {
  const [was, box] = [
    { ...place },
    adding("a picture", { image: `${PICTURE}0`, fit: "contain" }, [0.5, 0.5]),
  ];
  if (!box)
    return complain(because("this side is not a layout", "Name the picture in its template."));
  const isDone = await withPicture(file, () => [box.draft]);
  if (isDone && place.box === was.box && place.deck === was.deck && place.side === was.side)
    go({ box: box.id });
}

export function chooseCardIcon() {
  const card = editableRow();
  if (card)
    chooseIcon((icon) =>
      write(filling(`Choose an icon for ${card.name}`, { [card.row]: { icon } })),
    );
}

/**
 * The columns that hold a card's crop of the picture in a field.
 * @param {string} field
 * @param {string} key "focus" or "zoom"
 */
export const cropColumn = (field, key) => `${field.replace(/\W+/g, "_")}_${key}`;

/** @type {(field: string, name: string) => Record<string, string>} without the last picture's crop */
const pictureCells = (field, name) => ({
  [field]: name,
  [cropColumn(field, "focus")]: "",
  [cropColumn(field, "zoom")]: "",
});

/**
 * Each of several pictures goes to the card that it is named for. The rest wait in art/.
 * @param {File[]} files
 * @param {Point} point
 */
export async function dropPictures(files, point) {
  const [table, print] = [cardTable(), printed()];
  if (files.length === 1 || !table || !print) return dropPicture(files[0], point);
  if (print.side === "back") return complain(because("a back takes one picture at a time"));
  const plain = (/** @type {string} */ name) => fold(name).replace(/[^\p{L}\p{N}]/gu, "");
  const cards = table.rows.filter((row) => !lockOf(table, row));
  const owners = files.map(({ name }) =>
    cards.filter((row) => plain(nameOf(table, row)) === plain(name.replace(/\.\w+$/, ""))),
  );
  const [field, spare] = [
    pictureField(print) ?? "image",
    files.filter((_, n) => !owners[n].length),
  ];
  /** @param {string[]} names */
  const use = (...names) => {
    const cells = owners.flatMap((rows, n) =>
      rows.map(({ key }) => [key, pictureCells(field, names[n])]),
    );
    return [cells.length > 0 && filling("Give cards their pictures", Object.fromEntries(cells))];
  };
  if (!(await withPicture(files, use))) return;
  const rest =
    spare.length > 0 &&
    ` These are in art/, on no card: ${spare.map(({ name }) => name).join(", ")}.`;
  tell(
    rest ? "warning" : "fine",
    h(
      "p",
      `${plural(files.length - spare.length, "picture")} went to the cards of the same names.`,
      rest,
    ),
  );
}

/**
 * The field of the card's own picture, if the face has one.
 * @param {Api.Print} print
 */
const pictureField = ({ marks, layouts }) =>
  marks.find((mark) => mark.kind === "image" && mark.field)?.field ??
  /"image":"\{\{\s*card(?:\.get\(')?\.?(\w+)/.exec(JSON.stringify(layouts))?.[1];

/**
 * The picture goes where it was dropped, if a picture is there. If not, it becomes the card's own
 * on a front, and a new box on a back.
 * @param {File} file
 * @param {Point} [point]
 */
export async function dropPicture(file, point) {
  const print = printed();
  if (!print) return;
  const box = print.boxes.findLast(
    (one) => one.holds === "image" && point && reaches(quadOf(one), point, 0),
  );
  if (box && !box.field && !isExpression(written(box)?.own.image)) {
    return withPicture(file, (value) => [
      layoutDraft("Change a picture", box, { op: "set", box: box.key, name: "image", value }),
    ]);
  }
  if (print.side === "back" && !box?.field.startsWith("back")) return addPictureBox(file);
  const card = editableRow();
  if (!card) return;
  const shown = box?.field || pictureField(print);
  const field = shown || "image";
  const lacksBox = written(WHOLE) && !shown && !pile()?.usual;
  const isDone = await withPicture(file, (name) => [
    filling(`Give ${card.name} a picture`, { [card.row]: pictureCells(field, name) }),
    lacksBox && adding("a picture", { image: "{{ card.image }}" }, [0.8, 0.6])?.draft,
  ]);
  const isStillShown = () =>
    place.row === card.row && place.deck === print.deck && printAnswer().isFresh;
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
  const placed = boxes.find((one) => one.holds === "image" && one.field === field);
  if (placed && place.view === "design" && !place.source && !writes.typing?.text) {
    select(placed);
    go({ cropping: true });
    focus(".surface");
  } else if (face && !marks.some((mark) => mark.field === field)) {
    say(`It is in the column "${field}", which this side's template does not print.`);
  }
}
