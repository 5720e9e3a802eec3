"""The rules as one HTML page, with its figures, icons and fonts inside it."""

from __future__ import annotations

import io
import re
import string
from urllib.parse import unquote

from markupsafe import Markup

from pnp.assets import icons
from pnp.assets.colors import css as css_color
from pnp.assets.colors import parse_color
from pnp.assets.fonts import FontLibrary
from pnp.assets.tint import tinted_file
from pnp.diagnostics import Report, Span
from pnp.geometry.plane import Rect
from pnp.model.piece import Sheet
from pnp.pdf.raster import rasterize
from pnp.render.renderer import Renderer
from pnp.render.svg.images import data_address, icon_drawing, image_data_address
from pnp.rulebook.embedding import Embedder
from pnp.rulebook.manuscript import Manuscript
from pnp.rulebook.phone_tables import with_stacked_tables
from pnp.rulebook.plates import Backdrop, CoverPlate, Ornament
from pnp.rulebook.prose import ICON
from pnp.rulebook.styles import dark_style_sheet, lightened, page_head, style_sheet

# The manuscript escapes every `<` of the user's, so these match only tags of our own.
_PLATE = re.compile(r'(<img class="plate [a-z]*" data-mark="(\d+)" src=")[^"]*("[^>]*>)')
_IMAGE = re.compile(r'<img src="([^"]*)"')
_COLORED = re.compile(
    rb"(?i)(?:fill|stroke|stop-color)\s*[:=][\s\"']*+(?!none|currentcolor)|<image"
)
# A colour of the game's own may not read on the dark page, unless its CSS has thought of that.
_PAINTS = re.compile(r"(?<![\w-])(?:color|background(?:-color|-image)?)\s*:", re.IGNORECASE)
_PLATE_DPI = 240
_PLATE_MARGIN = 0.01  # of its size, for the outline and the shadow
_HALO = "filter:drop-shadow(0 0 .5px #fff) drop-shadow(0 0 .5px #fff) drop-shadow(0 0 .5px #fff)"
_HEAD = (
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'
    '<meta http-equiv="Content-Security-Policy" '
    "content=\"default-src 'none'; img-src data:; font-src data:; "
    "style-src data: 'unsafe-inline'\">"
)


def phone_page(
    renderer: Renderer,
    manuscript: Manuscript,
    css: dict[str, str],
    report: Report,
    *,
    figures: bool,
) -> bytes:
    """`css` holds the game's style sheets by name. Without `figures`, their places stay empty."""
    game, script = renderer.game, manuscript.script
    embedder = Embedder(game.files, renderer.settings)
    icon_numbers: dict[str, int] = {}

    def icon(tag: re.Match[str]) -> str:
        name = unquote(tag[1])
        number = icon_numbers.setdefault(name, len(icon_numbers))
        span = Markup('<span class="icon icon-{}" role="img" aria-label="{}"></span>')
        return span.format(number, name)

    def image(tag: re.Match[str]) -> str:
        name = unquote(tag[1])
        with report.catching(script.find(name) or Span(script.file)):
            return f'<img src="{embedder.file(name)}"'
        return "<img"

    body = _IMAGE.sub(image, ICON.sub(icon, str(manuscript.body)))
    if figures:
        body = _with_plates(body, manuscript)
    body = with_stacked_tables(body)
    ours, dark = [style_sheet(game, manuscript.page)], [dark_style_sheet(game)]
    for name, number in icon_numbers.items():
        with report.catching(script.find(name) or Span(script.file)):
            by_day, by_night = _icon_styles(renderer, embedder, name)
            ours.append(f".icon-{number}{{{by_day}}}")
            dark.append(f":not(.emblem)>.icon-{number}{{{by_night}}}")
    own_css = " ".join(css.values())
    if "prefers-color-scheme" in own_css or not _PAINTS.search(own_css):
        ours.append(f"@media screen and (prefers-color-scheme:dark){{{''.join(dark)}}}")
    ours += _font_faces(renderer, embedder, manuscript, own_css)
    sheets = ["\n".join(ours)]
    for name, text in css.items():
        with report.catching(Span(name)):
            sheets.append(embedder.style_sheet(text, name))
    styles = "".join("<style>" + sheet.replace("</", "<\\/") + "</style>" for sheet in sheets)
    return f"{page_head(game, manuscript.page, _HEAD)}{styles}<body>{body}\n".encode()


def _with_plates(body: str, manuscript: Manuscript) -> str:
    sheets: dict[str, Sheet] = {}  # by the plate's number
    for tag in _PLATE.finditer(body):
        plate, styled = manuscript.figures.plates[int(tag[2])], re.search(r"([\d.]+)mm", tag[3])
        width = float(styled[1]) if styled else manuscript.page.column
        if isinstance(plate, Backdrop | Ornament):
            width = plate.box.width * (2 if isinstance(plate, Ornament) else 1)
        paper = Rect(0, 0, width, width * plate.box.height / plate.box.width)
        margin = 0 if isinstance(plate, CoverPlate) else _PLATE_MARGIN
        room = paper.grown(-margin * min(paper.width, paper.height))
        sheets[tag[2]] = Sheet(paper.width, paper.height, tuple(plate.items(room, shadows=True)))
    pdf, addresses = manuscript.figures.composed([*sheets.values()]), {}
    pictures = rasterize(pdf, dpi=_PLATE_DPI, transparent=True)
    for number, picture in zip(sheets, pictures, strict=True):
        picture.save(out := io.BytesIO(), "WEBP", quality=82, method=2)
        addresses[number] = data_address("image/webp", out.getvalue())
    return _PLATE.sub(lambda tag: tag[1] + addresses[tag[2]] + tag[3], body)


def _icon_styles(renderer: Renderer, embedder: Embedder, name: str) -> tuple[str, str]:
    """Its style, and what the dark page adds.

    An icon with no colours of its own is a mask, through which the text's colour shows.
    """
    files = renderer.game.files
    found = icons.IconLibrary(files, renderer.game.icons).find(name)
    color = renderer.game.icon_colors.get(name)
    tint = parse_color(color) if color else None
    if isinstance(found, str):
        address = image_data_address(icon_drawing(found))
    elif tint:
        address = image_data_address(tinted_file(files.read(found), files.label(found), tint))
        return f"background:url({address}) center/contain no-repeat", _HALO
    else:
        address = embedder.file(files.label(found))
        if found.suffix.lower() != ".svg" or _COLORED.search(files.read(found)):
            return f"background:url({address}) center/contain no-repeat", _HALO
    by_night = f"background:{lightened(css_color(tint), 4.5)}" if tint else ""
    ink = css_color(tint) if tint else "currentColor"
    return f"--mask:url({address});background:{ink}", by_night


def _font_faces(
    renderer: Renderer, embedder: Embedder, manuscript: Manuscript, css: str
) -> list[str]:
    theme, library = renderer.game.palette, FontLibrary(renderer.game.files)
    text = Markup(manuscript.body).striptags() + string.digits + " •–+*.\u00a0\u2010-"
    characters = "".join(sorted({*text, *text.upper(), *text.lower()}))
    families = [theme.font, theme.title_font, *library.named_in(css)]
    fonts = dict.fromkeys(font for family in families for font in library.family(family))
    return [embedder.font_face(font, characters) for font in fonts]
