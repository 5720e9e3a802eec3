"""A layout as it is written, and where each of its boxes lies on one face."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from pnp.assets import colors
from pnp.designs.lookup import is_layout, template_path
from pnp.diagnostics import KeyPath, Problem, Report, describe_path
from pnp.geometry.plane import Transform
from pnp.parsing.yamltree import Tree, read_yaml
from pnp.preview.views import Json
from pnp.render.batch import Job
from pnp.render.layout.drawn import Drawn
from pnp.storage.decoding import decode
from pnp.storage.files import Files, digest

_COLORS = ("color", "stroke", "halo", "shadow", "tint", "ground")
_PLAIN = ("font", "bold", "italic", "caps", "align", "valign", "leading", "fit", "zoom", "focus")


@dataclass(frozen=True)
class Layout:
    label: str
    digest: str
    tree: Tree
    paths: dict[int | None, KeyPath]  # of each box, by where it starts in the text

    @property
    def view(self) -> Json:
        return {"file": self.label, "digest": self.digest, "value": self.tree.value}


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
                found = (box.get("include") for _, box in _boxes(layout.tree.value, ()))
                names += {one for one in found if isinstance(one, str)} - set(names)
    return layouts


@lru_cache(maxsize=32)
def parse_layout(label: str, data: bytes) -> Layout | None:
    tree = read_yaml(decode(data, None, label)[0], label, Report())
    if tree is None or not isinstance(tree.value, dict):
        return None
    paths: dict[int | None, KeyPath] = {}
    for path, _ in _boxes(tree.value, ()):
        if path in tree.spans:
            paths.setdefault(tree.spans[path].start, path)
    return Layout(label, digest(data), tree, paths)


def placed(job: Job | None, layouts: Mapping[str, Layout], files: Files) -> Iterator[Json]:
    """In the order of drawing. A box that is repeated comes once for each time."""
    if job is None or not isinstance(job.content, tuple):
        return
    named = {layout.label: (name, layout) for name, layout in reversed(list(layouts.items()))}

    def walk(
        boxes: Iterable[Drawn], around: Transform, room: tuple[float, float]
    ) -> Iterator[Json]:
        for box in boxes:
            origin = box.source.origin
            name, layout = named.get(origin.file, ("", None))
            if layout and origin.start in layout.paths:
                place = {"layout": name, "path": layout.paths[origin.start]}
                yield place | {"around": around, "room": room} | _described(box, files)
            # A star's text or a repeated icon is drawn in a box inside the one that was written.
            inner = (one for one in box.inner if one.source is not box.source)
            yield from walk(inner, box.transform.then(around), (box.width, box.height))

    yield from walk(job.content, Transform(), (job.outline.width, job.outline.height))


def _described(box: Drawn, files: Files) -> Json:
    held = next((one.properties for one in box.inner if one.source is box.source), {})
    own, source = {**held, **box.properties}, box.source
    x, y = box.transform.point((box.width / 2, box.height / 2))
    shown = {key: own[key] for key in _PLAIN if key in own}
    shown |= {key: colors.css(own[key]) for key in _COLORS if key in own}
    if own.get("fill"):
        shown["fill"] = colors.css(own["fill"][0])
    if "size" in own:
        shown["size"] = round(own["size"] / source.scale, 2)
    fields = (origin.field for origin in (source.origin, *(one for _, one in source.text)))
    described = {
        "frame": [x - box.width / 2, y - box.height / 2, box.width, box.height],
        "angle": box.transform.angle,
        "scale": source.scale,
        "line": source.origin.line,
        "holds": next((key for key in ("text", "icon", "image") if key in own), ""),
        "painted": bool(own.keys() & {"fill", "stroke"}),
        "field": describe_path(next(filter(None, fields), ())),
        "shown": shown,
    }
    if "image" in own:
        with suppress(Problem):
            described["art"] = files.label(files.locate(own["image"]))
    return described


def _boxes(box: dict[str, Any], path: KeyPath) -> Iterator[tuple[KeyPath, dict[str, Any]]]:
    yield path, box
    inner = box.get("boxes")
    for index, one in enumerate(inner if isinstance(inner, list) else ()):
        if isinstance(one, dict):
            yield from _boxes(one, (*path, "boxes", index))
