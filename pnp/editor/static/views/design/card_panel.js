// The fields of the card that is shown.

import { chooseCardIcon, choosePicture, dropPicture, withPicture } from "../../deck/art.js";
import {
  cardTable,
  cellField,
  chosenRow,
  lockOf,
  nameOf,
  namesIcon,
  namesPicture,
} from "../../deck/table.js";
import { idOf, labelled, pick, typable } from "../../frame/fields.js";
import { chooseIcon } from "../../frame/icons.js";
import { remark } from "../../frame/notices.js";
import { h } from "../../ui/dom.js";
import { pictured, tool } from "../../ui/widgets.js";

/**
 * One field of the card that is shown.
 * @param {Api.Column} column
 * @param {string} label
 */
export function cellControl(column, label) {
  const [table, row] = [cardTable(), chosenRow()];
  if (!table || !row) return null;
  const [field, isLocked] = [cellField(table, row, column), Boolean(lockOf(table, row))];
  const id = idOf(field.id);
  const addIcon = () => {
    const { value, selectionStart, selectionEnd } = /** @type {HTMLTextAreaElement} */ (
      document.getElementById(id)
    );
    const among = (/** @type {string} */ icon) =>
      `${value.slice(0, selectionStart)}{${icon}}${value.slice(selectionEnd)}`;
    chooseIcon((icon) => pick(field, namesIcon(column) ? icon : among(icon)));
  };
  const addPicture = () =>
    choosePicture((file) => withPicture(file, (name) => [field.save(name, null)]));
  const chooser = namesPicture(column, field.value)
    ? tool("image", "Choose a picture", addPicture)
    : column.field && tool("icon", "Choose an icon", addIcon);
  const look = {
    id,
    rows: 1,
    dir: "auto",
    spellcheck: true,
    readonly: isLocked,
    "data-column": column.key,
  };
  return labelled(
    label,
    field.id,
    [h("textarea", { ...typable(field), ...look }), !isLocked && chooser],
    {
      class: "wide",
    },
  );
}

export function cardPanel() {
  const [table, row] = [cardTable(), chosenRow()];
  if (!table || !row)
    return table && h("p.remark", "The card that was shown is no longer in the deck.");
  const lock = lockOf(table, row);
  const buttons = h(
    "div.buttons.wide",
    pictured("image", "Add a picture", () => choosePicture(dropPicture)),
    pictured("icon", "Choose an icon", chooseCardIcon),
  );
  return h(
    "div.panel.card-panel",
    h("header", h("h2.name", nameOf(table, row)), h("span.aside.name", table.file)),
    h(
      "section.fields",
      lock ? h("div.wide", remark(lock, "note")) : buttons,
      table.columns.map((column) => column.heading && cellControl(column, column.heading)),
    ),
  );
}
