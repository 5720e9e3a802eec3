# A board or a mat: its `image`, or else a ground in its `color` under its `name`, and its `spaces`.
# Those are `squares`, `hexagons`, a numbered `track` round the edge or a winding `path`, with so
# many `columns` and `rows`.
low_ink: outline
font: "{{ game.look.title_font }}"
align: center
valign: middle
let:
  ground: "{{ card.get('color') or game.look.ground }}"
  kind: "{{ card.get('spaces', '') }}"
  across: "{{ card.get('columns') or 8 }}"
  down: "{{ card.get('rows') or 6 }}"
  u: "{{ min(face.width, face.height) / 100 }}"
  edge: "{{ face.safe + 3 * u }}"
  name: "{{ '' if card.get('image') else card.get('name', '') }}"
  head: "{{ 12 * u if name and kind and kind != 'track' else 0 }}"
  area: "{{ [edge, edge + head, face.width - 2 * edge, face.height - 2 * edge - head] }}"
  side: "{{ min(area[2] / across, area[3] / down) }}"
  ring: "{{ side + 2 * u if kind == 'track' else 0 }}"
  spaces: >-
    {{ [] if not kind
    else grid(across, down, within=area) if kind == 'squares'
    else hex_grid(across, down, within=area) if kind == 'hexagons'
    else track(1, 2 * (across + down) - 4, path='edge', within=area) if kind == 'track'
    else track(1, across * down, columns=across, within=area) if kind == 'path'
    else fail('the spaces of a board are squares, hexagons, track or path') }}
background: "{{ ground }}"
boxes:
  - {name: Picture, if: card.get('image'), image: "{{ card.image }}", bleed: true}
  - name: Frame
    if: not card.get('image')
    shape: outline
    inset: "{{ face.safe + u }}"
    stroke: "{{ game.look.accent }}"
    stroke_width: "{{ u / 3 }}"
  - name: Title
    text: "{{ name }}"
    x: "{{ edge + ring }}"
    right: "{{ edge + ring }}"
    y: "{{ edge + ring }}"
    height: "{{ head - u if head else face.height - 2 * (edge + ring) }}"
    size: "{{ (20 if head else 30) * u }}"
    bold: true
    color: "{{ ground | ink }}"
  - name: Space
    for: space in spaces
    at: "{{ space }}"
    fill: "{{ '#ffffff59' if card.get('image') and kind in ['squares', 'hexagons'] else game.look.paper }}"
    stroke: "{{ '#222222' if card.get('image') else ground | mix('gray', 0.3) }}"
    stroke_width: "{{ u / 4 }}"
    text: "{{ space.value if kind in ['track', 'path'] else '' }}"
    font: "{{ game.look.figure_font }}"
    size: "{{ max(space.height, 7) }}"
    color: "{{ game.look.ink }}"
