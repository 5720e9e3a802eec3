// pnp's messages, as the pages word them.

/**
 * @param {number} count
 * @param {string} one
 * @param {string} [many]
 */
export const plural = (count, one, many = `${one}s`) =>
  `${count.toLocaleString("en")} ${count === 1 ? one : many}`;

/** @param {string} name */
export const capital = (name) => name.charAt(0).toUpperCase() + name.slice(1);

/** @param {string} message */
export const sentence = (message) =>
  message.replace(/^(?!pnp )[a-z](?=[a-z]*[ ,])/, capital).replace(/([^.!?])$/, "$1.");

/** @type {[RegExp, string][]} */
const PLAIN = [
  [/[\u0300-\u036f]|[\u00ad\u200b\u2060]/g, ""], // accents, and marks that do not print
  [/[‘’‚‛′ʼ`]/g, "'"],
  [/[“”„‟«»]/g, '"'],
  [/[‐‑‒–—−]/g, "-"],
  [/×/g, "x"],
  [/⁄/g, "/"],
  [/ø/g, "o"],
  [/æ/g, "ae"],
  [/œ/g, "oe"],
  [/ß/g, "ss"],
  [/þ/g, "th"],
  [/[ðđ]/g, "d"],
  [/ł/g, "l"],
  [/ı/g, "i"],
  [/ħ/g, "h"],
  [/ς/g, "σ"],
];

/**
 * Text as a search compares it: as it would be typed on a plain keyboard.
 * @param {string} text
 */
export const fold = (text) =>
  PLAIN.reduce(
    (folded, [odd, plain]) => folded.replace(odd, plain),
    text.normalize("NFKD").toLowerCase(),
  );
