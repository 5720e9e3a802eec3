// The game view: game.yaml's everyday settings, as forms.

import { arrange, differs, el } from "../../preview/static/dom.js";
import { call } from "./api.js";
import { choiceControl, colorControl, flagControl, textControl } from "./controls.js";
import { chooseIcon } from "./icon_search.js";
import { ProblemList, problems } from "./problem_list.js";
import { go, refresh, state } from "./state.js";
import { askFor, button, offer, pictured, toolButton } from "./widgets.js";
import { attempt, enqueue, setting, writeTree } from "./writing.js";

/** @typedef {{element: HTMLElement, draw: (game: Outline) => void}} Setting */

const DUPLEX = [
  ["", "The printer turns the paper"],
  ["manual", "I turn the stack over"],
  ["manual-reversed", "I turn it, and the backs come last first"],
  ["fold", "Fold each back behind its front"],
  ["none", "Fronts only"],
];

/**
 * A setting's text, and the way to change it.
 * @param {Outline} game
 * @param {string} label
 * @param {KeyPath} path
 * @returns {[string, Save]}
 */
function at(game, label, path) {
  const value = path.reduce((/** @type {any} */ holder, key) => holder?.[key], game.settings) ?? "";
  return [
    [value].flat().join(", "),
    (typed, merge) => writeTree(`Set ${label.toLowerCase()}`, game, [setting(path, typed)], merge),
  ];
}

/**
 * @param {string} label
 * @param {KeyPath} path
 * @param {string} [placeholder]
 * @param {(game: Outline) => string[][]} [suggested]
 */
function text(label, path, placeholder, suggested) {
  const { element, input, list, show } = textControl(label, placeholder);
  if (!suggested) input.removeAttribute("list");
  return {
    element,
    input,
    draw(/** @type {Outline} */ game) {
      show(...at(game, label, path));
      offer(list, suggested?.(game) ?? []);
    },
  };
}

/**
 * A list, typed with commas.
 * @param {string} label
 * @param {KeyPath} path
 * @param {string} placeholder
 * @returns {Setting}
 */
function names(label, path, placeholder) {
  const { element, input, show } = textControl(label, placeholder);
  input.removeAttribute("list");
  return {
    element,
    draw: (game) =>
      show(at(game, label, path)[0], (typed, merge) => {
        const items = typed.split(",").flatMap((item) => item.trim() || []);
        return writeTree(label, game, [setting(path, items.length ? items : "")], merge);
      }),
  };
}

/**
 * @param {string} label
 * @param {KeyPath} path
 * @param {(game: Outline) => string[][]} options
 * @returns {Setting}
 */
function choice(label, path, options) {
  const { element, show } = choiceControl(label);
  return { element, draw: (game) => show(...at(game, label, path), options(game)) };
}

/**
 * @param {string} label
 * @param {KeyPath} path
 * @param {(game: Outline) => string} [effective]
 * @returns {Setting}
 */
function color(label, path, effective) {
  const { element, show } = colorControl(label);
  return {
    element,
    draw: (game) => show(...at(game, label, path), effective?.(game) ?? "the look's own"),
  };
}

/**
 * @param {string} label
 * @param {KeyPath} path
 * @param {string} [on] the value that the tick stands for
 * @returns {Setting}
 */
function flag(label, path, on = "true") {
  const { element, show } = flagControl(label);
  return {
    element,
    draw(game) {
      const [value, save] = at(game, label, path);
      show(`${value === on || value === "yes"}`, (ticked, merge) =>
        save(ticked === "true" ? on : "", merge),
      );
    },
  };
}

function emblem() {
  const made = text("Emblem", ["theme", "icon"], "for the backs and the box");
  const pick = async () => {
    const name = await chooseIcon();
    if (name && state.game)
      writeTree("Set the emblem", state.game, [setting(["theme", "icon"], name)]);
  };
  made.input.after(toolButton("search", "Choose an emblem", pick));
  return made;
}

/**
 * @param {string} title
 * @param {Setting[]} settings
 * @param {...Child} tools
 * @returns {Setting}
 */
function form(title, settings, ...tools) {
  const fields = el("div", "fields", ...settings.map(({ element }) => element));
  const element = el("section", "form", el("header", "", el("h2", "", title), ...tools), fields);
  element.ariaLabel = title;
  return { element, draw: (game) => settings.forEach((one) => one.draw(game)) };
}

/**
 * A deck that a slip keeps from loading is among them, so that its form can mend it.
 * @param {Outline} game
 */
const writtenPiles = ({ settings }) =>
  ["decks", "tokens", "boards"].flatMap((section) => {
    const piles = typeof settings?.[section] === "object" ? settings[section] : {};
    return Object.keys(piles).map((name) => ({ section, name }));
  });

/** @param {{section: string, name: string}} deck */
function deckForm({ section, name }) {
  const title = name[0].toUpperCase() + name.slice(1).replace(/[-_]/g, " ");
  const key = (/** @type {string} */ last) => [section, name, last];
  /** @param {Outline} game */
  const templates = (game) =>
    [
      ...new Set([
        ...game.looks.map((look) => look.name),
        ...game.templates,
        ...game.decks.flatMap((deck) => [deck.front, deck.back || []].flat()),
      ]),
    ].map((one) => [one]);
  /** @param {Outline} game */
  const sizes = (game) =>
    Object.entries(game.sizes).flatMap(([size, mm]) => [
      [size, `${mm.join(" × ")} mm`],
      ...(mm[0] === mm[1] ? [] : [[`${size} landscape`, `${mm[1]} × ${mm[0]} mm`]]),
    ]);
  const remove = () =>
    state.game &&
    writeTree(`Remove ${title}`, state.game, [{ op: "unset", path: [section, name] }]);
  const settings = [
    text("Title", key("title"), title),
    text("Size", key("size"), section === "decks" ? "poker, or 63 x 88 mm" : "20 mm", sizes),
    text("Copies of each card", key("copies"), "1, unless its row says"),
    choice("Front", key("front"), (game) => [["", "The default"], ...templates(game)]),
    choice("Back", key("back"), (game) => [["", "None"], ...templates(game)]),
    text("Column of copies", key("quantity"), "found by its heading"),
    names("Columns to leave out", key("skip"), "such as Notes, Status"),
    flag("Stand-in art", key("art"), "auto"),
    flag("Long text goes on to the back", key("overflow"), "back"),
    flag("Read <b> and <i> as formatting", key("markup"), "html"),
  ];
  const tools = [
    button("Design", () => go({ view: "design", deck: name })),
    toolButton("bin", `Remove ${title}; its files stay`, remove),
  ];
  return form(title, settings, ...tools);
}

async function addDeck() {
  const [digest, name] = [state.game?.digest, await askFor("Add a deck", "Its name")];
  if (!name) return;
  const adding = enqueue(() => call("add-deck", { digest, name }));
  if (!(await attempt(adding))) return;
  await refresh();
  go({ view: "cards", deck: (await adding).key });
}

export function gameView() {
  const fonts = (/** @type {Outline} */ game) => [
    ["", "The look's own"],
    ...game.fonts.map((font) => [font]),
  ];
  const about = form("The game", [
    text("Title", ["title"]),
    text("Subtitle", ["subtitle"]),
    text("Author", ["author"]),
    text("Version", ["version"], "printed in each sheet's margin"),
    text("Players", ["players"], "2-4"),
    text("Time", ["time"], "30 minutes"),
  ]);
  const paper = form("Paper", [
    choice("Paper size", ["print", "paper"], (game) => [
      ["", "a4"],
      ...game.papers.filter((size) => size !== "a4").map((size) => [size]),
    ]),
    choice("Printing backs", ["print", "duplex"], () => DUPLEX),
    choice("Turned on", ["print", "flip"], () => [
      ["", "The long edge"],
      ["short", "The short edge"],
    ]),
    text("Margin (mm)", ["print", "margin"], "6.35"),
    text("Gap between cards (mm)", ["print", "gutter"], "0"),
    flag("Low ink", ["print", "low_ink"]),
  ]);
  const themeOf = (/** @type {Outline} */ game) =>
    form("Theme", [
      color("Main colour", ["theme", "color"]),
      color("Accent", ["theme", "accent"]),
      emblem(),
      choice("Text font", ["theme", "font"], fonts),
      choice("Title font", ["theme", "title_font"], fonts),
      text("Smallest type (pt)", ["min_font_size"], "6"),
      ...Object.keys(game.types).map((type) =>
        color(`Type: ${type}`, ["theme", "colors", type], (now) => now.types[type]),
      ),
    ]);
  const [list, folder, column] = [new ProblemList(), el("span", "aside name"), el("div", "forms")];
  const source = pictured("code", "All settings, as text", () =>
    go({ view: "design", source: true, file: state.game?.file }),
  );
  const footer = el("div", "buttons", pictured("plus", "Add a deck", addDeck), source, folder);
  /** @type {Setting[]} */
  let theme = [];
  /** @type {Setting[]} */
  let decks = [];
  return {
    element: el("div", "game", column),
    draw() {
      const { game } = state;
      if (!game) return;
      const piles = writtenPiles(game);
      if (differs(footer, piles)) decks = piles.map(deckForm);
      // While a slip keeps the game from loading, its types are not known.
      if ((game.title || !theme.length) && differs(column, Object.keys(game.types)))
        theme = [themeOf(game)];
      const forms = game.settings ? [about, ...theme, ...decks, paper] : [];
      const own = problems().filter(({ file }) => file === game.file);
      folder.textContent = game.folder;
      list.element.hidden = !own.length;
      list.draw(own);
      for (const one of forms) one.draw(game);
      arrange(column, [...forms.map(({ element }) => element), footer, list.element]);
    },
  };
}
