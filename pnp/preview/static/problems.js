// The problem list.

import { $, differs, el, plural } from "./dom.js";
import { choose, live } from "./store.js";

const MOST = 500;

const buttons = () => [...$("problems").querySelectorAll("button")];
const focusedRow = () => buttons().findIndex((button) => button === document.activeElement);

/** @param {Diagnostic & { number?: number }} problem */
export function problemEntry(problem) {
  const place = [problem.file, problem.line].filter(Boolean).join(":");
  return el(
    "div",
    `problem ${problem.severity}`,
    el("span", `count ${problem.severity}`, String(problem.number ?? "!")),
    el(
      "div",
      "",
      el(
        "p",
        "heading",
        el("b", "", `${problem.severity}[${problem.code}]`),
        el("span", "source", problem.cell ? `${place} (${problem.cell})` : place),
      ),
      el("p", "", problem.message),
      problem.hint && el("p", "hint", problem.hint),
    ),
  );
}

export function tally() {
  /** @param {Severity} severity */
  const count = (severity) => live.problems.filter((p) => p.severity === severity).length;
  return { error: count("error"), warning: count("warning") };
}

export function drawProblems() {
  const view = $("problems");
  const { error, warning } = tally();
  const [tone, verdict, why] = summary(error, warning);
  if (!differs(view, live.problems, verdict, why)) return;
  const focused = focusedRow();
  const rest = live.problems.length - MOST;
  view.replaceChildren(
    el(
      "div",
      "column",
      el("div", `verdict ${tone}`, el("h2", "", verdict), el("p", "", why)),
      ...live.problems.slice(0, MOST).map(row),
      rest > 0 && el("p", "empty", `And ${rest} more, which pnp check lists.`),
    ),
  );
  buttons()[focused]?.focus({ preventScroll: true });
}

/**
 * A tone, a verdict and its reason.
 * @param {number} error
 * @param {number} warning
 */
function summary(error, warning) {
  const counts = [error && plural(error, "error"), warning && plural(warning, "warning")];
  const found = counts.filter(Boolean).join(" and ");
  if (!live.connected) {
    return [
      "off",
      "Not being checked",
      "The preview has stopped, so this list may be out of date.",
    ];
  }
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
  buttons()[Math.max(focusedRow() + by, 0)]?.focus();
}

/**
 * @param {Problem} problem
 * @param {number} index
 */
function row(problem, index) {
  const entry = problemEntry({ ...problem, number: index + 1 });
  const [place] = problem.places;
  if (!place) return el("div", "row", entry);
  const button = el("button", "row", entry, el("span", "go", "Show →"));
  button.onclick = () =>
    choose({ selected: place.piece, side: place.face, open: true, zoom: 1, turn: 0 });
  return button;
}
