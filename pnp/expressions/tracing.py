"""The sandbox for templates of faces: its output knows the line and the field of each part."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any

from jinja2 import nodes
from jinja2.compiler import Frame
from markupsafe import Markup

from pnp.expressions.sandbox import Compiler, Sandbox
from pnp.expressions.traced import Filled, Part, field_of, filled, joined, parts_of
from pnp.model.values import Translated


class _Compiler(Compiler):
    """It uses the three hooks that Jinja's own native environment does."""

    def _output_child_to_const(self, node: nodes.Expr, frame: Frame, finalize: Any) -> str:
        raise nodes.Impossible

    def _output_child_pre(self, node: nodes.Expr, frame: Frame, finalize: Any) -> None:
        literal = isinstance(node, nodes.TemplateData)
        self.write("environment.literal(" if literal else "environment.output(printed := (")

    def _output_child_post(self, node: nodes.Expr, frame: Frame, finalize: Any) -> None:
        if not isinstance(node, nodes.TemplateData):
            self.write("), ")
            super()._output_child_pre(node, frame, finalize)
            self.write("printed")
            super()._output_child_post(node, frame, finalize)
        self.write(f", {self.filename or ''!r}, {node.lineno})")


class TracingSandbox(Sandbox):
    code_generator_class = _Compiler

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        # Jinja makes Markup of a macro's or a block's output, and the parts are lost on the way.
        self.captured: dict[str, Filled] = {}

    def concat(self, pieces: Iterable[str]) -> str:
        output = joined(pieces)
        if self.autoescape:
            self.captured[output] = output
        return output

    @staticmethod
    @lru_cache(maxsize=4096)
    def literal(text: str, file: str, line: int) -> Filled:
        return filled(text, (Part(0, file, line, None, True),))

    def output(self, value: Any, text: str, file: str, line: int) -> Filled:
        """`text` is how `value` prints."""
        parts = parts_of(self.captured.get(text) if hasattr(type(value), "__html__") else None)
        if not parts and not self.autoescape:
            parts = parts_of(value)
        is_text = self.autoescape and isinstance(value, str) and not isinstance(value, Markup)
        kept = value if is_text and ("\n" in value or isinstance(value, Translated)) else None
        return filled(text, parts or (Part(0, file, line, field_of(value), False, kept),))


@cache
def text_sandbox() -> TracingSandbox:
    """For the Jinja in a layout's values."""
    return TracingSandbox()
