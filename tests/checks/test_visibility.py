"""Whether each glyph, icon and repeated symbol is there, whole and on the card."""

import io
import json

import pytest
from PIL import Image, ImageDraw

RULES = "Deal 3 damage to any target, then discard 2 cards unless you pay 10 gold."
CARD = {"name": "Ancient Dragon of Doom", "cost": 12, "text": RULES, "art": "red.png"}


def png(hole=None):
    image = Image.new("RGBA", (635, 889), "darkred")
    if hole:
        ImageDraw.Draw(image).rectangle([10 * mm for mm in hole], fill=(0, 0, 0, 0))
    image.save(out := io.BytesIO(), "PNG")
    return out.getvalue()


FILES = {"red.png": png(), "open.png": png((3, 3, 60, 85)), "half.png": png((3, 3, 30, 85))}
FILES["logo.svg"] = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 30">'
    '<text x="4" y="22" font-size="20">Dragon Games Ltd</text></svg>'
)
FILES["astray.svg"] = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="99" r="9"/></svg>'
)
FILES["icons/drop.svg"] = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 210 297"><circle cx="40" cy="40" r="12"/>'
    "</svg>"
)


def at(left, top, style="", inside="", more=""):
    place = f"position:absolute;left:{left}mm;top:{top}mm"
    return f'<div {more} style="{place};{style}">{inside}</div>\n'


def over(file):
    return f'<img src="{file}" style="position:absolute;left:0;top:0;width:63.5mm;height:88.9mm">'


def twelve(one):
    return "{% for i in range(card.cost) %}" + one + "{% endfor %}"


def layout(*boxes):
    return "boxes:\n" + "".join(f"- {{{box}}}\n" for box in boxes)


NAME = at(4, 4, "font-size:14pt;white-space:nowrap", "{{ card.name }}")
TEXT = at(4, 30, "width:55mm", "{{ card.text }}")
GEM = at(46, 1, "width:14mm;height:14mm;border-radius:50%;background:gold")
PANEL = at(0, 0, "width:40mm;height:20mm;background:gold")
WHOLE = "width:63.5mm;height:88.9mm;box-sizing:border-box;"
HEART, ROW = '{{ icon("heart") }}', "font-size:20pt;white-space:nowrap;"
DOT = '<b style="display:inline-block;width:6mm;height:6mm;margin:1mm;background:red;{}"></b>'
TILE = '{{ icon("heart", "icon tile") }}'
WIDE = 'text: "{{ card.name }}", x: 50, y: 9, width: 50'
STAR, SEVEN = at(5, 5, "font-size:34pt;color:gold", "★"), at(9.5, 10, "font-size:12pt", "7")
FAINT = "font-size:20pt;color:rgba(0,0,0,.4);white-space:nowrap"
RULES_BOX = 'text: "{{ card.text }}", inset: 4, y: 30'
HEARTS = 'for: i in range(card.cost), icon: heart, x: "{{ 4 + i * 8 }}", width: 7, height: 7'
TITLE = (
    '<svg style="width:{0}mm;height:20mm" viewBox="0 0 {0} 20"><text x="{1}" y="10" font-size="{2}"'
    ' font-family="Cinzel" text-anchor="middle" stroke="red" stroke-width=".2">{{{{ card.name }}}}'
    "</text></svg>"
)
ARCH = (
    '<svg viewBox="0 0 63 88"><path id="a" d="M8 22Q31 4 55 22" fill="none"/><text font-size="{}">'
    '<textPath href="#a" startOffset="50%" text-anchor="middle">{{{{ card.name }}}} of Effigies'
    "</textPath></text></svg>"
)
CODE = at(4, 4, "width:20mm;height:20mm", "{{ qr(card.name) }}")
BAR = 'width: "{{{{ card.cost * {} }}}}%", {}, y: 9, height: 5, fill: red'
HTML_BAR = '<div style="height:5mm;background:red;width:{}%"></div>'
CLIPPED_ROW = "width:55mm;height:8mm;overflow:hidden"
UNSEEN = "error low-contrast"
ERROR, WARNING, PICTURE = "error lost-text", "warning lost-text", "error lost-picture"

# A template, what it raises, and words of the message.
FAULTS = {
    "under-image": (TEXT + over("red.png"), ERROR, 'hidden by the image "red.png" (under-image'),
    "under-frame": (TEXT + over("half.png"), ERROR, '"half.png"'),
    "under-background": (
        TEXT + at(0, 0, WHOLE + "background:url(half.png) 0 0/100%"),
        ERROR,
        "hid",
    ),
    "under-gem": (NAME + GEM, ERROR, '"Doom" of "Ancient Dragon of Doom" is hidden by a shape'),
    "under-border": (NAME + at(0, 0, WHOLE + "border:9mm solid navy"), ERROR, "#000080"),
    "own-words": (at(4, 4, "", "Victory points") + PANEL, WARNING, '"Victory points" is hidden'),
    "label-only": (
        at(4, 4, "", "Rules: {{ card.name }}") + at(3, 3, "width:9mm;height:6mm;background:red"),
        ERROR,
        '"Rules',
    ),
    "symbols": (at(4, 4, "font-size:14pt", "★★★ +") + PANEL, WARNING, "★★★"),
    "under-star": (SEVEN + STAR, WARNING, "larger text"),
    "icon": (at(4, 4, ROW, HEART) + PANEL, "warning lost-picture", '"heart" is hidden'),
    "white-icon": (at(4, 4, ROW + "color:white", HEART), UNSEEN, "invisible"),
    "art": (over("{{ card.art }}") + at(0, 0, WHOLE + "background:tan"), PICTURE, '"red.png"'),
    "half-covered": (
        layout(RULES_BOX, "image: red.png, x: 35, y: 25, width: 25, height: 30"),
        ERROR,
        '"red.png" (half-covered.yaml:3)',
    ),
    "halo": (
        layout('text: "{{ card.name }}", color: white, halo: black, inset: 4', "fill: gold"),
        ERROR,
        '"Ancient Dragon of Doom" is hidden',
    ),
    "pips-off": (layout(HEARTS), PICTURE, '5 of the 12 icons "heart" are off the card'),
    "pips-clipped": (layout(f"width: 44, clip: true, boxes: [{{{HEARTS}}}]"), PICTURE, "7 of the"),
    "pips-stacked": (
        layout("for: i in range(card.cost // 4), icon: heart, width: 7"),
        PICTURE,
        "2 of the 3",
    ),
    "pips-line": (at(4, 4, ROW + "width:55mm", twelve(TILE)), PICTURE, "of the 12"),
    "pips-images": (
        at(4, 4, "width:55mm;height:7mm;overflow:hidden", twelve('<img src="red.png" width="25">')),
        PICTURE,
        '12 images "red.png" are cut off',
    ),
    "pips-dots": (at(4, 4, ROW, twelve(DOT.format("border-radius:50%"))), PICTURE, "5 shapes"),
    "round-clip": (
        at(9, 9, "width:34mm;height:20mm;border-radius:50%;overflow:hidden", "{{ card.text }}"),
        ERROR,
        "clips it",
    ),
    "clip-rect": (
        at(4, 9, "width:50mm;clip:rect(0,30mm,20mm,0)", "{{ card.text }}"),
        ERROR,
        "clip",
    ),
    "radius": (
        layout('x: 9, y: 9, width: 34, height: 20, radius: 10, clip: true, text: "{{card.text}}"'),
        ERROR,
        "clips it",
    ),
    "watermark": (at(4, 4, FAINT, "{{ card.name }}"), ERROR, "off the card"),
    "own-watermark": (at(4, 4, FAINT, "Ancient Dragon of Doom"), WARNING, "off the card"),
    "displaced": (at(4, 120, "", "{{ card.name }}"), "error", "field name"),
    "svg-title": (TITLE.format(63.5, 31.75, 6), ERROR, 'of "Ancient Dragon of Doom" are'),
    "svg-label": (
        TITLE.format(63.5, 20, 3).replace("{{", "Name of this card: {{"),
        WARNING,
        '"Name of',
    ),
    "svg-covered": (TITLE.format(63.5, 31.75, 3.5) + GEM, ERROR, "Doom"),
    "svg-file": (layout("image: logo.svg, height: 19"), WARNING, 'Ltd" of "Dragon Games Ltd"'),
    "svg-viewport": (at(9, 9, "", TITLE.format(40, 20, 4)), ERROR, "field name"),
    "svg-path-ends": (ARCH.format(7).replace(" of Effigies", ""), ERROR, "missing from the print"),
    "speck": (layout("icon: drop, inset: 9"), PICTURE, '"drop" is a mere speck'),
    "speck-in-text": (at(4, 4, "", '{{ "Gain {drop}" | rich }}'), PICTURE, "mere speck"),
    "sliver": (
        layout(
            'for: i in range(card.cost - 7), fill: red, x: "{{ 30 + 8 * i }}", y: 9,'
            " width: 6, height: 6"
        ),
        PICTURE,
        "1 shape of a row is partly off the card",
    ),
    "pip-nicked": (
        layout(
            'for: i in range(card.cost - 7), icon: heart, x: "{{ 26 + 8 * i }}",'
            " width: 8, height: 8"
        ),
        PICTURE,
        '1 of the 5 icons "heart" is partly off the card',
    ),
    "bar-off": (
        layout(BAR.format("10", "x: 5")),
        PICTURE,
        "the bar for 12 runs 17.7 mm off the card",
    ),
    "bar-rising": (
        layout('bottom: 5, width: 5, height: "{{ card.cost * 8 }}", fill: red'),
        PICTURE,
        "off the card",
    ),
    "bar-clipped": (
        layout(f"x: 5, width: 40, clip: true, boxes: [{{{BAR.format('10', 'x: 0')}}}]"),
        PICTURE,
        "8.0 mm outside its box",
    ),
    "bar-in-html": (
        at(5, 9, "width:40mm;overflow:hidden", HTML_BAR.format("{{ card.cost * 10 }}")),
        PICTURE,
        "field cost: the bar for 12 runs 8.0 mm outside",
    ),
    "bar-past-its-track": (
        layout(f"x: 5, width: 40, stroke: black, boxes: [{{{BAR.format('10', 'x: 0')}}}]"),
        PICTURE,
        "8.0 mm outside its box",
    ),
    "bar-on-its-track": (
        layout("x: 5, y: 9, width: 30, height: 5, fill: tan", BAR.format("10 / 2", "x: 5")),
        PICTURE,
        "8.1 mm outside its box",
    ),
    "stripes": (
        at(4, 4, ROW, "{% for i in range(12) %}" + DOT.format("") + "{% endfor %}"),
        "warning lost-picture",
        "shapes of a row",
    ),
    "marker": (
        layout('x: "{{ card.cost * 6 }}", y: 9, width: 4, height: 4, fill: red'),
        PICTURE,
        "the marker for 12",
    ),
    "rating": (
        at(4, 4, ROW + "color:silver", HEART * 3)
        + at(4, 4, ROW + "width:8mm;overflow:hidden", HEART * 3),
        "warning lost-picture",
        "cut off",
    ),
    "pale": (
        layout(f'{RULES_BOX}, color: "#f0c000"'),
        "warning low-contrast",
        "#f0c000 on #ffffff has a contrast of 1.7:1, below 3:1",
    ),
    "stretched": (
        at(4, 4, "", '<img src="{{ card.art }}" style="width:30mm;height:21mm">'),
        "error stretched-picture",
        "2.0 times too wide",
    ),
    "outside-view": (layout("image: astray.svg, inset: 9, height: 9"), PICTURE, '"astray.svg"'),
    "pips-wrapped": (at(4, 4, CLIPPED_ROW, twelve(DOT.format(""))), PICTURE, "6 shapes"),
    "code": (CODE + at(15, 15, "width:20mm;height:20mm;background:red"), PICTURE, "QR code"),
    "code-in-layout": (
        layout("qr: Orc, x: 4, y: 4, width: 20, height: 20", "fill: gold, x: 15"),
        PICTURE,
        'the QR code "Orc" is partly hidden',
    ),
    "on-picture": (
        layout("image: red.png", 'text: "{{ card.name }} {coin}", inset: 4, color: "#800"'),
        UNSEEN,
        "invisible",
    ),
    "icon-on-picture": (over("red.png") + at(4, 4, ROW + "color:#800", HEART), UNSEEN, "heart"),
    "on-gradient": (
        at(0, 0, WHOLE + "background:linear-gradient(#000,#113)") + NAME,
        UNSEEN,
        "inv",
    ),
    "on-tiles": (
        at(0, 0, WHOLE + "background:url(red.png) 0 0/5mm") + at(9, 9, "color:#800", "Orc"),
        UNSEEN,
        "invisible",
    ),
    "on-ivory": (layout(f"{RULES_BOX}, color: white, fill: ivory"), UNSEEN, "invisible"),
}

SOUND = {
    "frame": NAME + TEXT + over("open.png"),
    "art-in-frame": over("{{ card.art }}") + over("half.png"),
    "sheen": TEXT + at(0, 0, WHOLE + "background:linear-gradient(#fff6, #fff0)"),
    "faded-image": TEXT + at(0, 0, "opacity:.2", over("red.png")),
    "border": NAME + at(0, 0, WHOLE + "border:2mm solid navy;border-radius:4mm"),
    "rounded": at(2, 2, "width:59mm;height:80mm;border-radius:4mm;overflow:hidden", TEXT),
    "struck": at(4, 4, "", "<s>{{ card.name }}</s> <u>gypsy</u>"),
    "shadow": at(4.2, 4.2, "", "{{ card.name }}") + at(4, 4, "color:white", "{{ card.name }}"),
    "white-halo": layout(f"{RULES_BOX}, color: white, halo: black"),
    "emblem": at(40, 60, "font-size:120pt;color:tan", HEART) + NAME,
    "echo": NAME + at(4, 40, FAINT, "{{ card.name }}"),
    "giant": at(38, 50, "font-size:120pt;color:#0002", "{{ card.cost // 2 }}"),
    "number-on-icon": at(4, 4, "font-size:30pt;color:pink", HEART) + at(8, 8, "", "7"),
    "fan": "<style>.icon { margin-right: -3mm }</style>"
    + at(4, 4, ROW + "width:55mm", "{% for i in range(5) %}" + HEART + "{% endfor %}"),
    "pattern": at(-3, -3, "font-size:30pt;width:80mm", twelve(TILE * 6)),
    "marked": at(50, 4, ROW, f"<b>{{{{ card.name }}}}</b>{HEART}", "data-decoration") + GEM,
    "marked-dots": at(4, 4, ROW, twelve(DOT.format("")), "data-decoration"),
    "marked-boxes": layout(f"decoration: true, boxes: [{{{HEARTS}}}, {{{WIDE}}}]"),
    "stroke": layout(f"inset: 1, radius: 4, stroke: navy, boxes: [{{{RULES_BOX}}}]"),
    "negative-margin": '<div style="margin:8mm;width:40mm"><h2 style="margin:0 -3mm;'
    'background:gold">Fire {{ card.cost }}</h2></div>',
    "pulled-onto-art": '<img src="red.png" style="display:block;height:30mm"><p style="margin:'
    '-9mm 4mm;color:white">{{ card.cost }}</p>',
    "clipping-panel": PANEL + '<p style="overflow:hidden;margin:4mm">{{ card.name }}</p>',
    "art-after-ground": at(0, 0, WHOLE + "background:gold") + '<img src="{{ card.art }}" width=99>',
    "sparse-layer": layout("image: icons/drop.svg"),
    "turned": '<div style="margin:30mm 4mm;width:8mm;white-space:nowrap"><div style="transform:'
    'rotate(90deg);transform-origin:0 0;margin-left:6mm">{{ card.name }}</div></div>',
    "number-on-star": STAR + SEVEN,
    "ruled-cells": at(4, 4, "width:55mm", twelve(DOT.format("border-top:1px solid"))),
    "svg-path": ARCH.format(2.5),
    "code-with-logo": CODE + at(13, 13, "width:2mm;height:2mm;background:red"),
    "white-on-picture": layout("image: red.png", f"{RULES_BOX}, color: white"),
    "tinted-panel": layout("image: red.png", f'{RULES_BOX}, color: white, fill: "#fff2"'),
    "pale-icon": layout("icon: heart, inset: 9, width: 9, height: 9, color: gold"),
    "bar-from-the-bleed": layout(BAR.format("5", "x: -3")),
    "bar-in-full": at(5, 9, "width:40mm;overflow:hidden", HTML_BAR.format("{{ card.cost + 88 }}")),
    "as-wide-as-a-name": layout('width: "{{ card.name | length * 4 }}", height: 5, fill: red'),
    "svg-fits": TITLE.format(63.5, 31.75, 3.5),
}  # fmt: skip


def game_of(templates, more=None):
    files = {
        f"{name}.{'yaml' if text.startswith('boxes') else 'html'}": text
        for name, text in templates.items()
    }
    decks = {
        file.split(".")[0]: {
            "front": file,
            "cards": [CARD],
            "ignore": ["unprinted-field"],
            **(more or {}),
        }
        for file in files
    }
    return json.dumps({"decks": decks}, indent=1), files | FILES


@pytest.fixture(scope="module")
def found(tmp_path_factory):
    """What `check` says of each template, all in one game, as starting costs more than a card."""
    import pnp

    folder = tmp_path_factory.mktemp("finished")
    (folder / "icons").mkdir()
    settings, files = game_of({name: case[0] for name, case in FAULTS.items()} | SOUND)
    for name, data in (files | {"game.yaml": settings}).items():
        (folder / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PNP_CACHE_DIR", str(folder / "cache"))
        said = [one for one in pnp.check(folder) if one.severity != "note"]
    return lambda name: [one for one in said if one.component == name]


@pytest.mark.parametrize("name", FAULTS)
def test_a_loss_is_reported_once(found, name):
    _, kind, words = FAULTS[name]
    (one,) = found(name)
    assert f"{one.severity} {one.code}".startswith(kind)
    assert words in one.message
    assert one.region


@pytest.mark.parametrize("name", SOUND)
def test_what_is_meant_raises_nothing(found, name):
    assert list(map(str, found(name))) == []


def test_the_lost_letters_and_their_cover_are_boxed(found):
    (one,) = found("under-gem")
    assert one.field == ("name",)
    assert 44 < one.region[0][0] < 48 < 54 < one.region[2][0] < 60
    assert [*one.cover[0], *one.cover[2]] == pytest.approx([46, 1, 60, 15], abs=0.1)


COVERED = {"d": layout(RULES_BOX, "fill: gold, x: 30")}


@pytest.mark.parametrize("command", [["build"], ["export", "--to", "png"]])
def test_covered_text_stops_the_output_from_a_warm_cache_too(write_game, run_pnp, command):
    game = write_game(*game_of(COVERED))
    for _ in ("cold", "warm"):
        result = run_pnp(command[0], game, *command[1:], "-o", "out")
        assert (result.exit_code, "error[lost-text]" in result.stderr) == (1, True)
    assert not list(game.parent.glob("out/**/*.p*"))


def test_the_proof_says_what_is_hidden(write_game, run_pnp, read_pdf):
    game = write_game(*game_of(COVERED))
    run_pnp("proof", game, "-o", "out")
    (proof,) = game.parent.glob("out/**/*proof.pdf")
    assert "hidden by a shape in #ffd700" in " ".join(read_pdf(proof).pages)


def test_a_game_that_accepts_the_cut_is_only_warned(check):
    template = {"d": layout(WIDE)}
    assert [one["severity"] for one in check(*game_of(template))] == ["error"]
    accepted = check(*game_of(template, {"ignore": ["outside-safe-zone", "unprinted-field"]}))
    assert [(one["severity"], one["code"]) for one in accepted] == [("warning", "lost-text")]


def test_ordinary_faces_are_cleared_without_pixels(check, monkeypatch):
    monkeypatch.delattr("pnp.pdf.probe._Stage.draw")
    assert check(*game_of({name: SOUND[name] for name in ("border", "rounded", "stroke")})) == []
    assert (
        check(json.dumps({"decks": {"d": {"front": "plain", "cards": [CARD], "skip": "art"}}}))
        == []
    )


GREY = "color: '#555', inset: 9, text: Orc"


@pytest.mark.parametrize(
    ("front", "values"),
    [
        (layout("image: red.png, tint: '{{ card.v }}'", GREY), ("white", "'#555'")),
        (
            '<img class="bleed" src="{{ \'red.png\' | tint(card.v) }}">'
            + at(9, 9, "color:#555", "Orc"),
            ("white", "'#555'"),
        ),
        (layout("fill: '#b4b4b4'", "inset: 6, lift: '{{ card.v }}'", GREY), (0, 1)),
        (
            layout("fill: '#929292', texture: '{{ card.v }}'", "color: white, inset: 4, text: Orc"),
            ("''", "parchment"),
        ),
        (
            layout(
                "x: 9, y: 9, width: 6, height: 4, fill: '{{ card.v }}', color: '#555', text: Orc"
            ),
            ("white", "'#565656'"),
        ),
        (
            layout(
                'fill: ["{{ card.v }}", "{{ card.v }}", gray]',
                'text: "{{ card.name }}", inset: 9, height: 9, fill: "#808080d0", color: white',
            ),
            ("black", "white"),
        ),
    ],
    ids=["tint", "html-tint", "lift", "texture", "snug", "veil"],
)
def test_each_cards_own_ground_is_judged(check, front, values):
    file = "t.yaml" if front.startswith("boxes") else "t.html"
    cards = "[{{name: A, v: {}}}, {{name: B, v: {}}}]".format(*values)
    found = check(f"decks: {{d: {{cards: {cards}, front: {file}}}}}", {**FILES, file: front})
    assert [(one["code"], one["card"]) for one in found] == [("low-contrast", "b")]
