"""Our style sheets, with the game's theme and the form's measures worked in."""

from __future__ import annotations

from pathlib import Path

from markupsafe import Markup

from pnp.assets.colors import contrast, ink_on, mix, parse_color
from pnp.geometry.plane import PT_PER_MM
from pnp.model.game import Game
from pnp.render.html.fragment import theme_variables
from pnp.rulebook.formats import PageFormat
from pnp.rulebook.words import word

_FOLDER = Path(__file__).parent
_NIGHT, _NIGHT_PANEL = "#16171a", "#26282d"


def style_sheet(game: Game, page: PageFormat, first_page: int = 1) -> str:
    color, accent = game.theme.color, game.theme.accent
    # A pale theme's dark accent makes better headings than its own colour gone muddy.
    heading = accent if _contrast(color) < 2 and _contrast(accent) >= 4.5 else _darkened(color, 5)
    unit = page.unit
    small = max(0.86 * page.type_size, game.min_font_size)
    variables = {
        "heading": heading,
        "tint": mix(color, "white", 0.92 if _contrast(color) > 2 else 0.65),
        "rule": _darkened(accent, 1.9),
        "accent-ink": _darkened(accent, 5.5),
        "accent-tint": mix(accent, "white", 0.87),
        "cover-ink": ink_on(color) if _contrast(color) > 2 else heading,
        "cover-accent": accent if _contrast(accent, color) >= 3 else ink_on(color),
        "cover-glow": mix(color, "white", 0.16),
        "cover-shade": mix(color, "black", 0.3 if ink_on(color) == "#ffffff" else 0.06),
        "type-size": f"{page.type_size}pt",
        "small": f"{small / page.type_size:.4f}rem",
        "cover-small": f"{max(small, 2.9 * unit * PT_PER_MM):.2f}pt",
        "cover-subtitle": f"{max(page.type_size, 3.7 * unit * PT_PER_MM):.2f}pt",
        "panel-width": f"{page.width - 2 * page.edge:.2f}mm",
        "panel-height": f"{page.height - 2 * page.edge - 0.05:.2f}mm",
        "unit": f"{unit:.3f}mm",
        "rim": f"{page.edge + page.bleed if page.bleed else 0:.2f}mm",
        "bleed": f"{page.bleed:.2f}mm",
        "depth": f"{page.depth:.2f}mm",
        "page-word": css_string(word(game, "page")),
    }
    root = theme_variables(game) + "".join(f"--{key}:{value};" for key, value in variables.items())
    sheets = [f"html{{{root}font-size:{page.type_size}pt}}", _read("text"), _read("covers")]
    if page.form == "html":
        return "\n".join([*sheets, _read("phone")])
    bleed, side = page.bleed, "right" if first_page % 2 else "left"
    sheets += [
        f"@page{{size:{page.width + 2 * bleed}mm {page.height + 2 * bleed}mm;"
        f"margin:{page.top + bleed}mm {page.side + bleed}mm {page.foot + bleed}mm}}"
        f"@page cover{{margin:{0 if bleed else page.edge}mm}}",
        f"@page:first{{counter-reset:page {first_page}}}html{{break-before:{side}}}"
        if first_page > 1
        else "",
        _read("paged"),
        _read("small" if page.is_small else "book"),
    ]
    return "\n".join(sheets)


def dark_style_sheet(game: Game) -> str:
    """For a phone in the dark. It outranks the pale tints that a game's CSS chose for paper."""
    color, accent = game.theme.color, game.theme.accent
    variables = {
        "heading": lightened(accent if _contrast(accent) < _contrast(color) else color, 7),
        "tint": mix(color, _NIGHT_PANEL, 0.85),
        "rule": lightened(accent, 3),
        "accent-ink": lightened(accent, 7),
        "accent-tint": mix(accent, _NIGHT, 0.87),
    }
    forced = "".join(f"--{key}:{value}!important;" for key, value in variables.items())
    return f"*{{{forced}}}html{{background:{_NIGHT}}}{_read('dark')}"


def lightened(color: str, ratio: float) -> str:
    """Just enough to have this contrast with the dark page."""
    tints = (mix(color, "white", step / 20) for step in range(21))
    return next((tint for tint in tints if _contrast(tint, _NIGHT) >= ratio), "#fff")


def page_head(game: Game, page: PageFormat, meta: str = "") -> str:
    """All that comes before the style sheets. `meta` is HTML."""
    classes = page.form + (" low-ink" if game.printing.low_ink else "")
    classes += " bleeds" if page.bleed else " crowded" if page.pictures < 1 else ""
    classes += " pocket" if page.is_pocket else ""
    head = Markup('<!doctype html><html lang="{}" class="{}">{}<title>{}</title>')
    return str(head.format(game.language, classes, Markup(meta), game.title))


def css_string(text: str) -> str:
    return '"' + "".join(c if c.isalnum() else f"\\{ord(c):06x}" for c in text) + '"'


def _read(name: str) -> str:
    return (_FOLDER / f"{name}.css").read_text(encoding="utf-8")


def _contrast(color: str, ground: str = "white") -> float:
    return contrast(parse_color(color), parse_color(ground))


def _darkened(color: str, ratio: float) -> str:
    """Just enough to have this contrast with white paper."""
    shades = (mix(color, "black", step / 20) for step in range(21))
    return next(shade for shade in shades if _contrast(shade) >= ratio)
