"""Column headings: their spelling as field names, and the ones that designers usually choose."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable

QUANTITY = ("copies", "qty", "quantity", "count")

# The fields of the bundled card templates, each with its usual headings, likeliest first.
USUAL = {
    field: tuple(headings.split())
    for field, headings in {
        "name": "name card_name cardname title card_title nom titre nom_de_la_carte kartenname "
        "titel nombre titulo nome card carte karte carta",
        "cost": "cost mana_cost price cout prix kosten preis coste costo precio",
        "type": "type card_type cardtype kind category categorie typ kartentyp kategorie tipo "
        "categoria",
        "image": "image art artwork picture illustration img photo avatar portrait image_file "
        "image_path bild imagen ilustracion",
        "icon": "icon game_icon gameicon symbol icone symbole icono simbolo",
        "text": "text card_text rules_text rule_text rules effect ability description desc body "
        "texte effet regles effekt regeltext regeln beschreibung texto efecto reglas descripcion",
        "flavor": "flavor flavour flavor_text flavour_text flavortext flavourtext quote lore "
        "ambiance citation zitat stimmungstext ambientacion cita",
    }.items()
}

_PATH = re.compile(r"[^\W\d]\w+(?:\.(?:[0-9]{1,3}|[^\W\d]\w+)){1,8}")
_WITH_SIGNS = re.compile(
    r"(?=.*[/()%+#&])[\w /()%+#&.-]+"
)  # all fonts have these, and none is markup
_SIGNS = {"#": "number", "%": "percent", "+": "plus"}


def field_name(heading: str) -> str:
    """A heading as a template can write it: `Card Name` gives `card_name`, `Coût` `coût`."""
    text = unicodedata.normalize("NFC", heading).strip().lower()
    if is_path(text):
        return text
    # Vowel signs are marks, not letters, and Hindi or Thai words need them.
    kept = (c if unicodedata.category(c)[0] in "LMN" else " " for c in re.sub("['’]", "", text))
    return "_".join("".join(kept).split()) or _SIGNS.get(text, text)


def spaced(heading: str) -> str:
    """`NumCards` gives `Num Cards`. A last capital, as in `AoE`, starts no word."""
    return re.sub(r"(?<=[a-z])(?=[A-Z][A-Za-z])", " ", heading)


def own_label(heading: str) -> str:
    """`At end` for `AtEnd`, and `Dmg/Turn` as typed. Empty where the field's name says it all."""
    words = " ".join(spaced(heading).replace("_", " ").split())
    if _WITH_SIGNS.fullmatch(words) and any(map(str.isalpha, words)):
        return words[0].upper() + words[1:]
    return field_name(words).replace("_", " ").capitalize() if spaced(heading) != heading else ""


def is_path(name: str) -> bool:
    """Whether a heading such as `sections.0.text` names a value inside a field."""
    return bool(_PATH.fullmatch(name))


def unaccented(heading: str) -> str:
    """A heading's field name without its accents, for looking it up among the usual ones."""
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", field_name(heading)))


def usual_column(field: str, names: Iterable[str]) -> str | None:
    """Which of these names is the likeliest to hold one of the USUAL fields."""
    spelt = {unaccented(name): name for name in reversed(list(names))}
    return next((spelt[heading] for heading in USUAL[field] if heading in spelt), None)
