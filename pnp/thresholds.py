"""Every line that the print checks draw between a sound print and a faulty one.

A share runs from 0 to 1, and a level from 0 to 255. docs/reference/checks.md gives the main ones.
"""

# Type and pictures
MIN_DPI = 200
SIZE_ROUNDING = 0.05  # pt by which type may fall short of `min_font_size`
STRETCH = 1.25  # times too wide or too tall, past which a circle is plainly an oval

# Type that is there to be seen, and not to be read
GIANT_TYPE = 48  # pt: it may be cropped, and be a backdrop to other text
BACKDROP_TIMES = 4  # a backdrop's size, in sizes of the text on it
BADGE_TIMES = 1.5  # the same for a symbol
WATERMARK_SIZE = 18  # pt, from which see-through type is a watermark
WATERMARK_OPACITY = 0.405  # at most
TEXTURE_OPACITY = 0.195  # under which a template's own watermark may lose whole letters
SHADOW_REACH = 0.2  # ems between a text and the copy that is its shadow

# Contrast, as a ratio of luminance
LARGE_TYPE = 14  # pt
LEAST_CONTRAST = 3  # under which text is hard to read
LEAST_CONTRAST_LARGE = 2
ILLEGIBLE_CONTRAST = 1.5  # under which it cannot be read...
OTHER_HUE = 130  # ...unless a channel differs by this many levels
INVISIBLE_CONTRAST = 1.1  # under which it cannot be meant as tone on tone
SAME_COLOR = 24  # levels: what is not read, such as an icon, is seen beyond this
FAINT_SHARE = 0.35  # of a text; a rule or a speck behind it is less

# Where text stands
PLACE_SLACK = 0.2  # mm by which it may leave the safe zone, or touch another text
AREA_SLACK = 0.05  # square mm of it that may lie outside a safe zone, or in a hole's
HOLE_SLACK = 0.4  # mm by which it may enter a hole's safe zone
EMPTY_CORNER = 0.08  # ems by which a run's quad is larger than its ink
TOUCHING = 0.15  # ems by which two quads may overlap before their letters do
COLLIDING = 0.02  # square ems that two texts share when their letters touch
JUMBLED = 0.15  # square ems that they share when neither can be read

# The share of its ink that a glyph or a picture may lose unremarked, by its role
HARMLESS_LOSS = {"text": 0.14, "code": 0.08, "symbol": 0.4, "art": 0.97, "pip": 0.9}
CUT_PIP = 0.08  # the same for one of a row, where the knife takes it
UNREADABLE_LOSS = 0.35  # of a glyph; with less lost it is damaged, but can be read
WHOLE_LOSS = 0.9  # from which it is gone, and not partly gone
HIDING_OPACITY = 0.75  # from which a cover hides
STRIKING_RULE = 0.13  # ems: a line this thin strikes text through, and does not hide it
SPECK = 0.2  # of its box, under which an icon's drawing is a speck
BAR_SLACK = 0.5  # mm by which a bar may pass the edge that cuts it

# What stands for something, and what is only a pattern
LARGEST_SYMBOL = 16  # mm, and at most half of the face's shorter side
SMALLEST_PIP = 1.5  # mm
FEWEST_PIPS, MOST_PIPS, MOST_PIP_ROWS = 3, 40, 4
WATERMARK_PICTURE = 102  # the level of opacity up to which a picture is a watermark
MOST_COUNTED, MOST_COUNTED_ROWS = 24, 3  # copies of a picture, past both of which it is a pattern
FEWEST_STREWN, PATTERN_SPREAD = 9, 0.6  # or this many, over this share of the face and off it

# Bleed
LEAST_BLEED = 0.75  # mm; less counts as none
ENOUGH_BLEED = 3  # mm that are looked at
LEAST_BARE_EDGE = 4  # mm along the trim
OTHER_GROUND, SAME_GROUND = 24, 6  # levels, in any of red, green and blue

# Pieces look alike if they are equal in this many pixels to a millimetre, or along a large one
TWIN_SCALE, TWIN_PIXELS = 3, 1200
