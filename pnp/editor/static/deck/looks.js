// Choosing a deck's look, with each shown on its own cards.

import { current, flagField } from "../frame/fields.js";
import { catalogue, outline, pile, settingsDraft, written } from "../frame/game.js";
import { go } from "../frame/place.js";
import { query } from "../frame/queries.js";
import { write } from "../frame/writes.js";
import { h } from "../ui/dom.js";
import { button, closeDialog, openDialog } from "../ui/widgets.js";
import { capital } from "../ui/words.js";
import { cardTable } from "./table.js";

const SAMPLE_PIXELS = 480;

/** @param {Api.Begun} [begun] how the game was made, if it has just been */
export function chooseLook(begun) {
  const read = (begun?.notes ?? []).filter(
    ({ code }) => code === "columns-read" || code === "classic-front",
  );
  openDialog("looks", "Choose a look", () => {
    const deck = pile();
    if (!deck) return null;
    const own = (outline()?.designs ?? []).map((name) => ({
      name,
      about: "Your own design, as you left it.",
    }));
    const designs = [...own, ...(catalogue()?.looks ?? [])];
    const samples = sampled(
      deck,
      designs.map(({ name }) => name),
    );
    return [
      begun?.copy &&
        h(
          "p.remark",
          "Your file was copied. Changes to the original will not show: edit ",
          h("b", begun.copy),
          ".",
        ),
      h(
        "div.buttons",
        flagField("Stand-in art for cards with no picture", standIns(deck)),
        flagField("Print backs too", backs(deck)),
      ),
      read.map(({ file, message }) => h("p.aside", `${file}: ${message}.`)),
      h(
        "div.look-tiles",
        designs.map(({ name, about }, n) => {
          const fan = h(
            "span.fan",
            samples.map((prints) => h("span", trimmed(prints[n]))).reverse(),
          );
          const props = {
            key: name,
            class: "look",
            "aria-pressed": name === deck.front,
            autofocus: name === deck.front,
          };
          return button(
            [fan, h("b", n < own.length ? name : capital(name)), h("small", about)],
            () => take(deck, name),
            props,
          );
        }),
      ),
    ];
  });
}

/** @type {(deck: Api.Pile) => import("../frame/fields.js").Field} */
const standIns = ({ section, name, art }) => ({
  id: `stand-ins ${name}`,
  value: `${art === "auto"}`,
  save: (ticked) =>
    settingsDraft("Stand-in art", [[section, name, "art"], ticked === "true" ? "auto" : ""]),
});

/** @type {(deck: Api.Pile) => import("../frame/fields.js").Field} */
const backs = (deck) => ({
  id: `backs ${deck.name}`,
  value: `${Boolean(deck.back)}`,
  save(ticked) {
    const back =
      ticked === "true"
        ? outline()?.two_sided.includes(deck.front)
          ? deck.front
          : "back"
        : written(["look"])
          ? "none"
          : "";
    return settingsDraft("Print backs", [[deck.section, deck.name, "back"], back]);
  },
});

/**
 * A game of one deck takes the look as its own, so that its box and rulebook match.
 * @param {Api.Pile} deck
 * @param {string} name of a look, or of the game's own design
 */
function take(deck, name) {
  const at = (/** @type {string} */ key) => [deck.section, deck.name, key];
  const isLook = (/** @type {string} */ one) =>
    Boolean(catalogue()?.looks.some((look) => look.name === one));
  const isForAll = isLook(name) && deck.section === "decks" && outline()?.decks.length === 1;
  const hasBacks = current(backs(deck)) === "true";
  const hasOwnBack = hasBacks && deck.back && deck.back !== deck.front && !isLook(deck.back);
  const back = !hasBacks
    ? "none"
    : outline()?.two_sided.includes(name)
      ? name
      : deck.back || "back";
  /** @type {[string[], string][]} */
  const settings = [[at("front"), isForAll ? "" : name]];
  if (isForAll) settings.push([["look"], name]);
  if (!hasOwnBack && (hasBacks || isForAll || written(["look"]))) settings.push([at("back"), back]);
  closeDialog();
  write(settingsDraft(`Choose the look ${name}`, ...settings));
  go({ box: null, file: "" });
}

/**
 * The first card in each design, then the middle one, then the back. One is asked for at a time.
 * @param {Api.Pile} deck
 * @param {string[]} designs
 */
function sampled(deck, designs) {
  const cards = cardTable()?.rows.filter(({ pieces }) => pieces.length) ?? [];
  /** @type {Partial<Api.PrintRequest>[]} */
  const faces = [{}, { row: cards[Math.floor(cards.length / 2)]?.key }, { side: "back" }];
  let isWaiting = !cardTable();
  return faces.map((face, n) =>
    designs.map((design) => {
      if (isWaiting || (face.side && !outline()?.two_sided.includes(design))) return undefined;
      const asked = { deck: deck.name, design, size: SAMPLE_PIXELS, ...face };
      const { value, reasons } = query("print_face", asked, {
        slot: `${deck.name} ${design} ${n}`,
      });
      isWaiting = !value && !reasons.length;
      return value;
    }),
  );
}

/** @param {Api.Print} [print] */
function trimmed(print) {
  if (!print?.face) return null;
  const [width, height] = print.size;
  const style = {
    "aspect-ratio": `${width} / ${height}`,
    [width > height ? "width" : "height"]: "100%",
  };
  const image = h("img", {
    src: print.picture,
    alt: "",
    style: { width: `${(100 * print.face.box[2]) / width}%` },
  });
  return h("span.sample", { style }, image);
}
