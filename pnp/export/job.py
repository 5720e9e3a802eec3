"""What a target is given."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from pnp.assets import icons
from pnp.assets.fonts import FontLibrary
from pnp.components.die_faces import die_faces
from pnp.diagnostics import Diagnostic, Report, Severity
from pnp.export.targets import Choices
from pnp.export.zips import Entry
from pnp.impose.captions import version_name
from pnp.model.artwork import Artwork
from pnp.model.game import Game
from pnp.model.piece import Artworks, Piece, Sheet, by_component
from pnp.pixels.inks import Profile
from pnp.scope.names import component_title, game_title
from pnp.storage.workers import Runner


@dataclass(frozen=True)
class ExportJob:
    target: str
    choices: Choices
    game: Game
    report: Report
    runner: Runner
    pieces: Sequence[Piece] = ()
    artworks: Artworks = field(default_factory=dict)
    fonts: FontLibrary | None = None
    sheets: Mapping[str, list[Sheet]] = field(default_factory=dict)
    rulebook: Mapping[str, bytes] = field(default_factory=dict)  # by the end of the file's name
    book: Sequence[Artwork] = ()  # the rulebook's single pages, with bleed
    profile: Profile | None = None  # of the press, if the files are to be CMYK
    archives: Mapping[str, Iterable[Entry]] = field(default_factory=dict)  # a release's zips
    build_command: str = ""  # the one that prints `sheets`

    @property
    def components(self) -> dict[str, list[Piece]]:
        return by_component(self.pieces)

    @property
    def shows_icons(self) -> bool:
        """Whether the bundled icons are owed their credit."""
        drawn = (*self.artworks.values(), *self.book)
        return any(art.measurements.uses_bundled_icons for art in drawn)

    def credit_lines(self, *, short: bool = False) -> list[str]:
        """The game with its version, its author, and the icons' credit if it is owed."""
        game = self.game
        icon_credit = (icons.CREDIT if short else icons.full_credit()) * self.shows_icons
        lines = f"{game_title(game)} {version_name(game.version)}".strip(), game.author, icon_credit
        return list(filter(None, lines))

    def file(self, ending: str) -> str:
        """The name of a file that is about the whole game."""
        return f"{self.game.origin.slug}-{ending}"

    def title(self, component: str) -> str:
        return component_title(self.game, component)

    def shares_back(self, pieces: Iterable[Piece]) -> bool:
        """Whether one picture serves as the back of them all."""
        return len({piece.back and self.artworks.get(piece.back) for piece in pieces}) == 1

    def say(
        self, severity: Severity, code: str, component: str, message: str, hint: str = ""
    ) -> None:
        """Report something about a whole component, at its place in game.yaml."""
        keys = ("size",) if code == "unsupported-size" else ()
        span = self.game.span(self.game.section_of(component), component, *keys)
        self.report.add(Diagnostic(severity, code, message, span, hint, component))

    def leave_out(self, component: str, reason: str, hint: str = "") -> None:
        self.say("warning", "not-exported", component, f'"{component}" is left out: {reason}', hint)

    def die_sides(self, die: Piece) -> list[Piece]:
        """Each face of a die as a flat piece of its own, in the order written."""
        name, title = die.component, self.title(die.component)
        return [
            Piece("sticker", name, f"face-{n}", f"{title} {n}", face, None, die.copies)
            for n, face in enumerate(die_faces(self.game, name), 1)
        ]
