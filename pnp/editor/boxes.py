"""A layout as it is written, and where each of its boxes lies on one face."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, TypedDict

from pnp.assets import colors
from pnp.designs.lookup import is_layout, template_path
from pnp.diagnostics import KeyPath, Problem, Report, Span, describe_path
from pnp.geometry.plane import Rect, Transform
from pnp.parsing.yamltree import read_yaml
from pnp.render.batch import Job
from pnp.render.layout.cropping import focus_in_file
from pnp.render.layout.drawn import Drawn
from pnp.storage.decoding import decode
from pnp.storage.files import Files

_COLORS = ("color", "stroke", "halo", "shadow", "tint", "ground")
_PLAIN = ("font", "bold", "italic", "caps", "align", "valign", "leading", "fit", "zoom", "focus")


class PlacedBox(TypedDict):
    """One drawing of a written box, in mm.

    `around` is the matrix from its parent to the face, and `room` the parent's size. `frame` is in
    its parent, before it is turned about its centre. `shown` is what its properties came to.
    """

    layout: str
    key: str
    path: KeyPath
    around: Sequence[float]
    room: Sequence[float]
    frame: list[float]
    angle: float
    scale: float
    line: int | None
    holds: str
    painted: bool
    field: str
    shown: dict[str, Any]
    art: str


@dataclass(frozen=True)
class Layout:
    label: str
    value: dict[str, Any]
    spans: dict[KeyPath, Span]  # of each box


def template_label(name: str, files: Files) -> str:
    """Its file's name; nothing for a face that has no template, such as a finished picture."""
    try:
        path = template_path(name, files)
    except Problem:
        return ""
    return files.label(path) if path.suffix.lower() in (".yaml", ".yml", ".html", ".htm") else ""


def read_layouts(template: str, files: Files) -> dict[str, Layout]:
    """The layout, as "", and all that it includes, by name. One that is broken is left out."""
    layouts: dict[str, Layout] = {}
    names = [template]
    for name in names:  # grows as includes are met
        with suppress(Problem):  # the print reports it
            path = template_path(name, files)
            if is_layout(path) and (layout := parse_layout(files.label(path), files.read(path))):
                layouts[name if layouts else ""] = layout
                found = (box.get("include") for _, box in _boxes(layout.value, ()))
                names += {one for one in found if isinstance(one, str)} - set(names)
    return layouts


@lru_cache(maxsize=32)
def parse_layout(label: str, data: bytes) -> Layout | None:
    tree = read_yaml(decode(data, None, label)[0], label, Report())
    if tree is None or not isinstance(tree.value, dict):
        return None
    paths = (path for path, _ in _boxes(tree.value, ()) if path in tree.spans)
    return Layout(label, tree.value, {path: tree.spans[path] for path in paths})


def placed(job: Job | None, layouts: Mapping[str, Layout], files: Files) -> Iterator[PlacedBox]:
    """In the order of drawing, with no keys yet. A box that is repeated comes once each time."""
    if job is None or not isinstance(job.content, tuple):
        return
    written = {
        (layout.label, span.start): (name, path)
        for name, layout in reversed(list(layouts.items()))
        for path, span in reversed(layout.spans.items())
    }

    def walk(
        boxes: Iterable[Drawn], around: Transform, room: tuple[float, float]
    ) -> Iterator[PlacedBox]:
        for box in boxes:
            if found := written.get((box.source.origin.file, box.source.origin.start)):
                yield _described(box, *found, around, room, files)
            # A star's text or a repeated icon is drawn in a box inside the one that was written.
            inner = (one for one in box.inner if one.source is not box.source)
            yield from walk(inner, box.transform.then(around), (box.width, box.height))

    yield from walk(job.content, Transform(), (job.outline.width, job.outline.height))


def _described(
    box: Drawn, layout: str, path: KeyPath, around: Transform, room: Sequence[float], files: Files
) -> PlacedBox:
    held = next((one.properties for one in box.inner if one.source is box.source), {})
    own, source, art = {**held, **box.properties}, box.source, ""
    x, y = box.transform.point((box.width / 2, box.height / 2))
    shown = {key: own[key] for key in _PLAIN if key in own}
    shown |= {key: colors.css(own[key]) for key in _COLORS if key in own}
    if own.get("fill"):
        shown["fill"] = colors.css(own["fill"][0])
    if not path and box.inner and box.inner[0].properties.get("fill"):  # its background, if any
        shown["background"] = colors.css(box.inner[0].properties["fill"][0])
    if "size" in own:
        shown["size"] = round(own["size"] / source.scale, 2)
    if "image" in own:
        with suppress(Problem):
            art = files.label(path_of_art := files.locate(own["image"]))
            if source.origin.field and "focus" not in own and own.get("fit", "cover") == "cover":
                frame, zoom = Rect(0, 0, box.width, box.height), own.get("zoom", 1)
                shown["focus"] = focus_in_file(files.read(path_of_art), art, frame, zoom)
    fields = (origin.field for origin in (source.origin, *(one for _, one in source.text)))
    return PlacedBox(
        layout=layout,
        key="",
        path=path,
        around=around,
        room=room,
        frame=[x - box.width / 2, y - box.height / 2, box.width, box.height],
        angle=box.transform.angle,
        scale=source.scale,
        line=source.origin.line,
        holds=next((key for key in ("text", "icon", "image") if key in own), ""),
        painted=bool(own.keys() & {"fill", "stroke", "scenery"}),
        field=describe_path(next(filter(None, fields), ())),
        shown=shown,
        art=art,
    )


def _boxes(box: dict[str, Any], path: KeyPath) -> Iterator[tuple[KeyPath, dict[str, Any]]]:
    yield path, box
    inner = box.get("boxes")
    for index, one in enumerate(inner if isinstance(inner, list) else ()):
        if isinstance(one, dict):
            yield from _boxes(one, (*path, "boxes", index))
