"""The kinds of value that settings are made of. The loader hands every scalar over as text."""

from functools import partial
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, WithJsonSchema

from pnp import limits
from pnp.assets.colors import parse_color
from pnp.diagnostics import BadValue, Problem
from pnp.geometry.plane import PT_PER_MM
from pnp.geometry.units import PAPER_SIZES, parse_length, parse_size
from pnp.model.values import typed


class Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    if not TYPE_CHECKING:

        def __getattr__(self, name: str) -> object:
            """pydantic's own way to a private attribute is slow, and every face takes it often."""
            private = name.startswith("_") and object.__getattribute__(self, "__pydantic_private__")
            return private[name] if private and name in private else super().__getattr__(name)


def _points(value: object) -> float:
    return round(parse_length(value, "pt") * PT_PER_MM, 4)


def _color(text: str) -> str:
    try:
        parse_color(text)
    except Problem as problem:
        raise BadValue(problem.message, problem.hint) from None
    return text


def _listed(value: object) -> object:
    return value if isinstance(value, list | tuple) else [value]


def lengths(value: object, names: dict[str, tuple[float, float]], count: int) -> tuple[float, ...]:
    size = parse_size(value, names)
    if len(size) != count:
        example = " x ".join(("63", "88", "20")[:count])
        raise ValueError(f'"{value}" must have {count} lengths, as in {example} mm')
    return size


SCALAR = WithJsonSchema({"type": ["string", "number"]})

Text = Annotated[str, SCALAR]
Length = Annotated[float, BeforeValidator(parse_length), Field(ge=0), SCALAR]  # mm
FontSize = Annotated[float, BeforeValidator(_points), Field(gt=0), SCALAR]  # pt
Color = Annotated[str, AfterValidator(_color)]
Count = Annotated[int, Field(ge=0)]
Copies = Annotated[int, Field(ge=0, le=limits.CARD_COPIES)]
Free = Annotated[Any, AfterValidator(typed)]
Paper = Annotated[
    tuple[float, float], BeforeValidator(partial(lengths, names=PAPER_SIZES, count=2)), SCALAR
]
Names = Annotated[
    list[str],
    BeforeValidator(_listed),
    WithJsonSchema({"type": ["string", "array"], "items": {"type": "string"}}),
]
