// Giving a card, or a box, a picture or an icon.

import { because, call, reasonsOf } from "../frame/api.js";
import { pile } from "../frame/game.js";
import { chooseIcon } from "../frame/icons.js";
import { complain, say } from "../frame/notices.js";
import { go, place } from "../frame/place.js";
import { draft, newKey, write, writes } from "../frame/writes.js";
import { focus, once } from "../ui/store.js";
import { chooseFiles } from "../ui/widgets.js";
import { adding, isExpression, layoutDraft, select, WHOLE, written } from "./layout.js";
import { quadOf, reaches } from "./plane.js";
import { printAnswer, printed } from "./print.js";
import { editableRow, filling } from "./table.js";

/** @typedef {import("../frame/writes.js").Draft} Draft */

const PICTURE = "\0picture"; // stands for the name that the server will give it

/** @param {(file: File) => unknown} take */
export const choosePicture = (take) => chooseFiles({ accept: "image/*" }, ([file]) => take(file));

/**
 * Puts a picture in the game's folder, and then to use; both are undone together. The changes are
 * described before it is sent, so they go where the user was, wherever they are by then.
 * @param {File} file
 * @param {(name: string) => (Draft | undefined | false)[]} use
 * @returns {Promise<boolean>} whether all was done
 */
export async function withPicture(file, use) {
  const [changes, merge] = [JSON.stringify(use(PICTURE).filter(Boolean)), newKey()];
  const { asked } = draft("add_picture", `Add ${file.name}`, { name: file.name, merge });
  const added = await call("add_picture", asked, file).catch((error) => complain(reasonsOf(error)));
  if (!added) return false;
  /** @type {Draft[]} */
  const drafts = JSON.parse(changes, (_, value) => (value === PICTURE ? added.name : value));
  const done = await Promise.all(
    drafts.map((one) => write({ ...one, asked: { ...one.asked, merge } })),
  );
  return done.every(Boolean);
}

/** @param {File} file */
export async function addPictureBox(file) {
  const [was, box] = [
    { ...place },
    adding("a picture", { image: PICTURE, fit: "contain" }, [0.5, 0.5]),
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
    chooseIcon((icon) => write(filling(`Choose an icon for ${card.name}`, card.row, { icon })));
}

/**
 * The columns that hold a card's crop of the picture in a field.
 * @param {string} field
 * @param {string} key "focus" or "zoom"
 */
export const cropColumn = (field, key) => `${field.replace(/\W+/g, "_")}_${key}`;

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
  const bound = /"image":"\{\{\s*card(?:\.get\(')?\.?(\w+)/.exec(
    JSON.stringify(print.layouts),
  )?.[1];
  const shown =
    box?.field || print.marks.find((mark) => mark.kind === "image" && mark.field)?.field || bound;
  const field = shown || "image";
  const uncropped = { [cropColumn(field, "focus")]: "", [cropColumn(field, "zoom")]: "" };
  const lacksBox = written(WHOLE) && !shown && !pile()?.usual;
  const isDone = await withPicture(file, (name) => [
    filling(`Give ${card.name} a picture`, card.row, { [field]: name, ...uncropped }),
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
