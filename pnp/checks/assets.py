"""The icons, files and templates that a game names, looked for without rendering anything."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial

from pnp.assets.icons import IconLibrary
from pnp.checks.field_use import reads_field
from pnp.checks.fields import declared_values
from pnp.checks.subjects import at_field, cards_in_play
from pnp.checks.unprinted import check_unprinted
from pnp.designs.lookup import find_design
from pnp.designs.needs import takes_usual_fields
from pnp.diagnostics import Diagnostic, Hint, KeyPath, Problem, Report
from pnp.model.card import Card
from pnp.model.deck import Deck
from pnp.model.game import Game
from pnp.model.picture_face import IMAGE, picture_field
from pnp.text import markup
from pnp.text.slips import bold_slips, icon_slips

# What the bundled templates make of a field. A look makes the same of it as `classic`.
_ICON_FIELDS = {"classic": ("icon",), "token": ("icon", "back_icon"), "die": ("icon",)}
_IMAGE_FIELDS = {"classic": ("image",)}
_NO_QUOTING = "A cell cannot quote another column: type the value, or use a spreadsheet's formula."


def check_assets(game: Game, report: Report) -> None:
    finder = _Finder(game)
    report.extend(game.origin.print_questions)
    named: list[tuple[KeyPath, str]] = [(("icons", k), k) for k in game.icons]
    named += [(("theme", "icon"), game.theme.icon)] if game.theme.icon else []
    for path, name in named:
        if (found := finder.icon(name)) and (path[0] == "icons" or name not in game.icons):
            report.add(replace(found, span=game.span(*path)))
    for name, cards in cards_in_play(game).items():
        deck = game.piles[name]
        cards = list(map(deck.for_front, cards))
        front = "classic" if takes_usual_fields(deck.front, game.files) else deck.front
        for card in cards:
            report.extend(finder.on_card(name, card, (front, deck.back_of(card) or ""), deck))
    check_unprinted(game, report)
    for name, die in game.dice.items():
        for face in game.die_faces(name):
            report.extend(finder.on_card(name, face, (die.template,), None))
    for name, key, template in _templates(game):
        if found := finder.template(template):
            span = game.span(game.section_of(name), name, key)
            report.add(replace(found, span=span, component=name))


class _Finder:
    """Looks for icons, files and templates. Each gives its fault, with no place, or None."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._icons = IconLibrary(game.files, game.icons)
        self._reads_field = cache(partial(reads_field, game))
        self.icon, self.file = cache(self._icon), cache(self._file)

    def template(self, name: str) -> Diagnostic | None:
        try:
            design = find_design(name, self._game.files)
        except Problem as problem:
            return problem.at()
        return self.file(name) if "." in name and design.kind != "drawing" else None

    def on_card(
        self, component: str, card: Card, templates: tuple[str, ...], deck: Deck | None
    ) -> Iterator[Diagnostic]:
        icons = [(p, n) for p, value in card.scalars() for n in markup.icon_names(str(value))]
        yield from self._slips(component, card, templates)
        files: list[tuple[KeyPath, object]] = []
        for template in templates:
            for key in _ICON_FIELDS.get(template, ()):
                icons.append(((key,), str(card.fields.get(key, "")).strip("{} ")))
            files += [((key,), card.fields.get(key)) for key in _IMAGE_FIELDS.get(template, ())]
        for side, template in zip(("front", "back"), templates, strict=False):
            if template == IMAGE and (field := picture_field(card.fields, side)):
                files.append(((field,), card.fields[field]))
        for key, rule in deck.fields.items() if deck else ():
            nested = declared_values(card.fields.get(key), rule, (key,))
            files += [(path, value) for path, value, own in nested if own.type == "file"]
        # A faulty alias is reported where it is declared.
        faults = [
            (p, self.icon(name)) for p, name in icons if name and name not in self._game.icons
        ]
        faults += [(p, self.file(name)) for p, name in files if name and isinstance(name, str)]
        for path, one in ((path, one) for path, one in faults if one):
            is_field = one.code == "unknown-icon" and one.subject in card.fields
            hint = _NO_QUOTING if is_field else one.hint
            if one.severity == "error" and deck and path in _by_heading(deck, templates[0]):
                more = "To print without this column, leave it out with --skip or `skip:`."
                own = hint if isinstance(hint, Hint) else Hint(hint)
                controls = (*own.controls, "columns")
                hint = Hint(f"{hint} {more}".strip(), own.editor, controls, own.slip)
            said = one.code, one.message, hint, one.severity, one.subject
            yield at_field(component, card, path, *said)

    def _slips(
        self, component: str, card: Card, templates: tuple[str, ...]
    ) -> Iterator[Diagnostic]:
        names_alone = {(key,) for template in templates for key in _ICON_FIELDS.get(template, ())}
        is_shown = self._reads_field(component)
        for path, value in card.scalars():
            if isinstance(value, str) and path not in names_alone and is_shown(path[0]):
                for typed, message, hint in (*icon_slips(value, self._icons), *bold_slips(value)):
                    hint = _NO_QUOTING if "card." in typed else hint
                    yield at_field(
                        component, card, path, "stray-markup", message, hint, subject=typed
                    )

    def _icon(self, name: str) -> Diagnostic | None:
        try:
            self._icons.find(name)
        except Problem as problem:
            return problem.at()
        return None

    def _file(self, name: str) -> Diagnostic | None:
        try:
            self._game.files.locate(name, bundled=True)
        except Problem as problem:
            return problem.at()
        return self._game.files.notices.get(name)


def _by_heading(deck: Deck, front: str) -> set[KeyPath]:
    """The fields that are taken for icons or pictures only because of their headings."""
    keys = (*_ICON_FIELDS["classic"], *_IMAGE_FIELDS["classic"]) if front == "classic" else ()
    return {(key,) for key in keys if key not in (*deck.fields, *deck.columns)}


def _templates(game: Game) -> Iterator[tuple[str, str, str]]:
    for name, deck in game.piles.items():
        yield name, "front", deck.front
        if deck.back:
            yield name, "back", deck.back
    for parts in (game.dice, game.boxes):
        yield from ((name, "template", part.template) for name, part in parts.items())
