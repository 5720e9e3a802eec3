"""What a game may ask for. Each is far above real use; docs/reference/limits.md lists them."""

MB = 1024 * 1024

TEXT_FILE_BYTES = 16 * MB
ASSET_FILE_BYTES = 256 * MB
WORKBOOK_EXPANDED_BYTES = 1024 * MB
WORKBOOK_PART_BYTES = 128 * MB  # of one sheet, without its empty cells
DOWNLOAD_BYTES = 64 * MB
DOWNLOAD_SECONDS = 60.0
UPLOAD_BYTES = 64 * MB  # a file that the editor adds, changes or removes
HISTORY_BYTES = 256 * MB  # of the versions that the editor keeps of one game's files, compressed
DROPPED_BYTES = 1024 * MB  # all the files that a game is started from in the editor
TABLE_CELLS = 2_000_000
TABLE_COLUMNS = 2_000  # that are filled, in one row
NESTING = 40
VALUES = 1_000_000  # in one YAML or JSON file, with its aliases expanded
FIELD_CHARACTERS = 20_000
CARD_COPIES = 10_000
TOTAL_COPIES = 50_000
PLAYERS = 100
IMAGE_PIXELS = 120_000_000
SVG_ELEMENTS = 100_000  # with every <use> expanded
LENGTH_MM = 2000.0
OUTLINE_POINTS = 5_000  # in one outline, hole or fold; a curve is 16
POWER_BITS = 4096
REPEAT_ITEMS = 100_000
LOOP_STEPS = 1_000_000
TEMPLATE_SECONDS = 5.0  # of processor time, to fill in one face or rulebook
PATTERN_SECONDS = 3.0  # for a field's `pattern` to judge its whole column
TEMPLATE_OUTPUT_CHARACTERS = 2_000_000
FACE_BOXES = 5_000  # HTML elements or layout boxes on one face
FIGURE_PIECES = 300  # in one picture of a rulebook
STYLE_FETCHES = 500  # style sheets and fonts loaded for one batch
CACHE_BYTES = 512 * MB
SCALED_PICTURE_BYTES = 2048 * MB  # kept beside the cache
