// The sheets and the rulebook, page by page.

import { $, Pool, arrange, el, filling, first, imageIn, innerWidth, last, plural } from "./dom.js";
import { picture, release, show } from "./pictures.js";
import { choice, live } from "./store.js";

const SHEETS = ["cards.pdf", "components.pdf"];
/** @type {Record<string, string>} */
const TITLES = { "cards.pdf": "Card sheets", "components.pdf": "Component sheets" };
const GAP = 36; // between spreads, as in views.css
const pools = { sheets: new Pool(), rulebook: new Pool() };

/** @param {string} name */
export const titleOf = (name) =>
  TITLES[name] ?? name[0].toUpperCase() + name.slice(1, -4).replaceAll("-", " ");

/** @param {DocumentView} view */
export function drawDocuments(view) {
  const pool = pools[view];
  const names = Object.keys(live.documents).filter(
    (n) => SHEETS.includes(n) === (view === "sheets"),
  );
  const empty = pool.get("empty", () => el("p", "empty"));
  empty.textContent = whyEmpty(view);
  arrange($(view), names.length ? names.map((name) => section(pool, name, view)) : [empty]);
  pool.endRound((element) => element.matches(".page") && release(element));
  const held = live.blockers.length > 0;
  $(view).classList.toggle("stale", held || live.status.phase !== "settled");
}

/** @param {DocumentView} view */
function whyEmpty(view) {
  if (view === "rulebook" && live.game.rulebook === false) {
    return "This game has no rulebook. Name a Markdown file in game.yaml: rulebook: rules.md";
  }
  return live.status.phase === "settled" ? "There are no pages to show." : "Laying out the pages…";
}

/**
 * @param {Pool} pool
 * @param {string} name
 * @param {DocumentView} view
 */
function section(pool, name, view) {
  const { pages, behind } = live.documents[name];
  const element = pool.get(name, () =>
    el(
      "section",
      "",
      el("header", "", el("h2", "", titleOf(name)), el("span")),
      el("div", "spreads"),
    ),
  );
  const groups =
    view === "sheets"
      ? leaves(pages)
      : name === "rulebook.pdf"
        ? openings(pages)
        : pages.map((p) => [p]);
  const size = `${pages[0].size.map(Math.round).join(" × ")} mm`;
  const count = view === "sheets" ? plural(groups.length, "sheet") : plural(pages.length, "page");
  last(first(element)).textContent = `${count}  ·  ${size}`;
  const lit = view === "sheets" && choice.light;
  const across = lit ? 1 : Math.max(...groups.map((group) => group.length));
  const natural = (view === "sheets" && across > 1 ? 1.5 : 2.15) * choice.scale;
  const scale = filling(innerWidth($(view)) - 6, GAP + 6, across * pages[0].size[0], natural);
  const spreads = groups.map((group, index) => {
    const spread = pool.get(`${name} ${index}`, () =>
      el("figure", "", el("div", "pair"), el("figcaption")),
    );
    const papers = group.map((page, n) => paper(pool, `${name} ${index} ${n}`, page, scale));
    papers[1]?.style.setProperty("transform", lit && behind ? mirror(behind, scale) : "");
    const cover = name === "rulebook.pdf" && index === 0 && across > 1; // it is a right-hand page
    spread.style.marginLeft = cover ? `${group[0].size[0] * scale + 1}px` : "";
    first(spread).classList.toggle("lit", lit);
    arrange(first(spread), papers);
    const numbers = group.map((page) => page.number);
    last(spread).textContent =
      view === "sheets"
        ? `Sheet ${numbers[0]}${group.length < 2 ? "" : lit ? ", its back showing through" : ", front and back"}`
        : `${group.length > 1 ? "Pages" : "Page"} ${numbers.join(" and ")}`;
    return spread;
  });
  arrange(last(element), spreads);
  return element;
}

/**
 * @param {number[]} matrix
 * @param {number} scale
 */
const mirror = ([a, b, c, d, e, f], scale) => `matrix(${[a, b, c, d, e * scale, f * scale]})`;

/** @param {Page[]} pages */
function leaves(pages) {
  const backs = new Map(pages.filter((p) => p.side === "back").map((p) => [p.number, p]));
  return pages
    .filter((p) => p.side === "front")
    .map((p) => [p, backs.get(p.number)].filter((page) => page !== undefined));
}

/**
 * The cover alone, then each left page with its right.
 * @param {Page[]} pages
 */
function openings(pages) {
  const groups = [pages.slice(0, 1)];
  for (let left = 1; left < pages.length; left += 2) groups.push(pages.slice(left, left + 2));
  return groups;
}

/**
 * @param {Pool} pool
 * @param {string} key
 * @param {Page} page
 * @param {number} scale
 */
function paper(pool, key, page, scale) {
  const element = pool.get(key, () => el("div", "page", picture()));
  const [width, height] = page.size.map((length) => length * scale);
  Object.assign(element.style, { width: `${width}px`, height: `${height}px` });
  show(imageIn(element), page.picture, 1.5 * Math.max(width, height));
  return element;
}
