"""The reportlab engine: YAML layouts and drawing functions."""
