"""Fonts, icons, colours and pictures."""
