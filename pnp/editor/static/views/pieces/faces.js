// A die's `faces` as rows of a form, and back again in the shortest way to write them.

/** @typedef {Record<string, string>} Face */

const NUMBER = /^[+-]?\d+(\.\d+)?$/;

/**
 * @param {unknown} written "d6", or a list of numbers, words and mappings
 * @returns {Face[]}
 */
export function facesOf(written) {
  if (!Array.isArray(written)) return resized([], Number(/\d+/.exec(`${written}`)?.[0] ?? 0));
  return written.map((face) =>
    typeof face === "object" ? face : NUMBER.test(face) ? { value: face } : { text: face },
  );
}

/** @param {Face[]} faces */
export function spelled(faces) {
  const short = faces.map((face) => {
    const filled = Object.entries(face).filter(([, value]) => value !== "");
    const [[key, value] = ["text", ""]] = filled;
    const isAlone = filled.length < 2 && key === (NUMBER.test(value) ? "value" : "text");
    return isAlone ? value : Object.fromEntries(filled);
  });
  return short.every((face, n) => face === `${n + 1}`) ? `d${faces.length}` : short;
}

/**
 * The first faces stay, and new ones are numbered by their places.
 * @param {Face[]} faces
 * @param {number} count
 */
export const resized = (faces, count) =>
  Array.from({ length: Math.min(count, 99) }, (_, n) => faces[n] ?? { value: `${n + 1}` });

/**
 * A face's first icon or words take the place of the number that it only had by its place.
 * @type {(faces: Face[], n: number, key: string, text: string) => Face[]}
 */
export function withField(faces, n, key, text) {
  const { value, icon, text: words } = faces[n];
  const replaces =
    text && ["icon", "text"].includes(key) && !icon && !words && value === `${n + 1}`;
  return faces.with(n, { ...faces[n], ...(replaces && { value: "" }), [key]: text });
}

/**
 * A paper die of many faces is made larger than the default, so that its tabs can be glued.
 * @type {(count: number, form: string) => string}
 */
export const usualSize = (count, form) =>
  form === "stickers" || count < 10 ? "" : count === 10 ? "25" : "35";
