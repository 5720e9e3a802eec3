"""`pnp odds`: the exact chance of a comparison, or a chart of a distribution."""

import json
from fractions import Fraction

import click
from rich.cells import cell_len

from pnp.cli.options import format_option, lang_option, open_game
from pnp.odds.evaluate import evaluate
from pnp.odds.naming import drawn_twice
from pnp.odds.results import Chance, Distribution, Outcome
from pnp.odds.syntax import parse

BAR_WIDTH = 40  # characters
LONGEST_FRACTION = 24  # characters; a chart with longer ones shows percentages alone
FULL_CHART = 60  # rows; a longer chart gathers each of its tails into one row
TAIL = Fraction(1, 10_000)

_TWO_HANDS = (
    "note: each draw is from a freshly shuffled deck, so these are two hands. To ask twice about "
    'one, name it: hand = draw(7, deck); count(hand, type="Land") >= 2 '
    "and count(hand, cost <= 2) >= 1"
)


# An expression may begin with a minus sign.
@click.command("odds", context_settings={"ignore_unknown_options": True})
@click.argument("expression")
@click.option("--game", metavar="GAME", help="Use this game's dice and decks.")
@lang_option
@format_option
def command(expression: str, game: str | None, lang: str | None, output_format: str) -> None:
    """Work out the exact odds of a roll or a draw.

    \b
    pnp odds "3d6 + 2 >= 4d6"
    pnp odds "4d6 keep highest 3"
    pnp odds "pairs(6d6) == 3"
    pnp odds "draw(7, 60, copies=4) >= 1"
    pnp odds 'draw(5, cards, type="Spell") >= 2' --game my-game
    """
    if game is None:
        answer = evaluate(expression)
    else:
        from pnp.scope.names import game_names

        answer = game_names(open_game(game, lang=lang))["odds"](expression)
    if drawn_twice(parse(expression)):
        click.echo(_TWO_HANDS, err=True)
    if output_format == "json":
        click.echo(json.dumps({"expression": expression, **_as_json(answer)}, indent=2))
    elif isinstance(answer, Chance):
        click.echo(f"{answer} ({answer.percent})")
    else:
        click.echo(_chart(answer))


def _as_json(answer: Chance | Distribution) -> dict[str, object]:
    if isinstance(answer, Chance):
        return {**_number(answer), "percent": answer.percent}
    return {
        "outcomes": [{"outcome": key, **_as_json(chance)} for key, chance in answer.items()],
        "mean": _number(answer.mean) if answer.is_numeric else None,
    }


def _number(number: Fraction) -> dict[str, object]:
    # Text, because many JSON readers round a long integer.
    return {"fraction": str(number), "decimal": float(number)}


def _chart(distribution: Distribution) -> str:
    rows = [(str(outcome), chance) for outcome, chance in _rows(distribution)]
    label_width = max(cell_len(label) for label, _ in rows)
    percent_width = max(len(chance.percent) for _, chance in rows)
    fraction_width = max(len(str(chance)) for _, chance in rows)
    tallest = max(chance for _, chance in rows)
    lines = []
    for label, chance in rows:
        cells = [" " * (label_width - cell_len(label)) + label, chance.percent.rjust(percent_width)]
        if fraction_width <= LONGEST_FRACTION:
            cells.append(str(chance).rjust(fraction_width))
        lines.append("  ".join([*cells, "█" * round(BAR_WIDTH * chance / tallest)]).rstrip())
    if distribution.is_numeric:
        lines += ["", f"Mean: {_mean(distribution.mean)}"]
    return "\n".join(lines)


def _mean(mean: Fraction) -> str:
    if mean.denominator == 1:
        return str(mean)
    decimal = f"{float(mean):.2f}"
    return f"{mean} ({decimal})" if len(str(mean)) <= LONGEST_FRACTION else f"about {decimal}"


def _rows(distribution: Distribution) -> list[tuple[Outcome, Chance]]:
    rows = list(distribution.items())
    if len(rows) > FULL_CHART and distribution.is_numeric:
        rows = _gather_tail(_gather_tail(rows, "<=")[::-1], ">=")[::-1]
    return rows


def _gather_tail(rows: list[tuple[Outcome, Chance]], sign: str) -> list[tuple[Outcome, Chance]]:
    gathered, count = Fraction(0), 0
    while gathered + rows[count][1] < TAIL:
        gathered += rows[count][1]
        count += 1
    if count < 2:
        return rows
    return [(f"{sign} {rows[count - 1][0]}", Chance(gathered)), *rows[count:]]
