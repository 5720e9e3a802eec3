"""Each repair of WeasyPrint is still needed, and still right.

Its sample must print nearer to Chromium with the repair than without. That fails once WeasyPrint
mends the fault, whether the repair then does nothing or does harm: delete the repair.
"""

import importlib
import io

import pytest
from fontTools.ttLib import TTFont
from PIL import ImageChops, ImageFilter

from pnp import resources
from tests.render.test_like_a_browser import printed, shown

GROUPS = {
    "repairs": "repairs",
    "painting": "paint_repairs",
    "flexes": "flex_repairs",
    "grids": "grid_repairs",
    "tables": "table_repairs",
}
BLOCK = "width:40px;height:40px;background:#36c"
RED = "background:#c33"
# By the functions that make up each repair.
SAMPLES = {
    "_split_first_line": '<p style="font-size:20px;width:111px">Draw a card <b>now</b></p>',
    "_out_of_flow_layout _shrink_to_fit": "<p>Fire Bolt of doom "
    f'<span style="float:right;padding:20px 85px;{RED}">7</span></p>',
    "_finish_line": "<style>p::first-letter{float:left;font-size:40pt}</style><p>Deal 3 damage</p>",
    "_pin_to_inline _next_line": '<p style="margin:70px 9px">Deal <span style="position:relative">'
    f'damage<b style="position:absolute;top:-50px;left:30px;{BLOCK}"></b></span></p>',
    "_bounded_width": '<div style="float:left;box-sizing:border-box;min-width:100px;padding:30px">'
    f'</div><div style="float:left;{RED}"><div style="box-sizing:border-box;min-width:90px;'
    'padding:30px"></div></div>',
    "_shade": '<div style="height:60px;border:20px inset #fff"></div>',
    "_color_stops": '<div style="height:90px;background:linear-gradient(90deg,red,blue 20%,lime,'
    'black,white)"></div>',
    "_draw_box_shadow": '<div style="margin:60px;height:90px;box-shadow:0 0 40px #000"></div>',
    "_dispatch _draw_border _draw_contents": '<div style="display:flex">'
    f'<p style="margin:0;font-size:60px">MM</p><p style="margin-left:-90px;width:90px;{RED}"></p>'
    "</div>",
    "_draw_picture": '<img src="art.png" style="width:200px;height:200px;object-fit:none;'
    'overflow:hidden;background:#000;border-radius:90px">',
    "_draw_background": f'<div style="margin:40.3px;width:0;height:250px;{RED}"></div>',
    "_flex_layout": '<div style="display:flex;flex-direction:column;height:200px">'
    f'<div style="{BLOCK}"></div><div style="{BLOCK};margin:auto"></div></div>',
    "_inline_flex_layout": f'<p>A <b style="display:inline-flex;{RED};font-size:40px">7</b> B</p>',
    "_absolute_layout": '<div style="display:flex;height:200px;align-items:center;'
    f'justify-content:center"><div style="position:absolute;{BLOCK}"></div></div>',
    "_capped": '<div style="display:flex;flex-direction:column;height:200px">'
    f'<div style="flex:1;max-width:40px;{RED}"></div></div>',
    "_unwrapped_width": f'<div style="display:flex"><div style="min-width:90px;{RED}">7</div>'
    '<div style="flex:1;height:90px;background:#36c"></div></div>',
    "_one_line_width": f'<div style="float:left;display:flex;flex-wrap:wrap;gap:60px;{RED}">'
    f'<div style="{BLOCK}"></div><div style="{BLOCK}"></div></div>',
    "_content_width": '<div style="display:grid;grid-template-columns:min-content 1fr">'
    f'<div style="{RED}"><div style="display:flex;width:150px;height:90px">7</div></div></div>',
    "_with_gaps_as_margins": '<div style="display:flex;gap:60px;width:200px">'
    + f'<div style="width:90px;height:90px;{RED}"></div>' * 2
    + "</div>",
    "_grid_layout": '<div style="display:grid;grid-template-columns:1fr 1fr 1fr">'
    f'<div style="grid-column:1/-1;height:60px;{RED}"></div></div>',
    "_track_sizes": '<div style="display:grid;grid-template-columns:auto 1fr;min-height:200px">'
    f'<div style="{RED}">Ogre</div><div style="background:#36c">7</div></div>',
    "_table_layout": f'<table style="height:200px;width:100%"><tr><td style="{RED}">7</td></tr>'
    "</table>",
}


@pytest.fixture(scope="module")
def groups(pango):
    modules = {name: importlib.import_module(f"pnp.render.html.weasy.{name}") for name in GROUPS}
    return [getattr(modules[name], patches) for name, patches in GROUPS.items()]


@pytest.fixture(scope="module")
def in_chromium(chromium, tmp_path_factory):
    pictures = shown(chromium, tmp_path_factory.mktemp("shown"), SAMPLES.values())
    return dict(zip(SAMPLES, pictures, strict=True))


def switch_off(names, groups, monkeypatch):
    for patches in groups:
        kept = {at: one for at, one in patches._replacements.items() if one.__name__ not in names}
        monkeypatch.setattr(patches, "_replacements", kept)


def distance(one, other):
    """The pixels that differ plainly, once the two rasterisers' edges are blurred away."""
    one, other = (image.filter(ImageFilter.GaussianBlur(1)) for image in (one, other))
    return max(sum(band.histogram()[12:]) for band in ImageChops.difference(one, other).split())


def test_every_repair_has_a_sample(groups):
    made = {one.__name__ for patches in groups for one in patches._replacements.values()}
    assert made == {"_undated_font", *" ".join(SAMPLES).split()}


def test_each_repair_brings_the_print_nearer_to_a_browser(groups, in_chromium, tmp_path):
    repaired = [image for image, _ in printed(tmp_path, list(SAMPLES.values()))]
    needless = {}
    for (names, sample), with_it in zip(SAMPLES.items(), repaired, strict=True):
        with pytest.MonkeyPatch.context() as patch:
            switch_off(names.split(), groups, patch)
            ((without, _),) = printed(tmp_path, [sample])
        near, far = (distance(image, in_chromium[names]) for image in (with_it, without))
        if far < 1.2 * near + 100:
            needless[names] = near, far
    assert needless == {}


def test_fonts_are_still_dated_without_their_repair(groups, draw, monkeypatch):
    font = TTFont(resources.FONTS / "Bangers/Regular.ttf")
    font.flavor = "woff"
    font.save(woff := io.BytesIO())
    page = "<style>@font-face{font-family:W;src:url(w.woff)}</style><p style=font-family:W>Ogre"

    def in_two_years(name):
        for clock in ("1000000000", "2000000000"):
            monkeypatch.setenv("SOURCE_DATE_EPOCH", clock)
            files = {"w.woff": woff.getvalue()}
            yield draw("html", page, [{"name": "A"}], files, name=name + clock).art[0].pdf

    assert len(set(in_two_years("with"))) == 1
    switch_off(["_undated_font"], groups, monkeypatch)
    assert len(set(in_two_years("without"))) == 2


def test_the_parser_still_forgets_its_patterns():
    from tinyhtml5 import inputstream

    inputstream.HTMLUnicodeInputStream("ab§").chars_until("§")
    assert ("§", False) not in inputstream.characters_until_regex
