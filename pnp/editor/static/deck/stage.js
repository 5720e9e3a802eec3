// The real print of one face, as large as fits, with its guides and problems drawn over it.

import { h } from "../ui/dom.js";
import { droppedFiles } from "../ui/dropped.js";
import { measuring } from "../ui/store.js";
import { takingDrops, worded } from "../ui/widgets.js";
import { sentence } from "../ui/words.js";
import { dropFiles } from "./art.js";
import { apply, pointsOf, reaches } from "./plane.js";
import { failure, printed, scale, setViewing } from "./print.js";

/**
 * @param {string} kind its class
 * @param {Point[]} quad
 */
export const outlined = (kind, quad) => h("polygon", { class: kind, points: pointsOf(quad) });

/**
 * In the face's millimetres.
 * @param {MouseEvent} event
 */
export function pointOf({ clientX, clientY }) {
  const drawing = /** @type {SVGSVGElement | null} */ (document.querySelector(".sheet svg"));
  return apply(DOMMatrix.fromMatrix(drawing?.getScreenCTM() ?? {}).inverse(), [clientX, clientY]);
}

/**
 * The text or picture under the pointer.
 * @param {MouseEvent} event
 */
export function markAt(event) {
  const point = pointOf(event);
  const within = (/** @type {number} */ slack) =>
    printed()?.marks.findLast((mark) =>
      reaches(mark.quad, point, mark.kind === "text" ? slack : 0),
    );
  const [exact, near] = [within(0), within(1)];
  return exact?.kind === "text" ? exact : near;
}

/**
 * @param {import("../ui/dom.js").Child} shapes what the view draws over the card, in its millimetres
 * @param {import("../ui/dom.js").Props} props of its surface
 * @param {boolean} [withGuides]
 * @param {(why: Api.Located) => import("../ui/dom.js").Child} [remedy] for a face that cannot print
 */
export function stage(shapes, props, withGuides = false, remedy = undefined) {
  const [print, [why]] = [printed(), failure()];
  const [width, height] = print?.face?.box.slice(2).map((mm) => `${mm * scale()}px`) ?? [];
  const sheet =
    print?.face &&
    h(
      "div.sheet",
      { style: { width, height } },
      h("img", { src: print.picture, alt: "", draggable: false }),
      h(
        "svg",
        { viewBox: print.face.box.join(" ") },
        h("g", guides(print, print.face, withGuides)),
        h("g", shapes),
      ),
    );
  const label = print && `${print.name}, ${print.side}`;
  return h(
    "div.card-stage",
    {
      class: why && "failed",
      ...measuring((...room) => setViewing({ room })),
      ...takingDrops(async (event, data) => {
        const point = pointOf(event);
        dropFiles(await droppedFiles(data), point);
      }),
    },
    h("div.surface", { tabindex: 0, role: "application", "aria-label": label, ...props }, sheet),
    why && h("div.veil", explanation(why, remedy?.(why))),
  );
}

/**
 * @param {Api.Print} print
 * @param {Api.FaceView} face
 * @param {boolean} withGuides
 */
function guides({ size, radius, problems }, face, withGuides) {
  const [x, y, width, height] = face.box;
  const trim = radius ? roundedRectangle(size, radius) : `M${pointsOf(face.trim)}z`;
  const all = `M${x - 1} ${y - 1}h${width + 2}v${height + 2}h${-width - 2}z`;
  return [
    h("path.offcut", { class: withGuides && "faint", d: all + trim }),
    h("path", { class: withGuides ? "trim-line" : "edge-line", d: trim }),
    withGuides && face.safe.map((zone) => outlined("safe-line", zone)),
    problems.map(({ region, severity }) => region && outlined(`flaw ${severity}`, region)),
  ];
}

/**
 * @param {number[]} size
 * @param {number} r
 */
function roundedRectangle([width, height], r) {
  const arc = `A${r} ${r} 0 0 1`;
  const right = `H${width - r}${arc} ${width} ${r}V${height - r}${arc} ${width - r} ${height}`;
  return `M${r} 0${right}H${r}${arc} 0 ${height - r}V${r}${arc} ${r} 0z`;
}

/** @type {(problem: Api.Located, remedy: import("../ui/dom.js").Child) => import("../ui/dom.js").View} */
const explanation = ({ code, message, hint, file, line }, remedy) =>
  h(
    "div",
    { class: code === "no-cards" ? "note" : "error" },
    code !== "no-cards" && h("b", "This card cannot be printed"),
    h("p", worded(sentence(message))),
    h("p.aside", worded(hint)),
    remedy ? h("div.buttons", remedy) : file && h("code", line ? `${file}:${line}` : file),
  );
