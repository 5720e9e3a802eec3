"""A game as pieces to cut out: cards, tokens, boards, dice and boxes. Nothing is drawn here."""
