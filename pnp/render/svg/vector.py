"""The one place that calls Typst, which draws SVG with the resvg library's parser."""

from __future__ import annotations

import io
import tempfile
import threading
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import pikepdf

from pnp.render.svg.fonts import Font
from pnp.render.svg.words import join_glyphs
from pnp.storage.files import digest

# The drawing is an input, so nothing in it is read as Typst's own language.
_PAGE = b"""
#set page(width: auto, height: auto, margin: 0pt, fill: none)
#let size = json(bytes(sys.inputs.size)).map(px => if px == none { auto } else { px * 0.75pt })
#image(bytes(sys.inputs.svg), format: "svg", width: size.at(0), height: size.at(1), fit: "stretch")
"""
_DEVICE_SPACES = {1: pikepdf.Name.DeviceGray, 3: pikepdf.Name.DeviceRGB}  # by their channels
_HAIR = 0.0001  # of a tile
_KEPT_BYTES = 16_000_000

_lock = threading.Lock()  # a compiler serves one thread at a time
_recent: dict[str, bytes] = {}  # saves drawing again for each batch


def page_of(source: str, size: tuple[float, float] | None, fonts: Sequence[Font]) -> bytes:
    """A PDF of one page, `size` px large or else as large as the drawing. Raises ValueError.

    The source must refer to no file.
    """
    key = digest(repr((source, size, [font.family for font in fonts])))
    with _lock:
        if key not in _recent:
            inputs = {"svg": source, "size": "[{}, {}]".format(*size or ("null", "null"))}
            page = _tidied(_compiled(inputs, fonts))
            while _recent and sum(map(len, _recent.values())) > _KEPT_BYTES:
                del _recent[next(iter(_recent))]
            _recent[key] = page
        return _recent[key]


def _compiled(inputs: dict[str, str], fonts: Sequence[Font]) -> bytes:
    if not fonts:
        return _run(_without_fonts(), inputs)
    with tempfile.TemporaryDirectory(prefix="pnp-") as folder:  # Typst takes fonts by the folder
        for number, font in enumerate(fonts):
            Path(folder, f"{number:03}.ttf").write_bytes(font.data)
        return _run(_compiler(folder), inputs)


@cache
def _without_fonts() -> Any:
    return _compiler()


def _compiler(*font_folders: str) -> Any:
    import typst

    fonts = typst.Fonts(False, False, list(font_folders))
    return typst.Compiler(root=Path(__file__).parent, font_paths=fonts, ignore_system_fonts=True)


def _run(compiler: Any, inputs: dict[str, str]) -> bytes:
    try:
        return bytes(compiler.compile(_PAGE, sys_inputs=inputs, timestamp=0, pdf_tags=False))
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # a panic in Rust is no Exception
        raise ValueError(str(error).partition("\n")[0]) from error


def _tidied(page: bytes) -> bytes:
    with pikepdf.open(io.BytesIO(page)) as pdf:
        for item in pdf.objects:
            if isinstance(item, pikepdf.Dictionary | pikepdf.Stream):
                _use_device_colors(item)
                _keep_tiles_in_place(item)
                if "/Resources" in item and "/Font" in item.Resources:
                    join_glyphs(item.get("/Contents", item), item.Resources)
        out = io.BytesIO()
        pdf.save(out, deterministic_id=True, stream_decode_level=pikepdf.StreamDecodeLevel.none)
    return out.getvalue()


def _use_device_colors(holder: Any) -> None:
    """Drop Typst's profile, so that a colour prints the same in a drawing and beside it."""
    for key, value in holder.items():
        if isinstance(value, pikepdf.Array):
            if len(value) == 2 and value[0] == pikepdf.Name.ICCBased:
                holder[key] = _DEVICE_SPACES.get(int(value[1].N), value)
        elif isinstance(value, pikepdf.Dictionary) and not value.is_indirect:
            _use_device_colors(value)


def _keep_tiles_in_place(item: Any) -> None:
    """pdfium lays tiles that exactly fill their step a whole number of pixels apart, so they drift.

    A hair's difference has it place each where it belongs.
    """
    if item.get("/PatternType") == 1:
        left, *others = (float(number) for number in item.BBox)
        item.BBox = [left - abs(float(item.XStep)) * _HAIR, *others]
