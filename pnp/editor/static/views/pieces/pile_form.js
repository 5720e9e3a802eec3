// The form of a deck, a set of tokens or a board.

import { choosePicture, withPicture } from "../../deck/pictures.js";
import { cardsDraft, cardTable, cellField, nameOf, tableAnswer } from "../../deck/table.js";
import { choiceField, flagField } from "../../frame/fields.js";
import { catalogue, outline, pile, setting, settingsDraft, written } from "../../frame/game.js";
import { remark } from "../../frame/notices.js";
import { go } from "../../frame/place.js";
import {
  choiceSetting,
  flagSetting,
  holding,
  silenced,
  textSetting,
} from "../../frame/settings.js";
import { newKey, write } from "../../frame/writes.js";
import { h } from "../../ui/dom.js";
import { focus } from "../../ui/store.js";
import { button, folded, pictured, tool } from "../../ui/widgets.js";
import { capital, plural } from "../../ui/words.js";
import { deckRules } from "./deck_rules.js";
import { cellControl, lengthFields, smallTable } from "./rows.js";
import { lengthsOf, sizeOf } from "./sizes.js";

/** @typedef {(key: string) => import("../../frame/game.js").KeyPath} At */

/** @type {Record<string, string>} what the one length of each shape is called */
const ONE_LENGTH = {
  triangle: "Side",
  hexagon: "Across the flats",
  circle: "Diameter",
  dial: "Diameter",
};
const MADE_UP = ["standee", "dial", "divider"]; // each has a size and a template of its own
/** @type {Record<string, string>} */
const OUTLINES = {
  oval: "M0 50 A50 50 0 0 1 100 50 A50 50 0 0 1 0 50 Z",
  octagon: "M29.3 0 H70.7 L100 29.3 V70.7 L70.7 100 H29.3 L0 70.7 V29.3 Z",
  diamond: "M50 0 L100 50 L50 100 L0 50 Z",
  shield: "M0 0 H100 V55 Q100 85 50 100 Q0 85 0 55 Z",
  arch: "M0 100 V35 A50 35 0 0 1 100 35 V100 Z",
};
const SHAPES = ["rectangle", "triangle", "hexagon", "circle", ...Object.keys(OUTLINES)];
const SPOILERS = [
  ["", "Show cards that seem to spoil nothing"],
  ["true", "Show none unasked"],
  ["false", "Show any"],
];
const OF_OTHER_PIECES = ["box", "die", "token", "board", ...MADE_UP];
const [MOST_ROWS, MOST_COLUMNS] = [24, 6]; // of a table that is shown in the form
/** @type {Record<string, string>} */
const HEADINGS = { color: "Colour", image: "Picture", min: "From", max: "To" };

/**
 * @param {string} section
 * @param {string} name
 * @param {string} title
 */
export function pileForm(section, name, title) {
  /** @type {At} */
  const at = (key) => [section, name, key];
  const isDeck = section === "decks";
  return [
    h(
      "div.fields",
      textSetting("Name", at("title"), title),
      shapeField(section, at),
      sizeFields(section, at),
      isDeck
        ? [sideField("Front", at), sideField("Back", at)]
        : written(at("shape")) !== "standee" && bothSides(at),
      isDeck && standInArt(at),
      kinds(section),
    ),
    deckRules(name),
    folded(
      "More settings",
      h(
        "div.fields",
        !isDeck && [sideField("Front", at), sideField("Back", at)],
        textSetting("Copies", at("copies"), "1 of each, unless its row says"),
        textSetting("Corner radius (mm)", at("corner_radius"), isDeck ? "3" : "0"),
        textSetting("Bleed (mm)", at("bleed"), section === "tokens" ? "1.5" : "3.175"),
        textSetting("Safe margin (mm)", at("safe"), section === "tokens" ? "1" : "3"),
        textSetting("Bleed of finished pictures (mm)", at("image_bleed"), "told from their shape"),
        textSetting("Your own outline", at("outline"), "a path from an SVG file"),
        written(at("shape")) === "divider" && textSetting("Places for the tab", at("tabs"), "3"),
        flagSetting("Make the bleed from the art", at("extend_bleed")),
        flagSetting("Long text goes on to the back", at("overflow"), "back"),
        flagSetting("Read <b> and <i> as formatting", at("markup"), "html"),
        isDeck && choiceSetting("On the box and in the rules", at("spoilers"), SPOILERS),
        silenced(at("ignore")),
      ),
    ),
  ];
}

/**
 * A deck that says nothing has the game's `art`.
 * @param {At} at
 */
function standInArt(at) {
  const [label, usual] = ["Stand-in art for cards with no picture", written(["art"]) || "none"];
  const field = setting(label, at("art"), (ticked) => {
    const art = ticked === "true" ? "auto" : "none";
    return art === usual ? "" : art;
  });
  const value = `${(field.value || usual) === "auto"}`;
  return flagField(label, { ...field, value }, holding(at("art")));
}

/** @param {At} at */
function lengths(at) {
  const size = written(at("size"));
  const own = typeof size === "string" ? lengthsOf(size, catalogue()?.sizes ?? {}) : [];
  return own.length ? own : (pile()?.size ?? []).map((mm) => `${Math.round(mm * 100) / 100}`);
}

/**
 * A new shape takes a size that suits it, and leaves the template that only the last one could use.
 * @param {string} section
 * @param {At} at
 */
function shapeField(section, at) {
  const [old, edge] = [written(at("shape")), written(at("outline"))];
  const known = Object.keys(OUTLINES).find((key) => OUTLINES[key] === edge);
  const value = edge ? (known ?? "own") : old || "rectangle";
  const names = [...SHAPES, ...(section === "tokens" ? MADE_UP : [])];
  const choices = names.map((one) => [one, capital(one)]);
  if (value === "own") choices.push(["own", "Your own outline"]);
  const save = (/** @type {string} */ shape) => {
    const [width, height = width] = lengths(at);
    let size = width && sizeOf(shape in ONE_LENGTH ? [width] : [width, height]);
    if (section === "decks" && shape === "triangle") size = "100 mm";
    else if (section === "decks" && old === "triangle" && !(shape in ONE_LENGTH)) size = "poker";
    else if (MADE_UP.includes(shape)) size = "";
    const wasBound = (/** @type {string} */ side) =>
      [old, ...MADE_UP, MADE_UP.includes(shape) && "token"].includes(written(at(side))) &&
      written(at(side));
    // A look is drawn for a rectangle, and would leave most of these shapes empty.
    const front = pile()?.front ?? "";
    const isLook = catalogue()?.looks.some(({ name }) => name === front);
    const isTile = section === "decks" && shape in ONE_LENGTH;
    /** @type {[any, string][]} */
    const redesigned = [];
    if (isTile && (isLook || front === "classic")) redesigned.push([at("front"), "tile"]);
    else if (!isTile && front === "tile")
      redesigned.push([at("front"), written(["look"]) ? "" : "modern"]);
    return settingsDraft(
      "Set the shape",
      ...redesigned,
      [at("shape"), shape === "rectangle" || shape in OUTLINES ? "" : shape],
      [at("outline"), OUTLINES[shape] ?? ""],
      [at("size"), size ?? ""],
      ...["front", "back"]
        .filter(wasBound)
        .map((side) => /** @type {[any, string]} */ ([at(side), ""])),
    );
  };
  const field = { id: `shape ${at("")}`, value, isForeseen: true, save };
  return choiceField("Shape", field, choices, holding(at("shape")));
}

/**
 * @param {string} section
 * @param {At} at
 */
function sizeFields(section, at) {
  const [shape, now] = [written(at("shape")), lengths(at)];
  if (shape in ONE_LENGTH) return lengthFields(at("size"), [ONE_LENGTH[shape]], now);
  const both = lengthFields(at("size"), ["Width", "Height"], now);
  if (section !== "decks") return both;
  const sizes = Object.entries(catalogue()?.sizes ?? {});
  const isWide = parseFloat(now[0]) > parseFloat(now[1]);
  const named = sizes.find(([, mm]) => `${isWide ? mm.toReversed() : mm}` === `${now}`)?.[0] ?? "";
  const resize = (/** @type {string} */ size) => settingsDraft("Set the size", [at("size"), size]);
  const turned = (/** @type {string} */ size, /** @type {boolean} */ wide) =>
    wide ? `${size} landscape` : size;
  const choices = sizes.map(([one, mm]) => [
    one,
    `${capital(one).replace("-", " ")}, ${mm.join(" × ")} mm`,
  ]);
  const common = { isForeseen: true, id: `size ${at("")}` };
  return [
    choiceField(
      "Size",
      { ...common, value: named, save: (one) => resize(turned(one, isWide)) },
      named ? choices : [["", "Your own"], ...choices],
      holding(at("size")),
    ),
    flagField("Landscape", {
      ...common,
      id: `landscape ${at("")}`,
      value: `${isWide}`,
      save: () => resize(named ? turned(named, !isWide) : sizeOf(now.toReversed())),
    }),
    ...both,
  ];
}

/**
 * @param {"Front" | "Back"} label
 * @param {At} at
 */
function sideField(label, at) {
  const [path, offers] = [at(label.toLowerCase()), catalogue()];
  const isDeck = path[0] === "decks";
  const looks = offers?.looks.map(({ name }) => name) ?? [];
  const bundled = (offers?.templates ?? []).filter(
    (name) => !(isDeck && OF_OTHER_PIECES.includes(name)) && !["box", "die"].includes(name),
  );
  const own = [...(outline()?.designs ?? []), written(path)].filter((name) => /\./.test(name));
  const isDressed = isDeck && written(["look"]);
  const usual = isDressed ? "The game's look" : label === "Front" ? "The usual" : "None";
  const choices = [
    ["", usual],
    ...(isDressed && label === "Back" ? [["none", "None"]] : []),
    ...[...new Set(own)].map((name) => [name, `Yours: ${name.replace(/^.*\/|\.\w+$/g, "")}`]),
    ...[...new Set([...looks, ...bundled])].map((name) => [name, capital(name).replace("-", " ")]),
  ];
  const field = setting(label, path);
  const usePicture = () =>
    choosePicture((file) => withPicture(file, (name) => [field.save(name, null)]));
  return h(
    "div.with-tool",
    choiceSetting(label, path, choices, usual === "None" ? "none" : undefined),
    tool("image", `Use a picture as the ${label.toLowerCase()}`, usePicture),
  );
}

/** @param {At} at */
function bothSides(at) {
  const field = setting("Both sides", at("back"), (on) => (on === "true" && pile()?.front) || "");
  const value = `${!["", "none"].includes(field.value)}`;
  return flagField("Print on both sides", { ...field, value });
}

/**
 * A few tokens, or a board, are changed in the form. More are left to Cards.
 * @param {string} section
 */
function kinds(section) {
  const table = pile() && cardTable();
  if (!table) {
    const [why] = tableAnswer().reasons;
    return h("div.wide", why ? remark(why) : h("p.aside", "Reading its rows…"));
  }
  const columns = table.columns.map((column) => {
    const name = column.field || column.heading.toLowerCase();
    return { ...column, name, heading: HEADINGS[column.heading] ?? capital(column.heading) };
  });
  const isSmall = table.rows.length <= MOST_ROWS && columns.length <= MOST_COLUMNS;
  if (section === "decks" || table.locked || !isSmall || table.rows.some(({ fixed }) => fixed)) {
    const words = `${plural(pile()?.count ?? 0, "kind")} of ${section.slice(0, -1)}`;
    const edit = button(`Edit the ${section === "decks" ? "cards" : section}`, () =>
      go({ view: "cards" }),
    );
    const plan = button("Columns…", () => go({ view: "sheet" }));
    return h("div.buttons.wide", edit, plan, h("span.aside", words.replace(/deck$/, "card")));
  }
  if (section === "boards" && table.rows.length === 1) {
    const label = (/** @type {string} */ heading) => (heading === "Name" ? "Title on it" : heading);
    return [
      h("h3", "On the board"),
      ...columns.map((column) =>
        cellControl(label(column.heading), column.name, cellField(table, table.rows[0], column)),
      ),
    ];
  }
  const rows = table.rows.map((row) => {
    const title = nameOf(table, row);
    const remove = () =>
      write(cardsDraft(table, `Remove ${title}`, [{ op: "delete-rows", rows: [row.key] }]));
    const end = tool("bin", `Remove ${title}`, remove, { disabled: table.rows.length < 2 });
    return { key: row.key, title, fields: columns.map((one) => cellField(table, row, one)), end };
  });
  const add = () => {
    const after = table.rows.at(-1)?.key ?? "";
    write(cardsDraft(table, "Add a kind", [{ op: "add-rows", rows: [newKey()], after }]));
    focus(".small-table > :last-child input");
  };
  return [
    h("h3", "Kinds"),
    smallTable(columns, rows),
    h("div.wide", pictured("plus", "Add a kind", add)),
  ];
}
