// The cards view: the deck as a table, beside the print of the card at the cursor.

import { deckChooser, noDeck, sideChooser } from "../../deck/choosers.js";
import { printed } from "../../deck/print.js";
import { markAt, outlined, stage } from "../../deck/stage.js";
import { cardTable, columnOf, tableAnswer } from "../../deck/table.js";
import { fileBanner } from "../../deck/workbook.js";
import { outline, pile } from "../../frame/game.js";
import { remark, say } from "../../frame/notices.js";
import { go, openSetting, place } from "../../frame/place.js";
import { deckFirst, problemList } from "../../frame/problems.js";
import { draft, write } from "../../frame/writes.js";
import { h } from "../../ui/dom.js";
import { once, part } from "../../ui/store.js";
import { button } from "../../ui/widgets.js";
import { plural } from "../../ui/words.js";
import { addressed } from "./arranging.js";
import { typeInCell } from "./changes.js";
import { goTo, own, sheet } from "./cursor.js";
import { finder, openFinder } from "./finding.js";
import { grid } from "./grid.js";
import { KEYS } from "./keys.js";
import { editingTools, viewingTools } from "./tools.js";

const [pointer, setPointer] = part("pointing", { field: "" }); // the one under it, on the print

/** @type {import("../../frame/views.js").Tab} */
export const view = {
  title: "Cards",
  keys: KEYS,
  draw,
  visit,
  onKey({ key, ctrlKey, metaKey }) {
    const isFind = (ctrlKey || metaKey) && (key === "f" || key === "h");
    if (isFind) openFinder();
    return isFind;
  },
};

function fetchAgain() {
  say("Fetching…");
  write(
    draft("pull", "Fetch again", {
      files: outline()?.decks.flatMap(({ pulled }) => pulled || []) ?? [],
    }),
  );
}

function draw() {
  if (noDeck()) return noDeck();
  const shown = sheet();
  const why = (place.deck && tableAnswer().reasons[0]) || shown?.cards.locked;
  const isEditable = shown && !shown.cards.locked;
  const marks = printed()?.marks.filter(({ field }) => field && field === pointer.field) ?? [];
  return [
    h(
      "div.middle",
      h(
        "div.toolbar",
        deckChooser(),
        isEditable && editingTools(shown),
        pile()?.pulled && button("Fetch again", fetchAgain, { class: "primary" }),
        h("span.spacer"),
        shown && viewingTools(shown),
      ),
      shown && finder(shown),
      shown?.cards.workbook && why === shown.cards.locked
        ? fileBanner(shown.cards.workbook, true)
        : why && remark(why, why === shown?.cards.locked ? "note" : "error"),
      shown && [
        grid(shown),
        h(
          "div.foot",
          button("Tabs and columns…", () => go({ view: "sheet" })),
          button("Deck rules…", () => openSetting([`${pile()?.section}`, place.deck, "fields"])),
          h("span.aside.spacer", footnote(shown)),
          h("span.aside.name", [shown.cards.file, shown.cards.tab].filter(Boolean).join(" · ")),
        ),
      ],
    ),
    h(
      "aside.right",
      h(
        "div.toolbar",
        sideChooser(),
        isEditable && h("span.aside.name", "Click its text to edit it"),
      ),
      stage(
        marks.map((mark) => outlined("hovered", mark.quad)),
        onPrint,
      ),
      problemList(deckFirst()),
    ),
  ];
}

/** @param {import("./cursor.js").Sheet} shown */
function footnote({ cards, rows, cursor }) {
  const count = plural(cards.rows.length, "row");
  return [
    rows.length < cards.rows.length ? `${rows.length} of ${count}` : count,
    own().sort && "sorted here only: the file and the print keep their order",
    !cursor && rows.length > 0 && "no cell is selected",
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {MouseEvent} event */
function fieldAt(event) {
  const field = markAt(event)?.field;
  return field && columnOf(field) ? field : "";
}

/** @type {import("../../ui/dom.js").Props} */
const onPrint = {
  tabindex: -1,
  onpointermove: (event) =>
    fieldAt(event) === pointer.field || setPointer({ field: fieldAt(event) }),
  onpointerleave: () => setPointer({ field: "" }),
  onclick(event) {
    const [column, row] = [columnOf(fieldAt(event)), printed()?.row];
    if (!column || !row) return;
    goTo(row, column.key);
    typeInCell();
  },
};

/** @param {Api.Located} problem */
function visit({ component, card, field, cell }) {
  const deck = outline()?.decks.find(({ name }) => name === component)?.name;
  if (!deck || !(card || cell)) return false;
  const at = card ? undefined : addressed(cell ?? "");
  go({ view: "cards", deck });
  once(cardTable, (cards) => {
    const row = cards.rows.find(({ id, number }) => (card ? id === card : number === at?.number));
    if (row) goTo(row.key, (at ? cards.columns[at.column] : columnOf(field))?.key);
  });
  return true;
}
