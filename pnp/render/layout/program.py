"""A layout file, read once: constant values are typed now, and the rest wait for a card."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from pnp.diagnostics import KeyPath, Problem, Report, Span, nearest_span
from pnp.expressions.loops import parse_loop
from pnp.expressions.names import Names
from pnp.expressions.recall import NamePath, paths_in, recalling
from pnp.expressions.running import evaluate, holds, interpolate
from pnp.model.origin import Origin
from pnp.model.values import typed
from pnp.render.layout import tables
from pnp.render.layout.schema import PROPERTIES, BoxSpec, LayoutSpec, convert
from pnp.scope.pile import viewed

Formula = Callable[[Names], Any]

_ONE_EXPRESSION = re.compile(r"\s*\{\{((?:(?!\{\{|\}\}).)*)\}\}\s*", re.DOTALL)
# `*{{ card.flavor }}*` would print two stars for a card that has no flavor.
_EMPHASISED = re.compile(r"(?<![\w*\\}])(\*{1,3})\{\{([^{}*+-]+)\}\}\1(?![\w*{])")
_UNLESS_BLANK = r"{% set pnp_printed %}{{\2}}{% endset %}{% if pnp_printed %}\g<0>{% endif %}"
_CONTENTS = ("text", "icon", "image", "qr", "table", "boxes", "include")
_NEEDS = {  # a key, and those of which it needs one beside it
    "arrange": ("boxes",),
    "times": ("icon", "image"),
    "tint": ("icon", "image", "scenery"),
    "coat": ("style",),
    "person": ("style",),
    "gaze": ("style",),
    "style": ("icon", "scenery", "text"),
    "focus": ("image",),
    "zoom": ("image",),
    "ground": ("image",),
    "cell": ("times",),
    "gap": ("arrange", "times"),
    **dict.fromkeys(("pack", "sweep", "facing"), ("arrange",)),
    **dict.fromkeys(("columns", "rows"), ("arrange", "table")),
    **dict.fromkeys(tables.KEYS[1:], ("table",)),
}


@dataclass(eq=False)
class CompiledBox:
    """One box of a layout, or the whole layout."""

    span: Span | None
    origin: Origin = field(init=False)
    fixed: dict[str, Any] = field(default_factory=dict)
    varying: list[tuple[str, Formula, Span | None]] = field(default_factory=list)
    let: list[tuple[str, Formula, Span | None]] = field(default_factory=list)
    condition: tuple[Formula, Span | None] | None = None
    loop: tuple[list[str], str, Span | None] | None = None
    steps: list[CompiledBox] = field(default_factory=list)
    include: str | None = None
    is_background: bool = False
    keeps_place: bool = False  # even when it is blank
    origins: dict[str, Origin] = field(default_factory=dict)  # of each property, as written
    # What its own formulas read from outside it, or None if that cannot be told.
    reads: frozenset[NamePath] | None = None
    binds: frozenset[str] = frozenset()  # the names of its `for` and `let`
    leave_out: frozenset[str] = frozenset()  # of a whole layout

    def __post_init__(self) -> None:
        self.origin = Origin.at(self.span)


def compile_layout(
    layout: LayoutSpec, spans: Mapping[KeyPath, Span], report: Report
) -> CompiledBox:
    root = compile_box(layout, (), spans, report)
    root.leave_out = frozenset(layout.leave_out)
    if layout.background is not None:
        ground = CompiledBox(nearest_span(spans, ("background",)), {"bleed": True})
        ground.is_background = True
        _set(ground, "fill", layout.background, ground.span, report)
        ground.reads = _reads([(layout.background, ())])
        root.steps.insert(0, ground)
    return root


def compile_box(
    box: BoxSpec | LayoutSpec, at: KeyPath, spans: Mapping[KeyPath, Span], report: Report
) -> CompiledBox:
    def span(*keys: str) -> Span | None:
        return nearest_span(spans, (*at, *keys))

    step = CompiledBox(span())
    for key in sorted(box.model_fields_set & PROPERTIES.keys()):
        _set(step, key, getattr(box, key), span(key), report)
    step.let = [(name, _named(name, value), span("let", name)) for name, value in box.let.items()]
    step.steps = [
        compile_box(inner, (*at, "boxes", index), spans, report)
        for index, inner in enumerate(box.boxes or ())
    ]
    for *rows, last in tables.under_headings(box):
        cells = step.steps[rows[0]].steps if rows else step.steps
        cells[last].keeps_place = True
    _note_names(step, box)
    if isinstance(box, LayoutSpec):
        return step
    if len(held := [key for key in _CONTENTS if key in box.model_fields_set]) > 1:
        message = f"a box holds one thing, and this has {' and '.join(held)}"
        report.error("invalid-value", message, span(), "Start a new box with `- `.")
    for key, needs in _NEEDS.items():
        if key in box.model_fields_set and box.model_fields_set.isdisjoint(needs):
            message = f"`{key}` does nothing in a box with no `{'` or `'.join(needs)}`"
            report.error("missing-key", message, span(key))
    step.include = box.include
    if box.condition is not None:
        step.condition = recalling(_bare(box.condition), holds), span("if")
    if box.loop is not None:
        if loop := parse_loop(box.loop):
            variables, source = loop
            step.loop = variables, _bare(source), span("for")
        else:
            hint = "Write it like `for: section in card.sections`."
            report.error("invalid-value", f'"{box.loop}" is not a loop', span("for"), hint)
    return step


def _note_names(step: CompiledBox, box: BoxSpec | LayoutSpec) -> None:
    bound: list[str] = []
    written: list[tuple[Any, Iterable[str]]] = []
    if isinstance(box, BoxSpec) and box.loop is not None and (loop := parse_loop(box.loop)):
        written.append(("{{" + loop[1] + "}}", ()))
        bound += *loop[0], "loop"
    if isinstance(box, BoxSpec) and box.condition is not None:
        written.append(("{{" + box.condition + "}}", [*bound]))
    for name, value in box.let.items():
        written.append((value, [*bound]))
        bound.append(name)
    written += ((getattr(box, key), bound) for key in step.origins)
    step.binds = frozenset(bound)
    step.reads = None if "table" in step.origins else _reads(written)  # a table reads `strings`


def _reads(written: Iterable[tuple[Any, Iterable[str]]]) -> frozenset[NamePath] | None:
    """Each value comes with the names that the box itself has given by then."""
    found: set[NamePath] = set()
    for value, bound in written:
        for source in _sources(value):
            if (paths := paths_in(source)) is None:
                return None
            found.update(path for path in paths if path[0] not in bound)
    return frozenset(found)


def _sources(value: Any) -> Iterator[str]:
    if isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _sources(item)
    elif _varies(value):
        yield value


def _set(step: CompiledBox, key: str, value: Any, span: Span | None, report: Report) -> None:
    step.origins[key] = Origin.at(span)
    if key == "table" and isinstance(value, dict) and all(value.values()):
        value = [list(pair) for pair in value.items()]
    if _varies(value):
        if key == "text" and isinstance(value, str):
            value = _EMPHASISED.sub(_UNLESS_BLANK, value)
        step.varying.append((key, _formula(value), span))
        return
    with report.catching(span):
        if isinstance(value, dict):
            hint = 'Text that starts with { must be quoted: "{{ card.name }}".'
            raise Problem("invalid-value", f"{key}: a mapping cannot stand here", hint)
        if (converted := convert(key, value)) is not None:
            step.fixed[key] = converted


def _varies(value: Any) -> bool:
    if isinstance(value, list):
        return any(_varies([*item.values()] if isinstance(item, dict) else item) for item in value)
    return isinstance(value, str) and ("{{" in value or "{%" in value)


def _named(name: str, value: Any) -> Formula:
    """A name under `let` that is set to `no` is false."""
    if isinstance(value, str) and not _varies(value):
        constant = viewed({name: typed(value)}, {})[name]
        return lambda _: constant
    return _formula(value)


def _formula(value: Any) -> Formula:
    """A value that is one `{{ expression }}` keeps its type, so it may be a list or a number."""
    if isinstance(value, list) and all(type(one) is str for one in value) and not _varies(value):
        texts = [typed(one) for one in value]
        return lambda _: texts.copy()
    if isinstance(value, list):
        items = [_formula(item) for item in value]
        return lambda names: [item(names) for item in items]
    if isinstance(value, dict):
        entries = {typed(key): _formula(item) for key, item in value.items()}
        return lambda names: {key: item(names) for key, item in entries.items()}
    if not _varies(value):
        constant = typed(value)
        return lambda _: constant
    if match := _ONE_EXPRESSION.fullmatch(value):
        return recalling(match[1], evaluate)
    return recalling(value, interpolate)


def _bare(expression: str) -> str:
    return match[1] if (match := _ONE_EXPRESSION.fullmatch(expression)) else expression
