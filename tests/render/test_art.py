"""Illustrated icons, scenery and the finish of shapes."""

import io
import tomllib
from itertools import cycle

import pytest
from PIL import Image

from pnp import resources
from pnp.art import figures, scenery
from pnp.art.lands import lands
from pnp.art.pen import WHITE
from pnp.art.styles import INLINE, INLINE_CUT, LOW_INK, STYLES, Light
from pnp.art.subjects import colorings
from pnp.assets import icons

ONE = [{"name": "A"}]
SQUARE = "x: 10, y: 10, width: 40, height: 40"


def drawn(draw, *boxes, **more):
    return draw("yaml", f"boxes: [{', '.join(f'{{{box}}}' for box in boxes)}]", ONE, **more)


def test_an_illustrated_tree_has_a_green_crown_and_a_brown_trunk(draw):
    image = drawn(draw, f"icon: fruit-tree, style: modern, {SQUARE}").image()
    crown, trunk = image.getpixel((300, 240)), image.getpixel((300, 440))
    assert crown[1] > crown[0] + 30
    assert trunk[0] > trunk[1] > trunk[2]


def test_a_tint_makes_a_figure_of_one_material(draw):
    image = drawn(draw, f"icon: fruit-tree, style: modern, tint: blue, {SQUARE}").image()
    assert all(
        image.getpixel(at)[2] > image.getpixel(at)[1] + 60 for at in ((300, 240), (300, 440))
    )


def test_a_coat_repaints_a_figure(draw):
    image = drawn(draw, f"icon: fruit-tree, style: modern, coat: blue, {SQUARE}").image()
    crown, trunk = image.getpixel((300, 240)), image.getpixel((300, 440))
    assert crown[2] > crown[1] + 60
    assert trunk[0] > trunk[2]


def test_an_icon_in_styled_text_has_its_colour(draw):
    image = drawn(draw, f"text: '{{heart}}', size: 60, style: fantasy, {SQUARE}").image()
    red, green, _ = image.getpixel((210, 210))
    assert red > green + 80


def test_the_games_own_icon_is_drawn_as_it_is(draw):
    svg = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0H1V1H0Z"/></svg>'
    faces = drawn(draw, f"icon: oak, style: comic, {SQUARE}", files={"icons/oak.svg": svg})
    assert faces.image().getpixel((120, 120)) == (0, 0, 0)


def test_scenery_fills_its_box_and_no_more_and_has_the_hour_asked_for(draw):
    day, night = (
        drawn(draw, f"scenery: marsh {hour}, {SQUARE}", name=hour).image()
        for hour in ("day", "night")
    )
    assert day.getpixel((95, 300)) == day.getpixel((300, 505)) == (255, 255, 255)
    assert sum(night.getpixel((300, 110))) + 150 < sum(day.getpixel((300, 110))) < 700


def test_text_that_is_lost_on_scenery_is_reported(draw):
    text = "text: Lost, color: '#14245a', x: 25, y: 10, width: 10, height: 4"
    night, day = (
        drawn(draw, f"scenery: sea {hour}, {SQUARE}", text, name=hour) for hour in ("night", "day")
    )
    assert night.art[0].measurements.losses
    assert not day.art[0].measurements.losses


@pytest.mark.parametrize(("is_painted", "has_scenery"), [(True, True), (False, False)])
def test_a_painted_cut_out_stands_in_scenery_and_within_its_parent(draw, is_painted, has_scenery):
    picture = Image.new("RGBA", (256, 256))
    ink = (
        Image.linear_gradient("L").resize((128, 200)) if is_painted else Image.new("L", (128, 200))
    )
    picture.paste(ink.convert("RGBA"), (64, 28))
    picture.save(out := io.BytesIO(), "PNG")
    inner = "{image: a.png, ground: white, scenery: meadow day, bottom: -30}"
    image = drawn(draw, f"{SQUARE}, boxes: [{inner}]", files={"a.png": out.getvalue()}).image()
    assert (image.getpixel((110, 110)) != (255, 255, 255)) == has_scenery
    assert max(image.getpixel((300, 150))) < 60
    red, green, _ = image.getpixel((300, 760))  # below the parent, where a panel would lie
    assert green > red + 10 if has_scenery else red == 255


def test_text_is_judged_on_each_cut_out_that_stands_in_one_scenery(draw):
    files = {}
    for color in ("white", "black"):
        picture = Image.new("RGBA", (256, 256))
        picture.paste(Image.linear_gradient("L").resize((200, 200)), (28, 28))
        picture.paste(color, (28, 88, 228, 168))
        picture.save(out := io.BytesIO(), "PNG")
        files[f"{color}.png"] = out.getvalue()
    art = f"image: '{{{{ card.image }}}}', ground: white, scenery: meadow day, {SQUARE}"
    text = "text: Lost, x: 26, y: 28, width: 10, height: 4"
    cards = [{"name": name, "image": name} for name in files]
    faces = draw("yaml", f"boxes: [{{{art}}}, {{{text}}}]", cards, files)
    assert [bool(one.measurements.losses) for one in faces.art] == [False, True]


def test_a_bevel_lights_the_top_and_a_lift_shades_what_is_below(draw):
    faces = drawn(draw, f"fill: gray, bevel: 1, lift: 1, texture: stone, {SQUARE}")
    top, foot, below, far = (faces.image().getpixel((300, y))[0] for y in (103, 497, 504, 560))
    assert top > 150 > 110 > foot
    assert below < 220 < far
    assert faces.codes == []


def test_every_land_can_be_painted():
    for land, style in zip(lands(), cycle(sorted(STYLES.keys() - {INLINE, INLINE_CUT, LOW_INK}))):
        assert scenery.scene(f"{land} {len(land)}", style, None, (48, 44), "").far.packed


def test_a_land_has_six_views():
    views = {scenery.scene(f"lake {n}", "modern", None, (58, 44), "").far.name for n in range(6)}
    assert len(views) == 6


@pytest.mark.parametrize("size", [(200, 6), (20, 90)])
@pytest.mark.parametrize("style", ["fantasy", "horror", "storybook", "nature"])
def test_a_scene_fills_a_box_of_any_shape(size, style):
    x, y, across, down = scenery.scene("forge 0", style, None, size, "").area
    assert x <= 0 < across
    assert y + 1000 * down == pytest.approx(size[1])


def test_drawings_that_are_read_one_by_one_are_all_that_their_files_hold():
    files = (resources.TEMPLATES / "art" / "drawn").glob("*.toml")
    entries = [one for file in files for one in tomllib.loads(file.read_text("utf-8")).values()]
    whole = {name.split(":")[0]: one["drawing"] for one in entries for name in one["icons"].split()}
    assert {icon: one.drawing for icon, one in colorings.drawn_icons().items()} == whole


def test_every_coloring_names_a_bundled_icon_and_known_colours():
    listed = colorings._lines()
    assert listed.keys() <= icons.bundled_names()
    for icon in listed:
        found = colorings.coloring(icon)
        assert found.pose in "sbhoawul"
        assert {coat.color for coat in found.coats} <= {*colorings.COLORS, "none"}


def test_icons_of_every_kind_can_be_illustrated():
    for icon, style in zip(sorted(icons.bundled_names())[::100], [*STYLES] * 4, strict=False):
        assert figures.figure(icon, style, None, Light(WHITE, WHITE, WHITE, 1)).drawing.packed


def test_each_medium_paints_a_figure_in_its_own_way(draw):
    def ink(style):
        """Its share of a whole plain shape, of its lit side, and of the other."""
        image = drawn(draw, f"icon: plain-circle, style: {style}, {SQUARE}", name=style).image()
        parts = (100, 100, 500, 500), (170, 200, 260, 310), (340, 200, 430, 310)
        levels = (image.crop(part).convert("L").tobytes() for part in parts)
        return [sum(level < 40 for level in part) / len(part) for part in levels]

    assert ink("storybook") == [0, 0, 0]  # cut paper has no black line
    whole, *sides = ink("fantasy")
    assert whole > 0.02  # a lead round a clear pane
    assert sides == [0, 0]
    _, lit, unlit = ink("horror")
    assert lit == 0 < unlit


def test_a_woodcuts_corners_are_black_and_a_black_figure_has_a_pale_light_behind_it(draw):
    def levels(coat):
        figure = f"{{icon: raven, coat: {coat}, style: horror, x: 19, y: 36, width: 2, height: 2}}"
        box = f"scenery: meadow night 1, style: horror, {SQUARE}, boxes: [{figure}]"
        image = drawn(draw, box, name=coat).image().convert("L")
        return image.getpixel((108, 108)), image.getpixel((300, 290))

    (corner, behind_white), (_, behind_black) = levels("white"), levels("black")
    assert corner < 40 < behind_white < 130 < 170 < behind_black


def test_a_red_figure_in_a_woodcut_has_no_red_sky(draw):
    def is_red(coat):
        figure = f"{{icon: raven, coat: {coat}, style: horror, x: 19, y: 36, width: 2, height: 2}}"
        box = f"scenery: meadow blood 1, style: horror, {SQUARE}, boxes: [{figure}]"
        red, green, _ = drawn(draw, box, name=coat).image().getpixel((300, 290))
        return red > 2 * green

    assert is_red("white") and not is_red("red")


@pytest.mark.parametrize("style", ["fantasy", "horror", "storybook", "modern"])
def test_a_fog_and_a_storm_show_when_they_are_the_whole_picture(draw, style):
    def picture(hour):
        box = f"scenery: meadow {hour}, style: {style}, x: 10, y: 10, width: 40, height: 30"
        return drawn(draw, box, name=hour).image()

    red, green, blue = picture("storm").getpixel((320, 140))
    assert min(red, green) > blue + 50  # the bolt
    low = picture("mist").crop((100, 320, 500, 390)).convert("L").tobytes()
    assert sum(level > 185 for level in low) > len(low) / 10


@pytest.mark.parametrize(
    ("icon", "is_laid"),
    [("crown", True), ("key", False), ("teapot", True), ("flame", False), ("cat", False)],
)
def test_only_a_small_thing_has_the_sets_table_under_it(draw, icon, is_laid):
    figure = f"{{icon: {icon}, style: modern, x: 19, y: 2, width: 2, height: 2}}"
    box = f"scenery: feast day 0, style: modern, {SQUARE}, boxes: [{figure}]"
    red, green, _ = drawn(draw, box).image().getpixel((300, 470))
    assert (red > 1.5 * green) == is_laid  # its runner


def test_a_moon_has_no_other_in_its_sky(draw):
    def yellow(icon):
        figure = f"{{icon: {icon}, style: storybook, x: 19, y: 26, width: 2, height: 2}}"
        box = f"scenery: snow night 1, style: storybook, {SQUARE}, boxes: [{figure}]"
        sky = drawn(draw, box, name=icon).image().crop((410, 110, 490, 210)).tobytes()
        return sum(r > b + 70 for r, b in zip(sky[::3], sky[2::3], strict=True)) / len(sky) * 3

    assert yellow("moon") < 0.05 < yellow("fox")


def test_cut_paper_sets_a_dark_figure_on_a_light_ground_and_a_pale_one_on_a_deep_one(draw):
    def ground(coat):
        figure = f"{{icon: raven, coat: {coat}, style: storybook, width: 2, height: 2}}"
        box = f"scenery: meadow day 0, style: storybook, {SQUARE}, boxes: [{figure}]"
        sky = drawn(draw, box, name=coat).image().crop((250, 200, 350, 300))
        return sky.convert("L").resize((1, 1)).getpixel((0, 0))

    assert ground("black") > ground("white") + 40


def test_a_meadow_is_green_but_for_autumn_and_winter(draw):
    def ground(season):
        box = f"scenery: meadow day {season}, style: modern, {SQUARE}"
        return drawn(draw, box, name=season).image().crop((250, 440, 350, 460)).resize((1, 1))

    summer, autumn, winter = (ground(one).getpixel((0, 0)) for one in ("0", "autumn", "winter"))
    assert summer[1] > summer[0] + 20
    assert autumn[0] > autumn[1] > autumn[2]
    assert min(winter) > 170


def test_a_coin_in_a_woodcuts_text_is_not_bright_gold(draw):
    def has_gold(style):
        box = f"text: '{{coin}}', size: 40, style: {style}, {SQUARE}"
        colors = drawn(draw, box, name=style).image().convert("RGB").getcolors(1 << 20)
        return any(red > 235 and blue < 100 for _, (red, _, blue) in colors)

    assert has_gold("fantasy") and not has_gold("horror")
