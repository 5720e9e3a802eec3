"""`--only FIELD=VALUE`."""

import pytest

from pnp.pipeline.options import Options
from pnp.pipeline.run import Run

CARDS = """name,Card Type,cost,tags,status,quantity
Bolt,Spell,1,"Fast, Fire",new,2
Orc,Creature,1,Fire,,1
Mend,spell,3,,,1
Old,Spell,9,,,0
cost=3,Creature,2,,,1
"""
GAME = """
    decks:
      main: {cards: c.csv, front: modern, private: status}
      side: {cards: [{name: Hex, type: Spell}], front: modern}
"""


@pytest.mark.parametrize(
    ("only", "wanted"),
    [
        ("type=Spell", {"Bolt": 2, "Mend": 1, "Hex": 1}),
        ("Card Type = creature", {"Orc": 1, "cost=3": 1}),
        ("side/type=spell", {"Hex": 1}),
        ("cost=1", {"Bolt": 2, "Orc": 1}),
        ("tags=fire", {"Bolt": 2, "Orc": 1}),
        ("status=new", {"Bolt": 2}),
        ("cost=3", {"cost=3": 1}),
        ("type=Spel", 'Did you mean "'),
        ("cots=1", 'Did you mean "cost"'),
    ],
)
def test_cards_are_chosen_by_a_field(write_game, only, wanted):
    run = Run(write_game(GAME, {"c.csv": CARDS}), Options(only=(only,)))
    chosen = {piece.name: piece.copies for piece in run.rough_pieces()}
    errors = [one.hint for one in run.report if one.severity == "error"]
    if isinstance(wanted, str):
        assert not chosen and wanted in errors[0]
    else:
        assert (chosen, errors) == (wanted, [])


def test_a_part_has_its_folder_and_can_be_reprinted(write_game, run_pnp, read_pdf, tmp_path):
    def game(cost):
        cards = f"name,type,cost\nBolt,Spell,{cost}\nMend,Spell,1\nOrc,Creature,{cost}\n"
        front = "boxes: [{text: '{{ card.name }} {{ card.type }} {{ card.cost }}', inset: 9}]"
        settings = "decks: {d: {cards: c.csv, front: f.yaml}}"
        return write_game(settings, {"c.csv": cards, "f.yaml": front})

    def names(path):
        text = " ".join(read_pdf(tmp_path / path).pages)
        return [name for name in ("Bolt", "Mend", "Orc") if name in text]

    run_pnp("build", game(1))
    run_pnp("printed", game(1))
    assert run_pnp("build", game(2), "--only", "type=Spell").exit_code == 0
    assert names("output/game/only-type-spell/game-cards.pdf") == ["Bolt", "Mend"]
    reprint = run_pnp("reprint", game(2), "--only", "type=Spell")
    assert names(reprint.stdout.splitlines()[0]) == ["Bolt"]
