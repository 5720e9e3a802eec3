"""The keys of a YAML layout. Any value may hold Jinja, so values are typed when filled in."""

from __future__ import annotations

from functools import lru_cache
from typing import Annotated, Any

from pydantic import Field

from pnp.art.masks import TEXTURES
from pnp.diagnostics import Problem
from pnp.expressions.spots import FACINGS
from pnp.model.base import Names, Settings, Text
from pnp.model.meaning import described
from pnp.render.layout.properties import (
    Angle,
    Coat,
    Dashes,
    Distance,
    Flag,
    Focus,
    Heading,
    Height,
    Ink,
    Inks,
    Listed,
    Pair,
    Pairs,
    PathData,
    Placed,
    Radius,
    Ratio,
    Reader,
    Share,
    Table,
    TypeSize,
    ViewSize,
    Width,
    Widths,
    Words,
    Written,
    between,
    one_of,
    several,
    whole,
)
from pnp.resources import look_names

CONTENTS = frozenset({"text", "icon", "image", "qr", "table"})  # what a box can show by itself
Scale = Annotated[Written, between(0.01, 100)]
LowInk = Annotated[Written, one_of("outline", "clear", "keep", "hide", "only")]


def _key(description: str) -> Any:
    """One that may be left out. The manual, the schema and the editor show its description."""
    return Field(None, description=description)


class TextStyle(Settings):
    """A box hands these down to the boxes inside it."""

    font: Words = _key("The font's family; by default, the theme's.")
    size: TypeSize = _key("The size of type in points; by default, 9.")
    bold: Flag = _key("Heavy type.")
    italic: Flag = _key("Slanted type.")
    caps: Flag = _key("All capitals.")
    color: Ink = _key("The colour of text and icons.")
    align: Annotated[Written, one_of("start", "left", "center", "right", "end", "justify")] = _key(
        "Where lines stand; by default `start`, the side where reading starts."
    )
    valign: Annotated[Written, one_of("top", "middle", "bottom")] = _key(
        "Where the text stands in its box."
    )
    leading: Ratio = _key("The distance between lines, times the size; by default, 1.2.")
    tracking: Ratio = _key("Extra space after each letter, times the size.")
    halo: Ink = _key("The colour of an outline round the letters.")
    halo_width: Share = _key("How far it reaches; by default, 10% of the size.")
    shadow: Ink = _key("The colour of a sharp shadow.")
    shadow_offset: Pair = _key("How far right and down it falls; by default, `[6%, 6%]`.")
    sheen: Inks = _key("See-through colours, shaded down over the letters, as on metal.")
    direction: Annotated[Written, one_of("auto", "ltr", "rtl")] = _key(
        "Which way text runs; by default, as its first letter does."
    )
    balance: Flag = _key("Evens out the lengths of the lines.")
    polish: Flag = _key("Curls quotation marks, and keeps `2` or `+1` on the line of its word.")


class BoxSpec(TextStyle):
    name: Text | None = _key("What the editor calls it. It never prints.")

    # What it holds: one of these, or nothing.
    text: Words = _key("Card text, with emphasis and icons.")
    icon: Words = _key("An icon, as large as fits.")
    image: Words = _key("A picture, cut to the box's shape.")
    qr: Words = _key("A QR code for this text. Its squares must be 0.3 mm or more.")
    table: Table = _key(
        "A list of rows, one of your tables, or a cell with `|` between its columns."
    )
    boxes: list[BoxSpec] | None = _key("More boxes, placed from this one's top left corner.")
    include: str | None = _key(
        "Another layout, such as `looks/comic.yaml`. It sees this box's `let`."
    )

    condition: Text | None = Field(
        None, alias="if", description="Draws the box only if this holds, as in `card.cost > 0`."
    )
    loop: Text | None = Field(
        None, alias="for", description="Draws it for each item, as in `part in card.parts`."
    )
    let: dict[str, Any] = Field(
        default_factory=dict,
        description="Names for this box and those inside it, worked out in order.",
    )

    x: Share = _key("From the parent's left edge.")
    y: Share = _key("From its top.")
    width: Share = _key("How wide the box is.")
    height: Height = _key("How tall it is. `auto` fits what it holds.")
    right: Share = _key("From the parent's right edge.")
    bottom: Share = _key("From its foot.")
    inset: Distance = _key("From whichever edges are not given.")
    bleed: Flag = _key("Edges that lie on the cut move out to the bleed.")
    rotate: Angle = _key("Degrees clockwise.")
    about: Pair = _key("The point `[x, y]` to turn about; by default, its centre.")
    offset: Pair = _key("Moves it `[right, down]` afterwards. Its neighbours stay.")
    grow: Pair = _key("Makes it `[wider, taller]` afterwards.")
    padding: Width = _key("The gap round what it holds, or round each cell of a table.")
    at: Placed = _key("A place on a map or track.")
    scale: Scale = _key("Multiplies the lengths and type in it, but not percentages or `at`.")

    arrange: Annotated[Written, one_of("row", "column", "grid", "ring")] = _key(
        "Places its boxes in a `row`, `column`, `grid` or `ring`."
    )
    gap: Width = _key("The space between them.")
    pack: Annotated[Written, one_of("start", "center", "end", "spread")] = _key(
        "Where they go in spare room. In a grid, it places the last row."
    )
    share: Annotated[Written, between(0, 10**6)] = _key(
        "A box's part of a row's or column's spare room; by default, 1."
    )
    columns: Annotated[Written, whole(1)] = _key(
        "The columns of a grid. A table is filled up with blank ones."
    )
    rows: Annotated[Written, whole(1)] = _key("The same for rows.")
    start: Angle = _key("Degrees from the top at which a ring, polygon or star starts.")
    sweep: Angle = _key("The degrees that a ring covers; by default, 360.")
    facing: Annotated[Written, one_of(*FACINGS)] = _key("Which way a ring's boxes turn.")
    times: Annotated[Written, whole(0)] = _key(
        "Repeats an icon or picture, in as many rows as suits."
    )
    cell: Width = _key("The largest size of each repeat.")

    heading: Heading = _key("The columns' titles, `true` for the first row, or `false` for none.")
    fields: Listed = _key("Which fields to show, in order.")
    widths: Widths = _key("Each column's width. Those that are `auto` share the rest.")
    aligns: Annotated[Any, several(one_of("start", "left", "center", "right", "end"))] = _key(
        "Each column's `align`."
    )
    rules: Annotated[Written, one_of("all", "rows", "columns", "none")] = _key(
        "Where lines are drawn. `stroke` colours them and adds a frame."
    )
    heading_fill: Inks = _key("The ground of the heading.")
    stripe: Inks = _key("The ground of every other row.")

    shape: Annotated[
        Written, one_of("rectangle", "ellipse", "polygon", "line", "path", "outline", "star")
    ] = _key("Its shape. `outline` is the card's own.")
    radius: Radius = _key("How round a rectangle's corners are.")
    sides: Annotated[Written, whole(3)] = _key("A regular polygon's sides, or a star's tips.")
    waist: Annotated[Written, between(0.01, 1)] = _key("How far out a star's notches are, up to 1.")
    points: Pairs = _key("A polygon's or line's points, within the box.")
    path: PathData = _key("An SVG path, such as `M0 0 L10 5`. A hole winds the other way.")
    view: ViewSize = _key("The path's own `[width, height]`, which is stretched to the box.")
    fill: Inks = _key("A colour, or a list to shade between, such as `[transparent, black]`.")
    gradient: Annotated[Written, one_of("down", "right", "diagonal", "radial")] = _key(
        "Which way the colours shade."
    )
    stroke: Ink = _key("The colour of its edge.")
    stroke_width: Width = _key("The width of its edge; by default, 0.25.")
    dash: Dashes = _key("The lengths of dashes and gaps. `[0, 2]` gives dots.")
    texture: Annotated[Written, one_of(*TEXTURES)] = _key("The grain of a material, over its fill.")
    bevel: Distance = _key(
        "How wide a lit edge is, which raises the shape or, if negative, sinks it."
    )
    lift: Width = _key("How far it stands above what is under it, on which it casts a soft shadow.")
    scenery: Words = _key(
        "Fills it with a landscape, such as `marsh dusk 3`: a land, an hour and a view."
    )
    coat: Coat = _key(
        "An illustrated icon's main colour, conditions and companion: `red broken with key`. "
        "`templates/art/conditions.toml` lists the conditions."
    )
    person: Words = _key(
        "Draws someone in place of an illustrated icon: `old witch, facing left, holding bell`."
    )
    gaze: Annotated[Written, one_of("left", "right")] = _key("Which way a drawn creature looks.")
    style: Annotated[Written, one_of(*look_names())] = _key(
        "The look in whose manner its scenery or icons are illustrated."
    )
    opacity: Ratio = _key("From 0, which is clear, to 1 or `100%`.")
    clip: Flag = _key("Cuts what it holds to its shape.")
    decoration: Flag = _key("It may be cropped or covered, and its text is not checked.")
    low_ink: LowInk = _key("What the low-ink edition makes of it.")

    curve: Annotated[Written, between(-360, 360, in_degrees=True)] = _key(
        "Bends text into an arch of so many degrees, or if negative a bowl. From 180 it follows a"
        " circle."
    )
    shrink: Flag = _key("With `false`, what does not fit is an error at once.")
    rich: Flag = _key("With `false`, stars and braces print as typed.")
    fit: Annotated[Written, one_of("cover", "contain")] = _key(
        "`cover` crops a picture to fill the box, and `contain` shows it all."
    )
    focus: Focus = _key(
        "The point that a crop keeps, such as `30% 20%` or `top left`; by default, a card "
        "picture's subject."
    )
    zoom: Annotated[Written, between(1, 100)] = _key("Enlarges the picture, from 1 up.")
    tint: Ink = _key("Redraws a picture or icon in this colour. Its whites stay white.")
    ground: Ink = _key("Shows a cut-out picture whole, on a shade of this colour.")


class LayoutSpec(TextStyle):
    let: dict[str, Any] = Field(
        default_factory=dict, description="Names for the whole layout, worked out in order."
    )
    background: Any = _key("A fill that covers the card and its bleed.")
    scale: Scale = _key("Multiplies every length and size of type.")
    low_ink: LowInk = _key("What the low-ink edition makes of it.")
    leave_out: Names = Field(
        default_factory=list, description="Columns that a look's own boxes do not print."
    )
    boxes: list[BoxSpec] = Field(description="The boxes, each drawn over those before it.")


PROPERTIES = {
    key: mark.read
    for key, field in BoxSpec.model_fields.items()
    for mark in field.metadata
    if isinstance(mark, Reader)
}


def convert(key: str, value: Any) -> Any:
    """None for a blank value, which leaves the property unset. Raises Problem."""
    if value is None or (isinstance(value, str) and not value.strip()):
        return None
    try:
        is_plain = type(value) in (str, float, int) and value  # -0.0 would pass for 0.0
        return _converted(key, value) if is_plain else PROPERTIES[key](value)
    except ValueError as error:
        raise Problem("invalid-value", f"{key}: {error}") from None
    except (TypeError, OverflowError):
        raise Problem("invalid-value", f"{key}: {described(value)} cannot stand here") from None


@lru_cache(maxsize=4096, typed=True)
def _converted(key: str, value: str | float) -> Any:
    return PROPERTIES[key](value)
