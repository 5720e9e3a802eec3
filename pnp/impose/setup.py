"""What imposition needs to know about a print job."""

from dataclasses import dataclass

from pnp.geometry.plane import Point, Rect
from pnp.model.printing import Printing


@dataclass(frozen=True, slots=True)
class Setup:
    printing: Printing
    title: str = ""
    version: str = ""
    back_offset: Point = (0, 0)  # right and down, on the back page as the PDF shows it
    credit: str = ""  # an attribution that the artwork calls for

    @property
    def page(self) -> Rect:
        """Always portrait, so that one flip edge holds for the whole job."""
        return Rect(0, 0, min(self.printing.paper), max(self.printing.paper))

    @property
    def printable(self) -> Rect:
        return self.page.grown(-self.printing.margin)
