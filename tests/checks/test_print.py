import io
from functools import cache

import pytest
from PIL import Image


def div(style="", text="{{ card.name }}", left=10, top=10):
    return f'<div style="position:absolute;left:{left}mm;top:{top}mm;{style}">{text}</div>\n'


@cache
def png(side):
    Image.new("RGB", (side, side), "black").save(out := io.BytesIO(), "PNG")
    return out.getvalue()


PANEL = "width:40mm;height:20mm;background:"
TURNED = "transform-origin:0 0;transform:rotate({}deg)"
TRIANGLE, CIRCLE = "shape: triangle, size: 80 mm", "shape: circle, size: 60 mm"


@pytest.fixture
def printed(check):
    def run(template, more="", cards="{name: Wandering monk}", file="t.html"):
        settings = f"decks: {{d: {{front: {file}, cards: [{cards}], {more}}}}}"
        return check(settings, {file: template, "small.png": png(100), "large.png": png(400)})

    return run


@pytest.mark.parametrize(
    ("template", "more", "code"),
    [
        (div("width:8mm;height:3mm"), "", "text-overflow"),
        (div(left=1), "", "outside-safe-zone"),
        (div(left=3, top=3), "", None),
        (div(), TRIANGLE, "lost-text"),
        (div(text="Wandering monk"), TRIANGLE, "lost-text"),
        (div(left=29, top=40), TRIANGLE, None),
        (div(TURNED.format(-60), left=14, top=52), TRIANGLE, None),
        (div(TURNED.format(-90), left=14, top=52), TRIANGLE, "lost-text"),
        (div(left=5, top=5), CIRCLE, "lost-text"),
        (div(left=10, top=10), CIRCLE, "outside-safe-zone"),
        (div(left=4, top=28), CIRCLE, None),
        (div() + div(text="Attack", top=10.8), "", "text-collision"),
        (div() + div(text="Attack", top=13.2), "", None),
        (div() + div("font-size:30pt;opacity:.15", "VII", top=6), "", None),
        (div("font-size:90pt;color:#eee", "7", top=0) + div(top=20), "", None),
        (div("font-size:4pt"), "", "small-text"),
        (div("transform:scale(.5)"), "", "small-text"),
        (div("font-size:6pt"), "", None),
        ('<img src="small.png" style="width:40mm">', "", "low-resolution"),
        ('<img src="large.png" style="width:40mm">', "", None),
        (div("color:#ccc"), "", "low-contrast"),
        (div("opacity:.2"), "", "low-contrast"),
        (div(PANEL + "navy"), "", "low-contrast"),
        (div(PANEL + "navy;color:white"), "", None),
        (div(PANEL + "navy", "", top=12.1) + div(), "", "low-contrast"),
        (div("width:40mm", '<p style="margin-left:3mm;text-indent:-3mm">1. Hang</p>'), "", None),
        ('<img src="large.png" style="width:40mm">' + div(), "", "low-contrast"),
        (div("width:12mm;height:9mm;background:black", "") + div(), "", "low-contrast"),
        (div(PANEL + "black", "", top=24) + div(TURNED.format(-20), top=20), "", None),
        (div(left=10.2, top=10.2) + div("color:white"), "", None),
        (div() + div(PANEL + "white", "", top=8), "", "lost-text"),
        (div("opacity:.9") + div("z-index:1;" + PANEL + "gold", "", top=8), "", "lost-text"),
    ],
)
def test_a_fault_is_seen_and_its_near_neighbour_is_not(printed, template, more, code):
    assert [found["code"] for found in printed(template, more)] == ([code] if code else [])


@pytest.mark.parametrize(
    ("boxes", "words"),
    [
        ("{text: Monk, x: 9, y: 9, width: 30, height: 9, color: '#aaa'}", "hard to read"),
        ("{text: Monk, x: 9, y: 9, width: 30, height: 9}, {fill: white}", "hidden"),
        ("{text: Monk, x: 0, y: 9, width: 30, height: 9}", "of the cut"),
    ],
)
def test_layouts_are_judged_alike(printed, boxes, words):
    (found,) = printed(f"boxes: [{boxes}]", file="t.yaml")
    assert words in found["message"].replace("crosses", "of")


FIVE = ", ".join(f"{{name: Monk {n}}}" for n in "ABCDE")


def test_a_templates_own_text_is_reported_once_at_its_line(printed):
    (found,) = printed(div() + div("width:5mm;height:2mm", "Victory points", top=40), cards=FIVE)
    assert (found["code"], found["file"], found["line"]) == ("text-overflow", "t.html", 2)
    assert "and 4 others" in found["message"]


def test_a_warning_on_every_card_is_reported_once(printed):
    (found,) = printed(div(left=1), cards=FIVE)
    assert "field name" in found["message"]


@pytest.mark.parametrize("text", ["word " * 400, "a\n" * 60, "W" * 90])
def test_overflow_names_the_card_the_field_and_the_floor(check, text):
    table = f'name,text\nElf,Fine\nOrc,"{text}"\n'
    (found,) = check("decks: {d: {cards: d.csv}}", {"d.csv": table})
    assert (found["file"], found["line"], found["card"]) == ("d.csv", 3, "orc")
    assert found["message"].startswith('"Orc", field text:')
    assert found["message"].endswith("even at 6 pt")


def test_ignore_silences_one_code_for_the_named_cards(printed):
    template = div("font-size:4pt;color:#ddd")
    more = "ignore: [low-contrast, {code: small-text, cards: [Monk A, monk-b, Monk C, Monk D]}]"
    assert [(f["code"], f["card"]) for f in printed(template, more, FIVE)] == [
        ("small-text", "monk-e")
    ]


@pytest.mark.parametrize(
    ("ignore", "meant"),
    [("smal-text", "small-text"), ("{code: small-text, cards: Wandring monk}", "Wandering monk")],
)
def test_a_slip_in_ignore_is_reported(printed, ignore, meant):
    (found,) = printed(div(), f"ignore: [{ignore}]")
    assert found["hint"] == f'Did you mean "{meant}"?'


def test_a_die_can_silence_a_code(check):
    die = "dice: {m: {faces: d6, ink: white, color: white IGNORE}}"
    assert {found["code"] for found in check(die.replace("IGNORE", ""))} == {"low-contrast"}
    assert check(die.replace("IGNORE", ", ignore: [low-contrast]")) == []


def test_build_and_check_judge_contrast_alike(printed, run_pnp):
    (found,) = printed(div("color:#f0c000"))
    assert found["message"] in run_pnp("build", "game").stderr


def test_texts_that_cannot_be_read_apart_are_an_error(printed):
    assert [one["severity"] for one in printed(div() + div(text="Attack", top=10.8))] == ["error"]


def test_a_replaced_font_or_dropped_css_is_an_error_unless_the_print_is_right(check):
    styles = {
        "font-family:Papyrus,serif": "error",
        "font-family:Arial": "error",
        "font-family:Arial,sans-serif": "warning",
        "aspect-ratio:1": "error",
        "width:12": "error",
        "filter:invert(1)": "error",
        "filter:drop-shadow(0 0 1px rgba(0,0,0,.5)) blur(1px)": "warning",
        "user-select:all": "warning",
        "text-transform:capitalize": "warning",
    }
    files = {f"t{n}.html": div(style) for n, style in enumerate(styles)}
    decks = (f"{file[:2]}: {{front: {file}, cards: [{{name: half-orc}}]}}" for file in files)
    found = check(f"decks: {{{', '.join(decks)}}}", files)
    assert [one["severity"] for one in found] == list(styles.values())


@pytest.mark.parametrize(
    ("test", "severity"),
    [("card.flyng", "error"), ("card.kind == 'Spel'", "error"), ("card.subtitle", "warning")],
)
def test_a_misspelt_test_is_an_error(printed, test, severity):
    cards = "{name: A, title: B, flying: yes, kind: Spell}"
    (found,) = printed(div() + f"{{% if {test} %}}!{{% endif %}}", cards=cards)
    assert found["severity"] == severity


@pytest.mark.parametrize(
    ("line", "severity"),
    [
        ("title: Deck #2", "error"),
        ("title: Go on #and on", "error"),
        ("players: 2 #few", "warning"),
    ],
)
def test_text_that_is_cut_at_a_hash_is_an_error(check_data, line, severity):
    (found,) = check_data(f"{line}\ndecks: {{d: {{cards: [{{name: A}}]}}}}")
    assert (found["code"], found["severity"]) == ("comment-in-value", severity)


def test_a_bar_is_held_to_its_track_on_every_card(printed):
    track = "x: 5, y: 30, height: 5, stroke: tan, width"
    boxes = f"boxes: [{{{track}: 40}}, {{{track}: '{{{{ card.n / 4 }}}}'}}]"
    cards = ", ".join(f"{{n: {n}}}" for n in (90, 100, 130, 210))
    (found,) = printed(boxes, cards=cards, file="t.yaml")
    assert "the bar for 210 runs 12.5 mm outside its box" in found["message"]
