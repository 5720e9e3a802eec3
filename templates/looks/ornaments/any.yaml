# One part of the ornament of the game's look, filling the box that includes it. `part` says which:
#
#   cover    A whole face, to its bleed: art, the `title`, and a `tagline` that may be blank. Its lowest
#            12% is left plain, for parts/cover-facts.yaml. It sets its own scale. covers/ has its pieces.
#   ground   `game.look.ground` and a quiet pattern, to the bleed. Text on it is `game.look.on_ground`.
#   frame    A border with its corners, on the ground. It keeps within 3 mm of the box's sides.
#   title    The `title` in the look's lettering, at up to `points`.
#   logo     The same, with each line as large as it can be.
#   panel    A plate, for text in `game.look.on_panel`.
#   sheet    A plate of the colour `paper`, with the look's edge.
#   plaque   A banner of the colour `paper`, for a heading or a label.
#   window   The game's scenery at an `hour`, or else the look's `number`th; or a `vignette`.
#   distance The same, to the bleed, and dim where text goes.
#   mat      A table of the colour `paper`, which is of planks if it is `wood`.
#   badge    The emblem in its medallion, as large as fits.
#   divider  A small rule, drawn for 25 x 3 mm, in the colour `line`.
#   seal     A large shape in the colour `line`, to lie behind what a token shows.
#   stud     The look's smallest motif, in the colour `line`.
#   rim      A pattern in the colour `line` round a face of any shape, `gap` from its edge and `weight` wide.
#
# Lengths suit a face of 63 x 88 mm, so give a larger one a `scale`, and the same as `k`. So that corners keep
# their shape, give the box's width and height as `w` and `h`. Each part has its own low-ink form.
let:
  k: "{{ min(face.width / 63, face.height / 88) if part == 'cover' else k if k is defined else 1 }}"
  w: "{{ face.width / k if part == 'cover' else w if w is defined else 54 }}"
  h: "{{ face.height / k if part == 'cover' else h if h is defined else 30 }}"
  # A long title on a small face is set in the narrow font.
  is_cramped: "{{ part in ['cover', 'title'] and title | length > 60 * max(face.width, face.height) / 88 - 14 }}"
  look: "{{ dict(game.look, title_font=game.look.label_font) if is_cramped else game.look }}"
scale: "{{ k if part == 'cover' }}"
low_ink: outline
font: "{{ look.label_font if part == 'cover' and tagline | length > 70 * k ** 2 else look.font }}"
color: "{{ look.on_ground }}"
align: center
valign: middle
leading: 1.1
balance: true
polish: true
boxes:
  - {if: look.name == 'modern', include: looks/ornaments/modern.yaml}
  - {if: look.name == 'comic', include: looks/ornaments/comic.yaml}
  - {if: look.name == 'fantasy', include: looks/ornaments/fantasy.yaml}
  - {if: look.name == 'fullart', include: looks/ornaments/fullart.yaml}
  - {if: look.name == 'horror', include: looks/ornaments/horror.yaml}
  - {if: look.name == 'nature', include: looks/ornaments/nature.yaml}
  - {if: look.name == 'noir', include: looks/ornaments/noir.yaml}
  - {if: look.name == 'party', include: looks/ornaments/party.yaml}
  - {if: look.name == 'scifi', include: looks/ornaments/scifi.yaml}
  - {if: look.name == 'storybook', include: looks/ornaments/storybook.yaml}
  - {if: "look.name in ['playtest', 'blank']", include: looks/ornaments/pencil.yaml}
  - {if: not look.name, include: looks/ornaments/none.yaml}
