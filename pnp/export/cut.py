"""The `cut` target: SVG and DXF at true size for each printed sheet, or a Cricut's pictures."""

from __future__ import annotations

import io
import math
import re
from xml.sax.saxutils import escape

from ezdxf import units
from ezdxf.filemanagement import new as new_drawing

from pnp.diagnostics import plural
from pnp.export.job import ExportJob
from pnp.export.pictures import PngRequest, drawn, pixels
from pnp.export.toolpaths import Circle, Path, Toolpaths, toolpaths
from pnp.export.traced import traced
from pnp.geometry.cutters import MARK_INSET, MARK_LENGTH, MARK_THICKNESS
from pnp.geometry.plane import MM_PER_INCH, Rect
from pnp.geometry.units import describe_size
from pnp.storage.ledger import Delivery

_LAYERS = {"score": ("#0000ff", 5), "cut": ("#ff0000", 1)}  # a colour in SVG, and the same in DXF
_DPI = 300
_MACHINES = {
    "silhouette": (
        f"In Silhouette Studio, choose a portrait page and type 1 registration marks: length "
        f"{MARK_LENGTH:g} mm, thickness {MARK_THICKNESS:g} mm, every inset {MARK_INSET:g} mm.",
    ),
    "cricut": (
        "In Design Space, upload each PNG as Print Then Cut, and set the width in its name.",
        "It prints one side: glue backs to their fronts. Score folds and cut slits by hand.",
    ),
}
_QUARTER_BULGE = math.tan(math.pi / 8)


def write(job: ExportJob, out: Delivery) -> list[str]:
    printing, matches = job.game.printing, []
    drawings: dict[Toolpaths, str] = {}  # full sheets of one deck are alike
    for group, sheets in job.sheets.items():
        pages = {id(sheet): number for number, sheet in enumerate(sheets, 1)}
        digits = len(str(max(sheet.number for sheet in sheets)))
        for sheet, paths in toolpaths(sheets, gutter=printing.gap):
            stem = job.file(f"{group}-sheet-{sheet.number:0{digits}}")
            match = f"page {pages[id(sheet)]} of {job.file(group)}.pdf"
            out.write_text(f"{stem}.svg", _svg(paths, f"Cuts {match}, from: {job.build_command}"))
            if paths not in drawings:
                drawings[paths] = _dxf(paths)
            out.write_text(f"{stem}.dxf", drawings[paths])
            matches.append(f"{stem}.svg and .dxf: {match}")
    notes = [
        "These files match the PDFs that this command writes, printed at 100%:",
        "",
        f"    {job.build_command}",
        "",
        f"Paper {describe_size(*sorted(printing.paper))}, margin {printing.margin:g} mm, "
        f"gutter {printing.gap:g} mm, duplex {printing.duplex}.",
        "Export again whenever the game or a flag changes.",
        "Red is cut and blue is scored, with the printed front facing up.",
        "The grey rectangle (SHEET) is the paper's edge: scale and align by it, and do not cut it.",
        *_MACHINES.get(printing.cutter, ()),
    ]
    if printing.cutter == "cricut":
        matches += _write_pictures(job, out)
    if printing.duplex == "fold":
        notes.append("A sheet with backs is scored, folded and glued first, and then cut.")
    out.write_text(job.file("cut.txt"), "\n".join([*notes, "", *matches, ""]))
    count = sum(sheet.side == "front" for sheets in job.sheets.values() for sheet in sheets)
    summary = f"Cut files for {plural(count, 'sheet')} of: {job.build_command}"
    return [summary, *_MACHINES.get(printing.cutter, ())]


def _write_pictures(job: ExportJob, out: Delivery) -> list[str]:
    names, requests = [], []
    for group, sheets in job.sheets.items():
        digits = len(str(max(sheet.number for sheet in sheets)))
        for sheet, cell in traced(sheets):
            width, height = cell.page.width, cell.page.height
            stem = job.file(f"{group}-sheet-{sheet.number:0{digits}}-{sheet.side}")
            names.append((f"{stem}-{width:.1f}mm.png", width))
            requests.append(PngRequest((cell,), pixels(width, height, _DPI), dpi=_DPI))
    return [
        f"{out.write(name, png)}: {width / 10:.2f} cm or {width / MM_PER_INCH:.3f} in wide"
        for (name, width), png in zip(names, drawn(job, requests), strict=True)
    ]


def _svg(paths: Toolpaths, description: str) -> str:
    width, height = _number(paths.width), _number(paths.height)
    legal = re.sub("[\x00-\x1f\ufffe\uffff]", " ", description)
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}mm" height="{height}mm"'
        f' viewBox="0 0 {width} {height}">',
        f"<desc>{escape(legal)}</desc>",
        f'<rect id="sheet" width="{width}" height="{height}" fill="none" stroke="#808080"'
        ' stroke-width="0.1"/>',
    ]
    for layer, shapes in (("score", paths.scores), ("cut", paths.cuts)):
        if shapes:
            style = f'fill="none" stroke="{_LAYERS[layer][0]}" stroke-width="0.1"'
            lines += [f'<g id="{layer}" {style}>', *map(_element, shapes), "</g>"]
    return "\n".join([*lines, "</svg>", ""])


def _element(shape: Path | Circle) -> str:
    radius = _number(shape.radius)
    if isinstance(shape, Circle):
        x, y = shape.center
        return f'<circle cx="{_number(x)}" cy="{_number(y)}" r="{radius}"/>'
    steps = []
    for index, (x, y) in enumerate(shape.points):
        verb = f"A {radius} {radius} 0 0 1" if shape.radius and index % 2 else "L"
        steps.append(f"{verb if index else 'M'} {_number(x)} {_number(y)}")
    return f'<path d="{" ".join(steps)}{" Z" if shape.closed else ""}"/>'


def _number(length: float) -> str:
    return f"{length:z.3f}".rstrip("0").rstrip(".")


def _dxf(paths: Toolpaths) -> str:
    """Its y runs up from the foot of the page."""
    drawing = new_drawing("R2000", units=units.MM)
    space = drawing.modelspace()
    frame = Path(Rect(0, 0, paths.width, paths.height).points, closed=True)
    for layer, shapes in (("sheet", (frame,)), ("score", paths.scores), ("cut", paths.cuts)):
        color = _LAYERS[layer][1] if layer in _LAYERS else 8
        drawing.layers.add(layer.upper(), color=color)
        style = {"layer": layer.upper(), "color": color}
        for shape in shapes:
            if isinstance(shape, Circle):
                space.add_circle(
                    (shape.center[0], paths.height - shape.center[1]), shape.radius, style
                )
                continue
            bulge = -_QUARTER_BULGE if shape.radius else 0
            points = [
                (round(x, 4), round(paths.height - y, 4), 0 if index % 2 else bulge)
                for index, (x, y) in enumerate(shape.points)
            ]
            space.add_lwpolyline(points, "xyb", close=shape.closed, dxfattribs=style)
    text = io.StringIO()
    drawing.write(text)
    return text.getvalue()
