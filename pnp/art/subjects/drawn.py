"""A creature or thing from templates/art/drawn/, which illustrates an icon in its place."""

from __future__ import annotations

from pnp.art.pen import blend, rgb
from pnp.art.subjects.anatomy import SIDE, bounds_of
from pnp.art.subjects.charm import charming
from pnp.art.subjects.colorings import COLORS, color_of, drawn_icons
from pnp.art.subjects.cutouts import Subject
from pnp.art.subjects.strokes import UNIT, Frame, cutout, strokes_of
from pnp.assets.colors import css

# What each tone mixes into the main colour, and how much.
_TONES = {
    "dark": ("#241a2c", 0.55),
    "shade": ("#38203c", 0.24),
    "light": ("#fff4dc", 0.24),
    "pale": ("#fff6e2", 0.66),
}


def tones(main: str) -> dict[str, str]:
    """The colours that `main`, `dark`, `shade`, `light` and `pale` stand for."""
    own = color_of(main)
    mixed = {name: css((*blend(own, rgb(to), share), 1)) for name, (to, share) in _TONES.items()}
    return mixed | {"main": main}


def subject(icon: str, coat: str, facing: str = "", *, is_charming: bool = False) -> Subject:
    """`coat` replaces the drawing's main colour, except that a Red Fox stays orange."""
    drawing, pose, main, is_mirrored, *_ = drawn_icons()[icon]
    is_mirrored = facing == "left" if facing else is_mirrored
    if coat and (main, coat) != ("orange", COLORS["red"]):
        main = coat
    frame = Frame(SIDE / UNIT, -1) if is_mirrored else Frame()
    upright = strokes_of(drawing)
    is_creature = drawn_icons()[icon].file == "beasts"
    strokes = [
        one.laid(frame) for one in (charming(upright) if is_charming and is_creature else upright)
    ]
    cutouts = [
        cutout([one for one in strokes if one.layer == layer], tones(main), [])
        for layer in dict.fromkeys(one.layer for one in strokes)
    ]
    bounds = bounds_of([line for one in cutouts for line in one.silhouette])
    return Subject(cutouts, bounds, pose, has_icons=False)
