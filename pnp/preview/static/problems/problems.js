// The problem list.

import { enlarge, isConnected } from "../choices.js";
import { scroller } from "../place.js";
import { h } from "../ui/dom.js";
import { live } from "../ui/feed.js";
import { button } from "../ui/widgets.js";
import { plural } from "../ui/words.js";

const MOST = 500;

/** @param {Api.Located & {number?: number}} problem */
export function problemEntry(problem) {
  const { severity, code, message, file, line, cell, number } = problem;
  const hint = window === window.top ? problem.terminal_hint : problem.hint; // or in the editor
  const place = [file, line].filter(Boolean).join(":");
  const heading = h(
    "p.heading",
    h("b", `${severity}[${code}]`),
    h("span.source", cell ? `${place} (${cell})` : place),
  );
  return h(
    "div.problem",
    { class: severity },
    h("span.count", number ?? "!"),
    h("div", heading, h("p", message), hint && h("p.hint", hint)),
  );
}

export function tally() {
  const count = (/** @type {string} */ kind) =>
    live.problems.filter(({ severity }) => severity === kind).length;
  return { error: count("error"), warning: count("warning") };
}

export function problems() {
  const [[tone, verdict, why], rest] = [summary(), live.problems.length - MOST];
  return scroller(
    "problems",
    h(
      "div.column",
      h("div.verdict", { class: tone }, h("h2", verdict), h("p", why)),
      live.problems.slice(0, MOST).map(row),
      rest > 0 && h("p.empty", `And ${rest} more.`),
    ),
  );
}

/** A tone, a verdict and its reason. */
function summary() {
  const { error, warning } = tally();
  const found = [error && plural(error, "error"), warning && plural(warning, "warning")]
    .filter(Boolean)
    .join(" and ");
  if (!isConnected())
    return ["off", "Not being checked", "pnp has stopped, so this list may be out of date."];
  if (live.status.crash) return ["error", "Not checked", "pnp failed before the checks were done."];
  if (live.status.phase !== "settled") {
    return ["note", "Checking…", found ? `So far, ${found}.` : "Nothing has been found so far."];
  }
  if (error) return ["error", "Not ready to print", `${found}. Errors stop a build.`];
  if (warning) return ["warning", "Look before you print", `No errors, and ${found}.`];
  return ["fine", "Ready to print", "The checks found no errors or warnings."];
}

/** @param {number} by */
export function moveInProblems(by) {
  const all = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("#problems button")]);
  all[Math.max(all.findIndex((one) => one === document.activeElement) + by, 0)]?.focus();
}

/**
 * @param {Api.Finding} problem
 * @param {number} index
 */
function row(problem, index) {
  const [entry, [place]] = [problemEntry({ ...problem, number: index + 1 }), problem.places];
  if (!place) return h("div.row", entry);
  return button([entry, h("span.go", "Show →")], () => enlarge(place.piece, place.face), {
    class: "row",
  });
}
