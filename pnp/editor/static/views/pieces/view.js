// game.yaml's everyday settings, as forms.

import { choiceField, colorField, flagField, pick, textField } from "../../frame/fields.js";
import { catalogue, fonts, outline, setting, settingsDraft, written } from "../../frame/game.js";
import { chooseIcon } from "../../frame/icons.js";
import { say } from "../../frame/notices.js";
import { go, place } from "../../frame/place.js";
import { problemList, problems } from "../../frame/problems.js";
import { draft, write } from "../../frame/writes.js";
import { h } from "../../ui/dom.js";
import { once } from "../../ui/store.js";
import { askFor, button, closeDialog, openDialog, pictured, tool } from "../../ui/widgets.js";
import { capital, plural } from "../../ui/words.js";

/** @typedef {import("../../frame/game.js").KeyPath} KeyPath */
/** @typedef {import("../../ui/dom.js").Child} Child */

const DUPLEX = [
  ["", "The printer turns the paper"],
  ["manual", "I turn the stack over"],
  ["manual-reversed", "I turn it, and the backs come last first"],
  ["gutterfold", "Gutterfold: fold each back behind its front"],
  ["none", "Fronts only"],
];

/** @type {import("../../frame/views.js").Tab} */
export const view = { title: "Pieces", order: 30, draw };

/** @type {(label: string, path: KeyPath, placeholder?: string, suggested?: string[][]) => Child} */
const text = (label, path, placeholder, suggested) =>
  textField(label, setting(label, path), { placeholder, suggested });

/** @type {(label: string, path: KeyPath, choices: string[][]) => Child} */
const choice = (label, path, choices) => choiceField(label, setting(label, path), choices);

/** @type {(label: string, path: KeyPath, effective?: string) => Child} */
const color = (label, path, effective = "the look's own") =>
  colorField(label, setting(label, path), effective);

/** @type {(label: string, path: KeyPath, placeholder: string) => Child} a list, typed with commas */
function names(label, path, placeholder) {
  const read = (/** @type {string} */ typed) =>
    typed && typed.split(",").flatMap((item) => item.trim() || []);
  return textField(label, setting(label, path, read), { placeholder });
}

/** @type {(label: string, path: KeyPath, on?: string) => Child} `on` is what the tick stands for */
function flag(label, path, on = "true") {
  const field = setting(label, path, (ticked) => (ticked === "true" ? on : ""));
  return flagField(label, { ...field, value: `${[on, "yes"].includes(field.value)}` });
}

/** @type {(title: string, controls: Child, tools?: Child, key?: string) => import("../../ui/dom.js").View} */
const form = (title, controls, tools, key = title) =>
  h(
    "section.form",
    { key, "aria-label": title },
    h("header", h("h2", title), tools),
    h("div.fields", controls),
  );

function draw() {
  const game = outline();
  if (!game) return null;
  const own = problems().filter(({ file }) => file === game.file);
  // A deck that a slip keeps from loading is among them, so that its form can mend it.
  const decks = ["decks", "tokens", "boards"].flatMap((section) =>
    typeof written([section]) === "object"
      ? Object.keys(written([section])).map((name) => deckForm(section, name))
      : [],
  );
  return h(
    "div.forms",
    game.settings && [about(), theme(game), decks, paper()],
    h(
      "div.buttons",
      pictured("plus", "Add a deck", () => askFor("Add a deck", "Its name", addDeck)),
      pictured("code", "All settings, as text", () =>
        go({ view: "design", source: true, file: game.file }),
      ),
      h("span.aside.name", game.folder),
    ),
    own.length > 0 && problemList(own),
  );
}

const about = () =>
  form("The game", [
    text("Title", ["title"]),
    text("Subtitle", ["subtitle"]),
    text("Author", ["author"]),
    text("Version", ["version"], "printed in each sheet's margin"),
    text("Players", ["players"], "2-4"),
    text("Time", ["time"], "30 minutes"),
  ]);

function paper() {
  const others = (catalogue()?.papers ?? []).filter((size) => size !== "a4").map((size) => [size]);
  return form("Paper", [
    choice("Paper size", ["print", "paper"], [["", "a4"], ...others]),
    choice("Printing backs", ["print", "duplex"], DUPLEX),
    choice(
      "Turned on",
      ["print", "flip"],
      [
        ["", "The long edge"],
        ["short", "The short edge"],
      ],
    ),
    text("Margin (mm)", ["print", "margin"], "6.35"),
    text("Gap between cards (mm)", ["print", "gutter"], "0"),
    text("Columns and rows", ["print", "grid"], "as many as fit, or 3x2"),
    flag("Low ink", ["print", "low_ink"]),
    flag("Cut marks on the backs alone", ["print", "back_marks_only"]),
  ]);
}

/** @param {Api.Outline} game */
function theme({ types }) {
  const faces = [["", "The look's own"], ...fonts().map((font) => [font])];
  const emblem = setting("Emblem", ["theme", "icon"]);
  const after = tool("search", "Choose an emblem", () => chooseIcon((name) => pick(emblem, name)));
  const looks = (catalogue()?.looks ?? []).map(({ name }) => [name]);
  const colored =
    typeof written(["theme", "colors"]) === "object"
      ? Object.keys(written(["theme", "colors"]))
      : [];
  return form("Theme", [
    choice("Look", ["look"], [["", "None"], ...looks]),
    color("Main colour", ["theme", "color"]),
    color("Accent", ["theme", "accent"]),
    textField("Emblem", emblem, { placeholder: "for the backs and the box", after }),
    choice("Text font", ["theme", "font"], faces),
    choice("Title font", ["theme", "title_font"], faces),
    text("Smallest type (pt)", ["min_font_size"], "6"),
    ...[...new Set([...Object.keys(types), ...colored])]
      .sort()
      .map((type) => color(`Type: ${type}`, ["theme", "colors", type], types[type])),
  ]);
}

/**
 * @param {string} section
 * @param {string} name
 */
function deckForm(section, name) {
  const [title, offers] = [capital(name).replace(/[-_]/g, " "), catalogue()];
  const key = (/** @type {string} */ last) => [section, name, last];
  const all = [
    ...(outline()?.designs ?? []),
    ...(offers?.looks.map((look) => look.name) ?? []),
    ...(offers?.templates ?? []),
  ];
  const templates = [...new Set(all)].map((one) => [one]);
  const sizes = Object.entries(offers?.sizes ?? {}).flatMap(([size, mm]) => [
    [size, `${mm.join(" × ")} mm`],
    ...(mm[0] === mm[1] ? [] : [[`${size} landscape`, `${mm[1]} × ${mm[0]} mm`]]),
  ]);
  const isDressed = section === "decks" && written(["look"]);
  const controls = [
    text("Title", key("title"), title),
    text("Size", key("size"), section === "decks" ? "poker, or 63 x 88 mm" : "20 mm", sizes),
    text("Copies of each card", key("copies"), "1, unless its row says"),
    choice("Front", key("front"), [
      ["", isDressed ? "The game's look" : "The default"],
      ...templates,
    ]),
    choice("Back", key("back"), [
      ...(isDressed
        ? [
            ["", "The game's look"],
            ["none", "None"],
          ]
        : [["", "None"]]),
      ...templates,
    ]),
    text("Column of copies", key("quantity"), "found by its heading"),
    names("Private columns", key("private"), "such as Notes, Status"),
    names("Columns to leave out", key("skip"), "not read at all"),
    flag("Stand-in art", key("art"), "auto"),
    flag("Long text goes on to the back", key("overflow"), "back"),
    flag("Read <b> and <i> as formatting", key("markup"), "html"),
  ];
  const tools = [
    button("Design", () => go({ view: "design", deck: name })),
    tool("bin", `Remove ${title}`, () => removeDeck(section, name, title)),
  ];
  return form(title, controls, tools, `${section} ${name}`);
}

/**
 * Cards that are listed in game.yaml go with their deck, so the user is asked first.
 * @type {(section: string, name: string, title: string) => void}
 */
function removeDeck(section, name, title) {
  const [listed, file] = [outline()?.listed[name], outline()?.file];
  const remove = async () => {
    closeDialog();
    const isDone = await write(settingsDraft(`Remove ${title}`, [[section, name], ""]));
    if (isDone)
      say(`${title} is removed. ${listed ? "" : "Its files stay. "}History can bring it back.`);
  };
  if (!listed) return void remove();
  openDialog("asking", `Remove ${title}?`, () => [
    h(
      "p",
      `It has ${plural(listed, "card")} written in ${file}, which will go with it. History keeps a copy.`,
    ),
    h(
      "div.buttons",
      button("Keep it", closeDialog, { autofocus: true }),
      button("Remove it and its cards", remove),
    ),
  ]);
}

/** @param {string} title */
async function addDeck(title) {
  const added = await write(draft("add_deck", `Add the deck ${title}`, { title }));
  const isLoaded = () => added && outline()?.decks.find(({ name }) => name === added.name);
  once(isLoaded, ({ name }) => place.view === "pieces" && go({ view: "cards", deck: name }));
}
