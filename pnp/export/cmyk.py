"""Pages as a PDF/X-1a file, separated on every core."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from functools import partial

from pnp import resources
from pnp.assets import icons
from pnp.export.job import ExportJob
from pnp.geometry.plane import PT_PER_MM
from pnp.model.piece import Face, Sheet
from pnp.pdf.links import with_pictures
from pnp.pdf.pdfx import STANDARD, PrintPage, pdfx
from pnp.pdf.plates import Plate, plate
from pnp.pixels.inks import Profile
from pnp.render.compose import compose_linked
from pnp.storage.ledger import Delivery

UNCHECKED = "No preflight tool and no shop has checked these files: order a proof copy first."


def write_cmyk(
    job: ExportJob, out: Delivery, name: str, title: str, sheets: Sequence[Sheet], bleed: float
) -> str:
    """Write the file, and say what it is. Pages that look alike share one image."""
    assert job.profile
    places: dict[Hashable, int] = {}
    distinct, pages, most = list[Sheet](), [], 0.0
    for sheet in sheets:
        place = places.setdefault(_appearance(job, sheet), len(places))
        distinct += [sheet] * (place == len(distinct))
        pages.append(
            PrintPage(place, *(mm * PT_PER_MM for mm in (sheet.width, sheet.height, bleed)))
        )

    def linked(sheet: Sheet) -> bytes:
        return compose_linked([sheet], job.artworks, fonts=job.fonts)

    def plates(profile: Profile) -> Iterator[Plate]:
        nonlocal most
        label = f"Separating {name}"
        for one in job.runner.stream(label, partial(_plate, profile), distinct, linked):
            most = max(most, one.most_ink)
            yield one

    info = {"Title": title, "Subject": icons.full_credit() if job.shows_icons else ""}
    info |= dict.fromkeys(("Creator", "Producer"), f"pnp {resources.VERSION}")
    out.write(name, pdfx(plates(job.profile), pages, job.profile, info))
    return f"CMYK as {STANDARD}, at most {most:.0f}% ink"


def _appearance(job: ExportJob, sheet: Sheet) -> Hashable:
    """Equal for pages that place the same artwork in the same way, such as a deck's backs."""
    drawn = [
        (
            job.artworks.get(one.art, one.art) if isinstance(one.art, Face) else one.art,
            one.transform,
        )
        for one in sheet.placements
    ]
    return sheet.width, sheet.height, *drawn


def _plate(profile: Profile, linked: bytes) -> Plate:
    return plate(with_pictures(linked), profile)
