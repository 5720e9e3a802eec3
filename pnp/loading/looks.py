"""The look of all that names no template: by `look:` or `--look`, or by default. Stand-in art."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import cycle
from typing import Any

from pnp import resources
from pnp.art.choosing.coats import coat_for
from pnp.art.choosing.roles import Cast, described
from pnp.art.choosing.setting import scenery_shows, setting_of
from pnp.art.choosing.standins import StandIns
from pnp.art.choosing.vocabulary import singulars, swaps, words_of
from pnp.art.lands import lands
from pnp.art.styles import SCENIC, STYLES
from pnp.designs.bundled import DEFAULT_LOOK
from pnp.designs.needs import needs_of
from pnp.diagnostics import Diagnostic, Report, Span, plural
from pnp.loading.infer.column import Designs
from pnp.model.card import Card
from pnp.model.deck import Deck
from pnp.model.game import PILES, Game, Theme
from pnp.model.looks import PLAIN
from pnp.model.parts import Die
from pnp.model.values import is_blank
from pnp.text import markup, scripts

_PICTURED_SIZES = {4: 36.0, 8: 32.0, 10: 32.0, 12: 30.0, 20: 38.0}  # mm, by a die's sides
_NO_BACK = "none"
_ONE_SIDED = ("playtest", "blank")  # their backs are printed only when a deck names them
_THEMED = ("color", "accent", "font", "title_font")


def with_default_look(game: Game, report: Report) -> Game:
    """For a bare card file. A deck keeps `classic` if a layout could not set its script."""
    decks, origin = dict(game.decks), game.origin
    for name, deck in game.decks.items():
        if "front" in deck.model_fields_set:
            continue
        if layouts_can_set(deck.cards):
            decks[name] = deck.model_copy(update={"front": DEFAULT_LOOK})
            origin = replace(origin, has_default_look=True)
        else:
            message = "the cards have the front `classic`, as the looks cannot set their script"
            report.note("classic-front", message, Span(origin.source.name))
    return game.model_copy(update={"decks": decks}).with_origin(origin)


def layouts_can_set(cards: Sequence[Card]) -> bool:
    values = (value for card in cards for value in card.fields.values())
    texts = [value if isinstance(value, str) else str(value) for value in values]
    return scripts.layouts_can_set("\n".join([*texts, *(cards[0].fields if cards else ())]))


def with_stand_ins(game: Game, report: Report) -> Game:
    cards = (card for deck in game.decks.values() for card in deck.cards)
    stand_ins = _stand_ins_for(game, (str(card.fields.get("icon", "")) for card in cards))
    cast = Cast()
    piles = {
        section: {
            name: _illustrated(game, name, stand_ins, cast, report) if deck.art == "auto" else deck
            for name, deck in getattr(game, section).items()
        }
        for section in PILES
    }
    return game.model_copy(update=piles)


def _stand_ins_for(game: Game, in_use: Iterable[str] = ()) -> StandIns:
    look, land = game.palette.name, game.palette.land
    setting = "space" if look == "scifi" else f"{land} {look}"
    story = f"{game.title} {game.subtitle} {game.blurb}"
    return StandIns(in_use, era=game.setting.era, setting=setting, story=story)


def _illustrated(game: Game, name: str, stand_ins: StandIns, cast: Cast, report: Report) -> Deck:
    deck: Deck = getattr(game, game.section_of(name))[name]
    asked, people, coats, look = {}, {}, {}, game.palette
    era = game.setting.era
    bare = {}  # a card's id -> its name, type and prose
    for card in map(deck.for_front, deck.cards):
        if card.copies and all(is_blank(card.fields.get(key)) for key in ("image", "icon")):
            keys = card.name_field, "type", "flavor", "text"
            bare[card.id] = [markup.plain(str(card.fields.get(key, ""))) for key in keys]
    for title, kind, *_ in bare.values():  # the Great Bell has its bell before a Chime takes one
        if stand_ins.is_sure(title, kind) and not stand_ins.is_person(title, kind):
            stand_ins.icon(title, kind)
    for card_id, (title, kind, *prose) in bare.items():
        is_person = stand_ins.is_person(title, kind)
        # A look draws the person, so a change in an icon that is not seen would cost a reprint.
        own = _stand_ins_for(game) if is_person and deck.front in STYLES else stand_ins
        icon = own.icon(title, kind)
        if deck.front in SCENIC and own.gives_way(title, kind):
            asked[card_id] = ""
        elif deck.front not in SCENIC or not scenery_shows(icon, title):
            asked[card_id], coats[card_id] = icon, coat_for(title, kind, own)
        if is_person:
            person = described(title, kind, " ".join(prose), look.name, era, look.land)
            people[card_id] = cast.unlike_the_rest(person)
    if not asked:
        return deck
    chosen = {card: icon for card, icon in asked.items() if icon}
    message = f"stand-in art is given to {plural(len(chosen), 'card')} with no picture"
    if not chosen:
        message = f"no stand-in art fits {plural(len(asked), 'card')} with no picture"
    elif len(chosen) < len(asked):
        message += f"; no icon fits {plural(len(asked) - len(chosen), 'other')}"
    hint = "To choose a card's picture, fill its `icon` or `image`."
    if not Designs(deck, game).is_usual:
        hint = f'"{deck.front}" shows it only if it draws `card.icon`. Every look does.'
    is_first = name == next(iter(game.decks), "")
    if is_first and _has_emblem(game) and (game.theme.icon or "") == _emblem(game):
        message += f'; the game\'s emblem is "{game.palette.icon}"'
        hint += " To choose the emblem, write `theme: {icon: anchor}` in game.yaml."
    span = game.span(game.section_of(name), name, "art")
    report.add(Diagnostic("note", "stand-in-art", message, span, hint, name))
    return deck.with_stand_ins(chosen, people, coats)


def choose_look(settings: dict[str, Any], look: object) -> None:
    """Put `--look` in the settings of game.yaml. It takes the place of any look that they name."""
    settings["look"] = look
    decks = settings.get("decks")
    for deck in decks.values() if isinstance(decks, dict) else ():
        for side in ("front", "back") if isinstance(deck, dict) else ():
            if deck.get(side) in (names := resources.look_names()) and look in names:
                deck[side] = look


def in_its_look(game: Game) -> Game:
    """With its look on each side of a deck that names no template, and in the theme's gaps."""
    decks = {name: _dressed(deck, game) for name, deck in game.decks.items()}
    theme, palette = game.theme, game.palette
    # Dice share a colour, unless only that tells two of one shape apart.
    colors = {len(die.faces): cycle(palette.pieces) for die in game.dice.values()}
    dice = {
        name: _colored(_sized(die, game), game, next(colors[len(die.faces)]))
        for name, die in game.dice.items()
    }
    if game.look:  # the theme still knows which keys the designer set
        values = dict(theme) | {key: getattr(palette, key) for key in _THEMED}
        theme = Theme.model_construct(theme.model_fields_set, **values)
    if _has_emblem(game) and not theme.icon:
        theme = theme.model_copy(update={"icon": _emblem(game) or None})
    return game.model_copy(update={"decks": decks, "theme": theme, "dice": dice})


def _has_emblem(game: Game) -> bool:
    return bool(game.look) and game.look not in PLAIN


def _emblem(game: Game) -> str:
    """Its title's, or its land's, or a thing that both its prose and a card name; or a blank.

    Such a thing stands for a room too, or for a land that it is native to, as bees for a meadow.
    """
    stand_ins, land = _stand_ins_for(game), game.setting.land
    if titled := stand_ins.emblem(game.title):
        return titled
    named = stand_ins.emblems_in(f"{game.subtitle}. {game.blurb}")
    cards = (card for deck in game.decks.values() for card in deck.cards if named)
    titles = (str(card.fields.get(card.name_field, "")) for card in cards)
    on_cards = {form for title in titles for word in words_of(title) for form in singulars(word)}
    shared = [word for word in named if on_cards & {*singulars(word)}]
    if land == setting_of("", "", "", game.palette.name).land:  # so no word chose it
        land = ""
    if land and not lands()[land].is_indoors:
        shared = [word for word in shared if {*lands()[land].natives.split()} & {*singulars(word)}]
    return named[shared[0]] if shared else swaps("land_emblems").get(land, "")


def _dressed(deck: Deck, game: Game) -> Deck:
    gaps: dict[str, str | None] = {}
    look = game.look
    if game.art == "auto" and "art" not in deck.model_fields_set:
        gaps["art"] = game.art
    if look and "front" not in deck.model_fields_set:
        gaps["front"] = look
    if deck.back == _NO_BACK:
        gaps["back"] = None
    elif look and look not in _ONE_SIDED and deck.back is None:
        gaps["back"] = look
    return deck.model_copy(update=gaps)


def _sized(die: Die, game: Game) -> Die:
    """In a look, a net of no given size is large enough for its faces' pictures or words."""
    if (game.look or "") in PLAIN or "size" in die.model_fields_set:
        return die
    shown = (
        (face.get("icon"), face.get("text"), face.get("name")) if isinstance(face, dict) else [face]
        for face in die.faces
    )
    has_words = any(isinstance(one, str) and len(one) > 2 for face in shown for one in face)
    if not has_words or die.form != "net" or die.template != "die":
        return die
    return die.model_copy(update={"size": _PICTURED_SIZES.get(len(die.faces), die.size)})


def _colored(die: Die, game: Game, color: str) -> Die:
    """A die with any colour of its own keeps its white faces, which may mean something."""
    keys = {key for face in die.faces if isinstance(face, dict) for key in face}
    palette, has_own = game.palette, {"color", "colour", "ink"} & (keys | die.model_fields_set)
    if not palette.name or has_own or "game.look" not in needs_of(die.template, game.files).extras:
        return die
    has_pictures = "icon" in keys or any("{" in face for face in die.faces if isinstance(face, str))
    return die.model_copy(update={"color": palette.paper if has_pictures else color})
