# One part of the ornament of the game's look, filling the box that includes it. `part` says which:
#
#   cover    A whole face, to its bleed: art, the `title`, and a `tagline` that may be blank. Its lowest
#            12% is left plain, for a line of text in `game.look.on_ground`. It sets its own scale.
#   ground   `game.look.ground` and a quiet pattern, to the bleed. Text on it is `game.look.on_ground`.
#   frame    A border with its corners, on the ground. It keeps within 3 mm of the box's sides.
#   divider  A small rule, drawn for 25 x 3 mm, in the colour `line`.
#   skyline  A strip of scenery in the colour `line`, standing on the foot of a box about 8 mm tall.
#   badge    The emblem in its medallion, as large as fits.
#
# Lengths suit a face of 63 x 88 mm, so give a larger one a `scale`. Each part has its own low-ink form.
boxes:
  - {include: looks/ornaments/none.yaml}
