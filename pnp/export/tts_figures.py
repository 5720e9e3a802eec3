"""Tabletop Simulator's figures. docs/exports.md says how sure each is."""

from typing import NamedTuple

CARD_TYPES = {"rounded": 0, "rectangle": 1, "hexagon": 3, "circle": 4}
TILE_TYPES = {"rectangle": 0, "hexagon": 1, "circle": 2, "rounded": 3}
D6_TYPE = 1

# Estimates, which keep the pieces roughly to scale with one another.
MM_PER_UNIT = 29
CARD_UNITS, TILE_UNITS, TOKEN_UNITS = 88.9 / MM_PER_UNIT, 2, 3.6  # across, at a scale of 1


class DieSeat(NamedTuple):
    x: float  # the face's centre, as a share of the texture's side
    y: float
    turn: float  # of the art
    rotation: tuple[int, int, int]  # of the die, when this face is up


D6_PIXELS = 2048
D6_FACE, D6_CELL = 0.30, 1 / 3  # shares of the texture's side
D6_SEATS = (
    DieSeat(0.163, 0.839, 180, (-90, 0, 0)),
    DieSeat(0.163, 0.501, 0, (0, 0, 0)),
    DieSeat(0.501, 0.839, 0, (0, 0, -90)),
    DieSeat(0.501, 0.501, 0, (0, 0, 90)),
    DieSeat(0.836, 0.501, 0, (0, 0, -180)),
    DieSeat(0.836, 0.839, 180, (90, 0, 0)),
)
