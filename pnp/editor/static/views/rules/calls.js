// The calls that put the game into its rules, such as {{ figure("Orc", side="back") }}, as data.

/**
 * @typedef {string | number | boolean | Call | any[]} Value
 * @typedef {{name: string, args: Value[], options: Record<string, any>}} Call
 * @typedef {{start: number, end: number}} Range in the text
 */

const TOKEN = /"(?:[^"\\]|\\.)*"|'[^'\\]*'|“[^”]*”|-?\d+(?:\.\d+)?|\w+\s*=|\w+\(|\w+|\S/gs;

/** Text as an expression, where nothing in it can end the string or the braces. */
export const quoted = (/** @type {string} */ text) =>
  JSON.stringify(text).replace(/([}%#])\}/g, "$1\\u007d");

/**
 * `holder.name`, or `holder["name"]` where that cannot stand bare.
 * @type {(holder: string, name: string) => string}
 */
export const member = (holder, name) =>
  /^[a-z]\w*$/i.test(name) && !/^(items|keys|values|get|copy|pop|update|clear)$/.test(name)
    ? `${holder}.${name}`
    : `${holder}[${quoted(name)}]`;

/**
 * An option that is blank or false is left out.
 * @param {Value} value
 * @param {string} [between] its arguments
 * @returns {string}
 */
function spell(value, between = ", ") {
  if (typeof value === "string") return quoted(value);
  if (Array.isArray(value)) return `[${value.map((one) => spell(one)).join(", ")}]`;
  if (typeof value !== "object") return `${value}`;
  const options = Object.entries(value.options)
    .filter(([, one]) => one !== "" && one !== false)
    .map(([key, one]) => `${key}=${spell(one)}`);
  const all = [...value.args.map((one) => spell(one)), ...options];
  return `${value.name}(${between.slice(1).replace(/^ $/, "")}${all.join(between)})`;
}

/** @param {Call} call */
export const spelled = (call) => `{{ ${spell(call, call.name === "setup" ? ",\n  " : ", ")} }}`;

/**
 * None if it holds anything but calls, lists and plain values.
 * @param {string} expression without its braces
 * @returns {Call | undefined}
 */
export function parsed(expression) {
  const tokens = [...(expression.match(TOKEN) ?? [])];
  /** @type {(end: string) => Omit<Call, "name">} */
  const listed = (end) => {
    /** @type {Omit<Call, "name">} */
    const found = { args: [], options: {} };
    while (tokens[0] !== end) {
      const key = /^(\w+)\s*=$/.exec(tokens[0])?.[1];
      if (key && tokens.shift()) found.options[key] = value();
      else found.args.push(value());
      if (tokens[0] !== end && tokens.shift() !== ",") throw new SyntaxError();
    }
    tokens.shift();
    return found;
  };
  /** @returns {Value} */
  const value = () => {
    const token = tokens.shift() ?? "";
    if (token === "[") return listed("]").args;
    if (/^\w+\($/.test(token)) return { name: token.slice(0, -1), ...listed(")") };
    if (/^('.*'|“.*”)$/s.test(token)) return token.slice(1, -1);
    return JSON.parse(/^(True|False)$/.test(token) ? token.toLowerCase() : token);
  };
  try {
    const call = value();
    return !tokens.length && typeof call === "object" && call && "name" in call ? call : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Those that stand on lines of their own.
 * @param {string} text
 * @returns {(Range & {call: Call})[]}
 */
export const callsIn = (text) =>
  [...text.matchAll(/^\{\{((?:(?!\}\}|\n\n).)*)\}\}(?=[ \t]*$)/gms)].flatMap((found) => {
    const call = parsed(found[1]);
    return call ? [{ start: found.index, end: found.index + found[0].length, call }] : [];
  });
