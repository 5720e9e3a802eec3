// The saved printers, and the test that finds how far a printer's backs drift.

import { call, reasonsOf } from "../../frame/api.js";
import { complain, say } from "../../frame/notices.js";
import { lookAgain, query } from "../../frame/queries.js";
import { h } from "../../ui/dom.js";
import { part } from "../../ui/store.js";
import { closeDialog, openDialog, pictured } from "../../ui/widgets.js";
import { download } from "./jobs.js";

const KEPT = "pnp printer"; // a printer belongs to no one game

const [chosen, update] = part("printer", { name: localStorage.getItem(KEPT) });

/** Each one's offset, by its name. */
export const printers = () => query("printers", {}).value ?? {};

/** Until the user chooses, it is the only one that is saved. */
export function printer() {
  const names = Object.keys(printers());
  const name = chosen.name ?? (names.length === 1 ? names[0] : "");
  return names.includes(name) ? name : "";
}

/** @param {string} name */
export function choosePrinter(name) {
  localStorage.setItem(KEPT, name);
  update({ name });
}

export function calibrate() {
  const tested = printer();
  const [x, y] = printers()[tested] ?? [0, 0]; // the test sheet has these in it already
  /** @param {Event & {currentTarget: HTMLFormElement}} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const name = `${form.get("name")}`.trim();
    try {
      await call("add_printer", {
        name,
        x: x + Number(form.get("x")),
        y: y + Number(form.get("y")),
      });
    } catch (error) {
      return complain(reasonsOf(error));
    }
    lookAgain();
    choosePrinter(name);
    closeDialog();
    return say(`Backs are moved to suit “${name}”, in every game. A new test should read 0 and 0.`);
  };
  /** @type {(label: string, name: string, first: string, props?: import("../../ui/dom.js").Props) => import("../../ui/dom.js").View} */
  const box = (label, name, first, props) =>
    h(
      "label.control",
      h("span", label),
      h("input", { name, required: true, mounted: (input) => (input.value = first), ...props }),
    );
  const mm = { type: "number", step: "any", min: -20, max: 20 };
  openDialog("calibrating", "Line up the backs", () => [
    h("p.aside", "Most printers put the back a little off its front. One sheet measures how far."),
    h(
      "ol",
      h(
        "li",
        h("p", "Print the test on both sides of one sheet, at 100%, never “fit to page”."),
        pictured("save", "Download the test", () => download("calibration", { printer: tested }), {
          autofocus: true,
        }),
      ),
      h("li", "Hold it to a light, with the grid towards you. The cross shows through."),
      h(
        "li",
        h("p", "Type where the middle of the cross falls on the grid."),
        h(
          "form",
          { onsubmit },
          box("X, along the top", "x", "0", mm),
          box("Y, down the side", "y", "0", mm),
          box("The printer's name", "name", tested || "Home"),
          h("button.primary", "Save"),
        ),
      ),
    ),
  ]);
}
