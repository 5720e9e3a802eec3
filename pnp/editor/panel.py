"""The properties of a box, as the layout's schema has them, for the page to make its panel from."""

from __future__ import annotations

from typing import get_args

from pnp.preview.views import Json
from pnp.render.layout import properties
from pnp.render.layout.properties import Reader
from pnp.render.layout.schema import BoxSpec, LayoutSpec

_KINDS = {
    get_args(alias)[1]: kind
    for kind, aliases in {
        "flag": (properties.Flag,),
        "color": (properties.Ink, properties.Inks),
        "list": (properties.Pair, properties.Pairs, properties.ViewSize, properties.Dashes),
        "text": (properties.Words, properties.PathData, properties.Placed, properties.Focus),
    }.items()
    for alias in aliases
}


def box_properties() -> list[Json]:
    """`top` is true of those that the whole layout has too."""
    return [
        {
            "key": key,
            "kind": "choice" if mark.choices else _KINDS.get(mark, "number"),
            "choices": mark.choices,
            "top": key in LayoutSpec.model_fields,
        }
        for key, field in BoxSpec.model_fields.items()
        for mark in field.metadata
        if isinstance(mark, Reader)
    ]
