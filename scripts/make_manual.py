"""Remake the README's deck, the glossary's bleed and the recipes' pictures, from the pages.

Names of pictures, such as `deck` or `proxies`, remake only those.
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

from PIL import Image, ImageDraw, ImageFilter, ImageFont

from pnp import resources
from pnp.pdf.raster import rasterize

ROOT = Path(__file__).parent.parent
IMAGES = ROOT / "docs" / "images"
FILE = re.compile(r"^`([^`]+)`:\n\n```\w*\n(.*?)^```", re.MULTILINE | re.DOTALL)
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


def pnp(*words: str) -> None:
    subprocess.run([sys.executable, "-m", "pnp", *words], check=True, stdout=subprocess.DEVNULL)


def exported(game: str, *flags: str, dpi: int = DPI) -> dict[str, Image.Image]:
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


def write_files(page: str) -> None:
    for name, text in FILE.findall(page):
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(text, encoding="utf-8")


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
    """The tutorial's spreadsheet, and the cards that `pnp build` makes of it."""
    write_files((ROOT / "docs" / "tutorial.md").read_text("utf-8").partition("\n## 2")[0])
    sheet = spreadsheet(list(csv.reader(Path("cards.csv").read_text("utf-8").splitlines())))
    cards = list(exported("cards.csv", dpi=140).values())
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


def fronts() -> Image.Image:
    return row(list(exported(".").values()))


def playing_cards() -> Image.Image:
    cards = exported(".")
    *_, joker, back = cards.values()
    return row([cards["spades-a"], cards["hearts-7"], cards["diamonds-q"], joker, back])


def framed() -> Image.Image:
    Path("art").mkdir()
    for name, image in painted(SCENE, 300).items():
        image.convert("RGB").save(f"art/{name}.jpg", quality=92)
    return fronts()


def proxies() -> Image.Image:
    names = [line.split(",")[0] for line in Path("scans/copies.csv").read_text().split()[1:]]
    for name, image in exported("wrath", *(f"--only={n}" for n in names), dpi=300).items():
        image.save(f"scans/{name}.png")
    pnp("build", "scans", "-o", "out")
    return row(list(rasterize(Path("out/scans-cards.pdf").read_bytes(), [0, 1], dpi=80)))


def translated() -> Image.Image:
    languages = (
        exported("cards.csv", "--front=storybook", f"--lang={tag}") for tag in ("en", "fr")
    )
    return row([card for cards in languages for card in cards.values()])


def ordered() -> Image.Image:
    pnp("export", ".", "--to=game-crafter", "-o", "order")
    files = sorted(Path("order").glob("*.png"), reverse=True)
    cards = [Image.open(file).resize((495, 675), Image.Resampling.LANCZOS) for file in files]
    return row(cards, tuple(file.name for file in files))


SPECIAL: dict[str, Callable[[], Image.Image]] = {
    "art-under-a-frame": framed,
    "proxies": proxies,
    "playing-cards": playing_cards,
    "a-translation": translated,
    "a-shop-order": ordered,
}


def recipe(name: str, section: str) -> Image.Image:
    write_files(section)
    return SPECIAL.get(name, fronts)()


def main() -> None:
    pictures: dict[Path, Callable[[], Image.Image]] = {
        IMAGES / "deck.jpg": deck,
        IMAGES / "bleed.jpg": bleed,
    }
    for section in (ROOT / "docs" / "recipes.md").read_text("utf-8").split("\n## ")[1:]:
        name = section.partition("\n")[0].lower().replace(" ", "-")
        pictures[IMAGES / "recipes" / f"{name}.jpg"] = partial(recipe, name, section)
    for path, draw in pictures.items():
        if path.stem in (sys.argv[1:] or [path.stem]):
            with tempfile.TemporaryDirectory() as folder, chdir(folder):
                path.parent.mkdir(exist_ok=True)
                draw().reduce(2).save(path, quality=85, optimize=True, subsampling=0)


if __name__ == "__main__":
    main()
