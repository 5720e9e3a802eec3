// Which card each picture is meant for, by the name of its file.

/**
 * @typedef {object} Candidate
 * @property {string} deck
 * @property {string} name
 * @property {string} id
 * @property {string} picture what its cell names, if anything
 * @typedef {{cards: number[], isGuess: boolean}} Match the cards' indices
 */

export const PRINTABLE = /\.(png|jpe?g|webp|gif|svg)$/i;

/** @param {string} path */
export const fileName = (path) => path.replace(/^.*[/\\]/, "");

/** @param {string} path */
const stem = (path) => fileName(path).replace(PRINTABLE, "");

/**
 * No card gets two pictures. Cards that share a name share one, unless its folder names a deck.
 * @param {string[]} paths
 * @param {Candidate[]} cards
 * @param {(text: string) => string} fold takes away accents and capitals
 * @returns {Match[]} one for each path
 */
export function namesakes(paths, cards, fold) {
  /** @type {(text: string) => string[]} `07_KingsShield` has 7, kings and shield */
  const words = (text) =>
    fold(text.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2"))
      .replaceAll("'", "")
      .replaceAll("&", " and ")
      .match(/[\p{L}\p{M}]+|[1-9]\d*|0(?!\d)/gu) ?? [];
  const plain = (/** @type {string} */ text) => words(text).join("");
  const known = cards.map(({ deck, name, id, picture }, index) => ({
    index,
    deck: plain(deck),
    name: plain(name),
    words: words(name),
    id: plain(id),
    picture: plain(stem(picture)),
  }));
  const files = paths.map((path) => ({
    name: plain(stem(path)),
    words: words(stem(path)),
    folders: path.split("/").slice(0, -1).map(plain),
  }));
  /** @type {Match[]} */
  const found = paths.map(() => ({ cards: [], isGuess: false }));
  const taken = new Set();
  /** @type {((file: typeof files[0], card: typeof known[0]) => number | boolean)[]} surest first */
  const ways = [
    (file, card) => file.name === card.picture,
    (file, card) => file.name === card.name,
    (file, card) => file.name === card.id,
    (file, card) => holdsRun(file.words, card.words) && card.name.length,
    (file, card) => isSlip(file.name, card.name),
    (file, card) => /\D{3}/.test(file.name) && holdsRun(card.words, file.words),
  ];
  ways.forEach((score, way) => {
    const isGuess = way > 2;
    files.forEach((file, n) => {
      if (found[n].cards.length || !file.name) return;
      const scores = known.map((card) => Number(score(file, card)));
      const best = Math.max(...scores, 1);
      const fitting = known.filter(({ index }) => scores[index] === best);
      const ofDeck = fitting.filter(({ deck }) => file.folders.includes(deck));
      const chosen = ofDeck.length ? ofDeck : fitting;
      if (isGuess && new Set(chosen.map(({ name }) => name)).size > 1) return;
      const free = chosen.map(({ index }) => index).filter((index) => !taken.has(index));
      for (const index of free) taken.add(index);
      found[n] = { cards: free, isGuess: isGuess && free.length > 0 };
    });
  });
  return found;
}

/** @type {(words: string[], run: string[]) => boolean} */
const holdsRun = (words, run) =>
  run.length > 0 && ` ${words.join(" ")} `.includes(` ${run.join(" ")} `);

/** @type {(one: string, other: string) => boolean} by a letter, or by two that changed places */
function isSlip(one, other) {
  if (Math.min(one.length, other.length) < 5 || Math.abs(one.length - other.length) > 1)
    return false;
  let at = 0;
  while (at < one.length && one[at] === other[at]) at += 1;
  const [a, b] = [one.slice(at), other.slice(at)];
  const isNear =
    [b, b.slice(1)].includes(a.slice(1)) || [b.slice(1), b[1] + b[0] + b.slice(2)].includes(a);
  return isNear && one.replace(/\D/g, "") === other.replace(/\D/g, "");
}
