"""The settings that say what shape a deck's pieces are cut to."""

from __future__ import annotations

from contextlib import suppress
from typing import Annotated, Any, Literal, Self

from pydantic import Field, ValidationInfo, field_validator, model_validator

from pnp.geometry import cutouts
from pnp.geometry.cutouts import Cutout
from pnp.geometry.plane import Outline
from pnp.geometry.units import CARD_SIZES, parse_size
from pnp.model import cutting
from pnp.model.base import SCALAR, Settings

_ONE_LENGTH = {
    "triangle": Outline.triangle,
    "hexagon": Outline.hexagon,
    "circle": Outline.circle,
    "dial": Outline.circle,
}
_USUAL: dict[str, dict[str, Any]] = {  # each has a bundled template of its name
    "standee": {"size": "25 x 38 mm", "safe": "1.5", "bleed": "1.5"},
    "dial": {"size": "60 mm", "safe": "1.5", "bleed": "1.5"},
    "divider": {"size": "88.9 x 63.5 mm", "safe": "2", "bleed": "1.5"},
}
_SMALLEST = {"standee": 10, "dial": 25, "divider": 20}  # mm


class Shaped(Settings):
    shape: Literal["rectangle", "triangle", "hexagon", "circle", "standee", "dial", "divider"] = (
        Field("rectangle", description="What it is cut to.")
    )
    edge: cutting.Edge | None = Field(
        None,
        alias="outline",
        description="A shape of your own, as points or an SVG path. A `size` scales it.",
    )
    size: Annotated[tuple[float, ...], SCALAR] = Field(
        "poker",
        validate_default=True,
        description="A name or two lengths; or a triangle's side, a hexagon's width across the "
        "flats, or a diameter.",
    )
    holes: list[cutting.Hole] = Field(
        default_factory=list,
        description="Each is a circle's `x`, `y` and `size`, or is written as an outline is.",
    )
    folds: list[cutting.Fold] = Field(
        default_factory=list, description="Each is a line through two points or more."
    )
    tabs: Annotated[int, Field(ge=1, le=10)] = Field(
        3, description="How many places a divider's tab takes in turn."
    )

    @model_validator(mode="before")
    @classmethod
    def _usual_for_shape(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        if (shape := str(given.get("shape"))) in _USUAL:
            return {"front": shape, **_USUAL[shape], **given}
        with suppress(ValueError):  # the field's own reader says what is wrong
            if given.get("outline") is not None and shape not in _ONE_LENGTH:
                return {"size": cutting.size_of(given["outline"]), **given}
        return given

    @field_validator("size", mode="before")
    @classmethod
    def _suits_shape(cls, value: object, info: ValidationInfo) -> tuple[float, ...]:
        size, shape = parse_size(value, CARD_SIZES), info.data.get("shape", "rectangle")
        if shape in _ONE_LENGTH and len(size) != 1:
            raise ValueError(f'a {shape}\'s size is one length, such as "80 mm"')
        if len(size) > 2:
            raise ValueError(f'a {shape}\'s size is a name or two lengths, such as "63 x 88 mm"')
        if min(size) < _SMALLEST.get(shape, 0):
            raise ValueError(f"a {shape} is at least {_SMALLEST[shape]} mm each way")
        return size

    @model_validator(mode="after")
    def _can_be_cut(self) -> Self:
        if self.edge and self.shape != "rectangle":
            raise ValueError("give a `shape` or an `outline`, not both")
        if self.holes or self.folds or self.edge:
            cutting.check_inside(self.cutout())
        return self

    @property
    def outline(self) -> Outline:
        return self.cutout().outline

    def cutout(self, tab: int = 0) -> Cutout:
        width, height = self.size[0], self.size[-1]
        if self.edge:
            return cutting.drawn(self.edge, sum(self.holes, ()), self.folds, self.size)
        if self.shape == "standee":
            return self.with_holes(cutouts.standee(width, height))
        if self.shape == "divider":
            return self.with_holes(cutouts.divider(width, height, tab, self.tabs))
        if self.shape == "rectangle":
            return self.with_holes(Cutout(Outline.rectangle(width, height)))
        return self.with_holes(Cutout(_ONE_LENGTH[self.shape](width)))

    def with_holes(self, cutout: Cutout) -> Cutout:
        """With the `holes` and `folds` that the settings add."""
        return Cutout(cutout.outline, sum(self.holes, cutout.holes), (*cutout.folds, *self.folds))
