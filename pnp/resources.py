"""Where the bundled assets are: inside the package in a wheel, beside it in a checkout."""

import os
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

VERSION = "0.1.0"

PACKAGE = Path(__file__).resolve().parent
_ROOT = PACKAGE / "bundled" if (PACKAGE / "bundled").is_dir() else PACKAGE.parent

TEMPLATES = _ROOT / "templates"
LOOKS = TEMPLATES / "looks"
FONTS = _ROOT / "fonts"
PROFILES = _ROOT / "profiles"
EXAMPLES = _ROOT / "data"


def files_under(folder: Path | str, *endings: str) -> Iterator[os.DirEntry[str]]:
    """At any depth. Every build looks at hundreds, for which `Path.rglob` is five times as slow."""
    for entry in list(os.scandir(folder)):
        if entry.is_dir():
            if entry.name != "__pycache__":
                yield from files_under(entry.path, *endings)
        elif entry.name.endswith(endings):
            yield entry


def example_names() -> list[str]:
    return sorted(path.parent.name for path in EXAMPLES.glob("*/game.yaml"))


@cache
def bundled_templates() -> Mapping[str, str]:
    """Each bare word that names a bundled template, with its file's path under TEMPLATES."""
    files = sorted(TEMPLATES.iterdir())
    named = {path.stem: path.name for path in files if path.suffix in (".html", ".yaml")}
    return named | {name: f"{LOOKS.name}/{name}.yaml" for name in look_names()}


@cache
def look_names() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in LOOKS.glob("*.yaml")))


@cache
def art_table(*names: str) -> dict[str, Any]:
    """These TOML files of templates/art/, read once, as one table. Do not change it."""
    import tomllib

    files = (TEMPLATES / "art" / f"{name}.toml" for name in names)
    return tomllib.loads("\n".join(file.read_text(encoding="utf-8") for file in files))
