// The pages' modules that need no browser. `npm run check` runs these.

import { deepEqual, equal } from "node:assert/strict";
import { test } from "node:test";
import { withBoxEdit, withCardEdit } from "../../pnp/editor/static/deck/edits.js";
import { extent, reaches } from "../../pnp/editor/static/deck/plane.js";
import { differing } from "../../pnp/editor/static/frame/differing.js";
import * as arranging from "../../pnp/editor/static/views/cards/arranging.js";
import { asCopied, asPasted } from "../../pnp/editor/static/views/cards/clipboard.js";
import { snap } from "../../pnp/editor/static/views/design/snapping.js";
import { filling } from "../../pnp/preview/static/filling.js";
import { fold, plural, sentence } from "../../pnp/preview/static/ui/words.js";

const columns = ["name", "cost"].map((heading) => ({
  key: `0:${heading}`,
  heading,
  field: heading,
  front: heading,
}));
const row = (name, cost) => ({ key: name, cells: { "0:name": name, "0:cost": cost } });
const TABLE = {
  columns,
  rows: [row("Orc", "10"), row("Épée", ""), row("Imp", "X"), row("Bat", "−2"), row("Yak", "9")],
};
const keys = (rows) => rows.map(({ key }) => key).join(" ");

test("a table is foreseen without changing the one that was read", () => {
  const before = structuredClone(TABLE);
  const after = [
    { op: "add-rows", rows: ["new"], after: "Orc" },
    { op: "copy-rows", copies: { Yak: "copy" } },
    { op: "delete-rows", rows: ["Épée", "Imp"] },
    { op: "rename-column", column: "0:cost", heading: "mana" },
    { op: "set", cells: [{ row: "new", column: "0:mana", text: "1" }] },
  ].reduce(withCardEdit, TABLE);
  equal(keys(after.rows), "Orc new Bat Yak copy");
  deepEqual(
    after.rows.map(({ cells }) => cells[after.columns[1].key]),
    ["10", "1", "−2", "9", "9"],
  );
  deepEqual(TABLE, before);
});

test("a layout is foreseen with the keys that the server will give", () => {
  const box = (key, ...boxes) => ({ key, own: {}, boxes });
  const drawn = ({ key, boxes }) => (boxes.length ? `${key}(${boxes.map(drawn).join(" ")})` : key);
  const after = [
    { op: "copy", box: "group", new: "c" },
    { op: "move", box: "a", before: "" },
    { op: "lift", box: "b", groups: { outer: {}, inner: {} } },
    { op: "remove", box: "group" },
    { op: "remove", box: "gone" },
    { op: "add", box: "n", parent: "whole", value: { x: 1 } },
  ].reduce(withBoxEdit, box("whole", box("a"), box("group", box("b"))));
  equal(drawn(after), "whole(c(c.0) a outer(inner(b)) n)");
  deepEqual(after.boxes.at(-1).own, { x: "1" });
});

test("numbers sort as numbers and before words, and blanks come last either way", () => {
  equal(arranging.sortedKeys(TABLE.rows, "0:cost", false).join(" "), "Bat Yak Orc Imp Épée");
  equal(arranging.sortedKeys(TABLE.rows, "0:cost", true).join(" "), "Imp Orc Yak Bat Épée");
});

test("a row that is newer than the sort follows the one that it follows in the file", () => {
  equal(
    keys(arranging.arranged(TABLE.rows, { order: ["Yak", "Imp", "Orc"], hidden: ["Yak"] })),
    "Imp Bat Orc Épée",
  );
});

test("a filter ignores accents, and may look in one column", () => {
  const shown = (filter) =>
    keys(
      arranging.arranged(TABLE.rows, {
        order: null,
        hidden: arranging.hiddenKeys(TABLE, filter, fold),
      }),
    );
  deepEqual(["epee", "cost=-2", "cost=", "a 9"].map(shown), ["Épée", "Bat", "Épée", "Yak"]);
});

test("what is searched for is plain text", () => {
  const found = (words, more) =>
    arranging.matches([row("a.b (c)", "A.B"), row("axb", "")], columns, { words, ...more }).length;
  deepEqual(
    [
      found("a.b"),
      found("a.b", { matchCase: true }),
      found("a.b", { wholeCell: true }),
      found("("),
      found(""),
    ],
    [2, 1, 1, 1, 0],
  );
});

test("a copy's name and a cell's address", () => {
  equal(arranging.distinct("Orc", new Set(["Orc 2"]), " "), "Orc 3");
  deepEqual(arranging.addressed("AB12"), { number: 12, column: 27 });
});

test("cells come back from the clipboard as they went", () => {
  const block = [
    ["a\tb", '"Run!" he said', ""],
    ["two\nlines", '6" wide', "=1"],
  ];
  deepEqual(asPasted(asCopied(block)), block);
  deepEqual(asPasted('a\t"b"\r\n\tc\r\n'), [
    ["a", '"b"'],
    ["", "c"],
  ]);
});

test("a clash shows only the lines that differ", () => {
  deepEqual(differing("a\nb\nc", "a\nx\ny\nc"), ["b", "x\ny"]);
});

test("a box snaps to the nearest line within reach, and a turned one is hit where it lies", () => {
  deepEqual(
    [snap([10, 20], [9, 20.5], 2), snap([10], [13], 2)],
    [{ shift: 0.5, line: 20.5 }, undefined],
  );
  const diamond = [
    [0, -1],
    [1, 0],
    [0, 1],
    [-1, 0],
  ];
  deepEqual([reaches(diamond, [0.4, 0.4], 0), reaches(diamond, [0.9, 0.9], 0)], [true, false]);
  deepEqual(extent(diamond, 0), [-1, 0, 1]);
});

test("tiles fill their row, unless that would make them much too large", () => {
  deepEqual([filling(421, 20, 100, 1.9), filling(140, 20, 100, 1)], [2, 1]);
});

test("words", () => {
  deepEqual(
    [sentence("pnp has stopped"), sentence("it is gone"), plural(1200, "card")],
    ["pnp has stopped.", "It is gone.", "1,200 cards"],
  );
});
