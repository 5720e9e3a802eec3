"""Our style sheets, with the game's theme and the form's measures worked in."""

from __future__ import annotations

import re
from pathlib import Path

from markupsafe import Markup

from pnp.assets.colors import contrast, ink_on, mix, parse_color
from pnp.geometry.plane import PT_PER_MM
from pnp.model.game import Game
from pnp.rulebook.formats import PageFormat
from pnp.rulebook.words import word

_FOLDER = Path(__file__).parent
_RUNNING_LETTERS = 26
_NIGHT, _NIGHT_PANEL = "#16171a", "#26282d"


def colors(game: Game) -> dict[str, str]:
    """The pages' colours, worked out from the look's so that each reads on its ground."""
    look = game.palette
    color, accent, ground = look.color, look.accent, look.ground
    paper = "#ffffff" if game.printing.low_ink else look.paper
    # A dark accent makes better headings than a grey, or than a pale colour gone muddy.
    channels = parse_color(color)[:3]
    is_weak = _contrast(color) < 2 or max(channels) - min(channels) < 0.1
    heading = accent if is_weak and _contrast(accent) >= 4.5 else darkened(color, 5.5, paper)
    # Pale grounds are of the accent, unless that is dark or too faint, or the paper is cool.
    red, _, blue, _ = parse_color(look.paper)
    suits = 1.3 < _contrast(accent) < 4 and red >= blue
    warm = accent if suits else mix(heading, paper, 0.5)
    bar = ground if _contrast(ground) >= 4.5 else heading
    plaque = look.plaque or (color if _contrast(color) >= 3 else bar)
    return {
        "color": color,
        "accent": accent,
        "paper": paper,
        "ink": look.ink,
        "heading": heading,
        "bar": bar,  # under pale words
        "tint": f"{mix(warm, warm)}{round(255 * _share(warm, paper, 1.09)):02x}",  # on any page art
        "panel": _tint(warm, paper, 1.14),
        "scenery": _tint(warm, paper, 1.35),
        "plaque": plaque,  # under a chapter's heading
        "plaque-ink": look.paper if ink_on(plaque) == "#ffffff" else look.ink,
        "rule": darkened(accent if _contrast(accent) > 1.4 else heading, 2, paper),
        "trim": accent if _contrast(accent, paper) > 1.25 else heading,
        "accent-ink": darkened(accent, 6, paper),
        "accent-tint": mix(paper, "white", 0.7),
        "ground": ground,
        "cover-ink": look.on_ground,
        "cover-accent": accent if _contrast(accent, ground) >= 3 else look.on_ground,
    }


def style_sheet(game: Game, page: PageFormat, first_page: int = 1) -> str:
    unit, look = page.unit, game.palette
    small = max(0.86 * page.type_size, game.min_font_size)
    fitted_small = (
        f"max({0.86 * page.type_size:.2f}pt * var(--fit-size, 1), {game.min_font_size}pt)"
    )
    variables = colors(game) | {
        "font": _family(look.font),
        "title-font": _family(look.title_font),
        "type-size": f"{page.type_size}pt",
        "least-type": f"{max(6.5, game.min_font_size)}pt",
        "small": "0.86rem" if page.form == "html" else fitted_small,
        "cover-small": f"{max(small, 2.9 * unit * PT_PER_MM):.2f}pt",
        "cover-subtitle": f"{max(page.type_size, 3.7 * unit * PT_PER_MM):.2f}pt",
        "panel-width": f"{page.width - 2 * page.edge:.2f}mm",
        "panel-height": f"{page.height - 2 * page.edge - 0.05:.2f}mm",
        "unit": f"{unit:.3f}mm",
        "rim": f"{page.edge + page.bleed if page.bleed else 0:.2f}mm",
        "bleed": f"{page.bleed:.2f}mm",
        "edge": f"{page.edge + page.bleed:.2f}mm",
        "art": f"{page.art_scale:.3f}mm",
        "depth": f"{page.depth:.2f}mm",
        "page-word": css_string(word(game, "page")),
    }
    root = "".join(f"--{key}:{value};" for key, value in variables.items())
    sheets = [f"html{{{root}font-size:{page.type_size}pt}}", _read("text"), _read("covers")]
    if not page.is_small:
        parts = re.split(r"^/\* (\w+) \*/$", _read("looks"), flags=re.MULTILINE)
        sheets.append(dict(zip(parts[1::2], parts[2::2], strict=True)).get(look.name, ""))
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
        _running_title(game, page),
        _read("paged"),
        _read("small" if page.is_small else "book"),
    ]
    return "\n".join(sheets)


def _running_title(game: Game, page: PageFormat) -> str:
    """The band at the foot of the look's pages carries the title, if one line holds it."""
    words = game.title, word(game, "title")
    is_ours = page.is_dressed and not (game.rulebook and game.rulebook.page)
    if not is_ours or max(map(len, words)) > _RUNNING_LETTERS * min(page.column / 118, 1):
        return ""
    left, right = map(css_string, words)
    return (
        f"@page{{@bottom-left{{content:{left}}}@bottom-right{{content:{right}}}}}"
        "@page cover{@bottom-left{content:none}@bottom-right{content:none}}"
    )


def dark_style_sheet(game: Game) -> str:
    """For a phone in the dark. It outranks the pale tints that a game's CSS chose for paper."""
    color, accent = game.palette.color, game.palette.accent
    variables = {
        "heading": lightened(accent if _contrast(accent) < _contrast(color) else color, 7),
        "tint": mix(color, _NIGHT_PANEL, 0.85),
        "paper": _NIGHT,
        "ink": "#e9e7e2",
        "scenery": _NIGHT_PANEL,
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
    classes += " dressed" if page.is_dressed else ""
    classes += " pictured" if page.is_pictured else ""
    classes += " pocket" if page.is_pocket else ""
    head = Markup('<!doctype html><html lang="{}" class="{}">{}<title>{}</title>')
    return str(head.format(game.language, classes, Markup(meta), game.title))


def css_string(text: str) -> str:
    return '"' + "".join(c if c.isalnum() else f"\\{ord(c):06x}" for c in text) + '"'


def _read(name: str) -> str:
    return (_FOLDER / f"{name}.css").read_text(encoding="utf-8")


def _contrast(color: str, ground: str = "white") -> float:
    return contrast(parse_color(color), parse_color(ground))


def _family(name: str) -> str:
    return '"' + re.sub(r"""["\\\n<>]""", "", name) + '"'


def darkened(color: str, ratio: float, paper: str) -> str:
    """Just enough to have this contrast with the paper."""
    shades = (mix(color, "black", step / 20) for step in range(21))
    return next((shade for shade in shades if _contrast(shade, paper) >= ratio), "#000000")


def _tint(color: str, paper: str, ratio: float) -> str:
    return mix(paper, color, _share(color, paper, ratio))


def _share(color: str, paper: str, ratio: float) -> float:
    """How much of this colour the paper must take, to have this contrast with itself."""
    shares = (step / 50 for step in range(50))
    return next((one for one in shares if _contrast(mix(paper, color, one), paper) >= ratio), 1)
