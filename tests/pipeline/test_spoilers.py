"""What a box, a cover and a rulebook show of the cards when nobody asked."""

import json

import pytest

from pnp.geometry.plane import Rect
from pnp.pipeline.run import Run
from pnp.rulebook.catalog import SharedArtworks
from pnp.rulebook.formats import page_format
from pnp.rulebook.manuscript import write_manuscript
from pnp.scope.covers import cover_cast

OPEN = ["Fox", "Farmer", "Sword", "Owl"]


@pytest.fixture
def made(write_game):
    def run(decks, rules="Go.", title="Tag"):
        game = {"title": title, "look": "noir", "art": "auto", "rulebook": "r.md", "decks": decks}
        return Run(write_game(json.dumps(game | {"boxes": {"b": {}}}), {"r.md": rules}))

    return run


def deck(*names, **fields):
    return {"cards": [{"name": name, **fields} for name in names]}


def on_the_box(run):
    back = next(face for face in run.pieces[-1].front.panels() if face.side == "back")
    people = [one["person"].split(",")[0] for one in cover_cast(run.game)()["people"]]
    return {*people, *(face.card.name for face in back.drawn() if face.card)}


def in_the_rules(run):
    """The cards that it pictures, and those with which it would fill spare room."""
    page = page_format(run.game, run.game.rulebook)
    book = write_manuscript(SharedArtworks(run.renderer), run.game.rulebook, page, run.report)
    spare = book.ornaments.showcase.display(Rect(0, 0, 117, 170), set())
    faces = [one.shown.face for p in (*book.figures.plates, spare) if p for one in p.layers]
    return {(face.card.name, face.side) for face in faces if face.card}


@pytest.mark.parametrize(
    ("key", "second", "title"),
    [
        ("roles", deck("Witch"), "Tag"),
        ("envelope-1", deck("Witch"), "Tag"),
        ("act2", deck("Witch"), "Tag"),
        ("more", deck("Witch"), "Tag Legacy"),
        ("more", deck("Witch", type="Secret ally"), "Tag"),
        ("more", deck("Witch", text="Who killed the cook?"), "Tag"),
        ("more", deck("Witch", antwort="Ja"), "Tag"),
        ("more", deck("Witch", solution="The cook") | {"private": "solution"}, "Tag"),
        ("more", deck("Witch") | {"spoilers": True}, "Tag"),
    ],
)
def test_a_box_shows_no_card_that_may_spoil_the_game(made, key, second, title):
    assert on_the_box(made({"main": deck("Fox"), key: second}, title=title)) == {"Fox"}


def test_a_box_shows_ordinary_cards_and_those_that_are_said_to_spoil_nothing(made):
    decks = {"main": deck("Fox", flavor="Who, me?"), "roles": deck("Witch") | {"spoilers": False}}
    assert on_the_box(made(decks)) == {"Fox", "Witch"}


def test_a_card_with_no_picture_is_not_shown(made):
    assert on_the_box(made({"main": deck("Fox") | {"art": "none"}})) == set()


def test_dealing_from_a_deck_shows_none_of_its_spoilers(made):
    cards = deck("Witch", type="Ending")["cards"] + deck(*OPEN, type="Ally")["cards"]
    rules = '{{ setup(hand("a", count=1)) }}\n\n> [!example]\n> Ann meets the Witch.'
    shown = {name for name, _ in in_the_rules(made({"a": {"cards": cards}}, rules))}
    assert len(shown) > 2 and "Witch" not in shown


def test_dealing_opens_only_the_pile_that_is_dealt_face_up(made):
    cards = deck(*OPEN, type="Ally")["cards"] + deck("Witch", "King", type="Foe")["cards"]
    rules = """{{ setup(hand(decks.a.where(type="Ally"), count=1),
      spread("a", count=2, side="back")) }}"""
    fronts = {
        n for n, side in in_the_rules(made({"a": {"cards": cards}}, rules)) if side == "front"
    }
    assert len(fronts) > 2 and fronts <= {*OPEN}


def test_a_stack_of_questions_shows_neither_side(made):
    cards = [{"question": f"What is {n} and 1?", "answer": n + 1} for n in range(5)]
    assert in_the_rules(made({"a": {"cards": cards}}, '{{ setup(stack("a")) }}')) == set()
