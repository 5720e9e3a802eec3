"""Filling a layout in for one card: the result is plain boxes, with no Jinja left."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from pnp import limits
from pnp.diagnostics import Problem, Span
from pnp.expressions.names import Names, tested_fields
from pnp.expressions.running import evaluate, holds
from pnp.expressions.traced import field_of, parts_of
from pnp.geometry.plane import Outline, Rect, Transform, offset
from pnp.model.origin import NOWHERE, Origin, Origins
from pnp.render.layout.program import CompiledBox
from pnp.render.layout.properties import Extent
from pnp.render.layout.schema import TextStyle, convert

_FONT_ORIGIN = "font origin"  # handed down with the font
_INHERITED = frozenset({*TextStyle.model_fields, _FONT_ORIGIN})
_PLACING = ("x", "y", "width", "height", "right", "bottom", "inset", "bleed", "rotate", "about")


class Source(NamedTuple):
    """Where a box came from."""

    origin: Origin = NOWHERE  # of the box, with the field that names its icon or image
    text: Origins = ()
    font: Origin = NOWHERE


class Drawn(NamedTuple):
    transform: Transform  # into the box that holds it
    width: float
    height: float
    properties: dict[str, Any]
    inner: tuple[Drawn, ...]
    source: Source = Source()

    def __repr__(self) -> str:
        """What it looks like, which its source has no part in. Looks are digests of this."""
        return "Drawn(transform={!r}, width={!r}, height={!r}, properties={!r}, inner={!r})".format(
            *self
        )


class Expansion:
    """One face's pass through a layout. Raises Problem, placed at the layout's line."""

    def __init__(
        self, outline: Outline, bleed: float, include: Callable[[str], CompiledBox]
    ) -> None:
        self._outline, self._bleed, self._include = outline, bleed, include
        self._budget = limits.FACE_BOXES
        self._span: Span | None = None
        self.origins: list[Origin] = []  # all that the boxes refer to

    def run(self, step: CompiledBox, names: Names, style: Mapping[str, Any]) -> tuple[Drawn, ...]:
        try:
            return tuple(self._expand(step, names, style, self._outline.box, 0))
        except Problem as problem:
            problem.span = problem.span or self._span
            raise
        finally:
            self._at(None)

    def _at(self, span: Span | None) -> None:
        """Move on to another line, first placing what was noted at this one."""
        for noted in tested_fields.get() or ():
            noted.span = noted.span or self._span
        self._span = span

    def _expand(
        self, step: CompiledBox, names: Names, style: Mapping[str, Any], parent: Rect, depth: int
    ) -> Iterator[Drawn]:
        for scope in self._rounds(step, names):
            self._budget -= 1
            if self._budget < 0 or depth > limits.NESTING:
                limit = f"{limits.FACE_BOXES:,} boxes, nested {limits.NESTING} deep"
                raise Problem("limit-exceeded", f"a face may have {limit}", span=step.span)
            if step.condition:
                self._at(step.condition[1])
                if not holds(step.condition[0], scope):
                    continue
            for name, formula, span in step.let:
                self._at(span)
                scope = {**scope, name: formula(scope)}
            own, filled = dict(step.fixed), {}
            for key, formula, span in step.varying:
                self._at(span)
                if (value := convert(key, written := formula(scope))) is not None:
                    own[key], filled[key] = value, written
            self._at(step.span)
            if "font" in own:
                origin = step.origins.get("font", step.origin)
                own[_FONT_ORIGIN] = origin.of_field(field_of(filled.get("font")))
            yield self._box(step, own, filled, scope, style, parent, depth)

    def _box(
        self,
        step: CompiledBox,
        own: dict[str, Any],
        filled: Mapping[str, Any],
        names: Names,
        style: Mapping[str, Any],
        parent: Rect,
        depth: int,
    ) -> Drawn:
        box = self._frame(own, parent)
        transform = Transform.move(box.x, box.y)
        if angle := own.get("rotate"):
            about = own.get("about")
            pivot = (about[0].of(parent.width), about[1].of(parent.height)) if about else box.center
            transform = transform.then(Transform.turn(angle, pivot))
        on_face = box._replace(x=parent.x + box.x, y=parent.y + box.y)
        self._resolve_points(own, on_face)
        for key in _PLACING:
            own.pop(key, None)
        steps = [self._include(step.include)] if step.include else step.steps
        if steps:
            style = {**style, **{key: own.pop(key) for key in sorted(_INHERITED & own.keys())}}
        elif "text" in own or "icon" in own:
            own = {**style, **own}
        source = self._source(step, own, filled)
        inner = [
            drawn for s in steps for drawn in self._expand(s, names, style, on_face, depth + 1)
        ]
        return Drawn(transform, box.width, box.height, own, tuple(inner), source)

    def _source(self, step: CompiledBox, own: dict[str, Any], filled: Mapping[str, Any]) -> Source:
        font = own.pop(_FONT_ORIGIN, NOWHERE)
        origin = step.origin.of_field(field_of(filled.get("icon") or filled.get("image")))
        self.origins.append(origin)
        if "text" not in own:
            return Source(origin)
        text = filled.get("text")
        starts = [(part.start, part.field) for part in parts_of(text)] or [(0, field_of(text))]
        origins = tuple((start, origin.of_field(field)) for start, field in starts)
        self.origins += (font, *(one for _, one in origins))
        return Source(origin, origins, font)

    def _rounds(self, step: CompiledBox, names: Names) -> Iterator[Names]:
        if step.loop is None:
            yield names
            return
        targets, expression, span = step.loop
        self._at(span)
        source = evaluate(expression, names)
        try:
            items = list(source)
            rows = [dict(zip(targets, i if targets[1:] else [i], strict=True)) for i in items]
        except (TypeError, ValueError):
            message = f"`{expression}` is not a list that gives {', '.join(targets)}"
            raise Problem("expression-error", message) from None
        for index, row in enumerate(rows):
            loop = {"index": index + 1, "index0": index, "length": len(rows)}
            yield {**names, **row, "loop": loop | {"first": not index, "last": row is rows[-1]}}

    def _frame(self, own: Mapping[str, Any], parent: Rect) -> Rect:
        inset = own.get("inset", 0)
        x, width = _axis(own.get("x"), own.get("width"), own.get("right"), inset, parent.width)
        y, height = _axis(own.get("y"), own.get("height"), own.get("bottom"), inset, parent.height)
        if width < 0 or height < 0:
            raise Problem("invalid-value", f"this box is {width:g} x {height:g} mm")
        if own.get("bleed"):  # each edge that lies on the trim moves out to the bleed
            left, top = (self._bleed * (at < 0.01) for at in (parent.x + x, parent.y + y))
            right = self._bleed * (parent.x + x + width > self._outline.width - 0.01)
            bottom = self._bleed * (parent.y + y + height > self._outline.height - 0.01)
            return Rect(x - left, y - top, width + left + right, height + top + bottom)
        return Rect(x, y, width, height)

    def _resolve_points(self, own: dict[str, Any], box: Rect) -> None:
        if own.get("shape") == "outline":
            grown = offset(
                self._outline.points, self._bleed * own.get("bleed", 0) - own.get("inset", 0)
            )
            own |= {"shape": "polygon", "points": Transform.move(-box.x, -box.y).polygon(grown)}
        elif "points" in own:
            own["points"] = tuple((x.of(box.width), y.of(box.height)) for x, y in own["points"])
            own.setdefault("shape", "polygon")
        elif "path" in own:
            own["shape"] = "path"
        elif own.get("shape") == "line":
            own["points"] = ((0, 0), (box.width, box.height))
        needs = {"polygon": "points", "path": "path"}.get(own.get("shape", ""))
        if needs and needs not in own:
            raise Problem("missing-key", f"a {own['shape']} needs `{needs}`")


def _axis(
    start: Extent | None, size: Extent | None, end: Extent | None, inset: float, whole: float
) -> tuple[float, float]:
    """As in CSS, any two of start, size and end; what is left out reaches to the inset."""
    before = start.of(whole) if start else inset
    after = end.of(whole) if end else inset
    if size is None:
        return before, whole - before - after
    length = size.of(whole)
    return (whole - after - length if end and not start else before), length
