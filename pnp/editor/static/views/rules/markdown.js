// What the buttons do to Markdown. Each gives the range to replace, its new text, and what of that
// to select.

import { member, quoted } from "./calls.js";

/**
 * @typedef {import("./calls.js").Range} Range
 * @typedef {Range & {text: string, select?: number[]}} Change without `select`, the caret follows it
 * @typedef {{rows: string[][], rules: string[], pile: string, fields: string[]}} Table
 *   Its first row holds the headings. With a `pile`, the others are that pile's `fields`.
 */

const MARK = /^(#{1,6} +|[-*] +|\d+[.)] +)/;
const LIST_ITEM = /^(\s*)(?:([-*])|(\d+)([.)])) +(.*)$/;
const CELL_END = /(?<!\\)\|(?![^{]*\}\})/;

/** @type {(text: string, range: Range) => Range} the whole lines that it touches */
function lines(text, { start, end }) {
  const last = text.indexOf("\n", end > start && text[end - 1] === "\n" ? end - 1 : end);
  return {
    start: start && text.lastIndexOf("\n", start - 1) + 1,
    end: last < 0 ? text.length : last,
  };
}

/**
 * Makes lines headings, bullets or steps; or plain again, if they are that already.
 * @param {string} text
 * @param {Range} chosen
 * @param {"heading" | "subheading" | "bullets" | "steps"} kind
 * @returns {Change}
 */
export function marked(text, chosen, kind) {
  const range = lines(text, chosen);
  const old = text.slice(range.start, range.end).split("\n");
  const chapter = (text.match(/^# /gm)?.length ?? 0) > 1 ? "#" : "##"; // a lone # is the title
  const mark = { heading: `${chapter} `, subheading: `${chapter}# `, bullets: "- ", steps: "1. " }[
    kind
  ];
  const filled = old.filter((line) => line.trim());
  if (!filled.length) {
    const words = kind.endsWith("heading") ? "Heading" : "";
    return { ...range, text: mark + words, select: [mark.length, mark.length + words.length] };
  }
  if (filled.every((line) => line.replace(/^\d+/, "1").startsWith(mark)))
    return { ...range, text: old.map((line) => line.replace(MARK, "")).join("\n") };
  const made = filled.map((line, n) => mark.replace("1", `${n + 1}`) + line.replace(MARK, ""));
  // A plain line straight after a list would be a part of its last item.
  const next = /^\n(.+)/.exec(text.slice(range.end))?.[1];
  const gap = next && !kind.endsWith("heading") && !LIST_ITEM.test(next) ? "\n" : "";
  const joined = made.join("\n");
  return { ...range, text: joined + gap, select: [joined.length, joined.length] };
}

/**
 * Puts stars round the chosen words, or takes them away.
 * @type {(text: string, chosen: Range, stars: string) => Change}
 */
export function emphasised(text, chosen, stars) {
  const raw = text.slice(chosen.start, chosen.end);
  const start = chosen.start + raw.length - raw.trimStart().length;
  const [words, count] = [raw.trim(), stars.length];
  const end = start + words.length;
  const has = Math.min(
    /\*{0,3}$/.exec(text.slice(Math.max(start - 3, 0), start))?.[0].length ?? 0,
    /^\*{0,3}/.exec(text.slice(end))?.[0].length ?? 0,
  );
  if (has === count || has === 3)
    return { start: start - count, end: end + count, text: words, select: [0, words.length] };
  const inner = words || "words";
  return { start, end, text: stars + inner + stars, select: [count, count + inner.length] };
}

/**
 * A paragraph of its own, after the one that has the caret.
 * @type {(text: string, chosen: Range, block: string) => Change}
 */
export function afterParagraph(text, chosen, block) {
  const line = lines(text, { start: chosen.end, end: chosen.end });
  const isBlank = !text.slice(line.start, line.end).trim();
  const rest = isBlank ? 0 : text.slice(line.end).search(/\n[ \t]*\n|\n#|\n?$/);
  const start = text.slice(0, line.end + rest).trimEnd().length;
  const end = start + (/^(?:[ \t]*\n)*/.exec(text.slice(start))?.[0].length ?? 0);
  const before = start ? "\n\n" : "";
  const whole = `${before}${block}\n\n`;
  const caret = end === text.length ? whole.length : before.length + block.length;
  return { start, end, text: whole, select: [caret, caret] };
}

/**
 * What Enter does in a list: it starts the next item, or ends the list after an empty one.
 * @type {(text: string, chosen: Range) => Change | undefined}
 */
export function nextItem(text, chosen) {
  const { start, end } = lines(text, chosen);
  const item = chosen.start === end && LIST_ITEM.exec(text.slice(start, end));
  if (!item) return undefined;
  const [, indent, bullet, number, stop, words] = item;
  if (!words) return { start, end, text: "\n" };
  return { ...chosen, text: `\n${indent}${bullet ?? `${Number(number) + 1}${stop}`} ` };
}

/** A column's heading, which is not the rules' own text, and so is never read as code or marks. */
export const asText = (/** @type {string} */ words) =>
  /^[\p{L}\p{N} ]*$/u.test(words) ? words : `{{ ${quoted(words)} }}`;

/** @param {Table} table */
export function tableText({ rows, rules, pile, fields }) {
  const line = (/** @type {string[]} */ cells) =>
    `| ${cells.map((cell) => cell.split(CELL_END).join("\\|")).join(" | ")} |`;
  const head = [line(rows[0]), `|${rows[0].map((_, n) => rules[n] ?? "---").join("|")}|`];
  if (!pile) return [...head, ...rows.slice(1).map(line)].join("\n");
  const cells = fields.map((field) => `{{ ${member("one", field)} | rich }}`);
  return [...head, `{% for one in ${pile} %}`, line(cells), "{% endfor %}"].join("\n");
}

/**
 * The tables that the form can show.
 * @param {string} text
 * @returns {(Range & {table: Table})[]}
 */
export function tablesIn(text) {
  const cells = (/** @type {string} */ line) =>
    line
      .trim()
      .replace(/^\||(?<!\\)\|$/g, "")
      .split(CELL_END)
      .map((cell) => cell.trim().replaceAll("\\|", "|"));
  const blocks = text.matchAll(/^\|.*\n\|[-:| ]+(?:\n(?:\||\{%).*)*/gm);
  return [...blocks].flatMap(({ 0: whole, index: start }) => {
    const [head, rules, ...body] = whole.split("\n");
    const pile = /^\{% for one in (.*) %\}$/.exec(body[0])?.[1] ?? "";
    const named = pile
      ? (body[1] ?? "").matchAll(/\bone(?:\.(\w+)|\[("(?:[^"\\]|\\["\\])*")\])/g)
      : [];
    const fields = [...named].map(([, bare, string]) => bare ?? JSON.parse(string));
    const table = {
      rows: [head, ...(pile ? [] : body)].map(cells),
      rules: cells(rules),
      pile,
      fields,
    };
    const fits = pile
      ? tableText(table) === whole
      : !/^\{%/m.test(whole) && table.rows.every((row) => row.length === table.rows[0].length);
    return fits ? [{ start, end: start + whole.length, table }] : [];
  });
}
