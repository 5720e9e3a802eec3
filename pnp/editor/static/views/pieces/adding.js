// Adding a piece: what each kind starts as.

import { call, reasonsOf } from "../../frame/api.js";
import { catalogue, components, keysAt, written } from "../../frame/game.js";
import { complain } from "../../frame/notices.js";
import { draft, newKey, write } from "../../frame/writes.js";
import { h } from "../../ui/dom.js";
import { part } from "../../ui/store.js";
import { button, chooseFiles, closeDialog, openDialog } from "../../ui/widgets.js";
import { capital } from "../../ui/words.js";
import { USUAL_INSIDE } from "./net_forms.js";

/**
 * @typedef {object} Kind
 * @property {string} label
 * @property {string} about
 * @property {string} title its name, unless the user gives one
 * @property {Api.NewPiece["section"]} section
 * @property {Api.NewPiece["settings"]} settings
 * @property {string} [rows] its first cards, as lines of cells between commas; @ is its name
 * @property {string} drawing in a square of 32
 */

const CARDS = "name,copies,type,cost,text\nFirst card,1,,,";
const CORNERS = ["Top", "Right", "Left"].map((name) => ({ name, text: "What this corner does." }));

/** @type {Kind[]} */
export const KINDS = [
  {
    label: "Cards",
    about: "A deck of any size or shape",
    title: "Cards",
    section: "decks",
    settings: {},
    rows: CARDS,
    drawing: "M11 4h15v21H11zM11 8H6v21h15v-4",
  },
  {
    label: "Triangle cards",
    about: "Read from each of three corners",
    title: "Triangles",
    section: "decks",
    settings: {
      shape: "triangle",
      size: "100 mm",
      front: "triangle",
      back: "none",
      private: ["name"],
      cards: [{ name: "First card", sections: CORNERS }],
    },
    drawing: "M16 4 30 28H2zM16 20v8M16 20l7-4M16 20l-7-4",
  },
  {
    label: "Tokens",
    about: "Coins, markers and tiles",
    title: "Tokens",
    section: "tokens",
    settings: { shape: "circle", size: "20 mm" },
    rows: "name,value,icon,color,copies\nCoin,1,,,10",
    drawing: "M13 11a9 9 0 1 0 .1 0zM12 8a9 9 0 1 1 12 12M13 16v8",
  },
  {
    label: "Die",
    about: "4 to 20 sides, to fold or as stickers",
    title: "Die",
    section: "dice",
    settings: { faces: "d6" },
    drawing: "M5 5h22v22H5zM11 11v.5M16 16v.5M21 21v.5M21 11v.5M11 21v.5",
  },
  {
    label: "Board",
    about: "A map, a grid, a track or a mat",
    title: "Board",
    section: "boards",
    settings: { size: "260 x 190 mm", front: "board" },
    rows: "name,image,spaces,color,columns,rows\n@,,squares,,8,5",
    drawing: "M2 6h28v20H2zM9 6v20M16 6v20M23 6v20M2 13h28M2 19h28",
  },
  {
    label: "Standees",
    about: "Figures that fold and stand",
    title: "Standees",
    section: "tokens",
    settings: { shape: "standee" },
    rows: "name,image,icon,color,copies\nHero,,visored-helm,,1",
    drawing: "M11 4h12l5 22H16zM11 4 5 24l10 .5M19.5 11a2.5 2.5 0 1 0 .1 0z",
  },
  {
    label: "Dial",
    about: "A wheel that keeps a count",
    title: "Dials",
    section: "tokens",
    settings: { shape: "dial" },
    rows: "name,icon,min,max,color,copies\nHealth,heart,0,9,,1",
    drawing: "M16 3a13 13 0 1 0 .1 0zM16 6a3 3 0 1 0 .1 0zM16 16v.5",
  },
  {
    label: "Dividers",
    about: "With tabs, to sort a box",
    title: "Dividers",
    section: "tokens",
    settings: { shape: "divider" },
    rows: "name,icon,text,color\nFirst,,,\nSecond,,,",
    drawing: "M3 27V8h9l1 4h16v15zM14 8V5h9l1 4h3v3",
  },
  {
    label: "Tuck box",
    about: "Sized for your cards",
    title: "Tuck box",
    section: "boxes",
    settings: {},
    drawing: "M7 9h14v20H7zM21 9l5-4v20l-5 4M7 9l5-4h14",
  },
  {
    label: "Box with a lid",
    about: "Sized for all your pieces",
    title: "Box",
    section: "boxes",
    settings: { style: "two-piece" },
    drawing: "M2 13h20v6H2zM22 13l8-7v6l-8 7M2 13l8-7h20M3 19v7h19l7-7v-6M22 19v7",
  },
];

const [choice, setChoice] = part("adding", { kind: KINDS[0], title: "" });

/** @param {Kind} kind */
export const drawingOf = ({ drawing }) =>
  h("svg.kind-drawing", { viewBox: "0 0 32 32", "aria-hidden": true }, h("path", { d: drawing }));

/** @param {(name: string) => unknown} show is given the key of what is added */
export function chooseKind(show) {
  setChoice({ kind: KINDS[0], title: "" });
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    add(show);
  };
  const fromFile = () =>
    chooseFiles({ accept: ".xlsx,.xlsm,.ods,.csv,.tsv,.txt" }, ([file]) => add(show, file));
  const tile = (/** @type {Kind} */ kind) =>
    h(
      "label.kind",
      h("input", {
        type: "radio",
        name: "kind",
        checked: kind === choice.kind,
        autofocus: kind === KINDS[0],
        "aria-label": kind.label,
        onchange: () => setChoice({ kind }),
      }),
      drawingOf(kind),
      h("b", kind.label),
      h("small", kind.about),
    );
  openDialog("add-piece", "Add a piece", () =>
    h(
      "form",
      { onsubmit: submit },
      h("div.kinds", KINDS.map(tile)),
      h(
        "footer",
        h(
          "label.control",
          h("span", "Its name"),
          h("input", {
            value: choice.title,
            placeholder: choice.kind.title,
            maxlength: 200,
            oninput: ({ currentTarget }) => setChoice({ title: currentTarget.value }),
          }),
        ),
        choice.kind.rows && button("Add from a spreadsheet…", fromFile),
        h("button.primary", "Add"),
      ),
    ),
  );
}

/** That of a deck which names one, or else the default. */
function lookInUse() {
  const looks = catalogue()?.looks.map(({ name }) => name) ?? [];
  return components().find(({ front }) => looks.includes(front))?.front ?? looks[0];
}

/**
 * @param {(name: string) => unknown} show
 * @param {File} [file] its cards
 */
async function add(show, file) {
  const [{ kind }, merge] = [choice, newKey()];
  const title =
    choice.title.trim() || capital(file?.name.replace(/\.\w+$/, "") ?? "") || kind.title;
  const [{ section }, label, settings] = [kind, `Add ${title}`, { ...kind.settings }];
  closeDialog();
  if (section === "decks" && !written(["look"])) settings.front ??= lookInUse();
  if (section === "boxes") {
    const held = settings.style ? components().filter((one) => one.section !== "boxes") : [];
    if (!held.length && !keysAt(["decks"]).length) settings.size = USUAL_INSIDE;
    else if (settings.style && written(["rulebook"])) settings.rulebook = "true";
  }
  if (file) {
    const asked = { view: "pieces", label, merge, name: file.name };
    const kept = await call("add_card_file", asked, file).catch((why) => complain(reasonsOf(why)));
    if (!kept) return;
    settings.cards = kept.name;
  }
  const rows = (file ? [] : (kind.rows?.split("\n") ?? [])).map((line) =>
    line.split(",").map((cell) => (cell === "@" ? title : cell)),
  );
  const added = await write(draft("add_piece", label, { section, title, settings, rows, merge }));
  if (added) show(added.name);
}
