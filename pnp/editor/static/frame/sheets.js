// The dialog that lays one download's sheets out otherwise than the game's settings do.

import { h } from "../ui/dom.js";
import { closeDialog, openDialog, options } from "../ui/widgets.js";

export const SHEETS = "Sheets, laid out your way";
const AS_SET = ["", "As the game says"];

/**
 * @param {string} label
 * @param {import("../ui/dom.js").Child} input
 */
const row = (label, input) => h("label.control", h("span", label), input);

/**
 * @param {string} label
 * @param {string} name
 * @param {string[][]} choices
 */
const choice = (label, name, choices) =>
  row(label, h("select", { name }, options([AS_SET, ...choices])));

/** @param {(sheets: Api.Sheets) => unknown} take */
export function askForSheets(take) {
  const submit = (/** @type {Event} */ event) => {
    const form = new FormData(/** @type {HTMLFormElement} */ (event.currentTarget));
    const text = (/** @type {string} */ name) => String(form.get(name) ?? "").trim();
    event.preventDefault();
    closeDialog();
    take({
      paper: text("paper"),
      duplex: text("duplex"),
      grid: text("grid"),
      only: text("only"),
      low_ink: form.has("low_ink"),
      back_marks_only: form.has("back_marks_only"),
    });
  };
  openDialog("sheets", SHEETS, () =>
    h(
      "form",
      { onsubmit: submit },
      choice("Paper", "paper", [
        ["a4", "A4"],
        ["letter", "US Letter"],
      ]),
      choice("Backs", "duplex", [
        ["auto", "My printer prints both sides"],
        ["manual", "I turn the stack over"],
        ["gutterfold", "Gutterfold: fold each sheet and glue it"],
        ["none", "No backs"],
      ]),
      row("Columns and rows", h("input", { name: "grid", placeholder: "as many as fit, or 3x2" })),
      row("Which cards", h("input", { name: "only", placeholder: "all, or Orc, or type=Spell" })),
      row("Spare ink", h("input", { name: "low_ink", type: "checkbox" })),
      row(
        "Cut marks on the backs alone",
        h("input", { name: "back_marks_only", type: "checkbox" }),
      ),
      h("button.primary", "Download"),
    ),
  );
}
