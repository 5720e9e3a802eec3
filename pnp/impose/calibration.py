"""The two-sided test sheet, from which a person reads scaling, flip edge and the back's offset."""

from collections.abc import Iterator
from dataclasses import replace

from pnp.diagnostics import Hint, Problem
from pnp.geometry.plane import MM_PER_INCH, Rect, Transform, ring
from pnp.geometry.units import describe_size
from pnp.impose.arrangement import Setup, holds
from pnp.impose.duplex import through
from pnp.model.piece import Label, Mark, Sheet
from pnp.model.printing import Flip

GRID = 10  # mm each way from the centre
_WIDTH, _HEIGHT = 124, 194  # of what is printed, centred on the page
_LEFT = -_WIDTH / 2
_SPOT = (_LEFT + 12, -_HEIGHT / 2 + 12)
_LEADING = 4.6

_Drawing = Iterator[Mark | Label]  # measured from the centre of the page


def calibration_sheet(setup: Setup, *, in_editor: bool = False) -> list[Sheet]:
    """Its back has `setup.back_offset` applied, so a good offset reads 0,0."""
    page = setup.page
    if not holds(page, _WIDTH + 12, _HEIGHT + 12):
        needed = describe_size(_WIDTH + 12, _HEIGHT + 12)
        raise Problem(
            "too-large",
            f"the test sheet needs paper of {needed}",
            Hint("Use --paper a5.", "Choose larger paper."),
        )
    center = Transform.move(*page.center)
    shifted = center.then(Transform.move(*setup.back_offset))
    front = tuple(_moved(item, center) for item in _front(setup.printing.flip))
    back = tuple(_moved(item, shifted) for item in _back(setup, in_editor))
    return [
        Sheet(page.width, page.height, front, "front", 1),
        Sheet(page.width, page.height, back, "back", 1),
    ]


def _front(flip: Flip) -> _Drawing:
    yield Mark(ring(_SPOT, 5, 60), closed=True, fill="#000")
    yield Label("Printer test", (_LEFT + 26, _SPOT[1]), 20, bold=True)
    how = f"Print both sides at 100%, flipping on the {flip} edge."
    yield Label(how, (_LEFT + 26, _SPOT[1] + 6), 9.5, width=_WIDTH - 26)
    yield from _step(
        -64,
        "1. Scale",
        "Measure one of these rulers. If it is short or long, turn off “fit to page”,",
        "choose “actual size” or 100%, and print this sheet again.",
    )
    yield from _ruler(-43, 100, 1, 10, "mm")
    yield from _ruler(-31, 32, MM_PER_INCH / 8, 8, "in")
    # Lines that are long enough to find through the paper, and thin enough to read exactly.
    yield Mark(((-2 * GRID, 0), (2 * GRID, 0)), width=0.3)
    yield Mark(((0, -2 * GRID), (0, 2 * GRID)), width=0.3)
    yield from _step(
        68,
        "Then turn the sheet over",
        "Use the stock and the tray that you will use for the game. If no light comes",
        "through the stock, push a pin through the middle of the cross and of the spot.",
    )


def _back(setup: Setup, in_editor: bool) -> _Drawing:
    flip = setup.printing.flip
    other: Flip = "short" if flip == "long" else "long"
    center = Transform.move(*setup.page.center)
    for edge, word in ((flip, "CORRECT"), (other, "WRONG")):
        x, y = center.then(through(setup.page, edge)).then(center.inverse()).point(_SPOT)
        yield Mark(Rect(x, y, 0, 0).grown(11).points, closed=True, width=0.3)
        yield Label(word, (x, y + 9.3), 8, "center", bold=True)
    other_way = f"use --flip {other} both here and when you build"
    if in_editor:
        other_way = "under “Sheets are turned on” in the editor"
    yield from _step(
        -64,
        "2. Flip edge",
        "Hold this side towards you, these words upright, against a light. The black spot",
        "belongs in the box marked CORRECT. If it is in WRONG, choose the other edge in the",
        f"print dialog, or {other_way}. Then print again.",
    )
    yield from _step(
        -35, "3. Offset", "Read where the middle of the front’s cross falls on this grid, in mm."
    )
    yield from _grid()
    x, y = setup.back_offset
    lines = [
        "X is the number along the top and Y the number down the side. For X = 1.5, Y = -1:",
        "pnp calibrate --save home --offset 1.5,-1",
        "pnp build my-game --printer home",
        "To check, print the sheet from pnp calibrate --printer home: it should read 0,0.",
    ]
    if in_editor:
        lines = [
            "X is the number along the top, and Y the number down the side. Type them in the",
            "editor, under Print, “Line up the backs”. A new test from there should read 0 and 0.",
        ]
    elif x or y:
        lines.append(f"This sheet already has the offset {x:g},{y:g}: add what you read to that.")
    yield from _step(30, "4. Save it", *lines)


def _step(y: float, heading: str, *lines: str) -> _Drawing:
    yield Label(heading, (_LEFT, y), 12, bold=True)
    for number, line in enumerate(lines):
        typed = line.startswith("pnp ")
        at = _LEFT + 5 * typed, y + 6 + number * _LEADING
        yield Label(line, at, 9, bold=typed, width=_WIDTH)


def _ruler(y: float, steps: int, step: float, major: int, unit: str) -> _Drawing:
    yield Mark(((_LEFT, y), (_LEFT + steps * step, y)))
    for index in range(steps + 1):
        x = _LEFT + index * step
        length = 1.5 if index % (major // 2) else 2.5 if index % major else 3.5
        yield Mark(((x, y), (x, y - length)))
        if index % major == 0:
            yield Label(str(index if unit == "mm" else index // major), (x, y + 3.2), 7, "center")
    yield Label(unit, (_LEFT + steps * step + 4, y + 3.2), 7)


def _grid() -> _Drawing:
    for at in range(-GRID, GRID + 1):
        stroke, width = ("#999", 0.08) if at % 2 else ("#333", 0.12) if at else ("#000", 0.25)
        reach = GRID if at % 2 else GRID + 1
        yield Mark(((at, -reach), (at, GRID)), stroke=stroke, width=width)
        yield Mark(((-reach, at), (GRID, at)), stroke=stroke, width=width)
        if at % 2 == 0:
            number = f"{at:+}" if at else "0"
            yield Label(number, (at + 0.65, -GRID - 1.6), 5.5, angle=-90)
            yield Label(number, (-GRID - 1.6, at + 0.65), 5.5, "right")
    yield Label("X", (0, -GRID - 7), 10, "center", bold=True)
    yield Label("Y", (-GRID - 8, 1.2), 10, "center", bold=True)


def _moved(item: Mark | Label, move: Transform) -> Mark | Label:
    if isinstance(item, Mark):
        return replace(item, points=move.polygon(item.points))
    return replace(item, at=move.point(item.at))
