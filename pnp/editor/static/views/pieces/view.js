// The game and each of its pieces: a list, the form of the one that is chosen, and its picture.

import { samples, sampleView, scaled } from "../../deck/net.js";
import { cardTable, tableAnswer } from "../../deck/table.js";
import { call, reasonsOf } from "../../frame/api.js";
import { catalogue, components, keysAt, outline, pile, written } from "../../frame/game.js";
import { complain, remark, say } from "../../frame/notices.js";
import { go, openSetting, place } from "../../frame/place.js";
import { problemList, problems } from "../../frame/problems.js";
import { focusSetting, settingProblems } from "../../frame/settings.js";
import { goToLine } from "../../frame/source.js";
import { draft, write } from "../../frame/writes.js";
import { h } from "../../ui/dom.js";
import { live } from "../../ui/feed.js";
import { afterDraw, once, part } from "../../ui/store.js";
import { button, closeDialog, openDialog, pictured } from "../../ui/widgets.js";
import { capital, plural } from "../../ui/words.js";
import { chooseKind, drawingOf, KINDS } from "./adding.js";
import { facesOf } from "./faces.js";
import { gameForm } from "./game_form.js";
import { boxForm, dieForm } from "./net_forms.js";
import { pileForm } from "./pile_form.js";

/** @typedef {{section: string, name: string, title: string}} Entry */

const SECTIONS = ["decks", "tokens", "boards", "dice", "boxes"];
const NO_SAMPLES = { value: undefined, reasons: [], isFresh: false };
const [shown, setShown] = part("pieces", { isGame: true }, ["isGame"]);
let lastLine = 1; // of the problem that led here, for a setting that has no form

/** @type {import("../../frame/views.js").Tab} */
export const view = { title: "Pieces", draw, visit };

/**
 * A problem in the settings leads to the control for that setting, and one on a die or a box to that
 * face.
 * @param {Api.Located} problem
 */
function visit({ file, line, length, card, component, side }) {
  const game = outline();
  if (side && file !== game?.file && game?.nets.some(({ name }) => name === component)) {
    go({ view: "design", deck: component ?? "" });
    once(cardTable, ({ rows }) => {
      const row = rows.find(({ id }) => (card ? id === card : id.endsWith(`.${side}`)));
      if (row) go({ row: row.key });
    });
    return true;
  }
  const isOfCard = card && game?.decks.some(({ name }) => name === component);
  if (!game?.settings || file !== game.file || !line || isOfCard) return false;
  lastLine = line;
  call("setting_at", { line, length }).then(openSetting, (why) => complain(reasonsOf(why)));
  return true;
}

/**
 * One that a slip keeps from loading is among them, so that its form can mend it.
 * @returns {Entry[]}
 */
const entries = () =>
  SECTIONS.flatMap((section) =>
    keysAt([section]).map((name) => {
      const own = section !== "boxes" && written([section, name, "title"]);
      return { section, name, title: `${own || capital(name).replace(/[-_]/g, " ")}` };
    }),
  );

/** @param {string} [name] with none, the game's own form */
function show(name) {
  setShown({ isGame: !name });
  if (name) go({ deck: name });
}

function draw() {
  const game = outline();
  if (!game || !catalogue()) return null;
  if (!game.settings) {
    const mend = () => go({ view: "design", source: true, file: game.file });
    return h(
      "div.nothing",
      h("h2", "The game's settings cannot be read"),
      problemList(live.blockers),
      button("Mend them as text", mend, { class: "primary" }),
    );
  }
  if (place.setting) afterDraw(reveal);
  const all = entries();
  const entry = shown.isGame ? undefined : all.find(({ name }) => name === place.deck);
  return [
    h(
      "nav.left.piece-list",
      { "aria-label": "Pieces" },
      button([h("img", { src: "ui/icon.svg", alt: "" }), words("The game", game.title)], show, {
        "aria-current": !entry,
      }),
      all.map((one) => listed(one, one === entry)),
      pictured("plus", "Add a piece", () => chooseKind(show)),
    ),
    h(
      "div.middle",
      { key: entry?.name ?? "" },
      h(
        "div.toolbar",
        h("h2.name", entry?.title ?? "The game"),
        h("span.spacer"),
        entry &&
          pictured("bin", "Remove", () => askToRemove(entry), {
            "aria-label": `Remove ${entry.title}`,
          }),
      ),
      h("div.form", entry ? formOf(entry) : gameForm(game)),
    ),
    h("aside.right", pictures(entry), problemList(problemsOf(entry))),
  ];
}

/** @type {(title: string, about: string) => import("../../ui/dom.js").View} */
const words = (title, about) => h("span", h("b.name", title), h("small.name", about));

/** @param {Entry} entry */
function formOf({ section, name, title }) {
  if (section === "dice") return dieForm(name, title);
  return section === "boxes" ? boxForm(name) : pileForm(section, name, title);
}

/**
 * With no entry, those of the game's settings that are about no piece.
 * @param {Entry} [entry]
 */
function problemsOf(entry) {
  const inSettings = settingProblems().flatMap(({ problem, path }) => {
    const owner = problem.component ?? (SECTIONS.includes(`${path[0]}`) ? path[1] : undefined);
    const words = capital(`${path.at(-1)}`).replaceAll("_", " ");
    const message = problem.message.replace(path.join(".") || "\0", () => words);
    return owner === entry?.name ? [{ ...problem, message }] : [];
  });
  const isOwn = (/** @type {Api.Located} */ { component, file }) =>
    component === entry?.name && file !== outline()?.file;
  return [...inSettings, ...problems().filter(isOwn)];
}

/**
 * @param {Entry} entry
 * @param {boolean} isChosen
 */
function listed(entry, isChosen) {
  const { section, name, title } = entry;
  const own = written([section, name]);
  const alike = KINDS.filter((one) => one.section === section);
  const variety = (/** @type {any} */ { shape, style }) => shape ?? style;
  const kind = alike.find(({ settings }) => variety(settings) === variety(own)) ?? alike[0];
  const pieces = [...live.pieces.values()].filter((one) => one?.component === name);
  const copies = pieces.reduce((sum, one) => sum + (/\.wheel$/.test(one.id) ? 0 : one.copies), 0);
  const noun = /^(standee|dial|divider)$/.exec(own.shape)?.[0];
  const about = {
    dice: `${facesOf(own.faces).length} sides`,
    boxes: own.style === "two-piece" ? "A lid and a tray" : "For cards",
  }[section];
  const counted = copies
    ? plural(copies, noun ?? section.slice(0, -1).replace("deck", "card"))
    : "";
  const isBroken = problemsOf(entry).some(({ severity }) => severity === "error");
  return button(
    [drawingOf(kind), words(title, about ?? counted), isBroken && h("span.dot.error")],
    () => show(name),
    { key: name, "aria-current": isChosen },
  );
}

/**
 * For the game itself, its box or else its first deck.
 * @param {Entry} [entry]
 */
function pictures(entry) {
  const box = components().find(({ section }) => section === "boxes");
  const name = entry?.name ?? (box ?? components()[0])?.name;
  if (!name) return h("p.samples.aside", "Add a piece, and it shows here as it will print.");
  // One process does both, and the form's rows should not wait for the picture.
  const isWaiting = entry && pile() && !cardTable() && !tableAnswer().reasons.length;
  const { value = [], reasons, isFresh } = isWaiting ? NO_SAMPLES : samples(name);
  const design = (/** @type {Partial<typeof place>} */ more) =>
    go({ view: "design", deck: name, side: "front", ...more });
  const inside = value[0]?.inside.map((mm) => Math.round(mm)).join(" × ");
  const figures = value.map((one) =>
    h(
      "figure",
      { style: scaled(one, value) },
      sampleView(one, entry && ((row) => design({ row }))),
      h("small", one.name),
    ),
  );
  const isOutdated = !isFresh || reasons.length > 0;
  return [
    h(
      "div.toolbar",
      h("span.aside.name.spacer", entry && inside && `Inside: about ${inside} mm`),
      button("Design it", () => design({}), { class: "primary" }),
    ),
    h(
      "div.samples",
      {
        class: `${isOutdated ? "outdated" : ""} ${inside ? "of-box" : ""}`,
        "data-count": value.length,
      },
      reasons.slice(0, 1).map(({ message, hint }) => remark({ message, hint })),
      !value.length && !reasons.length && h("p.aside", "Drawing it…"),
      figures,
    ),
  ];
}

/** Goes to the form that has the setting which is asked for, and then to its control. */
function reveal() {
  const path = place.setting;
  if (!path) return;
  const [key, name] = path;
  go({ setting: null });
  if (key === "print") return go({ view: "print" });
  if (key === "rulebook") return go({ view: "rules", setting: path });
  if (SECTIONS.includes(`${key}`) && !name) return chooseKind(show);
  const check = key === "checks" ? written(path.slice(0, 2)) : {};
  const isNamed = (/** @type {Entry} */ one) =>
    (one.section === key && one.name === name) ||
    [check.each].flat().includes(one.name) ||
    `${check.assert}`.includes(`${one.section}.${one.name.replace(/[- ]/g, "_")}.`);
  const entry = entries().find(isNamed);
  show(entry?.name);
  once(
    () => document.body.ariaBusy === "false",
    () => {
      if (focusSetting(entry && key !== "checks" && path.length < 3 ? [] : path) || entry) return;
      const file = outline()?.file ?? "";
      go({ view: "design", source: true, file });
      goToLine(file, lastLine);
    },
  );
}

/**
 * Cards that are listed in game.yaml go with their deck, so the user is asked first.
 * @param {Entry} entry
 */
function askToRemove({ name, title }) {
  const listed = outline()?.listed[name];
  const remove = async () => {
    closeDialog();
    if (!(await write(draft("remove_piece", `Remove ${title}`, { deck: name })))) return;
    say(`${title} is removed. Undo brings it back.`);
  };
  if (!listed) return void remove();
  openDialog("asking", `Remove ${title}?`, () => [
    h("p", `Its ${plural(listed, "card")} will go with it. History keeps a copy.`),
    h(
      "div.buttons",
      button("Keep it", closeDialog, { autofocus: true }),
      button("Remove it and its cards", remove),
    ),
  ]);
}
