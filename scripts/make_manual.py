"""Remake the manual's pictures of cards and sheets, from the guide's game and the pages' examples.

Names of pictures, such as `game` or `hex-map`, remake only those.
"""

import csv
import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import chdir
from functools import partial
from pathlib import Path

from PIL import Image, ImageDraw, ImageFilter, ImageFont, ImageOps

from pnp import resources
from pnp.export import props
from pnp.geometry.plane import Transform
from pnp.pdf.raster import rasterize

DOCS = Path(__file__).parent.parent / "docs"
IMAGES, FRONTIER = DOCS / "images", DOCS / "guide" / "frontier"
# A block of code, and then the name of the picture that shows it.
EXAMPLE = re.compile(r"^```\w+\n([^`]*)```\n\n!\[[^]]*\]\(\S*/examples/([\w-]+)\.jpg", re.MULTILINE)
DPI, GAP = 180, 36  # everything is drawn at twice the size at which it is saved
MM = DPI / 25.4
GROUND, INK, PINK, BLUE = "#eceef1", "#1d2430", "#e0218a", "#1673e6"

SCENE = """
boxes:
  - {bleed: true, fill: ["{{ card.sky }}", "{{ card.glow }}", "{{ card.glow }}"]}
  - {shape: ellipse, x: 10, y: 9, width: 44, height: 44, fill: "#fff6"}
  - {shape: polygon, y: 38, bleed: true, fill: "{{ card.sky | mix('black', 0.3) }}",
     points: [[0, 9], [12%, 0], [35%, 14], [70%, 12], [88%, 2], [100%, 8], [100%, 100%], [0, 100%]]}
  - {icon: "{{ card.icon }}", y: 16, height: 42, color: "#16121c"}
  - {shape: ellipse, x: -25, right: -25, y: 55, height: 70, fill: "#16121c"}
"""
WORDS = """
  - {text: Old Oak, inset: 4.5, y: 66, height: 8, font: Cinzel, size: 17, bold: true, color: white}
  - {text: Rest here until spring. Then draw a card for each friend., inset: 4.5, y: 75, size: 10,
     color: white}
"""
SCENES = [
    {"id": "keep", "icon": "white-tower", "sky": "#8a2433", "glow": "#ffb454"},
    {"id": "light", "icon": "lighthouse", "sky": "#1d3b78", "glow": "#8fd8e8"},
    {"id": "oak", "icon": "oak", "sky": "#2f6b4f", "glow": "#f0e6a0"},
]
CARDS = [  # for the examples that are layouts
    {"name": "Ember Keep", "cost": 1, "text": "Gain 2{coin}, then draw a card."},
    {"name": "Last Light", "cost": 4, "text": "Look at the top three cards."},
    {"name": "Old Oak", "cost": 12, "text": "Rest here until spring."},
]


def pnp(*words: str | Path) -> None:
    done = subprocess.run([sys.executable, "-m", "pnp", *words], capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stderr)


def printed(
    game: str | Path, file: str, numbers: list[int], *flags: str, dpi: int = 90
) -> list[Image.Image]:
    """These pages, from 0, of one of the PDFs that a build writes."""
    with tempfile.TemporaryDirectory() as out:
        pnp("build", game, "-o", out, *flags)
        return list(
            rasterize(next(Path(out).rglob(f"*-{file}.pdf")).read_bytes(), numbers, dpi=dpi)
        )


def exported(game: str | Path, *flags: str, dpi: int = DPI) -> dict[str, Image.Image]:
    """Each front by its card's id, and then the last card's back as `back`, if it has one."""
    with tempfile.TemporaryDirectory() as out:
        pnp("export", game, "--to=png", f"--dpi={dpi}", "-o", out, *flags)
        pieces = json.loads(next(Path(out).glob("[!.]*-png.json")).read_text("utf-8"))["pieces"]
        files = {piece["id"]: piece["front"] for piece in pieces} | {"back": pieces[-1].get("back")}
        return {
            name: Image.open(Path(out, file)).convert("RGBA")
            for name, file in files.items()
            if file
        }


def painted(layout: str, dpi: int) -> dict[str, Image.Image]:
    """The sample art, with its bleed."""
    Path("scenes").mkdir()
    game = {"decks": {"art": {"front": "scene.yaml", "cards": SCENES}}}
    Path("scenes/game.yaml").write_text(json.dumps(game))
    Path("scenes/scene.yaml").write_text(layout)
    return exported("scenes", "--bleed", dpi=dpi)


def font(size: int, style: str = "Regular") -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(resources.FONTS / "Fira-Sans" / f"{style}.ttf", size)


def lay(ground: Image.Image, piece: Image.Image, x: int, y: int) -> None:
    """Pastes it over a soft shadow."""
    piece = piece.convert("RGBA")
    shadow = Image.new("L", ground.size)
    shadow.paste(70, (x, y + 4), piece)
    ground.paste("black", mask=shadow.filter(ImageFilter.GaussianBlur(7)))
    ground.paste(piece, (x, y), piece)


def row(pieces: list[Image.Image], captions: tuple[str, ...] = ()) -> Image.Image:
    height = max(piece.height for piece in pieces)
    width = sum(piece.width + GAP for piece in pieces) + GAP
    ground, x = Image.new("RGB", (width, height + 2 * GAP + 44 * bool(captions)), GROUND), GAP
    for index, piece in enumerate(pieces):
        lay(ground, piece, x, GAP + (height - piece.height) // 2)
        if captions:
            place = (x + piece.width // 2, GAP + height + 20)
            ImageDraw.Draw(ground).text(place, captions[index], INK, font(28), anchor="ma")
        x += piece.width + GAP
    return ground


def spreadsheet(rows: list[list[str]]) -> Image.Image:
    rows = [["", *"ABCDEFGH"[: len(rows[0])]], *([str(n), *r] for n, r in enumerate(rows, 1))]
    widths = [
        round(max(map(font(28, "Bold").getlength, cells))) + 26 for cells in zip(*rows, strict=True)
    ]
    sheet = Image.new("RGB", (sum(widths), 60 * len(rows)), "white")
    draw = ImageDraw.Draw(sheet)
    for down, cells in enumerate(rows):
        for across, cell in enumerate(cells):
            x, y, is_label = sum(widths[:across]), 60 * down, not (down and across)
            box = (x - 1, y - 1, x + widths[across], y + 60)
            draw.rectangle(box, "#e3e8e3" if is_label else "white", "#c5cac5", 2)
            style = "Bold" if down == 1 and across else "Regular"
            draw.text((x + 13, y + 30), cell, "#667" if is_label else INK, font(28, style), "lm")
    return sheet


def deck() -> Image.Image:
    """The guide's spreadsheet, and some of the cards that it becomes."""
    rows = csv.reader((FRONTIER / "cards.csv").read_text("utf-8").splitlines())
    sheet = spreadsheet([cells[:-1] for cells in rows])
    cards = list(exported(FRONTIER, "--only=cards", dpi=140).values())[:6:2]
    start, step = sheet.width + GAP + 130, cards[0].width + 16
    ground = Image.new("RGB", (start + len(cards) * step + 20, cards[0].height + 2 * GAP), GROUND)
    x, y = sheet.width + GAP + 28, ground.height // 2
    lay(ground, sheet, GAP, y - sheet.height // 2)
    arrow = [(0, -11), (40, -11), (40, -32), (76, 0), (40, 32), (40, 11), (0, 11)]
    ImageDraw.Draw(ground).polygon([(x + right, y + down) for right, down in arrow], "#5b6675")
    for index, card in enumerate(cards):
        lay(ground, card, start + index * step, GAP)
    return ground


def bleed() -> Image.Image:
    """A card with its guides, beside a true cut and one that drifted."""
    art = painted(SCENE + WORDS, DPI)["oak"]

    def inside(mm: float, drift: float = 0) -> tuple[int, int, int, int]:
        edge, shift = round(mm * MM), round(drift * MM)
        return edge + shift, edge + shift, art.width - edge + shift, art.height - edge + shift

    def cut(drift: float) -> Image.Image:
        card = art.crop(inside(3.175, drift))
        corners = Image.new("L", card.size)
        ImageDraw.Draw(corners).rounded_rectangle((0, 0, *card.size), 3 * MM, 255)
        card.putalpha(corners)
        return card

    trim, safe, guided = inside(3.175), inside(6.175), art.copy()
    veil = Image.new("L", art.size, 140)
    ImageDraw.Draw(veil).rounded_rectangle(trim, 3 * MM, 0)
    guided.paste("white", mask=veil)
    ImageDraw.Draw(guided).rounded_rectangle(trim, 3 * MM, outline=PINK, width=5)
    ImageDraw.Draw(guided).rectangle(safe, outline="white", width=8)
    ImageDraw.Draw(guided).rectangle(inside(6.175 + 2 / MM), outline=BLUE, width=4)
    cards = row([guided, cut(0), cut(2)], ("As printed", "Cut true", "Cut 2 mm off: nothing lost"))
    ground = Image.new("RGB", (cards.width + 470, cards.height), GROUND)
    ground.paste(cards, (470, 0))
    draw = ImageDraw.Draw(ground)
    for y, reach, color, name, meaning in (
        (100, trim[0] // 2, INK, "Bleed", "Spare art, to be cut away"),
        (270, trim[0] + 2, PINK, "Trim", "Where the cut should fall"),
        (440, safe[0] + 4, BLUE, "Safe zone", "Keep words inside it"),
    ):
        x = 470 + GAP + reach
        draw.text((GAP, y), name, color, font(44, "Bold"), "lm")
        draw.text((GAP, y + 50), meaning, INK, font(32), "lm")
        draw.line((GAP + font(44, "Bold").getlength(name) + 16, y, x, y), color, 4)
        draw.circle((x, y), 9, color, "white", 2)
    return ground


def game() -> Image.Image:
    """The guide's whole game, as it might lie on a table."""
    pnp("export", FRONTIER, "--to=showcase", "--only=tuck", "-o", "shown")
    box = ImageOps.contain(Image.open("shown/frontier-tuck-box.png"), (900, 800))
    cards = exported(FRONTIER, "--only=cards", dpi=150)
    pnp(
        "export",
        FRONTIER,
        "--to=png",
        "--only=weather",
        "--only=coins",
        "--only=first-player",
        "-o",
        "small",
    )

    def small(pattern: str, width: int) -> list[Image.Image]:
        files = sorted(Path("small").glob(pattern))
        return [ImageOps.contain(Image.open(file).convert("RGBA"), (width,) * 2) for file in files]

    left, right = printed(FRONTIER, "rulebook", [1, 2], "--only=rulebook", dpi=92)
    book = Image.new("RGBA", (2 * left.width, left.height))
    book.paste(left)
    book.paste(right, (left.width, 0))
    ImageDraw.Draw(book).line((left.width, 0, left.width, left.height), "#bbb", 2)
    (gold, silver), (marker,) = small("coins_*front*", 125), small("first-player_*front*", 200)
    faces = small("weather_face*", 150)
    hand = [cards[name] for name in ("back", "wolf", "cabin", "archer")]
    things = [
        (props.thickened(book, 4), 4, 1130, 10),
        *(
            (card, 7 * n - 12, 430 + 290 * n, 400 - 62 * n + 12 * n * n)
            for n, card in enumerate(hand)
        ),
        (props.thickened(marker, 6), -10, 1960, 720),
        *(
            (props.thickened(silver, 5), 20 * n - 15, x, y)
            for n, (x, y) in enumerate([(1640, 800), (1750, 730)])
        ),
        (props.thickened(gold, 5), 8, 1790, 840),
    ]
    flat = [
        props.Laid(one, Transform.turn(a).then(Transform.move(x, y))) for one, a, x, y in things
    ]
    glow = ImageOps.invert(Image.radial_gradient("L")).resize((2400, 1100))
    ground, heap = ImageOps.colorize(glow, "#cdbb9b", "#f6efe0"), props.heap(flat, 9)
    dice = [props.solid(faces[a], faces[b], faces[c]) for a, b, c in ((4, 2, 0), (5, 3, 1))]
    for thing, place in (
        (heap, (ground.width - heap.width - 60, 10)),
        (box, (60, 110)),
        (dice[0], (690, 850)),
        (dice[1], (930, 880)),
    ):
        ground.paste(thing, place, thing)
    return ground


def sheets() -> Image.Image:
    pages = printed(FRONTIER, "cards", [0, 1], "--only=cards")
    pages += printed(FRONTIER, "cards", [0], "--only=cards", "--duplex=gutterfold")
    pages += printed(FRONTIER, "cards", [0], "--only=cards", "--low-ink")
    return row(pages, ("Fronts", "Their backs", "A gutterfold", "Low ink"))


def components() -> Image.Image:
    return row(
        [
            *printed(FRONTIER, "components", [0], dpi=130),
            *printed(FRONTIER, "assembly", [0], dpi=130),
        ]
    )


def booklet() -> Image.Image:
    return row(printed(FRONTIER, "rulebook", [0, 1, 2], "--only=rulebook", dpi=120))


def triangles() -> Image.Image:
    return row(printed("to-heaven-or-hell", "cards", [0, 1]))


def shop() -> Image.Image:
    pnp("export", FRONTIER, "--to=game-crafter", "--only=cards", "-o", "order")
    back, *fronts = sorted(Path("order").glob("*.png"))
    files = [*fronts[:2], back]
    cards = [Image.open(file).resize((495, 675), Image.Resampling.LANCZOS) for file in files]
    return row(cards, tuple(file.name for file in files))


def proxies() -> Image.Image:
    Path("scans").mkdir()
    for name, image in exported("wrath", "--only=powers", dpi=200).items():
        image.save(f"scans/{name}.png")
    return row(printed("scans", "cards", [0, 1], dpi=80))


def example(name: str, text: str) -> Image.Image:
    """What a page's block of code prints: a card file, a layout, or a whole game.yaml."""
    if name == "translation":
        Path("cards.csv").write_text(text, "utf-8")
        both = (exported("cards.csv", "--front=storybook", f"--lang={tag}") for tag in ("en", "fr"))
        return row([card for cards in both for card in cards.values()])
    if re.search(r"^boxes:\n  - ", text, re.MULTILINE):
        Path("card.yaml").write_text(text, "utf-8")
        shows_art = "card.image" in text
        for scene, image in (painted(SCENE, 300) if shows_art else {}).items():
            image.convert("RGB").save(f"{scene}.jpg", quality=92)
        cards = [
            card | ({"image": f"{scene['id']}.jpg"} if shows_art else {"icon": scene["icon"]})
            for card, scene in zip(CARDS, SCENES, strict=True)
        ]
        deck = {"front": "card.yaml", "ignore": ["unprinted-field", "unknown-field"]}
        text = json.dumps({"decks": {"a": deck | {"cards": cards[: 1 if "hex" in name else 3]}}})
    Path("game.yaml").write_text(text, "utf-8")
    if name == "dice":
        (page,) = printed(".", "components", [0], dpi=220)
        page = page.crop((0, 0, page.width, page.height // 2))
        return row([page.crop(ImageOps.invert(page.convert("L")).getbbox())])
    cards = exported(".")
    if name == "playing-cards":
        *_, joker, back = cards.values()
        return row([cards["spades-a"], cards["hearts-7"], cards["diamonds-q"], joker, back])
    return row(list(cards.values()))


def main() -> None:
    drawn = (game, deck, bleed, sheets, components, booklet, triangles, shop, proxies)
    pictures: dict[Path, Callable[[], Image.Image]] = {
        IMAGES / f"{draw.__name__}.jpg": draw for draw in drawn
    }
    for page in sorted((DOCS / "reference").glob("*.md")):
        for text, name in EXAMPLE.findall(page.read_text("utf-8")):
            pictures[IMAGES / "examples" / f"{name}.jpg"] = partial(example, name, text)
    for path, draw in pictures.items():
        if path.stem in (sys.argv[1:] or [path.stem]):
            with tempfile.TemporaryDirectory() as folder, chdir(folder):
                path.parent.mkdir(exist_ok=True)
                draw().reduce(2).save(path, quality=80, optimize=True, subsampling=0)


if __name__ == "__main__":
    main()
