"""Templates as files: which one a name means, and what it asks of a card."""
