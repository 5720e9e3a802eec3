"""What an export to a printer needs beyond its faces: the shop's checks, a profile, a booklet."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from pnp.checks.flaws import Flaw, placed
from pnp.checks.silence import Silence, unsilenced
from pnp.components.boxes import box_pieces
from pnp.components.dice import die_pieces
from pnp.diagnostics import Diagnostic, Hint, Report, plural
from pnp.export.fitting import least_dpi, nearest_booklet
from pnp.export.shops import Shop
from pnp.model.artwork import Artwork
from pnp.model.piece import PRESS_BLEED, Artworks, Piece, by_component
from pnp.pipeline.checking import face_faults
from pnp.pipeline.rulebook import press_pages
from pnp.pipeline.run import Run
from pnp.pixels.inks import Profile, bundled_profile, read_profile


def press_profile(path: Path | None, report: Report, shop: Shop | None = None) -> Profile:
    """A printer's own, or else ours. Raises Problem."""
    profile = read_profile(path) if path else bundled_profile()
    if profile.version > 2:
        message = f"{path} is ICC version {profile.version}, and PDF/X-1a predates that version"
        hint = "A preflight check may object. Ask the printer for the version 2 profile."
        report.warning("bad-profile", message, hint=hint)
    return replace(profile, ink_limit=shop.ink_limit) if shop else profile


def remade_for_press(run: Run, pieces: Sequence[Piece]) -> list[Piece]:
    """Dice and boxes get more bleed, and a box is not split to suit the paper."""
    game, remade = run.game, list[Piece]()
    for name, own in by_component(pieces).items():
        if name in game.boxes:
            remade += box_pieces(game, name, run.report, run.rule_sheets, for_press=True)
        else:
            remade += die_pieces(game, name, PRESS_BLEED) if name in game.dice else own
    return remade


def shop_booklet(run: Run, shop: Shop) -> list[Artwork]:
    """The rulebook set at the nearest of the shop's sizes. If it cannot be, it is left out."""
    game, span = run.game, run.game.span("rulebook")
    if game.rulebook is None or (run.options.only and "rulebook" not in run.options.only):
        return []
    hint = Hint("`--to press` and `--to rulebook` write its pages.", "Press PDFs have its pages.")
    if not shop.booklets:
        message = f"the rulebook is left out: booklets are not in pnp's list for {shop.name}"
        run.report.note("not-exported", message, span, hint)
        return []
    paper = game.printing.paper
    own = game.rulebook.size or (min(max(paper) / 2, min(paper)), max(max(paper) / 2, min(paper)))
    product = nearest_booklet(shop, own[0], own[-1])
    width, height = product.size[:: -1 if own[0] > own[-1] else 1]
    trial = Run(run.source, run.options)  # so that its errors need not stop the cards
    pages = press_pages(trial, PRESS_BLEED + 0.1, (width, height))
    found = [one for one in trial.diagnostics() if one not in run.diagnostics()]
    if _failed(run, found, f"the rulebook is left out: as a {product.name}"):
        return []
    if len(pages) > shop.most_pages:
        message = f"the rulebook is left out: as a {product.name} it has "
        message += f"{plural(len(pages), 'page')}, and {shop.name} staples {shop.most_pages}"
        run.report.warning("not-exported", message, span, "Give it a larger `size`.")
        return []
    run.report.extend(found)
    return pages


def without_misfits(run: Run, pieces: Sequence[Piece]) -> list[Piece]:
    """Less the boxes whose template fails at the shop's size, which the user did not choose."""
    kept = []
    for piece in pieces:
        found = Report()
        if piece.kind == "box":
            found.extend(face_faults(run, run.renderer.render([piece.front], found)))
        product = piece.front.names.get("product")
        lead = f'"{piece.component}" is left out: as a {product}'
        if not found or not _failed(run, unsilenced(run.game, found), lead):
            kept.append(piece)
    return kept


def check_for_shop(run: Run, pieces: Sequence[Piece], artworks: Artworks, shop: Shop) -> None:
    """The print checks, by the shop's figures. Text that its blade may cut is an error."""
    report, boxes = run.report, run.game.boxes  # a box's panels end at folds, and not at the blade
    by_its_zone = {
        face if face.component in boxes else replace(face, safe=shop.safe): art
        for face, art in artworks.items()
    }
    for found in face_faults(run, by_its_zone):
        if found.code == "outside-safe-zone" and found.component not in boxes:
            hint = (
                f"{shop.name} needs text {shop.safe:g} mm inside the cut: move or narrow its box, "
                "or accept the risk with `ignore: [outside-safe-zone]`."
            )
            report.add(replace(found, severity="error", hint=hint))
        elif found.code != "low-resolution":
            report.add(found)
    least = {name: least_dpi(shop, group[0]) for name, group in by_component(pieces).items()}
    hint = "Use a larger image, or place it smaller."
    coarse = [
        (face, Flaw("low-resolution", message, hint, image.name, image.origin))
        for face, artwork in artworks.items()
        for image in artwork.measurements.images
        if image.dpi + 0.5 < least[face.component]
        for message in [
            f'"{image.name}" prints at {image.dpi:.0f} dpi, and {shop.name} asks for {shop.dpi}'
        ]
    ]
    report.extend(placed(coarse, artworks, Silence(run.game)))


def _failed(run: Run, found: Iterable[Diagnostic], lead: str) -> bool:
    """Report the first error, if there is one, as a warning that starts with `lead`."""
    error = next((one for one in found if one.severity == "error"), None)
    if error:
        message = f"{lead}, {error.message}"
        run.report.add(replace(error, severity="warning", code="not-exported", message=message))
    return error is not None
