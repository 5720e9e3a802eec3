// The large view of one piece.

import { $, differs, el, imageIn, plural } from "./dom.js";
import { drawFace, extent, faceElement } from "./face.js";
import { focusSelected } from "./gallery.js";
import { problemEntry } from "./problems.js";
import { choice, choose, componentTitle, faultsOf, live, matching } from "./store.js";

const dialog = $("viewer");
const stage = $("stage");
const turntable = $("turntable");
const face = turntable.appendChild(faceElement());

export function drawViewer() {
  const piece = choice.open && live.pieces.get(choice.selected);
  if (!piece) {
    if (dialog.open) {
      dialog.close();
      if (choice.view === "cards") focusSelected();
    }
    return;
  }
  if (!dialog.open) dialog.showModal();
  const side = choice.side < piece.faces.length ? choice.side : 0;
  const faults = faultsOf(piece.key);
  const [width, height] = turned(piece, side, true).size;
  const fit = Math.min((stage.offsetWidth - 96) / width, (stage.offsetHeight - 140) / height, 16);
  if (differs(dialog, piece.key, side)) imageIn(face).classList.remove("loaded");
  const scale = fit * choice.zoom;
  drawFace(face, piece, side, { scale, guides: choice.viewerGuides, faults });
  const { size, corner } = turned(piece, side, choice.viewerGuides);
  const [wide, tall, left, top] = [...size, ...corner].map((mm) => `${mm * scale}px`);
  Object.assign(turntable.style, { width: wide, height: tall });
  Object.assign(face.style, { left, top });
  face.style.setProperty("--turn", `${choice.turn}deg`);
  turntable.classList.toggle("held", piece.held);
  turntable.classList.toggle("undrawn", live.undrawn.includes(piece.key));
  const image = imageIn(face);
  if (image.complete && image.src.includes(piece.faces[side]?.picture))
    image.classList.add("loaded");

  const shown = matching();
  const index = shown.indexOf(piece);
  $("position").textContent = index < 0 ? "" : `${index + 1} of ${shown.length}`;
  $("flip").disabled = piece.faces.length < 2;
  $("flip").textContent = side ? "Show front" : "Show back";
  $("viewer-guides").ariaPressed = String(choice.viewerGuides);
  $("zoom-fit").textContent = choice.zoom === 1 ? "Fit" : `${Math.round(choice.zoom * 100)}%`;
  $("viewer-name").textContent = piece.name;
  if (differs($("facts"), piece, faults, live.blockers, live.game)) drawFacts(piece, faults);
}

/** @param {number} by */
export function step(by) {
  const shown = matching();
  const next = shown[shown.findIndex((piece) => piece.key === choice.selected) + by];
  if (!next) return;
  const alike = next.component === live.pieces.get(choice.selected)?.component;
  choose({ selected: next.key, turn: alike ? choice.turn : 0 });
}

/** Clockwise, by one side of a triangle or a hexagon, or else by a quarter. */
export function turn() {
  const piece = live.pieces.get(choice.selected);
  const sides = piece?.kind === "die" ? 4 : (piece?.faces[0]?.trim.length ?? 4);
  choose({ turn: (choice.turn + 360 / (sides === 3 || sides === 6 ? sides : 4)) % 360 });
}

/**
 * The room that a face takes when it is turned about its middle, and where its own top left
 * corner lies in that room before the turn. In mm.
 * @param {Piece} piece
 * @param {number} side
 * @param {boolean} guides
 */
function turned(piece, side, guides) {
  const drawn = piece.faces[side];
  const [width, height] = extent(piece, side, guides);
  if (!drawn) return { size: [width, height], corner: [0, 0] };
  const [left, top] = guides ? drawn.box : [0, 0];
  const about = new DOMMatrix().rotate(choice.turn).translate(-left - width / 2, -top - height / 2);
  const points = (guides ? drawn.bleed : drawn.trim).map(([x, y]) =>
    about.transformPoint({ x, y }),
  );
  const [xs, ys] = [points.map((point) => point.x), points.map((point) => point.y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return {
    size: [Math.max(...xs) - x, Math.max(...ys) - y],
    corner: [-x - width / 2, -y - height / 2],
  };
}

export function flip() {
  if ((live.pieces.get(choice.selected)?.faces.length ?? 0) < 2) return;
  choose({ side: 1 - choice.side });
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const turn = ["perspective(2000px) rotateY(80deg)", "perspective(2000px) rotateY(0)"];
  turntable.animate({ transform: turn }, { duration: 220, easing: "ease-out" });
}

/**
 * About the middle of what is in view. A factor of 0 fits the piece to the window.
 * @param {number} factor
 */
export function zoom(factor) {
  const x = (stage.scrollLeft + stage.clientWidth / 2) / stage.scrollWidth;
  const y = (stage.scrollTop + stage.clientHeight / 2) / stage.scrollHeight;
  choose({ zoom: factor ? Math.min(Math.max(choice.zoom * factor, 0.25), 8) : 1 });
  stage.scrollTo(
    x * stage.scrollWidth - stage.clientWidth / 2,
    y * stage.scrollHeight - stage.clientHeight / 2,
  );
}

/**
 * @param {Piece} piece
 * @param {Fault[]} faults
 */
function drawFacts(piece, faults) {
  /** @param {string[][]} rows */
  const table = (rows) =>
    el("dl", "", ...rows.flatMap(([name, value]) => [el("dt", "", name), el("dd", "", value)]));
  /**
   * @param {string} title
   * @param {...HTMLElement} content
   */
  const part = (title, ...content) => (content.length ? [el("h3", "", title), ...content] : []);
  /** @param {number} size */
  const points = (size) => Number(size.toFixed(2));
  const shrunk = piece.faces.flatMap((face) => face.shrunk);
  const copies = plural(piece.copies, "copy", "copies");
  const covered = faults.some((fault) => fault.cover?.length);
  $("facts").replaceChildren(
    el("p", "about", [componentTitle(piece.component), copies, piece.dimensions].join("  ·  ")),
    ...part(
      "Shown as it last was",
      ...(piece.held ? live.blockers.slice(0, 3).map(problemEntry) : []),
    ),
    ...part("Problems", ...faults.map(problemEntry)),
    ...part(
      "Shrunk to fit",
      ...shrunk.map((text) =>
        el(
          "p",
          "shrunk",
          el("b", "", `${points(text.full_size)} → ${points(text.size)} pt`),
          text.text,
        ),
      ),
    ),
    ...part("Data", table([["id", piece.id], ...piece.fields.filter(([name]) => name !== "id")])),
    ...part("Source", el("p", "source", piece.source)),
    ...part(
      "Guides",
      el(
        "p",
        "legend",
        el("span", "trim", "trim"),
        el("span", "safe", "safe zone"),
        el("span", "shrunk", "shrunk text"),
        covered && el("span", "cover", "what covers it"),
      ),
    ),
  );
}

$("previous").onclick = () => step(-1);
$("next").onclick = () => step(1);
$("flip").onclick = flip;
$("turn").onclick = turn;
$("viewer-guides").onclick = () => choose({ viewerGuides: !choice.viewerGuides });
$("zoom-in").onclick = () => zoom(1.5);
$("zoom-out").onclick = () => zoom(1 / 1.5);
$("zoom-fit").onclick = () => zoom(0);
$("close").onclick = dialog.oncancel = () => choose({ open: false });
stage.ondblclick = () => zoom(choice.zoom === 1 ? 2.25 : 0);
stage.onpointermove = (event) => {
  if (event.buttons === 1) stage.scrollBy(-event.movementX, -event.movementY);
};
stage.addEventListener(
  "wheel",
  (event) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    zoom(Math.exp(-event.deltaY / 300));
  },
  { passive: false },
);
