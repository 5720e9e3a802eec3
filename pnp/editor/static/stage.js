// The real print of one face, as large as fits, with its guides and problems drawn over it.

import { differs, el, svg } from "../../preview/static/dom.js";
import { dropPicture } from "./art.js";
import { sentence, worded } from "./notices.js";
import { apply, pointsOf, reaches } from "./plane.js";
import { go, state } from "./state.js";
import { acceptDrops } from "./widgets.js";

const MARGIN = 30; // px round the card
const LARGEST_PRINT = 2400; // px

export class Stage {
  #image = Object.assign(el("img"), { alt: "", draggable: false });
  #guides = svg("g", {});
  #veil = el("div", "veil");
  #zooms;
  #layer = svg("g", {});
  #overlay = /** @type {SVGSVGElement} */ (svg("svg", {}, this.#guides, this.#layer));
  #sheet = el("div", "sheet", this.#image, this.#overlay);
  surface = Object.assign(el("div", "surface", this.#sheet), { tabIndex: 0, role: "application" });
  element = el("div", "card-stage", this.surface, this.#veil);
  /** Pixels to a millimetre. */
  scale = 1;

  /** @param {boolean} zooms whether it follows the zoom and the guides of the design view */
  constructor(zooms) {
    this.#zooms = zooms;
    new ResizeObserver(() => this.element.offsetWidth && go()).observe(this.element);
    acceptDrops(this.element, (event, { files }) => dropPicture(files[0], this.pointOf(event)));
  }

  /** @param {MouseEvent} event */
  pointOf({ clientX, clientY }) {
    return apply(DOMMatrix.fromMatrix(this.#overlay.getScreenCTM() ?? {}).inverse(), [
      clientX,
      clientY,
    ]);
  }

  /**
   * The text or picture under the pointer.
   * @param {MouseEvent} event
   */
  markAt(event) {
    const point = this.pointOf(event);
    const within = (/** @type {number} */ slack) =>
      state.print?.marks.findLast((mark) =>
        reaches(mark.quad, point, mark.kind === "text" ? slack : 0),
      );
    const [exact, near] = [within(0), within(1)];
    return exact?.kind === "text" ? exact : near;
  }

  /**
   * What the view draws over the card, in its millimetres.
   * @param {...Node} shapes
   */
  overlay(...shapes) {
    const old = this.#layer.childNodes;
    const isSame =
      old.length === shapes.length && shapes.every((one, n) => one.isEqualNode(old[n]));
    if (!isSame) this.#layer.replaceChildren(...shapes);
  }

  draw() {
    const { print, failure } = state;
    this.element.classList.toggle("failed", failure.length > 0);
    if (differs(this.#veil, failure))
      this.#veil.replaceChildren(...failure.slice(0, 1).map(explanation));
    if (!print?.face || !print.picture) return;
    const { box } = print.face;
    const room = [this.element.clientWidth, this.element.clientHeight].map((px) => px - 2 * MARGIN);
    const fit = Math.max(Math.min(room[0] / box[2], room[1] / box[3], 16), 0.1);
    this.scale = fit * (this.#zooms ? state.zoom : 1);
    Object.assign(this.#sheet.style, {
      width: `${box[2] * this.scale}px`,
      height: `${box[3] * this.scale}px`,
    });
    this.#overlay.setAttribute("viewBox", box.join(" "));
    if (this.#image.getAttribute("src") !== print.picture) this.#image.src = print.picture;
    this.surface.ariaLabel = `${print.name}, ${print.side}`;
    this.#drawGuides(print, print.face, this.#zooms && state.guides);
    const pixels = Math.max(box[2], box[3]) * this.scale * devicePixelRatio;
    const size = Math.min(Math.ceil(pixels / 200) * 200, LARGEST_PRINT);
    if (size !== state.size && room[0] > 0) queueMicrotask(() => go({ size }));
  }

  /**
   * @param {Printed} print
   * @param {Face} face
   * @param {boolean} withGuides
   */
  #drawGuides({ size, radius, problems }, face, withGuides) {
    if (!differs(this.#guides, face, problems, withGuides, radius)) return;
    const [x, y, width, height] = face.box;
    const trim = radius ? roundedRectangle(size, radius) : `M${pointsOf(face.trim)}z`;
    const all = `M${x - 1} ${y - 1}h${width + 2}v${height + 2}h${-width - 2}z`;
    const lines = face.safe.map((zone) =>
      svg("polygon", { class: "safe-line", points: pointsOf(zone) }),
    );
    this.#guides.replaceChildren(
      svg("path", { class: withGuides ? "offcut faint" : "offcut", d: all + trim }),
      svg("path", { class: withGuides ? "trim-line" : "edge-line", d: trim }),
      ...(withGuides ? lines : []),
      ...problems.flatMap(({ region, severity }) =>
        region ? svg("polygon", { class: `flaw ${severity}`, points: pointsOf(region) }) : [],
      ),
    );
  }
}

/**
 * @param {number[]} size
 * @param {number} r
 */
function roundedRectangle([width, height], r) {
  const arc = `A${r} ${r} 0 0 1`;
  return `M${r} 0H${width - r}${arc} ${width} ${r}V${height - r}${arc} ${width - r} ${height}H${r}${arc} 0 ${height - r}V${r}${arc} ${r} 0z`;
}

/** @param {Located} problem */
function explanation({ message, hint, file, line }) {
  const place = file && el("code", "", line ? `${file}:${line}` : file);
  return el(
    "div",
    "",
    el("b", "", "This card cannot be printed"),
    el("p", "", ...worded(sentence(message))),
    el("p", "aside", ...worded(hint)),
    place,
  );
}
