"""`python -m pnp`, which Python starts with the current folder on the path."""

import os
import sys

if __name__ == "__main__":
    # pathlib is not yet loaded, and could be a file of the game's.
    holds_pnp = os.path.dirname(os.path.dirname(__file__))  # noqa: PTH120
    if not sys.flags.safe_path and sys.path[0] != holds_pnp:
        del sys.path[0]

    from pnp.cli.main import main

    main()
