// The large view of one piece.

import { toggler } from "../bars/bars.js";
import { choice, choose, componentTitle, faultsOf, matching, shownPiece } from "../choices.js";
import { problemEntry } from "../problems/problems.js";
import { h } from "../ui/dom.js";
import { live } from "../ui/feed.js";
import { afterDraw, measuring, part } from "../ui/store.js";
import { button } from "../ui/widgets.js";
import { plural } from "../ui/words.js";
import { extent, face } from "./face.js";
import { focusSelected } from "./gallery.js";

/** @typedef {import("../ui/dom.js").Child} Child */

const [room, setRoom] = part("viewer", { width: 600, height: 600 });
const close = () => choose({ open: false });

/**
 * @param {Api.PieceView} piece
 * @param {Child} notice
 */
export function viewer(piece, notice) {
  const [shown, side] = [matching(), choice.side < piece.faces.length ? choice.side : 0];
  const index = shown.indexOf(piece);
  const tools = [
    button("←", () => step(-1), { "aria-label": "Previous" }),
    h("span", { id: "position" }, index >= 0 && `${index + 1} of ${shown.length}`),
    button("→", () => step(1), { "aria-label": "Next" }),
    button(side ? "Show front" : "Show back", flip, {
      id: "flip",
      disabled: piece.faces.length < 2,
    }),
    button("Turn", turn),
    toggler("Guides", "viewerGuides"),
    button("−", () => zoom(1 / 1.5), { "aria-label": "Zoom out" }),
    button(choice.zoom === 1 ? "Fit" : `${Math.round(choice.zoom * 100)}%`, () => zoom(0), {
      id: "zoom-fit",
      "aria-label": "Fit to the window",
    }),
    button("+", () => zoom(1.5), { "aria-label": "Zoom in" }),
  ];
  return h(
    "dialog",
    {
      id: "viewer",
      "aria-labelledby": "viewer-name",
      mounted: (element) => element.showModal(),
      removed: focusSelected,
      oncancel: close,
    },
    h(
      "div",
      { id: "table" },
      notice,
      stage(piece, side),
      h("div", { id: "viewer-tools", key: "tools" }, tools),
    ),
    h(
      "div",
      { id: "details" },
      h(
        "header",
        h("h2", { id: "viewer-name" }, piece.name),
        button("×", close, { class: "close", "aria-label": "Close" }),
      ),
      h("div", { id: "facts" }, facts(piece)),
    ),
  );
}

/** @type {(piece: Api.PieceView, side: number) => Child} */
function stage(piece, side) {
  const [[width, height], { viewerGuides: guides, cmyk }] = [
    turned(piece, side, true).size,
    choice,
  ];
  const scale =
    Math.max(Math.min((room.width - 96) / width, (room.height - 140) / height, 16), 0.1) *
    choice.zoom;
  const { size, corner } = turned(piece, side, guides);
  const [wide, tall, left, top] = [...size, ...corner].map((mm) => `${mm * scale}px`);
  const props = {
    key: `${piece.key} ${side}`,
    style: { left, top, "--turn": `${choice.turn}deg` },
  };
  const state = `${piece.held ? "held" : ""} ${live.undrawn.includes(piece.key) ? "undrawn" : ""}`;
  const measure = () => {
    const { offsetWidth = 0, offsetHeight = 0 } = document.getElementById("stage") ?? {};
    setRoom({ width: offsetWidth, height: offsetHeight }); // with its scroll bars, which the zoom brings
  };
  return h(
    "div",
    {
      id: "stage",
      key: "stage",
      tabindex: 0,
      autofocus: true,
      ...measuring(measure),
      ondblclick: () => zoom(choice.zoom === 1 ? 2.25 : 0),
      onpointermove: (event) =>
        event.buttons === 1 && event.currentTarget.scrollBy(-event.movementX, -event.movementY),
      onwheel(event) {
        if (!event.ctrlKey) return;
        event.preventDefault();
        zoom(Math.exp(-event.deltaY / 300));
      },
    },
    h(
      "div",
      { id: "turntable", class: state, style: { width: wide, height: tall } },
      face(piece, side, { scale, guides, cmyk, faults: faultsOf(piece.key) }, props),
    ),
  );
}

/** @param {number} by */
export function step(by) {
  const shown = matching();
  const next = shown[shown.findIndex((piece) => piece.key === choice.selected) + by];
  if (next)
    choose({
      selected: next.key,
      turn: next.component === shownPiece()?.component ? choice.turn : 0,
    });
}

/** Clockwise, by one side of a triangle or a hexagon, or else by a quarter. */
export function turn() {
  const sides = shownPiece()?.kind === "die" ? 4 : (shownPiece()?.faces[0]?.trim.length ?? 4);
  choose({ turn: (choice.turn + 360 / (sides === 3 || sides === 6 ? sides : 4)) % 360 });
}

/**
 * The room that a face takes when it is turned about its middle, and where its own top left
 * corner lies in that room before the turn. In mm.
 * @param {Api.PieceView} piece
 * @param {number} side
 * @param {boolean} guides
 */
function turned(piece, side, guides) {
  const [drawn, [width, height]] = [piece.faces[side], extent(piece, side, guides)];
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
  if ((shownPiece()?.faces.length ?? 0) < 2) return;
  choose({ side: 1 - choice.side });
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const transform = ["perspective(2000px) rotateY(80deg)", "perspective(2000px) rotateY(0)"];
  document
    .getElementById("turntable")
    ?.animate({ transform }, { duration: 220, easing: "ease-out" });
}

/**
 * About the middle of what is in view. A factor of 0 fits the piece to the window.
 * @param {number} factor
 */
export function zoom(factor) {
  const box = /** @type {HTMLElement} */ (document.getElementById("stage"));
  const x = (box.scrollLeft + box.clientWidth / 2) / box.scrollWidth;
  const y = (box.scrollTop + box.clientHeight / 2) / box.scrollHeight;
  choose({ zoom: factor ? Math.min(Math.max(choice.zoom * factor, 0.25), 8) : 1 });
  afterDraw(() =>
    box.scrollTo(
      x * box.scrollWidth - box.clientWidth / 2,
      y * box.scrollHeight - box.clientHeight / 2,
    ),
  );
}

/** @param {Api.PieceView} piece */
function facts(piece) {
  /** @type {(title: string, content: import("../ui/dom.js").View[]) => import("../ui/dom.js").View[]} */
  const titled = (title, content) => (content.length ? [h("h3", title), ...content] : []);
  const points = (/** @type {number} */ size) => Number(size.toFixed(2));
  const [faults, fields] = [
    faultsOf(piece.key),
    [["id", piece.id], ...piece.fields.filter(([name]) => name !== "id")],
  ];
  const shrunk = piece.faces
    .flatMap((one) => one.shrunk)
    .map(({ full_size, size, text }) =>
      h("p.shrunk", h("b", `${points(full_size)} → ${points(size)} pt`), text),
    );
  const cover = faults.some((fault) => fault.cover.length) && h("span.cover", "what covers it");
  return [
    h(
      "p.about",
      [
        componentTitle(piece.component),
        plural(piece.copies, "copy", "copies"),
        piece.dimensions,
      ].join("  ·  "),
    ),
    titled("Shown as it last was", piece.held ? live.blockers.slice(0, 3).map(problemEntry) : []),
    titled("Problems", faults.map(problemEntry)),
    titled("Shrunk to fit", shrunk),
    titled("Data", [
      h(
        "dl",
        fields.map(([name, value]) => [h("dt", name), h("dd", value)]),
      ),
    ]),
    titled("Source", [h("p.source", piece.source)]),
    titled("Guides", [
      h(
        "p.legend",
        h("span.trim", "trim"),
        h("span.safe", "safe zone"),
        h("span.shrunk", "shrunk text"),
        cover,
      ),
    ]),
  ];
}
