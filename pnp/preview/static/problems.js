// The problem list, and the notice over the cards when a save broke the game.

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
  const settled = live.status.phase === "settled" && !live.status.crash;
  if (!differs(view, live.problems, error || warning || settled)) return;
  const counts = [error && plural(error, "error"), warning && plural(warning, "warning")];
  const found = counts.filter(Boolean).join(" and ");
  const [tone, verdict, why] = error
    ? ["error", "Not ready to print", `${found}. Errors stop a build.`]
    : warning
      ? ["warning", "Look before you print", `No errors, and ${found}.`]
      : settled
        ? ["fine", "Ready to print", "The checks found no errors or warnings."]
        : ["note", "Checking…", "Nothing has been found so far."];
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

/** @param {number} by */
export function moveInProblems(by) {
  buttons()[Math.max(focusedRow() + by, 0)]?.focus();
}

export function drawBroken() {
  const notice = $("broken");
  const { blockers, status, order } = live;
  notice.hidden = !blockers.length && !status.crash;
  if (notice.hidden || !differs(notice, blockers, status.crash, order.length > 0)) return;
  const kept = [...live.pieces.values()].some((piece) => piece.held && piece.faces.length);
  const title = status.crash
    ? "pnp itself failed on this save. This is a bug"
    : kept
      ? "This save has errors. These are the last good cards"
      : "The cards cannot be drawn yet";
  notice.replaceChildren(
    el("h2", "", title),
    ...(status.crash ? [el("pre", "", status.crash)] : blockers.slice(0, 20).map(problemEntry)),
  );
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
  button.onclick = () => choose({ selected: place.piece, side: place.face, open: true, zoom: 1 });
  return button;
}
