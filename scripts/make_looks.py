"""Remake docs/images/looks.jpg: a front and the back of each look."""

import json
import tempfile
from pathlib import Path

from make_gallery import DOCS, GAP, HEIGHT, picture
from PIL import Image, ImageDraw, ImageFont

from pnp import resources
from pnp.designs.bundled import bundled_looks
from pnp.pipeline.run import Run

ACROSS, CAPTION = 5, 44  # looks; px
FIELDS = ("name", "type", "cost", "icon", "text")
# For each look: the game's title, a card's fields, and its stats.
SAMPLES = {
    "modern": (
        "Far Harbours",
        ("Lighthouse", "Building", 3, "lighthouse", "Your ships may sail at night."),
        {"gold": 2, "points": 4},
    ),
    "comic": (
        "Capes & Capers",
        ("Haymaker", "Move", 2, "punch", "Knock a villain into the next panel!"),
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
        "Hedgerow",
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
        "Bedtime Wood",
        ("Wise Owl", "Friend", 1, "owl", "Peek at a card, and whisper what you saw."),
        {},
    ),
}


def sides(look: str, folder: Path) -> list[Image.Image]:
    title, values, stats = SAMPLES[look]
    card = dict(zip(FIELDS, values, strict=True)) | stats
    game = {"title": title, "decks": {"cards": {"front": look, "back": look, "cards": [card]}}}
    (folder / "game.yaml").write_text(json.dumps(game), encoding="utf-8")
    run = Run(folder)
    images = [picture(run, face) for face in run.pieces[0].faces]
    run.require_no_errors()
    return images


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        pairs = {look.name: sides(look.name, Path(folder)) for look in bundled_looks()}
    card = next(iter(pairs.values()))[0].width
    width, height = card + GAP, 2 * HEIGHT + GAP + CAPTION
    rows = -(-len(pairs) // ACROSS)
    sheet = Image.new("RGB", (ACROSS * width + GAP, rows * height + GAP), "white")
    font = ImageFont.truetype(resources.FONTS / "Fira-Sans" / "Regular.ttf", 20)
    for index, (name, (front, back)) in enumerate(pairs.items()):
        x, y = index % ACROSS * width + GAP, index // ACROSS * height
        sheet.paste(front, (x, y + CAPTION))
        sheet.paste(back, (x, y + CAPTION + HEIGHT + GAP))
        ImageDraw.Draw(sheet).text((x + card / 2, y + GAP), name, "black", font, anchor="ma")
    sheet.save(DOCS / "images" / "looks.jpg", quality=82, optimize=True)


if __name__ == "__main__":
    main()
