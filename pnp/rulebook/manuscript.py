"""The whole book as HTML, for one form: cover, contents, rules and back cover."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass

from markupsafe import Markup, escape

from pnp.assets import icons
from pnp.diagnostics import Report
from pnp.model.game import Game
from pnp.model.piece import Face
from pnp.model.printing import Rulebook
from pnp.rulebook.catalog import SharedArtworks
from pnp.rulebook.covers import Cover
from pnp.rulebook.figures import Figures
from pnp.rulebook.formats import PageFormat, page_format
from pnp.rulebook.live import live_filters, live_functions
from pnp.rulebook.ornaments import Ornaments
from pnp.rulebook.plates import Plate
from pnp.rulebook.prose import Excerpt, Prose
from pnp.rulebook.script import Filler, Script
from pnp.rulebook.summary import MOST_LETTERS, turn_summary
from pnp.rulebook.words import word
from pnp.text import markup

_STYLES_THE_COVER = re.compile(r"\.cover\b")
_CONTENTS_FROM = 6  # pages of rules, as estimated; fewer are quicker to leaf through
_BRIEF = 100  # characters; a summary this short leaves the imprint its full size
_CHARACTER_AREA = 0.085  # mm² that a character of running text takes, for each pt² of its size


@dataclass(frozen=True)
class Manuscript:
    page: PageFormat
    script: Script
    body: str
    figures: Figures  # which holds the plates that the body has room for
    ornaments: Ornaments
    uses_bundled_icons: bool
    excerpts: list[Excerpt]
    own_faces: list[Face]  # drawn for the cover alone
    length: float  # pages of rules, as estimated
    has_summary: bool  # on its back cover
    first_page: int = 1  # its number; above 1, these are spare pages, without covers

    @property
    def has_index(self) -> bool:
        return 'class="card-index"' in self.body


def write_manuscript(
    shared: SharedArtworks, rulebook: Rulebook, page: PageFormat, report: Report, css: str = ""
) -> Manuscript | None:
    """`css` is the game's own. None if the file cannot be filled in."""
    renderer, game, catalog = shared.renderer, shared.renderer.game, shared.catalog
    path = game.files.locate(rulebook.file)
    filler = Filler(game.files.label(path), report)
    book = page_format(game, rulebook)
    figures = Figures(shared, page, book.column)
    ornaments = Ornaments(shared, rulebook, figures, page, css)
    cover = Cover(game, shared, figures, ornaments, page, book)
    functions = live_functions(game, catalog, figures, cover, page, filler)
    names = {**renderer.names, **functions, "form": page.form}
    script = filler.fill(game.files.text(path), names, live_filters(game, filler))
    if script is None:
        return None
    lifts = page.form == "pages" and page.has_back and not page.is_pocket
    prose = Prose(game, script, report, lift_summary=lifts, is_paged=page.form != "html")
    emblem = markup.icon_html(game.palette.icon) if game.palette.icon else Markup()
    emblem = prose.checked(emblem, game.span("theme", "icon"))
    subtitle = prose.checked(markup.to_html(game.card_text(game.subtitle)), game.span("subtitle"))
    title = prose.title or escape(game.title)
    front = cover.html(title, subtitle, emblem, styled=bool(_STYLES_THE_COVER.search(css)))
    text = ornaments.dressed(prose.html)
    repeats = lifts and ornaments.has_scenery and "reference" in rulebook.fill
    summary = prose.summary or (turn_summary(prose) if repeats else Markup())
    if lifts and ornaments.has_scenery and not summary and 0 < len(game.blurb) <= MOST_LETTERS:
        blurb = prose.checked(markup.to_html(game.card_text(game.blurb)), game.span("blurb"))
        summary = Markup('<p class="blurb">{}</p>').format(blurb)
    summary = ornaments.showcase.with_tables(summary, 0.62) if ornaments.showcase else summary
    summary = ornaments.with_painted_icons(summary)
    back = cover.back(title, subtitle, summary) if page.has_back else Markup()
    artworks = shared.of(_faces_of([*figures.plates, *filter(None, [ornaments.paper])]))
    credited = prose.uses_bundled_icons or ornaments.uses_bundled_icons
    credited |= any(artwork.measurements.uses_bundled_icons for artwork in artworks.values())
    credit = (
        icons.full_credit() if page.form == "html" else icons.CREDIT
    )  # a PDF holds the full one
    credit = Markup('<p class="credit">{}</p>').format(word(game, "credit", credit) * credited)
    kind = " with-summary" if len(summary.striptags()) > _BRIEF else ""
    parts = [
        front,
        "" if page.is_small else _contents(game, prose, page),
        Markup("<main>{}</main>").format(text),
        Markup('<section class="back-cover{}">{}{}</section>').format(kind, back, credit)
        if back
        else credit,
    ]
    is_summed_up = bool(prose.summary) or "<table" in summary
    return Manuscript(
        page, script, "\n".join(parts), figures, ornaments, credited,
        prose.excerpts, cover.own_faces, _length(prose, page), is_summed_up,
    )  # fmt: skip


def _faces_of(plates: Iterable[Plate]) -> list[Face]:
    return [layer.shown.face for plate in plates for layer in plate.layers]


def _length(prose: Prose, page: PageFormat) -> float:
    html = str(prose.html)
    characters = len(prose.html.striptags()) + 150 * len(prose.headings) + 60 * html.count("<tr")
    pages = characters * _CHARACTER_AREA * page.type_size**2 / (page.column * page.depth)
    pages += 0.15 * html.count("<figure") + 0.1 * html.count('class="component"')
    return pages + (0 if page.is_small else 0.5 * html.count('class="page-break"'))


def _contents(game: Game, prose: Prose, page: PageFormat) -> Markup:
    chapters = [heading for heading in prose.headings if heading.level == 1]
    is_long = len(chapters) >= 3 and _length(prose, page) >= _CONTENTS_FROM
    if not (is_long or (page.form == "html" and len(chapters) >= 2)):
        return Markup()
    row = Markup('<li><a href="#{}">{}</a></li>')
    return Markup(
        '<nav class="contents"><div class="contents-title">{}</div><ol>{}</ol></nav>'
    ).format(word(game, "contents"), Markup().join(row.format(c.anchor, c.html) for c in chapters))
