"""Decks whose faces are finished pictures, from a card file that names them or from a folder."""

from __future__ import annotations

import posixpath
from typing import Any

from pnp.diagnostics import Hint, KeyPath, Problem, Report, Span, plural, suggest
from pnp.geometry.units import describe_size
from pnp.loading.cardfile import CardFiles
from pnp.loading.headings import field_name
from pnp.loading.infer import vocabulary as vocab
from pnp.loading.plan import DeckPlan
from pnp.loading.readers.folder import Folder, card_name, stem
from pnp.loading.records import CardFile, RawCard
from pnp.model.card import Card
from pnp.model.deck import Deck
from pnp.model.picture_face import IMAGE, fit_of, is_picture, likely_bleeds, picture_field
from pnp.storage.files import Files
from pnp.storage.subfolders import folded

_MEASURED = 9  # of a deck's pictures, to tell art from whole cards
_NAMING = {"file", "filename", "front", *vocab.IMAGE, *vocab.NAME, *vocab.CARD}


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
        hint: str = Hint(
            "Add back.png to the folder, or set `back` on the deck, or --back.",
            "Give the deck a back.",
            ("back",),
        )
        if deck.roles.on_back:
            hint = f"Fill in its `{deck.roles.on_back[0]}`, or set `back` on the deck, or --back."
        report.warning("missing-field", message, bare[0].span, hint)


def folder_records(folder: Folder, part: DeckPlan, sources: CardFiles) -> CardFile | None:
    """A record for each row of the folder's table, and for each front that no row names."""
    deck, files, report = part.deck, sources.files, part.report
    file: CardFile | None = CardFile([], {})
    if len(folder.tables) > 1:
        message = f'"{folder.tables[0]}" and "{folder.tables[1]}" could both list these pictures'
        hint = "Keep one in the folder; or name one as the card file, with --front image."
        raise Problem("invalid-value", message, hint)
    if folder.tables:
        file = sources.records(folder.tables[0], part, is_for_look=False)
    if file is None:
        return None
    spelt = {field_name(key): key for key in file.keys}
    name, image = spelt.get("name", "name"), spelt.get(IMAGE, IMAGE)
    back = picture_field(file.keys, "back") or "back"
    rows = _join(file, folder, deck, back, report) if file.records else []
    named = {front for front, _ in rows} | {row.values.get(back) for _, row in rows}
    for front in (front for front in folder.fronts if front not in named):
        if folder.tables:
            message = f'"{folder.tables[0]}" does not list this picture, so it has the usual copies'
            report.warning("unused-picture", message, Span(front), "To leave it out, give it 0.")
        rows.append((front, RawCard(dict.fromkeys(file.keys, ""), Span(front), {})))
    for spare in (path for path in folder.spares if path not in named):
        if not deck.back or files.find(spare) != files.find(deck.back):
            message = "this picture is named as a back, but has no front, and is not printed"
            hint = (
                "The back of orc.png is orc-back.png, and back.png is for all. If it is a front, "
            )
            hint += "rename it, or list it in a table."
            report.warning("unused-picture", message, Span(spare), hint)
    has_backs = folder.backs or back in file.keys
    records = []
    for front, row in rows:
        values: dict[str, Any] = {**row.values, image: front}
        values[name] = row.values.get(name) or card_name(front)
        values[name] = card_name(front) if is_picture(values[name]) else values[name]
        if has_backs:
            values[back] = row.values.get(back) or folder.backs.get(front, "")
        spans: dict[KeyPath, Span] = {(key,): row.spans.get((key,), row.span) for key in values}
        records.append(RawCard(values, row.span, {**row.spans, **spans}))
    keys = {name: records[0].span, **dict.fromkeys(records[0].values, records[0].span)}
    reason = f"it holds {plural(len(folder.fronts), 'picture')}"
    reason += f", {len(folder.backs):,} with a back of their own" * bool(folder.backs)
    part.decide("file", folder.name, "printed", "whole faces", reason, Span(folder.name))
    return CardFile(records, keys | file.keys, is_table=True)


def _join(
    file: CardFile, folder: Folder, deck: Deck, back: str, report: Report
) -> list[tuple[str, RawCard]]:
    """Each row with its front, going by the column in which most values name one."""
    every = [*folder.fronts, *folder.backs.values(), *folder.spares]
    every += filter(None, [folder.common_back])
    known: dict[str, str] = {}
    for spell in (str, posixpath.basename, stem, card_name):
        known = {folded(spell(path)): path for path in reversed(every)} | known

    def find(value: object) -> str | None:
        text = folded(str(value).strip().replace("\\", "/"))
        return known.get(text) or known.get(posixpath.basename(text))

    def score(key: str) -> tuple[int, int, bool]:
        """Any number may name `1.png` by chance, so endings and then the heading break a tie."""
        values = [row.values.get(key, "") for row in file.records]
        pictures = {*filter(None, map(find, values))}
        return len(pictures), sum(map(is_picture, values)), vocab.term(key) in _NAMING

    counted = {*vocab.COPIES, field_name(deck.quantity or deck.columns.get("copies", "copies"))}
    columns = [key for key in file.keys if key != back and field_name(key) not in counted]
    if not columns or not score(column := max(columns, key=score))[0]:
        hint = "Give it a column of the files' names. To print its own rows as cards, name the "
        hint += "file and not its folder."
        message = "no column of this table names a picture in its folder"
        raise Problem("bad-table", message, hint, Span(folder.tables[0]))
    rows = []
    for row in file.records:
        for key in (column, back):
            value = row.values.get(key, "")
            if (value or key == column) and not find(value):
                hint = suggest(str(value), map(posixpath.basename, every))
                message = f'there is no picture "{value}" in "{folder.name}"'
                message = message if value else "this row names no picture"
                report.error("missing-file", message, row.spans.get((key,), row.span), hint)
        if front := find(row.values.get(column, "")):
            if back in row.values:
                row.values[back] = find(row.values[back]) or ""
            rows.append((front, row))
    if field_name(column) not in ("name", "id", IMAGE):
        del file.keys[column]
        for row in file.records:
            row.values.pop(column, None)
    return rows


def report_unprinted_text(folder: Folder, file: CardFile, report: Report) -> None:
    """A card file with its art beside it is easily taken for a folder of finished cards."""
    if column := vocab.likeliest(vocab.TEXT, file.keys):
        message = f'"{column}" is not printed, as each picture is taken for a whole card'
        hint = f'If the pictures are only the art, name "{folder.tables[0]}" and not its folder.'
        report.warning("unprinted-field", message, file.keys[column], hint)
