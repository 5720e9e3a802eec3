"""From a manuscript to its galley, which is kept, so that most builds need no WeasyPrint."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple
from urllib.parse import quote

from markupsafe import Markup

from pnp.assets.fonts import missing_glyphs
from pnp.diagnostics import Diagnostic, Report, Span
from pnp.geometry.plane import Rect
from pnp.model.game import Game
from pnp.render.batch import RenderSettings
from pnp.render.html.pango import require_weasyprint
from pnp.rulebook.fitting import SPACINGS, USUAL
from pnp.rulebook.manuscript import Manuscript
from pnp.rulebook.script import Script
from pnp.rulebook.styles import page_head, style_sheet
from pnp.rulebook.tailpieces import least_room
from pnp.storage.files import Reads, digest, unchanged

_LARGEST_AMONG_PICTURES = 1.13  # times the usual size of type


class GalleyPage(NamedTuple):
    width: float
    height: float
    marks: tuple[tuple[int, Rect], ...]  # each plate's number and room
    filled: float  # the share of its depth that the text takes
    text: str


class Galley(NamedTuple):
    """The typeset text, still without its figures."""

    pdf: bytes
    pages: tuple[GalleyPage, ...]
    findings: tuple[Diagnostic, ...]
    reads: Reads


def set_galley(
    game: Game,
    settings: RenderSettings,
    manuscript: Manuscript,
    css: dict[str, str],
    report: Report,
    *,
    fit: bool = False,
) -> Galley:
    """`css` holds the game's style sheets by name; `fit` fills whole sheets. Raises Problem."""
    links = (Markup('<link rel="stylesheet" href="{}">').format(quote(name)) for name in css)
    head = page_head(game, manuscript.page)
    ours = style_sheet(game, manuscript.page, manuscript.first_page)
    styles = f"<style>{ours}</style>{''.join(links)}"
    html, script = f"{head}{styles}<body>{manuscript.body}", manuscript.script
    tailpiece = least_room(manuscript.ornaments, manuscript.page)
    key = digest(f"rulebook {settings!r} {script.file} {fit} {tailpiece} {html}")
    galley: Galley | None = settings.cache.get(key)
    if galley is None or not unchanged(galley.reads):
        require_weasyprint("To print the rest now, take `rulebook` out of game.yaml.")
        from pnp.rulebook.typeset import typeset

        spacings = (USUAL,) if manuscript.page.is_small else SPACINGS
        if manuscript.ornaments.has_scenery:  # a picture fills a page better than huge type does
            spacings = tuple(one for one in spacings if one.size < _LARGEST_AMONG_PICTURES)
        galley = typeset(html, settings, script.file, spacings if fit else (), tailpiece)
        settings.cache.put({key: galley})
    for name, fingerprint in galley.reads.items():
        game.files.reads.setdefault(name, fingerprint)
    for found in galley.findings:
        report.extend([found] if found.span else _placed(found, game, script, css))
    return galley


def _placed(found: Diagnostic, game: Game, script: Script, css: dict[str, str]) -> list[Diagnostic]:
    """At the line that holds its subject."""
    subject = found.subject
    styled = found.code in ("css-ignored", "font-not-found")

    def place(text: str) -> Span:
        property_name = text.partition(":")[0] + ":" if styled and ":" in text else text
        in_css = (
            Span(name, number)
            for wanted in (text, property_name)
            for name, sheet in css.items()
            for number, row in enumerate(sheet.split("\n"), 1)
            if wanted and wanted in row
        )
        keys = [("theme", "font"), ("theme", "title_font"), ("title",), ("subtitle",), ("author",)]
        values = [game.theme.font, game.theme.title_font, game.title, game.subtitle, game.author]
        written = dict(zip(keys, values, strict=True))
        written |= {("strings", key): value for key, value in game.strings.items()}
        in_settings = (game.span(*key) for key, value in written.items() if text and text in value)
        span = (None if styled else script.find(text)) or next(in_css, None)
        return span or next(in_settings, None) or Span(script.file)

    if found.code != "missing-glyph":
        return [replace(found, span=place(subject))]
    lost: dict[Span, str] = {}
    for character in subject:
        span = place(character)
        lost[span] = lost.get(span, "") + character
    return [replace(missing_glyphs(characters), span=span) for span, characters in lost.items()]
