"""Each deck's statistics as bar charts."""

from __future__ import annotations

from pnp.geometry.plane import Rect
from pnp.proof.material import Chart, Material, amount
from pnp.render.pages import ACCENT, SOFT, WASH, Pages

_GAP, _BAR = 10, 4.6
_MOST_BARS = 16


def set_charts(pages: Pages, material: Material) -> None:
    components = material.components
    decks = {
        name: charts for name, charts in material.charts.items() if charts and name in components
    }
    if decks:
        pages.section("Statistics", "How many copies have each value of a field.", needs=100)
    width = (pages.width - _GAP) / 2
    for name, charts in decks.items():
        for start in range(0, len(charts), 2):
            row = charts[start : start + 2]
            height = 12 + _BAR * max(len(_bars(chart)) for chart in row)
            if not start:
                pages.heading(name, amount(components[name]), needs=height)
            top = pages.take(height)
            for column, chart in enumerate(row):
                _chart(pages, chart, pages.left + column * (width + _GAP), top, width)


def _bars(chart: Chart) -> list[tuple[str, int]]:
    bars = list(chart.bars)
    if len(bars) <= _MOST_BARS:
        return bars
    rest = bars[_MOST_BARS - 1 :]
    return [*bars[: _MOST_BARS - 1], (f"{len(rest)} others", sum(count for _, count in rest))]


def _chart(pages: Pages, chart: Chart, x: float, top: float, width: float) -> None:
    pages.text(chart.title, (x, top + 3), 9, bold=True, room=width / 2)
    pages.text(chart.note, (x + width, top + 3), 7, color=SOFT, align="right", room=width / 2)
    bars = _bars(chart)
    names = min(max(pages.measure(name, 7.5) for name, _ in bars) + 0.1, width * 0.4)
    track, most = width - names - 10, max(count for _, count in bars) or 1
    for row, (name, count) in enumerate(bars):
        y = top + 6 + row * _BAR
        pages.text(name, (x + names, y + 2.6), 7.5, align="right", room=names)
        pages.fill(Rect(x + names + 2, y, track, 3.4), WASH)
        pages.fill(Rect(x + names + 2, y, track * count / most, 3.4), ACCENT)
        pages.text(str(count), (x + width, y + 2.6), 7.5, bold=True, align="right")
