// Choosing some of the game's pieces to print.

import { h } from "../../ui/dom.js";
import { live } from "../../ui/feed.js";
import { part } from "../../ui/store.js";
import { button, closeDialog, openDialog } from "../../ui/widgets.js";
import { fold, plural } from "../../ui/words.js";

const RULES = "rulebook";
const MOST = 200; // cards listed for one deck

/** `only` has components by their keys, and single cards as `deck/id`. With none, it is everything. */
const [chosen, choose] = part("some", { only: /** @type {string[]} */ ([]), search: "" }, ["only"]);

/** @param {Api.PieceView} piece */
const addressOf = ({ component, id }) => `${component}/${id}`;

/** Each component, with its cards if it is a deck. */
function components() {
  const cards = [...live.pieces.values()].filter(({ kind }) => kind === "card");
  const titles = { ...live.game.titles, ...(live.game.rulebook && { [RULES]: "The rules" }) };
  return Object.entries(titles).map(([key, title]) => ({
    key,
    title,
    cards: cards.filter(({ component }) => component === key),
  }));
}

/** What each component and card is called, by its key or address. */
const names = () =>
  new Map([
    ...components().map(({ key, title }) => /** @type {const} */ ([key, title])),
    ...[...live.pieces.values()].map((one) => /** @type {const} */ ([addressOf(one), one.name])),
  ]);

/** Those that are chosen, less any that the game has lost. */
export function some() {
  const known = chosen.only.length && live.status.loaded ? names() : null;
  return known ? chosen.only.filter((one) => known.has(one)) : chosen.only;
}

/** What can be printed while the rulebook cannot. */
export function leaveOutRules() {
  const pieces = [...live.pieces.values()].filter(({ kind }) => kind !== "box");
  choose({ only: [...new Set(pieces.map(({ component }) => component))] });
}

export function described() {
  const known = names();
  return (
    some()
      .map((one) => known.get(one) ?? one)
      .join(", ") || "Everything"
  );
}

/**
 * @param {string[]} added
 * @param {(one: string) => boolean} isDropped
 */
const change = (added, isDropped) =>
  choose({ only: [...new Set([...chosen.only.filter((one) => !isDropped(one)), ...added])] });

/** @type {(label: import("../../ui/dom.js").Child, isOn: boolean, set: (isOn: boolean) => unknown, isMixed?: boolean) => import("../../ui/dom.js").View} */
const tick = (label, isOn, set, isMixed = false) =>
  h(
    "label",
    h("input", {
      type: "checkbox",
      checked: isOn,
      drawn: (box) => (box.indeterminate = isMixed),
      onchange: ({ currentTarget }) => set(currentTarget.checked),
    }),
    label,
  );

/** @param {Api.PieceView} card */
const isFound = ({ name, fields }) => {
  const text = fold([name, ...fields.map(([, value]) => value)].join(" "));
  return fold(chosen.search)
    .split(" ")
    .every((word) => text.includes(word));
};

/** @param {ReturnType<typeof components>[number]} component */
function group({ key, title, cards }) {
  const [isWhole, found] = [chosen.only.includes(key), cards.filter(isFound)];
  if (chosen.search && !found.length) return null;
  const isOn = (/** @type {Api.PieceView} */ card) =>
    isWhole || chosen.only.includes(addressOf(card));
  const isIts = (/** @type {string} */ one) => one === key || one.startsWith(`${key}/`);
  /** @type {(which: Api.PieceView[]) => (isTicked: boolean) => void} */
  const setting = (which) => (isTicked) => {
    const on = cards.filter((card) => (which.includes(card) ? isTicked : isOn(card)));
    const isAll = cards.length ? on.length === cards.length : isTicked;
    change(isAll ? [key] : on.map(addressOf), isIts);
  };
  const areAll = cards.length ? found.every(isOn) : isWhole;
  const count = cards.length > 0 && h("span.aside", plural(found.length, "card"));
  return h(
    "section",
    { key },
    tick([h("b", title), count], areAll, setting(found), !areAll && found.some(isOn)),
    h(
      "div",
      found.slice(0, MOST).map((one) => tick(h("span.name", one.name), isOn(one), setting([one]))),
    ),
    found.length > MOST && h("p.aside", `Search to find the other ${found.length - MOST}.`),
  );
}

export function chooseSome() {
  choose({ search: "" });
  openDialog("some", "Which pieces", () => [
    h("input", {
      type: "search",
      "aria-label": "Search",
      placeholder: "Search by name, type or text",
      autofocus: true,
      value: chosen.search,
      oninput: ({ currentTarget }) => choose({ search: currentTarget.value }),
    }),
    h("div.groups", components().map(group)),
    h(
      "div.buttons",
      button("Print everything", () => (choose({ only: [] }), closeDialog())),
      h("span.spacer"),
      button("Print these", closeDialog, { class: "primary", disabled: !chosen.only.length }),
    ),
  ]);
}
