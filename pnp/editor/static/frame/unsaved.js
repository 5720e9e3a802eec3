// The strip that holds whatever was typed and is not in the files, until the user settles it.

import { h } from "../ui/dom.js";
import { link } from "../ui/server.js";
import { button, worded } from "../ui/widgets.js";
import { plural, sentence } from "../ui/words.js";
import { differing } from "./differing.js";
import { discard, insist, unsent, writes } from "./writes.js";

const MOST = 20;

export function unsaved() {
  const { held } = writes;
  if (link.isUp && !held.length) return null;
  const clashes = held.filter(({ clash }) => clash);
  return h(
    "section.unsaved",
    { role: "alert", "aria-label": "Not saved" },
    !link.isUp && stopped(),
    clashes.length > 2 &&
      h(
        "div",
        h("p", h("b", `${clashes.length} values were changed elsewhere too.`)),
        button("Keep all of theirs", () => clashes.forEach(discard)),
        button("Use all of mine", () => clashes.forEach(insist)),
      ),
    held.slice(0, MOST).map((one) => (one.clash ? clashed(one, one.clash) : refused(one))),
  );
}

function stopped() {
  const count = unsent().length;
  const what = link.hasOtherGame ? "pnp edit has another game open." : "pnp edit has stopped.";
  const kept = count
    ? `This page keeps your ${plural(count, "change")}, and saves when you`
    : "To go on,";
  return h("div", h("p", h("b", what), ` ${kept} start it again on this game.`));
}

/**
 * @param {string} caption
 * @param {string} text
 */
const value = (caption, text) => h("figure", h("figcaption", caption), h("pre", text || "(blank)"));

/**
 * @param {import("./writes.js").Held} held
 * @param {Api.Clash} clash
 */
function clashed(held, { what, theirs, mine }) {
  const [other, own] = differing(theirs, mine);
  return h(
    "div",
    { key: `${held.asked.id} ${what}` },
    h("p", h("b", what), " was changed elsewhere too. Yours is not saved."),
    value("Theirs", other),
    value("Mine", own),
    button("Keep theirs", () => discard(held)),
    button("Use mine", () => insist(held)),
  );
}

/** @param {import("./writes.js").Held} held */
function refused(held) {
  const [{ message, hint }] = held.reasons ?? [];
  const typed = held.typed ?? "";
  return h(
    "div",
    { key: held.asked.id },
    h(
      "p",
      h("b", `Not saved: ${held.asked.label}. `),
      worded(sentence(message)),
      " ",
      worded(hint),
    ),
    value("You typed", differing(held.was ?? "", typed)[1]),
    button("Copy", () => navigator.clipboard.writeText(typed)),
    button("Try again", () => insist(held)),
    button("Discard", () => discard(held)),
  );
}
