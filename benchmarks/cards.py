"""The benchmark's job: distinct cards with a title, a cost, a type and 25 words."""

import csv
import random
from pathlib import Path

COLORS = {
    "Ally": "#207040",
    "Weapon": "#405070",
    "Action": "#603090",
    "Boon": "#b08010",
    "Foe": "#a02020",
}
_VOCABULARY = """
    a the of to and or if when then may must each any your their one two three take pay lose gain
    draw roll move swap reveal discard card cards dice token coin wound hand deck turn round rival
    player friend monster treasure victory
"""
_QUALITIES = "Brave Hidden Golden Broken Silent Elder Swift Cursed Pale Iron"
_THINGS = "Harbour Wolf Oracle Lantern Blade Tower Pilgrim Storm Crown Market"

HTML = """<style>
  div { position: absolute }
  .name { left: 4mm; top: 4mm; width: 44mm; height: 10mm;
          font: bold 12pt/10mm Fira Sans }
  .cost { left: 49mm; top: 4mm; width: 10mm; border-radius: 50%; background: gold;
          font-size: 12pt; line-height: 10mm; text-align: center }
  .band { left: -3mm; right: -3mm; top: 17mm; line-height: 7mm; text-align: center }
  .text { left: 5mm; top: 30mm; width: 53mm; height: 53mm }
</style>
{% set tone = type_color(card.type) %}
<div class="name" data-fit>{{ card.name }}</div>
<div class="cost">{{ card.cost }}</div>
<div class="band" style="background: {{ tone }}; color: {{ tone | ink }}">{{ card.type }}</div>
<div class="text" data-fit>{{ card.text | rich }}</div>
"""


def write_cards(path: Path, count: int, edit: str = "", **extra: str) -> None:
    """The same cards every time; `edit` is added to the first one's text."""
    chance = random.Random(7)
    words, qualities, things = _VOCABULARY.split(), _QUALITIES.split(), _THINGS.split()
    with path.open("w", newline="", encoding="utf-8") as file:
        table = csv.writer(file)
        table.writerow(["name", "type", "text", "cost", *extra])
        for number in range(count):
            name = f"{chance.choice(qualities)} {chance.choice(things)} {number + 1}"
            text = " ".join(chance.choices(words, k=25)).capitalize() + "."
            kind, cost = chance.choice(list(COLORS)), chance.randint(1, 9)
            table.writerow([name, kind, text + ("" if number else edit), cost, *extra.values()])


def write_game(folder: Path, count: int, front: str, **extra: str) -> Path:
    folder.mkdir(parents=True)
    write_cards(folder / "cards.csv", count, **extra)
    (folder / "card.html").write_text(HTML, encoding="utf-8")
    deck = f"{{cards: cards.csv, size: 63 x 88 mm, front: {front}}}"
    settings = f"theme: {{colors: {COLORS}}}\ndecks: {{cards: {deck}}}\n"
    (folder / "game.yaml").write_text(settings, encoding="utf-8")
    return folder


def write_photo(path: Path) -> None:
    """6000 x 8000 pixels of noise, which compresses worse than a real picture."""
    from PIL import Image

    bands = [Image.effect_noise((1500, 2000), 80).resize((6000, 8000)) for _ in "RGB"]
    Image.merge("RGB", bands).save(path, quality=90)
