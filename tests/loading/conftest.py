import io
from dataclasses import dataclass
from textwrap import dedent

import openpyxl
import pytest

from pnp.diagnostics import Report
from pnp.loading.game import load_game
from pnp.loading.plan import Plan, answered
from pnp.model.values import as_text


def filled(card):
    return {key: value for key, value in as_text(card.fields).items() if value}


@dataclass
class Loaded:
    game: object
    report: Report
    plan: Plan

    @property
    def cards(self):
        return [card for deck in self.game.piles.values() for card in deck.cards]

    @property
    def rows(self):
        return [(card.copies, as_text(card.fields)) for card in self.cards]

    @property
    def fronts(self):
        """Each card's filled fields, as its front is given them."""
        decks = self.game.piles.values()
        return [filled(deck.for_front(card)) for deck in decks for card in deck.cards]

    @property
    def backs(self):
        decks = self.game.piles.values()
        return [(d.back_of(card), filled(d.for_back(card))) for d in decks for card in d.cards]

    @property
    def names(self):
        """The first field of each card, by deck."""
        return {
            name: [str(next(iter(card.fields.values()))) for card in deck.cards]
            for name, deck in self.game.decks.items()
        }

    @property
    def questions(self):
        return [one for one in (*self.report, *self.plan.print_questions) if one.choices]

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
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(data.encode() if isinstance(data, str) else data)
        report, plan = Report(), Plan()
        game = load_game(
            tmp_path / next(iter(files)), report, lang=lang, overrides=overrides, plan=plan
        )
        return Loaded(game, report, plan)

    return load


@pytest.fixture
def answer(load):
    """Load a file that raises one question, and then with each answer that is a setting."""

    def answer(files, code, **flags):
        [question] = load(files, **flags).questions
        assert (question.code, question.severity) == (code, "error")
        each = [load(files, **answered(flags, c.settings)) for c in question.choices if c.settings]
        assert [one.questions + one.problems for one in each] == [[]] * len(each)
        return each

    return answer


@pytest.fixture
def tabs():
    """A workbook, from each tab's rows as lines of CSV."""

    def tabs(edit=lambda book: None, **sheets):
        book, data = openpyxl.Workbook(), io.BytesIO()
        book.remove(book.active)
        for title, text in sheets.items():
            sheet = book.create_sheet(title.replace("_", " "))
            for line in text.split("\n"):
                sheet.append([cell or None for cell in line.split(",")])
        edit(book)
        book.save(data)
        return {"c.xlsx": data.getvalue()}

    return tabs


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
