// A card's note, which goes into a private column, and its history across the recorded prints.

import { idOf, labelled, typable } from "../frame/fields.js";
import { remark } from "../frame/notices.js";
import { query } from "../frame/queries.js";
import { draft } from "../frame/writes.js";
import { h } from "../ui/dom.js";
import { capital } from "../ui/words.js";

const PAUSE = 1000; // ms, as each save has the whole game checked again
const STATES = {
  added: "New",
  changed: "Changed",
  redrawn: "Only its look changed",
  unchanged: "Unchanged",
  removed: "Left out",
};

/** @param {import("./faces.js").Named} card */
export function notesAndHistory({ deck, id, name }) {
  const { value, reasons } = query("card_notes", { deck, card: id });
  if (!value) return reasons.map((one) => remark(one));
  const others = Object.entries(value.history.notes).filter(
    ([heading]) => heading !== value.heading,
  );
  return h(
    "div.card-notes",
    value.locked ? locked(value.locked) : noteField(deck, name, value),
    h(
      "dl",
      others.map(([heading, text]) => [h("dt", heading), h("dd", text)]),
    ),
    history(value.history.versions),
  );
}

/** @param {Api.Located} why */
const locked = ({ message, hint }) =>
  h("p.aside", `A note cannot be typed here: ${message}. ${hint}`);

/**
 * @param {string} deck
 * @param {string} name
 * @param {Api.CardNotes} notes
 */
function noteField(deck, name, { row, heading, note }) {
  /** @type {import("../frame/fields.js").Field} */
  const field = {
    id: `note ${deck} ${row}`,
    value: note,
    save: (text, was) => draft("write_note", `Note on ${name}`, { deck, row, text, was }),
  };
  const typing = typable(field, { pause: PAUSE });
  const box = h("textarea.card-note", {
    ...typing,
    id: idOf(field.id),
    placeholder: "How did it play?",
  });
  return [labelled(heading, field.id, box), h("small", "This column is private. It never prints.")];
}

/** @param {Api.CardVersion[]} versions */
function history(versions) {
  const entries = versions.toReversed().map(({ when, state, changes }) =>
    h(
      "li",
      h("b", STATES[state]),
      h("small", capital(when)),
      changes.map((one) =>
        h(
          "p",
          `${one.label}: `,
          state !== "added" && [h("del", one.old || "blank"), " → "],
          one.new || "blank",
        ),
      ),
    ),
  );
  const none = h(
    "p.aside",
    "It is in no recorded print yet. Each print that you record will show here.",
  );
  return [h("h3", "History"), entries.length ? h("ol", entries) : none];
}
