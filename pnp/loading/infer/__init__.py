"""The vocabularies and guesses about a card file. Each is written down in the plan."""
