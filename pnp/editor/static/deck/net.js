// A piece as it is cut out: a die's net, a box's dieline, or a few cards or tokens.

import { component, pile } from "../frame/game.js";
import { go, place } from "../frame/place.js";
import { query } from "../frame/queries.js";
import { h } from "../ui/dom.js";
import { pointsOf } from "./plane.js";
import { cardTable } from "./table.js";

const SAMPLE_PIXELS = 600;

/** @param {string} deck or a die or a box */
export const samples = (deck) =>
  query("samples", { deck, size: SAMPLE_PIXELS * Math.ceil(devicePixelRatio) });

/**
 * A flat piece is cut to its shape. A net keeps its guides, and each of its panels is a button.
 * @param {Api.Sample} sample
 * @param {(row: string) => unknown} [choose] is given the panel's key in the table
 * @param {string} [chosen]
 */
export function sampleView({ name, picture, face, size, radius, panels }, choose, chosen) {
  const [x, y, width, height] = face.box;
  const rows = (choose && panels.length > 0 && cardTable()?.rows) || [];
  const cut = radius
    ? `xywh(${-x}px ${-y}px ${size[0]}px ${size[1]}px round ${radius}px)`
    : `polygon(${face.trim.map((at) => `${at[0] - x}px ${at[1] - y}px`)})`;
  const buttons = panels
    .filter(({ row }) => rows[row])
    .map(({ row, name: label, points }) =>
      h(
        "polygon",
        {
          points: pointsOf(points),
          role: "button",
          tabindex: 0,
          "aria-label": label,
          "aria-pressed": rows[row].key === chosen,
          onclick: () => choose?.(rows[row].key),
          onkeydown: ({ key }) => /^(Enter| )$/.test(key) && choose?.(rows[row].key),
        },
        h("title", label),
      ),
    );
  const style = { "clip-path": panels.length ? "" : `${cut} fill-box` };
  return h(
    "svg.cut-out",
    { viewBox: face.box.join(" "), class: panels.length > 0 && "net", "aria-label": name },
    h("image", { href: picture, x, y, width, height, style }),
    buttons,
  );
}

/**
 * The parts of one thing keep to one scale: this is a part's width as a share of the largest's.
 * @param {Api.Sample} sample
 * @param {Api.Sample[]} all
 */
export function scaled({ face }, all) {
  const widest = Math.max(...all.map((one) => one.face.box[2]));
  return { "--share": `${face.box[2] / widest}` };
}

/** For the canvas: the whole of the die or box whose face it shows. */
export function net() {
  if (pile() || !component()) return null;
  const isDie = component()?.section === "dice";
  const all = samples(place.deck).value ?? [];
  return h(
    "section.net-pane",
    {
      "aria-label": isDie ? "The whole die" : "The whole box",
      class: isDie && all.length > 1 && "many",
    },
    h("p.aside", `Click a ${isDie ? "face" : "panel"} to work on it.`),
    all.map((one) =>
      h(
        "div",
        { style: scaled(one, all) },
        sampleView(one, (row) => go({ row }), place.row),
      ),
    ),
  );
}
