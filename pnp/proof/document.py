"""The proof's sections, bound as one PDF."""

from __future__ import annotations

from pnp.assets.fonts import FontLibrary
from pnp.geometry.units import office_paper
from pnp.impose.captions import version_name
from pnp.proof.charts import set_charts
from pnp.proof.contact import set_contact_sheet
from pnp.proof.cover import set_cover
from pnp.proof.faces import set_faces
from pnp.proof.inks import set_inks
from pnp.proof.lighttable import set_light_table
from pnp.proof.material import Material
from pnp.proof.vision import set_visions
from pnp.render.compose import compose_linked
from pnp.render.pages import Pages, bookmarked

_GRAVITY = ("error", "warning", "note")


def proof_document(material: Material, paper: tuple[float, ...], fonts: FontLibrary) -> bytes:
    """It only links to its pictures."""
    paper = office_paper(paper)
    ordered = sorted(material.diagnostics, key=lambda found: _GRAVITY.index(found.severity))
    numbers = {found: number for number, found in enumerate(ordered, 1)}
    body, shown_on = Pages(paper, fonts), {}
    if material.pieces:
        shown_on = set_faces(body, material, numbers)
        set_contact_sheet(body, material)
        set_charts(body, material)
        set_visions(body, material)
        if material.profile:
            set_inks(body, material, material.profile)
    if material.sheets:
        set_light_table(body, material)

    def cover_of(length: int) -> Pages:
        cover = Pages(paper, fonts)
        contents = [(title, length + index + 1) for title, index in body.sections]
        pages = {found: length + index + 1 for found, index in shown_on.items()}
        set_cover(cover, material, numbers, contents, pages)
        return cover

    # The cover cites page numbers, which depend on its own length.
    length = len(cover_of(1).pages)
    title = " ".join(f"{material.title} {version_name(material.version)}".split())
    sheets = cover_of(length).sheets(title) + body.sheets(title, length + 1)
    pdf = compose_linked(sheets, material.artworks, f"{material.title}: proof", fonts=fonts)
    return bookmarked(pdf, [("Summary", 0), *((t, length + n) for t, n in body.sections)])
