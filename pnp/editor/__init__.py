"""`pnp edit`: the preview's server, with routes that print one card and change a game's files."""
