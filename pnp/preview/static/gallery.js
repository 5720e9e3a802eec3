// The cards, deck by deck.

import {
  $,
  arrange,
  differs,
  el,
  filling,
  first,
  innerWidth,
  last,
  Pool,
  parts,
  plural,
} from "./dom.js";
import { drawFace, extent, faceElement } from "./face.js";
import { release } from "./pictures.js";
import { choice, choose, componentTitle, faultsOf, live, matching } from "./store.js";

/** @type {Record<string, string>} */
const NOUNS = { die: "die net", box: "box net" };
const GAP = 20; // between tiles, as in views.css
const tiles = new Pool();
const sections = new Pool();
const links = new Pool();
/** @type {Set<string>} */
const inView = new Set();
let undrawn = new Set(live.undrawn);
let told = "";

/** @param {Element} tile */
const keyOf = (tile) => tile.getAttribute("data-key") ?? "";

const allTiles = () => [...$("gallery").querySelectorAll("button")];

const observer = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    inView[isIntersecting ? "add" : "delete"](keyOf(target));
    target.classList.toggle("in-view", isIntersecting);
  }
  tellView();
});

/** The server draws these pieces first. */
export function tellView() {
  const keys = [choice.open && choice.selected, ...live.order.filter((key) => inView.has(key))];
  const body = keys.filter(Boolean).slice(0, 300).join(" ");
  if (!live.connected) told = "";
  else if (body !== told) fetch("in-view", { method: "POST", body: (told = body) }).catch(() => {});
}

export function drawGallery() {
  const pieces = matching();
  const focused = document.activeElement?.closest(".tile");
  undrawn = new Set(live.undrawn);
  /** @type {Map<string, Piece[]>} */
  const groups = new Map();
  for (const piece of pieces) {
    if (!groups.has(piece.component)) groups.set(piece.component, []);
    groups.get(piece.component)?.push(piece);
  }
  const tabStop = pieces.some((p) => p.key === choice.selected) ? choice.selected : pieces[0]?.key;
  $("decks").hidden = new Set([...live.pieces.values()].map((piece) => piece.component)).size < 2;
  const row = innerWidth($("gallery"));
  const drawn = [...groups].map(([name, group]) => section(name, group, tabStop, row));
  arrange($("gallery"), pieces.length ? [$("nothing"), ...drawn] : [$("nothing")]);
  arrange(
    $("decks"),
    [...groups].map(([name, group], n) => link(name, group, drawn[n])),
  );
  tiles.endRound((tile) => {
    release(tile);
    observer.unobserve(tile);
    inView.delete(keyOf(tile));
  });
  sections.endRound();
  links.endRound();
  const total = live.order.length;
  $("shown").textContent = pieces.length < total ? `${pieces.length} of ${total}` : "";
  $("nothing").hidden = pieces.length > 0;
  $("nothing").textContent = whyEmpty();
  if (focused && !focused.isConnected) focusSelected(); // a renamed card gets a new tile
}

export function focusSelected() {
  const tile = allTiles().find((tile) => tile.tabIndex === 0);
  tile?.focus({ preventScroll: true });
  tile?.scrollIntoView({ block: "nearest" });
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
    /** @param {HTMLElement} tile */
    const box = (tile) => tile.getBoundingClientRect();
    const from = box(next);
    const ahead = down > 0 ? all.slice(index) : all.slice(0, index).reverse();
    const lead = ahead.find((tile) => Math.abs(box(tile).top - from.top) > 1);
    const row = lead ? ahead.filter((tile) => Math.abs(box(tile).top - box(lead).top) <= 1) : [];
    /** @param {HTMLElement} tile */
    const distance = (tile) => Math.abs(box(tile).left - from.left);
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

/** @param {Piece[]} group */
function amount(group) {
  const copies = group.reduce((sum, piece) => sum + piece.copies, 0);
  return plural(copies, NOUNS[group[0].kind] ?? group[0].kind);
}

/**
 * @param {string} name
 * @param {Piece[]} group
 * @param {string} tabStop
 * @param {number} row
 */
function section(name, group, tabStop, row) {
  const element = sections.get(name, () =>
    el("section", "", el("header", "", el("h2"), el("span")), el("div", "tiles")),
  );
  first(first(element)).textContent = componentTitle(name);
  const sizes = new Set(group.map((piece) => piece.dimensions));
  const about = [
    amount(group),
    plural(group.length, "design"),
    sizes.size > 1 ? "several sizes" : group[0].dimensions,
  ];
  last(first(element)).textContent = about.join("  ·  ");
  const [width, height] = [0, 1].map((n) =>
    Math.max(...group.map((p) => extent(p, 0, choice.guides)[n])),
  );
  const natural = Math.min(Math.max(2.8, 96 / width), 440 / Math.max(width, height));
  const scale = filling(row, GAP, width, natural * choice.scale);
  arrange(
    last(element),
    group.map((piece) => tile(piece, tabStop, scale)),
  );
  return element;
}

/**
 * @param {string} name
 * @param {Piece[]} group
 * @param {HTMLElement} target
 */
function link(name, group, target) {
  const element = links.get(name, () => el("button"));
  element.onclick = () => target.scrollIntoView();
  const severities = group.flatMap((piece) => faultsOf(piece.key)).map((fault) => fault.severity);
  const worst = ["error", "warning"].find((bad) => severities.some((found) => found === bad));
  const copies = String(group.reduce((sum, piece) => sum + piece.copies, 0));
  const title = componentTitle(name);
  if (differs(element, title, worst, copies)) {
    element.replaceChildren(el("span", "name", title), el("i", `dot ${worst ?? ""}`), copies);
  }
  return element;
}

/**
 * @param {Piece} piece
 * @param {string} tabStop
 * @param {number} scale
 */
function tile(piece, tabStop, scale) {
  const element = tiles.get(piece.key, () => newTile(piece.key));
  element.classList.toggle("undrawn", undrawn.has(piece.key));
  const faults = faultsOf(piece.key);
  const selected = piece.key === choice.selected;
  const { backs, guides } = choice;
  const looks = [piece.faces, piece.name, piece.copies, piece.held, piece.size, piece.radius];
  if (!differs(element, looks, faults, selected, piece.key === tabStop, backs, guides, scale)) {
    return element;
  }
  const [face, caption, flag] = parts(element);
  const side = backs && piece.faces.length > 1 ? 1 : 0;
  drawFace(face, piece, side, { scale, guides, faults });
  element.style.width = face.style.width;
  element.tabIndex = piece.key === tabStop ? 0 : -1;
  element.ariaCurrent = selected ? "true" : null;
  element.classList.toggle("held", piece.held);
  first(caption).textContent = element.title = piece.name;
  const copies = piece.copies > 1 ? `×${piece.copies}` : "";
  const oneSided = backs && piece.faces.length === 1 && "no back";
  const held = piece.held && (piece.faces.length ? "last good" : "not drawn");
  last(caption).textContent = held || oneSided || copies;
  flag.hidden = !faults.length;
  flag.className = `count ${faults[0]?.severity ?? ""}`;
  flag.textContent = String(faults.length);
  flag.ariaLabel = plural(faults.length, "problem");
  announceChange(element, piece.faces.map((face) => face.picture).join());
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {string} pictures
 */
function announceChange(element, pictures) {
  if (
    element.dataset.pictures &&
    element.dataset.pictures !== pictures &&
    inView.has(keyOf(element))
  ) {
    element.animate({ outlineColor: ["#35b37e", "#35b37e", "transparent"] }, 1400);
  }
  element.dataset.pictures = pictures;
}

/** @param {string} key */
function newTile(key) {
  const caption = el("span", "caption", el("span", "name"), el("span", "copies"));
  const element = el("button", "tile", faceElement(), caption, el("span", "count"));
  element.dataset.key = key;
  element.onclick = () =>
    choose({ selected: key, open: true, side: Number(choice.backs), zoom: 1, turn: 0 });
  observer.observe(element);
  return element;
}
