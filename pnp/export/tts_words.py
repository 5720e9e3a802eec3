"""What Tabletop Simulator's tooltips say. They tell no more than the side that is up."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence

from pnp.assets.colors import parse_color
from pnp.diagnostics import KeyPath
from pnp.export.job import ExportJob
from pnp.model.card import Card
from pnp.model.piece import Face, Piece
from pnp.text import markup

_TAG = re.compile(r"\[(/?(?:[bisuc]|sub|sup|url(?:=[^]]*)?)|-|[0-9a-f]{6}(?:[0-9a-f]{2})?)\]", re.I)
_SENTENCE = 40  # characters, from which a value needs no label
_PROSE = ("name", "title", "text", "flavor", "flavour")  # fields that need none either
_COLORS = {
    "black": "#000", "white": "#fff", "grey": "#888", "red": "#c22", "orange": "#e82",
    "yellow": "#ed3", "green": "#384", "blue": "#25b", "purple": "#739", "pink": "#e9b",
    "brown": "#742",
}  # fmt: skip


def as_typed(text: str) -> str:
    """The game would take `[b]` and its like for formatting, so they get round brackets."""
    return _TAG.sub(r"(\1)", text)


def nickname(job: ExportJob, piece: Piece) -> str:
    """The card's name, unless only its back shows that."""
    backs = _shown(job, piece.back) if piece.back else {}
    card = piece.back and piece.back.card
    if card and (card.name_field,) in backs:
        name = _letters(card.name)
        if name not in map(_letters, _shown(job, piece.front).values()):
            return job.title(piece.component)
    return piece.name


def description(job: ExportJob, piece: Piece) -> str:
    """The fields that the front prints whole, and no others: the rest may be secrets."""
    card, lines = piece.front.card, dict[KeyPath, list[str]]()
    for path, text in _shown(job, piece.front).items():
        if card and path != (card.name_field,):
            # The values of one record, or of one list of words, share a line.
            whole = path[:-1] or path
            key = next(key for key in reversed(path) if isinstance(key, str))
            short = len(text) < _SENTENCE and key not in _PROSE
            label = key.replace("_", " ").capitalize()
            first = whole not in lines or isinstance(path[-1], str)
            lines.setdefault(whole, []).append(f"{label}: {text}" if short and first else text)
    return "\n".join(" · ".join(parts) for parts in lines.values())


def die_values(cards: Sequence[Card], ground: str) -> list[str]:
    """What each face reads as. Where two would read alike, all say what sets them apart."""
    values = [_result(card) for card in cards]
    fields = [{**card.fields, "color": card.fields.get("color") or ground} for card in cards]
    keys = dict.fromkeys(key for one in fields for key in one)
    notes: list[list[str]] = [[] for _ in cards]
    for key in sorted(keys, key=lambda key: key in ("color", "ink")):  # words before colours
        typed = [_reading(str(one.get(key, ""))) for one in fields]
        said = [_color_name(text) if key in ("color", "ink") else text for text in typed]
        said = said if len(set(said)) == len(set(typed)) else typed
        so_far = [(value, *note) for value, note in zip(values, notes, strict=True)]
        if len(Counter(zip(so_far, said, strict=True))) > len(set(so_far)):
            notes = [[*note, word] for note, word in zip(notes, said, strict=True)]
    return [
        f"{value} ({aside})" if (aside := ", ".join(filter(None, note))) else value
        for value, note in zip(values, notes, strict=True)
    ]


def _result(card: Card) -> str:
    """Its number, and then its words or else its icon's name."""
    fields = card.fields
    shown = (fields["value"], _reading(str(fields["text"])) or fields.get("icon", ""))
    return " ".join(filter(None, map(str, shown))) or "blank"


def _color_name(color: str) -> str:
    if not color or color.isalpha():
        return color
    given = parse_color(color)
    return min(
        _COLORS,
        key=lambda name: sum(
            (a - b) ** 2 for a, b in zip(given, parse_color(_COLORS[name]), strict=True)
        ),
    )


def _shown(job: ExportJob, face: Face) -> dict[KeyPath, str]:
    """Each field that this face prints whole, as it reads, in the card's order."""
    artwork = job.artworks.get(face)
    if face.card is None or artwork is None:
        return {}
    printed: dict[KeyPath | None, str] = {}
    for run in (run for block in artwork.measurements.blocks for run in block.runs):
        for text, origin in run.passages:
            printed[origin.field] = printed.get(origin.field, "") + _letters(text)
    shown = {}
    for path, value in face.card.scalars():
        text = job.game.card_text(str(value), path, face.component)
        if path in printed and _is_within(_letters(markup.plain(text)), printed[path]):
            shown[path] = _reading(text)
    return {path: text for path, text in shown.items() if text}


def _is_within(letters: str, printed: str) -> bool:
    """Line breaks, shadows and writing from the right all change the order, but not the count."""
    return not Counter(letters) - Counter(printed)


def _reading(text: str) -> str:
    """Card text without its emphasis, and with each icon's name in brackets."""
    runs = (run for word in markup.words(text) for run in word)
    return "".join(f"({run.text})" if run.icon else run.text for run in runs)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text)).casefold()
