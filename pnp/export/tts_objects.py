"""Pieces as the objects of a Tabletop Simulator save. A Picture stands where its URL will."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from pnp.components.die_faces import seating
from pnp.diagnostics import describe_path
from pnp.export import tts_figures as tts
from pnp.export.grids import grids, single
from pnp.export.job import ExportJob
from pnp.export.pictures import Cell, PngRequest, cut_out, plain
from pnp.geometry.plane import Outline, Rect, Transform
from pnp.model.piece import Face, Piece, Placement, Sheet
from pnp.render.compose import face_sheet
from pnp.text import markup

Thing = dict[str, Any]


def thing(kind: str, name: str, description: str = "", scale: float = 1, **more: object) -> Thing:
    place = dict.fromkeys(("posX", "posY", "posZ", "rotX", "rotY", "rotZ"), 0.0) | {"rotY": 180.0}
    scale = round(scale, 4)
    return {
        "Name": kind,
        "Nickname": name,
        "Description": description,
        "Transform": place | {"scaleX": scale, "scaleY": 1.0, "scaleZ": scale},
        "ColorDiffuse": {"r": 1.0, "g": 1.0, "b": 1.0},
        **more,
    }


def deck(job: ExportJob, pieces: Sequence[Piece], numbers: Iterator[int]) -> Thing:
    """`numbers` gives each sheet one that no other in the save has."""
    first, shared = pieces[0], job.shares_back(pieces)
    back = face_sheet(first.back) if first.back else plain(first.outline, job.game.theme.color)
    scale = first.outline.height / tts.MM_PER_UNIT / tts.CARD_UNITS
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
            "Type": tts.CARD_TYPES[_shape(first)],
        }
        for index, piece in enumerate(grid.pieces):
            card = thing("Card", piece.name, _description(job, piece), scale, Hands=True)
            card |= {"HideWhenFaceDown": True, "SidewaysCard": False}
            card |= {"CardID": number * 100 + index, "CustomDeck": {str(number): sheet}}
            cards += [card] * piece.copies
    if len(cards) == 1:
        return cards[0] | {"Name": "CardCustom"}
    pile = thing("DeckCustom", job.title(first.component), "", scale, SidewaysCard=False)
    pile["Transform"]["rotZ"] = 180.0
    ids = [card["CardID"] for card in cards]
    return pile | {"DeckIDs": ids, "CustomDeck": sheets, "ContainedObjects": cards}


def counters(job: ExportJob, pieces: Sequence[Piece]) -> list[Thing]:
    """Tiles, or tokens for a shape that no tile has. Several come in a bag, but boards lie out."""
    things = [each for piece in pieces for each in [_counter(job, piece)] * piece.copies]
    if len(things) == 1 or pieces[0].kind == "board":
        return things
    return [thing("Bag", job.title(pieces[0].component), ContainedObjects=things)]


def dice(job: ExportJob, sides: Sequence[Piece]) -> list[Thing]:
    name = sides[0].component
    cards = job.game.die_faces(name)
    square = Outline.rectangle(*[sides[0].outline.width / tts.D6_FACE] * 2)
    items, values = list(plain(square, job.game.dice[name].color).items), []
    for seat, index in zip(tts.D6_SEATS, seating(cards), strict=True):
        face, fields = sides[index].front, cards[index].fields
        (x, y), at = face.outline.center, (seat.x * square.width, seat.y * square.width)
        place = Transform.turn(seat.turn, (x, y)).then(Transform.move(at[0] - x, at[1] - y))
        items.append(
            Placement(face, place, Rect(*at, 0, 0).grown(tts.D6_CELL * square.width / 2).points)
        )
        shown = (fields["value"], _reading(str(fields["text"])), fields.get("icon", ""))
        value = " ".join(filter(None, map(str, shown))) or "blank"
        values.append({"Value": value, "Rotation": dict(zip("xyz", seat.rotation, strict=True))})
    texture = PngRequest(
        (Cell(Sheet(square.width, square.width, tuple(items))),), (tts.D6_PIXELS,) * 2
    )
    image = _image(texture, None) | {"CustomDice": {"Type": tts.D6_TYPE}}
    return [
        thing("Custom_Dice", job.title(name), CustomImage=image, RotationValues=values)
    ] * sides[0].copies


def _counter(job: ExportJob, piece: Piece) -> Thing:
    outline, shape, text = piece.outline, _shape(piece), _description(job, piece)
    across = min(outline.width, outline.height) / tts.MM_PER_UNIT
    if shape not in tts.TILE_TYPES and not piece.back:
        image = _image(PngRequest((cut_out(piece, piece.front),), single(outline)), None)
        image["CustomToken"] = {"Thickness": 0.1, "MergeDistancePixels": 5.0, "Stackable": False}
        return thing("Custom_Token", piece.name, text, across / tts.TOKEN_UNITS, CustomImage=image)
    # A token has only one image, so a two-sided triangle lies on a rectangular tile.
    kind = tts.TILE_TYPES.get(shape, tts.TILE_TYPES["rectangle"])
    image = _image(_whole(piece.front), _whole(piece.back) if piece.back else None)
    image["CustomTile"] = {"Type": kind, "Thickness": 0.1}
    image["CustomTile"] |= {"Stackable": False, "Stretch": True}
    return thing("Custom_Tile", piece.name, text, across / tts.TILE_UNITS, CustomImage=image)


def _whole(face: Face) -> PngRequest:
    sheet = face_sheet(face)
    if face.outline.shape not in tts.TILE_TYPES:
        sheet = replace(sheet, items=(Placement(face, Transform(), face.outline.points),))
    return PngRequest((Cell(sheet),), single(face.outline))


def _image(front: PngRequest, back: PngRequest | None) -> Thing:
    return {
        "ImageURL": front,
        "ImageSecondaryURL": back or "",
        "ImageScalar": 1.0,
        "WidthScale": 0.0,
    }


def _shape(piece: Piece) -> str:
    return "rounded" if piece.corner_radius else piece.outline.shape


def _description(job: ExportJob, piece: Piece) -> str:
    """The fields that the front shows, and no others: the rest may be the designer's secrets."""
    card, artwork = piece.front.card, job.artworks.get(piece.front)
    if card is None or artwork is None:
        return ""
    texts = [block.text for block in artwork.measurements.blocks]
    blocks = list(map(_letters, texts))
    words = {_letters(word) for text in texts for word in text.split() if len(word) > 3}
    lines = []
    for path, value in card.scalars():
        text = job.game.card_text(str(value), path, piece.component)
        letters = _letters(markup.plain(text))
        # A short value, such as a cost, turns up in any long text by chance.
        printed = letters in (*blocks, *words) or (len(letters) > 8 and letters in "".join(blocks))
        if letters and printed and path != ("name",):
            label = "" if path[-1] == "text" else f"{describe_path(path)}: "
            lines.append(label + _reading(text))
    return "\n".join(lines)


def _reading(text: str) -> str:
    """Card text without its emphasis, and with each icon's name in brackets."""
    runs = (run for word in markup.words(text) for run in word)
    return "".join(f"({run.text})" if run.icon else run.text for run in runs)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text)).casefold()
