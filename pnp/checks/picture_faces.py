"""Pictures that are whole faces: those of the wrong shape, and a note of how the others lie."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from pnp.diagnostics import Diagnostic, Hint, plural
from pnp.geometry.units import CARD_SIZES, describe_size
from pnp.model.game import Game
from pnp.model.picture_face import (
    IMAGE,
    PictureFace,
    PictureFit,
    fit_of,
    likely_bleeds,
    picture_field,
)
from pnp.model.piece import Artworks, Face
from pnp.scope.provenance import on_face


def picture_findings(game: Game, artworks: Artworks) -> Iterator[Diagnostic]:
    """Each picture is judged once for its deck, on the first face that shows it."""
    shown: dict[str, dict[PictureFace, Face]] = {}
    for face, artwork in artworks.items():
        if found := artwork.measurements.picture_face:
            shown.setdefault(face.component, {}).setdefault(found, face)
    for name, pictures in shown.items():
        deck = game.piles.get(name)
        stated = deck.image_bleed if deck else None
        yield from (
            _wrong_shape(one, face, stated) for one, face in pictures.items() if not one.fit
        )
        fits = Counter(one.fit for one in pictures if one.fit)
        if fits and (stated is None or any(fit.turned for fit in fits)):
            first = next(iter(pictures.values()))
            message = "; ".join(_said(fit, pictures, count, first) for fit, count in fits.items())
            hint = "If that is wrong, set `image_bleed` on the deck, or --image-bleed."
            span = game.span(game.section_of(name), name)
            yield Diagnostic("note", "image-bleed", message, span, hint, name)


def _said(fit: PictureFit, pictures: dict[PictureFace, Face], count: int, face: Face) -> str:
    example = next(one.name for one in pictures if one.fit == fit)
    which = f'"{example}"' + (f" and {plural(count - 1, 'other')}" if count > 1 else "")
    has, stands, its = ("has", "is", "its") if count == 1 else ("have", "are", "their")
    turned = f"{stands} turned to fit, and " if fit.turned else ""
    bleed = f"{fit.bleed:g} mm of bleed" if fit.bleed else "no bleed"
    extended = f", so {its} edges are extended" if fit.bleed + 0.2 < face.bleed else ""
    return f"{which} {turned}{has} {bleed}{extended}"


def _wrong_shape(found: PictureFace, face: Face, stated: float | None) -> Diagnostic:
    width, height = face.outline.width, face.outline.height
    pixels = found.width, found.height
    size = (
        f"{found.width:g} x {found.height:g} pixels" if found.height > 1 else f"{found.width:.3g}:1"
    )
    bleed = "with or without bleed" if stated is None else f"with {stated:g} mm of bleed"
    message = f'"{found.name}" is {size}, which is not the shape of {describe_size(width, height)}'
    likely = likely_bleeds(stated, face.bleed)
    suited = [name for name, trim in CARD_SIZES.items() if fit_of(pixels, trim, likely)]
    own = describe_size(width, width * found.height / found.width)
    sizes = " or ".join(suited[:3]) or f'"{own}"'
    hint = f"Crop it, or set the deck's `size` or --size: it has the shape of {sizes}. "
    hint += "For a bleed of another width, set `image_bleed` or --image-bleed."
    hint = Hint(
        hint, f"Crop it, or change the deck's size: it has the shape of {sizes}.", ("size",)
    )
    fault = Diagnostic(
        "error", "wrong-shape", f"{message}, {bleed}", None, hint, subject=found.name
    )
    if face.template == IMAGE and face.card:
        return on_face(fault, face, (picture_field(face.card.fields, face.side) or IMAGE,))
    return replace(fault, span=face.span, component=face.component)
