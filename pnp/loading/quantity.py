"""Which column holds the numbers of copies, and what each of its cells means."""

from __future__ import annotations

import re
from collections.abc import Iterable

from pnp import limits
from pnp.diagnostics import Diagnostic, Report
from pnp.loading.headings import QUANTITY, field_name, spaced, unaccented
from pnp.loading.records import CardFile, RawCard
from pnp.model.deck import Deck


def _words(text: str) -> frozenset[str]:
    return frozenset(map(unaccented, text.split()))


_WHOLE = re.compile(r"\+?([0-9]{1,30})(?:[.,]0{1,2})?")
_WIDE_DIGITS = {0xFF10 + digit: str(digit) for digit in range(10)}  # as Japanese keyboards type
_COUNTING = _words(
    "copies copy count counts qty qnt qnty quant quantity quantities amount amt many frequency "
    "freq duplicates repeat repeats multiplicity quantité qté exemplaires anzahl anz menge stück "
    "stückzahl kopien kartenanzahl exemplare cantidad cant copias ejemplares quantidade qtd qtde "
    "quantità qtà copie aantal antal antall määrä kpl lukumäärä ilość liczba sztuk kopie počet "
    "množství darab mennyiség cantitate adet miktar jumlah количество кол копий копии кількість "
    "ποσότητα αντίτυπα כמות الكمية كمية العدد عدد मात्रा จำนวน lượng 枚数 数量 個数 部数 张数 "
    "張數 數量 份数 수량 매수 장수 개수"
)
# These also head a card's serial number, or a value that is printed on it.
_NUMBERING = _words("number num no nr nb nbr nombre numero n x")
_ABOUT_CARDS = _words(
    "card cards deck decks of in per the to print printed total how carte cartes de d du karten "
    "im der cartas en di kaarten kart карт во в колоде số"
)


def quantity_column(file: CardFile, keys: list[str], report: Report) -> str | None:
    """The one of these keys that is a usual heading for copies."""
    rivals = [key for key in keys if field_name(key) in QUANTITY and "#" not in key]
    if len(rivals) > 1:
        message = f'"{rivals[0]}" and "{rivals[1]}" could both be the number of copies'
        hint = f"Keep one, or name it: `quantity: {rivals[0]}` on the deck, or --quantity."
        report.error("bad-quantity", message, file.keys[rivals[1]], hint)
    return rivals[0] if rivals else None


def whole_number(value: object) -> int | None:
    text = value.strip().translate(_WIDE_DIGITS) if isinstance(value, str) else ""
    whole = _WHOLE.fullmatch(text)
    return int(whole[1]) if whole else None


def copies_of(record: RawCard, key: str | None, deck: Deck, report: Report) -> int:
    if key is None or (value := record.values.get(key, "")) == "":
        return deck.copies
    copies = whole_number(value)
    if copies is not None and copies <= limits.CARD_COPIES:
        if len(record.values) == 1 and copies:
            message = f'this card has nothing but its "{key}", so it is blank'
            hint = "If it is the table's total, delete it."
            report.warning("bad-quantity", message, record.span, hint)
        return copies
    hint = f"Write a whole number from 0 to {limits.CARD_COPIES:,}, or nothing for {deck.copies}."
    if not deck.quantity and (name := field_name(key)) in ("count", "quantity"):
        hint += f' If the column is not the copies: --column "{name}={key}", or `columns:`.'
    message = f'"{key}" is "{str(value)[:60]}", which is not a number of copies'
    report.error("bad-quantity", message, record.spans.get((key,), record.span), hint)
    return deck.copies


def report_possible_quantity(
    file: CardFile, keys: Iterable[str], deck: Deck, report: Report
) -> None:
    """For a deck with no quantity column. One that looks like it is pointed out, never taken."""
    if "copies" in deck.model_fields_set or deck.count is not None:
        return
    for key in keys:
        words = _telling_words(key)
        if not words or not words <= _COUNTING | _NUMBERING:
            continue
        values = [value for one in file.records if (value := one.values.get(key, "")) != ""]
        numbers = [n for n in map(whole_number, values) if n is not None]
        if len(numbers) * 2 <= len(values) or set(numbers) == {1}:
            continue
        says_so = words & _COUNTING or _ABOUT_CARDS & set(unaccented(key).split("_")) - {"card"}
        if not says_so and not _could_be_copies(numbers):
            continue
        total = sum(numbers) + len(file.records) - len(numbers)
        message = f'"{key}" looks like the number of copies, but each card prints once'
        message += f": {len(file.records):,} in all, not {total:,}"
        hint = f'If it is, pass --quantity "{key}", or write `quantity: "{key}"` on the deck. '
        hint += "If it is not, write `copies: 1` there."
        span = file.keys[key]
        report.add(Diagnostic("warning", "possible-quantity", message, span, hint, subject=key))
        return


def _telling_words(heading: str) -> set[str]:
    """`(b) Count`, `NumCards` and `# in deck` each come down to their one word for a number."""
    spelt_out = spaced(heading).replace("#", " number ").replace(".", " ")
    words = set(unaccented(spelt_out).split("_")) - _ABOUT_CARDS
    labels = {word for word in words if word.isdecimal() or (len(word) == 1 and word.isascii())}
    return words - labels or words


def _could_be_copies(numbers: list[int]) -> bool:
    """Serial numbers do not repeat, and a card's ranks run high."""
    counts_up = numbers == list(range(numbers[0], numbers[0] + len(numbers)))
    repeats = len(set(numbers)) < len(numbers)
    return not counts_up and (repeats or len(numbers) < 5) and sum(numbers) <= 6 * len(numbers)
