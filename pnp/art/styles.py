"""How each look illustrates: what it does to colours, and with what line and shading."""

from __future__ import annotations

from typing import NamedTuple

from pnp.art.pen import WHITE, Rgb, blend, grey, rgb, times


class Light(NamedTuple):
    """Of a scene, as it falls on a figure."""

    color: Rgb
    ambient: Rgb  # what a white thing looks like
    shadow: Rgb
    side: int  # -1 if it comes from the left, or 1
    stages: bool = True  # a figure gets a glow and a shadow, and a small one a table


class Style(NamedTuple):
    lands: str  # for a game whose words name none
    hours: str
    saturation: float = 1
    wash: str = "white"  # scenery is mixed with this...
    washed: float = 0  # ...by this much
    ink: str = "#1a1020"
    line: float = 17  # round a figure, which is 2000 wide
    border: str = ""  # outside that line: paper, or a glow
    soft: bool = True  # shadows are brushed, not cut
    screen: str = ""  # "dots" or "lines" lie in the shadows
    rim: str = ""  # the colour of the light from behind, if not the scene's
    edges: str = "lit"  # of the scenery's layers: "lit", "inked" or "plain"
    grain: str = "paper"  # a texture over the scenery
    gloom: float = 0.55  # how far a figure takes the light of its scene
    bare: bool = False  # trees have no leaves
    spot: bool = False  # reds keep their colour
    paper: str = ""  # it is printed on this, so nothing is whiter, and every dark is its ink
    medium: str = "brush"  # one of pnp.art.media's

    def graded(self, color: Rgb) -> Rgb:
        if self.spot and color[0] > 2.4 * max(color[1], color[2]):
            return color
        level = grey(color)
        if self.paper:
            color = times(color, rgb(self.paper)) if level > 0.15 else rgb(self.ink)
            level = grey(color)
        red, green, blue = blend((level, level, level), color, self.saturation)
        return min(max(red, 0), 1), min(max(green, 0), 1), min(max(blue, 0), 1)

    def scenic(self, color: Rgb) -> Rgb:
        return blend(self.graded(color), rgb(self.wash) if self.washed else WHITE, self.washed)


# fmt: off
STYLES = {
    "comic": Style("city", "day sunset dawn dusk", 1.35, ink="#131117", line=30,
                   soft=False, screen="dots", edges="inked", grain=""),
    "fantasy": Style("castle forest peaks village", "sunset dawn dusk day night", 1.1,
                     ink="#150f18", medium="glass"),
    "fullart": Style("peaks forest lake castle", "dusk sunset night dawn", 1.1),
    "horror": Style("graveyard town forest marsh", "night mist blood dusk storm", 0.4,
                    ink="#120d0c", bare=True, spot=True,
                    paper="#fff0b4", medium="woodcut"),
    "modern": Style("village peaks forest lake", "day dawn sunset", 1.05, "#fff6e6", 0.1, line=15,
                    soft=False, edges="plain", grain=""),
    "nature": Style("meadow forest lake peaks", "day dawn mist", 0.92, "#f8f3e3", 0.3,
                    ink="#3a2c1e", line=12),
    "noir": Style("city city town", "night storm mist", 0.06, "#b0a48c", 0.1, ink="#0c0c0e",
                  line=18, soft=False, screen="lines", rim="#ffffff", spot=True,
                  gloom=0.25),
    "party": Style("meadow", "day", 1.3, ink="#17141f", line=24, border="white", soft=False,
                   edges="plain", grain=""),
    "scifi": Style("planet colony planet space", "neon dusk night", 1.1, ink="#060a18",
                   rim="#7df4ff", grain="", gloom=0.35),
    "storybook": Style("meadow village forest castle", "day dawn sunset day dusk", 1.1,
                       "#fff4dc", 0.06, ink="#3d2b48", medium="paper"),
}
# fmt: on
LOW_INK = "low ink"  # lines and pale tints, in place of any look's style
INLINE = "inline"  # for an icon as small as a letter
STYLES[INLINE] = Style("", "", 1.15, line=70, soft=False)
INLINE_CUT = "inline woodcut"
STYLES[INLINE_CUT] = STYLES[INLINE]._replace(saturation=0.8, paper="#d8c8a0")
STYLES[LOW_INK] = Style("village peaks forest lake", "day", washed=1, ink="#c4c4c4", edges="inked")
# The looks whose cards have scenery.
SCENIC = STYLES.keys() - {"party", LOW_INK, INLINE, INLINE_CUT}

_FUTURE = ("city", "colony", "planet", "space")
_FOREIGN = dict.fromkeys(("fantasy", "nature", "storybook"), _FUTURE) | {
    "comic": ("castle",),
    "horror": _FUTURE[1:],
    "noir": (*_FUTURE[1:], "castle"),
    "scifi": ("castle", "village", "town", "hall", "room", "graveyard", "meadow"),
}


def foreign_lands(look: str) -> tuple[str, ...]:
    """Those that no stray word should bring: an empire among the stars has no castles."""
    return _FOREIGN.get(look, ())
