// The panel of paper, ink and backs, which are the game's settings, and of what one print is to hold.

import { choiceField } from "../../frame/fields.js";
import { catalogue, outline, setting, written } from "../../frame/game.js";
import { go, openSetting, place } from "../../frame/place.js";
import { query } from "../../frame/queries.js";
import { flagSetting, focusSetting, holding, textSetting } from "../../frame/settings.js";
import { h } from "../../ui/dom.js";
import { live } from "../../ui/feed.js";
import { afterDraw, part } from "../../ui/store.js";
import { button, folded, options } from "../../ui/widgets.js";
import { capital } from "../../ui/words.js";
import { calibrate, choosePrinter, printer, printers } from "./printers.js";
import { chooseSome, described, some } from "./some.js";

/** @typedef {import("../../ui/dom.js").Child} Child */

const BACKS = [
  ["", "My printer prints both sides"],
  ["manual", "I turn the stack over"],
  ["manual-reversed", "I turn it, and backs print last first"],
  ["gutterfold", "Fold and glue (gutterfold)"],
  ["none", "No backs"],
];
const EDGES = [
  ["", "The long edge"],
  ["short", "The short edge"],
];
const INKS = [
  ["", "Full colour"],
  ["true", "Low ink"],
];
const MARKS = [
  ["", "As suits the shape"],
  ["ticks", "Ticks in the margin"],
  ["crosses", "Crosses at the corners"],
  ["lines", "Lines"],
  ["none", "None"],
];
const CUTTERS = [
  ["", "By hand"],
  ["silhouette", "Silhouette"],
  ["cricut", "Cricut"],
];
/** @type {Record<string, Record<string, string>>} other ways to write a setting's choices */
const SAME = {
  paper: { a4: "" },
  duplex: { auto: "", fold: "gutterfold" },
  flip: { long: "" },
  low_ink: { false: "", no: "", yes: "true" },
  cut_marks: { auto: "" },
  cutter: { none: "" },
};

const [chosen, choose] = part("language", { lang: "" }, ["lang"]);

export const paper = () => query("paper", { lang: chosen.lang });

/**
 * @param {string} what
 * @returns {Api.Order}
 */
export const order = (what) => ({
  what,
  only: what === "changes" ? [] : some(),
  lang: chosen.lang,
  printer: printer(),
});

/** @type {(label: string, key: string, choices: string[][]) => Child} */
function choice(label, key, choices) {
  const field = setting(label, ["print", key]);
  const value = SAME[key]?.[field.value.toLowerCase()] ?? field.value;
  return choiceField(label, { ...field, value }, choices, {
    class: "wide",
    ...holding(["print", key]),
  });
}

/** @type {(label: string, value: string, choices: string[][], take: (value: string) => unknown) => Child} */
const picker = (label, value, choices, take) =>
  h(
    "label.control.wide",
    h("span", label),
    h("select", { value, onchange: (event) => take(event.currentTarget.value) }, options(choices)),
  );

/** @param {string} name */
const paperName = (name) =>
  ({ letter: "US Letter", universal: "Fits both A4 and US Letter" })[name] ??
  capital(name.replace("-", " "));

function backless() {
  const decks = outline()?.decks.filter(({ section }) => section === "decks") ?? [];
  const pieces = [...live.pieces.values()].filter(
    ({ kind, faces }) => kind === "card" && faces.length,
  );
  const isSo =
    decks.length > 0 && !decks.some(({ back }) => back) && !pieces.some(({ faces }) => faces[1]);
  const give = () => openSetting(["decks", decks[0].name, "back"]);
  return isSo && h("p.aside.wide.under", "The cards have none. ", button("Give them one…", give));
}

export function choices() {
  const { setting: wanted } = place; // by a problem's button
  if (wanted) afterDraw(() => (go({ setting: null }), focusSetting(wanted)));
  const papers = (catalogue()?.papers ?? []).map((name) => [
    name === "a4" ? "" : name,
    paperName(name),
  ]);
  const languages = (paper().value?.languages ?? []).map((tag) => [tag]);
  const saved = Object.keys(printers()).map((name) => [name]);
  return h(
    "aside.left",
    h(
      "div.fields",
      choice("Paper", "paper", papers),
      choice("Ink", "low_ink", INKS),
      ["true", "yes"].includes(written(["print", "low_ink"])) &&
        h("p.aside.wide.under", "Your own pictures still print in full."),
      choice("Backs", "duplex", BACKS),
      backless(),
      h(
        "div.control.wide",
        h("label", { for: "some" }, "Which pieces"),
        button(h("span.name", described()), chooseSome, { id: "some", class: "chooser" }),
      ),
      (languages.length > 0 || chosen.lang) &&
        picker("Language", chosen.lang, [["", "The original"], ...languages], (lang) =>
          choose({ lang }),
        ),
      picker("Printer", printer(), [["", "Any printer"], ...saved], choosePrinter),
      button("Line up the backs…", calibrate, { class: "wide" }),
    ),
    folded(
      "Margins, marks and cutters",
      h(
        "div.fields",
        choice("Sheets are turned on", "flip", EDGES),
        textSetting("Margin (mm)", ["print", "margin"], "6.35"),
        textSetting("Gap (mm)", ["print", "gutter"], "0"),
        textSetting("Columns and rows", ["print", "grid"], "as many as fit, or 3x2"),
        choice("Cut marks", "cut_marks", MARKS),
        choice("Cutting", "cutter", CUTTERS),
        flagSetting("Cut marks on the backs too", ["print", "back_marks"]),
        flagSetting("Cut marks on the backs alone", ["print", "back_marks_only"]),
        flagSetting("Fold lines across dice and boxes", ["print", "fold_lines"]),
        flagSetting("The game's version on each card", ["print", "stamp"]),
      ),
    ),
  );
}
