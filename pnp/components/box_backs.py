"""What the back of a box shows: a fan of its cards, a blurb and its contents."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain

from pnp.art.staging import is_beast
from pnp.components.cards import card_pieces
from pnp.diagnostics import Problem, suggest
from pnp.geometry.plane import Outline, Rect, Transform, rounded
from pnp.model.card import Card
from pnp.model.deck import Deck
from pnp.model.game import Game
from pnp.model.piece import Face, Item, Mark, Piece, Placement
from pnp.model.variety import varied
from pnp.scope.names import component_title
from pnp.text.scripts import layouts_can_set

_POKER_BOX = (63, 88)  # mm, for which templates/box.yaml is drawn
# Shares of the panel's height: a fan's top, and its foot over words and on a box too small for any.
_FAN_TOP, _FAN_FOOT, _FAN_FOOT_ALONE = 0.305, 0.625, 0.88
_SPARED = 0.1  # of that height, which the shortest blurb leaves to the title
_TITLE = 8  # mm, at least, between the thumb notch's safe zone and the fan
_SMALLEST_WORDED = 0.8  # of a box for poker cards
_CARDS, _TURN = 3, 5  # in a fan; degrees between two of them
_WORDY = 300  # characters of a card that may not fit on its front alone
_BLURB, _CONTENTS = 165, 70  # characters that a box for poker cards has room for
_CONTENTS_WORDS = {"decks": ("card", "cards"), "dice": ("die", "dice")} | {
    f"{one}s": (one, f"{one}s") for one in ("token", "standee", "dial", "divider", "board")
}
_COMMENT = re.compile(r"<!--.*?-->|\{#.*?#\}", re.DOTALL)
_MAY_NOT_PRINT = re.compile(r"<|\{[%#]|```")  # what follows a condition or a tag
_SENTENCE_END = re.compile(r"[.!?…](?=\s|$)|。")
_PROSE = re.compile(r"[^\W\d_][^{}\[\]<>|`_\\]*[.!?…。]")  # a paragraph with nothing to fill in


def shown_cards(game: Game, name: str, held: Mapping[str, int]) -> list[Piece]:
    """Those that `shows` names, or else the most striking that spoil nothing. Raises Problem."""
    box = game.boxes[name]
    if box.shows is not None:
        return [_named(game, reference, name) for reference in box.shows[:_CARDS]]
    pools = (game.lists[key].pool if key in game.lists else [key] for key in held or game.decks)
    decks = [key for key in dict.fromkeys(chain(*pools)) if key in game.decks]
    showable = [
        (piece, _is_striking(game.decks[key], card))
        for key in decks
        for card, piece in zip(game.decks[key].cards, card_pieces(game, key), strict=True)
        if _is_showable(game.decks[key], card)
    ]
    alike = [pair for pair in showable if pair[0].outline == showable[0][0].outline]
    best = varied((piece for piece, is_striking in alike if is_striking), _CARDS)
    rest = varied((piece for piece, is_striking in alike if not is_striking), _CARDS)
    return (best + rest)[:_CARDS]


def with_fan(back: Face, cards: Sequence[Piece]) -> Face:
    """The panel with these cards laid on it, the first on top. `box.fan` says where they lie."""
    settings = back.names["box"]
    assert isinstance(settings, Mapping)
    width, height = back.outline.width, back.outline.height
    is_worded = bool(_room(back.outline) or settings["blurb"])
    lower = _SPARED * max(1 - len(settings["blurb"]) / _BLURB, 0) * is_worded
    top = max((_FAN_TOP + lower) * height, settings["notch"] + back.safe + _TITLE)
    foot = height * (_FAN_FOOT + lower if is_worded else _FAN_FOOT_ALONE)
    cards = cards if foot - top > _TITLE else []
    room = Rect(0.05 * width, top, 0.9 * width, foot - top)
    seats = {1: (0.0,), 2: (0.5, -0.5), 3: (0.0, -1.0, 1.0)}.get(len(cards), ())
    laid = [_laid(card, room, seat, len(cards)) for card, seat in zip(cards, seats, strict=True)]
    fan = {"top": top, "foot": foot, "cards": len(cards), "over_words": is_worded}
    names = {**back.names, "box": {**settings, "fan": fan}}
    return replace(back, names=names, parts=tuple(chain(*reversed(laid))))


def blurb(game: Game, name: str, back: Outline) -> str:
    """The box's own, the game's, or else the rules' opening sentences that there is room for."""
    if (own := game.boxes[name].blurb) is not None or game.blurb:
        return game.blurb if own is None else own
    opening, most = _opening(game), _BLURB * _room(back)
    ends = (found.end() for found in _SENTENCE_END.finditer(opening) if found.end() <= most)
    return opening[: max((end for end in ends if not opening[:end].count("*") % 2), default=0)]


def _opening(game: Game) -> str:
    """The rules' first plain paragraph, if it stands near their start."""
    path = game.files.find(game.rulebook.file) if game.rulebook else None
    text = game.files.read(path).decode("utf-8-sig", "replace") if path else ""
    text = _MAY_NOT_PRINT.split(_COMMENT.sub("", text))[0]
    for block in re.split(r"\n\s*\n", text)[:4]:
        lines = (line for line in block.splitlines() if not line.startswith("#"))
        paragraph = " ".join(" ".join(lines).split())
        if _PROSE.fullmatch(paragraph) and layouts_can_set(paragraph):
            return paragraph
    return ""


def listed(game: Game, name: str, held: Mapping[str, int], back: Outline) -> list[str]:
    """What the box holds, with its decks by name if there is room. Empty if there is none."""
    word = game.words.get
    totals = Counter[str]()
    for key, count in held.items():
        section = game.section_of(key).replace("lists", "decks")
        shape = f"{game.tokens[key].shape}s" if section == "tokens" else ""
        totals[shape if shape in _CONTENTS_WORDS else section] += count
    decks = [
        f"{n}\xa0{component_title(game, key)}" for key, n in held.items() if key in game.decks and n
    ]
    cards, *others = (
        f"{count}\xa0{word(many, one if count == 1 else many)}"
        if (count := totals[section])
        else ""
        for section, (one, many) in _CONTENTS_WORDS.items()
    )
    others.append(word("rules", "rules") if game.boxes[name].rulebook and game.rulebook else "")
    is_split = len(decks) > 1 and not any(key in game.lists for key in held)
    for first in (decks if is_split else [cards], [cards]):
        line = contents_line(game, things := [*filter(None, (*first, *others))])
        if any(totals.values()) and len(line) <= _CONTENTS * _room(back) and layouts_can_set(line):
            return things
    return []


def contents_line(game: Game, things: Sequence[str]) -> str:
    return f"{game.words.get('contents', 'Contents')}: {', '.join(things)}" if things else ""


def _room(back: Outline) -> float:
    """The room for words, as a share of that on a box for poker cards. 0 on a small box."""
    scale = min(back.width / _POKER_BOX[0], back.height / _POKER_BOX[1], 1.1)
    return scale**4 if scale >= _SMALLEST_WORDED else 0


def _is_showable(deck: Deck, card: Card) -> bool:
    is_wordy = deck.overflow == "back" and sum(map(len, map(str, card.fields.values()))) > _WORDY
    return card.copies > 0 and deck.may_show(card) and not is_wordy


def _is_striking(deck: Deck, card: Card) -> bool:
    """Whether it shows the designer's own picture, a person or a drawn creature."""
    fields = deck.for_front(card).fields
    figure = {"icon": str(fields.get("icon") or "").strip("{} ")}
    return bool(fields.get("image") or deck.person_of(card)) or is_beast(figure)


def _named(game: Game, reference: str, box: str) -> Piece:
    if not (found := game.find_card(reference, *game.decks)):
        hint = suggest(
            reference, [card.name for deck in game.decks.values() for card in deck.cards]
        )
        span = game.span("boxes", box, "shows")
        raise Problem("unknown-reference", f'there is no card "{reference}"', hint, span)
    return next(piece for piece in card_pieces(game, found[0]) if piece.id == found[1].id)


def _laid(card: Piece, room: Rect, seat: float, count: int) -> list[Item]:
    """One card of a fan, with a white edge. `seat` runs from -1 to 1."""
    outline = card.outline
    scale = min(room.height / outline.height, 1.06 / max(count, 2.4) * room.width / outline.width)
    scale *= 1 - 0.09 * abs(seat)
    width = scale * outline.width
    reach = min(1.12 * width, (room.width - 1.1 * width) / (2 if count > 2 else 1))
    x, y = room.center[0] + seat * reach, room.center[1] + abs(seat) * 0.03 * room.height
    middle = outline.box.center
    place = (
        Transform.move(-middle[0], -middle[1])
        .then(Transform.scale(scale, scale))
        .then(Transform.turn(seat * _TURN, (0, 0)))
        .then(Transform.move(x, y))
    )
    cut = rounded(outline.box, card.corner_radius, 4) if card.corner_radius else outline.points
    edge = place.polygon(cut)
    return [
        Mark(edge, closed=True, stroke="#00000060", width=0.9),
        Placement(card.front, place, edge, marked=False),
        Mark(edge, closed=True, stroke="#ffffff", width=0.3),
    ]
