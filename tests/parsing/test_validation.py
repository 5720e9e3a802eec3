from typing import Annotated, Literal

from pydantic import Field

from pnp.diagnostics import Report
from pnp.model.base import Length, Settings
from pnp.parsing.validation import salvage, validate
from pnp.parsing.yamltree import read_yaml


class Words(Settings):
    kind: Literal["text"]
    text: str
    align: Literal["left", "center"] = "left"


class Rule(Settings):
    kind: Literal["rule"]
    width: Length = 1


class Page(Settings):
    number: Annotated[int, Field(ge=1)] = 1
    source: str | list[Rule] | None = Field(None, alias="from")
    boxes: list[Annotated[Words | Rule, Field(discriminator="kind")]] = Field(default_factory=list)


def faults(text):
    report = Report()
    tree = read_yaml(text, "a.yaml", report)
    assert validate(Page, tree.value, tree.spans, report) is None
    return [(found.span.line, found.code, found.message, found.hint) for found in report]


def test_all_faults_come_in_one_run():
    assert faults("number: 0\nform: x\nboxes: no") == [
        (1, "invalid-value", 'number must be at least 1, but it is "0"', ""),
        (2, "unknown-key", 'unknown key "form" in this file', 'Did you mean "from"?'),
        (3, "invalid-value", 'boxes must be a list, but it is "no"', ""),
    ]


def test_a_tag_is_not_taken_for_the_key_of_that_name():
    [(line, _, message, hint)] = faults("boxes:\n- kind: text\n  text: a\n  align: centre")
    assert (line, hint) == (4, 'Did you mean "center"?')
    assert message == 'boxes[0].align must be left or center, but it is "centre"'


def test_a_misspelt_required_key_is_one_fault():
    [(line, code, _, hint)] = faults("boxes:\n- kind: text\n  txet: a")
    assert (line, code, hint) == (3, "unknown-key", 'Did you mean "text"?')
    assert faults("boxes:\n- kind: text")[0][:3] == (2, "missing-key", 'boxes[0] needs "text"')


def test_an_unknown_tag_names_the_nearest():
    assert faults("boxes: [{kind: rul}]")[0][3] == 'Did you mean "rule"?'


def test_a_union_gives_one_message():
    [(_, _, message, _)] = faults("from: {a: b}")
    assert message == "from must be text or a list, but it is a mapping"
    [(line, _, message, _)] = faults("from:\n- kind: rule\n  width: wide")
    assert line == 3
    assert message.startswith('from[0].width: "wide" is not a length')


def test_a_part_is_placed_by_its_path():
    report = Report()
    tree = read_yaml("a:\n  - kind: rule\n    widht: 2", "a.yaml", report)
    validate(Rule, tree.value["a"][0], tree.spans, report, at=("a", 0))
    assert list(map(str, report)) == ['a.yaml:3: error[unknown-key]: unknown key "widht" in a[0]']


def test_salvage_keeps_the_sound_parts_at_their_lines():
    report = Report()
    text = "number: x\nboxes:\n- {kind: text, text: [a]}\n- {kind: rule, width: 2}"
    tree = read_yaml(text, "a.yaml", report)
    page, spans = salvage(Page, tree.value, tree.spans, report)
    assert (page.number, [box.width for box in page.boxes]) == (1, [2])
    assert spans["boxes", 0].line == 4
    assert [found.span.line for found in report] == [1, 3]
