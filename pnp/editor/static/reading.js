// What the start page asks about a card file that it could not read.

import { el } from "../../preview/static/dom.js";
import { call } from "./api.js";
import { remark } from "./notices.js";
import { button } from "./widgets.js";

/** @typedef {(reading: Record<string, string>) => void} Retry */

/**
 * Why no game was made, and the settings that may let it be.
 * @param {Diagnostic[]} reasons
 * @param {object} request the one that was refused
 * @param {Retry} retry
 */
export async function questions(reasons, request, retry) {
  const [{ code, file }] = reasons;
  const samples = code === "encoding" ? Object.entries(await call("encodings", request)) : [];
  if (samples.length) {
    const choices = samples.map(([encoding, region]) => {
      const choice = button("", () => retry({ encoding }));
      choice.title = encoding;
      choice.append(el("b", "", region), el("small", "", encoding));
      return choice;
    });
    const question = `${file} does not say which alphabet it was saved in. Which is it?`;
    return [el("p", "remark", question), el("div", "samples", ...choices)];
  }
  const said = reasons.slice(0, 5).map((reason) => remark(reason, "error"));
  return [...said, readingForm(reasons[0], retry) ?? ""];
}

/**
 * @param {Diagnostic} reason
 * @param {Retry} retry
 */
function readingForm({ code, file }, retry) {
  const isTree = /\.(json|ya?ml)$/i.test(file ?? "");
  /** @type {Record<string, string[][] | undefined>} */
  const settings = {
    encoding: [["encoding", "Its encoding", "windows-1252"]],
    "bad-table": [
      ["header_row", "The row of its headings", ""],
      ["header", "Or, if it has none, its columns", ""],
    ],
    "invalid-value": isTree ? [["key", "The key that holds its cards", ""]] : undefined,
  };
  const inputs = settings[code]?.map(([name, label, value]) => ({
    label,
    input: Object.assign(el("input"), { name, value }),
  }));
  if (!inputs) return null;
  const controls = inputs.map(({ label, input }) =>
    el("label", "control", el("span", "", label), input),
  );
  const form = el("form", "", ...controls, el("button", "primary", "Read it so"));
  form.onsubmit = (event) => {
    event.preventDefault();
    retry(Object.fromEntries(inputs.map(({ input }) => [input.name, input.value.trim()])));
  };
  return form;
}
