"""Filling a layout in for one card: the result has no Jinja left, and is not yet placed."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import lru_cache, partial
from typing import Any, NamedTuple

from pnp import limits
from pnp.diagnostics import KeyPath, Problem, Span
from pnp.expressions.budget import take_steps
from pnp.expressions.loops import looped
from pnp.expressions.names import Names, tested_fields
from pnp.expressions.running import evaluate
from pnp.expressions.traced import field_of, parts_of
from pnp.model.artwork import Gauge, gauge_of
from pnp.model.cells import Cell, at_cell
from pnp.model.game import Game
from pnp.model.meaning import is_nothing
from pnp.model.origin import NOWHERE, Origin, Origins
from pnp.model.piece import Face
from pnp.render.layout import inking, scaling, tables
from pnp.render.layout.program import CompiledBox
from pnp.render.layout.repeats import Repeats
from pnp.render.layout.schema import CONTENTS, TextStyle, convert

_FONT_ORIGIN = "font origin"  # handed down with the font
_INHERITED = frozenset({*TextStyle.model_fields, _FONT_ORIGIN})

_UNITS = ("%", "mm", "cm", "in", "pt")
_AS_IN_CSS = {"x": "left", "y": "top"} | {n: n for n in ("right", "bottom", "width", "height")}

_Starts = tuple[tuple[int, KeyPath | None], ...]  # where each field's words start in a text


class Source(NamedTuple):
    """Where a box came from."""

    origin: Origin = NOWHERE  # of the box, with the field that names its icon, image or code
    text: Origins = ()
    font: Origin = NOWHERE
    times: Origin = NOWHERE  # with the field that says how many
    scale: float = 1  # its own `scale`, times those of the boxes that hold it
    gauge: Gauge | None = None


class FilledBox(NamedTuple):
    properties: dict[str, Any]
    inner: list[FilledBox]
    source: Source
    shows: bool  # it has text or a picture, or a box inside it has
    blank: bool  # it was written to show something, and has nothing to show
    # If faces share it: what it has become in each frame. The boxes in it must then not change.
    placed: dict[object, Any] | None = None

    def copy(self) -> FilledBox:
        """With properties of its own, all the way down."""
        inner = [box.copy() for box in self.inner]
        return FilledBox(dict(self.properties), inner, *self[2:])


class Filled(NamedTuple):
    """All that one box of a layout gave."""

    boxes: list[FilledBox]
    origins: list[Origin]
    spent: int  # of a face's allowance of boxes


class Filling:
    """One face's pass through a layout. Raises Problem, placed at the layout's line."""

    def __init__(self, face: Face, game: Game, repeats: Repeats[Filled]) -> None:
        self._repeats, self._low_ink, self._floor = (
            repeats,
            game.printing.low_ink,
            game.min_font_size,
        )
        self._component = face.component
        self._card_passages = partial(game.card_passages, component=face.component)
        self._budget = limits.FACE_BOXES
        self._span: Span | None = None
        self._scale = 1.0
        self._factors: tuple[float, ...] = ()  # each `scale` in force, from the inside out
        self.origins: list[Origin] = []  # all that the boxes refer to

    def run(self, step: CompiledBox, names: Names, style: Mapping[str, Any]) -> list[FilledBox]:
        try:
            return self._fill(step, names, style, "keep", 0)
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

    def _spend(self, boxes: int, depth: int, step: CompiledBox) -> None:
        self._budget -= boxes
        take_steps(1)
        if self._budget < 0 or depth > limits.NESTING:
            limit = f"{limits.FACE_BOXES:,} boxes, nested {limits.NESTING} deep"
            raise Problem("limit-exceeded", f"a face may have {limit}", span=step.span)

    def _fill(
        self, step: CompiledBox, names: Names, style: Mapping[str, Any], inked: str, depth: int
    ) -> list[FilledBox]:
        if not step.loop and not self._holds(step, names):
            self._spend(1, depth, step)
            return []
        seen = self._repeats.of(step)
        if (values := seen.key(names)) is None:
            return list(self._fill_anew(step, names, style, inked, depth))
        key = values, self._component, self._factors, inked, depth, *style.items()
        if (kept := seen.results.get(key)) and kept.spent <= self._budget:
            seen.hits += 1
            self._spend(kept.spent, depth, step)
            self.origins += kept.origins
        else:
            noted = tested_fields.get() or ()
            start, budget, faults = len(self.origins), self._budget, len(noted)
            boxes = list(self._fill_anew(step, names, style, inked, depth))
            if len(noted) > faults or not seen.has_met(key):
                return boxes
            boxes = [box._replace(placed={}) for box in boxes]
            kept = seen.results[key] = Filled(boxes, self.origins[start:], budget - self._budget)
        return [FilledBox(dict(box.properties), *box[1:]) for box in kept.boxes]

    def _fill_anew(
        self, step: CompiledBox, names: Names, style: Mapping[str, Any], inked: str, depth: int
    ) -> Iterator[FilledBox]:
        for scope in self._rounds(step, names):
            self._spend(1, depth, step)
            if step.loop and not self._holds(step, scope):
                continue
            if step.let:
                scope = self._with_lets(step, scope)
            own, filled, unsized = dict(step.fixed), {}, None
            for key, formula, span in step.varying:
                self._at(span)
                written = formula(scope)
                if key in ("width", "height") and _is_blank_length(written):
                    unsized = written
                elif (value := convert(key, written)) is not None:
                    own[key], filled[key] = value, written
            self._at(step.span)
            if "font" in own:
                origin = step.origins.get("font", step.origin)
                own[_FONT_ORIGIN] = origin.of_field(field_of(filled.get("font")))
            treatment = own.pop("low_ink", inked)
            if treatment != ("hide" if self._low_ink else "only"):
                outer = self._scale, self._factors
                if factor := own.pop("scale", None):
                    self._scale, self._factors = self._scale * factor, (factor, *self._factors)
                box = self._finished(self._box(step, own, filled, scope, style, treatment, depth))
                self._scale, self._factors = outer
                if unsized is not None:
                    if box.shows:
                        hint = "Say what a blank stands for, as in `card.size or 20`."
                        raise at_cell(unsized, "is no length for a box with something in it", hint)
                    continue
                yield box

    def _holds(self, step: CompiledBox, names: Names) -> bool:
        if step.condition is None:
            return True
        self._at(step.condition[1])
        return bool(step.condition[0](names))

    def _with_lets(self, step: CompiledBox, names: Names) -> Names:
        scope = dict(names)
        for name, formula, span in step.let:
            self._at(span)
            scope[name] = formula(scope)
        return scope

    def _finished(self, box: FilledBox) -> FilledBox:
        """At its scale, and with the game's keywords and icons in its text."""
        own, source = box.properties, box.source
        for factor in self._factors:
            scaling.rescale(own, factor, self._floor)
        if "text" not in own or not own.get("rich", True):
            return box
        try:
            own["text"], origins = self._card_passages(own["text"], source.text)
        except Problem as problem:
            problem.span = source.origin.span
            raise
        return box if origins is source.text else box._replace(source=source._replace(text=origins))

    def _box(
        self,
        step: CompiledBox,
        own: dict[str, Any],
        filled: Mapping[str, Any],
        names: Names,
        style: Mapping[str, Any],
        inked: str,
        depth: int,
    ) -> FilledBox:
        if "times" in step.origins or "times" in own:
            self._spend(own.get("times", 0), depth, step)
            if not own.get("times"):
                own = {k: v for k, v in own.items() if k not in ("icon", "image", "times")}
        steps = [self._repeats.include(step.include)] if step.include else step.steps
        rows, has_heading = (
            tables.rows_of(own, names.get("strings", {})) if "table" in own else ([], False)
        )
        if rows:
            own.setdefault("valign", "middle")
        else:
            own.pop("table", None)
        if steps or rows:
            style = {**style, **{key: own.pop(key) for key in sorted(_INHERITED & own.keys())}}
        elif "text" in own or "icon" in own:
            own = {**style, **own}
        elif "times" in own:
            own = {"align": style["align"], "valign": style["valign"], **own}
        inner = self._cells(step, own, rows, has_heading, style, inked, depth) if rows else []
        if self._low_ink:
            if step.is_background and inked == "outline":
                inked = "clear"
            inking.spare(own, inked)
        source = self._source(step, own, filled)
        if not steps:
            shows = not CONTENTS.isdisjoint(own)
            blank = not (shows or step.keeps_place or CONTENTS.isdisjoint(step.origins))
            return FilledBox(own, inner, source, shows, blank)
        inner = [box for s in steps for box in self._fill(s, names, style, inked, depth + 1)]
        shows = any(box.shows for box in inner)
        is_empty = not inner or any(box.blank for box in inner)
        blank = is_empty and not shows and "scenery" not in own
        return FilledBox(own, inner, source, shows, blank and not step.keeps_place)

    def _cells(
        self,
        step: CompiledBox,
        own: dict[str, Any],
        rows: list[list[Any]],
        has_heading: bool,
        style: Mapping[str, Any],
        inked: str,
        depth: int,
    ) -> list[FilledBox]:
        """A table's cells and rules."""
        self._spend(len(rows) * len(rows[0]), depth, step)
        boxes = []
        for one, value in tables.boxes_of(own, rows, has_heading, style, self._floor):
            if self._low_ink:
                inking.spare(one, "clear" if inked == "outline" else inked)
            source = self._source(step, one, {"text": value})
            boxes.append(self._finished(FilledBox(one, [], source, bool(one.get("text")), False)))
        return boxes

    def _source(self, step: CompiledBox, own: dict[str, Any], filled: Mapping[str, Any]) -> Source:
        font = own.pop(_FONT_ORIGIN, NOWHERE)
        named = filled.get("icon") or filled.get("image") or filled.get("qr")
        text = filled.get("text")
        starts: _Starts = ()
        if "text" in own and "times" not in own:
            parts = [(part.start, part.field) for part in parts_of(text)]
            starts = tuple(parts) or ((0, field_of(text)),)
        times = step.origin.of_field(field_of(filled.get("times"))) if "times" in own else NOWHERE
        source, origins = _shared(step.origin, field_of(named), starts, font, times, self._scale)
        self.origins += origins
        if filled and (gauge := _gauge(step.origin, own, filled)):
            self.origins.append(gauge.origin)
            return source._replace(gauge=gauge)
        return source

    def _rounds(self, step: CompiledBox, names: Names) -> Iterator[Names]:
        if step.loop is None:
            yield names
            return
        targets, expression, span = step.loop
        self._at(span)
        source = looped(evaluate(expression, names))
        try:
            items = list(source)
            rows = [dict(zip(targets, i if targets[1:] else [i], strict=True)) for i in items]
        except (TypeError, ValueError):
            message = f"`{expression}` is not a list that gives {', '.join(targets)}"
            raise Problem("expression-error", message) from None
        for index, row in enumerate(rows):
            loop = {"index": index + 1, "index0": index, "length": len(rows)}
            yield {**names, **row, "loop": loop | {"first": not index, "last": row is rows[-1]}}


def _gauge(box: Origin, own: Mapping[str, Any], filled: Mapping[str, Any]) -> Gauge | None:
    fields = ((name, field_of(filled[key])) for key, name in _AS_IN_CSS.items() if key in filled)
    driven = {name: box.of_field(field) for name, field in fields if field}
    if not driven or own.get("bleed") or not ("fill" in own or "stroke" in own):
        return None
    return gauge_of(driven, [name for key, name in _AS_IN_CSS.items() if key in own])


def _is_blank_length(written: Any) -> bool:
    """A blank cell, alone or before a unit. Such a bar is left out, rather than drawn in full."""
    if isinstance(written, Cell):
        return is_nothing(written)
    return bool(parts_of(written)) and written.strip(" -–—") in _UNITS


@lru_cache(maxsize=4096)
def _shared(
    box: Origin, named: KeyPath | None, starts: _Starts, font: Origin, times: Origin, scale: float
) -> tuple[Source, tuple[Origin, ...]]:
    """A source and all that it refers to. One object serves many faces, and is pickled once."""
    origin = box.of_field(named)
    if not starts:
        source = Source(origin, times=times, scale=scale)
        return source, (origin,) if times == NOWHERE else (origin, times)
    text = tuple((start, origin.of_field(field)) for start, field in starts)
    return Source(origin, text, font, scale=scale), (origin, font, *(one for _, one in text))
