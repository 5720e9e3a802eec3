from fractions import Fraction

import pytest

from pnp.diagnostics import Problem
from pnp.expressions.names import Record
from pnp.expressions.running import evaluate, interpolate
from pnp.model.values import typed

FIELDS = {"items": "rope", "bonus": "+1", "code": "007", "rare": "FALSE", "note": "", "none": "0"}
NAMES = {"card": Record(typed(FIELDS))}


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("{{ card.bonus }} {{ card.code }} {{ card.rare }}", "+1 007 FALSE"),
        ("{{ card.bonus + card.code }} {{ 'yes' if card.rare else 'no' }}", "8 no"),
        ("{{ card.items }} {{ card.get('absent') }}|", "rope |"),
        ("{{ 6 / 2 }} {{ 0.1 + 0.2 }} {{ 10.0 }}", "3 0.3 10"),
        (
            "{{ 45 / 2 ~ 'mm' }} {{ '%smm' % (9 / 2) }} {{ '{}'.format(1 / 4) }}",
            "22.5mm 4.5mm 0.25",
        ),
        ("{{ card.get('note', 18) }} {{ card.get('none', 18) }} {{ atan2(1, 1) }}", "18 0 45"),
        ("{{ 0 is filled }} {{ '' is blank }}", "True True"),
        ("{{ 'black' | mix('white', 0.5) }} {{ 'gold' | ink }}", "#808080 #000000"),
    ],
)
def test_values_print_as_typed_and_compute(text, printed):
    assert interpolate(text, NAMES) == printed


def test_whole_numbers_divide_exactly():
    assert evaluate("1/3", {}) == Fraction(1, 3)


@pytest.mark.parametrize(
    "expression",
    [
        "crad",
        "card.bonsu",
        "card.bonsu == 1",
        "not card.bonsu",
        "card.values",
        "1 + card.x",
        "card.x in [1]",
    ],
)
def test_a_misspelt_name_is_never_a_value(expression):
    with pytest.raises(Problem) as caught:
        evaluate(expression, NAMES)
    assert caught.value.code in ("unknown-name", "unknown-field")


@pytest.mark.parametrize(
    "text",
    [
        "{{ 9 ** (9 ** 9) }}",
        "{{ 'a' * 10**9 }}",
        "{{ [[0] * 9999] * 9999 }}",
        "{{ 'a' | center(10**9) }}",
        "{{ 'a'.ljust(10**9) }}",
        "{{ '%999999999d' % 1 }}",
        "{{ '%*d' | format(10**9, 1) }}",
        "{{ '{:999999999}'.format(1) }}",
        "{{ ('a' * 9999) | replace('a', 'b' * 9999) }}",
        "{{ ('a' * 9999).join(['b'] * 9999) }}",
        "{{ range(9999) | join('a' * 9999) }}",
        "{{ range(10**9) | list }}",
        "{% for a in range(9999) %}{% for b in range(9999) %}{% endfor %}{% endfor %}",
        "{% for a in range(9999) %}{{ 'a' * 9999 }}{% endfor %}",
        "{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}",
        "{% set n = namespace(s='a') %}{% for a in range(60) %}{% set n.s = n.s ~ n.s %}"
        "{% endfor %}",
    ],
)
def test_runaway_work_is_refused(text):
    with pytest.raises(Problem) as caught:
        interpolate(text, {})
    assert caught.value.code == "limit-exceeded"


@pytest.mark.parametrize(
    "expression", ["''.__class__", "card.__init__", "card.clear()", "[1].append(2)"]
)
def test_python_is_out_of_reach(expression):
    with pytest.raises(Problem):
        evaluate(expression, NAMES)
