// What Design's controls write, and read back. `npm run check` runs these.

import { deepEqual, equal } from "node:assert/strict";
import { test } from "node:test";
import {
  allOf,
  asIf,
  conditionIn,
  TESTS,
  takesValue,
} from "../../pnp/editor/static/deck/conditions.js";
import * as formulas from "../../pnp/editor/static/deck/formulas.js";
import { namesakes } from "../../pnp/editor/static/deck/namesakes.js";
import { fold } from "../../pnp/preview/static/ui/words.js";

const AWKWARD = [
  "Spell",
  "3",
  "+1",
  "King's",
  `"a" and 'b'`,
  "{{ x }}",
  "{%",
  "a\\n\nb",
  "x) or (y",
  "é, 火: or",
];

test("any text comes back from its quotes, in which no expression can start or end", () => {
  for (const text of AWKWARD) {
    equal(formulas.unquoted(formulas.quoted(text)), text);
    equal(/\{[{%]|\}\}/.test(formulas.quoted(text)), false);
  }
  equal(formulas.unquoted("'a' ~ 'b'"), undefined);
});

test("every rule reads back as it was written", () => {
  for (const column of ["card.cost", "card.parts[0].text", formulas.reference("it's and {{x}}")])
    for (const name of Object.keys(TESTS))
      for (const value of takesValue(name) ? AWKWARD : [""])
        for (const joint of ["and", "or"]) {
          const guarded = { column, test: "is at most", value: "2", skipsWords: true };
          const rules = [{ column, test: name, value }, guarded];
          const condition = { side: "back", kept: ["the.title or the.cost"], rules, joint };
          deepEqual(conditionIn(asIf(condition)), condition);
        }
});

test("a condition is written as a person would, and what no rule can say is kept", () => {
  const again = (text) => asIf(conditionIn(text));
  equal(again("side == 'front' and (card.cost > 0)"), "side == 'front' and card.cost > 0");
  equal(again('{{ card.type == "Foe" or not card.hp }}'), "card.type == 'Foe' or not card.hp");
  for (const text of [
    "side == 'front' and (a) or (b)",
    "card.a and card.b if x else card.c",
    "card.cost + 1 > 2",
    "card.a > card.b",
    "card.name|length",
  ])
    deepEqual(conditionIn(text), { side: "", kept: [text], rules: [], joint: "and" });
  equal(allOf("side == 'back'", "side == 'back' and (a or b)"), "side == 'back' and (a or b)");
});

test("a lookup reads back, and keeps what the box had for every other value", () => {
  const lookup = { by: "card.type", rows: AWKWARD.map((text) => [text, text]), other: "f(a, b)" };
  deepEqual(formulas.lookupIn(formulas.inBraces(`{{ ${formulas.lookingUp(lookup)} }}`)), lookup);
  equal(formulas.lookupIn("{'a': tone}.get(card.type)"), undefined);
  equal(formulas.lookupIn("{'a': 'b'}.get(card.type) | ink"), undefined);
  for (const value of ["", "red", "{{ tone | ink }}"])
    equal(formulas.asValue(formulas.asFormula(value)), value);
  equal(formulas.asFormula(["{{ tone }}", "red"]), "[tone, 'red']");
});

test("a picture goes to the card of its name, and a near name is only a guess", () => {
  const names = [
    "Orc",
    "Orc Chief",
    "King's Épée",
    "Wizard",
    "Level 1",
    "Level 2",
    "Imp",
    "Imp",
    "Yak",
  ];
  const cards = names.map((name, n) => ({
    deck: n === 7 ? "foes" : "a",
    name,
    id: `c${n}`,
    picture: "",
  }));
  cards[8].picture = "old/beast.png";
  const found = (...paths) =>
    namesakes(paths, cards, fold).map(
      ({ cards, isGuess }) => cards.join("+") + "?".repeat(isGuess),
    );
  deepEqual(found("ORC.png", "art/KingsEpee.JPG", "level_01.png", "C3.png"), ["0", "2", "4", "3"]);
  deepEqual(found("03_orc-chief_final.png", "wizzard.png", "beast.png"), ["1?", "3?", "8"]);
  deepEqual(found("level 3.png", "level.png", "IMG_0001.png", "orchard.png"), ["", "", "", ""]);
  deepEqual(found("orc v2.png", "orc.png", "orc.jpg"), ["", "0", ""]);
  deepEqual([found("imp.png"), found("Foes/imp.png")], [["6+7"], ["7"]]);
});
