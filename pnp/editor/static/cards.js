// The cards view: the deck as a table, beside the print of the card at the cursor.

import { el } from "../../preview/static/dom.js";
import { call } from "./api.js";
import { deckChooser, sideChooser } from "./card_bar.js";
import { addressed } from "./grid.js";
import { outline } from "./handles.js";
import { say, sentence } from "./notices.js";
import { ProblemList, deckFirst } from "./problem_list.js";
import { Stage } from "./stage.js";
import { pile, refresh, state } from "./state.js";
import { Table } from "./table.js";
import { toolsFor } from "./table_tools.js";
import { button } from "./widgets.js";
import { attempt, enqueue } from "./writing.js";

function fetchAgain() {
  say("Fetching…");
  return attempt(enqueue(() => call("pull")).then(({ said }) => say(said.join("\n"))));
}

/** @param {string} field */
const columnOf = (field) =>
  state.table?.columns.findIndex((one) => field && (one.front === field || one.field === field)) ??
  -1;

export function cardsView() {
  const [table, stage, list, deck, side] = [
    new Table(),
    new Stage(false),
    new ProblemList(),
    deckChooser(),
    sideChooser(),
  ];
  const tools = el("div", "buttons", ...toolsFor(table));
  const pull = button("Fetch again", fetchAgain, "primary");
  const [where, locked] = [el("span", "aside name"), el("p", "remark")];
  const bar = el("div", "toolbar", deck.element, tools, pull, el("span", "spacer"), where);
  const tip = el("span", "aside name", "Click its text to edit it");
  const beside = el(
    "aside",
    "right",
    el("div", "toolbar", side.element, tip),
    stage.element,
    list.element,
  );
  let shownDeck = "";

  const fieldAt = (/** @type {MouseEvent} */ event) =>
    [stage.markAt(event)].find((mark) => mark && columnOf(mark.field) >= 0);
  /** @param {number} column */
  const followCard = (column) => {
    const row =
      state.table?.rows.findLastIndex(({ index }) => index !== undefined && index <= state.index) ??
      0;
    table.moveTo({ row, column });
  };
  stage.surface.tabIndex = -1;
  stage.surface.onpointermove = (event) => {
    const mark = fieldAt(event);
    const all = state.print?.marks.filter(({ field }) => field === mark?.field) ?? [];
    stage.overlay(...all.map(({ quad }) => outline("hovered", quad)));
  };
  stage.surface.onpointerleave = () => stage.overlay();
  stage.surface.onclick = (event) => {
    const mark = fieldAt(event);
    if (!mark) return;
    followCard(columnOf(mark.field));
    table.edit();
  };
  addEventListener("visit-field", async (event) => {
    await refresh();
    if (state.view !== "cards") return;
    followCard(Math.max(columnOf(/** @type {CustomEvent} */ (event).detail.field), 0));
    table.element.focus();
  });

  addEventListener("visit-cell", async (event) => {
    const at = addressed(/** @type {CustomEvent} */ (event).detail);
    await refresh();
    const row = state.table?.rows.findIndex(({ number }) => number === at?.number) ?? -1;
    if (at && row >= 0) table.moveTo({ row, column: at.column });
    table.element.focus();
  });

  return {
    element: el("div", "cards", el("div", "middle", bar, locked, table.element), beside),
    draw() {
      const shown = state.table?.deck === state.deck ? state.table : null;
      const why = shown?.locked;
      [tools.hidden, locked.hidden, table.element.hidden] = [!shown || Boolean(why), !why, !shown];
      locked.textContent = why ? `${sentence(why.message)} ${why.hint}` : "";
      [pull.hidden, tip.hidden] = [!pile()?.pulled, tools.hidden];
      where.textContent = shown?.file ?? "";
      for (const part of [deck, side, table, stage]) part.draw();
      list.draw(deckFirst());
      const isNew = shown && shown.deck !== shownDeck;
      shownDeck = shown?.deck ?? "";
      if (isNew) followCard(table.cursor.column);
    },
  };
}
