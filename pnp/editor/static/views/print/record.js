// The strip that says what is on paper, and asks whether the last PDFs were printed.

import { draft, write } from "../../frame/writes.js";
import { h } from "../../ui/dom.js";
import { part } from "../../ui/store.js";
import { button, closeDialog, openDialog } from "../../ui/widgets.js";
import { capital, sentence } from "../../ui/words.js";
import { order, paper } from "./choices.js";

/** The time of the last build that the user said was not printed. That needs no record. */
const [answers, update] = part("unprinted", { time: "" }, ["time"]);

/** @param {string} time */
function when(time) {
  const date = new Date(time);
  const hour = date.toLocaleTimeString("en-GB", { timeStyle: "short" });
  const day = date.toLocaleDateString("en-GB", { day: "numeric", month: "long" });
  return `${date.toDateString() === new Date().toDateString() ? "today" : `on ${day}`} at ${hour}`;
}

/** @param {Api.Output} output */
const named = ({ kind, is_part, time }) =>
  `the ${kind === "reprint" ? "changes" : is_part ? "chosen pieces" : "PDFs"} made ${when(time)}`;

/** The build or reprint that may be on paper. */
export function unanswered() {
  const open = paper().value?.outputs.filter(({ unsettled }) => unsettled) ?? [];
  const last = open.at(-1);
  return last && last.time !== answers.time ? last : open.findLast((one) => one.kind === "reprint");
}

/**
 * @param {Api.Output} output
 * @param {boolean} printed
 */
function settle({ kind, number, time }, printed) {
  if (!printed && kind === "build") update({ time });
  else write(draft("settle", "Record a print", { lang: order("").lang, number, printed }));
}

function showEarlier() {
  const row = (/** @type {Api.Output} */ output) =>
    h(
      "div",
      { key: output.number },
      h("p", h("b", capital(named(output))), h("small", sentence(output.difference))),
      output.printed
        ? h("span.aside", "Printed")
        : button("I printed these", () => (settle(output, true), closeDialog())),
    );
  openDialog("earlier", "Earlier PDFs", () =>
    h("div.outputs", paper().value?.outputs.toReversed().map(row)),
  );
}

export function record() {
  const [{ value, reasons, isFresh }, asked] = [paper(), unanswered()];
  const known = value?.printed
    ? `You last recorded a print ${when(value.printed)}.`
    : "Nothing is recorded as printed.";
  const question = asked && [
    h("b", `Did you print ${named(asked)}?`),
    h("small", "If you did, the next print can be just what has changed."),
  ];
  const why =
    reasons[0]?.code === "bad-manifest" && `${sentence(reasons[0].message)} ${reasons[0].hint}`;
  return h(
    "footer.record",
    { class: asked && "asking" },
    h("p", why || question || (value && known)),
    asked && [
      button("Yes, I printed them", () => isFresh && settle(asked, true)),
      button(asked.kind === "reprint" ? "No, discard them" : "No", () => settle(asked, false)),
    ],
    button("Earlier PDFs…", showEarlier, { class: "quiet", disabled: !value?.outputs.length }),
  );
}
