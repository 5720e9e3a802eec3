// With CMYK chosen: the colours that a press shifts most, each leading to a card that has it.

import { $, differs, el, plural } from "./dom.js";
import { showAsPrinted } from "./pictures.js";
import { choice, choose, live } from "./store.js";

const MOST = 6;
const BATCH = 24; // pictures asked about at once
/** @type {Map<string, Shift[]>} by picture */
const known = new Map();
let asking = false;

export function drawInks() {
  showAsPrinted(choice.cmyk);
  $("shifts").hidden = !choice.cmyk || choice.view === "problems";
  if ($("shifts").hidden) return;
  const faces = live.order
    .flatMap((key) => live.pieces.get(key) ?? [])
    .flatMap((piece) => piece.faces.map(({ picture }, side) => ({ piece, side, picture })));
  const pictures = new Set(faces.map((face) => face.picture));
  for (const picture of known.keys()) if (!pictures.has(picture)) known.delete(picture);
  const unknown = [...pictures].filter((picture) => !known.has(picture));
  if (unknown.length && !asking && live.connected) ask(unknown.slice(0, BATCH));

  /** @type {Map<string, { shift: Shift, key: string, side: number, names: string[] }>} */
  const colors = new Map();
  for (const { piece, side, picture } of faces) {
    for (const shift of known.get(picture)?.slice(0, 1) ?? []) {
      if (!colors.has(shift.screen)) {
        colors.set(shift.screen, { shift, key: piece.key, side, names: [] });
      }
      colors.get(shift.screen)?.names.push(side ? `Back of ${piece.name}` : piece.name);
    }
  }
  const worst = [...colors.values()]
    .sort((a, b) => b.shift.difference - a.shift.difference)
    .slice(0, MOST);
  const none = unknown.length ? "Looking for colours that shift…" : "No colour shifts by much.";
  const lead = worst.length ? "These shift most on a press:" : none;
  if (!differs($("shifts"), lead, worst)) return;
  const chips = worst.map(({ shift, key, side, names }) => {
    const swatch = el("i", "swatch");
    swatch.style.background = `linear-gradient(90deg, ${shift.screen} 50%, ${shift.printed} 50%)`;
    const others = names.length > 1 ? ` and ${plural(names.length - 1, "other")}` : "";
    const chip = el("button", "", swatch, el("span", "name", names[0] + others));
    chip.title = `${shift.screen} prints as ${shift.printed}`;
    chip.onclick = () => choose({ selected: key, side, open: true, zoom: 1, turn: 0 });
    return chip;
  });
  $("shifts").replaceChildren(el("span", "", lead), ...chips);
}

/** @param {string[]} pictures */
async function ask(pictures) {
  asking = true;
  try {
    /** @type {Shift[][]} */
    const found = await (await fetch(`shifts/${pictures.join(",")}`)).json();
    pictures.forEach((picture, index) => known.set(picture, found[index]));
  } catch {
    return; // the preview has stopped, and the next drawing asks again
  } finally {
    asking = false;
  }
  drawInks();
}
