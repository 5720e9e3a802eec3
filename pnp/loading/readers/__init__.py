"""Bytes to grids and trees. Readers say what a file holds, and guess nothing."""
