"""Remake the picture of the looks: a card, its back and the box in each."""

import json
import tempfile
from pathlib import Path

from make_gallery import DOCS, GAP, HEIGHT, picture
from PIL import Image, ImageDraw, ImageFont

from pnp import resources
from pnp.pipeline.run import Run

ACROSS, CAPTION = 3, 44  # looks; px
FIELDS = ("name", "type", "cost", "icon", "text")
# For each look: the game's title, a card's fields, and its stats.
SAMPLES = {
    "modern": (
        "Far Harbours",
        ("Lighthouse", "Location", 3, "lighthouse", "Your ships may sail at night."),
        {"gold": 2, "points": 4},
    ),
    "comic": (
        "Fist of Justice",
        ("Haymaker", "Hero", 2, "fist", "Knock a villain into the next panel!"),
        {"power": 7, "speed": 3},
    ),
    "fantasy": (
        "The Ember Crown",
        ("Elder Drake", "Creature", 6, "spiked-dragon-head", "**Flying.** Burn a village."),
        {"attack": 5, "health": 7},
    ),
    "fullart": (
        "Northern Reach",
        ("White Stag", "Spirit", 4, "deer", "Follow it, and draw two cards."),
        {},
    ),
    "horror": (
        "Hollow Manor",
        ("The Lodger", "Haunting", 3, "spectre", "Put out every candle in this room."),
        {"dread": 4, "will": 2},
    ),
    "nature": (
        "Acorn Hollow",
        ("Red Squirrel", "Forager", 2, "squirrel", "Bury a seed. It sprouts in spring."),
        {"food": 3, "nest": 1},
    ),
    "noir": (
        "The Long Rain",
        ("The Revolver", "Evidence", 2, "revolver", "One shot fired. Question a suspect."),
        {},
    ),
    "party": (
        "Say What?",
        ("Act It Out", "Dare", "", "duck", "A duck who is late for work."),
        {},
    ),
    "scifi": (
        "Outer Signal",
        ("Scout Ship", "Vessel", 4, "spaceship", "**Jump:** reveal the next sector."),
        {"hull": 3, "range": 8},
    ),
    "storybook": (
        "Little Fox",
        ("Wise Owl", "Friend", 1, "owl", "Peek at a card, and whisper what you saw."),
        {},
    ),
    "playtest": (
        "First Draft",
        ("Toll Bridge", "Building", 2, "stone-bridge", "Whoever crosses pays you 1 coin."),
        {"points": 2},
    ),
    "blank": (
        "Your Game",
        ("Your Card", "Type", 1, "paint-brush", "Move, restyle and add boxes in the editor."),
        {},
    ),
}


def faces(look: str, folder: Path) -> list[Image.Image]:
    title, values, stats = SAMPLES[look]
    card = dict(zip(FIELDS, values, strict=True)) | stats | {"copies": 54}
    game = {"title": title, "look": look, "players": "2-4", "time": "30 min", "boxes": {"box": {}}}
    game["decks"] = {"cards": {"back": look, "cards": [card]}}
    (folder / "game.yaml").write_text(json.dumps(game), encoding="utf-8")
    run = Run(folder)
    card, box = run.pieces
    cover = next(panel for panel in box.front.panels() if panel.side == "front")
    images = [picture(run, face) for face in (*card.faces, cover)]
    run.require_no_errors()
    return images


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        sets = {look: faces(look, Path(folder)) for look in SAMPLES}
    assert sets.keys() == set(resources.look_names())
    width = sum(image.width + GAP // 2 for image in sets["modern"]) + 2 * GAP
    height, rows = HEIGHT + CAPTION, -(-len(sets) // ACROSS)
    sheet = Image.new("RGB", (ACROSS * width, rows * height + GAP), "white")
    font = ImageFont.truetype(resources.FONTS / "Fira-Sans" / "Regular.ttf", 22)
    for index, (name, images) in enumerate(sets.items()):
        x, y = index % ACROSS * width + GAP, index // ACROSS * height
        ImageDraw.Draw(sheet).text((x, y + GAP), name, "black", font)
        for image in images:
            sheet.paste(image, (x, y + CAPTION))
            x += image.width + GAP // 2
    sheet.save(DOCS / "images" / "looks.jpg", quality=80, optimize=True)


if __name__ == "__main__":
    main()
