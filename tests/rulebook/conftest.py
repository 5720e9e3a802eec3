import pytest

import pnp

GAME = """
title: Salt Road
version: "0.3"
players: 2-4
time: 20 minutes
theme: {font: Philosopher, title_font: Philosopher}
values: {goal: 12}
supplies: {pencil: 2}
rulebook: RULEBOOK
decks:
  goods: {cards: goods.yaml, front: face.yaml, back: back, ignore: [unprinted-field]}
dice:
  weather: {faces: [Sun, Sun, Rain, Fog, Hail, Calm]}
"""
FILES = {
    "goods.yaml": """
        - {name: Camel, cost: 3, text: "Gain **2**{coin}.", color: red, copies: 4}
        - {name: "# *Odd* {{ 7*7 }} <script>", cost: 1, text: "[a](b) `c` {% x %}", color: blue}
    """,
    "face.yaml": "background: '{{ card.color }}'\nboxes: []",
}


@pytest.fixture
def rules_game(write_game):
    def write(rules, settings="", files=None):
        game = GAME.replace("RULEBOOK", f"{{file: rules.md, {settings}}}")
        return write_game(game, {**FILES, "rules.md": rules, **(files or {})})

    return write


@pytest.fixture
def export_rules(rules_game, run_pnp, tmp_path):
    """export_rules(markdown, form) gives the path of that form's file."""

    def export(rules, form="pages", *flags, **game):
        folder = rules_game(rules, **game)
        result = run_pnp("export", folder, "--to=rulebook", "--form", form, "-o", "out", *flags)
        assert (result.exit_code, "warning" in result.stderr) == (0, False), result.output
        return tmp_path / result.stdout.strip()

    return export


@pytest.fixture
def faults(rules_game):
    def check(rules, **game):
        found = pnp.check(rules_game(rules, **game))
        return [(one.code, one.span.file, one.span.line) for one in found]

    return check
