// The buttons under a problem: those that mend it with one press, and those that lead to a control.

import { h } from "../ui/dom.js";
import { live } from "../ui/feed.js";
import { button, chooseFiles, closeDialog, openDialog } from "../ui/widgets.js";
import { call, reasonsOf } from "./api.js";
import { outline, settingsDraft, written } from "./game.js";
import { chooseIcon } from "./icons.js";
import { complain } from "./notices.js";
import { go, openSetting, place } from "./place.js";
import { lookAgain, query } from "./queries.js";
import { draft, flush, newKey, write } from "./writes.js";

const SECTIONS = ["decks", "tokens", "boards", "dice", "boxes"];
const MOST_SLIPS = 100;

/** @param {Api.Located} problem */
const sectionOf = ({ component }) =>
  component ? SECTIONS.find((section) => written([section, component])) : undefined;

/** @param {Api.Located} problem */
const deckOf = ({ component }) => outline()?.decks.find(({ name }) => name === component)?.name;

/**
 * An unknown icon is a slip for whichever the user chooses.
 * @param {Api.Located} problem
 * @returns {Api.Misspelling | null}
 */
function slipOf({ code, component, file, line, cell, length, slip, subject }) {
  const [typed, meant] = slip ?? (code === "unknown-icon" ? [subject, subject] : []);
  if (!file || !line || !typed || !meant) return null;
  return { deck: component ?? "", file, line, cell: cell ?? "", length, typed, meant };
}

/**
 * Every place in the game that has this problem's slip, if its own can be mended here.
 * @param {Api.Located} problem
 */
function alike(problem) {
  const own = slipOf(problem);
  if (!own) return [];
  const all = new Map(live.problems.flatMap((one) => slipOf(one) ?? []).map(keyed));
  const slips = [...all.values()].slice(0, MOST_SLIPS);
  /** @type {() => Promise<Map<string, Api.Misspelling>>} */
  const load = async () => {
    const possible = await call("respellable", { slips });
    return new Map(slips.filter((_, n) => possible[n]).map(keyed));
  };
  const { value } = query("respellable", { slips }, { slot: "slips", load });
  if (!value?.has(keyed(own)[0])) return [];
  return [...value.values()].filter(
    ({ typed, meant }) => typed === own.typed && meant === own.meant,
  );
}

/** @type {(slip: Api.Misspelling) => [string, Api.Misspelling]} */
const keyed = (slip) => [JSON.stringify([slip.file, slip.line, slip.cell, slip.typed]), slip];

/** @type {(slips: Api.Misspelling[], meant: string) => unknown} */
const respell = (slips, meant) =>
  write(
    draft("respell", `Change ${slips[0].typed} to ${meant}`, {
      slips: slips.map((slip) => ({ ...slip, meant })),
    }),
  );

/** They keep their names, by which the cards find them. */
function addPictures() {
  chooseFiles({ multiple: true, accept: "image/*" }, async (files) => {
    const asked = { view: place.view, merge: newKey(), label: "Add pictures" };
    try {
      for (const file of files) await call("add_picture", { ...asked, name: file.name }, file);
    } catch (error) {
      complain(reasonsOf(error));
    }
    lookAgain();
  });
}

/**
 * What a control does for a problem, if it can do anything.
 * @param {Api.Located} problem
 * @param {Api.Control} control
 */
function action(problem, { label, act, path = [], value }) {
  const [section, deck, slips] = [sectionOf(problem), deckOf(problem), alike(problem)];
  const { code, card, component, slip } = problem;
  if (act === "columns") return deck && (() => go({ view: "sheet", deck }));
  if (act === "read as")
    return deck && slip && (() => answer(deck, label, { columns: { [slip[1]]: slip[0] } }));
  if (act === "design") return section && (() => go({ view: "design", deck: component ?? "" }));
  if (act === "icon") return slips.length && (() => chooseIcon((name) => respell(slips, name)));
  if (act === "pictures") return addPictures;
  if (act === "meant") {
    const ignore = [card && deck ? { code, cards: [card] } : code];
    return section && (() => answer(component ?? "", label, { ignore }));
  }
  if (path[0] === "*" && !(section && component)) return undefined;
  const whole = path[0] === "*" ? [`${section}`, `${component}`, ...path.slice(1)] : path;
  if (!value) return () => openSetting(whole);
  return written(whole) !== value && (() => write(settingsDraft(label, [whole, value])));
}

/** @type {(deck: string, label: string, settings: Record<string, any>) => unknown} */
const answer = (deck, label, settings) => write(draft("answer", label, { deck, settings }));

/**
 * Asks first if the workbook does something that a CSV cannot.
 * @param {string} deck
 */
async function editHere(deck) {
  const move = () => (
    closeDialog(), write(draft("edit_here", "Move the cards to a CSV", { deck }))
  );
  await flush();
  const cautions = await call("edit_here_cautions", { deck }).catch((error) =>
    complain(reasonsOf(error)),
  );
  if (!cautions) return;
  if (!cautions.length) return void move();
  openDialog("moving", "Edit the cards here?", () => [
    cautions.map((words) => h("p.remark.warning", words)),
    h("p", "Or go on in your spreadsheet program, and bring in each newer copy."),
    h(
      "div.buttons",
      button("Keep the workbook", closeDialog, { autofocus: true }),
      button("Edit here all the same", move),
    ),
  ]);
}

/**
 * Moves the cards of a deck's workbook to CSV files.
 * @param {string} [deck]
 * @param {string} [label]
 */
export const editHereButton = (deck = place.deck, label = "Edit the cards here") =>
  button(label, () => editHere(deck), {
    title:
      "Moves them to a CSV file that prints the same. The workbook is kept, but not read again.",
  });

/** @param {Api.Located} problem */
export function remedies(problem) {
  const [{ component, choices, controls, slip }, slips] = [problem, alike(problem)];
  const answers = (component ? (choices ?? []) : [])
    .filter(({ settings }) => Object.keys(settings).length)
    .map(({ label, settings }) => button(label, () => answer(component ?? "", label, settings)));
  const everywhere = slips.length > 1 ? `, in ${slips.length} places` : "";
  const spelling =
    slip &&
    slips.length > 0 &&
    button(`Change to “${slip[1]}”${everywhere}`, () => respell(slips, slip[1]));
  const others = (controls ?? []).map((control) => {
    const act = action(problem, control);
    return act ? button(control.label, act, { class: !control.value && "link" }) : null;
  });
  const deck = outline()?.decks.find(({ name, pulled }) => name === component && !pulled);
  const moving =
    deck &&
    slipOf(problem) &&
    problem.cell?.includes("!") &&
    editHereButton(deck.name, "Move the cards here, to mend it");
  const all = [spelling, moving, ...answers, ...others].filter(Boolean);
  return all.length > 0 && h("div.remedies", all);
}
