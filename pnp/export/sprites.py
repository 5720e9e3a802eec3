"""The `sprites` target: gapless sheets, with their grids in their names and in an index."""

from __future__ import annotations

from pnp.diagnostics import plural
from pnp.export.backs import with_every_back
from pnp.export.grids import grids
from pnp.export.job import ExportJob
from pnp.export.names import stems
from pnp.export.pictures import PngRequest, cut_out, drawn
from pnp.model.piece import Piece
from pnp.storage.ledger import Delivery


def select(job: ExportJob) -> list[Piece]:
    pieces = []
    for piece in job.pieces:
        if piece.kind == "box":
            job.leave_out(piece.component, "a box has no place on a sprite sheet")
        else:
            pieces += job.die_sides(piece) if piece.kind == "die" else [piece]
    return with_every_back(pieces)


def write(job: ExportJob, out: Delivery) -> list[str]:
    components = job.components
    pictures: dict[str, PngRequest] = {}
    sheets, summary = [], []
    for component, prefix in stems(components).items():
        pieces = components[component]
        shared, first = job.shares_back(pieces), pieces[0]
        for number, grid in enumerate(grids(pieces), 1):
            stem, shape = f"{prefix}_{number}", f"{grid.columns}x{grid.rows}"
            fronts, backs = f"{stem}_fronts_{shape}.png", None
            pictures[fronts] = grid.picture(cut_out(piece, piece.front) for piece in grid.pieces)
            if first.back and shared:
                backs = f"{prefix}_back_1x1.png"
                pictures[backs] = PngRequest((cut_out(first, first.back),), grid.cell_size)
            elif first.back:
                backs = f"{stem}_backs_{shape}.png"
                pictures[backs] = grid.picture(cut_out(p, p.back) for p in grid.pieces if p.back)
            sheets.append(
                {
                    "component": component,
                    "fronts": fronts,
                    "backs": None if shared else backs,
                    "back": backs if shared else None,
                    "columns": grid.columns,
                    "rows": grid.rows,
                    "cell_width": grid.cell_size[0],
                    "cell_height": grid.cell_size[1],
                    "cells": [
                        {"id": p.id, "name": p.name, "copies": p.copies} for p in grid.pieces
                    ],
                }
            )
            summary.append(
                f"{fronts}: {plural(len(grid.pieces), 'face')} "
                f"in {plural(grid.columns, 'column')} and {plural(grid.rows, 'row')}."
            )
    for name, data in zip(pictures, drawn(job, list(pictures.values())), strict=True):
        out.write(name, data)
    out.write_json(job.file("sprites.json"), {"sheets": sheets})
    return summary
