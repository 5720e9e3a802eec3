"""The media, by the names that styles give them."""

from pnp.art.media import brush, brush_figures, glass, paper, woodcut, woodcut_figures
from pnp.art.media.medium import Medium

MEDIA = {
    "brush": Medium(brush.Brush, brush_figures.paint, brush_figures.stage),
    "glass": Medium(glass.Glazier, glass.paint, glass.stage),
    "paper": Medium(paper.Cutter, paper.paint, paper.stage),
    "woodcut": Medium(woodcut.Engraver, woodcut_figures.paint, woodcut_figures.stage),
}
