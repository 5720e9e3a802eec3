// What the selected box shows: a column's value, or its own text, icon or picture.

import { el } from "../../preview/static/dom.js";
import { choosePicture, withPicture } from "./art.js";
import { focusCard } from "./card_bar.js";
import { cellControl } from "./card_panel.js";
import { bind, choiceControl, labelled } from "./controls.js";
import { chooseIcon } from "./icon_search.js";
import { CONTENTS, boundColumns, isExpression, reference } from "./layout.js";
import { go, state } from "./state.js";
import { button, pictured } from "./widgets.js";
import { gesture } from "./writing.js";

/** @typedef {(key: string, what: string) => (value: unknown, merge: string) => Promise<unknown>} Writer */

const OWN = { text: "New text", icon: "star", image: "", qr: "https://example.org" };

export function contentPanel() {
  const column = choiceControl("Shows");
  const input = Object.assign(el("textarea"), { rows: 1, spellcheck: false });
  const [own, showOwn] = [labelled("As written", input), bind(input, true)];
  const cell = cellControl();
  let [pickIcon, pickPicture] = [() => {}, () => {}];
  const icon = pictured("search", "Choose an icon", () => pickIcon());
  const picture = pictured("image", "Change", () => pickPicture());
  const crop = button("Pan and zoom", () => {
    go({ cropping: !state.cropping });
    focusCard();
  });
  for (const control of [column.element, own]) control.classList.add("wide");
  const buttons = el("div", "buttons wide", icon, picture, crop);
  const element = el("section", "fields", cell.element, column.element, own, buttons);
  return {
    element,
    focus: () => (cell.element.hidden ? input.select() : cell.focus()),
    /**
     * @param {BoxId} id
     * @param {Mapping} box
     * @param {PlacedBox | undefined} drawn
     * @param {Writer} writer
     */
    draw(id, box, drawn, writer) {
      const key = id.path.length ? CONTENTS.find((one) => one in box) : undefined;
      element.hidden = !key;
      if (!key || !state.print) return;
      const [value, write, columns] = [`${box[key]}`, writer(key, key), boundColumns()];
      const options = columns.map(({ name, heading }) => [
        `{{ ${reference(name)} }}`,
        `The column “${heading}”`,
      ]);
      const isBound = options.some(([bound]) => bound === value);
      const varies = isExpression(value);
      const bound = columns.find(
        ({ name }) => name === drawn?.field || `{{ ${reference(name)} }}` === value,
      );
      const worked = bound ? `Made from “${bound.heading}”` : "An expression";
      const choices = [
        ["own", "The same on every card"],
        ...options,
        ...(varies && !isBound ? [[value, worked]] : []),
      ];
      column.show(
        varies ? value : "own",
        (chosen, merge) => write(chosen === "own" ? OWN[key] || " " : chosen, merge),
        choices,
      );
      own.hidden = isBound;
      own.classList.toggle("varies", varies);
      showOwn(value, (typed, merge) => write(typed || " ", merge));
      cell.element.hidden = !bound;
      if (bound) cell.show(state.print, bound.index, `${bound.heading}, on this card`);
      icon.hidden = key !== "icon" || varies;
      picture.hidden = key !== "image" || Boolean(bound) || varies;
      crop.hidden = !drawn?.art;
      crop.ariaPressed = `${state.cropping}`;
      buttons.hidden = icon.hidden && picture.hidden && crop.hidden;
      pickIcon = () => void chooseIcon().then((name) => name && write(name, gesture()));
      pickPicture = () => choosePicture((file) => withPicture(file, write));
    },
  };
}
