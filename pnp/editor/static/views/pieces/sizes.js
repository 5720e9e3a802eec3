// A size as game.yaml has it, such as "63 x 88 mm", and as the lengths that a form shows.

const UNIT = /\s*(mm|cm|in|pt|")$/i;

/**
 * Each is bare if it is in millimetres.
 * @param {string} size
 * @param {Record<string, number[]>} named
 */
export function lengthsOf(size, named) {
  const name = size
    .trim()
    .toLowerCase()
    .replace(/[\s_-]+/g, "-");
  const upright = name.replace(/-landscape$/, "");
  if (Object.hasOwn(named, upright)) {
    const lengths = named[upright].map(String);
    return upright === name ? lengths : lengths.reverse();
  }
  const parts = size ? size.split(/[x×*]/i).map((part) => part.trim()) : [];
  const last = UNIT.exec(parts.at(-1) ?? "")?.[1] ?? "mm";
  return parts.map((part) => (UNIT.test(part) ? part : `${part} ${last}`).replace(/\s*mm$/i, ""));
}

/** @param {string[]} lengths */
export function sizeOf(lengths) {
  if (!lengths.some((one) => UNIT.test(one))) return `${lengths.join(" x ")} mm`;
  return lengths.map((one) => (UNIT.test(one) ? one : `${one} mm`)).join(" x ");
}
