"""A flag that is given twice is never dropped."""

from collections import Counter

import click


def refuse_repeats(command: click.Command, words: list[str], parent: click.Context) -> None:
    """Of a flag that takes one value and is given two, click would keep only the last."""
    ctx = click.Context(command, parent, command.name)
    given = command.make_parser(ctx).parse_args(list(words))[2]
    for option, count in Counter(given).items():
        if (
            count > 1
            and isinstance(option, click.Option)
            and not (option.multiple or option.is_flag)
        ):
            ctx.fail(f"{option.opts[-1]} is given {count} times, and takes one value.")
