// Writing expressions for the controls, and reading them back. A user's text only ever becomes a
// quoted string in them.

const STRING = /'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"/gs;
const NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?$/;
const ONE_EXPRESSION = /^\s*\{\{((?:(?!\{\{|\}\}).)*)\}\}\s*$/s;

/** @param {unknown} value */
export const isExpression = (value) =>
  /\{[{%]/.test(
    typeof value === "string" ? value : JSON.stringify(value ?? "").replace(/[{]"/g, ""),
  );

/**
 * What stands between the braces, if the text is one expression.
 * @param {unknown} text
 */
export const inBraces = (text) =>
  typeof text === "string" ? ONE_EXPRESSION.exec(text)?.[1].trim() : undefined;

/** @param {string} text */
export function quoted(text) {
  const mark = text.includes("'") && !text.includes('"') ? '"' : "'";
  const inner = text
    .replace(/\\/g, "\\\\")
    .replaceAll(mark, `\\${mark}`)
    .replaceAll("\n", "\\n")
    .replace(/(?<=\{)[{%]|(?<=\})\}|\r/g, (sign) => `\\x${hex(sign)}`);
  return mark + inner + mark;
}

/** @param {string} sign */
const hex = (sign) => sign.charCodeAt(0).toString(16).padStart(2, "0");

/**
 * A cell's text, to be compared with other cells.
 * @param {string} text
 */
export const literal = (text) => (NUMBER.test(text) ? text : quoted(text));

/**
 * The text that a number or a string stands for; nothing for any other expression.
 * @param {string} source
 */
export function unquoted(source) {
  if (NUMBER.test(source)) return source;
  if (source.match(STRING)?.[0] !== source) return undefined;
  const escapes = source.match(/\\./gs) ?? [];
  if (escapes.some((one) => !/[\\'"nx]/.test(one[1]))) return undefined;
  return source
    .slice(1, -1)
    .replace(/\\(?:x(\w\w)|(.))/gs, (_, code, sign) =>
      code ? String.fromCharCode(parseInt(code, 16)) : sign === "n" ? "\n" : sign,
    );
}

/**
 * A layout's value that prints this text, even if it holds braces.
 * @param {string} text
 */
export const asPrinted = (text) => (isExpression(text) ? `{{ ${quoted(text)} }}` : text);

/**
 * How a template names a card's field.
 * @param {string} field such as `stats.hp`
 */
export const reference = (field) =>
  /^[a-z_]\w*(\.[a-z_]\w*|\[\d+\])*$/i.test(field) ? `card.${field}` : `card[${quoted(field)}]`;

/**
 * An expression with all that is in its strings and brackets blanked out, and as long as before.
 * @param {string} source
 */
export function outermost(source) {
  let depth = 0;
  return source
    .replace(STRING, (text) => "_".repeat(text.length))
    .replace(/[^]/g, (sign) => {
      depth -= Number(")]}".includes(sign));
      const kept = depth > 0 ? "_" : sign;
      depth += Number("([{".includes(sign));
      return kept;
    });
}

/**
 * The parts between the separators that are in no string and no brackets.
 * @param {string} source
 * @param {RegExp} separator with the flag `g`
 */
export function split(source, separator) {
  const found = [...outermost(source).matchAll(separator)];
  const starts = [0, ...found.map((one) => one.index + one[0].length)];
  return starts.map((start, n) => source.slice(start, found[n]?.index).trim());
}

/**
 * A value that is looked up by a column: `{'Spell': 'purple'}.get(card.type, 'grey')`.
 * @typedef {object} Lookup
 * @property {string} by the column's reference
 * @property {string[][]} rows each of its values that has a result, with that result
 * @property {string} other an expression for the rest; blank for nothing
 */

/** @param {Lookup} lookup */
export function lookingUp({ by, rows, other }) {
  const entries = rows.map(([value, result]) => `${quoted(value)}: ${literal(result)}`);
  return `{${entries.join(", ")}}.get(${other ? `${by}, ${other}` : by})`;
}

/**
 * @param {string} [source]
 * @returns {Lookup | undefined}
 */
export function lookupIn(source = "") {
  const parts = /^\{(_*)\}\.get\(_+\)$/.exec(outermost(source));
  if (!parts) return undefined;
  const end = parts[1].length + 1;
  const rows = split(source.slice(1, end), /,/g)
    .filter(Boolean)
    .map((entry) => split(entry, /:/g).map(unquoted));
  const [by, other = "", more] = split(source.slice(end + "}.get(".length, -1), /,/g);
  const isPlain = rows.every((row) => row.length === 2 && !row.includes(undefined));
  return isPlain && !more ? { by, rows: /** @type {string[][]} */ (rows), other } : undefined;
}

/**
 * A layout's value as an expression. Blank for text that mixes words and expressions.
 * @param {unknown} value
 * @returns {string}
 */
export function asFormula(value) {
  if (Array.isArray(value)) return `[${value.map(asFormula).join(", ")}]`;
  if (typeof value !== "string" || !value.trim()) return "";
  return inBraces(value) ?? (isExpression(value) ? "" : quoted(value));
}

/**
 * The way back.
 * @param {string} source
 */
export function asValue(source) {
  const text = unquoted(source);
  return text === undefined ? source && `{{ ${source} }}` : asPrinted(text);
}
