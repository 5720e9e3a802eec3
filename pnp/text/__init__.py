"""Card text: its markup and its setting."""
