"""Which of a workbook's tabs hold cards, and what the others say of them."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Literal

from pnp.diagnostics import Problem
from pnp.loading.headings import spelling
from pnp.loading.infer import vocabulary as vocab
from pnp.loading.infer.headings import count_known, find_headings
from pnp.loading.infer.table import is_sideways
from pnp.loading.infer.values import card_size, has_words, is_sentence, mostly, names_picture
from pnp.loading.plan import DeckSettings
from pnp.loading.readers.grid import TITLE_ROWS
from pnp.loading.readers.workbook import Tab
from pnp.model.deck import Deck

Verdict = Literal["cards", "other", "doubtful"]

_FEW = 5  # lines, which may be a few words about the workbook


@dataclass(eq=False)
class JudgedTab:
    tab: Tab
    columns: dict[str, list[str]]  # the filled values under each heading
    verdict: Verdict = "other"
    reason: str = ""

    @property
    def terms(self) -> set[str]:
        return set(map(vocab.term, self.columns))

    @property
    def names(self) -> set[str]:
        """What its rows are called."""
        worded = (heading for heading, values in self.columns.items() if mostly(has_words, values))
        heading = vocab.name_heading(self.columns) or next(worded, "")
        return set(map(spelling, self.columns.get(heading, ())))

    @property
    def is_unheaded(self) -> bool:
        """Whether its headings are only the names that pnp would give to its columns."""
        written = {text for row in self.tab.grid.rows[:TITLE_ROWS] for text in row.cells.values()}
        return written.isdisjoint(self.columns)

    @property
    def has_copies(self) -> bool:
        return any(term in vocab.COUNTING for term in self.terms)

    def is_titled(self, words: vocab.Words) -> bool:
        return any(word in words for word in vocab.words_of(self.tab.title))


def judge_tabs(tabs: list[Tab], deck: Deck) -> list[JudgedTab]:
    """If any tab that is not hidden has rows, at least one is taken for cards."""
    judged = [JudgedTab(tab, _columns(tab, deck)) for tab in tabs]
    filled = [one for one in judged if one.columns and not one.tab.hidden]
    clear = [one for one in filled if _is_plainly_cards(one, deck)]
    for one in judged:
        one.verdict, one.reason = _verdict(
            one, [other for other in clear if other is not one], deck
        )
    cards = [one for one in judged if one.verdict == "cards"]
    for index, one in enumerate(cards):
        for earlier in (other for other in cards[:index] if other.verdict == "cards"):
            fewer = min(one, earlier, key=lambda other: len(other.names))
            if len(one.names & earlier.names) > max(len(fewer.names) * 0.7, 2):
                one.verdict, one.reason = "doubtful", f'it repeats cards of "{earlier.tab.title}"'
    if not cards:
        doubtful = [one for one in filled if one.verdict == "doubtful"]
        for one in doubtful or filled[:1]:
            one.verdict, one.reason = "cards", "no other tab is likelier to hold the cards"
    return judged


def _columns(tab: Tab, deck: Deck) -> dict[str, list[str]]:
    """Nothing for a tab that cannot be read, or has no rows under its headings."""
    try:
        if tab.hidden or not (grid := tab.grid).rows:
            return {}
        if is_sideways(grid, deck):
            return {own[0]: own[1:] for row in grid.rows if (own := list(row.cells.values()))}
        headings = find_headings(grid, deck)
    except Problem:
        return {}
    rows = grid.rows[headings.start :]
    cells = headings.row.cells if rows else {}
    return {text: [row.cells[c] for row in rows if c in row.cells] for c, text in cells.items()}


def _is_plainly_cards(one: JudgedTab, deck: Deck) -> bool:
    is_headed = bool(vocab.name_heading(one.columns)) or count_known(one.columns, deck) > 1
    title = vocab.term(one.tab.title)
    is_headed |= len(one.columns) > 2 and title in (f"{term}s" for term in one.terms)  # `Monsters`
    is_headed &= not one.is_unheaded
    return is_headed and not one.is_titled(vocab.NOTES_TAB) and not one.is_titled(vocab.SPARE_TAB)


def _verdict(one: JudgedTab, decks: list[JudgedTab], deck: Deck) -> tuple[Verdict, str]:
    """`decks` are the other tabs that plainly hold cards."""
    if one.tab.hidden:
        return "other", "it is hidden"
    if not one.columns:
        try:
            return "other", "it has no rows under headings" if one.tab.grid.rows else "it is empty"
        except Problem as problem:
            return "doubtful", f"it cannot be read: {problem.message}"
    if one.is_titled(vocab.SPARE_TAB):
        return "other", "its title says that it is set aside"
    if _describes(one, decks):
        return "other", "it describes the other tabs"
    terms = one.terms
    is_alike = any(
        len(terms & other.terms) >= max(len(terms), len(other.terms)) * 0.7 for other in decks
    )
    if one.is_titled(vocab.NOTES_TAB) and not (is_alike and len(terms) > 2):
        is_cards = one.is_titled(vocab.CARD) and count_known(one.columns, deck) > 1
        if is_cards and not one.is_titled(vocab.ABOUT_CARDS_TAB):
            return "cards", "its title says so"
        return "other", "its title says that it holds notes or figures"
    if (user := _looked_up_by(one, decks)) and not (is_alike and one.has_copies):
        is_counted = one.has_copies and any(
            mostly(is_sentence, own) for own in one.columns.values()
        )
        return (
            "doubtful" if is_counted else "other",
            f'its rows are looked up by "{user.tab.title}"',
        )
    if _is_plainly_cards(one, deck) or is_alike or one.is_titled(vocab.CARD):
        return "cards", "it has the headings of cards"
    is_long = len(terms) == 1 and len(one.names) > _FEW
    is_list = len(terms) == 1 and (
        one.is_titled(vocab.LIST)
        or (is_long and vocab.is_heading(*one.columns) and not one.is_unheaded)
    )
    has_text = any(mostly(is_sentence, values) for values in one.columns.values())
    has_text &= not one.is_unheaded
    if is_list or (len(terms) > 1 and len(one.names) > 1 and (one.has_copies or has_text)):
        return "cards", "it is a table of names and texts" if not is_list else "it is a list"
    if is_long:
        return "doubtful", "it is a list, but has none of the usual headings"
    if len(one.names) > 1 and (not decks or (len(terms) > 2 and not terms & vocab.TOTAL.keys())):
        return "doubtful", "it is a table, but has none of the usual headings"
    return "other", "it has none of the headings of cards"


def _looked_up_by(one: JudgedTab, decks: list[JudgedTab]) -> JudgedTab | None:
    """The deck that has a column whose values are this tab's names, as `Type` has `Types`."""
    names = one.names
    for other in decks:
        for values in other.columns.values():
            used = set(map(spelling, values))
            is_sorting = len(used) < len(values) and used != other.names
            if is_sorting and len(used & names) > max(len(used), len(names)) * 0.6:
                return other
    return None


def _describes(one: JudgedTab, decks: list[JudgedTab]) -> bool:
    """Whether its rows are the other tabs or their columns, as in a table of sizes or of sums."""
    titles = {spelling(name) for other in decks for name in (other.tab.title, *other.columns)}
    first = set(map(spelling, next(iter(one.columns.values()))))
    return len(first & titles) * 2 > len(first)


def stated_in(judged: list[JudgedTab], title: str) -> DeckSettings:
    """The `size` and `back` that a tab of settings, or the deck's own title, gives to a tab."""
    found: DeckSettings = {}
    for one in judged:
        is_own = one.tab.title == title
        if not one.columns or not (is_own or one.verdict == "other"):
            continue
        rows = one.tab.grid.rows[: find_headings(one.tab.grid, Deck()).first if is_own else 100]
        for row in rows:
            cells = list(row.cells.values())
            pairs = [cells[:2]] if len(cells) > 1 else [re.split(": ?", cells[0], maxsplit=1)]
            if spelling(cells[0]) == spelling(title) and not is_own:
                top = next(other for other in rows if len(other.cells) > 1 or other is row).cells
                pairs = [[top.get(column, ""), text] for column, text in row.cells.items()]
            for label, value in (pair for pair in pairs if len(pair) == 2):
                if vocab.term(label) in vocab.SIZE and (size := card_size(value)):
                    found["size"] = size
                elif names_picture(value) and vocab.BACK.keys() & vocab.words_of(label):
                    found["back"] = value
    if (bracket := re.search(r"\((.+)\)", title)) and (size := card_size(bracket[1])):
        found["size"] = size
    return found
