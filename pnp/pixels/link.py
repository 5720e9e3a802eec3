"""What artwork holds in place of a picture: a PDF image of one pixel, which says where it is."""

from __future__ import annotations

import json
from dataclasses import dataclass
from pathlib import Path

from pnp.pixels.decoding import opened
from pnp.pixels.encoding import Encoded
from pnp.pixels.source import Source
from pnp.pixels.store import Store
from pnp.pixels.subject import SIDE, Subject, subject_of

PLACE = "/PnpPlace"  # the entry that says where; it is no part of how the picture looks
SEE_THROUGH = "/PnpSeeThrough"  # the entry of a link whose picture has transparent pixels
_MAGENTA = b"\xff\x00\xff"  # were a link ever printed, nobody would take it for the art


@dataclass(frozen=True)
class Link:
    source: Source
    shrink: float | None  # None where the file prints as it is
    store: Store
    opaque: bool

    @property
    def key(self) -> str:
        """Equal for links to the same pixels. It has only letters and digits."""
        return f"{self.source.digest}x{round(100 * (self.shrink or 0))}"

    def entries(self) -> dict[str, str]:
        """The image's dictionary in PDF syntax, by its keys without their slashes."""
        source = self.source
        place = [source.name, source.digest, source.path, self.shrink, self.store.folder]
        clear = {} if self.opaque else {SEE_THROUGH[1:]: "true"}
        return {
            "Type": "/XObject",
            "Subtype": "/Image",
            "Width": "1",
            "Height": "1",
            "ColorSpace": "/DeviceRGB",
            "BitsPerComponent": "8",
            "PnpPicture": f"({self.key})",
            PLACE[1:]: f"<{json.dumps(place, default=str).encode().hex()}>",
        } | clear

    def content(self) -> bytes:
        """The image's stream."""
        return _MAGENTA + self.source.inline

    @classmethod
    def parse(cls, place: bytes, content: bytes, *, opaque: bool) -> Link:
        name, digest, path, shrink, folder = json.loads(place)
        source = Source(name, digest, path and Path(path), content.removeprefix(_MAGENTA))
        return cls(source, shrink, Store(folder and Path(folder)), opaque)

    def follow(self) -> Encoded:
        """Raises Problem if the file is needed, and has changed since the link was made."""
        return self.source.printed(self.shrink, self.store)

    def subject(self) -> Subject:
        """Found in the picture as it prints, which decodes far sooner than a large original."""

        def find() -> Encoded:
            color, alpha = self.follow()
            with opened(color, self.source.name) as image:
                image.draft("RGB", (SIDE, SIDE))
                pixels = image.convert("RGB")
            if alpha:
                with opened(alpha, self.source.name) as mask:
                    pixels.putalpha(mask.resize(pixels.size))
            return Encoded(json.dumps(subject_of(pixels)).encode())

        return Subject(*json.loads(self.store.fetch(f"subject {self.key}", find).color))
