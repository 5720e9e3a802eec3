// Text as a search compares it: as it would be typed on a plain keyboard.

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

/** @param {string} text */
export const fold = (text) =>
  PLAIN.reduce(
    (folded, [odd, plain]) => folded.replace(odd, plain),
    text.normalize("NFKD").toLowerCase(),
  );
