// The problems that the checks have found, each of which leads to its card or its line.

import { h } from "../ui/dom.js";
import { live } from "../ui/feed.js";
import { button, worded } from "../ui/widgets.js";
import { plural, sentence } from "../ui/words.js";
import { outline } from "./game.js";
import { go, place } from "./place.js";
import { remedies } from "./remedies.js";
import { views } from "./views.js";

const MOST = 100;

/** Those of the whole game, errors first, without its notes. */
export const problems = () =>
  ["error", "warning"].flatMap((kind) => live.problems.filter(({ severity }) => severity === kind));

/** The same, with those of the deck that is shown first. */
export const deckFirst = () =>
  problems().sort(
    (a, b) => Number(b.component === place.deck) - Number(a.component === place.deck),
  );

export const isChecking = () => live.status.phase !== "settled";

/** @param {Api.Located[]} found */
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

/**
 * The view that is open is asked first.
 * @param {Api.Located} problem
 */
function visit(problem) {
  const asked = [
    place.view,
    problem.cell && !problem.side ? "cards" : "",
    "pieces",
    "design",
    ...views.keys(),
  ].map((name) => views.get(name));
  if (!asked.some((view) => view?.visit?.(problem))) go({ view: "proof" });
}

/** @param {Api.Located} problem */
function entry(problem) {
  const { file, cell, line } = problem;
  const spot = cell
    ? cell.replace(/^(?:(.*)!)?/, (_, tab) => `${tab ? `${tab}, ` : ""}cell `)
    : line && `line ${line}`;
  const hasForm = file === outline()?.file && outline()?.settings; // so its line says nothing
  const where = [file, spot].filter(Boolean).join(", ");
  const hint = problem.hint && h("small", worded(problem.hint));
  const words = h(
    "span",
    worded(sentence(problem.message)),
    hint,
    (!(hint && problem.card) || cell?.includes("!")) && !hasForm && h("small", where),
  );
  const props = { class: `finding ${problem.severity}`, title: where };
  return h(
    "div",
    button([h("span.dot"), words], () => visit(problem), props),
    remedies(problem),
  );
}

/** @param {Api.Located[]} found */
export const findings = (found) => found.slice(0, MOST).map(entry);

/** @param {Api.Located[]} found */
export function problemList(found) {
  const { crash } = live.status;
  const summary = found.length ? tally(found).words : !crash && "none";
  return h(
    "section.problem-list",
    { class: isChecking() && "checking" },
    h("header", h("h2", "Problems"), h("span.aside", isChecking() ? "checking…" : summary)),
    h(
      "div.found",
      crash && h("pre.remark", `The checks stopped: ${crash}`),
      findings(found),
      found.length > MOST && h("p.aside", `${found.length - MOST} more are under Proof.`),
    ),
  );
}
