// A box's `if`, as the side that it keeps to and a test of the card.

const ON_ONE_SIDE = /^side == ['"](front|back)['"](?: and \((.*)\))?$/s;

/** @param {unknown} condition */
export function parted(condition) {
  const text = typeof condition === "string" ? condition : "";
  const [, side = "", test = ""] = ON_ONE_SIDE.exec(text) ?? ["", "", text];
  return isBalanced(test) ? { side, test } : { side: "", test: text };
}

/**
 * @param {string} side "" for either
 * @param {string} test
 */
export function joined(side, test) {
  const bare = test.replace(/^\s*\{\{(.*)\}\}\s*$/s, "$1").trim();
  return !side ? test : bare ? `side == '${side}' and (${bare})` : `side == '${side}'`;
}

/**
 * `a) or (b` is not the inside of one pair of brackets.
 * @param {string} text
 */
function isBalanced(text) {
  let depth = 0;
  return [...text].every((mark) => (depth += Number(mark === "(") - Number(mark === ")")) >= 0);
}
