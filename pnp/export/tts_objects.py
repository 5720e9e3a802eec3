"""Pieces as the objects of a Tabletop Simulator save. A PngRequest stands where its URL will."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from pnp.components.die_faces import seating
from pnp.export.backs import blank_back
from pnp.export.grids import grids, single
from pnp.export.job import ExportJob
from pnp.export.pictures import Cell, PngRequest, cut_out
from pnp.export.tts_words import as_typed, description, die_values, nickname
from pnp.geometry.plane import Outline, Rect, Transform
from pnp.model.piece import Face, Item, Mark, Piece, Placement, Sheet
from pnp.render.compose import face_sheet

SavedObject = dict[str, Any]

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


def saved_object(
    kind: str, name: str, about: str = "", scale: float = 1, **more: object
) -> SavedObject:
    place = dict.fromkeys(("posX", "posY", "posZ", "rotX", "rotY", "rotZ"), 0.0) | {"rotY": 180.0}
    scale = round(scale, 4)
    return {
        "Name": kind,
        "Nickname": as_typed(name),
        "Description": as_typed(about),
        "Transform": place | {"scaleX": scale, "scaleY": 1.0, "scaleZ": scale},
        "ColorDiffuse": {"r": 1.0, "g": 1.0, "b": 1.0},
        **more,
    }


def deck(job: ExportJob, pieces: Sequence[Piece], numbers: Iterator[int]) -> SavedObject:
    """`numbers` gives each sheet one that no other in the save has."""
    first, shared = pieces[0], job.shares_back(pieces)
    back = face_sheet(first.back or blank_back(first, job.game.palette.color))
    scale = first.outline.height / MM_PER_UNIT / CARD_UNITS
    sheets, cards = {}, []
    for grid in grids(pieces):
        number = next(numbers)
        sheets[str(number)] = sheet = {
            "FaceURL": grid.picture(Cell(face_sheet(piece.front)) for piece in grid.pieces),
            "BackURL": PngRequest((Cell(back),), single(first.outline))
            if shared
            else grid.picture(Cell(face_sheet(piece.back)) for piece in grid.pieces if piece.back),
            "NumWidth": grid.columns,
            "NumHeight": grid.rows,
            "BackIsHidden": True,  # or else the last cell would be shown for cards in a hand
            "UniqueBack": not shared,
            "Type": CARD_TYPES[_shape(first)],
        }
        for index, piece in enumerate(grid.pieces):
            card = saved_object(
                "Card", nickname(job, piece), description(job, piece), scale, Hands=True
            )
            card |= {"HideWhenFaceDown": True, "SidewaysCard": False}
            card |= {"CardID": number * 100 + index, "CustomDeck": {str(number): sheet}}
            cards += [card] * piece.copies
    if len(cards) == 1:
        return cards[0] | {"Name": "CardCustom"}
    pile = saved_object("DeckCustom", job.title(first.component), "", scale, SidewaysCard=False)
    pile["Transform"]["rotZ"] = 180.0
    ids = [card["CardID"] for card in cards]
    return pile | {"DeckIDs": ids, "CustomDeck": sheets, "ContainedObjects": cards}


def counters(job: ExportJob, pieces: Sequence[Piece]) -> list[SavedObject]:
    """Tiles, or tokens for a shape that no tile has. Several come in a bag, but boards lie out."""
    first, back = pieces[0], pieces[0].back
    if first.kind == "card" and not back:
        back = blank_back(first, job.game.palette.color)
    if job.shares_back(pieces):  # so that it is drawn once
        pieces = [replace(piece, back=back) for piece in pieces]
    objects = [each for piece in pieces for each in [_counter(job, piece)] * piece.copies]
    if len(objects) == 1 or pieces[0].kind == "board":
        return objects
    return [saved_object("Bag", job.title(pieces[0].component), ContainedObjects=objects)]


def dice(job: ExportJob, sides: Sequence[Piece]) -> list[SavedObject]:
    name = sides[0].component
    cards = job.game.die_faces(name)
    square = Outline.rectangle(*[sides[0].outline.width / D6_FACE] * 2)
    color = job.game.dice[name].color
    items: list[Item] = [Mark(square.box.grown(1).points, closed=True, stroke=None, fill=color)]
    results, values = die_values(cards, color), []
    for seat, index in zip(D6_SEATS, seating(cards), strict=True):
        face = sides[index].front
        (x, y), at = face.outline.center, (seat.x * square.width, seat.y * square.width)
        place = Transform.turn(seat.turn, (x, y)).then(Transform.move(at[0] - x, at[1] - y))
        items.append(
            Placement(face, place, Rect(*at, 0, 0).grown(D6_CELL * square.width / 2).points)
        )
        rotation = dict(zip("xyz", seat.rotation, strict=True))
        values.append({"Value": results[index], "Rotation": rotation})
    texture = PngRequest((Cell(Sheet(square.width, square.width, tuple(items))),), (D6_PIXELS,) * 2)
    image = _image(texture, None) | {"CustomDice": {"Type": D6_TYPE}}
    return [
        saved_object("Custom_Dice", job.title(name), CustomImage=image, RotationValues=values)
    ] * sides[0].copies


def _counter(job: ExportJob, piece: Piece) -> SavedObject:
    outline, shape, is_card = piece.outline, _shape(piece), piece.kind == "card"
    name, text, back = nickname(job, piece), description(job, piece), piece.back
    across = min(outline.width, outline.height) / MM_PER_UNIT
    if shape not in TILE_TYPES and not back:
        image = _image(PngRequest((cut_out(piece, piece.front),), single(outline)), None)
        image["CustomToken"] = {"Thickness": 0.1, "MergeDistancePixels": 5.0, "Stackable": False}
        return saved_object("Custom_Token", name, text, across / TOKEN_UNITS, CustomImage=image)
    # A token shows its one image on both sides, so a triangle with a back lies on a tile.
    kind = TILE_TYPES.get(shape, TILE_TYPES["rectangle"])
    image = _image(_whole(piece.front), _whole(back) if back else None)
    image["CustomTile"] = {"Type": kind, "Thickness": 0.1}
    image["CustomTile"] |= {"Stackable": False, "Stretch": True}
    tile = saved_object("Custom_Tile", name, text, across / TILE_UNITS, CustomImage=image)
    if is_card:
        tile["Transform"]["rotZ"] = 180.0  # it leaves its bag face down
    in_hand = is_card or (bool(back) and shape == "triangle")
    return tile | {"Hands": in_hand, "HideWhenFaceDown": bool(back)}


def _whole(face: Face) -> PngRequest:
    sheet = face_sheet(face)
    if face.outline.shape not in TILE_TYPES:
        sheet = replace(sheet, items=(Placement(face, Transform(), face.outline.points),))
    return PngRequest((Cell(sheet),), single(face.outline))


def _image(front: PngRequest, back: PngRequest | None) -> SavedObject:
    return {
        "ImageURL": front,
        "ImageSecondaryURL": back or "",
        "ImageScalar": 1.0,
        "WidthScale": 0.0,
    }


def _shape(piece: Piece) -> str:
    return "rounded" if piece.corner_radius else piece.outline.shape
