"""Which columns fill a bundled front's fields, going by their headings and then their values."""

from __future__ import annotations

from collections.abc import Mapping

from pnp.assets.icons import IconLibrary
from pnp.designs.needs import takes_usual_fields
from pnp.diagnostics import Problem, Report
from pnp.loading.headings import USUAL, usual_column
from pnp.loading.quantity import whole_number
from pnp.loading.records import CardFile, RawCard
from pnp.model.deck import Deck
from pnp.storage.files import Files
from pnp.storage.subfolders import PICTURES
from pnp.text import markup

# More characters than these cannot fit their place on `classic`, for each mm of the card's width.
_LONGEST = {"cost": 0.35, "type": 0.65, "name": 1.6}


class Guesser:
    def __init__(self, deck: Deck, files: Files, icons: Mapping[str, str], report: Report) -> None:
        self._deck, self._files, self._aliases, self._report = deck, files, icons, report

    def usual_names(
        self, file: CardFile, keys: Mapping[str, str], fixed: set[str], quantity: str | None
    ) -> dict[str, str]:
        """The front's name for each field that it would not know. `keys` has each field's column.

        A column whose values do not bear out its heading stays a field of its own.
        """
        is_plain = self._deck.front == "plain"
        if not is_plain and not takes_usual_fields(self._deck.front, self._files):
            return {}
        printed = [one for one in file.records if whole_number(one.values.get(quantity or "")) != 0]
        moves: dict[str, str] = {}
        for usual in (usual for usual in USUAL if usual not in keys):
            free = [name for name in keys if name not in fixed]
            while name := usual_column(usual, free):
                if is_plain or self._suits(usual, keys[name], printed):
                    moves[name] = usual
                    break
                free.remove(name)
        return moves

    def _suits(self, usual: str, key: str, records: list[RawCard]) -> bool:
        if usual not in ("icon", "image", *_LONGEST):
            return True
        values = {text: one for one in records if (text := str(one.values.get(key, "")).strip())}
        if usual == "icon":
            return self._are_icons(key, values)
        if usual == "image":
            return not values or any(map(self._is_picture, values))
        room = _LONGEST[usual] * self._deck.size[0]
        return all(len(text) <= room or len(markup.plain(text)) <= room for text in values)

    def _is_picture(self, name: str) -> bool:
        try:
            return name.lower().endswith(PICTURES) or bool(self._files.find(name))
        except Problem:
            return False

    def _are_icons(self, key: str, values: dict[str, RawCard]) -> bool:
        library = IconLibrary(self._files, self._aliases)
        wrong: list[tuple[str, Problem]] = []
        for text in values:
            try:
                library.find(text.strip("{} "))
            except Problem as problem:
                wrong.append((text, problem))
                if len(wrong) * 2 > len(values) or len(wrong) > 5:
                    return False
        for text, fault in wrong:  # most are icons, so these are likely to be slips
            message = f'"{key}" prints as text, not as icons, because {fault.message}'
            self._report.warning("unknown-icon", message, values[text].spans[key,], fault.hint)
        return not wrong
