"""Pieces that differ never print alike."""

import io

import pytest
from PIL import Image

NAME = "{text: '{{ card.name }}', inset: 5, height: 9}"
BAR = "{x: 5, y: 30, width: 50, height: 5, fill: red, boxes: [{fill: blue, width: '%s'}]}"
CAPPED = BAR % "{{ min(card.speed, 10) * 5 }}"
HIDDEN = BAR % "{{ card.speed }}" + ", {x: 5, y: 28, width: 52, height: 9, fill: tan}"
ZAPS = "name,speed\nZap,10\nZap,12\n"


@pytest.fixture
def twins(check):
    def run(table, boxes=NAME, more=""):
        files = {"c.csv": table, "f.yaml": f"boxes: [{boxes}]"}
        files["b.yaml"] = "boxes: [{text: '{{ card.speed }}', inset: 5}]"
        return check(f"decks: {{d: {{cards: c.csv, front: f.yaml, {more}}}}}", files)

    return run


@pytest.mark.parametrize("boxes", [NAME, f"{NAME}, {CAPPED}", f"{NAME}, {HIDDEN}"])
def test_a_difference_that_does_not_show_is_an_error_at_its_cell(twins, boxes):
    (found,) = twins(ZAPS, boxes)
    assert (found["severity"], found["code"]) == ("error", "look-alike")
    assert (found["line"], found["field"]) == (3, "speed")
    assert '"12" against "10"' in found["message"]
    assert ("private" in str(found["choices"])) == (boxes == NAME)


@pytest.mark.parametrize(
    ("table", "boxes", "more"),
    [
        (ZAPS, f"{NAME}, {BAR % '{{ card.speed }}'}", ""),
        (ZAPS, NAME, "back: b.yaml"),
        (ZAPS, NAME, "private: speed"),
        (ZAPS, NAME, "ignore: [{code: look-alike, cards: Zap}]"),
        ("id,name\na1,Zap\na2,Zap\n", NAME, ""),
        ("name,speed,copies\nZap,1,2\nZap,1.0,3\nZap,2,0\n", NAME, ""),
        ("name,kind\nZap,Spell\nZap,spell \n", NAME, ""),
    ],
)
def test_what_shows_or_does_not_count_is_quiet(twins, table, boxes, more):
    assert twins(table, boxes, more) == []


def test_one_cause_is_one_error(twins):
    (found,) = twins("name,speed\n" + "".join(f"Zap {n % 3},{n}\n" for n in range(12)))
    assert found["message"].endswith("The same goes for 8 other pieces")


def test_cards_that_another_error_makes_alike_are_not_reported_again(twins):
    table = "name,art\nOrc,orc.png\nElf,elf.png\n"
    assert {one["code"] for one in twins(table, "{image: '{{ card.art }}'}")} == {"missing-file"}


def test_finished_pictures_are_not_compared(check):
    Image.new("RGB", (750, 1050), "tan").save(out := io.BytesIO(), "PNG")
    cards = "[{name: A, image: a.png}, {name: B, image: a.png}]"
    assert check(f"decks: {{d: {{front: image, cards: {cards}}}}}", {"a.png": out.getvalue()}) == []


POISON, FIRE = "{name: Poison, value: 1}", "{name: Fire, value: 1}"


@pytest.mark.parametrize(
    ("tokens", "codes"),
    [
        (f"t: {{shape: circle, size: 15 mm, cards: [{POISON}, {FIRE}]}}", []),
        ("t: {cards: [{name: Poison, text: '-1'}, {name: Fire, text: '-1'}]}", []),
        (f"t: {{size: 9 mm, cards: [{POISON}, {FIRE}]}}", ["look-alike"]),
        (
            f"a: {{size: 9 mm, cards: [{POISON}]}}, b: {{size: 9 mm, cards: [{FIRE}]}}",
            ["look-alike"],
        ),
        ("a: {front: f.yaml}, b: {front: f.yaml}", []),
    ],
)
def test_tokens_are_told_apart_or_reported(check, tokens, codes):
    found = check(f"tokens: {{{tokens}}}", {"f.yaml": "boxes: [{fill: red}]"})
    assert [one["code"] for one in found] == codes


HITS = "{value: 1, text: Hit}, {value: 2, text: Hit}, {name: Miss}, {value: 1, colour: red}"


@pytest.mark.parametrize(
    ("die", "codes"),
    [
        (f"faces: [{HITS}, 1, 1]", []),
        (f"faces: [{HITS}]", []),
        ("faces: [A, B, A, B]", []),
        (f"faces: [{HITS}, 1, 1], template: f.yaml", ["look-alike"] * 3),
    ],
)
def test_faces_of_a_die_are_told_apart_or_reported(check, die, codes):
    found = check(
        f"dice: {{d: {{{die}}}}}", {"f.yaml": "boxes: [{text: '{{ card.text }}', inset: 4}]"}
    )
    assert [one["code"] for one in found] == codes
