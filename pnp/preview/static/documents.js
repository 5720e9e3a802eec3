// The sheets and the rulebook, page by page.

import {
  $,
  arrange,
  differs,
  el,
  filling,
  first,
  imageIn,
  innerWidth,
  last,
  Pool,
  plural,
  svg,
} from "./dom.js";
import { picture, release, show } from "./pictures.js";
import { problemEntry } from "./problems.js";
import { choice, live } from "./store.js";

const SHEETS = ["cards.pdf", "components.pdf"];
/** @type {Record<string, string>} */
const TITLES = {
  "cards.pdf": "Card sheets",
  "components.pdf": "Component sheets",
  "rulebook.html": "Rulebook for phones",
};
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
  const shown = names.length ? names.map((name) => section(pool, name, view)) : [empty];
  const old = names.some((name) => live.outdated.includes(name));
  const causes = old || !names.length ? obstacles(view) : [];
  const note = pool.get("causes", () => el("div", "verdict error causes"));
  if (differs(note, old, causes)) {
    const title = old ? "The faded pages are out of date" : "The pages cannot be made yet";
    note.replaceChildren(el("h2", "", title), ...causes.slice(0, 3).map(problemEntry));
  }
  arrange($(view), causes.length ? [note, ...(names.length ? shown : [])] : shown);
  pool.endRound((element) => element.matches(".page") && release(element));
}

/**
 * The errors that kept this view's pages from being made.
 * @param {DocumentView} view
 */
function obstacles(view) {
  if (live.status.phase !== "settled") return [];
  if (view === "rulebook" && !hasRulePages()) return [];
  if (live.blockers.length) return live.blockers;
  const errors = live.problems.filter((problem) => problem.severity === "error");
  const own = errors.filter((error) => (error.component === "rulebook") === (view === "rulebook"));
  return own.length || (view === "sheets" && !live.order.length) ? own : errors;
}

/** It may have, if the game has not loaded. */
const hasRulePages = () => live.game.forms?.some((name) => name.endsWith(".pdf")) ?? true;

/** @param {DocumentView} view */
function whyEmpty(view) {
  if (view === "rulebook" && live.game.rulebook === false) {
    return "This game has no rulebook. Name a Markdown file in game.yaml: rulebook: rules.md";
  }
  if (view === "rulebook" && !hasRulePages()) {
    return "This rulebook's only form is the page for phones, which is under PDFs.";
  }
  if (live.status.crash) return "pnp failed before it reached the pages.";
  if (live.status.phase !== "settled") return "Laying out the pages…";
  if (view === "rulebook") return "The rulebook's file has nothing to print.";
  return "This game has no cards or other pieces, so it has no sheets.";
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
  const old = live.outdated.includes(name);
  const state = live.status.phase === "settled" ? "out of date" : "being redrawn";
  last(first(element)).textContent = `${count}  ·  ${size}${old ? `  ·  ${state}` : ""}`;
  element.classList.toggle("stale", old);
  const lit = view === "sheets" && choice.light;
  const across = lit ? 1 : Math.max(...groups.map((group) => group.length));
  const natural = view === "sheets" && across > 1 ? 1.5 : 2.15;
  const scale = enlarged(innerWidth($(view)) - 6, across * pages[0].size[0], natural);
  const spreads = groups.map((group, index) => {
    const spread = pool.get(`${name} ${index}`, () =>
      el("figure", "", el("div", "pair"), el("figcaption")),
    );
    const papers = group.map((page, n) => paper(pool, `${name} ${index} ${n}`, page, scale));
    if (papers[1]) showThrough(papers[1], group[1], lit ? behind : undefined, scale);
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
 * The scale for things `width` mm wide. They fill the row, and once there is one to a row they
 * grow past it.
 * @param {number} row
 * @param {number} width
 * @param {number} natural
 */
function enlarged(row, width, natural) {
  const wanted = filling(row, GAP + 6, width, natural) * choice.scale;
  return wanted * width > row ? wanted : filling(row, GAP + 6, width, wanted);
}

/**
 * On the light table a back is a blur under sharp trim lines, so that the front can be read.
 * @param {HTMLElement} element
 * @param {Page} page
 * @param {number[] | undefined} behind leads to the front; without it, the back lies apart
 * @param {number} scale
 */
function showThrough(element, page, behind, scale) {
  const trims = behind ? (page.trims ?? []) : [];
  if (!differs(element, trims, behind, scale)) return;
  element.style.transform = behind ? mirror(behind, scale) : "";
  const outlines = trims.map((trim) => `M${trim.map(([x, y]) => [x * scale, y * scale])}Z`);
  imageIn(element).style.clipPath = trims.length ? `path("${outlines.join("")}")` : "";
  element.querySelector("svg")?.remove();
  if (trims.length) element.append(svg("svg", {}, svg("path", { d: outlines.join("") })));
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
