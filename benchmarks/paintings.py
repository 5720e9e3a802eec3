"""The illustrated job: each card has a 1500 x 2100 picture of its own, under a panel of text."""

import csv
import io
import random
import zlib
from pathlib import Path

SIZE = (1500, 2100)
_PAINTED = 10  # the rest are these with another comment: distinct files, and the same work

TEMPLATES = {
    "card.yaml": """boxes:
  - {image: "{{ card.image }}", x: 0, y: 0, width: 63, height: 88}
  - {x: 4, y: 60, width: 55, height: 24, fill: white}
  - {text: "{{ card.text }}", x: 5, y: 61, width: 53, height: 22, size: 9}
""",
    "card.html": """<style>
  img, div { position: absolute; box-sizing: border-box }
  img { left: 0; top: 0; width: 63mm; height: 88mm; object-fit: cover }
  div { left: 4mm; top: 60mm; width: 55mm; height: 24mm; padding: 1mm; background: white;
        font-size: 9pt }
</style>
<img src="{{ card.image }}"><div data-fit>{{ card.text | rich }}</div>
""",
}


def write_art(folder: Path, count: int, suffix: str, fade: bool = True) -> None:
    """JPEGs of about 430 KB, or PNGs, which may `fade` out towards their edges."""
    (folder / "art").mkdir(parents=True)
    paintings = [_painting(seed, suffix, fade) for seed in range(_PAINTED)]
    for number in range(count):
        data = _commented(paintings[number % _PAINTED], b"Picture %d" % number)
        (folder / "art" / f"{number}.{suffix}").write_bytes(data)


def write_deck(folder: Path, count: int, suffix: str, front: str, edit: str = "") -> None:
    """`edit` is added to the first card's text."""
    with (folder / "cards.csv").open("w", newline="", encoding="utf-8") as file:
        table = csv.writer(file)
        table.writerow(["name", "text", "image"])
        for number in range(count):
            text = f"Gain {number} coins, then draw a card.{'' if number else edit}"
            table.writerow([f"Card {number}", text, f"art/{number}.{suffix}"])
    (folder / front).write_text(TEMPLATES[front], encoding="utf-8")
    deck = f"{{cards: cards.csv, size: 63 x 88 mm, front: {front}}}"
    (folder / "game.yaml").write_text(f"decks: {{cards: {deck}}}\n", encoding="utf-8")


def _painting(seed: int, suffix: str, fade: bool) -> bytes:
    """Broad washes with a little grain, which compress about as a painting does."""
    from PIL import Image

    chance, out = random.Random(seed), io.BytesIO()
    washes, grain = (
        Image.frombytes("RGB", (w, h), chance.randbytes(3 * w * h)).resize(SIZE)
        for w, h in ((15, 21), (375, 525))
    )
    picture = Image.blend(washes, grain, 0.12)
    if suffix == "png":
        if fade:
            mask = Image.radial_gradient("L").point(lambda level: min(255, 3 * (255 - level)))
            picture.putalpha(mask.resize(SIZE))
        picture.save(out, "PNG", compress_level=3)
    else:
        picture.save(out, "JPEG", quality=85)
    return out.getvalue()


def _commented(data: bytes, comment: bytes) -> bytes:
    if data.startswith(b"\x89PNG"):
        chunk = b"tEXtComment\0" + comment
        after_header = 33
        added = (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4)
    else:
        after_header = 4 + int.from_bytes(data[4:6])
        added = b"\xff\xfe" + (len(comment) + 2).to_bytes(2) + comment
    return data[:after_header] + added + data[after_header:]
