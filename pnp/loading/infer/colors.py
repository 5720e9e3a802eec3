"""The column that colours the cards."""

from __future__ import annotations

from pnp.assets.color_names import named_color
from pnp.assets.colors import parse_color
from pnp.diagnostics import Problem
from pnp.loading.infer import vocabulary as vocab
from pnp.loading.infer.column import Column
from pnp.loading.infer.values import is_code, mostly


def find_color(columns: list[Column]) -> None:
    def rank(column: Column) -> int:
        is_part = any(word in ("text", "font", "ink", "title") for word in column.words)
        return 0 if column.term in vocab.COLOR else 2 if is_part else 1

    rivals = [one for one in columns if one.is_free or one.role == "color"]
    for column in sorted(rivals, key=lambda one: (one.role != "color", rank(one), len(one.words))):
        is_called = any(word in vocab.COLOR for word in (column.term, *column.words))
        is_coded = bool(column.values) and all(v[:1] == "#" and is_code(v) for v in column.sample)
        if column.role == "color" or ((is_called or is_coded) and rank(column) < 2):
            colors = {value: _color(value) for value in column.distinct}
            is_stat = rank(column) > 0 and not mostly(_is_color_code, column.sample)
            if column.role or (mostly(colors.get, column.values, 0.49) and not is_stat):
                column.take("color", column.reason or "it holds colours", stated=column.is_stated)
                column.shown_as = colors
                return


def _is_color_code(value: str) -> bool:
    return is_code(value) or (len(value) == 6 and is_code(f"#{value}") and not value.isalpha())


def color_word(value: str) -> str:
    """A colour's name prints as well, for players who cannot tell it by eye. Its code does not."""
    return "" if _is_color_code(value) else value


def _color(value: str) -> str:
    if named := named_color(value):
        return named
    code = f"#{value}" if _is_color_code(value) and value.isalnum() else value
    try:
        return code if len(code) < 60 and parse_color(code)[3] else ""
    except Problem:
        return ""
