// With CMYK chosen: the colours that a press shifts most, each leading to a card that has it.

import { enlarge, isConnected } from "../choices.js";
import { h } from "../ui/dom.js";
import { live } from "../ui/feed.js";
import { jsonOf, request } from "../ui/server.js";
import { part } from "../ui/store.js";
import { button } from "../ui/widgets.js";
import { plural } from "../ui/words.js";

const MOST = 6;
const BATCH = 24; // pictures asked about at once
/** @type {{known: Map<string, Api.ColorShift[]>, isAsking: boolean}} `known` is by picture */
const UNKNOWN = { known: new Map(), isAsking: false };
const [inks, setInks] = part("inks", UNKNOWN);

export function shifts() {
  const faces = [...live.pieces.values()].flatMap((piece) =>
    piece.faces.map(({ picture }, side) => ({ piece, side, picture })),
  );
  const pictures = new Set(faces.map(({ picture }) => picture));
  const unknown = [...pictures].filter((picture) => !inks.known.has(picture));
  if (unknown.length && !inks.isAsking && isConnected()) ask(unknown.slice(0, BATCH), pictures);
  /** @type {Map<string, {shift: Api.ColorShift, key: string, side: number, names: string[]}>} */
  const colors = new Map();
  for (const { piece, side, picture } of faces) {
    for (const shift of inks.known.get(picture)?.slice(0, 1) ?? []) {
      if (!colors.has(shift.screen))
        colors.set(shift.screen, { shift, key: piece.key, side, names: [] });
      colors.get(shift.screen)?.names.push(side ? `Back of ${piece.name}` : piece.name);
    }
  }
  const worst = [...colors.values()]
    .sort((a, b) => b.shift.difference - a.shift.difference)
    .slice(0, MOST);
  const chips = worst.map(({ shift: { screen, printed }, key, side, names }) => {
    const swatch = h("i.swatch", {
      style: { background: `linear-gradient(90deg, ${screen} 50%, ${printed} 50%)` },
    });
    const name = h(
      "span.name",
      names[0],
      names.length > 1 && ` and ${plural(names.length - 1, "other")}`,
    );
    return button([swatch, name], () => enlarge(key, side), {
      title: `${screen} prints as ${printed}`,
    });
  });
  const none = unknown.length ? "Looking for colours that shift…" : "No colour shifts by much.";
  return h(
    "div",
    { id: "shifts", key: "shifts" },
    h("span", worst.length ? "These shift most on a press:" : none),
    chips,
  );
}

/**
 * @param {string[]} pictures
 * @param {Set<string>} inUse the others are forgotten
 */
async function ask(pictures, inUse) {
  setInks({ isAsking: true });
  /** @type {Api.ColorShift[][]} */
  const found = await request(`shifts/${pictures}`)
    .then(jsonOf)
    .catch(() => []);
  const known = new Map([...inks.known].filter(([picture]) => inUse.has(picture)));
  found.forEach((own, n) => known.set(pictures[n], own));
  setInks({ known, isAsking: false });
}
