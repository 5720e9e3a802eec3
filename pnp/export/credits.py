"""Whom a published file credits."""

from __future__ import annotations

from pnp.assets import icons
from pnp.export.job import ExportJob
from pnp.impose.captions import version_name
from pnp.model.game import Game
from pnp.scope.names import title_of


def game_title(game: Game) -> str:
    return title_of(game.origin.slug, game.title)


def credit_lines(job: ExportJob, *, short: bool = False) -> list[str]:
    """The game with its version, its author, and the icons' credit if it is owed."""
    game = job.game
    icon_credit = (icons.CREDIT if short else icons.full_credit()) * job.shows_icons
    lines = f"{game_title(game)} {version_name(game.version)}".strip(), game.author, icon_credit
    return list(filter(None, lines))
