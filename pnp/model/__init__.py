"""What a game is. These classes are also the schema of game.yaml."""
