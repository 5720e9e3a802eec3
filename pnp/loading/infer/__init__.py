"""Every vocabulary and every guess about a card file. Each is written down in the plan."""
