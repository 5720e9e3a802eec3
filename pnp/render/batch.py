"""What both engines take and give. All of it pickles, as a batch may go to another process."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal, NamedTuple

from pnp.assets.colors import Color, parse_color
from pnp.assets.fonts import FontLibrary, missing_glyphs
from pnp.assets.icons import IconLibrary
from pnp.diagnostics import Diagnostic, KeyPath
from pnp.geometry.plane import Outline, Polygon
from pnp.model.artwork import (
    Bar,
    Measurements,
    Packed,
    PlacedImage,
    PlacedPicture,
    TextBlock,
    TextRun,
)
from pnp.model.origin import NOWHERE, Origin
from pnp.model.picture_face import PictureFace
from pnp.pixels.store import Store
from pnp.storage.cache import Cache
from pnp.storage.files import Files, Reads, digest

# Marks a gradient or a layer of scenery with a number: alike for equal ones, positive if opaque.
GRADIENT_KEY = "PnpGradient"
FIT_STEP = 0.25  # pt
_DESCENDERS = frozenset("gjpqyQ,;()çруфдцщ")


@dataclass(frozen=True)
class RenderSettings:
    """All that a picture depends on besides its job and the files that it reads."""

    root: Path
    icon_aliases: dict[str, str]
    min_font_size: float
    language: str
    dpi: int  # images are scaled down to about this
    cache: Cache = field(default=Cache(), repr=False)
    store: Store = field(default=Store(), repr=False)
    icon_colors: dict[str, str] = field(default_factory=dict)  # by alias


class Assets:
    """A game's files, fonts and icons, with a fresh record of what is read."""

    def __init__(self, settings: RenderSettings) -> None:
        self.settings = settings
        self.files = Files(settings.root)
        self.fonts = FontLibrary(self.files)
        self.icons = IconLibrary(self.files, settings.icon_aliases)

    def icon_color(self, name: str) -> Color | None:
        """The colour that `game.yaml` gives this alias."""
        color = self.settings.icon_colors.get(name)
        return parse_color(color) if color else None


class Job(NamedTuple):
    """A face with its template already filled in: equal jobs draw equal pictures."""

    engine: Literal["html", "layout"]
    outline: Outline
    bleed: float
    shared: Any  # what the jobs of one batch have in common, such as their style sheets
    content: Any
    origins: tuple[Origin, ...] = ()  # all that the content refers to; they are no part of its look
    content_digest: str = ""  # made once, for the cache's key and for the look


class Batch(NamedTuple):
    settings: RenderSettings
    jobs: list[Job]


class Page(NamedTuple):
    pdf: bytes
    number: int
    appearance: str
    measurements: Measurements


class Rendered(NamedTuple):
    pages: list[Page]  # one for each job
    reads: Reads


@dataclass
class Notes:
    """The measurements of one face, while it is being drawn."""

    blocks: list[TextBlock] = field(default_factory=list)
    pictures: list[PlacedPicture] = field(default_factory=list)
    images: list[PlacedImage] = field(default_factory=list)
    findings: list[Diagnostic] = field(default_factory=list)
    uses_bundled_icons: bool = False
    decorations: list[Polygon] = field(default_factory=list)
    picture_face: PictureFace | None = None
    bars: list[Bar] = field(default_factory=list)

    def note(
        self, findings: Iterable[Diagnostic], origin: Origin, region: Polygon | None = None
    ) -> None:
        """Add findings about one thing on the face."""
        self.findings += (
            replace(found, field=origin.field, drawn_at=origin.span, region=region)
            for found in findings
        )

    def adopt(self, own: Notes, picture: PlacedPicture) -> None:
        """Add what was noted while one picture was drawn."""
        self.note(own.findings, picture.origin, picture.quad or None)
        self.images += (image._replace(origin=picture.origin) for image in own.images)
        self.uses_bundled_icons |= own.uses_bundled_icons
        self.picture_face = self.picture_face or own.picture_face

    def note_missing(
        self, characters: str, runs: Iterable[TextRun], otherwise: Origin = NOWHERE
    ) -> None:
        """Report the characters that no font has, each where it came from."""
        written = [passage for run in runs for passage in run.passages]
        lost: dict[Origin, str] = {}
        for character in dict.fromkeys(characters):
            origins = [origin for text, origin in written if character in text] or [otherwise]
            for origin in dict.fromkeys(origins):
                lost[origin] = lost.get(origin, "") + character
        for origin, own in lost.items():
            self.note([missing_glyphs(own)], origin)

    def measurements(self) -> Measurements:
        words = [block.text for block in self.blocks]
        return Measurements(
            Packed.of(self.blocks),
            Packed.of(self.pictures),
            tuple(dict.fromkeys(self.images)),
            tuple(dict.fromkeys(self.findings)),
            self.uses_bundled_icons,
            Packed.of(self.decorations),
            picture_face=self.picture_face,
            bars=Packed.of(self.bars),
            overflows=any(block.overflows for block in self.blocks),
            wording=digest(repr((words, sorted({picture.name for picture in self.pictures})))),
            characters=tuple(self._characters().items()),
        )

    def _characters(self) -> dict[KeyPath, int]:
        passages = [one for block in self.blocks for run in block.runs for one in run.passages]
        for picture in self.pictures:
            passages += (picture.name, picture.origin), *picture.words
        drawn: dict[KeyPath, int] = {}
        for text, origin in passages:
            if origin.field:
                drawn[origin.field] = drawn.get(origin.field, 0) + len(text)
        return drawn


def ink_extent(text: str) -> tuple[float, float]:
    """How far a line's ink reaches above and below its baseline, roughly, in ems."""
    return 0.72, 0.01 if _DESCENDERS.isdisjoint(text) else 0.2
