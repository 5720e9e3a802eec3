// Choosing a look for the game, or a design for one deck, with each shown on its own cards.

import { current, flagField } from "../frame/fields.js";
import { catalogue, outline, pile, settingsDraft, written } from "../frame/game.js";
import { go } from "../frame/place.js";
import { query } from "../frame/queries.js";
import { draft, write } from "../frame/writes.js";
import { h } from "../ui/dom.js";
import { part } from "../ui/store.js";
import { button, closeDialog, openDialog } from "../ui/widgets.js";
import { capital } from "../ui/words.js";
import { cardTable } from "./table.js";

/** @typedef {{name: string, title: string, about: string}} Design */

const SAMPLE_PIXELS = 480;

const [scope, setScope] = part("looks", { isForAll: true });

/** @param {string} name */
const isLook = (name) => Boolean(catalogue()?.looks.some((look) => look.name === name));

/**
 * The back that goes with a front.
 * @param {string} front
 */
export const backFor = (front) =>
  outline()?.two_sided.includes(front) || front === "token" ? front : "back";

/**
 * The decks that a look would dress: this one, and those that have no design of their own.
 * @param {Api.Pile} deck
 */
function dressed(deck) {
  const takesLook = (/** @type {Api.Pile} */ { section, front }) =>
    section === "decks" && (isLook(front) || front === "classic");
  const others = (outline()?.decks ?? []).filter((one) => one.name !== deck.name && takesLook(one));
  return [
    ...(deck.section === "decks" || !scope.isForAll ? [deck] : []),
    ...(scope.isForAll ? others : []),
  ];
}

/** @returns {Design[]} */
const ownDesigns = () =>
  (outline()?.designs ?? []).map((name) => {
    const users = (outline()?.decks ?? []).filter(({ front }) => front === name);
    const stem = name.replace(/^.*\/|\.\w+$/g, "");
    return {
      name,
      title: isLook(stem.replace(/-\d+$/, "")) ? `Your ${stem.replace("-", " ")}` : capital(stem),
      about: `Your own design, ${users.length ? `on ${users.map(({ title }) => title).join(", ")}` : "as you left it"}. It dresses this deck alone.`,
    };
  });

/** Where a die or a box is shown, the looks are tried on the first deck. */
const sampledDeck = () => pile() ?? outline()?.decks.at(0);

export function chooseLook() {
  setScope({ isForAll: true });
  openDialog("looks", "Choose a look", () => {
    const [deck, game] = [sampledDeck(), outline()];
    const looks = (catalogue()?.looks ?? []).map((one) => ({ ...one, title: capital(one.name) }));
    const designs = [...(pile() ? ownDesigns() : []), ...looks];
    const samples = deck
      ? sampled(
          deck,
          designs.map(({ name }) => name),
        )
      : [];
    /** @param {Design} design */
    const tile = (design) => {
      const [{ name, title, about }, n] = [design, designs.indexOf(design)];
      const fan = h("span.fan", samples.map((prints) => h("span", trimmed(prints[n]))).reverse());
      const isUsed = name === (pile()?.front ?? written(["look"]));
      const props = { key: name, class: "look", "aria-pressed": isUsed, autofocus: isUsed };
      return button([fan, h("b", title), h("small", about)], () => take(name), props);
    };
    const kept = (game?.decks ?? []).filter((one) => one !== pile() && one.front.includes("."));
    const hasOthers = (game?.decks.length ?? 0) + (game?.nets.length ?? 0) > 1;
    return [
      deck &&
        h(
          "div.buttons",
          pile() && hasOthers && scopeChooser(deck),
          flagField("Stand-in art", standIns(deck)),
          flagField("Print backs too", backs(deck)),
          h("span.spacer"),
          pile() && h("span.aside", "To place every box yourself:"),
          pile() &&
            button("Start from scratch", startAfresh, {
              title: `A white card for ${deck.title}, on which you place every box`,
            }),
        ),
      h(
        "p.aside",
        "In most looks, a card with no picture shows a landscape. Stand-in art adds a figure to it.",
      ),
      h("div.look-tiles", designs.map(tile)),
      scope.isForAll &&
        kept.length > 0 &&
        h(
          "p.aside",
          `These keep designs of their own: ${kept.map(({ title }) => title).join(", ")}.`,
        ),
    ];
  });
}

/** @param {Api.Pile} deck */
const scopeChooser = ({ title }) =>
  h(
    "div.segments",
    { role: "group", "aria-label": "What it dresses" },
    [true, false].map((isForAll) =>
      button(isForAll ? "The whole game" : `Only ${title}`, () => setScope({ isForAll }), {
        "aria-pressed": scope.isForAll === isForAll,
      }),
    ),
  );

/** @typedef {[string[], string]} Setting */

/** @type {(deck: Api.Pile, key: string, value: string) => Setting} */
const set = ({ section, name }, key, value) => [[section, name, key], value];

/** @type {(deck: Api.Pile) => import("../frame/fields.js").Field} */
const standIns = (deck) => ({
  id: `stand-ins ${deck.name}`,
  value: `${deck.art === "auto"}`,
  save: (ticked) =>
    settingsDraft(
      "Stand-in art",
      ...dressed(deck).map((one) => set(one, "art", ticked === "true" ? "auto" : "none")),
    ),
});

/** @type {(deck: Api.Pile) => import("../frame/fields.js").Field} */
const backs = (deck) => ({
  id: `backs ${deck.name}`,
  value: `${Boolean(deck.back)}`,
  save(ticked) {
    const none = written(["look"]) ? "none" : "";
    const decks = dressed(deck).filter((one) => one === deck || !hasOwnBack(one));
    const back = (/** @type {Api.Pile} */ one) => (ticked === "true" ? backFor(one.front) : none);
    return settingsDraft("Print backs", ...decks.map((one) => set(one, "back", back(one))));
  },
});

/** @param {Api.Pile} deck */
const hasOwnBack = ({ front, back }) => back && back !== front && back !== "back" && !isLook(back);

function startAfresh() {
  closeDialog();
  go({ box: null, file: "" });
  write(draft("start_design", "Start a design from scratch", {}));
}

/** @param {string} name of a look, or of the game's own design */
function take(name) {
  const deck = sampledDeck();
  const isForAll = isLook(name) && scope.isForAll;
  closeDialog();
  go({ box: null, file: "" });
  /** @type {Setting[]} */
  const settings = isForAll ? [[["look"], name]] : [];
  for (const one of !deck ? [] : isForAll ? dressed(deck) : [deck]) {
    const ticked = current({ ...backs(deck ?? one), value: `${Boolean(one.back)}` });
    const isBacked = ticked === "true";
    // The game's look gives a back by itself, unless it is one of the plain two.
    const isGiven = isForAll && !["blank", "playtest"].includes(name);
    const back = isBacked
      ? isGiven
        ? ""
        : backFor(name)
      : isForAll || written(["look"])
        ? "none"
        : "";
    settings.push(set(one, "front", isForAll ? "" : name));
    if (!isBacked || !hasOwnBack(one)) settings.push(set(one, "back", back));
  }
  // A deck that keeps its own design must not gain a back unasked.
  const others = (outline()?.decks ?? []).filter((one) => deck && !dressed(deck).includes(one));
  for (const one of isForAll ? others : [])
    if (one.section === "decks" && !one.back) settings.push(set(one, "back", "none"));
  return write(settingsDraft(`Choose the look ${name}`, ...settings));
}

/**
 * The first card in each design, then the middle one, then the back. One is asked for at a time.
 * @param {Api.Pile} deck
 * @param {string[]} designs
 */
function sampled(deck, designs) {
  const cards = (pile() && cardTable()?.rows.filter(({ pieces }) => pieces.length)) || [];
  /** @type {Partial<Api.PrintRequest>[]} */
  const faces = [{}, { row: cards[Math.floor(cards.length / 2)]?.key }, { side: "back" }];
  let isWaiting = Boolean(pile()) && !cardTable();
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
