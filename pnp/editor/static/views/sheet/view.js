// The columns view: what each tab, column and row of a card file became, beside a live card.

import { cardStepper, deckChooser, noDeck, sideChooser } from "../../deck/choosers.js";
import { chooseLook } from "../../deck/looks.js";
import { artReminder } from "../../deck/matcher.js";
import { stage } from "../../deck/stage.js";
import { cardTable, textOf } from "../../deck/table.js";
import { fileBanner } from "../../deck/workbook.js";
import { choiceField } from "../../frame/fields.js";
import { outline, pile, settingsDraft, written } from "../../frame/game.js";
import { remark } from "../../frame/notices.js";
import { go, place } from "../../frame/place.js";
import { deckFirst, findings, problemList } from "../../frame/problems.js";
import { query } from "../../frame/queries.js";
import { choiceSetting, textSetting } from "../../frame/settings.js";
import { draft, write } from "../../frame/writes.js";
import { h } from "../../ui/dom.js";
import { once } from "../../ui/store.js";
import { button, folded, pictured } from "../../ui/widgets.js";
import { capital, plural, sentence } from "../../ui/words.js";
import { arrival } from "../start/arrival.js";

const SAMPLES = 3;
/** What a column can be made, by the plan's words for it. Only a look knows the roles. */
const ROLES = [
  ["name", "The name"],
  ["type", "The type"],
  ["cost", "The cost"],
  ["text", "The rules text"],
  ["flavor", "The flavour text"],
  ["image", "The picture"],
  ["icon", "The icon"],
  ["colour", "The colour"],
  ["back text", "Text on the back"],
  ["back image", "A picture on the back"],
];
const OTHER_USES = [
  ["copies", "The number of copies"],
  ["private", "Kept off the cards"],
  ["not read", "Not read at all"],
];
const TAB_USES = [
  ["decks", "A deck of cards"],
  ["tokens", "Tokens"],
  ["", "Left out"],
];
/** The answers that a deck keeps, by their settings. */
const ANSWERS = {
  skip_rows: "Rows left out",
  keep_rows: "Rows that are cards",
  only_rows: "Only these rows",
  hidden_rows: "Hidden rows",
  as_typed: "Printed as they stand",
  repair: "Repairs",
  header: "Headings",
  encoding: "Alphabet",
};

/** @type {import("../../frame/views.js").Tab} */
export const view = { title: "Columns", under: "cards", draw };

/** @param {Api.Located} problem */
const isQuestion = ({ choices }) => choices?.some(({ settings }) => Object.keys(settings).length);

function draw() {
  if (noDeck()) return noDeck();
  const { deck } = place;
  const { value: plan, reasons } = deck ? query("sheet_plan", { deck }) : { reasons: [] };
  const questions = deckFirst().filter(isQuestion);
  const isWorkbook = Boolean(cardTable()?.workbook);
  return [
    h(
      "div.middle",
      h(
        "div.toolbar",
        pictured("left", "Table", () => go({ view: "cards" }), { class: "pictured quiet" }),
        deckChooser(),
        h("span.aside", pile() && plural(pile()?.count ?? 0, "different card")),
        h("span.spacer"),
        button("Choose a look", () => (go({ view: "design" }), chooseLook()), { class: "primary" }),
      ),
      plan?.file && !pile()?.pulled && fileBanner(plan.path, isWorkbook, arrival.isCopy),
      h(
        "div.plan",
        reasons.slice(0, 1).map((reason) => remark(reason)),
        plan && plan.tabs.length > 1 && section("Tabs", h("div.tabs", plan.tabs.map(tab(plan)))),
        questions.length > 0 &&
          section("Only you can say", h("div.questions", findings(questions.slice(0, 6)))),
        artReminder(),
        plan && section("Columns", columns(plan)),
        plan && rows(plan),
      ),
    ),
    h(
      "aside.right",
      h("div.toolbar", sideChooser(), h("span.spacer"), cardStepper()),
      stage(null, { tabindex: -1 }),
      problemList(deckFirst().filter((one) => !questions.slice(0, 6).includes(one))),
    ),
  ];
}

/** @type {(title: string, body: import("../../ui/dom.js").Child) => import("../../ui/dom.js").View} */
const section = (title, body) => h("section", { key: title }, h("h2", title), body);

/** @param {Api.SheetPlan} plan */
const tab = (plan) => (/** @type {Api.TabFate} */ fate) => {
  const { title, section, decks, reason } = fate;
  const staying = plan.tabs.find((one) => one !== fate && one.section && one.section !== "tables");
  const isShown = decks.includes(place.deck);
  /** @type {import("../../frame/fields.js").Field} */
  const field = {
    id: `tab ${plan.file} ${title}`,
    value: section,
    save(text) {
      const { deck } = place;
      if (isShown && !text) go({ deck: staying?.decks[0] });
      const isLoaded = () => outline()?.decks.some(({ name }) => name === decks[0]);
      if (isShown && text) once(isLoaded, () => go({ deck }));
      const wanted = /** @type {"decks"} */ (text);
      return draft("use_tab", `Change the tab ${title}`, { deck, tab: title, section: wanted });
    },
  };
  const uses = TAB_USES.filter(([use]) => use || staying || !section);
  const isOther = section === "tables" || section === "boards";
  return h(
    "div",
    { key: title, class: [isShown && "shown", !section && "off"].filter(Boolean).join(" ") },
    choiceField(title, field, isOther ? [[section, capital(section)]] : uses),
    !section || section === "tables"
      ? h("small", reason && sentence(reason))
      : button(isShown ? "Shown below" : "Show its columns", () => go({ deck: decks[0] }), {
          class: "quiet",
          "aria-disabled": isShown,
        }),
  );
};

/** @param {string} heading */
function samples(heading) {
  const table = cardTable();
  const column = table?.columns.find((one) => one.heading === heading);
  const cards = column ? (table?.rows.filter(({ id }) => id).slice(0, 50) ?? []) : [];
  const values = cards.map((row) => column && textOf(row, column)).filter(Boolean);
  return [...new Set(values)].slice(0, SAMPLES).join(" · ");
}

/** @param {Api.SheetPlan} plan */
function columns({ columns, usual }) {
  const { deck } = place;
  const shown = ["with its label", usual ? "Printed, with its heading" : "For the design to show"];
  const uses = [...(usual ? ROLES : []), shown, ...OTHER_USES];
  const column = (/** @type {Api.Fate} */ { subject, use, reason, state }) => {
    /** @type {import("../../frame/fields.js").Field} */
    const field = {
      id: `use ${deck} ${subject}`,
      value: use,
      save: (text) =>
        draft("use_column", `Change the column ${subject}`, { deck, column: subject, use: text }),
    };
    const isKnown = uses.some(([one]) => one === use);
    const own = isKnown ? [] : [[use, capital(use || "not settled")]];
    const undo = () => write(field.save("", null));
    return h(
      "div.column-use",
      { key: subject, class: ["private", "not read", "id"].includes(use) && "off" },
      choiceField(subject, field, [...own, ...uses]),
      h("span.name", { dir: "auto" }, samples(subject)),
      state === "stated" && use !== "translation"
        ? button("Let pnp decide", undo, { class: "quiet", title: "You chose this" })
        : h(
            "small.name",
            { title: reason },
            state === "open" ? "See the question" : capital(reason),
          ),
    );
  };
  return columns.length ? h("div.uses", columns.map(column)) : h("p.aside", "There are none.");
}

/** @param {Api.SheetPlan} plan */
function rows({ rows, file }) {
  const deck = pile();
  if (!deck || !file) return null;
  const at = (/** @type {string} */ key) => [deck.section, deck.name, key];
  const held = rows.map(({ subject, use, reason, state, choices }) =>
    h(
      "p",
      h("b", `Row ${subject}`),
      h("span.spacer", sentence(state === "stated" && reason.includes("`") ? use : reason)),
      choices
        .slice(0, 1)
        .map(({ label, settings }) =>
          button(label, () => write(draft("answer", label, { settings }))),
        ),
    ),
  );
  const kept = Object.entries(ANSWERS).filter(([key]) => written(at(key)));
  const answers = kept.map(([key, label]) =>
    h(
      "p",
      h("b", label),
      h("span.spacer.name", [written(at(key))].flat().join(", ")),
      button("Forget", () => write(settingsDraft(`Forget: ${label}`, [at(key), ""]))),
    ),
  );
  const markup = [
    ["", "Ask me"],
    ["html", "As bold, italics and line breaks"],
    ["pnp", "Print them as typed"],
  ];
  return [
    held.length > 0 &&
      folded(`${plural(held.length, "row is", "rows are")} not printed`, h("div.lines", held), {
        key: "rows",
      }),
    folded("Headings, and your earlier answers", [
      h(
        "div.fields",
        textSetting("Row of the headings", at("header_row"), "found by pnp"),
        choiceSetting("Tags such as <b>", at("markup"), markup),
      ),
      h("div.lines", answers),
    ]),
  ];
}
