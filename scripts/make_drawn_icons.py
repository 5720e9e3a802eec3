"""Remake templates/icons/drawn.txt, the icons that are cut from pnp's own drawings.

Each name in templates/art/drawn/ that game-icons.net lacks gets one, so that a drawing never has to
stand for the icon of another subject.
"""

import zipfile

from pyclipper import CT_DIFFERENCE, CleanPolygons

from pnp.art.pen import grey, rgb
from pnp.art.subjects import drawn
from pnp.art.subjects.anatomy import Shape, combined, grown, outlines_of
from pnp.art.subjects.colorings import drawn_icons
from pnp.art.subjects.strokes import UNIT
from pnp.assets import icons

MARGIN, GAP = 16, 30
DARK = 0.2  # a mark below this, such as an eye, is cut out


def shape_of(icon: str) -> Shape:
    shape: Shape = []
    for cutout in drawn.subject(icon, "").cutouts:
        shape = shape and combined(shape, grown(cutout.silhouette, GAP), CT_DIFFERENCE)
        shape += (outline for patch in cutout.patches for outline in patch.shape)
        for mark in cutout.marks:
            if mark.alpha == 1 and mark.color[0] == "#" and grey(rgb(mark.color)) < DARK:
                lines = [[[round(n / UNIT) for n in p] for p in o] for o in outlines_of(mark.path)]
                shape = combined(shape, lines, CT_DIFFERENCE)
    return [outline for outline in CleanPolygons(shape, 3) if outline]


def path_of(icon: str) -> str:
    left, top, right, bottom = drawn.subject(icon, "").bounds
    scale = (icons.SIZE - 2 * MARGIN) / max(right - left, bottom - top)
    x0, y0 = ((icons.SIZE - scale * both) / 2 for both in (left + right, top + bottom))
    return "".join(
        "M" + " ".join(f"{x0 + x * scale:.0f} {y0 + y * scale:.0f}" for x, y in outline) + "Z"
        for outline in shape_of(icon)
    )


def main() -> None:
    names = sorted(drawn_icons().keys() - zipfile.ZipFile(icons.ARCHIVE).namelist())
    icons.DRAWN.write_text("".join(f"{name} {path_of(name)}\n" for name in names), encoding="ascii")
    print(*names)


if __name__ == "__main__":
    main()
