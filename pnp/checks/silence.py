"""The diagnostics that are dropped: codes under `ignore:`, and second reports of one fault."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from pnp.checks.subjects import damaged_names
from pnp.codes import CODES
from pnp.diagnostics import Diagnostic, Report, Span, suggest
from pnp.model.deck import Ignore
from pnp.model.game import Game
from pnp.model.values import slug

# The data checks and the renderer both come upon these.
_LOOKED_UP = ("unknown-icon", "missing-file", "file-case", "file-found", "outside-folder")


class Silence:
    """The codes that a game's `ignore:` settings name, by component and card."""

    def __init__(self, game: Game) -> None:
        self._silenced: set[tuple[str, str | None, str | None]] = set()
        for name, _, ignore in _ignores(game):
            ids = _ids(game, name) if ignore.cards else {}
            # A translated card keeps the id that was made from its original name.
            cards = [id for card in ignore.cards or () for id in ids.get(card, [slug(card)])]
            wanted: list[str | None] = [None] if ignore.cards is None else [*cards]
            self._silenced.update((ignore.code, name, card) for card in wanted)

    def covers(self, code: str, component: str | None, card: str | None) -> bool:
        return not self._silenced.isdisjoint(((code, component, None), (code, component, card)))


def unsilenced(game: Game, diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
    silence = Silence(game)
    said = [d for d in _once(list(diagnostics)) if not silence.covers(d.code, d.component, d.card)]
    return [found for found in said if not _is_consequence(game, found, said)]


def check_ignores(game: Game, damaged: set[str], report: Report) -> None:
    for name, index, ignore in _ignores(game):
        section = game.section_of(name)
        place = (section,) if section == "rulebook" else (section, name)
        if ignore.code not in CODES:
            hint = suggest(ignore.code, CODES) or "Write the word in brackets in the diagnostic."
            message = f'there is no diagnostic code "{ignore.code}"'
            span = game.span(*place, "ignore", index, "code")
            report.add(Diagnostic("error", "invalid-value", message, span, hint, name))
        ids = _ids(game, name) if ignore.cards else {}
        for card in () if name in damaged else ignore.cards or ():
            if card not in ids:
                hint = suggest(card, ids) or "Write a card's name or id, or leave `cards` out."
                message = f'there is no card "{card}" in {name}'
                span = game.span(*place, "ignore", index, "cards")
                report.add(Diagnostic("error", "unknown-reference", message, span, hint, name))


def _ignores(game: Game) -> Iterator[tuple[str, int, Ignore]]:
    for parts in (game.piles, game.dice, game.boxes):
        for name, part in parts.items():
            yield from ((name, index, ignore) for index, ignore in enumerate(part.ignore))
    for index, ignore in enumerate(game.rulebook.ignore if game.rulebook else ()):
        yield "rulebook", index, ignore


def _ids(game: Game, name: str) -> dict[str, list[str]]:
    """The ids that each name or id stands for."""
    deck = game.piles.get(name)
    ids: dict[str, list[str]] = {}
    for card in deck.cards if deck else game.die_faces(name) if name in game.dice else ():
        for key in dict.fromkeys((card.id, card.name)):
            ids.setdefault(key, []).append(card.id)
    return ids


def _is_consequence(game: Game, found: Diagnostic, said: list[Diagnostic]) -> bool:
    """A box finds nothing to hold, and another error says why its decks did not load."""
    box = game.boxes.get(found.component or "")
    if box is None or found.code != "no-cards":
        return False
    damaged = damaged_names(game, (one for one in said if one.component not in game.boxes))
    return bool(damaged if box.holds is None else damaged.intersection(box.holds))


def _once(diagnostics: list[Diagnostic]) -> list[Diagnostic]:
    """Of the reports of one missing thing, the one nearest to where its name was typed."""
    lookups: dict[tuple[str, str], list[Diagnostic]] = {}
    for found in diagnostics:
        if found.code in _LOOKED_UP and found.subject:
            # The HTML engine has resolved a path's leading dots by the time that it reports it.
            lookups.setdefault((found.code, found.subject.lstrip("./")), []).append(found)
    repeats = {repeat for alike in lookups.values() for repeat in _repeats(alike)}
    return [found for found in diagnostics if found not in repeats] if repeats else diagnostics


def _repeats(alike: list[Diagnostic]) -> Iterator[Diagnostic]:
    """The repeats. A setting's report is kept before a data check's, and that before a face's."""
    places: set[tuple[Span | None, str | None]] = set()
    cards: set[tuple[str | None, str | None]] = set()
    components: set[str | None] = set()  # None stands for the game's own settings
    for found in sorted(alike, key=lambda d: (d.component is not None, d.side is not None)):
        by_renderer = found.component and (found.side or not found.card)
        said_of_card = (found.component, found.card) in cards or None in components
        # A face can show another card's field, as a d4 does.
        borrowed = found.side and not found.field and found.component in components
        if (found.span, found.card) in places or (by_renderer and said_of_card) or borrowed:
            yield found
        places.add((found.span, found.card))
        cards.add((found.component, found.card))
        components.add(found.component)
