// Short messages at the foot of the page. They never take the focus.

import { h } from "../ui/dom.js";
import { part } from "../ui/store.js";
import { tool, worded } from "../ui/widgets.js";
import { sentence } from "../ui/words.js";

/** @typedef {import("../ui/dom.js").Child} Child */

/** @type {{shown: {tone: string, parts: Child} | null, count: number}} */
const QUIET = { shown: null, count: 0 };
const [news, setNews] = part("notice", QUIET);
let timer = 0;

export const dismiss = () => setNews({ shown: null });

/**
 * A problem with its place and its hint.
 * @param {Pick<Api.Located, "message" | "hint" | "file" | "cell" | "line">} problem
 * @param {string} [tone]
 */
export function remark({ file, cell, line, message, hint }, tone = "error") {
  const place = file && `${[file, cell ?? line].filter(Boolean).join(":")}: `;
  return h(
    "p.remark",
    { class: tone },
    place,
    h("b", worded(sentence(message))),
    " ",
    worded(hint),
  );
}

/** @param {string} message */
export const say = (message) => tell("", h("p", message), 4000);

/**
 * @param {Api.Located[]} reasons
 * @param {Child} [buttons]
 */
export function complain([{ message, hint }], buttons) {
  tell("error", [h("p", h("b", worded(sentence(message))), " ", worded(hint)), buttons], 20_000);
}

/**
 * @param {string} tone with one, it can be clicked and dismissed
 * @param {Child} parts
 * @param {number} [milliseconds] without it, it stays
 */
export function tell(tone, parts, milliseconds) {
  setNews({ shown: { tone, parts }, count: news.count + 1 });
  clearTimeout(timer);
  if (milliseconds) timer = setTimeout(dismiss, milliseconds);
}

/** It is a popover, so that it lies above a dialog. */
export const notice = () =>
  news.shown &&
  h(
    "div.notice",
    {
      key: news.count,
      class: news.shown.tone && `toned ${news.shown.tone}`,
      popover: "manual",
      role: "status",
      mounted: (element) => element.showPopover(),
    },
    news.shown.parts,
    news.shown.tone && tool("close", "Dismiss", dismiss),
  );
