// Controls that several forms share: a size's lengths, and a small table of tokens or faces.

import { choosePicture, withPicture } from "../../deck/pictures.js";
import { choiceField, colorField, textField } from "../../frame/fields.js";
import { settingsDraft } from "../../frame/game.js";
import { holding, iconField } from "../../frame/settings.js";
import { h } from "../../ui/dom.js";
import { tool } from "../../ui/widgets.js";
import { sizeOf } from "./sizes.js";

/** @typedef {import("../../frame/fields.js").Field} Field */

const SPACES = [
  ["", "None"],
  ["squares", "Squares"],
  ["hexagons", "Hexagons"],
  ["track", "A track round the edge"],
  ["path", "A winding path"],
];

/**
 * A control for each length of a size. One that is cleared stays as it was.
 * @param {import("../../frame/game.js").KeyPath} path
 * @param {string[]} labels
 * @param {string[]} lengths
 */
export const lengthFields = (path, labels, lengths) =>
  labels.map((label, n) => {
    const all = labels.map((_, index) => lengths[index] ?? lengths[0] ?? "");
    /** @type {Field} */
    const field = {
      id: `length ${n} ${JSON.stringify(path)}`,
      value: all[n],
      isForeseen: true,
      save: (text) => settingsDraft("Set the size", [path, sizeOf(all.with(n, text || all[n]))]),
    };
    return textField(`${label} (mm)`, field, { props: holding(path) });
  });

/**
 * The control that suits one of a card's fields.
 * @param {string} label
 * @param {string} name of the field
 * @param {Field} field
 * @param {boolean} [isOnlyArt] there is no field for a picture, so an icon may be one
 */
export function cellControl(label, name, field, isOnlyArt = false) {
  const addPicture = () =>
    choosePicture((file) => withPicture(file, (kept) => [field.save(kept, null)]));
  const picker = tool("image", `Choose a picture: ${label}`, addPicture);
  if (/(^|_)icon$/.test(name)) return iconField(label, field, { after: isOnlyArt && picker });
  if (/(^|_)(colou?r|ink)$/.test(name)) return colorField(label, field, "auto");
  if (name === "spaces") return choiceField(label, field, SPACES);
  return textField(label, field, { after: /(^|_)image$/.test(name) && picker });
}

/**
 * @param {{heading: string, name: string}[]} columns
 * @param {{key: string, title: string, fields: Field[], end?: import("../../ui/dom.js").Child}[]} rows
 */
export function smallTable(columns, rows) {
  const isNarrow = (/** @type {string} */ name) => /^(value|copies|min|max|)$/.test(name);
  const isOnlyArt = !columns.some(({ name }) => name === "image");
  const widths = columns.map(({ name }) =>
    isNarrow(name) ? "54px" : `minmax(0, ${name === "icon" && isOnlyArt ? 1.4 : 1}fr)`,
  );
  return h(
    "div.small-table.wide",
    { style: { "grid-template-columns": `${widths.join(" ")} auto` } },
    h(
      "div",
      columns.map(({ heading }) => h("small.name", heading)),
    ),
    rows.map(({ key, title, fields, end }) =>
      h(
        "div",
        { key },
        columns.map(({ heading, name }, n) =>
          cellControl(`${heading} of ${title}`, name, fields[n], isOnlyArt),
        ),
        end,
      ),
    ),
  );
}
