// The problems that the checks have found, each of which leads to its card or its line.

import { differs, el, plural } from "../../preview/static/dom.js";
import { live } from "../../preview/static/store.js";
import { sentence, worded } from "./notices.js";
import { go, state } from "./state.js";
import { button } from "./widgets.js";
import { setting, writeTree } from "./writing.js";

const MOST = 100;
const TEXT_FILE = /\.(ya?ml|html?|css|md|csv|tsv|json|txt|svg)$/i;

/** Those of the whole game, errors first, without its notes. */
export const problems = () =>
  ["error", "warning"].flatMap((kind) =>
    /** @type {Located[]} */ (live.problems).filter(({ severity }) => severity === kind),
  );

/** The same, with those of the deck that is shown first. */
export const deckFirst = () =>
  problems().sort(
    (a, b) => Number(b.component === state.deck) - Number(a.component === state.deck),
  );

export const isChecking = () => live.status.phase !== "settled";

/** @param {Located[]} found */
export function tally(found) {
  const errors = found.filter(({ severity }) => severity === "error").length;
  const counts = [
    errors && plural(errors, "error"),
    found.length > errors && plural(found.length - errors, "warning"),
  ];
  return {
    tone: errors ? "error" : found.length ? "warning" : "fine",
    words: counts.filter(Boolean).join(", ") || "No problems",
  };
}

/** @param {Located} problem */
function visit({ component, card, side, field, file, line, cell }) {
  const isDeck = state.game?.decks.some((deck) => deck.name === component);
  if (isDeck && cell && !card) {
    go({ view: "cards", deck: component ?? "" });
    dispatchEvent(new CustomEvent("visit-cell", { detail: cell }));
  } else if (isDeck && card) {
    const view = state.view === "cards" ? "cards" : "design";
    go({
      view,
      deck: component ?? "",
      card,
      side: side === "back" ? "back" : "front",
      selected: null,
    });
    dispatchEvent(new CustomEvent("visit-field", { detail: { card, field } }));
  } else if (file && TEXT_FILE.test(file)) {
    go(file === state.game?.rules ? { view: "rules" } : { view: "design", source: true, file });
    dispatchEvent(new CustomEvent("visit-line", { detail: { file, line } }));
  } else go({ view: "proof" });
}

/**
 * The button that mends a problem, where one setting does.
 * @param {Located} problem
 */
function remedy({ code, component }) {
  const deck = state.game?.decks.find(({ name }) => name === component);
  if (!deck || code !== "foreign-markup") return null;
  const path = [deck.section, deck.name];
  const written = state.game?.settings?.[deck.section]?.[deck.name];
  if (written?.markup === "html") return null; // then it names a tag that pnp cannot read
  const label = "Read it as formatting";
  const edits = [setting([...path, "markup"], "html")];
  return button(label, () => state.game && writeTree(label, state.game, edits), "remedy");
}

export class ProblemList {
  #summary = el("span", "aside");
  #list = el("div", "found");
  element = el(
    "section",
    "problem-list",
    el("header", "", el("h2", "", "Problems"), this.#summary),
    this.#list,
  );

  /** @param {Located[]} found */
  draw(found) {
    const { crash } = live.status;
    this.element.classList.toggle("checking", isChecking());
    this.#summary.textContent = isChecking()
      ? "checking…"
      : found.length
        ? tally(found).words
        : crash
          ? ""
          : "none";
    if (!differs(this.#list, found.slice(0, MOST), found.length, crash, !state.game)) return;
    const entries = found.slice(0, MOST).flatMap((problem) => {
      const entry = button("", () => visit(problem), `finding ${problem.severity}`);
      const place = [problem.file, problem.cell ?? problem.line].filter(Boolean).join(":");
      const mend = remedy(problem);
      const hint = !mend && problem.hint && el("small", "", ...worded(problem.hint));
      const where = !(hint && problem.card) && el("small", "", place);
      const words = el("span", "", ...worded(sentence(problem.message)), hint, where);
      entry.append(el("span", "dot"), words);
      entry.title = place;
      return mend ? [entry, mend] : [entry];
    });
    const rest =
      found.length > MOST ? [el("p", "aside", `${found.length - MOST} more are under Proof.`)] : [];
    this.#list.replaceChildren(
      ...(crash ? [el("pre", "remark", `The checks stopped: ${crash}`)] : []),
      ...entries,
      ...rest,
    );
  }
}
