"""Decks whose faces are finished pictures: knowing one by its cards, and saying how it was read."""

from __future__ import annotations

from pnp.diagnostics import Problem, Report, plural
from pnp.geometry.units import describe_size
from pnp.loading.infer import vocabulary as vocab
from pnp.model.card import Card
from pnp.model.deck import Deck
from pnp.model.picture_face import IMAGE, fit_of, is_picture, likely_bleeds, picture_field
from pnp.storage.files import Files

_MEASURED = 9  # of a deck's pictures, to tell art from whole cards


def with_picture_front(deck: Deck, cards: list[Card], files: Files, report: Report) -> Deck:
    """A deck that names no front, and has nothing but pictures, prints each as a whole face.

    A lone column of art, whose pictures are not the cards' shape, stays in the usual front's frame.
    """
    if "front" in deck.model_fields_set or deck.generate or not _only_names_pictures(cards):
        return deck
    art = vocab.likeliest(vocab.IMAGE, cards[0].fields)
    if art and not picture_field(cards[0].fields, "back"):
        names = list(dict.fromkeys(str(card.fields[art]) for card in cards))[:_MEASURED]
        if 2 * sum(is_of_another_shape(name, deck, files) for name in names) > len(names):
            size = describe_size(deck.outline.width, deck.outline.height)
            message = f"the pictures are not the shape of {size}, so they print as art in a frame"
            hint = "If each is a whole card, set `front: image` or --front image, and the size. "
            hint += "If they are art, name a look as the front."
            report.warning("wrong-shape", message, cards[0].span_of(art), hint)
            return deck
    return deck.model_copy(update={"front": IMAGE})


def is_of_another_shape(name: str, deck: Deck, files: Files) -> bool:
    """False for a picture that cannot be measured here: drawing it tells what is wrong."""
    from pnp.assets.raster import Raster

    try:
        picture = Raster(files.read(files.locate(name)), name)
    except Problem:
        return False
    trim, bleeds = (
        (deck.outline.width, deck.outline.height),
        likely_bleeds(deck.image_bleed, deck.bleed),
    )
    return fit_of((picture.width, picture.height), trim, bleeds) is None


def _only_names_pictures(cards: list[Card]) -> bool:
    """Whether these cards have nothing to print but a picture each."""
    for card in cards:
        front, back = (picture_field(card.fields, side) for side in ("front", "back"))
        filled = {key for key, value in card.fields.items() if value != ""} - {"id"}
        if filled - {back} != {front} or not all(is_picture(card.fields[key]) for key in filled):
            return False
    return bool(cards)


def report_missing_backs(deck: Deck, report: Report) -> None:
    if deck.front != IMAGE and not deck.roles.on_back:
        return
    bare = [card for card in deck.cards if card.copies and not deck.back_of(card)]
    if bare and any(map(deck.back_of, deck.cards)):
        others = f" and {plural(len(bare) - 1, 'other')} have" if bare[1:] else " has"
        message = f'"{bare[0].name}"{others} no back, though other cards have one'
        hint = "Add back.png to the folder, or set `back` on the deck, or --back."
        if deck.roles.on_back:
            hint = f"Fill in its `{deck.roles.on_back[0]}`, or set `back` on the deck, or --back."
        report.warning("missing-field", message, bare[0].span, hint)
