"""A game's keywords as they are written, and the fields in which they are looked for."""

from __future__ import annotations

import re
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from pnp.diagnostics import KeyPath, describe_path
from pnp.model.base import Names, Settings, Text
from pnp.text.keywords import Term
from pnp.text.stars import BOLD, ITALIC

_STYLES = {"bold": BOLD, "italic": ITALIC, "bold italic": BOLD | ITALIC, "plain": 0}
_NOT_RULES = re.compile(
    r"name|(?:sub)?(?:title|type)|cost|flavou?r|quote|lore|label|term|image|icon|id"
)


class Keyword(Settings):
    name: Text = Field("", description="What prints, as for a translation; by default, its key.")
    reminder: Text = Field("", description="What it means.")
    remind: bool = Field(True, description="The reminder prints on cards.")
    also: Names = Field(default_factory=list, description="Its other forms.")
    style: Literal["bold", "italic", "bold italic", "plain"] = Field(
        "bold", description="How it is set."
    )
    icon: str = Field("", description="An icon to print before it.")

    def term(self, key: str) -> Term:
        """A translation still knows the key, which its untranslated cards use."""
        also = tuple(form for form in (*self.also, key if self.name else "") if form.strip())
        name, icon = self.name.strip() or key.strip(), self.icon.strip("{} ")
        return Term(name, self.reminder.strip(), also, _STYLES[self.style], icon, self.remind)


def _reminder_alone(value: object) -> object:
    return {"reminder": value} if isinstance(value, str) else value


DeclaredKeyword = Annotated[
    Keyword, BeforeValidator(_reminder_alone, json_schema_input_type=Keyword | str)
]


def holds_rules(field: KeyPath) -> bool:
    """Whether a field is likely to be rules text, and not the like of a name or a flavour text."""
    words = re.split(r"[\W_]+", describe_path(field).lower())
    return not any(map(_NOT_RULES.fullmatch, words))
