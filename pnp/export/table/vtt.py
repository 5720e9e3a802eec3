"""The `vtt` target: a game for VirtualTabletop.io, in version 16 of its format."""

from __future__ import annotations

import html
import json
import zlib
from collections.abc import Iterator

from pnp.export.job import ExportJob
from pnp.export.table.contents import select
from pnp.export.table.layout import RIM, Placed, PlacedGroup, Site
from pnp.export.table.setting import Table, Widget, advice, place, radius, set_table
from pnp.export.zips import zipped
from pnp.scope.names import game_title
from pnp.storage.ledger import Delivery

__all__ = ["SITE", "archive", "select", "write"]

SITE = Site(seat=(124, 40), caption=36, credits=22)

_VERSION = 16  # a server refuses a newer one than its own, and updates an older
_ENLARGED_CARD, _ENLARGED_PAGE, _MOST_ENLARGED = 480, 960, 5  # heights, and a factor
_UNDER_ALL = -4  # a layer
_HELP = (
    "Click a seat to sit. Click a piece to turn it over, a die to roll it, the rules to read on."
)


def write(job: ExportJob, out: Delivery) -> list[str]:
    name = out.write(f"{job.game.origin.slug}.vtt", archive(job))
    return [f"In a room on virtualtabletop.io, add {name} to the games, and play it.", *advice(job)]


def archive(job: ExportJob) -> Iterator[bytes]:
    table = set_table(job, SITE)
    state = {widget["id"]: widget for widget in _widgets(job, table)}
    state["_meta"] = {"version": _VERSION, "info": _info(job, table)}
    pictures = ((_address(picture).lstrip("/"), picture) for picture in table.files)
    return zipped([("0.json", json.dumps(state).encode()), *pictures])


def _address(picture: bytes) -> str:
    """The server files a picture under its length and its CRC-32, read as a signed number."""
    crc = int.from_bytes(zlib.crc32(picture).to_bytes(4), signed=True)
    return f"/assets/{crc}_{len(picture)}"


def _info(job: ExportJob, table: Table) -> Widget:
    game, players = job.game, job.game.players
    pages = (f'<img src="{_address(page)}" style="max-width: 100%">' for page in table.pages)
    return {
        "name": game_title(game),
        "image": _address((table.pages or table.files)[0]),
        "description": game.subtitle,
        "players": str(players or "").replace("–", "-"),
        "time": game.time,
        "language": game.language,
        "attribution": "<br>".join(map(html.escape, job.credit_lines())),
        "ruleText": "".join(pages),
        "helpText": _HELP,
    }


def _widgets(job: ExportJob, table: Table) -> Iterator[Widget]:
    layout = table.layout
    credits = " · ".join(job.credit_lines(short=True))
    yield {"id": "credits", "type": "label", "text": credits, **place(layout.credits)}
    for index, seat in enumerate(layout.seats, 1):
        yield {"id": f"seat-{index}", "type": "seat", "index": index, **place(seat)}
    yield {
        "id": "hand",
        "type": "holder",
        **place(layout.hand),
        "childrenPerOwner": True,
        "onEnter": {"activeFace": 1},
        "onLeave": {"activeFace": 0},
        "dropOffsetX": 10,
        "dropOffsetY": 10,
        "stackOffsetX": 60,
    }
    for number, group in enumerate(layout.groups, 1):
        yield from _group(f"{group.stacks[0].stack.kind}-{number}", group, table)


def _group(key: str, group: PlacedGroup, table: Table) -> Iterator[Widget]:
    if group.caption:
        caption = {"text": group.title, "css": "text-align: left", **place(group.caption)}
        yield {"id": f"{key}-caption", "type": "label", **caption}
    for number, placed in enumerate(group.stacks, 1):
        own = {"id": f"{key}-{number}", **place(placed.box)}
        pieces = placed.stack.pieces
        match placed.stack.kind:
            case "die":
                faces = [{"image": _address(table.pictures[side.front])} for side in pieces]
                own |= {"type": "dice", "faces": faces, "imageScale": 1, "movable": True}
                own |= {"enlarge": _zoom(placed)}
                is_square = pieces[0].outline.shape == "rectangle"
                yield own | ({} if is_square else {"color": "transparent"})
            case "rules":
                pages = [{"image": _address(page)} for page in table.pages]
                yield own | {"faces": pages, "enlarge": _ENLARGED_PAGE // placed.box.height}
            case "board":
                sides = [{"image": _address(table.pictures[face])} for face in pieces[0].faces]
                own |= {"faces": sides} if len(sides) > 1 else sides[0]
                own |= {"layer": _UNDER_ALL, "borderRadius": radius(placed)}
                yield own | {"movable": len(group.stacks) > 1, "enlarge": _zoom(placed)}
            case _:
                yield from _cards(own["id"], placed, table)


def _zoom(placed: Placed) -> float | bool:
    """Under the pointer. What is large enough to read needs none."""
    factor = min(_ENLARGED_CARD / placed.box.height, 800 / placed.box.width, _MOST_ENLARGED)
    return factor > 1.3 and round(factor, 1)


def _cards(key: str, placed: Placed, table: Table) -> Iterator[Widget]:
    """A deck lies face down in a holder; tokens, which are cards too, lie face up on the table."""
    stack, box, holder = placed.stack, placed.box, placed.holder
    size = {"width": round(box.width), "height": round(box.height)}
    at: Widget = {"x": round(box.x), "y": round(box.y)}
    if holder and placed.discard and placed.button:
        at = {"parent": f"{key}-draw", "x": round(box.x - holder.x), "y": RIM}
        for name, room, face in (("draw", holder, 0), ("discard", placed.discard, 1)):
            rules = {"dropOffsetX": at["x"], "onEnter": {"activeFace": face}}
            yield {"id": f"{key}-{name}", "type": "holder", **place(room), **rules}
        steps = {"func": "RECALL"}, {"func": "FLIP", "face": 0}, {"func": "SHUFFLE"}
        yield {
            "id": f"{key}-shuffle",
            "type": "button",
            **place(placed.button),
            "text": "Gather & shuffle",
            "css": "font-size: 13px",
            "clickRoutine": [{**step, "holder": at["parent"]} for step in steps],
        }
    types = {piece: str(number) for number, piece in enumerate(stack.pieces, 1)}
    picture = {"type": "image", "x": 0, "y": 0, **size, "color": "transparent"}
    yield {
        "id": key,
        "type": "deck",
        **at,
        "cardDefaults": {**size, "enlarge": _zoom(placed)},
        "cardTypes": {
            name: dict(zip(("front", "back"), map(_address, table.sides(piece)), strict=True))
            for piece, name in types.items()
        },
        "faceTemplates": [
            {
                "radius": radius(placed),
                "objects": [picture | {"dynamicProperties": {"value": side}}],
            }
            for side in ("back", "front")
        ],
    }
    copies = stack.copies
    if len(copies) > 1:
        yield {"id": f"{key}-pile", "type": "pile", **at, **size}
        at = {"parent": f"{key}-pile"}
    for z, piece in enumerate(reversed(copies), 1):
        card = {"deck": key, "cardType": types[piece], "activeFace": 0 if holder else 1}
        yield {"id": f"{key}-card-{z}", "type": "card", **at, "z": z, **card}
