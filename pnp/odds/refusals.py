"""The errors for an invalid question and for one that is too large, and the limits on work."""

from pnp.diagnostics import Problem

MAX_LENGTH = 1000  # characters in an expression
MAX_DEPTH = 25  # brackets, calls and signs inside one another
MAX_POOL = 1000  # dice in a roll, or cards in a draw
MAX_SIDES = 10_000
MAX_DIGITS = 18  # in an outcome
MAX_BITS = 10_000  # in a denominator: Python will not print an integer much longer
MAX_STEPS = 1_000_000  # a step is about one multiplication and one dictionary update


def invalid(message: str, hint: str = "") -> Problem:
    return Problem("odds-invalid", message, hint)


def too_large(
    message: str = "These odds take too much work to calculate exactly.",
    hint: str = "Use fewer dice or cards, or dice with fewer sides.",
) -> Problem:
    return Problem("odds-too-large", message, hint)


class Budget:
    """Counts steps, not seconds, so that every computer refuses the same questions."""

    def __init__(self) -> None:
        self._left = MAX_STEPS

    def spend(self, steps: int, ways: int = 1) -> None:
        """Pay for `steps` operations on integers as large as `ways`."""
        bits = ways.bit_length()
        self._left -= steps * (1 + bits * bits // 2_000_000)
        if self._left < 0 or bits > MAX_BITS:
            raise too_large()
