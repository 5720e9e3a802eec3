"""The algorithm is compared with FriBidi, which Pango uses."""

import ctypes
import ctypes.util
import random

import pytest

from pnp.text import bidi

ALPHABET = "ab אב اب 12 ١٢ +-,.:%$()[]!\ufffc\u200f\u200e"


def fribidi_order(library, text, base):
    size = len(text)
    order, direction = (ctypes.c_int * size)(), ctypes.c_uint32(0x110 + base)
    codes = (ctypes.c_uint32 * size)(*map(ord, text))
    assert library.fribidi_log2vis(codes, size, ctypes.byref(direction), None, None, order, None)
    return list(order)


def test_the_order_is_fribidis():
    if not (name := ctypes.util.find_library("fribidi")):
        pytest.skip("FriBidi is not installed")
    library, chance = ctypes.CDLL(name), random.Random(1)
    for _ in range(3000):
        text = "".join(chance.choices(ALPHABET, k=chance.randint(1, 14))).strip() or "a"
        base = chance.randint(0, 1)
        ours = bidi.visual_order(bidi.levels(text, base))
        assert ours == fribidi_order(library, text, base), ascii((text, base))


@pytest.mark.parametrize(("text", "level"), [("2 של a", 1), ("(a) של", 0), ("+2", 7)])
def test_the_first_letter_gives_the_direction(text, level):
    assert bidi.base_level(text, otherwise=7) == level
