import subprocess
import sys

from PIL import Image

HOST = """
import sys
from PIL import EpsImagePlugin, Image, ImageFile
import pnp

def settings():
    return Image.MAX_IMAGE_PIXELS, ImageFile.LOAD_TRUNCATED_IMAGES, EpsImagePlugin.gs_binary

Image.MAX_IMAGE_PIXELS = 100  # fewer than the game's picture has
before = settings()
pnp.build(sys.argv[1], sys.argv[2], cache=False)
assert settings() == before, settings()
"""


def test_the_api_leaves_pillows_settings_as_it_found_them(write_game, tmp_path, pango):
    game = write_game(
        "decks: {main: {cards: cards.csv, front: card.html}}",
        {"cards.csv": b"name\nAsh\n", "card.html": b'<img src="a.jpg" style="width: 5mm">'},
    )
    Image.new("RGB", (90, 90), "red").save(game / "a.jpg")
    subprocess.run([sys.executable, "-c", HOST, game, tmp_path / "out"], check=True)
