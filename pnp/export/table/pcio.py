"""The `pcio` target: a room for playingcards.io. docs/reference/exports.md says how sure it is."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence

from pnp.export.job import ExportJob
from pnp.export.table.contents import select
from pnp.export.table.layout import Placed, PlacedGroup, Site
from pnp.export.table.setting import Table, Widget, advice, place, radius, set_table
from pnp.export.zips import zipped
from pnp.geometry.plane import Rect
from pnp.storage.files import digest
from pnp.storage.ledger import Delivery

__all__ = ["SITE", "archive", "select", "write"]

SITE = Site(seat=(180, 102), caption=60, credits=60)  # a text is always 60 high

_SCHEMA = b"8"
_AVATAR = 38  # of a seat, the part above its `y`


def write(job: ExportJob, out: Delivery) -> list[str]:
    name = out.write(f"{job.game.origin.slug}.pcio", archive(job))
    return [f"In a custom room on playingcards.io, import {name}.", *advice(job)]


def archive(job: ExportJob) -> Iterator[bytes]:
    table = set_table(job, SITE)
    # What comes later lies on top, so the boards come first.
    found = sorted(_widgets(job, table), key=lambda widget: widget["type"] != "board")
    widgets = [widget | {"z": z} for z, widget in enumerate(found, 1)]
    pictures = ((_path(picture), picture) for picture in table.files)
    index = ("widgets.json", json.dumps(widgets).encode()), ("schemaVersion", _SCHEMA)
    return zipped([*index, *pictures])


def _path(picture: bytes) -> str:
    ending = "png" if picture.startswith(b"\x89PNG") else "jpg"
    return f"userassets/{digest(picture)[:24]}.{ending}"


def _address(picture: bytes) -> str:
    return f"package://{_path(picture)}"


def _widgets(job: ExportJob, table: Table) -> Iterator[Widget]:
    layout = table.layout
    yield _text("credits", " · ".join(job.credit_lines(short=True)), layout.credits, "center")
    for index, seat in enumerate(layout.seats):
        at = {"x": round(seat.x), "y": round(seat.y) + _AVATAR}
        yield {"id": f"seat-{index + 1}", "type": "seat", "seatIndex": index, **at}
    yield {"id": "hand", "type": "hand", "enabled": True, **place(layout.hand)}
    groups = sorted(layout.groups, key=lambda group: group.stacks[0].stack.kind != "board")
    for number, group in enumerate(groups, 1):
        yield from _group(f"{group.stacks[0].stack.kind}-{number}", group, table)


def _text(key: str, text: str, box: Rect, align: str) -> Widget:
    words = {"labelContent": text, "textSize": 16, "textAlign": align}
    return {"id": key, "type": "labelText", **place(box), **words}


def _group(key: str, group: PlacedGroup, table: Table) -> Iterator[Widget]:
    if group.caption:
        yield _text(f"{key}-caption", group.title, group.caption, "left")
    for number, placed in enumerate(group.stacks, 1):
        own, stack = f"{key}-{number}", placed.stack
        at = {"x": round(placed.box.x), "y": round(placed.box.y)}
        sides = [table.sides(piece) for piece in stack.pieces]
        if stack.kind == "die":  # its faces are those of a collection, which like dice share
            if number == 1:
                yield _collection(key, placed, sides, "dice")
            yield {
                "id": own,
                "type": "dice",
                **place(placed.box),
                "deck": key,
                "diceValue": "type-1",
            }
        elif stack.kind == "board" and len(group.stacks) == 1 and not stack.pieces[0].back:
            picture = _address(sides[0][0])
            yield {"id": own, "type": "board", **place(placed.box), "boardImage": picture}
        elif stack.kind == "rules":
            yield _collection(own, placed, [(page, page) for page in table.pages], "cards")
            yield from _copies(own, "card", [1] * len(table.pages), at | {"faceup": True})
        elif placed.holder and placed.discard:
            draw = {"hasShuffleButton": True, **place(placed.holder)}
            yield {"id": f"{own}-draw", "type": "holder", **draw}
            discard = {"hasShuffleButton": False, **place(placed.discard)}
            yield {"id": f"{own}-discard", "type": "holder", **discard}
            home = {"parent": f"{own}-draw"}
            yield _collection(own, placed, sides, "cards") | home | {"autoShuffle": True}
            copies = [piece.copies for piece in stack.pieces]
            yield from _copies(own, "card", copies, at | home | {"faceup": False})
        else:  # a token, or a board that is moved or turned over
            yield _collection(own, placed, sides, "pieces")
            yield from _copies(own, "piece", [stack.pieces[0].copies], at | {"faceup": True})


def _collection(
    key: str, placed: Placed, sides: Sequence[tuple[bytes, bytes]], kind: str
) -> Widget:
    x, y, width, height = place(placed.box).values()

    def template(field: str) -> Widget:
        picture = {"type": "image", "x": 0, "y": 0, "w": width, "h": height, "color": "transparent"}
        objects = [picture | {"valueType": "dynamic", "value": field}]
        return {"includeBorder": "none", "includeRadius": radius(placed) > 0, "objects": objects}

    return {
        "id": key,
        "type": "cardDeck",
        **({} if kind == "cards" else {"collectionType": kind}),
        "x": x,
        "y": y,
        "cardWidth": width,
        "cardHeight": height,
        "enlarge": kind != "dice",
        "cardTypes": {
            f"type-{n}": {"label": str(n), "image": _address(front), "back": _address(back)}
            for n, (front, back) in enumerate(sides, 1)
        },
        "faceTemplate": template("image"),
        "backTemplate": template("back"),
    }


def _copies(key: str, kind: str, counts: Sequence[int], shared: Widget) -> Iterator[Widget]:
    """So many of each type of the collection, with the first on top."""
    types = [f"type-{n}" for n, count in enumerate(counts, 1) for _ in range(count)]
    for number, name in enumerate(reversed(types), 1):
        yield {"id": f"{key}-card-{number}", "type": kind, "deck": key, "cardType": name, **shared}
