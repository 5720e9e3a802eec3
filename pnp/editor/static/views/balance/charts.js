// Bars and points, each of which is a button that shows its cards.

import { arrowed } from "../../card/arrows.js";
import { h } from "../../ui/dom.js";
import { plural } from "../../ui/words.js";
import { figure, showing } from "./state.js";

/**
 * @typedef {{title: string, ticks: {at: number, label: string}[]}} Axis a place is from 0 to 1
 * @typedef {{key: string, title: string, x: number, y: number, copies: number, cards: number[],
 *   tone?: string}} Dot
 */

const MOST_COLUMNS = 16;
const MOST_ROWS = 200;
const MOST_TICKS = 14;
const MOST_DOTS = 1500;

const percent = (/** @type {number} */ share) => `${100 * share}%`;

/**
 * Columns for a few numbers, and else rows.
 * @param {string} name of the chart
 * @param {Api.Tally} tally
 */
export function bars(name, { field, label, shares, blank, is_numeric }) {
  const isUpright = is_numeric && shares.length <= MOST_COLUMNS;
  const shown = shares.slice(0, MOST_ROWS);
  const most = Math.max(1, ...shown.map(({ copies }) => copies));
  const buttons = shown.map((one) => {
    const title = field ? `${label}: ${one.label}` : one.label;
    const props = showing(`${name} ${field} ${one.label}`, title, one.cards);
    return h(
      "button",
      {
        ...props,
        "aria-label": `${title}, ${plural(one.copies, "card")}`,
        style: { "--share": `${one.copies / most}` },
      },
      h("span.name", { title: one.label }, one.label),
      h("span.track", h("span.bar"), h("span.amount", one.copies)),
    );
  });
  const none = showing(`${name} ${field} blank`, field ? `No ${label}` : "No keyword", blank.cards);
  return [
    h(isUpright ? "div.bar-columns" : "div.bar-rows", arrowed(label), buttons),
    h(
      "footer",
      blank.copies > 0 && h("button.link", none, `${plural(blank.copies, "card")} with none`),
      shares.length > shown.length &&
        h("span", `${plural(shares.length - shown.length, "value")} not drawn`),
    ),
  ];
}

/**
 * An axis that has room for these numbers, with ticks at round ones.
 * @param {number[]} numbers
 */
export function numberScale(numbers) {
  const [low, high] = [
    numbers.reduce((a, b) => Math.min(a, b)),
    numbers.reduce((a, b) => Math.max(a, b)),
  ];
  const rough = (high - low || 1) / 8;
  const unit = 10 ** Math.floor(Math.log10(rough));
  const fitting = unit * ([1, 2, 5].find((times) => times * unit >= rough) ?? 10);
  const step = numbers.every(Number.isInteger) ? Math.max(1, fitting) : fitting;
  const [first, last] = [Math.floor(low / step), Math.ceil(high / step)];
  const slots = last - first + 1;
  const place = (/** @type {number} */ number) => (number / step - first + 0.5) / slots;
  const ticks = Array.from({ length: slots }, (_, n) => (first + n) * step).map((number) => ({
    at: place(number),
    label: figure(number),
  }));
  return { place, ticks };
}

/**
 * A field's axis, and the place of each share on it. Words follow the numbers.
 * @param {Api.Tally} tally
 */
export function shareScale({ label, shares, is_numeric }) {
  const numbers = is_numeric ? shares.flatMap(({ number }) => number ?? []) : [];
  const scale = numbers.length ? numberScale(numbers) : { place: () => 0, ticks: [] };
  const slots = scale.ticks.length + shares.length - numbers.length;
  const squeeze = scale.ticks.length / slots;
  const places = shares.map((_, n) =>
    n < numbers.length
      ? scale.place(numbers[n]) * squeeze
      : (n - shares.length + slots + 0.5) / slots,
  );
  const words = shares.map(({ label }, n) => ({ at: places[n], label })).slice(numbers.length);
  const ticks = [
    ...scale.ticks.map((tick) => ({ ...tick, at: tick.at * squeeze })),
    ...words.filter((_, n) => n % Math.ceil(words.length / MOST_TICKS) === 0),
  ];
  return {
    title: label,
    ticks,
    places,
    place: (/** @type {number} */ number) => scale.place(number) * squeeze,
  };
}

/**
 * A dot's area grows with its copies. Of too many dots, the first are drawn.
 * @param {Axis} x
 * @param {Axis} y
 * @param {Dot[]} dots
 * @param {number[][]} line through these places
 */
export function scatter(x, y, dots, line) {
  const shown = dots.slice(0, MOST_DOTS).sort((a, b) => a.x - b.x || a.y - b.y);
  const most = Math.max(6, ...shown.map(({ copies }) => copies));
  const buttons = shown.map((dot) =>
    h("button", {
      ...showing(dot.key, dot.title, dot.cards),
      class: dot.tone,
      title: dot.title,
      "aria-label": `${dot.title}, ${plural(dot.copies, "card")}`,
      style: {
        left: percent(dot.x),
        bottom: percent(dot.y),
        "--size": `${8 + 14 * Math.sqrt(dot.copies / most)}px`,
      },
    }),
  );
  const drawing = h(
    "svg",
    { viewBox: "0 0 1 1", preserveAspectRatio: "none", "aria-hidden": true },
    y.ticks.map(({ at }) => h("path.level", { d: `M0 ${1 - at}H1` })),
    h("polyline", { points: line.map(([across, up]) => `${across},${1 - up}`).join(" ") }),
  );
  const widest = Math.min(12, Math.max(2, ...y.ticks.map(({ label }) => label.length)));
  const room = percent(1 / Math.max(1, x.ticks.length));
  return h(
    "div.scatter",
    h("span.y-title.name", y.title),
    h(
      "div.y-ticks",
      { style: { width: `${widest + 1}ch` } },
      y.ticks.map(({ at, label }) => h("span.name", { style: { bottom: percent(at) } }, label)),
    ),
    h("div.plot", arrowed(`${y.title} against ${x.title}`), drawing, buttons),
    h(
      "div.x-ticks",
      x.ticks.map(({ at, label }) =>
        h("span.name", { style: { left: percent(at), "max-width": room } }, label),
      ),
    ),
    h(
      "span.x-title",
      x.title,
      dots.length > shown.length && ` (${shown.length} of ${dots.length} points)`,
    ),
  );
}
