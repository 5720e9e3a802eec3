// The forms of a die and of a box.

import { samples } from "../../deck/net.js";
import { choiceField, flagField } from "../../frame/fields.js";
import { components, keysAt, outline, settingsDraft, written } from "../../frame/game.js";
import { query } from "../../frame/queries.js";
import {
  choiceSetting,
  colorSetting,
  flagSetting,
  holding,
  silenced,
  textSetting,
  ticks,
  wordsSetting,
} from "../../frame/settings.js";
import { write } from "../../frame/writes.js";
import { h } from "../../ui/dom.js";
import { folded } from "../../ui/widgets.js";
import { facesOf, resized, spelled, usualSize, withField } from "./faces.js";
import { lengthFields, smallTable } from "./rows.js";
import { lengthsOf, sizeOf } from "./sizes.js";

/** @typedef {import("./pile_form.js").At} At */

const SIDES = [4, 6, 8, 10, 12, 20];
const FACE_COLUMNS = [
  { heading: "Number", name: "value" },
  { heading: "Words", name: "text" },
  { heading: "Icon", name: "icon" },
  { heading: "Colour", name: "color" },
];
const MAKES = [
  ["", "A paper die, to fold and glue"],
  ["stickers", "Stickers for a blank die"],
];
export const USUAL_INSIDE = "66 x 91 x 20 mm"; // for poker cards

/**
 * @param {string} name
 * @param {string} title
 */
export function dieForm(name, title) {
  /** @type {At} */
  const at = (key) => ["dice", name, key];
  const faces = facesOf(written(at("faces")));
  /** @type {(label: string, all: import("./faces.js").Face[]) => import("../../frame/writes.js").Draft} */
  const saving = (label, all) => settingsDraft(label, [at("faces"), spelled(all)]);
  const rows = faces.map((face, n) => ({
    key: `${n}`,
    title: `face ${n + 1}`,
    fields: FACE_COLUMNS.map(({ name: key }) => ({
      id: `face ${JSON.stringify([name, n, key])}`,
      value: `${face[key] ?? ""}`,
      isForeseen: true,
      save: (/** @type {string} */ text) =>
        saving(`Change face ${n + 1}`, withField(faces, n, key, text)),
    })),
  }));
  const form = written(at("form"));
  /** @type {(count: number, madeAs: string) => [import("../../frame/game.js").KeyPath, string]} */
  const resizing = (count, madeAs) => {
    const size = written(at("size"));
    const isUsual = !size || size === usualSize(faces.length, form);
    return [at("size"), isUsual ? usualSize(count, madeAs) : size];
  };
  const sides = {
    id: `sides ${name}`,
    value: `${faces.length}`,
    isForeseen: true,
    save: (/** @type {string} */ count) =>
      settingsDraft(
        "Set the sides",
        [at("faces"), spelled(resized(faces, Number(count)))],
        resizing(Number(count), form),
      ),
  };
  const madeAs = {
    id: `form ${name}`,
    value: form === "net" ? "" : form,
    isForeseen: true,
    save: (/** @type {string} */ one) =>
      settingsDraft("Set how it is made", [at("form"), one], resizing(faces.length, one)),
  };
  const solids = SIDES.map((count) => [`${count}`, `${count} sides`]);
  return [
    h(
      "div.fields",
      textSetting("Name", at("title"), title),
      choiceField("Sides", sides, solids, holding(at("faces"))),
      textSetting("Size (mm)", at("size"), "20"),
      textSetting("Copies", at("copies"), "1"),
      colorSetting("Colour", at("color")),
      choiceField("Made as", madeAs, MAKES, holding(at("form"))),
      flagSetting("Pips in place of numbers", at("pips")),
      h("h3", "Faces"),
      smallTable(FACE_COLUMNS, rows),
    ),
    more(at, colorSetting("Ink", at("ink"), "black or white")),
  ];
}

/** @param {string} name */
export function boxForm(name) {
  /** @type {At} */
  const at = (key) => ["boxes", name, key];
  const [isTuck, size] = [written(at("style")) !== "two-piece", written(at("size"))];
  const drawn = samples(name);
  const now = drawn.value?.[0]?.inside.map((mm) => `${Math.ceil(mm)}`);
  const fitted = now ? sizeOf(now) : USUAL_INSIDE;
  const sized = {
    id: `sized ${name}`,
    value: `${Boolean(size)}`,
    isForeseen: true,
    save: () => settingsDraft("Set the size", [at("size"), size ? "" : fitted]),
  };
  const inside = ["Inside width", "Inside height", "Inside depth"];
  return [
    h(
      "div.fields",
      choiceSetting(
        "Kind of box",
        at("style"),
        [
          ["", "A tuck box"],
          ["two-piece", "A lid and a tray"],
        ],
        "tuck",
      ),
      textSetting("Title on it", at("title"), outline()?.title),
      wordsSetting("Blurb", at("blurb"), written(["blurb"]) || "The opening of the rules"),
      holds(at, isTuck),
      choiceSetting(
        "Sleeves",
        at("sleeves"),
        [
          ["", "The cards have none"],
          ["thin", "Thin sleeves"],
          ["thick", "Thick sleeves"],
        ],
        "none",
      ),
      flagSetting("Leave room for the rules", at("rulebook")),
      (size || now || drawn.reasons.length > 0) &&
        flagField("Give it a size of my own", sized, { class: "wide", ...holding(at("size")) }),
      size && lengthFields(at("size"), inside, lengthsOf(`${size}`, {})),
    ),
    more(at, [
      ...shownCards(at),
      textSetting("Copies", at("copies"), "1"),
      textSetting("One card's thickness (mm)", at("stock"), "0.33"),
      textSetting("Extra depth (mm)", at("extra_depth"), "0"),
    ]),
  ];
}

/**
 * While all are ticked, it also holds whatever is added later.
 * @param {At} at
 * @param {boolean} isTuck
 */
function holds(at, isTuck) {
  const fitting = components().filter(({ section }) =>
    isTuck ? section === "decks" : section !== "boxes",
  );
  const usual = fitting.map(({ name }) => name);
  const lists = keysAt(["lists"]).map((name) => [name]);
  const choices = [...fitting.map(({ name, title }) => [name, title]), ...lists];
  const take = (/** @type {string[]} */ names) => {
    const isUsual = `${names.toSorted()}` === `${usual.toSorted()}`;
    write(settingsDraft("Set what it holds", [at("holds"), isUsual ? "" : names]));
  };
  const held = [written(at("holds")) || usual].flat();
  return held.length > 0 && ticks("It holds", choices, held, take, holding(at("holds")));
}

/** @param {At} at */
function shownCards(at) {
  const decks = query("rule_subjects", {}).value?.filter(({ section }) => section === "decks");
  const names = [...new Set(decks?.flatMap(({ cards }) => cards.map(({ name }) => name)))];
  const shown = [written(at("shows")) || []].flat();
  return [...shown, ""].slice(0, 3).map((value, n) => {
    const save = (/** @type {string} */ card) => {
      const all = shown.toSpliced(n, 1, card).filter(Boolean);
      return settingsDraft("Set the cards on its back", [at("shows"), all.length ? all : ""]);
    };
    const choices = [["", n ? "None" : "One of each type"], ...names.map((one) => [one])];
    const field = { id: `shows ${n} ${at("")}`, value, isForeseen: true, save };
    return choiceField(`Card ${n + 1} on its back`, field, choices, holding(at("shows")));
  });
}

/**
 * @param {At} at
 * @param {import("../../ui/dom.js").Child} controls
 */
function more(at, controls) {
  const usual = at("")[0] === "dice" ? "die" : "box";
  const own = (outline()?.designs ?? []).map((name) => [
    name,
    `Yours: ${name.replace(/^.*\/|\.\w+$/g, "")}`,
  ]);
  return folded(
    "More settings",
    h(
      "div.fields",
      controls,
      choiceSetting("Design", at("template"), [["", "The look's own"], ...own], usual),
      flagSetting("Make the bleed from the art", at("extend_bleed")),
      silenced(at("ignore")),
    ),
  );
}
