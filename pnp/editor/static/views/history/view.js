// Every change that the editor has made, to look back at and restore from.

import { remark } from "../../frame/notices.js";
import { query } from "../../frame/queries.js";
import { draft, write } from "../../frame/writes.js";
import { h } from "../../ui/dom.js";
import { part } from "../../ui/store.js";
import { button, closeDialog, openDialog } from "../../ui/widgets.js";

/** @type {Record<string, string>} */
const TONES = { "+": "fine", "-": "error" };
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const [history, setHistory] = part("history", {
  pages: 1,
  chosen: /** @type {Api.PastStep | null} */ (null),
});

/** @type {import("../../frame/views.js").Tab} */
export const view = { title: "History", draw };

function draw() {
  const pages = [query("past", {}).value];
  for (let last = pages[0]; last?.has_more && pages.length < history.pages; last = pages.at(-1)) {
    pages.push(query("past", { before: last.steps.at(-1)?.id }, { slot: `${pages.length}` }).value);
  }
  const [[past], steps] = [pages, pages.flatMap((page) => page?.steps ?? [])];
  if (!past) return null;
  const kept = past.kept
    ? `The last ${past.megabytes} MB of changes are kept, in ${past.kept}.`
    : "The history cannot be stored on this computer, so it ends when pnp edit stops.";
  if (!steps.length)
    return h("div.nothing", h("h2", "Nothing has been changed yet"), h("p.aside", kept));
  return [
    h(
      "aside.left",
      h(
        "div.steps",
        steps.map(entry),
        pages.at(-1)?.has_more && button("Earlier", () => setHistory({ pages: history.pages + 1 })),
      ),
      h("p.aside", kept),
    ),
    history.chosen
      ? details(history.chosen)
      : h("p.nothing.aside", "Choose a change to see what it replaced."),
  ];
}

/** @param {Api.PastStep} step */
function entry(step) {
  const about = [WHEN.format(step.time * 1000), ...step.files, step.state !== "done" && "undone"];
  return button(
    [h("b", step.label), h("small", about.filter(Boolean).join(" · "))],
    () => setHistory({ chosen: step }),
    {
      key: step.id,
      class: "step",
      "aria-pressed": step.id === history.chosen?.id,
    },
  );
}

/** @type {(step: Api.PastStep, words: string, to: Api.Restore["to"]) => unknown} */
const restore = ({ id, label }, words, to) =>
  write(draft("restore", `${words}: ${label}`, { step_id: id, to }));

/** @param {Api.PastStep} step */
function details(step) {
  const { value = [], reasons } = query("step_changes", { id: step.id });
  return h(
    "div.middle",
    h(
      "div.toolbar",
      h("b.name", step.label),
      h("span.spacer"),
      button("Take back this change", () => restore(step, "Take back", "without"), {
        title: "Later changes stay.",
      }),
      button("Restore as before", () => confirmRestoring(step, "before")),
      button("Restore as after", () => confirmRestoring(step, "after")),
    ),
    h(
      "div.changes",
      reasons.map((reason) => remark(reason)),
      value.map(difference),
    ),
  );
}

/**
 * Every later change to its files goes too, so the user sees them first.
 * @param {Api.PastStep} step
 * @param {"before" | "after"} restoring
 */
function confirmRestoring(step, restoring) {
  const act = () => {
    closeDialog();
    restore(step, `Restore as ${restoring}`, restoring);
  };
  openDialog("restoring", `Restore the whole of ${step.files.join(" and ")}?`, () => {
    const { value } = query("step_changes", { id: step.id, restoring });
    return [
      h(
        "p",
        value?.length === 0
          ? "Nothing would change."
          : "The red lines will go, and the green ones come back. History keeps what goes.",
      ),
      h("div.changes", value?.map(difference)),
      h(
        "div.buttons",
        button("Cancel", closeDialog, { autofocus: true }),
        button("Restore", act, { class: "primary", disabled: !value?.length }),
      ),
    ];
  });
}

/** @param {Api.FileChange} change */
const difference = ({ file, kind, lines }) =>
  h(
    "section",
    h("h3", file, " ", h("span.aside", kind)),
    lines.map((line) =>
      h("pre", { class: TONES[line[0]] }, line === "@" ? "…" : `${line[0]} ${line.slice(1)}`),
    ),
  );
