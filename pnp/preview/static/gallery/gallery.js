// The cards, deck by deck.

import {
  choice,
  choose,
  componentTitle,
  enlarge,
  faultsOf,
  isConnected,
  matching,
} from "../choices.js";
import { filling } from "../filling.js";
import { scroller, widthOf } from "../place.js";
import { h, memo } from "../ui/dom.js";
import { live } from "../ui/feed.js";
import { request } from "../ui/server.js";
import { afterDraw, redraw } from "../ui/store.js";
import { button } from "../ui/widgets.js";
import { plural } from "../ui/words.js";
import { extent, face } from "./face.js";

/** @type {Record<string, string>} */
const NOUNS = { die: "die net", box: "box net" };
const GAP = 20; // between tiles, as in gallery.css
let told = "";

const keyOf = (/** @type {Element} */ tile) => tile.getAttribute("data-key") ?? "";
const allTiles = () => [...document.querySelectorAll(".tile")];
const copiesIn = (/** @type {Api.PieceView[]} */ group) =>
  group.reduce((sum, piece) => sum + piece.copies, 0);

const observer = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries)
    target.toggleAttribute("data-in-view", isIntersecting);
  tellView();
});

/** The server draws these pieces first. */
export function tellView() {
  const keys = [
    choice.open && choice.selected,
    ...[...document.querySelectorAll("[data-in-view]")].map(keyOf),
  ];
  const body = keys.filter(Boolean).slice(0, 300).join(" ");
  if (isConnected() && body !== told) request("in-view", { method: "POST", body }).catch(() => {});
  told = isConnected() ? body : "";
}

export function gallery() {
  const pieces = matching();
  /** @type {Map<string, Api.PieceView[]>} */
  const groups = new Map();
  for (const piece of pieces)
    groups.get(piece.component)?.push(piece) ?? groups.set(piece.component, [piece]);
  const tabStop = pieces.some(({ key }) => key === choice.selected)
    ? choice.selected
    : pieces[0]?.key;
  const hasSeveral = new Set([...live.pieces.values()].map(({ component }) => component)).size > 1;
  const sections = [...groups].map(([name, group]) => section(name, group, tabStop));
  return [
    hasSeveral &&
      h("nav", { id: "decks", "aria-label": "Components" }, [...groups.values()].map(link)),
    scroller("gallery", pieces.length ? sections : h("p.empty", { id: "nothing" }, whyEmpty())),
  ];
}

export function focusSelected() {
  afterDraw(() => {
    const tile = /** @type {HTMLElement | null} */ (document.querySelector('.tile[tabindex="0"]'));
    tile?.focus({ preventScroll: true });
    tile?.scrollIntoView({ block: "nearest" });
  });
  redraw();
}

/** A renamed card gets a new tile, which takes the old one's focus. */
export function keepFocus() {
  const tile = document.activeElement?.closest(".tile");
  if (tile && !live.pieces.has(keyOf(tile))) focusSelected();
}

/**
 * By a step in reading order, or to the nearest tile of the row above or below.
 * @param {number} across
 * @param {number} down
 */
export function moveSelection(across, down) {
  const all = allTiles();
  const index = all.findIndex((tile) => keyOf(tile) === choice.selected);
  let next = index < 0 ? all[0] : all[Math.min(Math.max(index + across, 0), all.length - 1)];
  if (index >= 0 && down) {
    const box = (/** @type {Element} */ tile) => tile.getBoundingClientRect();
    const from = box(next);
    const ahead = down > 0 ? all.slice(index) : all.slice(0, index).reverse();
    const lead = ahead.find((tile) => Math.abs(box(tile).top - from.top) > 1);
    const row = lead ? ahead.filter((tile) => Math.abs(box(tile).top - box(lead).top) <= 1) : [];
    const distance = (/** @type {Element} */ tile) => Math.abs(box(tile).left - from.left);
    next = row.sort((a, b) => distance(a) - distance(b))[0] ?? next;
  }
  if (next) choose({ selected: keyOf(next) });
  focusSelected();
}

function whyEmpty() {
  if (live.order.length) return choice.search ? "No card matches." : "No card has a problem.";
  if (!live.status.loaded) return "Loading the game…";
  if (live.blockers.length || live.status.crash)
    return "No card can be shown until this is mended.";
  return live.game.rulebook
    ? "This game is a rulebook alone. To add cards, name a deck under decks: in game.yaml."
    : "This game has no cards yet.";
}

/**
 * @param {string} name
 * @param {Api.PieceView[]} group
 * @param {string} tabStop
 */
function section(name, group, tabStop) {
  const [{ kind, dimensions }, { selected, backs, guides, cmyk }] = [group[0], choice];
  const size = group.some((piece) => piece.dimensions !== dimensions)
    ? "several sizes"
    : dimensions;
  const about = [
    plural(copiesIn(group), NOUNS[kind] ?? kind),
    plural(group.length, "design"),
    size,
  ];
  const [width, height] = [0, 1].map((n) =>
    Math.max(...group.map((piece) => extent(piece, 0, guides)[n])),
  );
  const natural = Math.min(Math.max(2.8, 96 / width), 440 / Math.max(width, height));
  const [scale, undrawn] = [
    filling(widthOf("gallery"), GAP, width, natural * choice.scale),
    new Set(live.undrawn),
  ];
  const look = JSON.stringify({ scale, backs, guides, cmyk, isConnected: isConnected() });
  const tiles = group.map((one) =>
    tile(
      one,
      faultsOf(one.key),
      look,
      one.key === selected,
      one.key === tabStop,
      undrawn.has(one.key),
    ),
  );
  return h(
    "section",
    { key: name },
    h("header", h("h2", componentTitle(name)), h("span", about.join("  ·  "))),
    h("div.tiles", tiles),
  );
}

/**
 * @param {Api.PieceView[]} group
 * @param {number} index of its section
 */
function link(group, index) {
  const severities = group.flatMap(({ key }) => faultsOf(key)).map(({ severity }) => `${severity}`);
  const worst = ["error", "warning"].find((bad) => severities.includes(bad));
  const words = [
    h("span.name", componentTitle(group[0].component)),
    h("i.dot", { class: worst }),
    copiesIn(group),
  ];
  return button(words, () => document.querySelectorAll("#gallery section")[index].scrollIntoView());
}

const tile = memo(drawTile);

/**
 * @param {Api.PieceView} piece
 * @param {import("../choices.js").Fault[]} faults
 * @param {string} look as JSON, which is the same for as long as the look is
 * @param {boolean} isSelected
 * @param {boolean} isTabStop
 * @param {boolean} isUndrawn
 */
function drawTile(piece, faults, look, isSelected, isTabStop, isUndrawn) {
  const [{ scale, backs, guides, cmyk }, { key, name, copies, faces }] = [JSON.parse(look), piece];
  const side = Number(backs && faces.length > 1);
  const held = piece.held && (faces.length ? "last good" : "not drawn");
  const note = held || (backs && faces.length === 1 && "no back") || (copies > 1 && `×${copies}`);
  const flag = { class: faults[0]?.severity, "aria-label": plural(faults.length, "problem") };
  return h(
    "button.tile",
    {
      key,
      class: `${piece.held ? "held" : ""} ${isUndrawn ? "undrawn" : ""}`,
      title: name,
      tabindex: isTabStop ? 0 : -1,
      style: { width: `${extent(piece, side, guides)[0] * scale}px` },
      "data-key": key,
      "aria-current": isSelected || null,
      onclick: () => enlarge(key, side),
      mounted: (element) => observer.observe(element),
      removed: (element) => observer.unobserve(element),
      drawn: (element) => announceChange(element, faces.map(({ picture }) => picture).join()),
    },
    face(piece, side, { scale, guides, faults, cmyk }),
    h("span.caption", h("span.name", name), h("span.copies", note)),
    faults.length > 0 && h("span.count", flag, faults.length),
  );
}

/**
 * @param {HTMLElement} element
 * @param {string} pictures
 */
function announceChange(element, pictures) {
  const { dataset } = element;
  if (dataset.pictures && dataset.pictures !== pictures && "inView" in dataset) {
    element.animate({ outlineColor: ["#35b37e", "#35b37e", "transparent"] }, 1400);
  }
  dataset.pictures = pictures;
}
