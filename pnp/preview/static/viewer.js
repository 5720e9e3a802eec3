// The large view of one piece.

import { $, differs, el, imageIn, plural } from "./dom.js";
import { drawFace, extent, faceElement } from "./face.js";
import { focusSelected } from "./gallery.js";
import { problemEntry } from "./problems.js";
import { choice, choose, faultsOf, live, matching } from "./store.js";

const dialog = $("viewer");
const stage = $("stage");
const face = stage.appendChild(faceElement());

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
  const [width, height] = extent(piece, side, true);
  const fit = Math.min((stage.offsetWidth - 96) / width, (stage.offsetHeight - 140) / height, 16);
  if (differs(dialog, piece.key, side)) imageIn(face).classList.remove("loaded");
  drawFace(face, piece, side, { scale: fit * choice.zoom, guides: choice.viewerGuides, faults });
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
  if (differs($("facts"), piece, faults, live.blockers)) drawFacts(piece, faults);
}

/** @param {number} by */
export function step(by) {
  const shown = matching();
  const next = shown[shown.findIndex((piece) => piece.key === choice.selected) + by];
  if (next) choose({ selected: next.key });
}

export function flip() {
  if ((live.pieces.get(choice.selected)?.faces.length ?? 0) < 2) return;
  choose({ side: 1 - choice.side });
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const turn = ["perspective(2000px) rotateY(80deg)", "perspective(2000px) rotateY(0)"];
  face.animate({ transform: turn }, { duration: 220, easing: "ease-out" });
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
  $("facts").replaceChildren(
    el(
      "p",
      "about",
      `${piece.component}  ·  ${plural(piece.copies, "copy", "copies")}  ·  ${piece.dimensions}`,
    ),
    ...part(
      "Shown as it last was",
      ...(piece.held ? live.blockers.slice(0, 3).map(problemEntry) : []),
    ),
    ...part("Problems", ...faults.map(problemEntry)),
    ...part(
      "Shrunk to fit",
      ...shrunk.map((text) =>
        el("p", "shrunk", el("b", "", `${points(text.from)} → ${points(text.size)} pt`), text.text),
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
      ),
    ),
  );
}

$("previous").onclick = () => step(-1);
$("next").onclick = () => step(1);
$("flip").onclick = flip;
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
