// The fields of the card that is shown.

import { arrange, el } from "../../preview/static/dom.js";
import { chooseCardIcon, choosePicture, dropPicture, withPicture } from "./art.js";
import { bind, labelled } from "./controls.js";
import { chooseIcon } from "./icon_search.js";
import { sentence } from "./notices.js";
import { state } from "./state.js";
import { pictured, toolButton } from "./widgets.js";
import { writeCards } from "./writing.js";

/**
 * @param {Column} column
 * @param {string} text in one of its cells
 */
export const namesPicture = ({ front }, text) =>
  front === "image" || /\.(png|jpe?g|webp|svg|gif)$/i.test(text);

/** @param {Column} column */
export const namesIcon = ({ front }) => /(^|[_.])icon$/.test(front);

/** One field of a card. */
export function cellControl() {
  const input = Object.assign(el("textarea"), { rows: 1, dir: "auto" });
  const bound = bind(input, true);
  let [pickIcon, pickPicture] = [() => {}, () => {}];
  const icon = toolButton("icon", "Choose an icon", () => pickIcon());
  const picture = toolButton("image", "Choose a picture", () => pickPicture());
  const element = labelled("", input, icon, picture);
  const caption = /** @type {HTMLElement} */ (element.firstChild);
  element.classList.add("wide");
  return {
    element,
    focus: () => input.select(),
    /**
     * @param {Printed} print
     * @param {number} index of the column
     * @param {string} label
     */
    show({ card, name }, index, label) {
      const [column, text] = [card.columns[index], card.rows[0].cells[index]];
      /** @type {Save} */
      const save = (typed, merge) =>
        writeCards(
          `Edit ${column.heading} of ${name}`,
          card,
          [{ op: "paste", row: card.row, column: index, block: [[typed]] }],
          merge,
        );
      caption.textContent = label;
      input.readOnly = Boolean(card.locked);
      input.title = card.locked ? `${sentence(card.locked.message)} ${card.locked.hint}` : "";
      picture.hidden = input.readOnly || !namesPicture(column, text);
      icon.hidden = input.readOnly || !picture.hidden || !column.field;
      bound(text, save);
      pickPicture = () => choosePicture((file) => withPicture(file, save));
      pickIcon = async () => {
        const chosen = await chooseIcon();
        if (!chosen) return;
        if (namesIcon(column)) input.value = chosen;
        else input.setRangeText(`{${chosen}}`, input.selectionStart, input.selectionEnd, "end");
        input.focus();
        for (const type of ["input", "change"]) input.dispatchEvent(new Event(type));
      };
    },
  };
}

/** @type {ReturnType<typeof cellControl>[]} */
const cells = [];
const title = el("h2", "name");
const where = el("span", "aside name");
const locked = el("p", "remark wide");
const buttons = el(
  "div",
  "buttons wide",
  pictured("image", "Add a picture", () => choosePicture(dropPicture)),
  pictured("icon", "Choose an icon", chooseCardIcon),
);
const fields = el("section", "fields");
export const cardPanel = el("div", "card-panel", el("header", "", title, where), fields);

/** @param {string} field as the template knows it */
export function focusField(field) {
  const index = state.print?.card.columns.findIndex(
    (column) => column.front === field || column.field === field,
  );
  cells[index ?? -1]?.focus();
}

export function drawCardPanel() {
  const { print } = state;
  if (!print) return arrange(fields, []);
  const { columns, locked: why, file } = print.card;
  [title.textContent, where.textContent] = [print.name, file];
  locked.textContent = why ? `${sentence(why.message)} ${why.hint}` : "";
  const shown = columns.flatMap(({ heading }, index) => {
    cells[index] ??= cellControl();
    cells[index].show(print, index, heading);
    return heading ? cells[index].element : [];
  });
  arrange(fields, [why ? locked : buttons, ...shown]);
}
