"""The WeasyPrint engine: HTML templates."""
