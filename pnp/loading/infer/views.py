"""From the columns' roles to what each side's design is given, and which design that is."""

from __future__ import annotations

from pnp.loading.headings import label_of
from pnp.loading.infer import vocabulary as vocab
from pnp.loading.infer.column import BACK_ROLES, Column, Designs, Role
from pnp.loading.infer.pictures import PictureFinder
from pnp.loading.infer.roles import color_word
from pnp.loading.picture_decks import is_of_another_shape
from pnp.loading.plan import DeckPlan
from pnp.model.deck import Deck
from pnp.model.game import IconAlias
from pnp.model.picture_face import IMAGE
from pnp.model.roles import FLASHCARD, Derived, Roles, Use, View
from pnp.model.values import slug

_LONGEST_PROMPT = 100  # characters
_USES: dict[Role, Use] = {"id": "id", "private": "private", "size": "steers", "framing": "steers"}
_ON_BACK: dict[Role, str] = {"back_name": "name", "back_text": "text", "back_image": "image"}


def front_name(column: Column, designs: Designs) -> str:
    """What a bundled front calls the column's field."""
    if column.role in vocab.USUAL:
        return column.role
    is_displaced = column.field in (*vocab.USUAL, "color") and designs.is_usual
    return f"other_{column.field}" if is_displaced else column.field


def as_lone_fields(columns: list[Column], part: DeckPlan, designs: Designs) -> None:
    """A file given alone has no checks or rules that would know a field by its own name.

    So a usual heading gives the usual field. What a game.yaml must say in order to read the
    file alike goes into the plan's `decks`.
    """
    settings = part.plan.decks.setdefault(part.name, {})
    for column in columns:
        if (
            column.field == "id"
            and not column.is_fixed
            and len(column.distinct) < len(column.values)
        ):
            column.field = "other_id"
            # It may say which cards belong together, so it prints.
            column.take("", "it repeats, so it is not the cards' ids")
            settings["columns"] = {column.field: column.key}
        elif column.role == "copies" and column.field not in vocab.COPIES:
            settings["quantity"] = column.key
        elif not designs.names(column.field) or part.deck.front == "plain":
            is_headed = column.term in vocab.USUAL.get(column.role, ()) or column.term in vocab.CARD
            is_free = all(one.field != column.role for one in columns)
            if column.role in vocab.USUAL and is_headed and is_free:
                column.field = column.role


def icons_of(columns: list[Column]) -> dict[str, IconAlias]:
    """The badges' pictures, as icons of the game."""
    badges = ((one, value) for one in columns if one.role == "badge" for value in one.distinct)
    paths = {_icon_token(one, value): one.shown_as.get(value, value) for one, value in badges}
    return {token: IconAlias(icon=path) for token, path in paths.items() if token}


def roles_of(columns: list[Column], deck: Deck, designs: Designs, finder: PictureFinder) -> Roles:
    names, omitted, derived, labels, uses = {}, set(), {}, {}, {}
    for column in (one for one in columns if one.role != "copies"):
        field, name = column.field, front_name(column, designs)
        if use := _USES.get(column.role):
            uses[field.partition(".")[0] if column.role == "private" else field] = use
        if column.is_labelled:
            labels[field] = labels[name] = label_of(column.heading)
        is_off = column.role in (*BACK_ROLES, "private", "size") or (use == "id" and field != "id")
        if is_off and designs.is_usual and not designs.front_names(field):
            omitted.add(field)
            continue
        if name != field:
            names[field] = name
        if column.role == "color":
            derived["color"] = Derived(field, column.shown_as)
            derived[name] = Derived(field, {value: color_word(value) for value in column.distinct})
        elif column.role == "badge":
            tokens = {value: _icon_token(column, value) for value in column.distinct}
            derived[name] = Derived(field, {v: f"{{{t}}}" if t else "" for v, t in tokens.items()})
        elif column.shown_as:
            derived[name] = Derived(field, column.shown_as)
    listed = [one for one in columns if designs.is_usual and one.holds_records]
    records = {front_name(one, designs) for one in listed if not designs.front_names(one.field)}
    lines = tuple(one.field for one in columns if one.role == "line")
    front = View(names, frozenset(omitted), derived, frozenset(records), lines)
    backs = [one for one in columns if one.role in BACK_ROLES and one.values]
    if not (backs or deck.back == FLASHCARD) or not designs.makes_backs:
        return Roles(front, labels=labels, uses=uses)
    template = IMAGE if _are_whole_backs(backs, deck, finder) else FLASHCARD
    back = _back_view(columns, backs, template)
    labels |= {one.field: label_of(one.heading.removeprefix("back_")) for one in backs}
    return Roles(front, back, tuple(one.field for one in backs), template, labels, uses)


def _back_view(columns: list[Column], backs: list[Column], template: str) -> View:
    called = _ON_BACK if template == FLASHCARD else {"back_image": "back"}
    names = {one.field: called.get(one.role, one.field) for one in backs}
    derived = {names[one.field]: Derived(one.field, one.shown_as) for one in backs if one.shown_as}
    omitted = {one.field.partition(".")[0] for one in columns} - names.keys()
    records = {names[one.field] for one in backs if one.holds_records}
    return View(names, frozenset(omitted), derived, frozenset(records))


def _are_whole_backs(backs: list[Column], deck: Deck, finder: PictureFinder) -> bool:
    """Whether the backs are pictures alone, of the cards' own shape."""
    if [one.role for one in backs] != ["back_image"]:
        return False
    paths = [path for value in backs[0].sample[:5] if (path := finder.path(value))]
    return not any(is_of_another_shape(path, deck, finder.files) for path in paths)


def _icon_token(column: Column, value: str) -> str:
    """The name under which a badge's picture is one of the game's icons."""
    path = column.shown_as.get(value, value)
    return path and f"picture-{slug(path)}"


def suits_flashcard(columns: list[Column]) -> bool:
    """Whether the front has just a question, a prompt or a word, which is best set large."""
    shown = [one for one in columns if one.values and one.role not in (*_USES, "copies")]
    front = [one for one in shown if one.role not in (*BACK_ROLES, "type", "color")]
    wording = [one for one in front if one.role in ("name", "text")]
    if any(one.term in vocab.QUESTION for one in wording):
        is_answered = any(one.role == "back_text" for one in shown)
        is_titled = any("front" in one.words for one in wording if one.role == "name")
        if (is_answered and not is_titled) or len(wording) == 1:
            return not any(one.role in ("cost", "icon", "badge") for one in front)
    if [one.role for one in wording] == ["text"] and wording[0].mean_length < _LONGEST_PROMPT:
        others = [one for one in front if one.role not in ("text", "flavor")]
        if len(others) <= 2 and not any(one.role for one in others):  # it has no title
            return True
    if not wording:  # two halves, as in a choice or a pair of opposites
        return len(front) == 2 and all(
            not one.role and one.is_worded and one.is_varied for one in front
        )
    if len(wording) != 1 or any(one.role != "image" for one in front if one not in wording):
        return False
    if any(one.role == "back_text" for one in shown):
        return True
    return len(front) == 1 and not vocab.name_heading([wording[0].heading])
