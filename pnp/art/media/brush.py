"""Scenery that is airbrushed, in layers that fade with distance."""

from __future__ import annotations

import math

from pnp.art import masks, terrain
from pnp.art.lands import lands
from pnp.art.media.medium import ROLES, Painter, Shapes, flat, shapes, stars
from pnp.art.pen import BLACK, WHITE, Pen, Rgb, blend, rgb, times
from pnp.art.styles import LOW_INK, STYLES

_CORNERS = (0.13, 0.06, 0.26)  # which a scene darkens towards


class Brush(Painter):
    @property
    def is_inked(self) -> bool:
        return self._style.edges == "inked"

    @property
    def _is_blank(self) -> bool:
        return self._style is STYLES[LOW_INK]

    def own_layers(self) -> list[str]:
        return [] if self._style.edges == "lit" else super().own_layers()  # it sprays its mist

    def sky(self, pen: Pen) -> None:
        view, style, (x, y) = self._view, self._style, self._orb
        colors = [style.scenic(color) for color in self._sky]
        pen.shade(colors, (0, view.top * 0.7 - 40), (0, 900 if view.hour == "water" else 660))
        if style.soft or style.edges != "plain":
            pen.spray(masks.glow(), self.light, (x - 750, y - 650, 1500, 1300), 0.75)
        if self._hour.orb == "moon" or lands()[view.land].worlds:
            with pen.state(0.75):
                pen.color(self.light)
                pen.draw(stars(view.width, view.top))
        if style.edges == "lit":
            dark, pale = blend(colors[0], BLACK, 0.15), blend(colors[2], WHITE, 0.3)
            wide, tall = max(view.width + 400, 2400), 520 - view.top / 2
            pen.spray(masks.cloud(view.number % 3), dark, (-200, view.top - 160, wide, tall), 0.62)
            low = -200, view.top / 2 + 70, wide, tall
            pen.spray(masks.cloud(view.number % 3 + 1), pale, low, 0.62)
        if self.is_inked:
            with pen.state(0.28):
                pen.fill(_burst(view.width / 2, 520), WHITE)
        if lands()[view.land].worlds:
            self._world(pen, x, y - 20, self._chance.uniform(150, 230), ringed=view.number % 3 != 1)
            self._world(pen, view.width * 0.17, 190, 48, ringed=False)
        elif self._hour.orb and view.has_orb:
            self._sun_or_moon(pen, x, y)
        if self._hour.orb == "sun" or (self._hour.orb and style.edges != "lit"):
            for high in range(270, view.top + 100, -520):
                puffs = shapes(f"clouds {high / 10} 8 white 9", view.number, view.width)
                color = blend(blend(colors[2], WHITE, 0.65), colors[1], 0.55 * self._is_dark)
                for shift, tone in ((0, blend(color, colors[1], 0.45)), (-13, color)):
                    with pen.state(0.5 if style.edges == "lit" else 1, move=(-shift / 2, shift)):
                        pen.color(tone, rgb(style.ink) if not shift else tone)
                        pen.write("9 w" if not shift else "0.1 w")
                        pen.draw(flat(puffs.paths["body"], self.is_inked))

    def _sun_or_moon(self, pen: Pen, x: float, y: float) -> None:
        is_moon = self._hour.orb == "moon"
        reach = self._chance.uniform(85, 150) if is_moon else 68
        reach += 60 * (is_moon and self._view.is_empty)
        for ring, alpha in ((1.9, 0.12), (1.4, 0.2), (1, 1)):
            with pen.state(alpha):
                pen.fill(
                    terrain.oval(x, y, reach * ring, reach * ring), blend(self.light, WHITE, 0.45)
                )
        seas = ((-0.35, -0.3, 0.26), (0.3, 0.1, 0.32), (-0.2, 0.5, 0.16), (0.25, -0.55, 0.12))
        for across, down, size in seas if is_moon else ():
            crater = terrain.oval(
                x + across * reach, y + down * reach, size * reach, size * reach * 0.9
            )
            pen.fill(crater, blend(self.light, self._style.scenic(self._sky[1]), 0.14))

    def layer(self, pen: Pen, layer: Shapes, behind: list[Shapes]) -> None:
        style, distance = self._style, layer.distance
        colors = self._colors(layer)
        color = colors["body"]
        alphas = {
            "shade": 0.3 - 0.2 * distance,
            "gleam": 0.45,
            "beam": 0.11,
            "fog": 0.6,
            "lamp": 1 - distance * 0.6,
        }
        for role in ROLES[: 5 if self._is_blank else None]:
            if role not in layer.paths:
                continue
            form = flat(layer.paths[role], self.is_inked and role in ROLES[:5])
            is_solid = role in ROLES[1:5]
            if is_solid and style.edges == "lit" and role != "wood":
                with pen.state(0.55, move=(3, -4)):
                    pen.color(blend(color, self.light, 0.75))
                    pen.draw(form)
            with pen.state(alphas.get(role, 1)):
                pen.color(colors[role], blend(rgb(style.ink), color, distance * 0.6))
                pen.write(f"{11 - 7 * distance:.0f} w 1 j")
                pen.draw(form)
            if role in ROLES[:2] and not self._is_blank:
                self._ground(pen, layer, role, color, behind)
        is_misty = distance > 0.4 and layer.kind not in ("wall", "furniture")
        if style.edges == "lit" and is_misty and layer.paths.keys() & {"ground", "body"}:
            air = style.scenic(blend(self._sky[1], self._sky[2], 0.7))
            low, width = layer.y + 40, self._view.width
            pen.spray(
                masks.fade(), air, (-40, low, width + 80, -min(layer.size * 0.5, 160) - 50), 0.34
            )
            pen.spray(masks.fade(), air, (-40, low, width + 80, 200), 0.34)

    def _ground(self, pen: Pen, layer: Shapes, role: str, color: Rgb, behind: list[Shapes]) -> None:
        """Far ground pales towards its foot, and near ground darkens. Water mirrors its shore."""
        style, top = self._style, layer.y - layer.size
        with pen.state(clip=layer.paths[role]):
            if role == "water":
                sky = style.scenic(blend(self._sky[2], self._sky[1], 0.3))
                pen.shade((sky, color, self._seen(layer.color, 0)), (0, layer.y - 20), (0, 1060))
                for shore in (
                    one for one in behind[-2:] if "body" in one.paths and not self.is_inked
                ):
                    with pen.state(0.4):
                        pen.write(f"1 0 0 -.8 0 {layer.y * 1.8:.0f} cm")
                        pen.color(self._seen(shore.color, shore.distance * 0.7))
                        pen.draw(flat(shore.paths["body"]))
                pen.spray(
                    masks.glow(), self.light, (self._orb[0] - 210, layer.y - 330, 420, 700), 0.9
                )
            elif layer.distance < 0.4:
                sunny, dark = (
                    blend(color, self.light, 0.22),
                    blend(times(color, blend(color, WHITE, 0.5)), style.scenic(self._shadow), 0.24),
                )
                pen.shade((sunny, color, dark), (0, top), (0, 1060))
                if style.edges == "lit":
                    dapple = 0, top - 30, max(self._view.width, 1500), 1100 - top
                    pen.spray(masks.cloud(2), dark, dapple, 0.6)

    def finish(self, pen: Pen) -> None:
        """Weather, grain, and darkness towards the corners."""
        view, style = self._view, self._style
        if self._is_blank:
            return
        self._rain(pen, WHITE, 0.3, 3)
        if view.hour in ("mist", "night", "blood") and style.edges == "lit":
            air = style.scenic(self._sky[2])
            pen.spray(masks.cloud(0), air, (0, 640, max(view.width, 1500), 300), 0.6)
        if style.edges == "lit" and style.washed < 0.2:
            pen.spray(masks.vignette(), style.graded(_CORNERS), self.area, 0.32)
        if style.grain:
            self._grain(pen, style.grain, 0.17)


def _burst(x: float, y: float) -> str:
    turns = (step * math.tau / 44 for step in range(44))
    ends = [
        f"{x + math.cos(turn) * 14000:.0f} {y + math.sin(turn) * 14000:.0f} l" for turn in turns
    ]
    return " ".join(f"{x:.0f} {y} m {a} {b} h" for a, b in zip(ends[::2], ends[1::2], strict=True))
