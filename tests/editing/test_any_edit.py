"""Seeded edits to every YAML, JSON and CSV file of the project, and to awkward ones.

The results are read by PyYAML, json and csv, not by pnp. PNP_EDITS=50 makes fifty times as many.
"""

import copy
import csv
import io
import json
import os
import random
import re
from collections import Counter
from pathlib import Path

import pytest
import yaml

from pnp.editing.tables import table_text
from pnp.editing.trees import tree_text

ROOT = Path(__file__).parents[2]
ROUNDS = int(os.environ.get("PNP_EDITS", "1"))
PARSER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

AWKWARD = {
    "blocks.yaml": """\
# Heading
---
a: |   # kept
  one
    two

b: >-
  folded over
  two lines

  and a paragraph
# About c
c:
- - x   # ex
  - y
-
  k: v
- k: 'it''s'
  blank:
  "quoted key": "tab\\there \\u00e9"
- plain text that
  wraps

-   wide: 1
    deep:
        deeper: [ ]
d: !!str 007
e: |+
  keep

f: |
  last
""",
    "flows.yaml": """\
a: [1,2,3]
b: { x: 1, y: , z: [a, {b: c}] }  # trailing
c: [
  one,   # first
  two,
  "three",  # last
]
d: {p: 1,
    q: 2}
e: []
f: {}
g: [only]
""",
    "shared.yaml": """\
base: &base
  x: 1  # across
  y: &why 2
  inner: {a: b}
list: &list [a, b]
same: *base
boxes:
  - <<: *base
    x: 5
  - &small {<<: *base, w: *why}
  - {<<: [*small, *base], tags: *list}
  - *small
""",
    "spread.json": '{\n\t"a": [\n\t\t{\n\t\t\t"n": 1.50,\n\t\t\t"t": "\\u00e9"\n\t\t}\n\t],\n'
    '\t"b": null,\n\t"c": {},\n\t"d": [true, false]\n}\n',
    "tight.json": '[{"a":1,"b":"x"},{"a":2,"b":[]}]\n',
    "quoted.csv": '"name","text"\n"A","say ""hi"""\n"B","two\nlines"\n',
    "ragged.csv": "name; cost; text\nA; 1,5; x\n\nB; 2\nC;;\n",
    "tabs.tsv": 'name\ttext\tn\nA\ta, b\t1\nB\t5" wide\t\n',
}
FILES = AWKWARD | {
    path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
    for folder in ("data", "templates", "docs", "tests", "benchmarks", "pnp")
    for path in sorted((ROOT / folder).rglob("*"))
    if path.suffix in (".yaml", ".json", ".csv")
    and path.parent.name != "schema"
    and path.name != "from-file.yaml"  # it is YAML only once it has been filled in
}
TYPED = [
    *("no", "null", "~", "007", "+1", "1e3", "12:30", "3", "-2.5", "<<", "---"),
    *("*a", "&a", "!a", "%a", "@a", *"-?|>#'\"\\,;=é火🎲"),
    *("", " ", " a ", "a: b", "a #b", "- a", "{{ card.name }}", "{coin}, [x]", "=1+1", "a\tb"),
    *("Two words", "one\ntwo", "one\n\n  two\n", "\nx", "x\n\n", "a\n# b\nc: d", "a \nb"),
    *("\x85", "\u2028", "\xa0", "\ufeff", "\x1b"),
]


def as_saved(text, chance):
    text = text.rstrip("\n") if chance.random() < 0.25 else text
    return chance.choice(["", "", "\ufeff"]) + text.replace("\n", chance.choice(["\n", "\r\n"]))


def typed(chance):
    return "".join(chance.choices(TYPED, k=chance.choice([1, 1, 2, 3])))


def any_value(chance, depth=0):
    kind = chance.random() + depth / 8
    if kind < 0.15:
        return [any_value(chance, depth + 1) for _ in range(chance.randrange(3))]
    if kind < 0.3:
        return {
            typed(chance) or "k": any_value(chance, depth + 1) for _ in range(chance.randrange(3))
        }
    return typed(chance)


def keeps_its_manner(before, after):
    assert after.startswith("\ufeff") == before.startswith("\ufeff")
    assert set(re.findall("\r\n?|\n", after)) <= (set(re.findall("\r\n?|\n", before)) or {"\n"})


def read(name, text):
    def plain(node):
        if isinstance(node, yaml.ScalarNode):
            return node.value
        if isinstance(node, yaml.SequenceNode):
            return [plain(item) for item in node.value]
        value = {}
        for key, item in node.value:
            if key.value == "<<" and not key.style:
                for source in item.value if isinstance(item, yaml.SequenceNode) else [item]:
                    value = plain(source) | value
            else:
                value[key.value] = plain(item)
        return value

    def as_text(value):
        if isinstance(value, dict):
            return {key: as_text(item) for key, item in value.items()}
        if isinstance(value, list):
            return [as_text(item) for item in value]
        return {None: "", True: "true", False: "false"}.get(value, value)

    text = text.removeprefix("\ufeff")
    if name.endswith(".json"):
        return as_text(json.loads(text, parse_int=str, parse_float=str))
    return plain(yaml.compose(text, PARSER))


def paths(value, path=()):
    if not isinstance(value, str):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (*path, key)
            yield from paths(value[key], (*path, key))


def any_tree_edit(value, chance):
    """Makes an edit to `value`, and returns the same one as a method's name and arguments."""
    path = chance.choice(list(paths(value)))
    holder, key = value, path[-1]
    for step in path[:-1]:
        holder = holder[step]
    in_list, fresh = isinstance(holder, list), f"{typed(chance)}{chance.randrange(999)}"
    items = list(enumerate(holder) if in_list else holder.items())
    at, old = [name for name, _ in items].index(key), holder[key]
    kind = chance.choice(["set", "set", "retype", "add", "delete", "duplicate", "move", "rename"])
    if kind == "add":
        new = any_value(chance)
        at = chance.randint(0, len(items)) if in_list else len(items)
        items.insert(at, (fresh, new))
        edit = ("insert", (*path[:-1], at), new) if in_list else ("set", (*path[:-1], fresh), new)
    elif kind == "delete":
        del items[at]
        edit = kind, path
    elif kind == "duplicate":
        items.insert(at + 1, (fresh, copy.deepcopy(old)))
        edit = kind, path, fresh
    elif kind == "move":
        items.insert(to := chance.randrange(len(items)), items.pop(at))
        edit = kind, path, to
    elif kind == "rename" and not in_list:
        items[at] = fresh, old
        edit = kind, path, fresh
    else:
        new = any_value(chance)
        if kind == "retype" and isinstance(old, str):
            cut = chance.randint(0, len(old))
            new = old[:cut] + typed(chance) + old[cut + chance.randrange(4) :]
        items[at] = key, new
        edit = "set", path, new
    holder.clear()
    holder.extend(item for _, item in items) if in_list else holder.update(items)
    return edit


def reach(text, path):
    """The range of the entry at a path, or of the deepest one on the way to it."""
    node = yaml.compose(text, PARSER)
    start = node.start_mark.index
    for key in path:
        if isinstance(node, yaml.SequenceNode) and key < len(node.value):
            node = node.value[key]
            start = text.rfind("-", 0, node.start_mark.index)
            start = (
                node.start_mark.index if text[start + 1 : node.start_mark.index].strip() else start
            )
        elif found := [pair for pair in node.value if type(pair) is tuple and pair[0].value == key]:
            start, node = found[0][0].start_mark.index, found[0][1]
    while not isinstance(node, yaml.ScalarNode) and not node.flow_style:
        node = node.value[-1] if isinstance(node, yaml.SequenceNode) else node.value[-1][1]
    return start, node.end_mark.index


def must_be_respelt(name, before, after):
    """Block scalars whose last line breaks depend on what follows them."""
    if name.endswith(".json"):
        return False
    *_, last = (
        t
        for t in yaml.scan(before, PARSER)
        if isinstance(t, yaml.ScalarToken) or not t.start_mark.index
    )
    ends_the_file = getattr(last, "style", None) in ("|", ">") and not before.endswith("\n")
    return ends_the_file or after.count(": |+") < before.count(": |+")


def only_that_changed(before, after, edit, is_new):
    """For files in which each value is written once."""
    before, after = (text.removeprefix("\ufeff") for text in (before, after))
    (kind, path), ink = edit[:2], lambda text: re.sub(r"[\s,]", "", text)
    if kind == "move":
        assert Counter(ink(before)) == Counter(ink(after))
        return
    if is_new:  # nothing is lost, and all that is gained is in one place
        old, new = ink(before), ink(after)
        start = next((i for i, letter in enumerate(old) if letter != new[i]), len(old))
        assert new.endswith(old[start:])
        lost = Counter(before.splitlines()) - Counter(after.splitlines())
        assert lost.total() <= 1
        return
    start, end = reach(before, path)
    if kind == "delete":
        assert ink(after).startswith(ink(before[:start])) or "[]" in after or "{}" in after
        assert ink(after).endswith(ink(re.sub(r"^[ ,]*#.*", "", before[end:])))
        assert (Counter(after.splitlines()) - Counter(before.splitlines())).total() <= 2
        return
    assert after.startswith(before[:start])
    comment = re.match(r"( +#.*?(?=\r|\n|$))?", before[end:])[0]
    assert after.endswith(before[end + len(comment) :]) or before[end:].isspace()
    assert comment in after or "\n" in before[start:end]


@pytest.mark.parametrize("name", [name for name in FILES if name.endswith(("yaml", "json"))])
def test_an_edit_to_a_tree_changes_that_value_and_nothing_else(name):
    chance = random.Random(name)
    shares = re.search(r"[:-] &\w", FILES[name])
    for _ in range(ROUNDS * (25 if name in AWKWARD else 1)):
        text = as_saved(FILES[name], chance)
        for _ in range(3):
            if not (wanted := read(name, text)):
                break
            had = set(paths(wanted))
            edit = any_tree_edit(wanted, chance)
            try:
                after = getattr(tree_text(name, text), edit[0])(*edit[1:]).text
                assert read(name, after) == wanted
                keeps_its_manner(text, after)
                if not shares:
                    assert edit[0] == "set" or json.dumps(read(name, after)) == json.dumps(wanted)
                    is_new = edit[0] in ("insert", "duplicate") or edit[1] not in had
                    beyond_pyyaml = "\\ud8" in text  # JSON's way of writing an emoji
                    if not beyond_pyyaml and not must_be_respelt(name, text, after):
                        only_that_changed(text, after, edit, is_new)
            except Exception as error:
                error.add_note(f"{edit!r} in {text!r}")
                raise
            text = after


def cells(text, delimiter):
    lines = io.StringIO(text.removeprefix("\ufeff").replace("\r\n", "\n"))
    return list(csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True))


def filled(rows):
    return {
        (r, c): cell.strip()
        for r, row in enumerate(rows)
        for c, cell in enumerate(row)
        if cell.strip()
    }


def any_table_edit(rows, chance):
    """Makes an edit to `rows`, and returns the same one as a method's name and arguments."""
    width = max(map(len, rows))
    for row in rows:
        row += [""] * (width - len(row))
    r, c = chance.randrange(1, len(rows)), chance.randrange(width)
    text = typed(chance)
    edit = chance.choice(
        [
            *[("set", r, c, text)] * 4,
            ("insert_rows", r),
            ("delete_rows", [r]),
            ("duplicate_row", r),
            ("insert_column", c, text),
            ("delete_column", c),
            ("duplicate_column", c, text),
        ]
    )
    verb, _, noun = edit[0].partition("_")
    at = c if noun == "column" else r
    for items in rows if noun == "column" else [rows]:
        if verb == "set":
            rows[r][c] = text
        elif verb == "insert":
            items.insert(at, "" if noun == "column" else [""])
        elif verb == "duplicate":
            items.insert(at, items[at])
        else:
            del items[at]
    if edit[0] in ("insert_column", "duplicate_column"):
        rows[0][c + (verb == "duplicate")] = text
    return edit


@pytest.mark.parametrize("name", [name for name in FILES if name.endswith("sv")])
def test_an_edit_to_a_table_changes_those_cells_and_nothing_else(name):
    chance = random.Random(name)
    for _ in range(ROUNDS * 30):
        text = as_saved(FILES[name], chance)
        table = table_text(name, text)
        assert table.text == text
        wanted = cells(text, table.delimiter)
        edit = any_table_edit(wanted, chance)
        after = getattr(table, edit[0])(*edit[1:]).text
        assert filled(cells(after, table.delimiter)) == filled(wanted), edit
        keeps_its_manner(text, after)
        old, new = (Counter(re.split(f"[{table.delimiter}\r\n\ufeff]", t)) for t in (text, after))
        lost, gained = ({part for part in side if part} for side in (old - new, new - old))
        if edit[0] == "set":
            touched = Counter(text.splitlines()) - Counter(after.splitlines())
            was = table.rows[edit[1]][edit[2] : edit[2] + 1]
            assert touched.total() <= 1 + "".join(table.rows[edit[1]]).count("\n")
            assert all(part.strip(' "').replace('""', '"') in "".join(was) for part in lost), edit
        else:
            assert not lost or edit[0].startswith("delete"), edit
            assert not gained or edit[0].startswith(("insert", "duplicate")), edit
