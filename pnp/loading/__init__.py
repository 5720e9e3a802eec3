"""From a game's files to a Game, with every value's place kept."""
