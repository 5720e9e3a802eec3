"""JSON Schemas of game.yaml and of layouts, which give editors completion."""

from __future__ import annotations

import json
import re
from typing import Any

from pydantic import BaseModel

from pnp.model.game import COMPONENTS, Game
from pnp.render.layout.schema import LayoutSpec

_LANGUAGE = "@[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})*"


def schemas() -> dict[str, str]:
    """Each schema's text, by its file's name."""
    game, layout = _schema(Game), _schema(LayoutSpec)
    for settings in (game, *game["$defs"].values()):
        if settings.get("additionalProperties") is False:
            keys = "|".join(map(re.escape, settings["properties"]))
            settings["patternProperties"] = {f"^({keys}){_LANGUAGE}$": {}}
    for section in COMPONENTS:  # a section, or a component in it, may be left blank
        entries = game["properties"][section]
        entries["type"] = ["object", "null"]
        entries["additionalProperties"] = {
            "anyOf": [entries["additionalProperties"], {"type": "null"}]
        }
    named = {"game.json": game, "layout.json": layout}
    return {name: json.dumps(schema, indent=2) + "\n" for name, schema in named.items()}


def _schema(model: type[BaseModel]) -> dict[str, Any]:
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return schema | _as_yaml_sees_it(model.model_json_schema())


def _as_yaml_sees_it(schema: dict[str, Any]) -> dict[str, Any]:
    """Editors type `true` and `3` before they validate, where the loader keeps them as text."""
    if schema.get("type") == ["string", "number"]:
        schema["type"] = ["string", "number", "boolean"]
    schema.pop("title", None)  # it only repeats the key
    default = schema.get("default")
    if default is None or (isinstance(default, list) and schema.get("type") != "array"):
        schema.pop("default", None)  # not in a form that can be typed
    inner = [*schema.get("anyOf", ()), schema.get("items"), schema.get("additionalProperties")]
    for part in (*inner, *schema.get("properties", {}).values(), *schema.get("$defs", {}).values()):
        if isinstance(part, dict):
            _as_yaml_sees_it(part)
    return schema
