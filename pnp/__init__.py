"""Print-and-play games from one folder. docs/reference/python.md describes these public names.

It imports nothing: under `python -m pnp`, a game's folder is on the path until `__main__` runs.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pnp.api import Diagnostic, GameError, __version__, build, check, load

__all__ = ["Diagnostic", "GameError", "__version__", "build", "check", "load"]


def __dir__() -> list[str]:
    return __all__


if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'pnp' has no attribute '{name}'")
        import pnp.api

        return getattr(pnp.api, name)
