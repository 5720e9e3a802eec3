// Every change that the editor has made, to look back at and restore from.

import { query } from "../../frame/queries.js";
import { draft, write } from "../../frame/writes.js";
import { h } from "../../ui/dom.js";
import { part } from "../../ui/store.js";
import { button } from "../../ui/widgets.js";

/** @type {Record<string, string>} */
const TONES = { "+": "fine", "-": "error" };
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const [history, setHistory] = part("history", {
  pages: 1,
  chosen: /** @type {Api.PastStep | null} */ (null),
});

/** @type {import("../../frame/views.js").Tab} */
export const view = { title: "History", order: 60, draw };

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

/** @param {Api.PastStep} step */
function details({ id, label, files }) {
  const { value = [], reasons } = query("step_changes", { id });
  /** @type {(words: string, to: Api.Restore["to"], title: string) => import("../../ui/dom.js").View} */
  const restoring = (words, to, title) =>
    button(words, () => write(draft("restore", `${words}: ${label}`, { step_id: id, to })), {
      title,
    });
  const whole = `${files.join(" and ")}, whole. Later changes leave the file, and stay in the history.`;
  return h(
    "div.middle",
    h(
      "div.toolbar",
      h("b.name", label),
      h("span.spacer"),
      restoring("Take back this change", "without", "Later changes stay."),
      restoring("Restore as before", "before", whole),
      restoring("Restore as after", "after", whole),
    ),
    h(
      "div.changes",
      reasons.map(({ message }) => h("p.remark", message)),
      value.map(difference),
    ),
  );
}

/** @param {Api.FileChange} change */
const difference = ({ file, kind, lines }) =>
  h(
    "section",
    h("h3", file, " ", h("span.aside", `was ${kind}`)),
    lines.map((line) =>
      h("pre", { class: TONES[line[0]] }, line === "@" ? "…" : `${line[0]} ${line.slice(1)}`),
    ),
  );
