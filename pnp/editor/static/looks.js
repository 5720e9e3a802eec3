// Choosing a deck's look, with each shown on its own cards.

import { el } from "../../preview/static/dom.js";
import { call } from "./api.js";
import { flagControl } from "./controls.js";
import { go, pile, refresh, state } from "./state.js";
import { button, dialog } from "./widgets.js";
import { setting, writeTree } from "./writing.js";

const SAMPLE_PIXELS = 480;

/** @param {Diagnostic[]} [notes] on how the cards were read */
export function chooseLook(notes = []) {
  const [deck, game] = [pile(), state.game];
  if (!deck || !game) return;
  const at = [deck.section, deck.name];
  const names = game.looks.map(({ name }) => name);
  const hasOwnBack = Boolean(deck.back) && deck.back !== deck.front && !names.includes(deck.back);
  const [art, backs] = [
    flagControl("Stand-in art for cards with no picture"),
    flagControl("Print backs too"),
  ];
  let [withBacks, round] = [Boolean(deck.back), 0];

  /** @param {string} name */
  async function take(name) {
    const edits = [setting([...at, "front"], name)];
    if (!hasOwnBack) edits.push(setting([...at, "back"], withBacks ? name : ""));
    shown.close();
    if (state.game && (await writeTree(`Choose the look ${name}`, state.game, edits)))
      go({ selected: null, file: "" });
  }

  const tiles = game.looks.map(({ name, about }) => {
    const fan = el("span", "fan", el("span"), el("span"), el("span"));
    const tile = button("", () => take(name), "look");
    tile.append(fan, el("b", "", name), el("small", "", about));
    Object.assign(tile, { ariaPressed: `${name === deck.front}`, autofocus: name === deck.front });
    return { name, tile, slots: [...fan.children].reverse() };
  });
  const own = !deck.front.includes(".")
    ? null
    : `Your own ${deck.front} stays in the game's folder.`;
  const read = notes
    .filter(({ code }) => code === "columns-read" || code === "classic-front")
    .map(({ file, message }) => `${file}: ${message}.`);
  const remarks = [...read, own].map(
    (text) => text && el("p", "aside", text),
  );
  const options = el("div", "buttons", art.element, !hasOwnBack && backs.element);
  const shown = dialog(
    "looks",
    "Choose a look",
    options,
    ...remarks,
    el("div", "look-tiles", ...tiles.map(({ tile }) => tile)),
  );

  async function sample() {
    const mine = (round += 1);
    const faces = [{ index: 0 }, { index: Math.floor((deck?.count ?? 0) / 2) }, { side: "back" }];
    for (const [slot, face] of faces.entries()) {
      for (const { name, slots } of tiles) {
        if (!shown.open || mine !== round) return;
        const print = await call("print", {
          deck: deck?.name,
          look: name,
          size: SAMPLE_PIXELS,
          ...face,
        }).catch(() => ({}));
        if (print.picture) slots[slot].replaceChildren(trimmed(print));
      }
    }
  }
  backs.show(`${withBacks}`, async (value) => (withBacks = value === "true"));
  art.show(`${deck.art === "auto"}`, async (value) => {
    if (state.game)
      await writeTree("Stand-in art", state.game, [
        setting([...at, "art"], value === "true" ? "auto" : ""),
      ]);
    await refresh();
    sample();
  });
  sample();
}

/** @param {Printed} print */
function trimmed({ picture, face, size }) {
  const image = Object.assign(el("img"), { src: picture, alt: "" });
  const card = el("span", "sample", image);
  card.style.aspectRatio = `${size[0]} / ${size[1]}`;
  card.style[size[0] > size[1] ? "width" : "height"] = "100%";
  image.style.width = `${(100 * (face?.box[2] ?? size[0])) / size[0]}%`;
  return card;
}
