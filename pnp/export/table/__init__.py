"""A game laid out on a virtual table, in one file with its pictures."""
