// What the checks of the whole game have found and drawn so far, as the server publishes it.

import { jsonOf, request, rest } from "./server.js";
import { part } from "./store.js";

/**
 * @typedef {object} Following
 * @property {Map<string, Api.PieceView>} pieces by their keys
 * @property {string} run changes when the server is started again
 * @property {boolean} isCurrent false from when the server stops until a new one has read the game
 */

/** @type {Api.Published & Following} */
const NOTHING_YET = {
  game: {},
  status: { phase: "drawing", waiting: 0, crash: "", loaded: false },
  edition: 0,
  order: [],
  undrawn: [],
  problems: [],
  blockers: [],
  documents: {},
  outdated: [],
  files: [],
  advice: {},
  pieces: new Map(),
  run: "",
  isCurrent: true,
};
const [values, update] = part("live", NOTHING_YET);
export const live = values;

/** @param {(lastOrder: string[]) => unknown} [onNews] */
export async function follow(onNews) {
  /** @type {Partial<Api.Published> & Record<string, any>} */
  let unseen = {};
  for (let cursor = ""; ; ) {
    const news = await request(`state?${cursor}`)
      .then(jsonOf)
      .catch(() => null);
    if (!news) {
      [cursor, unseen] = ["", {}];
      update({ isCurrent: false });
      await rest(1000);
      continue;
    }
    cursor = news.cursor;
    Object.assign(unseen, news.values);
    // A restarted server knows no cards at first, which must not empty the page.
    if (Object.keys(unseen).length && (live.isCurrent || unseen.status?.loaded)) {
      const { order } = live;
      take(unseen, cursor.split("-")[0]);
      onNews?.(order);
      unseen = {};
    }
    if (news.rest) await rest(document.hidden ? 5000 : 250);
  }
}

/**
 * @param {Partial<Api.Published> & Record<string, any>} news
 * @param {string} run
 */
function take(news, run) {
  const entries = Object.entries(news);
  const isPiece = (/** @type {[string, unknown]} */ [name]) => name.startsWith("piece:");
  const order = news.order ?? live.order;
  const pieces =
    news.order || entries.some(isPiece)
      ? new Map(order.map((key) => [key, news[`piece:${key}`] ?? live.pieces.get(key)]))
      : live.pieces;
  const others = Object.fromEntries(entries.filter((entry) => !isPiece(entry)));
  update({ ...others, pieces, run, isCurrent: true });
}
