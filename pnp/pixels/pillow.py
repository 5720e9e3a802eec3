"""Pillow's settings are global, and belong to the program that calls us."""

from __future__ import annotations

import threading
from collections.abc import Iterator
from contextlib import contextmanager

_LOCK = threading.RLock()


@contextmanager
def settings_kept() -> Iterator[None]:
    """Undo what the block, or a library that it imports, does to Pillow's settings."""
    from PIL import EpsImagePlugin, Image, ImageFile

    with _LOCK:
        before = Image.MAX_IMAGE_PIXELS, ImageFile.LOAD_TRUNCATED_IMAGES, EpsImagePlugin.gs_binary
        try:
            yield
        finally:
            Image.MAX_IMAGE_PIXELS, ImageFile.LOAD_TRUNCATED_IMAGES = before[:2]
            EpsImagePlugin.gs_binary = before[2]


@contextmanager
def strict_decoding() -> Iterator[None]:
    """A file that is cut short raises. Its size is for the caller to judge, with a message."""
    from PIL import Image, ImageFile

    with settings_kept():
        Image.MAX_IMAGE_PIXELS, ImageFile.LOAD_TRUNCATED_IMAGES = None, False
        yield
