"""Dice and decks as one thing: a source of faces or cards, from which a pool is taken."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from numbers import Real

from pnp.diagnostics import suggest
from pnp.model.meaning import is_nothing
from pnp.model.values import folded
from pnp.odds.refusals import MAX_DIGITS, MAX_POOL, invalid, too_large
from pnp.odds.results import Outcome

Fields = Mapping[str, object]

_WHOLE = re.compile(rf"[-+]?(0|[1-9][0-9]{{0,{MAX_DIGITS - 1}}})")


def normalized(value: object) -> object:
    """One spelling for each value: a spreadsheet's "3" and 3.0 are 3, and a blank is None."""
    if is_nothing(value) and not isinstance(value, list | dict):
        return None
    if isinstance(value, str):
        number = value.replace("−", "-")
        return int(number) if _WHOLE.fullmatch(number) else value
    if isinstance(value, int) and not isinstance(value, bool):
        return int(value)
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value


def face_fields(face: object) -> Fields:
    if not isinstance(face, Mapping):
        face = {"text" if isinstance(face, str) else "value": face}
    text = normalized(face.get("text"))
    return {**face, "value": text} if face.get("value") is None and type(text) is int else face


def find_name(name: str, names: Iterable[str]) -> str | None:
    """The name as it is really spelt: `_` stands for a hyphen or a space."""
    names = list(names)
    matches = [name] if name in names else [each for each in names if typable(each) == name]
    if len(matches) > 1:
        raise invalid(f'"{name}" could be "{matches[0]}" or "{matches[1]}".', "Rename one.")
    return matches[0] if matches else None


def typable(name: str) -> str:
    return re.sub(r"[- ]", "_", name)


def choices(word: str, options: Iterable[str]) -> str:
    """A hint for a word that is none of `options`."""
    names = list(dict.fromkeys(options))
    listed = ", ".join(names[:12]) + (", …" if len(names) > 12 else ".")
    return suggest(word, names) or (f"Choose from: {listed}" if names else "")


@dataclass(frozen=True)
class Source:
    """The faces of a die or the cards of a deck, each with its number of copies."""

    name: str
    items: tuple[tuple[Fields, int], ...]
    noun: str  # "face" or "card"

    @property
    def size(self) -> int:
        return sum(copies for _, copies in self.items)

    def field(self, name: str) -> str:
        names = list(dict.fromkeys(key for fields, _ in self.items for key in fields))
        found = find_name(name, names)
        if found is None:
            raise invalid(
                f'No {self.noun} of {self.name} has a field "{name}".',
                choices(name, map(typable, names)),
            )
        return found


@dataclass(frozen=True)
class Pool:
    """Several dice rolled together, or a hand of cards."""

    source: Source
    size: int
    replaced: bool  # a face can come up again; a drawn card cannot
    field: str | None = None

    def __post_init__(self) -> None:
        if self.size > MAX_POOL:
            raise too_large(f"A roll or a draw takes at most {MAX_POOL} dice or cards.")
        if not self.source.size:
            raise invalid(f"There are no {self.source.noun}s in {self.source.name}.")
        if not self.replaced and self.size > self.source.size:
            raise invalid(
                f"Cannot draw {self.size} cards: {self.source.name} has {self.source.size}.",
                "Draw fewer.",
            )

    def values(self) -> Counter[Outcome | None]:
        """How many faces or cards show each number or word; None counts the blanks."""
        if self.field is None and self.source.noun == "card":
            raise invalid(
                f"Say which field of {self.source.name} to use.",
                'Write draw(3, deck).cost for a field, or draw(3, deck, type="Spell") to count.',
            )
        keys = (self.field,) if self.field else ("value", "text", "icon")
        found: Counter[Outcome | None] = Counter()
        spelt: dict[str, str] = {}  # Spell and spell are one outcome
        for fields, copies in self.source.items:
            shown = (normalized(fields.get(key)) for key in keys)
            value = next((each for each in shown if each is not None), None)
            if not (value is None or isinstance(value, int | str)):
                kind = value if isinstance(value, Real) else "a list or a record"
                raise invalid(
                    f'"{keys[0]}" in {self.source.name} holds {kind}, not a whole number or word.',
                    "You can still count it with a test, such as count(…, cost > 1).",
                )
            if isinstance(value, str):
                value = spelt.setdefault(folded(value), str(value))
            found[int(value) if isinstance(value, int) else value] += copies
        return found

    def shows_a_word(self) -> bool:
        """Whether this is a single die or card, which can show a word."""
        return self.size == 1 and any(isinstance(value, str) for value in self.values())

    def numbers(self) -> Counter[int | None]:
        """As `values`, where a face with only a word or an icon is a blank."""
        found: Counter[int | None] = Counter()
        hint = 'Count words and icons, as in count(roll(3, die), "skull").'
        for value, copies in self.values().items():
            if isinstance(value, str) and self.field:
                raise invalid(
                    f'"{self.field}" in {self.source.name} holds "{value}", which is not a number.',
                    f'Count instead, as in count(…, {typable(self.field)}="{value}").',
                )
            found[value if isinstance(value, int) else None] += copies
        if set(found) == {None}:
            raise invalid(f"No {self.source.noun} of {self.source.name} has a number.", hint)
        return found

    def scores(self) -> Counter[int]:
        """As `numbers`, where a blank scores 0."""
        found: Counter[int] = Counter()
        for number, copies in self.numbers().items():
            found[number or 0] += copies
        return found
