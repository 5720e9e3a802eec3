"""The endings of picture files."""

RASTERS = (".png", ".jpg", ".jpeg", ".webp", ".gif")
PRINTABLE = (*RASTERS, ".svg")
# People take these for pictures too, so a message must say why they do not print.
UNPRINTABLE = (".tif", ".tiff", ".bmp", ".heic", ".heif", ".avif", ".jfif", ".pdf", ".psd")
PICTURES = (*PRINTABLE, *UNPRINTABLE)
