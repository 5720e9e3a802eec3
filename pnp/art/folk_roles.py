"""Who a few words describe: their build, face, dress and colours, from folk/roles.toml."""

from __future__ import annotations

import hashlib
import re
import tomllib
from collections.abc import Iterator
from functools import cache

from pnp import resources
from pnp.art.standins import held_by

Traits = dict[str, str]

FOLDER = resources.TEMPLATES / "art" / "folk"
_TODAY, _FUTURE = ("", "city"), ("space", "planet", "colony")  # lands
_TONES = {"horror": "gloomy", "noir": "gloomy", "storybook": "cheery", "party": "cheery"}
_LEAST_ENDING = 4  # letters: a Goldsmith is a smith


def described(name: str, kind: str, flavor: str, look: str, land: str, *, long_ago: bool) -> str:
    """The words for a card's person, as a layout's `person` takes them."""
    pronoun = "".join(re.findall(r"\b(?:s?he|his|her)\b", flavor.casefold())[:1])
    if long_ago or (look, land) == ("fullart", ""):
        era = ""
    elif look == "scifi" or land in _FUTURE:
        era = "future"
    else:
        era = "today" if look == "noir" or land in _TODAY else ""
    phrases = [
        phrase.replace(",", " ") for phrase in (name, kind, pronoun, era, _TONES.get(look, ""))
    ]
    is_free = "hold" not in _settled(", ".join(phrases))
    if is_free and (icon := held_by(name, long_ago=not era)):
        phrases.append(f"holding {icon}")
    return ", ".join(filter(None, phrases))


def traits_of(person: str) -> Traits:
    """`person` is a name, and then any of a type, an era, `facing left` and `holding ICON`."""
    return {key: value for key, value in _settled(person).items() if value != "-"}


def _settled(person: str) -> Traits:
    name, *phrases = (phrase.strip() for phrase in person.casefold().split(","))
    told = dict(phrase.split(None, 1) for phrase in phrases if re.match(r"(fac|hold)ing ", phrase))
    era = next((phrase for phrase in phrases if phrase in ("today", "future")), "past")
    kind = " ".join(phrase for phrase in phrases if phrase.partition(" ")[0] not in told)
    traits = {"era": era} | ({"hold": told["holding"]} if "holding" in told else {})

    def settle(line: str) -> None:
        for key, _, choices in (one.partition("=") for one in line.split()):
            digest = hashlib.blake2b(f"{key} {name}".encode(errors="replace"), digest_size=4)
            options = choices.split("|")
            traits.setdefault(key, options[int.from_bytes(digest.digest()) % len(options)])

    if told.get("facing") in ("left", "right"):
        traits["facing"] = told["facing"]
    own, typed = _words(name), _words(kind)
    tables = {"past": ["roles"], "today": ["today", "roles"]}.get(era, [era, "today", "roles"])
    roles = (line for words in (own, typed) for one in tables for line in _lines(one, words))
    for line in (*_lines("traits", own), *_lines("traits", typed), next(roles, "")):
        settle(line)
    for condition, line in _implied():
        tests = (one.split("=") for one in condition.split())
        if all(traits.get(key, "") in values.split("|") for key, values in tests):
            settle(line)
        if traits.get("sex") == "man" and traits.get("age") in ("grown", "old"):
            traits = {k[4:]: v for k, v in traits.items() if k.startswith("men.")} | traits
    return traits


def _words(phrase: str) -> set[str]:
    """With the endings that are known words. A King's Guard is no king, nor is a Son of a King."""
    own = re.sub(r"\w+['’]s\b| of .*", " ", phrase)
    found = set()
    for word in re.findall(r"[^\W\d_]{1,30}", own):
        forms = (word, word.removesuffix("s"), re.sub(r"(wo)?m[ae]n$", "man", word))
        endings = (form[at:] for form in forms for at in range(3, len(form) - _LEAST_ENDING + 1))
        known = [form for form in forms if form in _known()]
        found.update(known or [end for end in endings if end in _known()][:1])
        if re.search(r"(wom[ae]n|[^n]ess|wife|maid(en)?|girl)$", word) or (
            not known and word.endswith("a")
        ):
            found.add("woman")
        elif re.search(r"...(m[ae]n|boy)$", word) and word not in ("human", "shaman"):
            found.add("man")
    return found


def _lines(table: str, words: set[str]) -> Iterator[str]:
    return (line for own, line in _tables()[table].items() if not words.isdisjoint(own.split()))


@cache
def _known() -> frozenset[str]:
    return frozenset(" ".join(own for table in _tables().values() for own in table).split())


@cache
def _implied() -> list[list[str]]:
    return list(tomllib.loads((FOLDER / "implied.toml").read_text(encoding="utf-8"))["rules"])


@cache
def _tables() -> dict[str, dict[str, str]]:
    return tomllib.loads((FOLDER / "roles.toml").read_text(encoding="utf-8"))
