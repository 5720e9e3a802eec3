// The fields of the card that is shown.

import { chooseCardIcon, dropPicture } from "../../deck/art.js";
import { boundColumns } from "../../deck/columns.js";
import { WHOLE, written } from "../../deck/layout.js";
import { backFor } from "../../deck/looks.js";
import { chooseFolder, matchPictures, waitingCards } from "../../deck/matcher.js";
import { PRINTABLE } from "../../deck/namesakes.js";
import { choosePicture, giving, withPicture } from "../../deck/pictures.js";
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
import { pile, settingsDraft } from "../../frame/game.js";
import { chooseIcon } from "../../frame/icons.js";
import { remark } from "../../frame/notices.js";
import { go, place } from "../../frame/place.js";
import { write } from "../../frame/writes.js";
import { h } from "../../ui/dom.js";
import { focus } from "../../ui/store.js";
import { button, pictured, tool } from "../../ui/widgets.js";
import { plural } from "../../ui/words.js";
import { addText } from "./actions.js";

/**
 * @param {import("../../frame/fields.js").Field} field in a textarea
 * @param {boolean} [isAlone] the icon takes the text's place, and does not join it at the caret
 */
export const iconTool = (field, isAlone = false) =>
  tool("icon", "Choose an icon", () => {
    const { value, selectionStart, selectionEnd } = /** @type {HTMLTextAreaElement} */ (
      document.getElementById(idOf(field.id))
    );
    const among = (/** @type {string} */ icon) =>
      `${value.slice(0, selectionStart)}{${icon}}${value.slice(selectionEnd)}`;
    chooseIcon((icon) => pick(field, isAlone ? icon : among(icon)));
  });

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
  const addPicture = () =>
    choosePicture((file) =>
      withPicture(file, (name) => [
        giving("Change a picture", table, column.front || column.heading, [[row, name]]),
      ]),
    );
  const chooser = namesPicture(column, field.value)
    ? tool("image", "Choose a picture", addPicture)
    : column.field && iconTool(field, namesIcon(column));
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

/** @param {BoxId | null} box */
function show(box) {
  go({ box });
  focus('.panel > header .segments [aria-pressed="true"]');
}

/** Between this card's words and what all the cards share. */
export const panelChooser = () =>
  !pile()
    ? h("h2", "Colours and fonts")
    : h(
        "div.segments",
        { role: "group", "aria-label": "Panel" },
        button("This card", () => show(null), { "aria-pressed": !place.box }),
        button("Colours and fonts", () => show(WHOLE), {
          "aria-pressed": Boolean(place.box),
        }),
      );

export function cardPanel() {
  const [table, row] = [cardTable(), chosenRow()];
  if (!table || !row)
    return table && h("p.remark", "The card that was shown is no longer in the deck.");
  const deck = pile();
  if (deck && place.side === "back" && PRINTABLE.test(deck.back)) return pictureBack(deck);
  const [lock, waiting] = [lockOf(table, row), waitingCards()];
  /** @param {Api.Column} column */
  const control = (column) => {
    const own = boundColumns().find(({ key }) => key === column.key);
    const isWords = !namesPicture(column, row.cells[column.key] ?? "") && !namesIcon(column);
    return h(
      "div.varied.wide",
      { key: column.key },
      cellControl(column, column.heading),
      own &&
        isWords &&
        written(WHOLE) &&
        button(
          "give it a box",
          () =>
            addText(
              `{{ ${own.reference} }}`,
              column.heading,
              own.values.some((one) => one.length > 24),
            ),
          {
            class: "link shy",
            "aria-label": `Give ${column.heading} a box of its own`,
          },
        ),
    );
  };
  return h(
    "div.panel.card-panel",
    h("header", written(WHOLE) ? panelChooser() : h("h2.name", nameOf(table, row))),
    h(
      "section.fields",
      waiting > 0 &&
        h(
          "p.remark.wide",
          `Your game has pictures for ${plural(waiting, "card")} with none. `,
          button("Match them", () => matchPictures(), { class: "link" }),
        ),
      h(
        "div.buttons.wide",
        pictured("image", "Its picture", () => choosePicture(dropPicture)),
        !lock && pictured("icon", "Its icon", chooseCardIcon),
        pictured("folder", "A folder of pictures, for all cards", chooseFolder),
      ),
      lock && h("div.wide", remark(lock, "note")),
      table.columns.map((column) => column.heading && control(column)),
    ),
  );
}

/** @param {Api.Pile} deck whose back is one picture */
function pictureBack({ section, name, front }) {
  const backed = (/** @type {string} */ back) =>
    settingsDraft("Change the back", [[section, name, "back"], back]);
  const change = () => choosePicture((source) => withPicture(source, (path) => [backed(path)]));
  return h(
    "div.panel.card-panel",
    h("header", h("h2", "The back is one picture")),
    h(
      "section.fields",
      h(
        "div.buttons.wide",
        pictured("image", "Change it", change),
        button("Design a back", () => write(backed(backFor(front)))),
      ),
    ),
  );
}
