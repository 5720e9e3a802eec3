"""Sheets and their artwork become one PDF. Print sheets, proofs and exports all come this way."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import fields
from functools import lru_cache

from pikepdf import Dictionary, Object

from pnp import resources
from pnp.assets import icons
from pnp.assets.colors import parse_color
from pnp.assets.fonts import FontLibrary
from pnp.geometry.plane import PT_PER_MM, Transform
from pnp.model.artwork import Artwork
from pnp.model.piece import Artworks, Face, Item, Label, Mark, Placement, Polyline, Sheet
from pnp.pdf.forms import Binder
from pnp.pdf.links import with_pictures
from pnp.storage.files import Files, digest


def compose(
    sheets: Sequence[Sheet],
    artworks: Artworks,
    title: str = "",
    *,
    fonts: FontLibrary | None = None,
    duplex: str | None = None,
) -> bytes:
    """As `compose_linked`, with all the pictures in it, and so in memory."""
    return with_pictures(compose_linked(sheets, artworks, title, fonts=fonts, duplex=duplex))


def compose_linked(
    sheets: Sequence[Sheet],
    artworks: Artworks,
    title: str = "",
    *,
    fonts: FontLibrary | None = None,
    duplex: str | None = None,
) -> bytes:
    """One page for each sheet; a face with no artwork is left blank.

    It only links to its pictures: give it to `rasterize`, or write it through `links.streamed`.
    `fonts` lets labels fall back on the game's own; `duplex` is what to ask of the printer:
    "long" or "short", the edge to flip on, or "simplex".
    """
    forms = _Forms()
    pages = [_Page(sheet, artworks, forms) for sheet in sheets]
    if labelled := [page for page in pages if page.labels]:
        from pnp.render.labels import draw_labels

        fonts = fonts or FontLibrary(Files(resources.TEMPLATES))
        overlay = draw_labels([(page.sheet, page.labels) for page in labelled], fonts)
        for number, page in enumerate(labelled):
            page.show(Artwork(overlay, number, page.sheet.width, page.sheet.height), 1)
    for page in pages:
        page.finish()
    credit = icons.full_credit() if forms.show_icons else ""
    info = {"Title": title, "Subject": credit, "Creator": f"pnp {resources.VERSION}"}
    return forms.binder.save(info, duplex)


def face_sheet(face: Face, bleed: float = 0, *, marked: bool = True) -> Sheet:
    """A page that is just this face, with so much of its bleed."""
    width, height = face.outline.width + 2 * bleed, face.outline.height + 2 * bleed
    return Sheet(width, height, (Placement(face, Transform.move(bleed, bleed), marked=marked),))


def items_appearance(items: Iterable[Item], artworks: Artworks) -> str:
    """A digest of all that `compose` draws for these, whichever batches their art is from."""
    drawn: list[object] = []
    for item in items:
        if not isinstance(item, Placement):
            drawn.append(_rounded(tuple(getattr(item, field.name) for field in fields(item))))
            continue
        drawn.append(_rounded((item.transform, item.clip, item.opacity)))
        art = item.art
        if artwork := art if isinstance(art, Artwork) else artworks.get(art):
            seen = artwork.appearance or (digest(artwork.pdf), artwork.page)
            drawn.append((seen, _rounded((artwork.width, artwork.height, artwork.bleed))))
        if isinstance(art, Face):
            marks = art.marks if item.marked else ()
            drawn.append(items_appearance((*art.parts, *marks), artworks))
    return digest(repr(drawn))


@lru_cache(maxsize=1024)  # each sheet has much the same marks and clips
def _rounded(value: object) -> str:
    """As text, with few decimals: machines differ in the last digits of a sine."""
    if isinstance(value, tuple):
        return f"({' '.join(map(_rounded, value))})"
    return f"{value:z.4f}" if isinstance(value, int | float) else repr(value)


class _Forms:
    def __init__(self) -> None:
        self.binder = Binder()
        self.show_icons = False
        self._made: dict[tuple[Artwork, bool], tuple[str, Object]] = {}

    def get(self, art: Artwork, *, faded: bool) -> tuple[str, Object]:
        if (art, faded) not in self._made:
            if faded:
                form = self.binder.group(self.get(art, faded=False)[1])
            else:
                form = self.binder.form(art.pdf, art.page, art.width, art.height, art.bleed)
            self._made[art, faded] = f"/F{len(self._made)}", form
            self.show_icons |= art.measurements.uses_bundled_icons
        return self._made[art, faded]


class _Page:
    def __init__(self, sheet: Sheet, artworks: Artworks, forms: _Forms) -> None:
        self.sheet = sheet
        self.labels: list[tuple[Label, Transform, float]] = []
        self._artworks, self._forms = artworks, forms
        self._used: dict[str, Object] = {}
        self._fades: dict[str, Object] = {}
        self._steps = [f"{PT_PER_MM:f} 0 0 {-PT_PER_MM:f} 0 {sheet.height * PT_PER_MM:f} cm"]
        self._draw(sheet.items, Transform(), 1)

    def show(self, art: Artwork, opacity: float) -> None:
        name, form = self._forms.get(art, faded=opacity < 1)
        self._used[name] = form
        self._steps.append(f"{self._fade(opacity, opacity)}{name} Do")

    def finish(self) -> None:
        used = Dictionary(XObject=Dictionary(self._used), ExtGState=Dictionary(self._fades))
        content = "\n".join(["q", *self._steps, "Q"]).encode()
        self._forms.binder.add_page(self.sheet.width, self.sheet.height, content, used)

    def _draw(self, items: Iterable[Item], holder: Transform, opacity: float) -> None:
        for item in items:
            if isinstance(item, Label):
                self.labels.append((item, holder, opacity))
            elif isinstance(item, Mark):
                self._mark(item, opacity)
            else:
                self._place(item, holder, opacity * item.opacity)

    def _place(self, placement: Placement, holder: Transform, opacity: float) -> None:
        self._steps.append("q")
        if placement.clip:
            self._steps.append(f"{_path(placement.clip)} h W n")
        self._steps.append("{:f} {:f} {:f} {:f} {:.4f} {:.4f} cm".format(*placement.transform))
        art = placement.art
        if artwork := art if isinstance(art, Artwork) else self._artworks.get(art):
            self.show(artwork, opacity)
        if isinstance(art, Face):
            items = (*art.parts, *(art.marks if placement.marked else ()))
            self._draw(items, placement.transform.then(holder), opacity)
        self._steps.append("Q")

    def _mark(self, mark: Mark, opacity: float) -> None:
        if len(mark.points) < 2 or not (mark.stroke or mark.fill):
            return
        stroke, fill = parse_color(mark.stroke or "#000"), parse_color(mark.fill or "#000")
        paint = "B" if mark.stroke and mark.fill else "S" if mark.stroke else "f"
        style = self._fade(stroke[3] * opacity, fill[3] * opacity)
        style += "{:.3f} {:.3f} {:.3f} RG ".format(*stroke) if mark.stroke else ""
        style += "{:.3f} {:.3f} {:.3f} rg ".format(*fill) if mark.fill else ""
        style += f"[{' '.join(f'{dash:.3f}' for dash in mark.dash)}] 0 d " if mark.dash else ""
        close = " h" if mark.closed else ""
        self._steps.append(f"q {style}{mark.width:.3f} w 1 j {_path(mark.points)}{close} {paint} Q")

    def _fade(self, stroke: float, fill: float) -> str:
        if stroke == fill == 1:
            return ""
        name = f"/A{stroke:.3f}-{fill:.3f}"
        self._fades[name] = Dictionary(CA=stroke, ca=fill)
        return f"{name} gs "


@lru_cache(maxsize=1024)  # each sheet has much the same marks and clips
def _path(points: Polyline) -> str:
    return " ".join(f"{x:.3f} {y:.3f} {'l' if n else 'm'}" for n, (x, y) in enumerate(points))
