"""Icons and images on a reportlab canvas whose units are mm, with y down."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from reportlab.pdfgen.canvas import Canvas

from pnp.art.subjects.colorings import DARKS, coloring
from pnp.assets import icons, svg
from pnp.assets.colors import Color, css, mix, parse_color
from pnp.assets.raster import Raster
from pnp.assets.tint import tinted_file
from pnp.geometry.plane import Rect
from pnp.model.picture_face import PictureFace
from pnp.render.batch import Assets, Notes
from pnp.render.layout import illustrating
from pnp.render.layout.cropping import cropped, fitted, focus_on, is_cropped, whole_subject
from pnp.render.layout.drawings import Drawings
from pnp.render.layout.drawn import Place
from pnp.render.layout.photos import Photos
from pnp.render.layout.whole import Whole, draw_whole

if TYPE_CHECKING:
    from pnp.render.svg.drawing import Drawing


class Pictures:
    """Each method returns a digest of what it drew, and raises Problem."""

    def __init__(self, canvas: Canvas, assets: Assets) -> None:
        self._canvas, self._assets = canvas, assets
        self._sources: dict[tuple[Path, Color | None], Raster | Drawing] = {}
        self._photos = Photos(canvas, assets)
        self.drawings = Drawings(canvas)

    def icon(
        self, name: str, box: Rect, color: Color, notes: Notes, tint: Color | None = None
    ) -> str:
        """Drawn with the canvas's fill colour, which `color` repeats for the game's own SVGs.

        A `tint`, or else its alias's colour, replaces that and any colours of its own.
        """
        found = self._assets.icons.find(name)
        tint = tint or self._assets.icon_color(name)
        if isinstance(found, Path):
            ink = css((*(tint or color)[:3], 1))
            return self._file(found, box, "contain", ink, tint, notes)
        canvas, form = self._canvas, f"icon-{found}"
        if not canvas.hasForm(form):
            canvas.beginForm(form, -icons.SIZE, -icons.SIZE, 2 * icons.SIZE, 2 * icons.SIZE)
            canvas.addLiteral(f"{icons.pdf_path(icons.path_data(found))} f")
            canvas.endForm()
        x, y, side, _ = fitted(1, 1, box, "contain")
        canvas.addLiteral(f"q {side / icons.SIZE:f} 0 0 {side / icons.SIZE:f} {x:.3f} {y:.3f} cm")
        if tint:
            canvas.addLiteral("{:.4f} {:.4f} {:.4f} rg".format(*tint))
        canvas.doForm(form)
        canvas.addLiteral("Q")
        notes.uses_bundled_icons = True
        return f"{found} {tint}" if tint else found

    def has_clear_colors(self, name: str) -> bool:
        """Whether it is bundled, has no colour from the game, and would show on any ground."""
        if self._assets.icons.has_own(name):
            return False
        found = coloring(icons.SHORT_NAMES.get(name, name))
        return found.is_picture and found.coats[0].color not in DARKS

    def figure(
        self,
        name: str,
        box: Rect,
        manner: illustrating.Manner,
        place: Place,
        notes: Notes,
        tint: Color | None,
    ) -> str:
        """A bundled icon as an illustration. For one of the game's own, it draws nothing."""
        found = self._assets.icons.find(name)
        if isinstance(found, Path) or box.width <= 0 or box.height <= 0:
            return ""
        if not manner.person:
            tint = tint or self._assets.icon_color(name)
        rgb = tint and tint[:3]
        return illustrating.figure(self._canvas, found, box, manner, rgb, place, notes)

    def image(
        self,
        name: str,
        box: Rect,
        own: Mapping[str, Any],
        notes: Notes,
        backdrop: Callable[[], bool],
        *,
        is_art: bool,
    ) -> str:
        """`own` holds the keys of its box. Art, which a card names, keeps its subject in sight.

        `backdrop` draws the box's scenery, and says whether it has any.
        """
        files = self._assets.files
        path = files.locate(name, bundled=True)
        if notice := files.notices.get(name):
            notes.findings.append(notice)
        if "whole" in own:
            return self._whole(path, box, own["whole"], notes)
        fit, tint = own.get("fit", "cover"), own.get("tint")
        source, zoom = self._source(path, tint), own.get("zoom", 1)
        if box.width <= 0 or box.height <= 0:
            return ""
        wide, tall = (
            (source.width, source.height) if isinstance(source, Raster) else (source.ratio(), 1)
        )
        seeks = (
            is_art and fit == "cover" and "focus" not in own and is_cropped(wide, tall, box, zoom)
        )
        focus, place, link = own.get("focus", (0.5, 0.5)), None, None
        if not isinstance(source, Raster):
            subject = self.drawings.subject(source, box) if seeks or "ground" in own else None
        else:
            link = self._photos.linked(source, cropped(wide, tall, box, fit, focus, zoom))
            is_clear = "ground" in own and not link.opaque
            subject = link.subject() if seeks or is_clear else None
        if subject and subject.is_cut_out and "ground" in own:
            if not (subject.is_painted and backdrop()):
                self._paint_ground(box, own["ground"], is_dark=subject.is_pale)
            if own.keys().isdisjoint(("fit", "focus", "zoom")):
                place = whole_subject(subject, wide, tall, box, own.get("stage", box))
        if subject and seeks:
            focus = focus_on(subject, wide, tall, box, zoom)
        place = place or cropped(wide, tall, box, fit, focus, zoom)
        if isinstance(source, Raster):
            return self._photos.draw(source, place, notes, link)
        return self.drawings.draw(source, place, fit, None, notes)

    def _paint_ground(self, box: Rect, color: Color, *, is_dark: bool) -> None:
        """In the low-ink edition `color` is white, and a pale ground costs nothing."""
        shade = mix(css(color), "black", 0.72) if is_dark else mix(css(color), "white", 0.86)
        fill = "{:.4f} {:.4f} {:.4f} rg".format(*parse_color(shade))
        self._canvas.addLiteral("q {} {:.3f} {:.3f} {:.3f} {:.3f} re f Q".format(fill, *box))

    def _whole(self, path: Path, trim: Rect, whole: Whole, notes: Notes) -> str:
        source, name = self._source(path), self._assets.files.label(path)
        if isinstance(source, Raster):
            found, clear = PictureFace(name, source.width, source.height, None), source.may_be_clear
        else:
            found, clear = PictureFace(name, source.ratio(), 1, None), True

        def draw(box: Rect, own: Notes) -> str:
            return self._file(path, box, "cover", None, None, own)

        return draw_whole(self._canvas, found, clear, trim, whole, draw, notes)

    def _file(
        self, path: Path, box: Rect, fit: str, ink: str | None, tint: Color | None, notes: Notes
    ) -> str:
        source = self._source(path, tint)
        if box.width <= 0 or box.height <= 0:
            return ""
        if isinstance(source, Raster):
            return self._photos.draw(source, fitted(source.width, source.height, box, fit), notes)
        return self.drawings.draw(source, box, fit, ink, notes)

    def _source(self, path: Path, tint: Color | None = None) -> Raster | Drawing:
        if (path, tint) not in self._sources:
            data, name = self._assets.files.read(path), self._assets.files.label(path)
            data, file = (tinted_file(data, name, tint), None) if tint else (data, path)
            if svg.is_svg(data):
                from pnp.render.svg.drawing import Drawing

                self._sources[path, tint] = Drawing(svg.parse_svg(data, name), self._assets, name)
            else:
                self._sources[path, tint] = Raster(data, name, file)
        return self._sources[path, tint]
