// A face's real print, between its layers and its panel, or beside its source.

import { cardStepper, deckChooser, noDeck, sideChooser, stepCard } from "../../deck/choosers.js";
import {
  chosenId,
  drawings,
  isGround,
  isOnTop,
  isSame,
  labelOf,
  select,
  WHOLE,
  written,
} from "../../deck/layout.js";
import { chooseLook } from "../../deck/looks.js";
import { net } from "../../deck/net.js";
import { boundsOf, centerOf, quadOf, reaches } from "../../deck/plane.js";
import { failure, printAnswer, printed, setViewing, viewing } from "../../deck/print.js";
import { markAt, outlined, stage } from "../../deck/stage.js";
import { cardTable, columnOf } from "../../deck/table.js";
import { outline, pile } from "../../frame/game.js";
import { go, place } from "../../frame/place.js";
import { deckFirst, problemList } from "../../frame/problems.js";
import { remedies } from "../../frame/remedies.js";
import { goToLine, sourceEditor } from "../../frame/source.js";
import { h } from "../../ui/dom.js";
import { live } from "../../ui/feed.js";
import { focus, once, part } from "../../ui/store.js";
import { button, options, tool } from "../../ui/widgets.js";
import { onChosen, showHardest } from "./actions.js";
import { canvasHandlers, canvasShapes } from "./canvas.js";
import { cardPanel } from "./card_panel.js";
import { bringToFront } from "./grouping.js";
import { inspector, severalPanel } from "./inspector.js";
import { layers } from "./layers.js";
import { chosenIds } from "./selection.js";

const ZOOMS = [1, 1.5, 2, 3, 4];
const [source, setSource] = part("source", {
  hovered: /** @type {Api.Mark | undefined} */ (undefined),
});

/** @type {import("../../frame/views.js").Tab} */
export const view = {
  title: "Design",
  draw,
  visit,
  keys: [
    ["Page Up, Page Down", "The previous or next card"],
    ["Arrows", "Nudge the box by 0.25 mm; with Shift 2 mm, with Alt 0.05 mm. With Ctrl, resize it"],
    ["[, ]", "Turn it by 1°; with Shift, 15°"],
    ["Enter", "Edit its text, or crop its picture"],
    ["Esc", "Select the group that holds it, or cancel a drag"],
    ["Shift click, Shift ↑, Shift ↓", "Select several boxes, on the card or in the layers"],
    ["Ctrl G, Ctrl Shift G", "Group, ungroup"],
    ["Ctrl D, Delete", "Duplicate, delete"],
    ["Alt ↑, Alt ↓", "In the layers, reorder"],
  ],
  onKey({ key, target }) {
    const by = { PageUp: -1, PageDown: 1 }[key];
    if (!by || (target instanceof Element && target.closest(".source"))) return false;
    stepCard(by);
    return true;
  },
};

/** @param {number} by */
const zoom = (by) => setViewing({ zoom: ZOOMS[ZOOMS.indexOf(viewing.zoom) + by] ?? viewing.zoom });

/** An HTML template has no boxes to point at, and a broken game has nothing but its files. */
function mustBeSource() {
  const print = printed();
  if (outline()?.loads === false) return true;
  return print ? Boolean(print.template) && !print.layouts[""] : failure().some(({ file }) => file);
}

function draw() {
  const asSource = place.source || mustBeSource();
  if (!place.source && noDeck()) return noDeck();
  const isLive = !failure().length && written(WHOLE);
  const hovered = source.hovered && printed()?.marks.includes(source.hovered) && source.hovered;
  const surface = asSource
    ? stage(hovered && outlined("hovered", hovered.quad), SOURCE_HANDLERS, viewing.guides)
    : stage(isLive && canvasShapes(), isLive ? canvasHandlers : {}, viewing.guides, showBox);
  return [
    h(
      "aside.left",
      { class: asSource && "as-source" },
      h(
        "div.toolbar",
        deckChooser(),
        button("Looks", () => chooseLook()),
      ),
      asSource ? sourcePane() : written(WHOLE) && layers(),
      problemList(deckFirst().map(naming)),
    ),
    h("div.middle", toolbar(asSource), h("div.with-net", surface, net()), tip(asSource)),
    !asSource && h("aside.right", panel()),
  ];
}

/** A die or a box has no card's fields to show. */
function panel() {
  const [ids, id] = [chosenIds(), written(place.box) ? place.box : !pile() && WHOLE];
  const box = id && written(id);
  if (ids.length > 1) return severalPanel(ids);
  return id && box ? inspector(id, box) : pile() && cardPanel();
}

/**
 * The box that is written at a line of this face's layouts. A ready part stands for its insides.
 * @param {{file?: string | null, line?: number | null}} where
 */
function boxOf({ file, line }) {
  const layouts = Object.entries(printed()?.layouts ?? {});
  const [layout, found] = layouts.find(([, one]) => one.file === file) ?? [];
  if (layout === undefined || !found || !line) return undefined;
  if (layout.startsWith("ready/")) {
    const part = Object.keys(printed()?.layouts[""].lines ?? {}).map((key) => ({ ...WHOLE, key }));
    const parts = part.filter((id) => written(id)?.own.include === layout);
    return parts.find((id) => isSame(id, place.box)) ?? parts.at(-1);
  }
  const starts = Object.entries(found.lines).filter(([, start]) => start <= line);
  const [key] = starts.sort((one, other) => one[1] - other[1]).at(-1) ?? [WHOLE.key];
  return { layout, key };
}

/** @param {Api.Located} problem */
function showBox(problem) {
  const box = boxOf(problem);
  const name = box && `Go to “${labelOf(written(box))}”`;
  return [box && !isSame(box, place.box) && button(name, () => go({ box })), remedies(problem)];
}

/** @param {boolean} asSource */
const toolbar = (asSource) =>
  h(
    "div.toolbar",
    sideChooser(),
    h("span.spacer"),
    cardStepper(),
    pile() &&
      button("Hardest card", showHardest, {
        title: `Go to the card that is hardest for ${chosenId() ? "this box" : "this template"}`,
      }),
    h("span.spacer"),
    tool("minus", "Zoom out", () => zoom(-1)),
    tool("plus", "Zoom in", () => zoom(1)),
    tool("guides", "Trim and safe zone", () => setViewing({ guides: !viewing.guides }), {
      "aria-pressed": viewing.guides,
    }),
    tool("code", "Source", () => go({ source: !place.source, file: "" }), {
      "aria-pressed": asSource,
      disabled: mustBeSource(),
    }),
  );

/** @type {import("../../ui/dom.js").Props} */
const SOURCE_HANDLERS = {
  onpointermove: (event) =>
    markAt(event) === source.hovered || setSource({ hovered: markAt(event) }),
  onclick(event) {
    const mark = markAt(event);
    if (mark?.file) openLine(mark.file, mark.line);
  },
};

/**
 * @param {string} file
 * @param {number | null} [line]
 */
function openLine(file, line) {
  go({ view: "design", source: true, file: file === printed()?.template ? "" : file });
  goToLine(file, line ?? 1);
}

/**
 * The first key typed in a bundled template gives the deck its own copy, under another name. The
 * text goes by one id before and after, so that the typing goes on.
 * @param {string} name
 */
const idOf = (name) =>
  name === printed()?.template
    ? `${place.deck} ${name
        .split("/")
        .at(-1)
        ?.replace(/-\d+\./, ".")}`
    : name;

/** The files that draw this face, and the settings. */
function sourcePane() {
  const [print, game] = [printed(), outline()];
  const blockers = game?.loads === false ? live.blockers : [];
  const drawing = [
    ...Object.values(print?.layouts ?? {}),
    ...(print?.marks ?? []),
    ...failure(),
    ...blockers,
  ];
  const sheets = print?.layouts[""] ? [] : (game?.sheets ?? []);
  const all = [
    print?.template,
    ...drawing.map(({ file }) => file),
    ...sheets,
    game?.file,
    place.file,
  ];
  const names = [...new Set(all.flatMap((name) => name || []))];
  const name =
    place.file ||
    (game?.loads === false ? game.file : print || failure().length || !pile() ? names[0] : "");
  const choose = (/** @type {string} */ file) =>
    go({ source: true, file: file === print?.template ? "" : file });
  const listed = options(names.map((one) => [one, one.replace("<bundled>/", "bundled ")]));
  return h(
    "section.source-pane",
    // Source that opened because it was broken stays open when the typing mends it.
    { oninput: ({ target }) => choose(target instanceof HTMLSelectElement ? target.value : name) },
    h("header", h("select", { "aria-label": "File", value: name }, listed)),
    name && sourceEditor(name, { id: idOf(name) }),
  );
}

/** @param {boolean} asSource */
function tip(asSource) {
  const [id, print] = [chosenId(), printed()];
  const fields = id ? drawings(id).map(({ field }) => field) : [];
  if (asSource) return h("p.tip", "Click any text or picture to go to its line.");
  if (print?.problems.some(({ covered, field }) => covered && field && fields.includes(field))) {
    return h(
      "p.tip.covered.error",
      "Another layer hides this.",
      button("Show it on top", onChosen(bringToFront)),
    );
  }
  if (place.cropping)
    return h("p.tip", "Drag to pan. Scroll, or press + and −, to zoom. Enter ends.");
  if (!written(WHOLE)) return h("p.tip", !print && !failure().length && "Printing the card…");
  if (id && drawings(id).some(isGround))
    return h("p.tip", "It fills the card, so only its handles and the arrow keys move it.");
  if (id)
    return h(
      "p.tip",
      "Drag it, or use the arrow keys. Shift and a click selects more. Alt stops the snapping.",
    );
  return h(
    "p.tip",
    pile()
      ? "Click a box to change it on every card. Drop a picture, a folder of them, or a font."
      : "Click a box to change it. Drop a picture or a font.",
  );
}

/**
 * The loose box that lies over what a problem says is hidden. Such a box has one place on all cards.
 * @param {Api.Located & {places?: Api.Place[]}} problem
 */
function culpritOf({ component, side, places }) {
  const cover = places?.find((one) => one.cover?.length)?.cover;
  if (!cover || component !== place.deck || side !== place.side) return undefined;
  const middle = centerOf(boundsOf(cover));
  return printed()?.boxes.findLast((box) => isOnTop(box) && reaches(quadOf(box), middle, 0.5));
}

/** @param {Api.Located} problem */
function naming(problem) {
  const box = culpritOf(problem);
  return box
    ? { ...problem, hint: `“${labelOf(written(box))}” is in the way. Click here, and move it.` }
    : problem;
}

/** @param {Api.Located} problem */
function visit(problem) {
  const { component, card, side, field, file, line, drawn_at } = problem;
  if (card && outline()?.decks.some(({ name }) => name === component)) {
    go({ view: "design", deck: component ?? "", side: side === "back" ? "back" : "front" });
    once(cardTable, ({ rows }) => {
      const row = rows.find(({ id }) => id === card);
      if (row) go({ row: row.key });
      if (row)
        once(
          () => printAnswer().isFresh,
          () => {
            const culprit = culpritOf(problem);
            if (culprit) select(culprit);
            else showField(field, boxOf(drawn_at ?? problem));
          },
        );
    });
    return true;
  }
  if (!file || component === "rulebook" || !/\.(ya?ml|html?|css|svg|json)$/i.test(file))
    return false;
  const box = !place.source && boxOf({ file, line });
  if (box) go({ view: "design", box });
  else openLine(file, line);
  return true;
}

/**
 * @param {string | null | undefined} field
 * @param {BoxId} [blamed]
 */
function showField(field, blamed) {
  const [box, column] = [
    printed()?.boxes.find((one) => field && one.field === field),
    columnOf(field),
  ];
  // A ready part is drawn just before its insides.
  const drawn = box
    ? (printed()?.boxes.slice(0, (printed()?.boxes.indexOf(box) ?? 0) + 1) ?? [])
    : [];
  const own = drawn.findLast(({ layout }) => !layout.startsWith("ready/"));
  if (own) select(own);
  else go({ box: blamed ?? null });
  if (column) focus(`.right [data-column="${CSS.escape(column.key)}"]`, true);
}
