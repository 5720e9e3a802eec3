"""Pieces, or faces of a die, that look alike though their names or values differ."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple, TypeVar

from pnp import thresholds
from pnp.checks.field_use import kept_off, making_private, reads_field
from pnp.checks.silence import Silence
from pnp.checks.subjects import listing
from pnp.codes import RULES
from pnp.diagnostics import Choice, Diagnostic, plural, quoted
from pnp.geometry.plane import MM_PER_INCH
from pnp.loading.source import is_game_file
from pnp.model.artwork import Artwork
from pnp.model.card import Card
from pnp.model.cells import NO, YES
from pnp.model.game import Game
from pnp.model.meaning import same
from pnp.model.piece import Artworks, Face
from pnp.model.values import folded, is_blank
from pnp.storage.cache import Cache
from pnp.storage.files import digest

_CODE = "look-alike"
Sides = tuple[Face, ...]  # all the faces of one piece
Item = TypeVar("Item")


class _Twin(NamedTuple):
    face: Face  # its front
    card: Card  # as it was written
    values: dict[str, Any]  # of the fields that should show


def faultless_pieces(
    game: Game, artworks: Artworks, found: Iterable[Diagnostic]
) -> dict[tuple[str, str], Sides]:
    """The pieces with no error in `found`. To compare a faulty one would only repeat its error."""
    faults = [one for one in found if one.severity == "error" and one.code not in RULES]
    faulty = {(one.component, one.card) for one in faults}
    every = _pieces(game, artworks).items()
    return {key: sides for key, sides in every if faulty.isdisjoint((key, (key[0], None)))}


def twin_findings(
    game: Game, faultless: Mapping[tuple[str, str], Sides], artworks: Artworks, cache: Cache
) -> Iterator[Diagnostic]:
    """One error for each component and set of fields."""
    silence = Silence(game)
    pieces = {sides: key for key, sides in faultless.items() if not silence.covers(_CODE, *key)}
    pairs: dict[object, list[tuple[_Twin, _Twin, list[str]]]] = {}
    twins = _Twins(game)
    for group in alike(pieces, artworks, cache):
        firsts: dict[str, _Twin] = {}  # by component
        for twin in (twins.of(sides[0], pieces[sides][1]) for sides in group):
            for first in firsts.values():
                if _comparable(game, first.face, twin.face) and (keys := _differing(first, twin)):
                    pairs.setdefault((twin.face.component, *keys), []).append((first, twin, keys))
                    break
            firsts.setdefault(twin.face.component, twin)
    return (_error(game, *own[0], len(own) - 1) for own in pairs.values())


def _pieces(game: Game, artworks: Artworks) -> dict[tuple[str, str], Sides]:
    """By component and card. A finished picture is as its artist made it, and is left out."""
    pieces: dict[tuple[str, str], Sides] = {}
    judged = {*game.piles, *game.dice}
    for face in artworks:
        if face.card and face.component in judged:
            key = face.component, face.card.id
            pieces[key] = (*pieces.get(key, ()), face)
    return {
        key: sides
        for key, sides in pieces.items()
        if not artworks[sides[0]].measurements.picture_face
    }


class _Twins:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._cards: dict[str, dict[str, Card]] = {}
        self._unshown: dict[str, set[str]] = {}

    def of(self, face: Face, id: str) -> _Twin:
        name = face.component
        if name not in self._cards:
            deck = self._game.piles.get(name)
            cards = deck.cards if deck else self._game.die_faces(name)
            self._cards[name] = {card.id: card for card in cards}
            self._unshown[name] = kept_off(deck) if deck else {"id"}
        card = self._cards[name][id]
        shown = {key: one for key, one in card.fields.items() if key not in self._unshown[name]}
        return _Twin(face, card, shown)


def _comparable(game: Game, one: Face, other: Face) -> bool:
    if one.component != other.component:
        # A die is known by its other faces, and a pile with no cards is only named after its key.
        decks = [game.piles.get(face.component) for face in (one, other)]
        return all(deck and (deck.cards_from or deck.generate) for deck in decks)
    # A face of a d4 shows the results at its corners, which may be alike by right.
    results: list[Any] = [face.names.get("results", ()) for face in (one, other)]
    first, second = ([result["card"] for result in own] for own in results)
    return len(first) < 2 or first != second


def _differing(one: _Twin, other: _Twin) -> list[str]:
    return [
        key
        for key, value in one.values.items()
        if key in other.values and not _means_the_same(value, other.values[key])
    ]


def _means_the_same(one: Any, other: Any) -> bool:
    """As in a condition; a blank and a "no" are the same too, as are "yes" and "x"."""
    words = {folded(one), folded(other)}
    return same(one, other) or words <= {"", *NO} or words <= YES


def _error(game: Game, first: _Twin, twin: _Twin, keys: list[str], others: int) -> Diagnostic:
    name, key = twin.face.component, keys[0]
    is_die = name in game.dice
    own, its = (_named(one, is_die) for one in (twin, first))
    its += f" of {first.face.component}" if first.face.component != name else ""
    its += f" ({first.card.span})" if first.card.span != twin.card.span else ""
    values = (one.values[key] for one in (twin, first))
    message = f"{own} prints just like {its}, but differs in {listing(keys)}: "
    message += " against ".join("a blank" if is_blank(value) else quoted(value) for value in values)
    noun = "face" if is_die else "piece"
    message += f". The same goes for {plural(others, f'other {noun}')}" if others else ""
    template = twin.face.template or ""
    remedy = f'Make "{template}" show the difference, or choose another design or a larger size'
    choices = [Choice(remedy)]
    if twin.card.name_field not in keys and not any(map(reads_field(game, name), keys)):
        choices.append(making_private(game, name, keys))
    if is_game_file(game.origin.source):
        choices.append(Choice("They are meant to be alike", {"ignore": [_CODE]}))
    return Diagnostic(
        "error", _CODE, f"{name}: {message}", twin.card.span_of(key) or twin.face.span,
        f"{remedy}.", name, twin.card.id,
        twin.face.side, field=(key,), subject=key, choices=tuple(choices),
    )  # fmt: skip


def _named(twin: _Twin, is_die: bool) -> str:
    return twin.card.id.replace("-", " ") if is_die else f'"{twin.card.name}"'


def alike(pieces: Iterable[Sides], artworks: Artworks, kept: Cache) -> Iterator[list[Sides]]:
    """Each group of two or more. Only pieces with equal words and pictures are drawn in pixels."""

    def says(piece: Sides) -> Hashable:
        return tuple((face.outline, artworks[face].measurements.wording) for face in piece)

    def shows(side: int, piece: Sides) -> str:
        return pixels[artworks[piece[side]]]

    for candidates in _groups(pieces, says):
        groups = [candidates]
        for side in range(len(candidates[0])):
            pixels = _pixels([artworks[one[side]] for group in groups for one in group], kept)
            groups = [part for group in groups for part in _groups(group, partial(shows, side))]
        yield from groups


def _groups(items: Iterable[Item], key: Callable[[Item], Hashable]) -> list[list[Item]]:
    groups: dict[Hashable, list[Item]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return [group for group in groups.values() if len(group) > 1]


def _pixels(arts: Sequence[Artwork], kept: Cache) -> dict[Artwork, str]:
    """A digest of what each shows within its trim."""
    if len({art.appearance for art in arts}) < 2:
        return dict.fromkeys(arts, "")
    from pnp.pdf.raster import rasterize

    keys = {art: digest(repr(("pixels", art.appearance, art.width, art.bleed))) for art in arts}
    known: dict[str, str] = kept.get_many(set(keys.values()))
    longest = max(arts[0].width, arts[0].height)
    scale = min(thresholds.TWIN_SCALE, thresholds.TWIN_PIXELS / longest)
    batches: dict[int, dict[str, Artwork]] = {}
    for art, key in keys.items():
        if key not in known:
            batches.setdefault(id(art.pdf), {})[key] = art
    for batch in batches.values():
        pdf, pages = next(iter(batch.values())).pdf, [art.page for art in batch.values()]
        images = rasterize(pdf, pages, dpi=scale * MM_PER_INCH)
        for (key, art), image in zip(batch.items(), images, strict=True):
            edge = int(art.bleed * scale) + 1
            trim = edge, edge, max(image.width - edge, edge), max(image.height - edge, edge)
            known[key] = digest(image.crop(trim).tobytes())
        kept.put({key: known[key] for key in batch})
    return {art: known[key] for art, key in keys.items()}
