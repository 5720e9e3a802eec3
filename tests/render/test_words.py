import random
import re
import string

from pnp.assets.fonts import FontLibrary
from pnp.render.layout import words
from pnp.render.layout.typefaces import Typefaces
from pnp.storage.files import Files


def test_the_quick_way_with_simple_text_gives_the_same_words(tmp_path, monkeypatch):
    chance, typefaces = random.Random(1), Typefaces(FontLibrary(Files(tmp_path)))
    letters = string.printable[:-3] + " " * 20
    texts = ["".join(chance.choices(letters, k=12)) for _ in range(400)]
    quick = [words.measure(text, {"font": "Fira Sans"}, typefaces) for text in texts]
    monkeypatch.setattr(words, "_MARKS", re.compile(""))
    assert quick == [words.measure(text, {"font": "Fira Sans"}, typefaces) for text in texts]
