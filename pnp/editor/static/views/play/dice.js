// The game's own dice, with their real faces.

import { cutting } from "../../card/faces.js";
import { query } from "../../frame/queries.js";
import { h } from "../../ui/dom.js";
import { play, setPlay } from "./state.js";

const MOST = 20; // of one kind
const LENGTH = 40; // CSS pixels

export const gameDice = () => query("play_dice", {}).value ?? [];

/** @param {Api.PlayDie[]} dice */
export function roll(dice) {
  const rolled = { ...play.rolled };
  for (const { name, copies, faces } of dice) {
    rolled[name] = Array.from({ length: Math.min(copies, MOST) }, () =>
      Math.floor(Math.random() * faces.length),
    );
  }
  const said = dice.map(
    ({ name, title, faces }) => `${title}: ${rolled[name].map((n) => faces[n]).join(", ")}.`,
  );
  setPlay({ rolled, rolls: play.rolls + 1, said: said.join(" ") });
}

export const diceTray = () =>
  gameDice().map((die) => {
    const up = Object.hasOwn(play.rolled, die.name) ? play.rolled[die.name] : [];
    const faces = up.map((n) => dieFace(die, n % die.faces.length));
    return h(
      "div.dice",
      { key: die.name },
      h(
        "button",
        { type: "button", onclick: () => roll([die]) },
        h("span.name", `Roll ${die.title}`),
      ),
      faces.length > 0 && h("div.rolled", { key: play.rolls }, faces),
    );
  });

/**
 * Its words stand in until it has been drawn.
 * @param {Api.PlayDie} die
 * @param {number} face
 */
function dieFace({ name, faces }, face) {
  const { value } = query("die_picture", { die: name, face });
  const props = { role: "img", "aria-label": faces[face], title: faces[face] };
  if (!value)
    return h(
      "span.card-face.bare",
      { ...props, style: { width: `${LENGTH}px`, height: `${LENGTH}px` } },
      faces[face],
    );
  const { place, edge } = cutting(value.face, value.size);
  const [width, height] = value.size.map((mm) => `${(LENGTH * mm) / Math.max(...value.size)}px`);
  const image = h("img", { src: value.address, alt: "", style: place });
  return h(
    "span.card-face",
    { ...props, style: { width, height } },
    h("span", { style: { "clip-path": edge } }, image),
  );
}
