"""Fold printed pieces in space, from nothing but what is on them: cuts, folds and labels."""

import math
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from pnp.components.net import edge_axes
from pnp.components.pieces import game_pieces
from pnp.diagnostics import Report
from pnp.geometry.plane import Rect, Transform, area, combine, edges, offset, overlap
from pnp.model.card import Card
from pnp.model.game import Game, GameOrigin
from pnp.model.piece import Label, Placement
from pnp.storage.files import Files


def make_game(counts=None, **settings):
    """`counts` gives each deck one card with that many copies."""
    decks = {name: {} for name in counts or {}} | settings.pop("decks", {})
    game = Game.model_validate({**settings, "decks": decks})
    filled = {
        name: deck.with_cards([Card("ace", {"name": "Ace"}, counts[name])])
        for name, deck in game.decks.items()
    }
    return game.model_copy(update={"decks": filled}).with_origin(GameOrigin("game", Files(Path())))


def pieces_of(game, kind, **options):
    report = Report()
    pieces = [piece for piece in game_pieces(game, report, **options) if piece.kind == kind]
    assert not report.has_errors
    return pieces


def placements(piece):
    return [part for part in piece.front.parts if isinstance(part, Placement)]


def labels(piece):
    return [part for part in piece.front.marks if isinstance(part, Label)]


def flat(placement):
    return placement.transform.polygon(placement.art.outline.points)


def holds(polygon, point):
    return overlap(polygon, Rect(*point, 0, 0).grown(0.01).points) > 2e-4


def flaps(piece):
    """What is left inside the cut when the faces are taken away."""
    faces = [offset(flat(placement), 0.005) for placement in placements(piece)]
    return [rest for rest in combine("difference", [piece.outline.points], faces) if area(rest) > 1]


def add(*terms):
    return tuple(sum(weight * vector[axis] for weight, vector in terms) for axis in range(3))


def dot(a, b):
    return sum(x * y for x, y in zip(a, b, strict=True))


def cross(a, b):
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


def mean(points):
    return add(*((1 / len(points), point) for point in points))


class Plane(NamedTuple):
    """Where the sheet's origin, right and down have gone, for one face. Space is right-handed."""

    origin: tuple = (0, 0, 0)
    right: tuple = (1, 0, 0)
    down: tuple = (0, -1, 0)

    def at(self, point):
        return add((1, self.origin), (point[0], self.right), (point[1], self.down))

    @property
    def printed_side(self):
        return cross(self.down, self.right)

    def hinged(self, edge, its_edge, dihedral):
        """The plane of a face whose clockwise `its_edge` is joined to this one's `edge`."""
        start, end = self.at(edge[1]), self.at(edge[0])
        length = math.dist(start, end)
        axis = add((1 / length, end), (-1 / length, start))
        turn = math.radians(180 - dihedral)
        outward = cross(axis, self.printed_side)
        inward = add((math.cos(turn), outward), (-math.sin(turn), self.printed_side))
        (x0, y0), (x1, y1) = its_edge
        cos, sin = (x1 - x0) / length, (y1 - y0) / length
        right, down = add((cos, axis), (-sin, inward)), add((sin, axis), (cos, inward))
        return Plane(add((1, start), (-x0, right), (-y0, down)), right, down)


def same(first, second):
    return all(math.dist(a, b) < 0.02 for a, b in zip(first, second, strict=True))


def joins(pieces):
    """For each number: the face and edge that have its tab, and those that cover the tab."""
    tabs, landings = {}, {}
    for piece in pieces:
        rim = [(one, edge) for one in placements(piece) for edge in edges(flat(one))]
        rests = flaps(piece)
        for label in labels(piece):
            if tab := next((rest for rest in rests if holds(rest, label.at)), None):
                number = int(label.text.removeprefix("glue ").split()[0].rstrip("."))
                grown = offset(tab, 0.05)
                (hinge,) = (
                    (one, edge) for one, edge in rim if holds(grown, Rect.around(edge).center)
                )
                assert tabs.setdefault(number, (*hinge, tab)) == (*hinge, tab)
            elif (text := label.text.rstrip(".")).isdecimal():  # in the waste, beside its edge
                assert -2.5 < edge_axes(piece.landings[int(text)]).inverse().point(label.at)[1] < 0
        for number, landing in piece.landings.items():
            (landings[number],) = ((one, edge) for one, edge in rim if same(edge, landing))
    assert tabs.keys() == landings.keys()
    return {number: (tabs[number], landings[number]) for number in tabs}


def fold(pieces, dihedral):
    """Each face's plane. Folds bend first; a join is used only to reach another part."""
    links = []
    for piece in pieces:
        rim = [(one, edge) for one in placements(piece) for edge in edges(flat(one))]
        for line in piece.folds:
            sides = [(one, edge) for one, edge in rim if same(edge, line) or same(edge[::-1], line)]
            if len(sides) == 2:
                links.append(sides)
    if len(pieces) > 1:
        links += [(tab[:2], landing) for tab, landing in joins(pieces).values()]
    links = [way for first, second in links for way in ((first, second), (second, first))]
    planes = {placements(pieces[0])[0]: Plane()}
    while link := next(
        (way for way in links if way[0][0] in planes and way[1][0] not in planes), 0
    ):
        (known, edge), (other, its_edge) = link
        planes[other] = planes[known].hinged(edge, its_edge, dihedral(math.dist(*edge)))
    return planes


def assert_joins_meet(pieces, planes):
    """Every tab's hinge comes to lie on the edge with its number, and the tab fits behind it."""
    found = joins(pieces)
    for (owner, hinge, tab), (partner, landing) in found.values():
        assert same(map(planes[owner].at, hinge), map(planes[partner].at, landing[::-1]))
        behind = edge_axes(hinge[::-1]).inverse().then(edge_axes(landing)).polygon(tab)
        assert overlap(behind, flat(partner)) > 0.99 * area(tab)
    return found


def assert_printed_cleanly(piece):
    """Faces lie inside the cut, unscaled and unmirrored, and nothing else is printed on them."""
    for one in placements(piece):
        a, b, c, d, *_ = one.transform
        assert math.isclose(a * d - b * c, 1) and math.isclose(math.hypot(a, b), 1)
        for holder in (piece.outline.points, one.clip):
            assert not combine("difference", [offset(flat(one), -0.005)], [holder])
        assert area(one.clip) > area(flat(one)) or not _on_the_rim(one, piece)
        assert all(overlap(one.clip, flat(two)) < 1e-3 for two in placements(piece) if two != one)
    art = [offset(flat(one), -0.02) for one in placements(piece)]
    assert not any(overlap(ink, face) > 1e-3 for ink in _inked(piece) for face in art)
    (simple,) = combine("union", [piece.outline.points], [])
    assert math.isclose(area(simple), area(piece.outline.points), rel_tol=1e-4)


def _inked(piece):
    """What its marks cover, less the slits, which are cuts."""
    for mark in piece.front.marks:
        if isinstance(mark, Label):
            place = Transform.turn(mark.angle).then(Transform.move(*mark.at))
            half = min(mark.width, len(mark.text) * mark.size * 0.2) / 2
            yield place.polygon(Rect(-half, -mark.size / 4, 2 * half, mark.size / 4).points)
        elif mark.points not in piece.slits:
            for line in pairwise(mark.points):
                if (length := math.dist(*line)) > 1:  # a notch's two sides meet at its foot
                    strip = Rect(length / 4, -mark.width / 2, length / 2, mark.width)
                    yield edge_axes(line).polygon(strip.points)


def _on_the_rim(placement, piece):
    cut = piece.outline.points
    return any(same(edge, other) for edge in edges(flat(placement)) for other in edges(cut))
