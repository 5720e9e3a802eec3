import io
from dataclasses import dataclass
from textwrap import dedent

import openpyxl
import pytest

from pnp.diagnostics import Report
from pnp.loading.game import load_game
from pnp.model.values import as_text


@dataclass
class Loaded:
    game: object
    report: Report

    @property
    def cards(self):
        return [card for deck in self.game.piles.values() for card in deck.cards]

    @property
    def rows(self):
        return [(card.copies, as_text(card.fields)) for card in self.cards]

    @property
    def problems(self):
        return [found for found in self.report if found.severity != "note"]

    @property
    def codes(self):
        return [(found.code, found.span.line) for found in self.problems]

    @property
    def notes(self):
        return " ".join(f"{n.message} {n.hint}" for n in self.report if n.severity == "note")


@pytest.fixture
def load(tmp_path):
    """Write the files, and load the first of them. Keywords are deck settings from flags."""

    def load(files, lang=None, **overrides):
        for name, content in files.items():
            data = (
                dedent(content).encode()
                if name.endswith("yaml") and isinstance(content, str)
                else content
            )
            (tmp_path / name).write_bytes(data.encode() if isinstance(data, str) else data)
        report = Report()
        game = load_game(tmp_path / next(iter(files)), report, lang=lang, overrides=overrides)
        return Loaded(game, report)

    return load


@pytest.fixture
def xlsx():
    def xlsx(rows, edit=lambda sheet: None):
        book, data = openpyxl.Workbook(), io.BytesIO()
        book.active.title = "Deck"
        for row in rows:
            book.active.append(row)
        edit(book.active)
        book.save(data)
        return data.getvalue()

    return xlsx
