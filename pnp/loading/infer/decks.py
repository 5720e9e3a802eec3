"""The decks in one card file: its tabs, its lists, and the tables and sizes within a tab."""

from __future__ import annotations

from typing import NamedTuple

from pnp.diagnostics import Choice, Problem, Span
from pnp.loading.infer import vocabulary as vocab
from pnp.loading.infer.headings import Headings, find_headings, next_table
from pnp.loading.infer.table import is_sideways
from pnp.loading.infer.values import card_sizes, has_words, mostly
from pnp.loading.plan import DeckPlan, DeckSettings
from pnp.loading.readers.grid import Grid, Row
from pnp.model.deck import Deck

_LISTS = 12  # side by side


class DeckSource(NamedTuple):
    """The part of a card file that is one deck."""

    title: str
    settings: DeckSettings  # those that pick it out


class Split(NamedTuple):
    decks: list[DeckSource]
    reason: str = ""
    whole: Choice | None = None  # how to read it as one deck, where that may be meant
    is_sure: bool = True


def split_grid(grid: Grid, deck: Deck, by_columns: bool = True) -> Split:
    """Empty if it is plainly one deck. Without `by_columns`, only other tables are sought."""
    try:
        if not grid.rows or is_sideways(grid, deck) or deck.key:
            return Split([])
        headings = find_headings(grid, deck)
    except Problem:  # it is reported when the deck is read
        return Split([])
    if not headings.is_stated and len(tables := _tables(grid, headings, deck)) > 1:
        return Split(tables, "it has several tables, each with its own headings")
    if not by_columns or not headings.is_written:
        return Split([])
    rows = grid.rows[headings.start : next_table(grid, headings, deck)]
    return _lists(headings.row, rows, deck) or _sizes(headings.row, rows, deck) or Split([])


def ask_which(part: DeckPlan, split: Split, span: Span) -> None:
    """For a deck whose file holds several. Only a file given alone can become them all."""
    message = f"this may hold {len(split.decks)} decks, as {split.reason}"
    choices = [
        Choice(f'This deck is "{title}"; add a deck for each other', settings)
        for title, settings in split.decks
    ]
    if part.plan.is_bare and (keys := [own["key"] for _, own in split.decks if "key" in own]):
        choices = [Choice("Each is a deck", {"key": keys})]
    part.ask("several-decks", message, span, *choices, *filter(None, [split.whole]))


def _tables(grid: Grid, headings: Headings, deck: Deck) -> list[DeckSource]:
    decks, index = [], headings.start - 1
    while headings.is_written and index < len(grid.rows):
        row, above = grid.rows[index], grid.rows[index - 1].cells if index else {}
        end = next_table(grid, Headings(row, index, index + 1, ""), deck)
        firsts = {one.cells.get(min(row.cells), "") for one in grid.rows[index + 1 : end]}
        # Its title stands above it, or in the first column of each of its cards.
        titles = [*above.values()] if len(above) == 1 else [*firsts] if end > index + 2 else []
        title = titles[0] if len(titles) == 1 and titles[0] else f"row {row.number}"
        decks.append(DeckSource(title, {"header_row": row.number}))
        index = end
    return decks


def _lists(header: Row, rows: list[Row], deck: Deck) -> Split | None:
    """Lists that stand side by side have no holes, and seldom end together."""
    headings = header.cells
    if not 1 < len(headings) <= _LISTS or deck.columns or deck.skip or deck.private:
        return None
    terms = [vocab.term(heading) for heading in headings.values()]
    others = (vocab.NAME, vocab.TEXT, vocab.TYPE, vocab.IMAGE, vocab.PRIVATE, vocab.BACK)
    if len(set(terms)) < len(terms) or any(term in words for term in terms for words in others):
        return None
    lists = [[row.cells[column] for row in rows if column in row.cells] for column in headings]
    for column, values in zip(headings, lists, strict=True):
        has_holes = any(column not in row.cells for row in rows[: len(values)])
        if has_holes or not mostly(has_words, values, 0.8) or len(set(values)) < len(values) * 0.8:
            return None
    shortest, longest = min(map(len, lists)), max(map(len, lists))
    are_paired = any(term in vocab.ANSWER for term in terms) and "prompts" not in terms
    are_paired |= any(term in vocab.MEANING or term in vocab.LANGUAGE for term in terms)
    are_lists = all(term in vocab.LIST for term in terms) and not are_paired
    has_gaps = any(mostly(lambda text: "__" in text, values) for values in lists)
    if not are_lists and (shortest == longest or (are_paired and shortest > longest * 0.8)):
        return None
    is_sure = are_lists or (has_gaps and shortest < longest * 0.8)
    first = next(iter(headings.values()))
    whole = Choice("Each row is one card", {"columns": {"name": first}})
    if question := vocab.likeliest(vocab.QUESTION, headings.values()):
        whole = Choice(whole.label, {"columns": {"text": question}})
    decks = [DeckSource(heading, {"key": heading}) for heading in headings.values()]
    reason = "its columns are lists" + " of different lengths" * (shortest < longest)
    return Split(decks, reason, whole, is_sure)


def _sizes(header: Row, rows: list[Row], deck: Deck) -> Split | None:
    column = next((c for c, text in header.cells.items() if vocab.term(text) in vocab.SIZE), None)
    if column is None or "size" in deck.model_fields_set:
        return None
    heading = header.cells[column]
    if heading in (*deck.skip, *deck.private, *deck.columns.values()) or deck.only_rows:
        return None
    values = list(dict.fromkeys(row.cells.get(column, "") for row in rows if len(row.cells) > 1))
    if not (sizes := card_sizes(list(filter(None, values)))):
        return None
    by_size: dict[str, list[str]] = {}
    for value in values:
        by_size.setdefault(sizes.get(value, "poker"), []).append(f"{heading}={value}")
    if len(by_size) == 1:
        return Split([DeckSource("", {"size": next(iter(by_size))})], f'"{heading}" gives its size')
    decks = [DeckSource(size, {"size": size, "only_rows": own}) for size, own in by_size.items()]
    whole = Choice("Print them all in one size", {"size": decks[0].title})
    return Split(decks, f'"{heading}" gives its cards several sizes', whole)
