import pytest

from pnp import resources
from pnp.designs.lookup import find_design
from pnp.designs.needs import Needs, needs_of
from pnp.diagnostics import Problem
from pnp.storage.files import Files


@pytest.fixture
def needs(tmp_path):
    def needs(**texts):
        names = [name.replace("_", ".") for name in texts]
        for name, text in zip(names, texts.values(), strict=True):
            (tmp_path / name).write_text(text)
        return needs_of(names[0], Files(tmp_path))

    return needs


def test_a_look_is_found_through_any_depth_of_includes(needs):
    found = needs(
        a_yaml="boxes: [{boxes: [{include: b.yaml}]}]",
        b_yaml="boxes: [{include: a.yaml}, {include: comic}]",
    )
    assert found.usual
    assert found.includes[:3] == ("b.yaml", "a.yaml", "comic")
    deep = needs(
        a_html='{% extends "b.html" %}',
        b_html='{% include "c.html" %}',
        c_html="{% set usual_headings = true %}{{ card.hp }}",
    )
    assert deep == Needs(frozenset({"hp"}), False, True, ("b.html", "c.html"))


def test_comments_and_plain_words_ask_for_nothing(needs):
    layout = "# deck.usual(card), include: comic.yaml\nboxes: [{text: deck.usual(card) card.hp}]"
    assert needs(a_yaml=layout) == Needs()
    assert needs(a_html="{# {{ deck.usual(card) }} #} card.hp") == Needs()


def test_each_way_to_name_a_field(needs):
    layout = """
    let: {include: "{{ card.a }}"}
    boxes:
      - {if: "'b' in card", for: x in card.c, text: "{{ card['d e'] }} {{ x.y }}"}
      - {if: "{{ card.get('f', card.g) }}", points: [["{{ card.h.i }}", 0]]}
    """
    assert needs(a_yaml=layout) == Needs(frozenset({"a", "b", "c", "d e", "f", "g", "h"}))


@pytest.mark.parametrize(
    "text",
    [
        "{{ card[key] }}",
        "{{ card.get(key) }}",
        "{% for key, value in card | items %}{% endfor %}",
        "{% set it = card %}",
        "{% include name %}",
        '{% include "missing.html" %}',
        "{{ card.",
        "{{" + "(" * 5000,
    ],
    ids=lambda text: text[:20],
)
def test_what_cannot_be_known_may_read_any_field(needs, text):
    assert needs(a_html=text).any_field


def test_the_bundled_templates(tmp_path, needs):
    usual = {n for n in resources.bundled_templates() if needs_of(n, Files(tmp_path)).usual}
    assert usual == {"classic", "flashcard", "tile", *resources.look_names()}
    token = needs(a_yaml="boxes: [{include: token.yaml}]")
    assert {"value", "back_icon"} <= token.fields
    assert not token.any_field


def test_the_kind_of_design_that_a_name_means(tmp_path):
    for name, text in {"a.svg": "<svg/>", "b.svg": "{{ card.name }}", "plain.yaml": ""}.items():
        (tmp_path / name).write_text(text)
    files = Files(tmp_path)
    names = ("a.svg", "image", "gone.png", "b.svg", "classic", "plain", "drawing:a.b")
    kinds = ["picture"] * 3 + ["html"] * 2 + ["layout", "drawing"]
    assert [find_design(name, files).kind for name in names] == kinds
    assert find_design("plain.yaml", files).path == files.root / "plain.yaml"
    with pytest.raises(Problem, match="no bundled template"):
        find_design("plian", files)
