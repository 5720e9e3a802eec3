/**
 * Two texts without the lines that both start and end with.
 * @param {string} one
 * @param {string} other
 */
export function differing(one, other) {
  const [first, second] = [one.split("\n"), other.split("\n")];
  while (first.length > 1 && second.length > 1 && first[0] === second[0]) {
    first.shift();
    second.shift();
  }
  while (first.length > 1 && second.length > 1 && first.at(-1) === second.at(-1)) {
    first.pop();
    second.pop();
  }
  return [first.join("\n"), second.join("\n")];
}
