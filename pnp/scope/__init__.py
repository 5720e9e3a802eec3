"""The one set of names that templates, checks and the rulebook see."""
