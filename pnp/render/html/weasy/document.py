"""WeasyPrint, shut in: it sees the game's files and fonts and nothing else of the machine."""

from __future__ import annotations

import logging
import re
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote
from xml.etree.ElementTree import Element

import cssselect2
import weasyprint
from weasyprint.css.counters import CounterStyle
from weasyprint.pdf.metadata import DocumentMetadata
from weasyprint.urls import URLFetcher, URLFetcherResponse

from pnp import limits
from pnp.assets import svg
from pnp.assets.colors import parse_color
from pnp.assets.raster import Raster, data_url_bytes
from pnp.assets.tint import tinted_file
from pnp.diagnostics import Diagnostic, Problem
from pnp.geometry.plane import Outline
from pnp.model.artwork import PlacedPicture
from pnp.model.origin import NOWHERE
from pnp.pdf.grafts import Graft, fill_stubs
from pnp.render.batch import Assets, Notes
from pnp.render.html.dropped import dropped_css
from pnp.render.html.fragment import TINT_MARK, families_named_in
from pnp.render.html.origins import Tree
from pnp.render.html.weasy import pictures
from pnp.render.html.weasy.boxes import MeasuredPage
from pnp.render.html.weasy.drawings import VectorPicture
from pnp.render.html.weasy.effects import effect_properties
from pnp.render.html.weasy.fontmap import font_configuration
from pnp.render.html.weasy.inline_svg import InlineDrawings
from pnp.render.html.weasy.lettering import effect_drawing
from pnp.render.html.weasy.painting import paint_repairs
from pnp.render.html.weasy.patches import Patches
from pnp.render.html.weasy.photos import Photo
from pnp.render.html.weasy.repairs import repairs
from pnp.render.html.weasy.window import Window
from pnp.render.svg.drawing import Drawing

# A made-up folder, so that no address can name a real path and `..` leads out of it.
BASE_URL = "file:///pnp-game/"
BASE_CSS = (Path(__file__).parents[1] / "base.css").read_text(encoding="utf-8")

_UNHEARD = ("Failed to load stylesheet", "Font-face")  # the fetcher has said why already

_kept_sheets = Patches()


@_kept_sheets.replaces(weasyprint.css, "find_stylesheets")
def _sheets_of_book(original: Any, root: Any, *arguments: Any) -> list[Any]:
    """Given to `render`, they would be a reader's sheets, and no longer outrank the defaults."""
    return [*root.kept_sheets, *original(root, *arguments)]


class DocumentMaker:
    """Lays out and prints documents that share their style sheets.

    What is found goes into `self.notes`: `general` while laying out, a page's own while printing.
    """

    def __init__(self, assets: Assets) -> None:
        self.assets = assets
        self.general = self.notes = Notes()
        self.style_text = ""  # of every style sheet fetched
        self._placed: list[tuple[pictures.Picture, PlacedPicture]] = []  # on the page being printed
        self._missing = ""  # its characters that no font has
        self._fetcher = _Fetcher(self)
        self._pictures = _Pictures(self)
        self._grafts: dict[str, Graft] = {}
        self._inline = InlineDrawings(assets, BASE_URL, self._grafts, self._note_drawn)
        self._fonts, self._add_family = font_configuration(assets.fonts)
        self._base = weasyprint.CSS(string=BASE_CSS)
        self._sheets: list[Any] = []  # of a book
        self._counters = CounterStyle()
        self._color_profiles: dict[str, Any] = {}
        self._document = weasyprint.Document(
            [], DocumentMetadata(), self._fetcher, self._fonts, self._color_profiles, None
        )

    def use_fonts_named_in(self, text: str) -> None:
        """Bundled families are loaded only when some style names them."""
        for family in families_named_in(text):
            self._add_family(family)

    def window(
        self, head: Element, outline: Outline, bleed: float
    ) -> Callable[[Element, Tree], MeasuredPage]:
        """Reads the style sheets in `head`. The function lays out one face's `<html>` with them."""
        with self._listening():
            window = Window(
                head,
                (outline.width, outline.height, bleed),
                base=self._base,
                base_url=BASE_URL,
                fonts=self._fonts,
                fetcher=self._fetcher,
                picture=self._pictures.__getitem__,
                complaints=lambda: len(self.notes.findings),
                color_profiles=self._color_profiles,
            )

        def lay_out(root: Element, origins: Tree) -> MeasuredPage:
            self._inline.take(root)
            with self._listening():
                return MeasuredPage(window.lay_out(root), bleed, origins)

        return lay_out

    def take_style_sheets(self, head: Element) -> None:
        """Move them out of a book's `<head>`, so that they are read once for all its layouts."""
        with self._listening():
            self._sheets += weasyprint.css.find_stylesheets(
                cssselect2.ElementWrapper.from_html_root(head),
                *("print", self._fetcher, BASE_URL, self._fonts, self._counters),
                *(self._color_profiles, None, []),
            )
        head[:] = [one for one in head if one.tag not in ("style", "link")]

    def paginate(self, root: Element) -> list[MeasuredPage]:
        """The pages of a book, from its parsed `<html>` element."""
        self._inline.take(root)
        html = weasyprint.HTML(string="", base_url=BASE_URL, url_fetcher=self._fetcher)
        html.wrapper_element = cssselect2.ElementWrapper.from_html_root(root, content_language=None)
        html.wrapper_element.kept_sheets = self._sheets
        html.etree_element = root
        hinted = any(
            "width" in image.attrib or "height" in image.attrib for image in root.iter("img")
        )
        with self._listening(), _kept_sheets.applied():
            self._document = html.render(
                self._fonts,
                counter_style=self._counters,
                color_profiles=self._color_profiles,
                stylesheets=[self._base],
                cache=self._pictures,
                presentational_hints=hinted,
            )
        return [MeasuredPage(page) for page in self._document.pages]

    def print(self, measured: Sequence[MeasuredPage], notes: Sequence[Notes]) -> bytes:
        """The PDF of these pages, which may come from several layouts by this maker."""
        pages = [one._page for one in measured]
        for page, own, one in zip(pages, notes, measured, strict=True):
            page.paint = partial(self._paint, page.paint, own, one)
        with self._listening():
            return fill_stubs(bytes(self._document.copy(pages).write_pdf()), self._grafts)

    def read(self, url: str) -> tuple[bytes, str, list[Diagnostic]]:
        """An address's bytes, the name to call it by, and any warnings. Raises Problem."""
        if url.startswith("data:"):
            return data_url_bytes(url), "an inline image", []
        if not url.startswith(BASE_URL):
            name = unquote(url.removeprefix("file://"))
            hint = "A game reads only its own folder, and never the network: copy the file into it."
            message = f'"{name}" is outside the game\'s folder'
            raise Problem("outside-folder", message, hint, subject=name)
        files, name = self.assets.files, _file_name(url)
        path = files.locate(name, bundled=True)
        return (
            files.read(path),
            files.label(path),
            [files.notices[name]] if name in files.notices else [],
        )

    def picture(self, url: str) -> pictures.Picture:
        url, _, tint = url.partition(TINT_MARK)
        picture = self._load(url, tint)
        picture.kind = "icon" if url.startswith("icon:") else "image"
        if not url.startswith("data:"):
            picture.name = unquote(url.removeprefix("icon:").removeprefix(BASE_URL))
        picture.manner = zlib.crc32(tint.encode())
        picture.on_drawn = self._note_drawn
        return picture

    def _note_drawn(self, picture: pictures.Picture, own: Notes) -> None:
        # One that was not measured is a border.
        unplaced = PlacedPicture(picture.kind, picture.name, (), NOWHERE)
        for placed in [at for one, at in self._placed if one is picture] or [unplaced]:
            self.notes.adopt(own, placed)

    def _load(self, url: str, digits: str) -> pictures.Picture:
        picture = pictures.Picture()
        findings: list[Diagnostic] = []
        try:
            tint = parse_color(f"#{digits}") if digits else None
            if url.startswith("icon:"):
                found = self.assets.icons.find(name := unquote(url.removeprefix("icon:")))
                tint = tint or self.assets.icon_color(name)
                if isinstance(found, str):
                    return pictures.BundledIcon(found, tint)
                url = BASE_URL + quote(self.assets.files.label(found))
            data, name, findings = self.read(url)
            data = tinted_file(data, name, tint) if tint else data
            if svg.is_svg(data):
                drawing = Drawing(svg.parse_svg(data, name), self.assets, name)
                picture = VectorPicture(drawing, self._grafts)
            else:
                inline = tint or url.startswith("data:")
                path = None if inline else self.assets.files.locate(_file_name(url), bundled=True)
                picture = Photo(Raster(data, name, path), self.assets.settings)
        except Problem as problem:
            findings.append(problem.at())
        picture.findings = findings
        return picture

    def _paint(
        self, paint: Any, notes: Notes, measured: MeasuredPage, *arguments: Any, **named: Any
    ) -> None:
        self.notes, self._placed, self._missing = notes, measured.pictures, ""
        try:
            paint(*arguments, **named)
        finally:
            self.notes = self.general
        notes.note_missing(self._missing, (run for one in measured.containers for run in one.runs))

    @contextmanager
    def _listening(self) -> Iterator[None]:
        logger, handler = logging.getLogger("weasyprint"), logging.Handler(logging.WARNING)
        handler.emit = self._hear  # type: ignore[method-assign]
        logger.addHandler(handler)
        try:
            with (
                svg.quiet("fontTools"),
                repairs.applied(),
                paint_repairs.applied(),
                effect_properties.applied(),
                effect_drawing.applied(),
                self._inline.listening(),
            ):
                yield
        finally:
            logger.removeHandler(handler)

    def _hear(self, record: logging.LogRecord) -> None:
        message = record.getMessage().replace(BASE_URL, "")
        if message.startswith(".notdef") and isinstance(record.args, tuple):
            self._missing += str(record.args[0])[:1]
        elif record.module != "fonts" and not message.startswith(_UNHEARD):
            self.notes.findings.append(dropped_css(message))


def _file_name(url: str) -> str:
    return unquote(re.split("[?#]", url.removeprefix(BASE_URL))[0])


class _Fetcher(URLFetcher):  # type: ignore[misc]
    """Style sheets and fonts. It has none of its base class's ways to open an address."""

    _fail_on_errors = False

    def __init__(self, maker: DocumentMaker) -> None:
        self._maker = maker
        self._fetched = 0

    def fetch(self, url: str, headers: Any = None) -> URLFetcherResponse:
        maker = self._maker
        try:
            self._fetched += 1
            if self._fetched > limits.STYLE_FETCHES:
                raise Problem("limit-exceeded", "style sheets import one another without end")
            data, _, findings = maker.read(url)
        except Problem as problem:
            # Noted here because WeasyPrint swallows whatever a fetcher raises.
            maker.notes.findings.append(problem.at())
            raise
        maker.notes.findings += findings
        if b"\0" not in data[:64]:  # not a font
            maker.style_text += (text := data.decode(errors="replace"))
            maker.use_fonts_named_in(text)
        return URLFetcherResponse(url, data, {"Content-Type": "text/css"})


class _Pictures(dict[str, pictures.Picture]):
    """WeasyPrint's image cache, claiming to hold every address so that it loads none itself."""

    def __init__(self, maker: DocumentMaker) -> None:
        self._maker = maker

    def __contains__(self, url: object) -> bool:
        return True

    def __missing__(self, url: str) -> pictures.Picture:
        self[url] = self._maker.picture(url)
        return self[url]
