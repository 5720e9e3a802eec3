// What the forms of Pieces and Rules write, and read back.

import { deepEqual, equal } from "node:assert/strict";
import { test } from "node:test";
import * as die from "../../pnp/editor/static/views/pieces/faces.js";
import { lengthsOf, sizeOf } from "../../pnp/editor/static/views/pieces/sizes.js";
import { callsIn, parsed, spelled } from "../../pnp/editor/static/views/rules/calls.js";
import * as markdown from "../../pnp/editor/static/views/rules/markdown.js";

test("a size keeps its units", () => {
  const named = { poker: [63.5, 88.9] };
  deepEqual(lengthsOf("Poker landscape", named), ["88.9", "63.5"]);
  deepEqual(lengthsOf("63x88mm", named), ["63", "88"]);
  deepEqual(lengthsOf("2.5 x 3.5 in", named), ["2.5 in", "3.5 in"]);
  equal(sizeOf(["60", "88"]), "60 x 88 mm");
  equal(sizeOf(["60", "3.5 in"]), "60 mm x 3.5 in");
});

test("a die's faces are written the short way, and lose nothing", () => {
  equal(die.spelled(die.resized(die.facesOf("d6"), 8)), "d8");
  const faces = ["0", "{star}", "", { text: "7" }, { value: "X" }, { value: "1", own: "kept" }];
  deepEqual(die.spelled(die.facesOf(faces)), faces);
  const sunny = die.withField(die.facesOf("d4"), 0, "icon", "sun");
  deepEqual(die.spelled(sunny)[0], { icon: "sun" });
  deepEqual(die.spelled(die.withField(sunny, 0, "value", "1"))[0], { value: "1", icon: "sun" });
});

test("a call reads back, whatever its words", () => {
  const group = { name: "hand", args: ["a"], options: { count: 3, label: '"}} {{ 7 }} \\ %}' } };
  const call = { name: "setup", args: [[group], [group]], options: { caption: "é\n" } };
  const text = `A\n\n${spelled(call)}\n\nB {{ card("a") }}`;
  deepEqual(callsIn(text), [{ start: 3, end: text.indexOf("\n\nB"), call }]);
  deepEqual(parsed("figure(“Lion”, 'Elk', labels = True)").args, ["Lion", "Elk"]);
  for (const code of ["figure(good)", 'figure("a") | x', "figure(", 'figure("a", b={"c": 1})'])
    equal(parsed(code), undefined, code);
});

/** In `text`, [ and ] stand round what is chosen. */
function edited(edit, text, ...more) {
  const [plain, start] = [text.replace(/[[\]]/g, ""), text.indexOf("[")];
  const change = edit(plain, { start, end: text.indexOf("]") - 1 }, ...more);
  return plain.slice(0, change.start) + change.text + plain.slice(change.end);
}

test("the buttons mark lines and words, and unmark them", () => {
  const { marked, emphasised, afterParagraph, nextItem } = markdown;
  equal(edited(marked, "# T\n[a\n- b]\nc", "steps"), "# T\n1. a\n2. b\n\nc");
  equal(edited(marked, "[1. a\n2. b]", "steps"), "a\nb");
  equal(edited(marked, "# T\nEn[]d", "heading"), "# T\n## End");
  equal(edited(marked, "# A\n# B\n[]", "heading"), "# A\n# B\n# Heading");
  equal(edited(emphasised, "a[ b ]c", "**"), "a **b** c");
  equal(edited(emphasised, "a **[b]** c", "**"), "a b c");
  equal(edited(emphasised, "a **[b]** c", "*"), "a ***b*** c");
  equal(edited(afterParagraph, "a[]\nb\n\nc", "X"), "a\nb\n\nX\n\nc");
  equal(edited(afterParagraph, "## A\n\n[]\n\n## B", "X"), "## A\n\nX\n\n## B");
  equal(edited(nextItem, "9. a[]"), "9. a\n10. ");
  equal(edited(nextItem, "- a\n- []"), "- a\n\n");
});

test("a table reads back", () => {
  const rules = ["---", "--:"];
  const typed = {
    rows: [
      ["a|b", "{{ x | rich }}"],
      ["", "2"],
    ],
    rules,
    pile: "",
    fields: [],
  };
  const rows = [["Name", markdown.asText("{{ A|B }}")]];
  const looped = { rows, rules, pile: "decks.a", fields: ["name", 'a "b"'] };
  for (const table of [typed, looped])
    deepEqual(markdown.tablesIn(`x\n\n${markdown.tableText(table)}\n\ny`)[0].table, table);
});
