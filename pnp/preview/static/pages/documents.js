// The sheets and the rulebook, page by page.

import { choice } from "../choices.js";
import { filling } from "../filling.js";
import { scroller, widthOf } from "../place.js";
import { problemEntry } from "../problems/problems.js";
import { h } from "../ui/dom.js";
import { live } from "../ui/feed.js";
import { picture } from "../ui/pictures.js";
import { capital, plural } from "../ui/words.js";

/** @typedef {"sheets" | "rulebook"} DocumentView */

const SHEETS = ["cards.pdf", "components.pdf"];
/** @type {Record<string, string>} */
const TITLES = {
  "cards.pdf": "Card sheets",
  "components.pdf": "Component sheets",
  "rulebook.html": "Rulebook for phones",
};
const GAP = 36; // between spreads, as in pages.css

/** @param {string} name */
export const titleOf = (name) => TITLES[name] ?? capital(name.slice(0, -4).replaceAll("-", " "));

/** @param {DocumentView} view */
export function documents(view) {
  const names = Object.keys(live.documents).filter(
    (name) => SHEETS.includes(name) === (view === "sheets"),
  );
  const isOld = names.some((name) => live.outdated.includes(name));
  const causes = isOld || !names.length ? obstacles(view) : [];
  const title = isOld ? "The faded pages are out of date" : "The pages cannot be made yet";
  return scroller(view, [
    causes.length > 0 &&
      h("div.verdict.error.causes", h("h2", title), causes.slice(0, 3).map(problemEntry)),
    !causes.length && !names.length && h("p.empty", whyEmpty(view)),
    names.map((name) => section(name, view)),
  ]);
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
 * @param {string} name
 * @param {DocumentView} view
 */
function section(name, view) {
  const [{ pages, behind }, isSheets, isBook] = [
    live.documents[name],
    view === "sheets",
    name === "rulebook.pdf",
  ];
  const groups = isSheets ? leaves(pages) : isBook ? openings(pages) : pages.map((page) => [page]);
  const [isOld, isLit] = [live.outdated.includes(name), isSheets && choice.light];
  const about = [
    isSheets ? plural(groups.length, "sheet") : plural(pages.length, "page"),
    `${pages[0].size.map(Math.round).join(" × ")} mm`,
    isOld && (live.status.phase === "settled" ? "out of date" : "being redrawn"),
  ];
  const across = isLit ? 1 : Math.max(...groups.map((group) => group.length));
  const scale = enlarged(
    widthOf(view) - 6,
    across * pages[0].size[0],
    isSheets && across > 1 ? 1.5 : 2.15,
  );
  const spreads = groups.map((group, index) => {
    const numbers = group.map((page) => page.number);
    const sides = group.length < 2 ? "" : isLit ? ", its back showing through" : ", front and back";
    const caption = isSheets
      ? `Sheet ${numbers[0]}${sides}`
      : `${group.length > 1 ? "Pages" : "Page"} ${numbers.join(" and ")}`;
    const isCover = isBook && !index && across > 1; // it is a right-hand page
    return h(
      "figure",
      { style: { "margin-left": isCover ? `${group[0].size[0] * scale + 1}px` : "" } },
      h(
        "div.pair",
        { class: isLit && "lit" },
        group.map((page, n) => paper(page, scale, n && isLit ? behind : undefined)),
      ),
      h("figcaption", caption),
    );
  });
  return h(
    "section",
    { key: name, class: isOld && "stale" },
    h("header", h("h2", titleOf(name)), h("span", about.filter(Boolean).join("  ·  "))),
    h("div.spreads", spreads),
  );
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
 * @param {Api.Page} page
 * @param {number} scale
 * @param {number[]} [behind] the matrix that lays a back behind its front
 */
function paper(page, scale, behind) {
  const [width, height] = page.size.map((length) => length * scale);
  const trims = behind ? (page.trims ?? []) : [];
  const d = trims.map((trim) => `M${trim.map(([x, y]) => [x * scale, y * scale])}Z`).join("");
  const transform = behind
    ? `matrix(${behind.map((term, n) => (n < 4 ? term : term * scale))})`
    : "";
  const look = { cmyk: choice.cmyk, style: { "clip-path": d && `path("${d}")` } };
  return h(
    "div.page",
    { style: { width: `${width}px`, height: `${height}px`, transform } },
    picture(page.picture, 1.5 * Math.max(width, height), look),
    d && h("svg", h("path", { d })),
  );
}

/** @param {Api.Page[]} pages */
function leaves(pages) {
  const backs = new Map(pages.filter((p) => p.side === "back").map((p) => [p.number, p]));
  return pages
    .filter((p) => p.side === "front")
    .map((p) => [p, backs.get(p.number)].filter((page) => page !== undefined));
}

/**
 * The cover alone, then each left page with its right.
 * @param {Api.Page[]} pages
 */
function openings(pages) {
  const groups = [pages.slice(0, 1)];
  for (let left = 1; left < pages.length; left += 2) groups.push(pages.slice(left, left + 2));
  return groups;
}
