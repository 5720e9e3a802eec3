"""The design that a deck's `front` or `back`, or an `include`, names."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Literal, NamedTuple

from pnp import resources
from pnp.diagnostics import Problem, suggest
from pnp.model.picture_face import IMAGE, is_picture
from pnp.storage.files import Files

DRAWING = "drawing:"  # starts the name of a Python function that draws a face

_JINJA = re.compile(rb"\{[{%]")


class Design(NamedTuple):
    kind: Literal["layout", "html", "picture", "drawing"]
    path: Path | None = None  # of a template; a picture is looked for when it is drawn


def find_design(name: str, files: Files) -> Design:
    """An SVG file with Jinja in it is a template, like any other markup. Raises Problem."""
    if name.startswith(DRAWING):
        return Design("drawing")
    if name.lower().endswith(".svg") and (path := files.find(name)):
        return Design("html", path) if _JINJA.search(files.read(path)) else Design("picture")
    if name == IMAGE or is_picture(name):
        return Design("picture")
    path = template_path(name, files)
    return Design("layout" if is_layout(path) else "html", path)


def template_path(name: str, files: Files) -> Path:
    """A bare word is a bundled template. A file is the game's own, or else a bundled one.

    Raises Problem.
    """
    if "." in name:
        return files.locate(name, bundled=True)
    bundled = resources.bundled_templates()
    if name in bundled:
        return resources.TEMPLATES / bundled[name]
    listed = f"The bundled ones are {', '.join(bundled)}; a file needs its ending."
    message = f'there is no bundled template "{name}"'
    raise Problem("missing-file", message, suggest(name, bundled) or listed, subject=name)


def is_layout(path: Path) -> bool:
    return path.suffix.lower() in (".yaml", ".yml")


def bundled_name(path: Path) -> str | None:
    """The bare word for a bundled template's file."""
    bundled = resources.bundled_templates().get(path.stem)
    return path.stem if bundled and path == resources.TEMPLATES / bundled else None
