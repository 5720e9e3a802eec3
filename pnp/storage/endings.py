"""The endings of card files and of picture files."""

WORKBOOKS = (".xlsx", ".xlsm", ".ods")
TABLES = (".csv", ".tsv", ".txt")
CARD_FILES = (*TABLES, *WORKBOOKS, ".json", ".yaml", ".yml")

RASTERS = (".png", ".jpg", ".jpeg", ".webp", ".gif")
PRINTABLE = (*RASTERS, ".svg")
# People take these for pictures too, so a message must say why they do not print.
UNPRINTABLE = (".tif", ".tiff", ".bmp", ".heic", ".heif", ".avif", ".jfif", ".pdf", ".psd")
PICTURES = (*PRINTABLE, *UNPRINTABLE)


def any_of(endings: tuple[str, ...]) -> str:
    """A regular expression that matches one of these."""
    return rf"\.(?:{'|'.join(ending[1:] for ending in endings)})"
