"""All that pnp knows of WeasyPrint, its private parts included.

The rest of pnp sees `document.DocumentMaker`, `markup.parse` and the measurements in `boxes`.
"""
