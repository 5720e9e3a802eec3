"""The flags that several commands share, so that they mean the same everywhere."""

from __future__ import annotations

import re
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from pnp.cli.output import progress_bar, quote_lines_from
from pnp.cli.repeats import refuse_repeats
from pnp.geometry.units import CARD_SIZES, PAPER_SIZES, parse_grid, parse_length, parse_size
from pnp.loading.source import game_folder
from pnp.pipeline.options import Options
from pnp.storage.cache import Cache
from pnp.storage.workers import Runner, useful_workers

if TYPE_CHECKING:
    from pnp.model.game import Game
    from pnp.pipeline.run import Run

Command = TypeVar("Command", bound=Callable[..., Any])

_DECK_KEYS = (
    "sheet",
    "encoding",
    "delimiter",
    "header",
    "header_row",
    "key",
    "skip",
    "private",
    "skip_rows",
    "only_rows",
    "keep_rows",
    "hidden_rows",
    "as_typed",
    "repair",
    "copies",
    "overflow",
    "for",
    "markup",
    "columns",
    "quantity",
    "size",
    "shape",
    "look",
    "front",
    "back",
    "art",
    "image_bleed",
    "extend_bleed",
)
_PRINT_KEYS = (
    "paper",
    "flip",
    "duplex",
    "gutter",
    "grid",
    "margin",
    "cut_marks",
    "back_marks",
    "back_marks_only",
    "fold_lines",
    "cutter",
    "low_ink",
    "stamp",
)


def _together(*options: Callable[[Any], Any]) -> Callable[[Command], Command]:
    def apply(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return apply


def _checked(parse: Callable[[str], object]) -> Callable[[Any, Any, str | None], str | None]:
    """A callback that keeps the text, and calls the flag wrong if it does not parse."""

    def check(_context: object, _option: object, text: str | None) -> str | None:
        try:
            if text is not None:
                parse(text)
        except ValueError as error:
            raise click.BadParameter(str(error)) from None
        return text

    return check


def _paper(text: str) -> None:
    if len(parse_size(text, PAPER_SIZES)) != 2:
        raise ValueError(f'"{text}" must have two lengths, as in 210 x 297 mm')


def _gap(text: str) -> None:
    if parse_length(text) < 0:
        raise ValueError(f"{text} is negative")


def _columns(_context: object, _option: object, pairs: tuple[str, ...]) -> dict[str, str] | None:
    if not all("=" in pair for pair in pairs):
        raise click.BadParameter('write FIELD=COLUMN, as in --column "name=Card title"')
    return dict(pair.split("=", 1) for pair in pairs) or None


def _header(_context: object, _option: object, names: str | None) -> list[str] | None:
    return [name.strip() for name in names.split(",")] if names else None


def _repeatable(flag: str, metavar: str, help: str, *name: str) -> Callable[[Any], Any]:
    return click.option(
        flag,
        *name,
        metavar=metavar,
        multiple=True,
        callback=lambda _context, _option, names: list(names),
        help=f"{help} Repeatable.",
    )


def _for_decks(context: click.Context, _option: object, entries: tuple[str, ...]) -> dict[str, Any]:
    """Each deck's flags are read as the command's own are."""
    words: dict[str, list[str]] = {}
    for entry in entries:
        if not (match := re.fullmatch(r"([^:]+):-*([\w-]+)=(.*)", entry, re.DOTALL)):
            raise click.BadParameter("write DECK:FLAG=VALUE, as in --for heroes:size=tarot")
        words.setdefault(match[1], []).append(f"--{match[2].replace('_', '-')}={match[3]}")
    own = [one for one in context.command.params if one.name in set(_DECK_KEYS) - {"for", "look"}]
    command, settings = click.Command("--for", params=own), {}
    for deck, given in words.items():
        refuse_repeats(command, given, context)
        flags = command.make_context("--for", given, context).params
        settings[deck] = {key: value for key, value in flags.items() if value}
    return settings


game_argument = click.argument("game")
lang_option = click.option("--lang", metavar="LANG", help="Use this translation, such as fr.")
format_option = click.option(
    "--format",
    "output_format",
    type=click.Choice(["text", "json"]),
    default="text",
    help="How to print the result.",
)
output_option = click.option(
    "-o",
    "--output",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Where to write; by default, under output/.",
)
pdf_option = click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    metavar="PATH",
    help="The PDF to write, or its folder.",
)
paper_option = click.option(
    "--paper",
    metavar="SIZE",
    callback=_checked(_paper),
    help="a4, letter, a3, universal (fits A4 and Letter) or a size.",
)
flip_option = click.option(
    "--flip",
    type=click.Choice(["long", "short"]),
    help="The edge on which the printer turns the sheet.",
)
printer_option = click.option(
    "--printer", metavar="NAME", help="Move backs by this saved printer's offset."
)
size_option = click.option(
    "--size",
    metavar="SIZE",
    callback=_checked(lambda text: parse_size(text, CARD_SIZES)),
    help="The cards' size, such as tarot.",
)
low_ink_option = click.option(
    "--low-ink", is_flag=True, default=None, help="The edition that spares ink."
)
only_option = click.option(
    "--only",
    metavar="NAME",
    multiple=True,
    help="Just this component, deck list, card, DECK/CARD or FIELD=VALUE. Repeatable.",
)
art_option = click.option(
    "--art",
    type=click.Choice(["auto", "none"]),
    help="With auto, a card with no picture gets a stand-in.",
)
no_cache_option = click.option(
    "--no-cache", is_flag=True, help="Neither use nor keep earlier work."
)
force_option = click.option(
    "--force", is_flag=True, help="Write the files even if the game has errors."
)

# Pass what each of these two gives, as keywords, to `options_from` or `start_run`.
reading_options = _together(
    lang_option,
    _repeatable("--sheet", "NAME", "A tab to print; by default, each tab of cards."),
    click.option("--encoding", metavar="NAME", help="The card file's encoding, if not UTF-8."),
    click.option("--delimiter", metavar="CHARACTER", help="What parts the cells of a CSV file."),
    click.option(
        "--header",
        metavar="A,B,…",
        callback=_header,
        help="Name the columns of a file with no header row.",
    ),
    click.option(
        "--header-row",
        metavar="N",
        type=click.IntRange(min=1),
        help="The row that holds the headings.",
    ),
    _repeatable("--key", "NAME", "A list to print: a key of a YAML or JSON file, or a column."),
    _repeatable("--skip", "COLUMN", "Leave this column out."),
    _repeatable("--private", "COLUMN", "Keep this column out of every print and export."),
    _repeatable(
        "--skip-row", "ROW", "Leave out the rows of this name, or COLUMN=VALUE.", "skip_rows"
    ),
    _repeatable("--only-row", "ROW", "Leave out all but these rows.", "only_rows"),
    _repeatable("--keep-row", "ROW", "These rows are cards, whatever they look like.", "keep_rows"),
    click.option(
        "--hidden-rows", type=click.Choice(["skip", "print"]), help="What becomes of hidden rows."
    ),
    _repeatable("--as-typed", "COLUMN", "Print this column as it stands, though it looks damaged."),
    _repeatable("--repair", "DAMAGE", "Repair this, as a question offers: accents, month-day…"),
    click.option(
        "--markup",
        type=click.Choice(["pnp", "html"]),
        help="With html, read <b>, <i>, <br>, entities, \\n and %n in card text.",
    ),
    click.option(
        "--column",
        "columns",
        metavar="FIELD=COLUMN",
        multiple=True,
        callback=_columns,
        help="Read a field from this column. Repeatable.",
    ),
    click.option(
        "--quantity", metavar="COLUMN", help="The column that holds the number of copies."
    ),
    click.option("--copies", metavar="N", help="The copies of each card that does not say."),
    click.option(
        "--for",
        metavar="DECK:FLAG=VALUE",
        multiple=True,
        callback=_for_decks,
        help="A flag for one deck alone, as in heroes:size=tarot. Repeatable.",
    ),
)
design_options = _together(
    size_option,
    click.option(
        "--shape",
        type=click.Choice(["rectangle", "triangle", "hexagon", "circle"]),
        help="The cards' shape.",
    ),
    click.option("--look", metavar="LOOK", help="One look for the whole game, such as fantasy."),
    click.option(
        "--front", metavar="TEMPLATE", help="A look, or another template, for the fronts."
    ),
    click.option("--back", metavar="TEMPLATE", help="A look, template or picture for the backs."),
    art_option,
    click.option(
        "--overflow",
        type=click.Choice(["error", "back"]),
        help="With back, a text that is too long goes on over the card.",
    ),
)
printing_options = _together(
    design_options,
    click.option(
        "--image-bleed",
        metavar="LENGTH",
        callback=_checked(_gap),
        help="The bleed that finished pictures have; by default, told from their shape.",
    ),
    click.option(
        "--extend-bleed", is_flag=True, default=None, help="Make the bleed from the art's edges."
    ),
    paper_option,
    flip_option,
    click.option(
        "--duplex",
        type=click.Choice(["auto", "manual", "manual-reversed", "gutterfold", "fold", "none"]),
        help="How backs get behind fronts.",
    ),
    click.option(
        "--gutter", metavar="LENGTH", callback=_checked(_gap), help="The gap between pieces."
    ),
    click.option(
        "--grid",
        metavar="COLUMNSxROWS",
        callback=_checked(parse_grid),
        help="The cards on a sheet, such as 3x2.",
    ),
    click.option(
        "--margin",
        metavar="LENGTH",
        callback=_checked(_gap),
        help="The edge of the paper that stays clear.",
    ),
    click.option(
        "--cut-marks",
        type=click.Choice(["auto", "ticks", "crosses", "lines", "none"]),
        help="How the cuts are shown.",
    ),
    click.option("--back-marks", is_flag=True, default=None, help="Show the cuts on backs too."),
    click.option(
        "--back-marks-only", is_flag=True, default=None, help="Show the cuts on backs alone."
    ),
    click.option(
        "--fold-lines", is_flag=True, default=None, help="Draw folds across dice and boxes."
    ),
    click.option(
        "--cutter",
        type=click.Choice(["none", "silhouette", "cricut"]),
        help="Lay the sheets out for this cutting machine.",
    ),
    low_ink_option,
    click.option(
        "--stamp", is_flag=True, default=None, help="Print each card's id and the version on it."
    ),
    only_option,
    printer_option,
    no_cache_option,
)


def options_from(**flags: Any) -> Options:
    """Call it inside a command: the progress bar closes when the command ends."""
    offset = (0.0, 0.0)
    if flags.get("printer"):
        from pnp.storage.printers import load_printer

        offset = load_printer(flags["printer"]).offset
    progress = click.get_current_context().with_resource(progress_bar())
    return Options(
        lang=flags.get("lang"),
        deck={key: flags[key] for key in _DECK_KEYS if flags.get(key)},
        printing={key: flags[key] for key in _PRINT_KEYS if flags.get(key)},
        only=tuple(flags.get("only", ())),
        back_offset=offset,
        dpi=flags.get("dpi") or 300,
        cache=Cache() if flags.get("no_cache") else Cache.default(),
        runner=Runner(useful_workers(), progress),
    )


def start_run(game: str, **flags: Any) -> Run:
    from pnp.pipeline.run import Run

    quote_lines_from(game_folder(game))
    return Run(game, options_from(**flags))


def open_game(game: str, **flags: Any) -> Game:
    """A game that loaded with no errors, as its designer sees it. Raises GameError."""
    run = start_run(game, **flags)
    run.require_no_errors()
    return run.game.with_private()
