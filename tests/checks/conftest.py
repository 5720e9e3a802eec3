import json
import textwrap

import pytest


@pytest.fixture
def check(write_game, run_pnp):
    """check(game_yaml, files, *flags) gives what `pnp check` finds, less its notes."""

    def run(settings, files=None, *flags):
        result = run_pnp("check", write_game(settings, files), "--format", "json", *flags)
        found = json.loads(result.stdout)["diagnostics"]
        assert result.exit_code == any(one["severity"] == "error" for one in found)
        return [one for one in found if one["severity"] != "note"]

    return run


@pytest.fixture
def check_data(check):
    return lambda settings, files=None: check(textwrap.dedent(settings), files, "--data-only")
