"""The live proof: watch a game's files, redraw what changed, and serve it to a browser."""
