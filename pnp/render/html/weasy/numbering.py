"""Saying in the PDF which of a face's pictures each drawn object belongs to."""

from __future__ import annotations

from typing import Any

from pnp.model.loss import END_PICTURE, begin_picture


class Numbered:
    """Stands in for a box's image, which many boxes may share."""

    def __init__(self, image: Any, number: int) -> None:
        self.image, self._number = image, number

    def __getattr__(self, name: str) -> Any:
        return getattr(self.image, name)

    def draw(self, stream: Any, *arguments: Any) -> None:
        stream.stream.append(begin_picture(self._number).encode())
        self.image.draw(stream, *arguments)
        stream.stream.append(END_PICTURE.encode())
