"""A cell of text. The rest of its column decides whether it is a word, a "no" or a list."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from pnp.diagnostics import KeyPath, Problem, describe_path, quoted
from pnp.model.card import Card
from pnp.model.values import AsTyped, Translated, folded, original, typed

YES = frozenset({
    "true", "yes", "y", "x", "1", "✓", "✔", "✅", "☑", "oui", "vrai", "ja", "wahr", "sí", "si",
    "sì", "verdadero", "vero", "sim", "verdadeiro", "waar", "tak", "prawda", "да", "истина",
})  # fmt: skip
NOTHING = frozenset({"-", "--", "–", "—", "n/a", "n.a."})  # typed to show that a cell is empty
NO = NOTHING | {
    "nope", "nah",
    "false", "no", "n", "f", "0", "none", "off", "✗", "✘", "❌", "☐", "non", "faux", "nein",
    "falsch", "falso", "não", "nao", "nee", "onwaar", "nej", "nie", "fałsz", "нет", "ложь",
}  # fmt: skip

# Whatever these hold is there to be read: a card may be called "No", or "Ann, the Bold".
_PROSE = frozenset({
    "id", "name", "title", "subtitle", "label", "text", "rules", "effect", "description", "notes",
    "flavor", "flavour", "term", "caption",
})  # fmt: skip
_LISTS = frozenset({"tags", "keywords", "traits"})
_SEPARATOR = re.compile(r"[,;\n]")
_FIGURE = re.compile(r"[+\-−]?\d+(?:,\d+|(?:,\d{3})+)")  # 1,5 and 1,000
_ITEM = re.compile(r"[^\s.!?:]+(?: [^\s.!?:]+){0,2}")  # up to three words, and no sentence
_COUNTED = re.compile(r"\d|\b[ivx]+$|\b\w$")  # Tier 2 is no slip for Tier 3, nor II for III


def split_items(text: str) -> list[str]:
    """Split at line breaks, else semicolons, else commas, so an item may hold a weaker mark."""
    mark = next((mark for mark in "\n;" if mark in text), ",")
    # Among commas that have a space after them, the one in "1,5 l" belongs to its number.
    parts = re.split(r",(?!(?<=\d,)\d)", text) if mark == "," and ", " in text else text.split(mark)
    return [item for part in parts if (item := part.strip().rstrip(",;"))]


def is_slip(one: str, other: str) -> bool:
    """Whether two folded words differ by one letter, or by two that have changed places."""
    if one == other or abs(len(one) - len(other)) > 1 or max(len(one), len(other)) < 4:
        return False
    at = next(n for n in range(len(one) + 1) if one[n : n + 1] != other[n : n + 1])
    a, b = one[at:], other[at:]
    is_near = a[1:] in (b, b[1:]) or a == b[1:] or a == b[1::-1] + b[2:]
    return is_near and not (_COUNTED.search(one) or _COUNTED.search(other))


class Column:
    """One field of all the cards of a deck. It looks at them only when it is asked."""

    def __init__(self, name: str, keys: tuple[str, ...], cards: Sequence[Card]) -> None:
        self._keys, self._cards = keys, cards
        self.name = name.casefold()
        self.is_prose = self.name.rpartition("_")[2] in _PROSE
        self._slips: dict[str, str] = {}

    @cached_property
    def _texts(self) -> list[str]:
        values = (value for card in self._cards for value in _under(card.fields, self._keys))
        return [text for value in values if (text := str(original(value)))]

    @cached_property
    def words(self) -> dict[str, str]:
        """Each different value as it was first typed, by its folded form."""
        return {folded(text): text for text in reversed(self._texts)}

    @cached_property
    def holds_answers(self) -> bool:
        """True of yes, no and maybe; not of N, S, E and W, in which N is no "no"."""
        others = self.words.keys() - YES - NO
        answers = sum(folded(text) not in others for text in self._texts)
        is_mostly = not YES.isdisjoint(self.words) and 2 * answers > len(self._texts)
        return len(others) <= 1 or is_mostly

    @cached_property
    def holds_lists(self) -> bool:
        """Its cells are short items, and some cell has several or its heading says so."""
        if self.is_prose or self.name == "type":
            return False
        several = (text for text in self.words if _SEPARATOR.search(text))
        if self.name not in _LISTS and all(map(_FIGURE.fullmatch, several)):
            return False
        return all(_ITEM.fullmatch(item) for text in self.words for item in split_items(text))

    @cached_property
    def has_separators(self) -> bool:
        return any(map(_SEPARATOR.search, self.words))

    def slip_for(self, word: str) -> str:
        """The value that a word was likely meant to be, if no card has the word itself."""
        if word not in self._slips:
            wanted = folded(word)
            near = (text for known, text in self.words.items() if is_slip(wanted, known))
            self._slips[word] = "" if wanted in self.words else next(near, "")
        return self._slips[word]

    def is_lone_slip(self, value: str, word: str) -> bool:
        """Whether only one card has this value, which is a word that others have, mistyped.

        A short word with one letter changed is likely a word of its own: Mace is not Mage.
        """
        own, other = folded(value), folded(word)
        if self.is_prose or not is_slip(own, other) or other not in self.words:
            return False
        is_other = len(own) == len(other) < 7 and sorted(own) != sorted(other)
        return not is_other and sum(folded(text) == own for text in self._texts) == 1


class Columns(dict[KeyPath, Column]):
    """The column of each path in these cards. The items of a list share one."""

    def __init__(self, cards: Sequence[Card], aliases: Mapping[str, str] | None = None) -> None:
        """`aliases` are what a template calls the fields that it knows by another name."""
        self.cards = cards
        self._fields = {alias: field for field, alias in (aliases or {}).items()}

    def __missing__(self, path: KeyPath) -> Column:
        keys = tuple(key for key in path if isinstance(key, str))
        own = (self._fields.get(keys[0], keys[0]), *keys[1:])
        self[path] = Column(keys[-1], own, self.cards) if keys == path else self[keys]
        return self[path]


class Cell(str):
    """Text just as a card has it. What an expression makes of it is ordinary text again."""

    _column: Column
    _path: KeyPath
    _card: Card | None = None  # None on the card that is being drawn, which its face knows

    def __bool__(self) -> bool:
        """A cell that says no is false, as a spreadsheet's FALSE is."""
        if not 0 < len(self) < 12 or self._column.is_prose:
            return len(self) > 0
        if (word := folded(self)) not in NO:
            return True
        return "+" in self._column.words if word in NOTHING else not self._column.holds_answers


class CellProblem(Problem):
    """What is wrong with one value. `field` is set if that is on the card being drawn."""

    field: KeyPath | None = None


def at_cell(value: Any, wrong: str, hint: str = "") -> CellProblem:
    """`wrong` goes on from the value, as in "is not a number"."""
    said = quoted(original(value)) if len(str(value)) else "a blank"
    problem = CellProblem("expression-error", f"{said} {wrong}", hint)
    if isinstance(value, Cell) and (card := value._card):
        problem.message += f' (the {describe_path(value._path)} of "{card.name}")'
        problem.span = card.span_of(*value._path)
    else:
        problem.field = getattr(value, "_field", None)
    return problem


def is_answer(value: Any) -> bool:
    """Whether it is a cell that says yes or no."""
    return isinstance(value, Cell) and (folded(value) in YES or (len(value) > 0 and not value))


def is_list(value: Any) -> bool:
    """Whether it is a cell of a column of lists. A number there is a list of one."""
    column = getattr(value, "_column", None) if isinstance(value, str | AsTyped) else None
    return column is not None and column.holds_lists


def items_of(cell: Cell | AsTyped) -> list[Any]:
    """A cell as a list. A name, or a code such as `2WU`, is a list of its letters."""
    if not isinstance(cell, Cell):
        return [cell]
    if folded(cell) in NOTHING:
        return []
    column = cell._column
    is_code = all(sign.isupper() or not (sign.isalpha() or sign in " {") for sign in cell)
    if column.name == "name" or (is_code and not (column.has_separators or column.holds_lists)):
        return list(cell)
    items, originals = split_items(cell), typed(split_items(str(original(cell))))
    if isinstance(cell, Translated) and len(items) == len(originals):
        return list(map(Translated.of, items, originals))
    return list(map(typed, items))


def _under(value: Any, keys: tuple[str, ...]) -> Iterator[Any]:
    if isinstance(value, list):
        for item in value:
            yield from _under(item, keys)
    elif not keys:
        yield value
    elif isinstance(value, Mapping) and keys[0] in value:
        yield from _under(value[keys[0]], keys[1:])
