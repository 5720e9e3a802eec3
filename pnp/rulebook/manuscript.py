"""The whole book as HTML, for one form: cover, contents, rules and back cover."""

from __future__ import annotations

from dataclasses import dataclass

from markupsafe import Markup, escape

from pnp.assets import icons
from pnp.diagnostics import Report
from pnp.model.game import Game
from pnp.model.piece import Artworks, Face
from pnp.model.printing import Rulebook
from pnp.render.renderer import Renderer
from pnp.rulebook.catalog import Catalog
from pnp.rulebook.figures import Figures
from pnp.rulebook.formats import PageFormat, page_format
from pnp.rulebook.live import live_filters, live_functions
from pnp.rulebook.plates import Plate
from pnp.rulebook.prose import Prose
from pnp.rulebook.script import Filler, Script
from pnp.rulebook.words import word
from pnp.text import markup

_CONTENTS_FROM = 2.5  # pages of rules, as estimated
_CHARACTER_AREA = 0.085  # mm² that a character of running text takes, for each pt² of its size


@dataclass(frozen=True)
class Manuscript:
    page: PageFormat
    script: Script
    body: str
    plates: list[Plate]
    artworks: Artworks
    uses_bundled_icons: bool


def write_manuscript(
    renderer: Renderer, rulebook: Rulebook, page: PageFormat, report: Report, face_report: Report
) -> Manuscript | None:
    """None if the file cannot be filled in. Faults of pictured faces go to `face_report`."""
    game = renderer.game

    def look(face: Face) -> object:
        artwork = renderer.render([face], face_report).get(face)
        return artwork and artwork.look

    path = game.files.locate(rulebook.file)
    filler, catalog = Filler(game.files.label(path), report), Catalog(game, renderer.names)
    figures = Figures(game, catalog, page, page_format(game, rulebook).column, look)
    functions = live_functions(game, catalog, figures, page, filler)
    names = {**renderer.names, **functions, "form": page.form}
    script = filler.fill(game.files.text(path), names, live_filters(game, filler))
    if script is None:
        return None
    prose, art = Prose(game, script, report), figures.cover()
    emblem = markup.icon_html(game.theme.icon) if game.theme.icon else Markup()
    emblem = prose.checked(emblem, game.span("theme", "icon"))
    subtitle = prose.checked(markup.to_html(game.card_text(game.subtitle)), game.span("subtitle"))
    faces = (shown.face for plate in figures.plates for shown, _ in plate.layers)
    artworks = renderer.render(faces, face_report)
    credited = prose.uses_bundled_icons or any(
        artwork.measurements.uses_bundled_icons for artwork in artworks.values()
    )
    credit = icons.CREDIT if page.is_small else icons.full_credit()
    credit = word(game, "credit", credit) if credited else ""
    title = prose.title or escape(game.title)
    parts = [
        _cover(game, title, subtitle, emblem, art),
        "" if page.is_small else _contents(game, prose, page),
        Markup("<main>{}</main>").format(prose.html),
        Markup('<p class="credit">{}</p>').format(credit)
        if page.is_small
        else _back_cover(game, title, emblem, credit),
    ]
    return Manuscript(page, script, "\n".join(parts), figures.plates, artworks, credited)


def _cover(game: Game, title: Markup, subtitle: Markup, emblem: Markup, art: Markup) -> Markup:
    alone = game.players and str(game.players) == "1"
    players = game.players and f"{game.players} {word(game, 'player' if alone else 'players')}"
    facts = (players, game.time, _version(game))
    words = title.striptags()
    # Capitals are about two thirds of an em wide; a title that still does not fit is shrunk.
    letters = max(*map(len, words.split()), len(words) / 2, 8) if words else 8
    return Markup(
        '<section class="cover {}"><div class="frame"></div><div class="emblem">{}</div>'
        '<div class="heading" data-fit style="--letters:{}"><div><div class="kind">{}</div>'
        '<div class="title">{}</div><div class="subtitle">{}</div></div></div>'
        '<div class="art">{}</div><div class="facts" data-fit><div>{}</div></div></section>'
    ).format(
        "with-art" if art else "with-emblem" if emblem else "bare",
        emblem,
        letters,
        word(game, "title"),
        title,
        subtitle,
        art,
        Markup(" ").join(Markup("<span>{}</span>").format(fact) for fact in facts if fact),
    )


def _contents(game: Game, prose: Prose, page: PageFormat) -> Markup:
    chapters = [heading for heading in prose.headings if heading.level == 1]
    html = str(prose.html)
    characters = len(prose.html.striptags()) + 150 * len(prose.headings) + 60 * html.count("<tr")
    pages = characters * _CHARACTER_AREA * page.type_size**2 / (page.column * page.depth)
    pages += 0.15 * html.count("<figure") + 0.5 * html.count('class="page-break"')
    pages += 0.1 * html.count('class="component"')
    if len(chapters) < 3 or pages < _CONTENTS_FROM:
        return Markup()
    row = Markup('<li><a href="#{}">{}</a></li>')
    return Markup(
        '<nav class="contents"><div class="contents-title">{}</div><ol>{}</ol></nav>'
    ).format(word(game, "contents"), Markup().join(row.format(c.anchor, c.html) for c in chapters))


def _back_cover(game: Game, title: Markup, emblem: Markup, credit: str) -> Markup:
    return Markup(
        '<section class="back-cover"><div class="imprint"><div class="emblem">{}</div>'
        '<div class="title">{}</div><p>{}</p><p>{}</p></div><p class="credit">{}</p></section>'
    ).format(emblem, title, game.author, _version(game), credit)


def _version(game: Game) -> str:
    return f"{word(game, 'version')} {game.version}" if game.version else ""
