"""Print-and-play games from one folder. These names are the public API; see docs/python.md."""

from pnp.api import build, check, load
from pnp.diagnostics import Diagnostic, GameError
from pnp.resources import VERSION as __version__

__all__ = ["Diagnostic", "GameError", "__version__", "build", "check", "load"]
