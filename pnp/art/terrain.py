"""The shapes of scenery, with no colour: ranges, woods, reeds, roofs and the rest.

A scene is 1000 high, with y down, and as wide as it needs. Each function draws one layer, which
stands on the line `y` and rises about `size` above it.
"""

from __future__ import annotations

import math
import random
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise, product

from pnp.art.pen import Point, polygons

FOOT = 1020
_STRETCH = 1500  # a wider scene repeats its landmarks


class Layer:
    """Paths by their role, which `media.medium.ROLES` lists."""

    def __init__(self, seed: str, width: float, y: float, size: float, is_bold: bool):
        """A bold one has fewer and simpler shapes."""
        self.is_bold = is_bold
        self.chance = random.Random(seed)
        self.width, self.y, self.size = width, y, size
        self.between = self.chance.uniform
        self.paths: dict[str, str] = defaultdict(str)

    def add(self, role: str, points: Sequence[Point]) -> None:
        """All wind one way, so that they merge where they overlap."""
        turn = sum(a * d - b * c for (a, b), (c, d) in pairwise([*points, points[0]]))
        self.paths[role] += polygons([points if turn > 0 else points[::-1]])

    def box(self, role: str, x: float, y: float, width: float, height: float) -> None:
        self.paths[role] += f"{x:.0f} {y:.0f} {width:.0f} {height:.0f} re\n"

    def blob(self, role: str, x: float, y: float, wide: float, tall: float, lobes: int) -> None:
        """Foliage or cloud: an oval with a scalloped edge."""

        def at(step: float, reach: float) -> str:
            angle = step * math.tau / lobes
            return (
                f"{x + math.cos(angle) * wide * reach:.0f} {y + math.sin(angle) * tall * reach:.0f}"
            )

        swell, steps = 1 + 3.2 / lobes, [n + self.between(-0.25, 0.25) for n in range(lobes)]
        marks = [f"{at(steps[0], 0.9)} m"]
        for first, last in pairwise([*steps, steps[0] + lobes]):
            reach = self.between(0.85, 1.05)
            marks.append(f"{at(first, swell * reach)} {at(last, swell * reach)} {at(last, 0.9)} c")
        self.paths[role] += " ".join(marks) + " h\n"

    def oval(self, role: str, x: float, y: float, wide: float, tall: float) -> None:
        self.paths[role] += oval(x, y, wide, tall)

    def blade(self, role: str, x: float, y: float, lean: float, tall: float, wide: float) -> None:
        tip, bend = f"{x + lean:.0f} {y - tall:.0f}", y - tall * 0.75
        self.paths[role] += (
            f"{x - wide:.0f} {y:.0f} m {x - wide + lean * 0.15:.0f} {bend:.0f} {tip} v"
            f" {x + wide + lean * 0.2:.0f} {bend:.0f} {x + wide:.0f} {y:.0f} y h\n"
        )

    def leaf(self, role: str, stalk: Point, angle: float, size: float) -> None:
        (x, y), across, up = stalk, size * math.sin(angle), size * math.cos(angle)
        one, other = (
            f"{x + across / 2 + up * side:.0f} {y - up / 2 + across * side:.0f}"
            for side in (-0.5, 0.5)
        )
        start, tip = f"{x:.0f} {y:.0f}", f"{x + across:.0f} {y - up:.0f}"
        self.paths[role] += f"{start} m {one} {tip} v {other} {start} v h\n"

    def along(self, least: float, most: float) -> Iterator[float]:
        """Places from one side to the other, this far apart."""
        x = -self.between(0, least)
        while x < self.width + most:
            yield x
            x += self.between(least, most)

    def sides(self, count: int, reach: float) -> Iterator[float]:
        """Places near the sides, which leave the middle to a figure."""
        for number in range(count):
            far = reach * self.chance.random() ** 1.4
            yield self.width - far if number % 2 else far

    def spots(self) -> Iterator[float]:
        """Places for a landmark."""
        for start in range(0, int(self.width), _STRETCH):
            yield start + min(self.width, _STRETCH) * self.between(0.15, 0.2)

    def rise(self, x: float) -> float:
        """From 0 in the middle to 1 at the sides, so that a layer frames the figure."""
        return 0.5 + 0.5 * math.cos(math.tau * x / min(self.width, 2 * _STRETCH))

    def jagged(self, start: Point, end: Point, rough: float, depth: int = 3) -> list[Point]:
        if not depth:
            return [start]
        reach = math.dist(start, end) * rough * (depth == 3 or not self.is_bold)
        x, y = ((a + b) / 2 + self.between(-reach, reach) for a, b in zip(start, end, strict=True))
        return self.jagged(start, (x, y), rough, depth - 1) + self.jagged(
            (x, y), end, rough, depth - 1
        )


def oval(x: float, y: float, wide: float, tall: float) -> str:
    a, b = wide * 0.552, tall * 0.552
    left, right, top, bottom = x - wide, x + wide, y - tall, y + tall
    return ("{:.0f} {:.0f} m " + "{:.0f} {:.0f} {:.0f} {:.0f} {:.0f} {:.0f} c " * 4 + "h\n").format(
        right, y, right, y + b, x + a, bottom, x, bottom, x - a, bottom, left, y + b, left, y,
        left, y - b, x - a, top, x, top, x + a, top, right, y - b, right, y,
    )  # fmt: skip


def hills(it: Layer) -> None:
    first, second = it.between(0, 6), it.between(0, 6)

    def height(x: float) -> float:
        swell = 0.3 * math.sin(x / 210 + first) + 0.12 * math.sin(x / 95 + second)
        return it.size * (0.35 + swell + 0.3 * it.rise(x))

    ridge = [(x, it.y - height(x)) for x in range(-40, int(it.width) + 80, 28)]
    it.add("ground", [*ridge, (it.width + 80, FOOT), (-40, FOOT)])


def water(it: Layer) -> None:
    it.box("water", -40, it.y, it.width + 80, FOOT - it.y)
    for _ in range(int(it.width / 26)):
        near = it.chance.random() ** 1.6
        x, y = it.between(0, it.width), it.y + 6 + near * (FOOT - it.y)
        wide, tall = it.between(20, 60) * (1 + 1.6 * near), 1.2 + near * it.size / 12
        it.add("gleam", [(x - wide, y), (x, y - tall), (x + wide, y), (x + wide / 3, y + tall)])


def waves(it: Layer) -> None:
    ridge: list[Point] = []
    for left, right in pairwise(it.along(150, 250)):
        tall = it.size * it.between(0.6, 1)
        steps = [step / 8 for step in range(8)]
        ridge += [(left + (right - left) * t, it.y - tall * (2 * t - 0.9) ** 2) for t in steps]
    it.add("ground", [(-250, it.y), *ridge, (it.width + 250, it.y), (it.width, FOOT), (0, FOOT)])
    it.add("snow", [*ridge, *((x, y + 3 + (it.y - y) * 0.3) for x, y in reversed(ridge))])


def peaks(it: Layer, *, snowy: bool = False) -> None:
    ridge: list[Point] = []
    places = [-it.size * 1.6, *it.along(it.size * 1.1, it.size * 1.9), it.width + it.size * 3]
    for start, end in pairwise((x, it.y - it.size * it.between(0.05, 0.3)) for x in places):
        x = start[0] + (end[0] - start[0]) * it.between(0.4, 0.6)
        top = x, it.y - min(it.size * it.between(0.7, 1.05), (end[0] - start[0]) * 0.8)
        left, right = it.jagged(start, top, 0.11), it.jagged(top, end, 0.11)
        foot = x + it.size * it.between(-0.1, 0.35), it.y + 60
        ridge += left + right
        it.add("shade", [*right, end, (end[0] - 40, foot[1]), *it.jagged(top, foot, 0.2)[::-1]])
        if snowy:
            hem = it.jagged(right[3], left[5], 0.06)
            hem = [(a, b + it.size * 0.11 * (n % 2)) for n, (a, b) in enumerate(hem)]
            it.add("snow", [*left[5:], *right[:3], *hem])
    it.add("ground", [*ridge, (ridge[-1][0], FOOT), (ridge[0][0], FOOT)])


def mesas(it: Layer) -> None:
    for x in it.along(it.size * 1.3, it.size * 2.6):
        wide, top = it.size * it.between(0.15, 0.5), it.y - it.size * it.between(0.5, 1)
        waist = (top + it.y) / 2
        side = [(wide, top + 8), (wide * 1.15, waist), (wide + it.size * 0.7, it.y + 30)]
        right = [(x + a, b) for a, b in side]
        it.add("body", [*((x - a, b) for a, b in side[::-1]), (x - wide / 2, top), *right])
        it.add(
            "shade", [*it.jagged((x + wide / 2, it.y + 30), (x + wide / 3, top + 5), 0.1), *right]
        )


def roof(it: Layer) -> None:
    """Of a cave: it hangs, and comes down the sides."""
    edge: list[Point] = []
    for number, x in enumerate(it.along(18, 60)):
        drop = it.y * (0.25 + it.rise(x) ** 3) + it.size * it.chance.random() ** 2 * (number % 2)
        edge.append((x, drop))
    it.add("body", [(-60, -9000), (-60, it.y), *edge, (it.width + 60, -9000)])


def rocks(it: Layer, role: str = "body", slim: float = 1) -> None:
    for x in it.sides(int(5 / slim), 330):
        tall, y = it.size * it.between(0.4, 1), it.y + it.between(0, 40)
        wide, lean = tall * it.between(0.6, 0.9) * slim, tall * it.between(-0.3, 0.3)
        top, right = (x + lean, y - tall), [(x + wide * 0.8 + lean, y - tall * 0.7), (x + wide, y)]
        it.add(role, [(x - wide, y), (x - wide * 0.7 + lean, y - tall * 0.75), top, *right])
        it.add("shade", [top, *right, (x + wide * 0.15, y), (x + lean / 2, y - tall * 0.55)])


def _fir(it: Layer, x: float, y: float, tall: float) -> None:
    tiers, sides = max(3, min(int(tall / 38), 13)), []
    if it.is_bold:  # a tier at a time, from the lowest
        tiers = max(2, min(int(tall / 110), 6))
        it.box("wood", x - tall * 0.025, y - tall * 0.2, tall * 0.05, tall * 0.2 + 30)
        for tier in range(tiers, 0, -1):
            out, hem = tall * (0.08 + 0.17 * tier / tiers), y - tall + tall * 0.9 * tier / tiers
            tip = max(hem - tall * 1.6 / tiers, y - tall)
            it.paths["body"] += (
                f"{x:.0f} {tip:.0f} m {x + out * 0.4:.0f} {(tip + 2 * hem) / 3:.0f} {x + out:.0f}"
                f" {hem:.0f} v {x:.0f} {hem + out * 0.4:.0f} {x - out:.0f} {hem:.0f} v"
                f" {x - out * 0.4:.0f} {(tip + 2 * hem) / 3:.0f} {x:.0f} {tip:.0f} v h\n"
            )
        return
    for side in (1, -1):
        points = []
        for tier in range(1, tiers + 1):
            out, down = side * tall * 0.22 * tier / tiers, y - tall + tall * 0.92 * tier / tiers
            points += [
                (x + out * it.between(0.8, 1.2), down),
                (x + out * 0.42, down - 0.1 * tall / tiers),
            ]
        sides.append(
            [*points[:-1], (x + side * tall * 0.02, y - tall * 0.1), (x + side * 6, y + 30)]
        )
    it.add("body", [(x, y - tall), *sides[0], *sides[1][::-1]])


def pines(it: Layer) -> None:
    apart = it.size * (2.2 if it.is_bold else 1)
    for x in it.along(apart * 0.14, apart * 0.36):
        _fir(it, x, it.y, it.size * it.between(0.6, 1) * (0.55 + 0.6 * it.rise(x)))
    it.box("body", -40, it.y - it.size * 0.1, it.width + 80, FOOT - it.y + it.size)


def firs(it: Layer) -> None:
    for x in it.sides(3 if it.is_bold else 4, 190):
        _fir(it, x, it.y, it.size * it.between(0.55, 1))


def woods(it: Layer) -> None:
    for x in it.along(it.size * (0.7 if it.is_bold else 0.4), it.size * 0.85):
        reach = it.size * it.between(0.35, 0.55) * (0.7 + 0.5 * it.rise(x))
        y = it.y - reach * it.between(0.4, 1.1)
        it.blob("body", x, y, reach, reach * 0.9, 9)
        if not it.is_bold:
            it.blob("lit", x - reach * 0.2, y - reach * 0.35, reach * 0.52, reach * 0.38, 6)
    it.box("body", -40, it.y - it.size * 0.15, it.width + 80, FOOT - it.y + it.size)


def trunks(it: Layer) -> None:
    for x in it.along(it.size * 2.2, it.size * 6):
        wide, lean = it.size * it.between(0.25, 0.6), it.between(-60, 60)
        if it.rise(x) > 0.12:
            side = ((2.1, it.y + 30), (1.2, it.y - 40), (1, it.y - 200), (0.75, 0), (0.7, -80))
            edges = [
                [(x + way * wide * a + lean * (1 - max(b, 0) / it.y), b) for a, b in side]
                for way in (-1, 1)
            ]
            it.add("body", edges[0] + edges[1][::-1])
            _bough(
                it,
                "body",
                (x + lean * 0.6, it.between(250, 420)),
                it.between(-2.5, -0.6),
                130,
                wide * 0.4,
                1,
            )
    for x in it.along(110, 190):
        it.blob("body", x, it.between(-60, 30) + 90 * it.rise(x), 150, 95, 13)
        it.blob("body", x, it.between(-190, -110), 160, 130, 13)  # a tall scene shows its top
    it.box("body", -40, -120, it.width + 80, 120)


def _bough(
    it: Layer, role: str, start: Point, angle: float, long: float, wide: float, forks: int
) -> list[Point]:
    """Gives the ends of its twigs."""
    left, right, (x, y) = [], [], start
    for step in range(4):
        half = wide * (1 - step * (0.11 if forks else 0.3))
        left.append((x + math.sin(angle) * half, y - math.cos(angle) * half))
        right.append((x - math.sin(angle) * half, y + math.cos(angle) * half))
        if step < 3:
            angle += it.between(-0.28, 0.28)
            x, y = x + math.cos(angle) * long / 3, y + math.sin(angle) * long / 3
    it.add(role, left + right[::-1])
    joint, ends = (x - math.cos(angle) * half, y - math.sin(angle) * half), [(x, y)] * (forks < 2)
    for turn in (-1, 1) if forks else ():
        onward = angle + turn * it.between(0.25, 0.7)
        ends += _bough(
            it, role, joint, onward, long * it.between(0.6, 0.85), wide * 0.62, forks - 1
        )
    return ends


def tree(it: Layer, *, bare: bool = False) -> None:
    """At the right side, across from the landmark."""
    x, size = it.width - it.between(40, 130), it.size
    wood = "body" if bare else "wood"
    it.add(
        wood, [(x - size * 0.12, it.y + 20), (x, it.y - size * 0.22), (x + size * 0.12, it.y + 20)]
    )
    ends = _bough(it, wood, (x, it.y), -1.66, size * 0.4, size * 0.042, 5 if bare else 3)
    for a, b in () if bare else ends:
        reach = size * it.between(0.1, 0.15)
        it.blob("body", a, b, reach * 1.25, reach * 0.85, 13)
        if not it.is_bold:
            it.blob("lit", a - reach * 0.25, b - reach * 0.3, reach * 0.7, reach * 0.38, 9)


def grass(it: Layer) -> None:
    for x in it.along(170, 330) if it.is_bold else it.along(45, 130):
        y, tall = it.y + it.between(0, 1) ** 2 * (FOOT - it.y), it.size * (0.45 + 0.9 * it.rise(x))
        for blade in range(-2, 3):
            lean = tall * (blade * 0.24 + it.between(-0.1, 0.1))
            it.blade(
                "body",
                x + blade * 6,
                y,
                lean,
                tall * it.between(0.55, 1),
                3 + tall / (14 if it.is_bold else 40),
            )


def flowers(it: Layer) -> None:
    for x in it.sides(16, 420):
        y, reach = it.between(it.y, 980), it.size * it.between(0.6, 1)
        it.blade("body", x, y + reach * 4, 2, reach * 4, 2)
        it.blob(it.chance.choice(("snow", "bloom")), x, y, reach, reach * 0.85, 5)
        it.oval("lamp", x, y, reach * 0.32, reach * 0.32)


def reeds(it: Layer, *, headed: bool = True) -> None:
    stout = 2.2 if it.is_bold else 1
    count = int(20000 / (it.size + 150) / stout)
    for number, x in enumerate(it.sides(count, 300 + it.size * 0.1)):
        tall = it.size * it.between(0.45, 1) * (0.35 + 0.65 * it.rise(x))
        it.blade(
            "body", x, it.y, tall * it.between(-0.35, 0.35), tall, stout * (2.5 + it.size / 70)
        )
        if headed and number % 5 < 2:
            it.blade("body", x, it.y, 0, tall * 1.3, 2 + it.size / 200)
            it.oval("wood", x, it.y - tall * 1.08, (2 + it.size / 50) * stout**0.5, tall * 0.11)


def pads(it: Layer) -> None:
    for number, x in enumerate(it.sides(9, 480)):
        y = it.between(it.y, it.y + 110)
        wide = it.size * it.between(0.6, 1) * (0.7 + (y - it.y) / 130)
        it.oval("body", x, y, wide, wide * 0.24)
        if number % 4 == 0:
            for petal in range(-2, 3):
                it.blade(
                    "bloom", x, y, petal * wide * 0.22, wide * (0.6 - abs(petal) * 0.12), wide / 7
                )


def _windows(it: Layer, x: float, top: float, wide: float, foot: float, pane: float) -> None:
    across = max(int(wide / pane / 2.2), 1)
    for row in range(int((foot - top) / pane / 2.8)):
        for column in range(across):
            if it.chance.random() < 0.42:
                left = x + wide * (column + 0.5) / across - pane / 2
                it.box("lamp", left, top + pane * (0.9 + row * 2.8), pane, pane * 1.5)


def _building(it: Layer, x: float, wide: float, tall: float, pitch: float, pane: float) -> None:
    top = it.y - tall
    it.box("body", x, top, wide, tall + 60)
    it.box("shade", x + wide * 0.68, top, wide * 0.32, tall + 60)
    if pitch:
        gable = ((-0.12, 0), (0.27, 0.42), (0.5, 1), (0.73, 0.42), (1.12, 0))
        it.add("tiles", [(x + wide * a, top + 2 - wide * pitch * b) for a, b in gable])
    _windows(it, x, top, wide, it.y, pane)


def castle(it: Layer) -> None:
    for x in it.spots():
        size = it.size
        for step in range(-6, 6):
            it.box(
                "body",
                x + step * size * 0.075,
                it.y - size * (0.25 + 0.04 * (step % 2)),
                size * 0.08,
                size,
            )
        for place, tall in ((-0.46, 0.4), (0.34, 0.42), (-0.27, 0.58), (0.15, 0.62), (-0.08, 0.8)):
            wide, height = size * it.between(0.12, 0.17), size * tall * it.between(0.88, 1.1)
            _building(it, x + place * size, wide, height, 1.5, size / 26)


def houses(it: Layer, *, in_a_row: bool = False) -> None:
    size = it.size
    spread = (x + size * step for x in it.spots() for step in (-1.3, -0.45, 0.45))
    for x in it.along(size * 0.5, size * 0.56) if in_a_row else spread:
        tall = size * it.between(0.45, 0.75) * (0.45 + it.rise(x) if in_a_row else 0.8)
        wide = size * (0.5 if in_a_row else it.between(0.6, 0.8))
        it.box("body", x + wide * 0.68, it.y - tall - wide * 0.6, wide * 0.13, wide * 0.6)
        _building(it, x, wide, tall, it.between(0.6, 0.95), size / (17 if in_a_row else 9))


def skyline(it: Layer) -> None:
    for left, right in pairwise(it.along(it.size * 0.17, it.size * 0.32)):
        wide, tall = (
            (right - left) * 0.92,
            it.size * it.between(0.4, 1) * (0.55 + 0.5 * it.rise(left)),
        )
        _building(it, left, wide, tall, 0, it.size / 44)
        for step in range(it.chance.choice((0, 1, 1, 2, 3))):
            half = wide * (0.34, 0.17, 0.03)[step]
            it.box(
                "body",
                left + wide / 2 - half,
                it.y - tall - wide * 0.3 * (step + 1),
                2 * half,
                wide,
            )
    it.box("body", -40, it.y, it.width + 80, FOOT - it.y)


def graves(it: Layer) -> None:
    for number, x in enumerate(it.sides(7, 400)):
        tall, y, lean = (
            it.size * it.between(0.6, 1),
            it.y + it.between(0, 30),
            it.between(-0.16, 0.16),
        )
        half = [(0.1, 0), (0.08, 0.62), (0.32, 0.62), (0.32, 0.78), (0.08, 0.78), (0.08, 1.05)]
        if number % 3:
            half = [(0.3, 0), (0.3, 0.58), (0.26, 0.7), (0.16, 0.79), (0.05, 0.82)]
        both = [*half, *((-a, b) for a, b in reversed(half))]
        it.add("body", [(x + (a + b * lean) * tall, y - b * tall) for a, b in both])


def fence(it: Layer) -> None:
    for x in it.along(it.size * 0.26, it.size * 0.3):
        if it.rise(x) > 0.3:
            top, lean, half = it.y - it.size * it.between(0.9, 1), it.between(-5, 5), it.size / 30
            tip = (x - half + lean, top), (x + lean, top - 5 * half), (x + half + lean, top)
            it.add("body", [(x - half, it.y + 30), *tip, (x + half, it.y + 30)])
            for rail in (0.25, 0.72):
                it.box(
                    "body", x - it.size * 0.16, it.y - it.size * rail, it.size * 0.32, half * 1.5
                )


def floor(it: Layer) -> None:
    it.box("ground", -40, it.y, it.width + 80, FOOT - it.y)
    for x in range(-600, int(it.width) + 600, 110):
        near = x + (x - it.width / 2) * 1.1
        it.add("shade", [(x, it.y), (x + 3, it.y), (near + 8, FOOT), (near, FOOT)])
    for row in range(4):
        it.box("shade", -40, it.y + (FOOT - it.y) * (row / 4) ** 1.7, it.width + 80, 3 + row)


def motes(it: Layer, role: str = "lamp") -> None:
    for _ in range(int(it.width / 55)):
        reach = it.size * it.between(0.35, 1)
        it.oval(role, it.between(0, it.width), it.between(it.y, 900), reach, reach)


def shafts(it: Layer) -> None:
    for x in it.along(130, 300):
        wide = it.size * it.between(0.3, 1)
        it.add(
            "beam", [(x, -300), (x + wide / 2, -300), (x + 420 + wide * 2, it.y), (x + 420, it.y)]
        )


def clouds(it: Layer) -> None:
    for x in it.along(380, 620):
        y, size = it.y + it.between(-110, 110), it.size * it.between(0.6, 1)
        for step, reach in ((-1.5, 0.4), (-0.8, 0.72), (0, 1), (0.9, 0.62), (1.6, 0.36)):
            tall = size * reach * it.between(0.85, 1.1)
            it.oval("body", x + step * size, y - tall * 0.62, tall * 0.95, tall * 0.75)
        it.oval("body", x, y - size * 0.08, size * 2.5, size * 0.24)


def fog(it: Layer) -> None:
    """Long wisps, which wind and taper."""
    for x, shift in product(it.along(520, 760), (-0.9, 0.5)):
        y, long = it.y + it.size * shift + it.between(-30, 30), it.between(380, 560)
        x, phase, steps = x + it.between(-200, 200), it.between(0, 6), range(-16, 17)
        spine = [(x + long * n / 16, y + it.size * 0.5 * math.sin(n / 4 + phase)) for n in steps]
        halves = [it.size * 0.5 * math.cos(n * math.pi / 32) ** 2 for n in steps]
        upper, lower = (
            [(a, b + way * half) for (a, b), half in zip(spine, halves, strict=True)]
            for way in (-1, 1)
        )
        it.add("fog", upper + lower[::-1])


def lightning(it: Layer) -> None:
    bolt = ((0, 0), (0.26, 0), (0.1, 0.32), (0.24, 0.3), (0.02, 0.62), (0.13, 0.6), (-0.2, 1.05))
    back = ((-0.08, 0.71), (-0.18, 0.72), (-0.03, 0.43), (-0.16, 0.44))
    for x, size in ((it.width * 0.5, it.size), (it.width * 0.78, it.size * 0.6)):
        it.add("lamp", [(x + a * size * 0.8, it.y - it.size + b * size) for a, b in bolt + back])


def posies(it: Layer) -> None:
    """Sprigs and flowers in the lower corners."""
    sprigs = ((5, 1, 0.1), (70, 0.72, 0.5), (30, 0.58, 0.1), (105, 0.38, 0.15), (220, 0.28, 0.3))
    for (across, share, lean), way in product(sprigs, (1, -1)):
        x, long = across if way > 0 else it.width - across, it.size * share * it.between(0.8, 1.1)
        lean, count = way * lean * it.between(0.6, 1.4), max(int(long / 62), 2)
        it.blade("wood", x, it.y, long * lean, long, 4)
        for step, turn in product(range(count, 0, -1), (-0.9, 0.9)):
            along, size = step / (count + 0.5), 88 - 34 * step / count
            it.leaf("body", (x + long * lean * along**2, it.y - long * along), turn + lean, size)
        if share > 0.6:
            it.leaf("body", (x + long * lean * 0.9, it.y - long * 0.92), 2 * lean, 64)
        else:
            it.blob("bloom", x + long * lean, it.y - long, 33, 33, 6)
            it.oval("lamp", x + long * lean, it.y - long, 12, 12)


SHAPES: dict[str, Callable[[Layer], None]] = {
    shape.__name__: shape
    for shape in (
        hills, water, waves, peaks, mesas, roof, rocks, pines, firs, woods, trunks, tree, grass,
        flowers, reeds, pads, castle, houses, skyline, graves, fence, floor, motes,
        shafts, clouds, fog, lightning, posies,
    )
} | {
    "alps": lambda it: peaks(it, snowy=True),
    "crystals": lambda it: rocks(it, slim=0.3),
    "kelp": lambda it: reeds(it, headed=False),
    "snag": lambda it: tree(it, bare=True),
    "street": lambda it: houses(it, in_a_row=True),
    "flakes": lambda it: motes(it, "snow"),
    "bubbles": lambda it: motes(it, "gleam"),
}  # fmt: skip
