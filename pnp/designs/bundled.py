"""The bundled looks, which print every field, and the fields of the other bundled templates."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from pnp import resources

DEFAULT_LOOK = "modern"
USUAL_FIELDS = ("name", "cost", "type", "image", "icon", "text", "flavor")
# Among a face's names: the fields that a look must not print. No template can spell it.
LEFT_OUT = "left out"


def _each(prefixes: str, names: str) -> tuple[str, ...]:
    return tuple(prefix + name for prefix in prefixes.split(",") for name in names.split())


_SECTIONS = " ".join(_each("sections.", "number icon name text points color ink")) + " color icon"
_ENTRIES = " ".join(_each("entries.", "icon term text value")) + " name text note"
_TOKEN = "value icon text color ink"
_HALF = "title subtitle text icon value color stats.value stats.label"

# These templates build their fields' names as they run, so a parse cannot find them.
# A dot leads into the items of a list. A field that starts with `back_` serves only on a back,
# or on the far side of a standee.
USED_FIELDS: dict[str, tuple[str, ...]] = {
    "plain": ("name", "cost", "type", "text"),
    "two-ended": ("name", "icon", "type", *_each("top_,bottom_", "title text icon value")),
    "split": ("name", "type", *_each("top_,bottom_", _HALF)),
    "reference": _each(",back_", _ENTRIES),
    "triangle": _each(",back_", _SECTIONS),
    "token": ("name", "type", *_each(",back_", _TOKEN)),
    "playing-card": ("rank", "suit", "color", "icon", "image"),
    "standee": ("name", "type", "color", "value", *_each(",back_", "image icon")),
    "dial": ("name", "type", "color", "icon", "values", "min", "max"),
    "divider": ("name", "type", "color", "icon", "text"),
    "board": ("name", "image", "color", "spaces", "columns", "rows"),
    "back": (),
}


def used_fields(front: str, back: str | None) -> set[str] | None:
    """None when the front prints every field, or is the game's own."""
    if front not in USED_FIELDS:
        return None
    on_front = (name for name in USED_FIELDS[front] if not name.startswith("back_"))
    on_back = USED_FIELDS.get(back or "", ())
    return {"id", *(USED_FIELDS[front] if front == "standee" else on_front), *on_back}


class Look(NamedTuple):
    name: str
    description: str
    file: Path


def bundled_looks() -> list[Look]:
    """The default first. Each is described by the comment that opens its file."""
    names = sorted(resources.look_names(), key=lambda name: name != DEFAULT_LOOK)
    files = (resources.LOOKS / f"{name}.yaml" for name in names)
    return [
        Look(file.stem, file.read_text("utf-8").partition("\n")[0].removeprefix("# "), file)
        for file in files
    ]
