// The print view: the PDFs of the whole game or of its changes, and the record of what is on paper.

import { artReminder } from "../../deck/matcher.js";
import { remark } from "../../frame/notices.js";
import { findings, isChecking, problems } from "../../frame/problems.js";
import { query } from "../../frame/queries.js";
import { h } from "../../ui/dom.js";
import { live } from "../../ui/feed.js";
import { glyph } from "../../ui/glyphs.js";
import { picture } from "../../ui/pictures.js";
import { link } from "../../ui/server.js";
import { afterDraw, part } from "../../ui/store.js";
import { button, pictured } from "../../ui/widgets.js";
import { plural } from "../../ui/words.js";
import { choices, order, paper } from "./choices.js";
import { exportsPage } from "./exports.js";
import { isSaved, jobs, make, progress, running, save } from "./jobs.js";
import { record, unanswered } from "./record.js";
import { described, leaveOutRules, some } from "./some.js";

/** @typedef {import("../../ui/dom.js").Child} Child */

const PAGES = { game: "The game", changes: "Just the changes", export: "Share and export" };
const SHEETS_SHOWN = 24;

/** The page is chosen on arriving, and after that only by the user. */
const [shown, show] = part("print", { page: "" });

/** @type {import("../../frame/views.js").Tab} */
export const view = { title: "Print", draw };

function draw() {
  const { value, reasons, isFresh } = paper();
  if (!shown.page && (isFresh || reasons.length)) {
    afterDraw(() => show({ page: value?.printed && !some().length ? "changes" : "game" }));
  }
  const tabs = Object.entries(PAGES).map(([page, title]) =>
    button(title, () => show({ page }), { "aria-pressed": page === shown.page }),
  );
  const page = { game: gamePage, changes: changesPage, export: exportsPage }[shown.page];
  return [
    choices(),
    h(
      "div.middle",
      { removed: () => show({ page: "" }) },
      h("div.toolbar", h("div.segments", { role: "group", "aria-label": "What to make" }, tabs)),
      page ? page() : h("div.page"),
      record(),
    ),
  ];
}

const errors = () => problems().filter(({ severity }) => severity === "error");

/**
 * The row that starts a job. It keeps its height whatever it says.
 * @param {string} what
 * @param {string} label
 * @param {Child} status
 * @param {boolean} [isPossible]
 */
function starter(what, label, status, isPossible = true) {
  const isIdle = !running() && isPossible && link.isUp;
  return h(
    "div.starter",
    button(current(what)?.made ? "Make them again" : label, () => isIdle && make(order(what)), {
      class: current(what)?.made ? "" : "primary",
      "aria-disabled": !isIdle,
    }),
    h("div.status", { role: "status" }, running() ? progress() : status),
  );
}

/**
 * The last job of a kind, unless the game or the user's choices have changed since.
 * @param {string} what
 */
function current(what) {
  const [job, wanted] = [jobs()[what], order(what)];
  const same = (/** @type {"only" | "lang" | "printer"} */ key) =>
    `${job.order[key]}` === `${wanted[key]}`;
  return job && !job.outdated && same("only") && same("lang") && same("printer") ? job : undefined;
}

/** @param {Api.Located[]} found */
function obstacles(found) {
  const areOfRules = found.every(({ component }) => component === "rulebook");
  return h(
    "section.obstacles",
    h("h2", `Mend ${found.length > 1 ? "these" : "this"} first, so that no piece prints wrongly`),
    findings(found),
    areOfRules &&
      shown.page === "game" &&
      h("div.remedies", button("Leave out the rules and the box", leaveOutRules)),
  );
}

function gamePage() {
  const job = current("game");
  const found = job?.errors.length && some().length ? job.errors : some().length ? [] : errors();
  const why = found.length ? found : (job?.errors ?? []);
  const warnings = problems().length - errors().length;
  const status = job?.made
    ? "Print at 100% (“actual size”), never “fit to page”."
    : [
        some().length ? `Only: ${described()}. ` : amount(),
        jobs().game?.made && "The last PDFs are out of date. ",
        warnings > 0 && `Look at the ${plural(warnings, "warning")} first.`,
      ];
  return [
    starter("game", "Make the PDFs", status, isChecking() || !found.length),
    h(
      "div.page",
      job?.made
        ? files(job, job.made)
        : why.length
          ? obstacles(why)
          : [artReminder(), !some().length && sheets()],
    ),
  ];
}

const sheetPages = () =>
  ["cards.pdf", "components.pdf"].flatMap((name) => live.documents[name]?.pages ?? []);

function amount() {
  const count = sheetPages().filter(({ side }) => side === "front").length;
  if (isChecking() || errors().length) return isChecking() ? "Checking the game… " : "";
  return count ? `${plural(count, "sheet")}${live.game.rulebook ? ", and the rules" : ""}. ` : "";
}

/** They are blank while the game is checked, as the last ones may be of other settings. */
const sheets = () =>
  h(
    "div.sheets",
    sheetPages()
      .slice(0, SHEETS_SHOWN)
      .map(({ picture: key, size: [width, height] }) =>
        h(
          "div",
          { style: { "aspect-ratio": `${width} / ${height}` } },
          !isChecking() && picture(key, 300),
        ),
      ),
  );

/**
 * @param {Api.JobView} job
 * @param {Api.Made} made
 */
function files(job, { files, folder, warnings }) {
  const rows = files.map(({ name, title, steps, spare }, n) =>
    h(
      "section.file",
      { key: name, "aria-label": title },
      h(
        "div.thumbnail",
        name.endsWith(".pdf") ? h("img", { src: `made/${job.id}/${n}`, alt: "" }) : glyph("text"),
      ),
      h(
        "div",
        h("h2", title),
        steps.map((step) => h("p", step)),
        h("small", name),
      ),
      pictured(isSaved(job, n) ? "tick" : "save", "Download", () => save(job, n), {
        class: spare ? "pictured" : "pictured primary",
        "aria-label": `Download ${title}`,
      }),
    ),
  );
  return [
    warnings.map((warning) => remark(warning, "warning")),
    rows,
    h(
      "div.buttons",
      h("span.aside.spacer", `They are also in ${folder}`),
      files.length > 1 && button("Download all, as a zip", () => save(job, null)),
    ),
  ];
}

function changesPage() {
  const [job, label] = [current("changes"), "Make the changes"];
  const page = (/** @type {Child} */ status, /** @type {Child} */ body, isPossible = false) => [
    starter("changes", label, status, isPossible),
    h("div.page", body),
  ];
  if (job?.made?.changes && job.made.files.length) {
    const status = "Print at 100% (“actual size”), never “fit to page”.";
    return page(status, [files(job, job.made), swaps(job.made.changes)]);
  }
  if (!paper().value?.printed) {
    const how =
      "Print the game once, and say so below. From then on, this offers only what changed.";
    return page("Nothing is on paper yet.", h("p.aside", how));
  }
  if (unanswered()?.kind === "reprint") {
    const kept = jobs().changes?.made?.changes;
    return page("First say, below, whether you made the last changes.", kept && swaps(kept));
  }
  if (errors().length) return page("", obstacles(errors()));
  const answer = isChecking() ? null : query("changes", order("changes"));
  if (!answer?.isFresh) return page("Comparing with what you printed…", null);
  const [why, changes] = [answer.reasons.length ? answer.reasons : job?.errors, answer.value];
  if (why?.length || !changes) return page("", obstacles(why ?? []), !answer.reasons.length);
  const { sheets, sheets_apart, rules, take_out } = changes;
  if (!sheets && !sheets_apart && !rules && !take_out.length) {
    const done = h("div.nothing.fine", glyph("tick"), h("h2", "Your printed game is up to date"));
    const last = jobs().changes?.made?.changes;
    const reminder = last && [
      h("p.aside", "If you have yet to swap the last changes in:"),
      swaps(last),
    ];
    return page("Nothing has changed since you printed.", [done, ...(reminder || [])]);
  }
  const needed = [sheets && plural(sheets, "sheet"), rules && "the rules"].filter(Boolean);
  const apart = sheets_apart > 0 && ` Another ${plural(sheets_apart, "sheet")} may not be needed.`;
  return page([`To print: ${needed.join(", and ") || "nothing"}.`, apart], swaps(changes), true);
}

/** @param {Api.Changes} changes */
function swaps({ take_out, put_in, rules, remarks, flags }) {
  /** @type {(heading: string, all: Api.Swap[]) => Child} */
  const list = (heading, all) =>
    h(
      "section",
      { "aria-label": heading },
      h("h3", heading),
      all.map(({ copies, name, component, why }) =>
        h(
          "p",
          h("b", `${copies} × ${name}`),
          h("span.aside", `${live.game.titles?.[component] ?? component} · ${why}`),
        ),
      ),
      !all.length && h("p.aside", "Nothing"),
    );
  return [
    h("div.swaps", list("Take out", take_out), list("Put in", put_in)),
    rules &&
      h(
        "p.remark",
        "The rules print differently too: their words have changed, or a card or a count that they show.",
      ),
    remarks.map((words) => h("p.remark.warning", words)),
    flags.length > 0 &&
      h("p.remark", "They match your print from the terminal: ", h("code", flags.join(" "))),
  ];
}
