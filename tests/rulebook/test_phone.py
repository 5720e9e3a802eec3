"""The phone page in a browser, at the narrowest width in use."""

import io

from PIL import Image
from playwright.sync_api import sync_playwright

from pnp.assets.colors import contrast, parse_color

RULES = """
    {{ cover("goods") }}

    ## Set-up

    {{ setup([stack("goods", label="Deck"), spread("goods", count=6)]) }}

    {{ components() }}

    ## Turn

    Pay {coin} to https://example.invalid/a-very-long-address-that-has-no-space-in-it-anywhere.

    {{ figure("goods", "weather") }}

    {{ figure("Camel", align="right", width="20 mm") }}

    | Category | Extraordinary | Meaning | Cards | Chance | Last |
    |---|---|---|--:|--:|--:|
    | Blessing | Yes | Family, friendship and all that follows | 13 | 25% | 99 |

    > [!tip]
    > Start small.
"""
# What is off the screen, or inside something that hides or scrolls it.
HIDDEN = """[...document.querySelectorAll("body *")].filter(one =>
  one.getBoundingClientRect().right > 320.5 || one.getBoundingClientRect().left < -0.5
  || (one.scrollWidth > one.clientWidth + 1 && getComputedStyle(one).overflowX != "visible")
).map(one => one.outerHTML.slice(0, 80))"""


def test_it_reads_at_320_px_by_day_and_by_night(export_rules, chromium):
    path = export_rules(RULES, "html")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(viewport={"width": 320, "height": 640})
        page.goto(path.as_uri())
        assert page.evaluate(HIDDEN) == []
        assert page.locator("td").last.inner_text().split() == ["Last", "99"]
        assert page.locator("figure.right img").bounding_box()["width"] > 230  # life size
        heading, art = (page.locator(f".cover .{one}").bounding_box() for one in ("heading", "art"))
        assert heading["y"] + heading["height"] <= art["y"]
        page.locator(".contents").get_by_text("Turn").click()
        assert abs(page.locator("#turn").bounding_box()["y"]) < 2

        for scheme, is_dark in (("light", False), ("dark", True)):
            page.emulate_media(color_scheme=scheme)
            ground = page.evaluate("getComputedStyle(document.documentElement).backgroundColor")
            assert (contrast(parse_color(ground), parse_color("white")) > 10) == is_dark
            for text in ("h1", "main p", "td", ".tip p", ".contents a", ".component small"):
                ink = page.locator(text).first.evaluate("one => getComputedStyle(one).color")
                assert contrast(parse_color(ink), parse_color(ground)) >= 4.5, (scheme, text)
            icon = Image.open(io.BytesIO(page.locator("main .icon").first.screenshot()))
            darkest, lightest = icon.convert("L").getextrema()
            assert lightest - darkest > 150
