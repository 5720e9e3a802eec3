// What the start page asks about a card file that it could not read.

import { remark } from "../../frame/notices.js";
import { asking, query } from "../../frame/queries.js";
import { h } from "../../ui/dom.js";
import { button } from "../../ui/widgets.js";

/** @typedef {{asked: Api.Begin, reasons: Api.Located[]}} Refused */

/**
 * Why no game was made, and the settings that may let it be.
 * @param {Refused} refused
 * @param {(asked: Api.Begin) => unknown} begin
 */
export function questions({ asked, reasons }, begin) {
  const [{ code, file }] = reasons;
  const retry = (/** @type {Record<string, any>} */ answer) =>
    begin({ ...asked, answers: [...(asked.answers ?? []), answer] });
  const inView = {
    mounted: (/** @type {Element} */ element) => element.scrollIntoView({ block: "nearest" }),
  };
  if (code === "encoding") {
    const encodings =
      asking(() => query("encodings", asked, { slot: file ?? "", lasting: true }).value) ?? [];
    const choices = encodings.map(({ name, region, lines }) =>
      button(
        [h("b", region), lines.map((line) => h("small.name", line))],
        () => retry({ encoding: name }),
        { title: name },
      ),
    );
    const question = `${file} does not say which alphabet it was saved in. Which reads rightly?`;
    return [h("p.remark", inView, question), h("div.samples", choices)];
  }
  /** One about a tab is for that tab's deck alone. */
  const answers = (/** @type {Api.Located} */ { choices, component, cell }) =>
    (choices ?? []).map(({ label, settings }) => {
      const isOfTab = cell?.includes("!") && !("key" in settings || "sheet" in settings);
      const answer = isOfTab ? { ...settings, deck: component } : settings;
      return Object.keys(settings).length > 0 && button(label, () => retry(answer));
    });
  const isTree = /\.(json|ya?ml)$/i.test(file ?? "");
  /** @type {Record<string, string[][] | undefined>} */
  const settings = {
    "bad-table": [
      ["header_row", "The row of its headings"],
      ["header", "Or, if it has none, its columns"],
    ],
    "invalid-value": isTree ? [["key", "The key that holds its cards"]] : undefined,
  };
  const inputs = reasons[0].choices?.length
    ? undefined
    : settings[code]?.map(([name, label]) =>
        h("label.control", h("span", label), h("input", { name })),
      );
  /** @param {Event & {currentTarget: HTMLFormElement}} event */
  const onsubmit = (event) => {
    event.preventDefault();
    retry(
      Object.fromEntries(
        [...new FormData(event.currentTarget)].map(([name, text]) => [name, `${text}`.trim()]),
      ),
    );
  };
  return [
    h(
      "div.news",
      inView,
      reasons.slice(0, 5).map((reason) => [remark(reason), h("div.buttons", answers(reason))]),
    ),
    inputs && h("form", { onsubmit }, inputs, h("button.primary", "Read it so")),
  ];
}
