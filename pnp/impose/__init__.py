"""Pieces to sheets: pure geometry, with no PDF library."""
