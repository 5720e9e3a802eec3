"""What the game's look adds to a rulebook: the pages' ground, dividers and the covers' backdrop."""

from __future__ import annotations

from functools import cached_property

from markupsafe import Markup

from pnp.geometry.plane import Outline
from pnp.model.piece import Face
from pnp.model.printing import Rulebook
from pnp.rulebook.artworks import SharedArtworks
from pnp.rulebook.figures import Figures
from pnp.rulebook.formats import PageFormat
from pnp.rulebook.plates import Backdrop, Ornament, PicturedFace, Plate
from pnp.rulebook.styles import colors

TEMPLATE = "parts/rulebook.yaml"


class Ornaments:
    def __init__(
        self, shared: SharedArtworks, rulebook: Rulebook, figures: Figures, page: PageFormat
    ) -> None:
        self._shared, self._rulebook, self._figures, self._page = shared, rulebook, figures, page
        self._game = shared.renderer.game

    @cached_property
    def ground(self) -> Plate | None:
        """What lies under the text of each inside page."""
        if not self._page.is_dressed:
            return None
        return self._backdrop("page", self._rulebook.page or TEMPLATE)

    @cached_property
    def tailpiece(self) -> Plate | None:
        """For a page on which the text ends early."""
        if not self._page.is_dressed or self._game.printing.low_ink:
            return None
        return self._ornament("tailpiece", 40, 26)

    @cached_property
    def divider(self) -> Markup:
        """For under a chapter's heading. The small forms have no room for one."""
        if self._page.is_small:
            return Markup()
        return self._figures.picture(self._ornament("divider", 25, 3), "", None, "divider")

    @property
    def plates(self) -> list[Plate]:
        """Those that come after the rules, and whose icons the back cover must credit."""
        badge = None if self._page.is_small else self._badge
        return [plate for plate in (self.ground, self.tailpiece, badge) if plate]

    def badge(self) -> Markup:
        return self._figures.picture(self._badge, "", None, "badge")

    def backdrop(self) -> Markup:
        """Fills the cover that it stands in, under its words."""
        return self._figures.picture(self._backdrop("backdrop", TEMPLATE), "", None, "backdrop")

    def back(self) -> Markup:
        """The backdrop of the back cover, which may be the game's own."""
        if not self._rulebook.back:
            return self.backdrop()
        return self._figures.picture(
            self._backdrop("back", self._rulebook.back), "", None, "backdrop"
        )

    @property
    def _badge(self) -> Plate:
        return self._ornament("badge", 30, 30)

    def _ornament(self, side: str, width: float, height: float) -> Plate:
        return Ornament.of(PicturedFace(self._face(side, Outline.rectangle(width, height))))

    def _backdrop(self, side: str, template: str) -> Plate:
        """It stops where a home printer does, unless the page bleeds."""
        page = self._page
        outline = Outline.rectangle(page.width - 2 * page.edge, page.height - 2 * page.edge)
        bleed = page.edge + page.bleed if page.bleed else 0
        return Backdrop.of(PicturedFace(self._face(side, outline, template, bleed)))

    def _face(
        self, side: str, outline: Outline, template: str = TEMPLATE, bleed: float = 0
    ) -> Face:
        names = {"colors": colors(self._game)}
        span = self._game.span("rulebook", side) if template != TEMPLATE else None
        face = Face(outline, template, bleed, 0, "rulebook", side=side, names=names, span=span)
        return self._shared.alike(face)
