// A box's `if`, as the side that it keeps to, rules on the card's columns, and whatever is left.

import { inBraces, literal, outermost, split, unquoted } from "./formulas.js";

/**
 * @typedef {object} Rule
 * @property {string} column its reference
 * @property {string} test one of TESTS
 * @property {string} value
 * @property {boolean} [skipsWords] a cell that is no number fails it, and is no error
 * @typedef {object} Condition
 * @property {string} side blank for any
 * @property {string[]} kept expressions that no rule can stand for; all must hold
 * @property {Rule[]} rules
 * @property {string} joint of the rules, "and" or "or"
 */

/** How each is written: C is the column, and V the value. */
/** @type {Record<string, string>} */
export const TESTS = {
  is: "C == V",
  "is not": "C != V",
  contains: "V in C",
  "does not contain": "V not in C",
  "is more than": "C > V",
  "is at least": "C >= V",
  "is less than": "C < V",
  "is at most": "C <= V",
  "is filled in": "C is filled",
  "is empty": "C is blank",
  "says yes": "C",
  "says no": "not C",
};
const COLUMN = String.raw`(?<column>card(?:\.[^\s.[\]()|]+|\[(?:\d+|'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")\])+)`;
const PATTERNS = Object.entries(TESTS).map(([test, form]) => ({
  test,
  pattern: new RegExp(
    `^${form.replace(/[CV]/g, (sign) => (sign === "C" ? COLUMN : "(?<value>.+)"))}$`,
    "s",
  ),
}));

/** @param {string} test */
export const takesValue = (test) => TESTS[test].includes("V");

/** @param {string} test */
export const comparesNumbers = (test) => /[<>]/.test(TESTS[test]);

/**
 * @param {unknown} written a box's `if`
 * @returns {Condition}
 */
export function conditionIn(written) {
  /** @type {Condition} */
  const found = { side: "", kept: [], rules: [], joint: "and" };
  const terms = typeof written === "string" ? termsOf(inBraces(written) ?? written) : [];
  const others = terms.filter((term) => {
    const side = !found.side && /^side == (['"])(\w+)\1$/.exec(term)?.[2];
    if (side) found.side = side;
    return !side;
  });
  for (const term of others) {
    const rule = ruleIn(term);
    if (rule) found.rules.push(rule);
    else found.kept.push(term);
  }
  const either = split(found.kept.at(-1) ?? "", /\sor\s/g).map((one) => termsOf(one).map(ruleIn));
  if (found.rules.length || !either.every((rules) => rules.length === 1 && rules[0])) return found;
  const rules = /** @type {Rule[]} */ (either.flat());
  return { ...found, kept: found.kept.slice(0, -1), rules, joint: "or" };
}

/** @param {Condition} condition */
export function asIf({ side, kept, rules, joint }) {
  const tested = rules.map(asTest).join(` ${joint} `);
  const terms = [side && `side == '${side}'`, ...kept, tested].filter(Boolean);
  return terms.map((one) => (terms.length > 1 && isLoose(one) ? `(${one})` : one)).join(" and ");
}

/**
 * The `if` that holds when all of these do.
 * @param {unknown[]} written
 */
export function allOf(...written) {
  const given = written.filter(Boolean).map((one) => `(${inBraces(one) ?? one})`);
  return asIf(conditionIn([...new Set(termsOf(given.join(" and ")))].map(bracketed).join(" and ")));
}

/** @param {string} term */
const bracketed = (term) => `(${term})`;

/**
 * Whether it binds less tightly than `and`.
 * @param {string} source
 */
const isLoose = (source) => /\b(or|if)\b/.test(outermost(source));

/**
 * The parts that `and` joins, without their brackets. A test for a number stays with its comparison.
 * @param {string} source
 * @returns {string[]}
 */
function termsOf(source) {
  const text = source.trim();
  if (/^\(_*\)$/.test(outermost(text))) return termsOf(text.slice(1, -1));
  const parts = isLoose(text) || ruleIn(text) ? [text] : split(text, /\sand\s/g);
  if (parts.length === 1) return text ? [text] : [];
  const at = parts.findIndex((part, n) => ruleIn(`${part} and ${parts[n + 1]}`));
  if (at < 0) return parts.flatMap(termsOf);
  const [before, pair, after] = [parts.slice(0, at), parts.slice(at, at + 2), parts.slice(at + 2)];
  return [before, pair, after].flatMap((some) => termsOf(some.join(" and ")));
}

/**
 * @param {string} term
 * @returns {Rule | undefined}
 */
function ruleIn(term) {
  const [first, second, third] = split(term, /\sand\s/g);
  if (second) {
    const rule = third ? undefined : ruleIn(second);
    const isGuard = rule && comparesNumbers(rule.test) && first === `${rule.column} is number`;
    return isGuard ? { ...rule, skipsWords: true } : undefined;
  }
  for (const { test, pattern } of PATTERNS) {
    const { column, value: source } = pattern.exec(term)?.groups ?? {};
    const value = source === undefined ? "" : unquoted(source);
    if (column && value !== undefined) return { column, test, value };
  }
  return undefined;
}

/** @param {Rule} rule */
function asTest({ column, test, value, skipsWords }) {
  const written = TESTS[test].replace(/[CV]/g, (sign) => (sign === "C" ? column : literal(value)));
  return skipsWords && comparesNumbers(test) ? `${column} is number and ${written}` : written;
}
