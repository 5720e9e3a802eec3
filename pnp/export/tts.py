"""The `tts` target: one saved object that brings the whole game to the table."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import count
from urllib.parse import quote

from pnp.export.backs import with_every_back
from pnp.export.job import ExportJob
from pnp.export.names import stems
from pnp.export.pictures import PngRequest, cut_out, drawn, pixels_within
from pnp.export.tts_objects import (
    CARD_TYPES,
    D6_CELL,
    D6_FACE,
    D6_SEATS,
    MM_PER_UNIT,
    SavedObject,
    counters,
    deck,
    dice,
    saved_object,
)
from pnp.model.piece import Piece
from pnp.storage.files import digest
from pnp.storage.ledger import Delivery

_ROW, _GAP = 30, 1  # on the table, in its own units
_THUMBNAIL = (256, 256)
_RULES = "rulebook.pdf"


def select(job: ExportJob) -> list[Piece]:
    chosen: list[Piece] = []
    for component, pieces in job.components.items():
        first, die = pieces[0], job.game.dice.get(component)
        if first.kind == "box":
            job.leave_out(component, "Tabletop Simulator has no boxes")
        elif die and len(die.faces) != len(D6_SEATS):
            reason = f"it has {len(die.faces)} faces, and only dice of six are exported"
            job.leave_out(component, reason, "Add one of Tabletop Simulator's own dice.")
        elif die:
            sides = job.die_sides(first)
            bleed = sides[0].outline.width * (D6_CELL / D6_FACE - 1)
            chosen += [replace(s, front=replace(s.front, bleed=round(bleed, 2))) for s in sides]
        else:
            chosen += with_every_back(pieces, job.game.palette.color)
    return chosen


def write(job: ExportJob, out: Delivery) -> list[str]:
    game, components, numbers = job.game, job.components, count(1)
    table: list[tuple[SavedObject, float, float]] = []  # each with its width and depth
    prefixes: dict[PngRequest, str] = {}
    for component, prefix in stems(components).items():
        pieces = components[component]
        if component in game.dice:
            objects = dice(job, pieces)
        elif pieces[0].kind == "card" and pieces[0].outline.shape in CARD_TYPES:
            objects = [deck(job, pieces, numbers)]
        else:
            objects = counters(job, pieces)
        prefixes |= dict.fromkeys(_pictures(objects), prefix)
        _, _, width, height = (length / MM_PER_UNIT for length in pieces[0].outline.box)
        table += [(each, max(width, 2), max(height, 2)) for each in objects]
    files = zip(prefixes.items(), drawn(job, list(prefixes)), strict=True)
    urls = {picture: _hosted(job, out, prefix, "png", data) for (picture, prefix), data in files}
    if rules := job.rulebook.get(_RULES):
        url = _hosted(job, out, "rulebook", "pdf", rules)
        pdf = {"PDFUrl": url, "PDFPassword": "", "PDFPage": 0, "PDFPageOffset": 0}
        table.append((saved_object("Custom_PDF", game.title, CustomPDF=pdf), 5, 6))
    save = dict.fromkeys(("GameMode", "Date", "Table", "Sky", "Note", "LuaScript", "XmlUI"), "")
    states = _finished(list(_laid_out(table)), urls, count())
    name = out.write_json(
        job.file("tts.json"), {"SaveName": game.title, **save, "ObjectStates": states}
    )
    for first in job.pieces[:1]:
        cover = PngRequest((cut_out(first, first.front),), pixels_within(first.outline, _THUMBNAIL))
        out.write(job.file("tts.png"), *drawn(job, [cover]))
    return [
        f"Copy {name} into Tabletop Simulator's Saves/Saved Objects folder.",
        _hosting(job.choices.base_url),
    ]


def _hosting(base_url: str | None) -> str:
    if not base_url:
        return "Only this computer can see its images; for other players, use --base-url."
    if base_url.startswith("file:"):
        return f"Keep the images and any PDF in {base_url}, where other players cannot see them."
    return f"Upload the images and any PDF to {base_url}"


def _hosted(job: ExportJob, out: Delivery, prefix: str, suffix: str, data: bytes) -> str:
    """Write a file and return its URL. The game caches by URL, so new art needs a new name."""
    name = f"{prefix}_{digest(data)[:12]}.{suffix}"
    if name not in out.digests:
        out.write(name, data)
    # The game reads what follows `file:///` as a plain path, so nothing in that is escaped.
    if base := job.choices.base_url:
        return f"{base.rstrip('/')}/{name if base.startswith('file:') else quote(name)}"
    return "file:///" + (out.folder.resolve() / name).as_posix().removeprefix("/")


def _laid_out(table: list[tuple[SavedObject, float, float]]) -> Iterator[SavedObject]:
    """In rows, so that nothing lands on anything else."""
    x = z = deepest = 0.0
    for each, width, depth in table:
        if x and x + width > _ROW:
            x, z, deepest = 0, z + deepest + _GAP, 0
        place = {"posX": round(x + width / 2, 3), "posY": 1.0, "posZ": round(-z - depth / 2, 3)}
        yield each | {"Transform": each["Transform"] | place}
        x, deepest = x + width + _GAP, max(deepest, depth)


def _pictures(content: object, seen: set[int] | None = None) -> Iterator[PngRequest]:
    seen = set() if seen is None else seen
    if id(content) in seen:  # every card of a sheet names the same pictures
        return
    seen.add(id(content))
    if isinstance(content, PngRequest):
        yield content
    elif isinstance(content, dict | list):
        for item in content.values() if isinstance(content, dict) else content:
            yield from _pictures(item, seen)


def _finished(content: object, urls: Mapping[PngRequest, str], serials: Iterator[int]) -> object:
    """With URLs for the pictures, and a GUID for each object."""
    if isinstance(content, PngRequest):
        return urls[content]
    if isinstance(content, list):
        return [_finished(item, urls, serials) for item in content]
    if isinstance(content, dict):
        guid = {"GUID": f"{0xA00000 + next(serials):06x}"} if "Name" in content else {}
        return guid | {key: _finished(item, urls, serials) for key, item in content.items()}
    return content
