"""The decks of a card file that is given alone; and whether a game's deck leaves others unread."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress

from pnp.diagnostics import Choice, Problem, Report, Span, plural
from pnp.loading.cardfile import CardFiles
from pnp.loading.infer.decks import DeckSource, Split, ask_which, split_grid
from pnp.loading.infer.tabs import JudgedTab, judge_tabs, stated_in
from pnp.loading.infer.trees import card_lists, likeliest_lists, list_path, list_title
from pnp.loading.plan import Decision, DeckPlan, DeckSettings, Fate, Plan, State
from pnp.loading.readers.workbook import Tab, find_tab
from pnp.model.deck import Deck
from pnp.model.game import Game

_FATES: dict[str, Fate] = {"cards": "printed", "other": "held back", "doubtful": "asked"}


class LoneFile:
    """`deck` has the settings that flags give to all the decks. Raises Problem."""

    def __init__(
        self, name: str, deck: Deck, sources: CardFiles, plan: Plan, report: Report
    ) -> None:
        self._name, self._deck, self._sources = name, deck, sources
        self._plan, self._report, self._span = plan, report, Span(name)

    def decks(
        self, sheets: Sequence[str], keys: Callable[[str], Sequence[str]]
    ) -> list[DeckSource]:
        """Each deck. Flags choose `sheets`, and the `keys` of the tab that has a title."""
        wholes = self._tabs(sheets) if self._sources.tabs(self._name) else [DeckSource("", {})]
        return [one for whole in wholes for one in self._within(whole, keys(whole.title))]

    def _tabs(self, sheets: Sequence[str]) -> list[DeckSource]:
        tabs = self._sources.tabs(self._name)
        chosen = [find_tab(tabs, sheet).title for sheet in sheets]
        if len(tabs) == 1:
            chosen = [tabs[0].title]
        judged = judge_tabs(tabs, self._deck)
        for one in judged if chosen else ():
            one.verdict = "cards" if one.tab.title in chosen else "other"
            one.reason = "`sheet` says so" if sheets else "it is the only one"
        decide_tabs(judged, self._plan, is_stated=bool(sheets))
        titles = chosen or [one.tab.title for one in judged if one.verdict == "cards"]
        if doubtful := [one for one in judged if one.verdict == "doubtful"]:
            self._ask_of_tabs(titles, doubtful)
        decks = []
        for title in dict.fromkeys(titles):
            given = stated_in(judged, title).items()
            settings = {
                key: value for key, value in given if key not in self._deck.model_fields_set
            }
            for key, value in settings.items():
                reason = f"the workbook gives it this {key}"
                self._plan.decisions.append(
                    Decision("tab", title, "steers", value, reason, self._span, key)
                )
            decks.append(
                DeckSource(title, {"sheet": title, **settings} if len(tabs) > 1 else settings)
            )
        return decks or [DeckSource("", {})]

    def _ask_of_tabs(self, titles: list[str], doubtful: list[JudgedTab]) -> None:
        others = [one.tab.title for one in doubtful]
        message = f'the tab "{others[0]}" may or may not be a deck: {doubtful[0].reason}'
        if others[1:]:
            message += f" (also {', '.join(others[1:])})"
        choices = [
            Choice(f"Leave {'them' if others[1:] else 'it'} out", {"sheet": titles}),
            Choice(f"Print {'them' if others[1:] else 'it'} too", {"sheet": titles + others}),
        ]
        self._report.add(self._plan.question("", "several-decks", message, self._span, choices))

    def _within(self, whole: DeckSource, keys: Sequence[str]) -> list[DeckSource]:
        split = Split([DeckSource(key, {"key": key}) for key in dict.fromkeys(keys)])
        if not keys:
            deck = self._deck.model_copy(update={"sheet": whole.settings.get("sheet")})
            split = split_file(self._name, deck, self._sources)
        if not split.is_sure:  # it is asked about when the deck is read
            return [whole]
        if split.reason and split.decks:
            self._plan.decisions.append(
                Decision(
                    "file", whole.title or self._name, "steers", plural(len(split.decks), "deck"),
                    split.reason, self._span, next(iter(split.decks[0].settings)),
                    choices=(split.whole,) if split.whole else (),
                )
            )  # fmt: skip
        is_titled = "sheet" in whole.settings
        decks = [
            DeckSource(f"{whole.title * is_titled} {title}".strip(), whole.settings | settings)
            for title, settings in split.decks
        ]
        return decks or [whole]


def split_file(name: str, deck: Deck, sources: CardFiles, by_columns: bool = True) -> Split:
    """The decks within the deck's table, or among its file's lists. Raises Problem."""
    if (grid := sources.grid(name, deck)) is not None:
        return split_grid(grid, deck, by_columns)
    if deck.key or not (tree := sources.tree(name, deck, Report())):
        return Split([])
    lists = likeliest_lists(tree, card_lists(tree))
    decks = [DeckSource(list_title(tree, path), {"key": key}) for key, path in lists]
    return Split(decks, "it has several lists of cards") if decks[1:] else Split([])


def decide_lists(name: str, decks: list[Deck], sources: CardFiles, plan: Plan) -> None:
    """The lists of a YAML or JSON file that none of these decks or tables reads."""
    if sources.grid(name, decks[0]) is None and (tree := sources.tree(name, decks[0], Report())):
        read = {list_path(tree, deck.key) for deck in decks}
        for key, path in card_lists(tree).items():
            if path not in read:
                reason = "no deck has it as its `key`, or it describes the cards"
                decision = Decision(
                    "tab", key, "held back", "not cards", reason, tree.spans[path], "key"
                )
                plan.decisions.append(decision)


def decide_tabs(judged: list[JudgedTab], plan: Plan, *, is_stated: bool) -> None:
    for one in judged:
        state: State = (
            "open" if one.verdict == "doubtful" else "stated" if is_stated else "inferred"
        )
        value = {"cards": "a deck", "other": "not cards"}.get(one.verdict, "")
        plan.decisions.append(
            Decision(
                "tab", one.tab.title, _FATES[one.verdict], value, one.reason, Span(one.tab.label),
                "sheet", state,
            )
        )  # fmt: skip


def ask_of_other_decks(
    name: str, part: DeckPlan, game: Game, sources: CardFiles, *, by_columns: bool
) -> DeckSettings:
    """Asks if a deck's file may hold other decks. Gives the settings that the file has for it.

    Raises Problem.
    """
    deck, plan, span = part.deck, part.plan, Span(sources.label(name))
    readers = {key: one for key, one in game.piles_and_tables.items() if one.cards_from == name}
    if (
        len(tabs := sources.tabs(name)) > 1
        and not plan.is_bare
        and (not deck.sheet or plan.wants_detail)
    ):
        _ask_of_unread_tabs(tabs, part, list(readers.values()), span)
    split = split_file(name, deck, sources, by_columns)
    if len(split.decks) > 1:
        ask_which(part, split, span)
    elif part.name == next(iter(readers), None):
        with suppress(Problem):  # another deck's `key` is wrong, which it reports
            decide_lists(name, list(readers.values()), sources, plan)
    return split.decks[0].settings if len(split.decks) == 1 else {}


def _ask_of_unread_tabs(tabs: list[Tab], part: DeckPlan, readers: list[Deck], span: Span) -> None:
    deck, first = part.deck, min(tabs, key=lambda tab: tab.hidden).title
    claimed = {(one.sheet or first).strip().casefold() for one in readers}
    judged = judge_tabs(tabs, deck)
    unread = [one for one in judged if one.tab.title.strip().casefold() not in claimed]
    cards = [one.tab.title for one in unread if one.verdict == "cards"]
    if cards and not deck.sheet and not deck.header:
        is_cards = any(one.tab.title == first and one.verdict == "cards" for one in judged)
        decks = [
            DeckSource(title, {"sheet": title})
            for title in ([first, *cards] if is_cards else [*cards, first])
        ]
        ask_which(part, Split(decks, "several tabs could be the cards"), span)
    for one in judged:
        if one not in unread:
            one.verdict, one.reason = "cards", "the game names it"
        elif one.verdict != "other":
            one.verdict, one.reason = "other", "no deck has it as its `sheet`"
    if not part.plan.has_tabs(span.file):
        decide_tabs(judged, part.plan, is_stated=True)
