"""What imposition needs to know about a print job."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from pnp.geometry.plane import Point, Rect
from pnp.model.printing import Printing


@dataclass(frozen=True, slots=True)
class Setup:
    printing: Printing
    title: str = ""
    version: str = ""
    back_offset: Point = (0, 0)  # right and down, on the back page as the PDF shows it
    credit: str = ""  # an attribution that the artwork calls for
    titles: Mapping[str, str] = field(default_factory=dict)  # by component, for the captions

    @property
    def page(self) -> Rect:
        return self.printing.page
