"""Boxes as pieces."""

from __future__ import annotations

import math
from collections.abc import Mapping
from functools import partial

from pnp.components.box_backs import blurb, contents_line, listed, shown_cards, with_fan
from pnp.components.cargo import cargo
from pnp.components.contents import contents
from pnp.components.dieline import Size, dieline, notch_radius
from pnp.components.marking import net_piece
from pnp.components.net import Net, printable
from pnp.components.trays import tray
from pnp.designs.needs import needs_of
from pnp.diagnostics import Report
from pnp.geometry.plane import Outline
from pnp.model.game import Game
from pnp.model.looks import PLAIN
from pnp.model.piece import PRESS_BLEED, Face, Piece
from pnp.model.values import is_blank, original
from pnp.scope.names import component_title, title_of

BOARD = 0.4  # a fold runs through the middle of the card stock, outside the room within
_LID_EASE = 1.6  # over the tray, from fold to fold: two thicknesses of card, and room to slide
_GRIP = 0.15  # of the tray's depth, which shows below the lid
_BLEED = 1.5


def box_pieces(
    game: Game, name: str, report: Report, rule_sheets: int, *, for_press: bool = False
) -> list[Piece]:
    """A tuck box, or a lid and a tray. Each is in several parts if the paper is too small.

    A press has paper enough, and wants more bleed.
    """
    tuck = game.boxes[name].style == "tuck"
    room = (math.inf, math.inf) if for_press else printable(game.printing)
    held = (contents if tuck else cargo)(game, name, report, rule_sheets)
    width, height, depth = (round(length + BOARD, 2) for length in held.inside)
    size = width, height, depth
    pieces = partial(_pieces, game, name, held.counts, PRESS_BLEED if for_press else _BLEED)
    if tuck:
        return pieces("", size, dieline(size, room))
    lid = round(width + _LID_EASE, 2), round(height + _LID_EASE, 2), round(depth * (1 - _GRIP), 2)
    return [
        *pieces("lid", lid, tray("front", lid, room)),
        *pieces("tray", size, tray("back", size, room)),
    ]


def with_cards(game: Game, panel: Face, held: Mapping[str, int]) -> Face:
    """A back gets its fan of cards."""
    return with_fan(panel, _fan(game, panel.component, held)) if panel.side == "back" else panel


def _fan(game: Game, name: str, held: Mapping[str, int]) -> list[Piece]:
    """The cards on a box's back: none unless its template reads `box.fan`, or `shows` asks."""
    box = game.boxes[name]
    has_room = "box.fan" in needs_of(box.template, game.files).extras
    return shown_cards(game, name, held) if has_room or box.shows else []


def panel_safe(panel: Outline) -> float:
    """How far text keeps from its folds: 3 mm, or less on a narrow panel."""
    return round(min(3, 0.18 * min(panel.width, panel.height)), 2)


def _pieces(
    game: Game,
    name: str,
    counts: Mapping[str, int],
    bleed: float,
    half: str,
    size: Size,
    parts: list[Net],
) -> list[Piece]:
    box = game.boxes[name]
    title = box.title or game.title or title_of(name, "")
    # The front may enlarge only pictures that the back shows: any other may be a secret.
    images = (one.card.fields.get("image") for one in _fan(game, name, counts) if one.card)
    settings = {
        "name": name,
        "title": title,
        "cards": sum(n for key, n in counts.items() if key in game.decks or key in game.lists),
        "holds": [
            {"name": key, "title": component_title(game, key), "count": count}
            for key, count in counts.items()
            if count
        ],
        "width": size[0],
        "height": size[1],
        "depth": size[2],
        "notch": 0 if half else notch_radius(size),
        "half": half,
        "pictures": [str(original(image)) for image in images if not is_blank(image)],
        "blurb": blurb(game, name, back := Outline.rectangle(*size[:2])),
        "listed": (things := listed(game, name, counts, back)),
        "contents": contents_line(game, things),
    }
    span = game.span("boxes", name, "template")

    def panel(side: str, outline: Outline) -> Face:
        if len(outline.points) == 4:
            outline = Outline.rectangle(round(outline.width, 2), round(outline.height, 2))
        safe, names = panel_safe(outline), {"box": settings}
        face = Face(outline, box.template, bleed, safe, name, side=side, names=names, span=span)
        return with_cards(game, face, counts)

    is_dressed = (
        box.template == "box" and game.palette.name not in PLAIN and not game.printing.low_ink
    )
    pieces = []
    for number, part in enumerate(parts, 1):
        whole = len(parts) == 1
        ending = "" if whole else f"part {number} of {len(parts)}"
        pieces.append(
            net_piece(
                part,
                {side: panel(side, Outline.polygon(edge)) for side, edge in part.panels.items()},
                kind="box",
                id=(half or "box") if whole else f"{half or 'part'}-{number}",
                name=", ".join(filter(None, (title, half, ending))),
                copies=box.copies,
                span=game.span("boxes", name),
                fold_lines=game.printing.fold_lines,
                flap_colors=(game.palette.ground, game.palette.trim) if is_dressed else None,
            )
        )
    return pieces
