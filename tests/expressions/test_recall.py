"""Remembered results are those that Jinja would give again."""

from copy import deepcopy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pnp.diagnostics import Problem
from pnp.expressions.names import Record
from pnp.expressions.recall import key_of, paths_in, recalling
from pnp.expressions.running import evaluate, interpolate
from pnp.expressions.traced import field_of, traced_fields
from pnp.model.values import typed

SOURCES = [
    "card.get('a', 'none')",
    'card.get("b") or card.a',
    "card.get('a' ~ tail, 0)",
    "card.get('deep').a if card.get('deep') else card.id",
    "card['b'] ~ card . a",
    "(card.a ~ '').upper() ~ tail.upper()",
    "card.a is defined and other is defined",
    "'#123456' | wash",
    "ring(3)[1].x + 1",
    "card.deep.a if card.a else -card.b",
]
VALUES = st.sampled_from(["", "x", "1", "+1", "1.0", "true", 1, 1.0, True])


@st.composite
def some_names(draw):
    fields = draw(st.dictionaries(st.sampled_from(["a", "b", "ab"]), VALUES.map(typed)))
    if draw(st.booleans()):
        fields["deep"] = {"a": draw(VALUES)}
    card = Record(traced_fields(fields))
    card.id = draw(st.sampled_from("pq"))
    room = {"x": 0, "y": 0, "width": draw(st.sampled_from([30, 50])), "height": 40}
    names = {"card": card, "face": {"room": room}, "low_ink": draw(st.booleans())}
    return names | {"tail": draw(st.sampled_from(["", "b"]))}


def outcome(function, *arguments):
    try:
        value = function(*arguments)
    except Problem as problem:
        return problem.message
    return type(value), str(value), field_of(value)


@settings(max_examples=40)
@given(st.lists(some_names(), min_size=4, max_size=8))
def test_results_are_as_if_nothing_were_remembered(faces):
    for source, run in [*((one, evaluate) for one in SOURCES), ("{{ card.a }}!", interpolate)]:
        recalled = recalling(source, run)
        for names in faces:
            assert outcome(recalled, names) == outcome(run, source, names), source


@pytest.mark.parametrize(("source", "runs"), [("card.get('a', 0) + 1", 2), ("card | length", 3)])
def test_only_new_values_are_worked_out(source, runs):
    seen = []
    recalled = recalling(source, lambda *given: seen.append(given) or evaluate(*given))
    for a, b in [(1, 1), (1, 2), (2, 2)]:
        recalled({"card": Record(a=a, b=b)})
    assert len(seen) == runs


def test_lists_and_mappings_are_told_apart_by_all_that_they_hold():
    values = [
        [], {}, [[]], [{}], [1], [1.0], [True], ["1"], [1, 2], [2, 1], [[1], 2], [[1, 2]],
        {"a": 1}, {"b": 1}, {"a": 2}, ["a", 1], {"a": 1, "b": 2}, {"b": 2, "a": 1},
        [{"a": 1}], [{"a": 2}], [{"a": 1}, {}],
    ]  # fmt: skip
    keys = [key_of(paths_in("x"), {"x": value}) for value in values]
    assert None not in keys and len(set(keys)) == len(values)
    assert keys == [key_of(paths_in("x"), {"x": value}) for value in deepcopy(values)]
    for unknown in ([[[1]]], [0] * 17, [object()], [Record()]):
        assert key_of(paths_in("x"), {"x": unknown}) is None
