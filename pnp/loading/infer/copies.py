"""Which column holds the numbers of copies, and what each of its cells means."""

from __future__ import annotations

from pnp import limits
from pnp.diagnostics import Choice, Report
from pnp.loading.headings import field_name
from pnp.loading.infer import vocabulary as vocab
from pnp.loading.infer.column import BY_HEADING, Column, Designs
from pnp.loading.infer.values import whole_number
from pnp.loading.plan import DeckPlan
from pnp.loading.records import RawCard
from pnp.model.deck import Deck


def find_copies(columns: list[Column], part: DeckPlan, designs: Designs) -> None:
    """Gives one column the role, or asks. `columns` are those that `columns:` does not name."""
    plain = [one for one in columns if field_name(one.heading) in vocab.COPIES]
    plain = [one for one in plain if "#" not in one.heading]
    if len(plain) > 1:
        message = f'"{plain[0].key}" and "{plain[1].key}" could both be the number of copies'
        part.ask("bad-quantity", message, plain[1].span, *map(_as_copies, plain))
    if plain:
        plain[0].take("copies", BY_HEADING)
        return
    deck = part.deck
    if part.states("copies") or deck.count is not None:
        return
    if any(one.code == "possible-quantity" for one in deck.ignore):
        return
    rivals = {
        one: is_sure
        for one in columns
        if one.is_free and (is_sure := _counts(one, columns)) is not None
        if not designs.names(one.field)
    }
    sure = [one for one, is_sure in rivals.items() if is_sure]
    if len(sure) == 1 and designs.are_all_bundled:
        sure[0].take("copies", "its heading says so, and it holds whole numbers")
    elif doubted := [one for one in sure or rivals if set(one.distinct) != {"1"}]:
        _ask(doubted, part)


def _counts(column: Column, columns: list[Column]) -> bool | None:
    """True if it plainly counts the copies, False if it may, and None if it does not."""
    if column.heading.isdecimal():  # the deck's total may stand in place of a heading
        numbers = [whole_number(value) or 0 for value in column.values]
        is_total = len(numbers) > 4 and 0 < sum(numbers) <= int(column.heading) < 1000
        return False if is_total and _are_few(numbers) else None
    words, about_deck = _telling_words(column.heading)
    others = [word for word in words if word not in vocab.COUNTING and word not in vocab.NUMBERING]
    is_counting = any(word in vocab.COUNTING for word in words)
    if not (words or about_deck) or (others and not is_counting):
        return None
    numbers = [n for value in column.values if (n := whole_number(value)) is not None]
    if len(numbers) * 2 <= len(column.values):
        return None
    is_serial = len(numbers) > 1 and numbers == list(range(numbers[0], numbers[0] + len(numbers)))
    if others:  # as in `Initial quantity`, but not `Player count`
        is_of_cards = any(word in vocab.STOCK for word in others)
        may_be = "count" not in words and words[-1] in vocab.COUNTING and column.share > 0.8
        return is_of_cards or (False if may_be and _are_few(numbers) else None)
    if is_counting:
        return not ("frequency" in words and max(numbers) > 30)
    if not words:  # as in `Cards` or `In deck`; but `Deck` alone may say which deck
        is_plural = vocab.words_of(column.heading)[-1:] in (("cards",), ("deck",), ("cartes",))
        is_bare_deck = column.term == "deck" and len(vocab.words_of(column.heading)) == 1
        is_counted = _are_few(numbers) and not is_serial and not is_bare_deck
        return is_plural if is_counted else None
    if any(word.isdecimal() for word in column.words):  # one of several, as `Ability 1 number` is
        return None
    if about_deck and not (is_serial and len(numbers) > 3):
        return True
    rest = [one for one in columns if one is not column and one.term not in vocab.SERIAL]
    rows = {tuple(str(card.values.get(one.key)) for one in rest) for card in column.records}
    # Cards that differ in nothing else have it as their rank.
    if is_serial or not _are_few(numbers) or len(rows) < len(column.records) * 0.9:
        return None
    if any(_ranks_within(one, column) for one in rest):
        return None
    is_repeated = len(set(numbers)) * 2 <= len(numbers) and column.share > 0.9
    is_amount = words[0] in ("amount", "amt", "nombre", "nb", "nbr")
    return is_repeated and is_amount and min(numbers) <= 2


def _ranks_within(suit: Column, column: Column) -> bool:
    """Whether `suit` sorts the cards into long runs, in none of which a number comes twice."""
    cards = [one.values for one in column.records if one.values.get(column.key)]
    pairs = {(str(one.get(suit.key)), str(one[column.key])) for one in cards}
    return len(pairs) == len(cards) >= 4 * len(suit.distinct) > 4


def _telling_words(heading: str) -> tuple[list[str], bool]:
    """`(b) Count`, `NumCards` and `# in deck` each come down to their one word for a number.

    With them, whether the heading also speaks of cards or of the deck.
    """
    spelt_out = heading.replace("#", " number ")
    every, telling = vocab.words_of(spelt_out), vocab.telling_words(spelt_out)
    words = [word for word in telling if word not in vocab.ABOUT_DECK and word not in vocab.CARD]
    words = [vocab.term(word) for word in words]
    labels = {word for word in words if word.isdecimal() or (len(word) == 1 and word.isascii())}
    about = (word for word in every if word in vocab.ABOUT_DECK or word in vocab.CARD)
    # "Card number" is a serial number, and "Number of cards" is not.
    is_about = any(word not in ("card", "carte", "karte", "carta") for word in about)
    return [word for word in words if word not in labels] or words, is_about


def _are_few(numbers: list[int]) -> bool:
    """Whether they are small and repeat, as copies do, and serial numbers and ranks do not."""
    repeats = len(set(numbers)) < len(numbers)
    return (repeats or len(numbers) < 5) and sum(numbers) <= 8 * len(numbers)


def _ask(rivals: list[Column], part: DeckPlan) -> None:
    first = rivals[0]
    numbers = [n for value in first.values if (n := whole_number(value)) is not None]
    total = sum(numbers) + len(first.records) - len(numbers)
    message = f'"{first.key}" may be the number of copies, which would make {total:,} cards'
    message += f" and not {len(first.records):,}"
    once = Choice("Print each card once", {"copies": 1})
    part.ask("possible-quantity", message, first.span, *map(_as_copies, rivals), once)
    first.is_asked, first.reason = True, "it may be the number of copies"


def _as_copies(column: Column) -> Choice:
    return Choice(f'"{column.key}" is the number of copies', {"quantity": column.key})


def copies_of(record: RawCard, key: str | None, deck: Deck, report: Report) -> int:
    if key is None or (value := record.values.get(key, "")) == "":
        return deck.copies
    copies = whole_number(value)
    if copies is not None and copies <= limits.CARD_COPIES:
        return copies
    hint = f"Write a whole number from 0 to {limits.CARD_COPIES:,}, or nothing for {deck.copies}."
    if not deck.quantity and (name := field_name(key)) != "copies":
        hint += f' If the column is not the copies: --column "{name}={key}", or `columns:`.'
    message = f'"{key}" is "{str(value)[:60]}", which is not a number of copies'
    report.error("bad-quantity", message, record.span_of(key), hint)
    return deck.copies
