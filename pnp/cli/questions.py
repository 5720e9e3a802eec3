"""Questions on the terminal: each answer's flag or setting, and one line that answers them all."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import chain

from pnp.diagnostics import Diagnostic, plural
from pnp.loading.plan import DeckSettings, answered, as_yaml
from pnp.storage.shell import command_line


def choice_lines(question: Diagnostic) -> Iterator[str]:
    for choice in question.choices:
        way = command_line(*choice.flags) if choice.flags else as_yaml(choice.settings)
        yield f"{choice.label}:  {way}" if way else choice.label


def likeliest_answers(diagnostics: Sequence[Diagnostic], command: Sequence[str]) -> Iterator[str]:
    """Nothing unless a setting answers some question. `command` is the one that was run."""
    questions = [one for one in diagnostics if one.choices and one.severity == "error"]
    settled = [one for one in questions if one.choices[0].settings or one.choices[0].command]
    if not settled:
        return
    opening = "To take the first answer" + "s" * (len(settled) > 1)
    if rest := len(questions) - len(settled):
        opening = f"Mend the {plural(rest, 'fault')} that no setting can. {opening} of the rest"
    firsts = [one.choices[0] for one in settled]
    if any(one.flags or one.command for one in firsts):
        pairs = (zip(one.flags[::2], one.flags[1::2], strict=True) for one in firsts)
        flags = (word for pair in dict.fromkeys(chain(*pairs)) for word in _joined(*pair))
        yield f"{opening}, run:"
        yield "  " + command_line(
            *next((one.command for one in firsts if one.command), command), *flags
        )
        return
    decks: dict[str, DeckSettings] = {}
    for one in settled:
        name = one.component or ""
        decks[name] = answered(decks.get(name, {}), one.choices[0].settings)
    for name, settings in decks.items():
        yield f'{opening}, add to "{name}" in game.yaml:'
        yield from (f"  {as_yaml({key: value})}" for key, value in settings.items())


def _joined(flag: str, value: str) -> list[str]:
    """As one word, if the value starts with a dash and so looks like a flag."""
    return [f"{flag}={value}"] if value.startswith("-") else [flag, value]
