# A token of any shape: its `value` and `icon` large, over its `text` or `name`.
# As a back, it prefers `back_value`, `back_icon`, `back_text`, `back_color` and `back_ink`.
font: "{{ look.figure_font }}"
bold: true
align: center
valign: middle
leading: 1.05
let:
  pt: 2.835  # points in a millimetre
  look: "{{ game.look }}"
  # pnp works this out for a set whose template is `token`.
  set: "{{ token if token is defined and token is mapping and 'letters' in token else none }}"
  turned: >-
    {{ side == 'back' and (card.get('back_value') is filled or card.get('back_icon') is filled
       or card.get('back_text') is filled) }}
  own: "{{ 'back_' if turned else '' }}"
  value: "{{ card.get(own ~ 'value', '') ~ '' }}"
  icon: "{{ (card.get(own ~ 'icon', '') ~ '') | trim('{} ') }}"
  text: "{{ card.get(own ~ 'text', '') ~ '' }}"
  recolored: "{{ side == 'back' and card.get('back_color') is filled }}"
  plain: "{{ set.color if set and not turned else look.piece }}"  # a back of its own gives nothing away
  ground: >-
    {{ card.back_color if recolored
       else card.get('color') or game.theme.colors.get(card.get('type', '') ~ '') or plain }}
  chosen: "{{ (side == 'back' and card.get('back_ink')) or (not recolored and card.get('ink')) }}"
  pen: >-
    {{ (ground if (ground | ink) == '#ffffff' else 'black') if low_ink
       else chosen or (look.paper if look.name and ground | ink == '#ffffff'
                       else look.ink if look.name and ground == plain else ground | ink) }}
  x: "{{ face.center[0] }}"
  y: "{{ face.center[1] }}"
  whole: "{{ min(face.height - y, x) }}"
  rim: "{{ whole * 0.05 }}"
  inset: "{{ min(face.safe, whole / 2) + 1.8 * rim }}"
  r: "{{ whole - inset }}"
  name: "{{ '' if turned else card.get('name', '') ~ '' }}"
  spare: "{{ face.width - 2 * inset if face.shape == 'rectangle' else 0 }}"
  # A name gives way to a text, and on a small token to a value or an icon. It comes back, if it
  # has room, in a set where only their names tell two tokens apart.
  gives_way: "{{ text or (value or icon) and r < 6 }}"
  has_room: "{{ r >= 4.4 and (name ~ text) | length * 1.15 <= (spare or 1.6 * r) * (1 if value or icon else 2) }}"
  marks: "{{ ['value', 'icon', 'text', 'color'] | select('in', card) | list }}"
  named: >-
    {{ name and (not gives_way or has_room and name != text
       and deck.distinct('name', *marks) | length > deck.distinct(marks[0], *marks) | length) }}
  caption: "{{ name ~ ' ' ~ text if named and text else name if named else text }}"
  stacked: "{{ caption and (value or icon) }}"
  head: "{{ r * ((1.12 if look.name and not value else 1.05) if stacked else 1.45) }}"
  top: "{{ y - (head - 0.23 * r if stacked else head / 2) }}"
  is_dark: "{{ ground | ink == '#ffffff' }}"
  dressed: "{{ look.name and ground == plain != '#ffffff' }}"
  # The token of whoever begins carries the game's emblem.
  crested: >-
    {{ look.name and look.icon and not stacked and r >= 7 and face.shape != 'triangle'
       and caption | lower in ['first player', 'start player', 'starting player'] }}
  # Horror's round tokens are seals of wax, on black.
  wax: >-
    {{ (ground if ground != look.piece else look.accent if crested and look.accent | ink == ground | ink else ground | mix('white', 0.16))
       if dressed and look.name == 'horror' and not low_ink and face.shape in ['circle', 'hexagon'] and face.width < 1.2 * face.height }}
  line: >-
    {{ ground if low_ink and ground != '#ffffff'
       else look.trim if ground in look.pieces and ground == plain else ground | mix(pen, 0.55) }}
  # The look's own lettering is wide, so a set has it only if all its captions fit.
  letters: "{{ max(set.letters if set else 0, caption | length) }}"
  lettering: >-
    {{ (look.font if look.name == 'horror' and r < 7 else look.title_font) if letters <= (1.05 if stacked else 1.7) * r
       and (set.word if set else letters) <= 1.05 * r else look.label_font }}
color: "{{ pen }}"
background: "{{ 'white' if low_ink else look.ground if wax else ground }}"

boxes:
  - {if: dressed and not wax, shape: outline, gradient: radial, low_ink: hide,
     fill: ["{{ ground | mix('white', 0.16) }}", "{{ ground }}", "{{ ground | mix('black', 0.22 if is_dark else 0.05) }}"]}
  - {name: Wax, if: wax, x: "{{ x - r - 3.4 * rim }}", y: "{{ y - r - 3.4 * rim }}", width: "{{ 2 * r + 6.8 * rim }}", height: "{{ 2 * r + 6.8 * rim }}",
     include: looks/ornaments/any.yaml, let: {part: seal, line: ["{{ wax | mix('white', 0.14) }}", "{{ wax | mix('black', 0.3) }}"]}}
  - {name: Stamp, if: wax, shape: ellipse, x: "{{ x - 1.02 * r }}", y: "{{ y - 1.02 * r }}", width: "{{ 2.04 * r }}", height: "{{ 2.04 * r }}",
     fill: ["{{ wax | mix('black', 0.2) }}", "{{ wax | mix('white', 0.08) }}"], stroke: "{{ wax | mix('black', 0.45) }}", stroke_width: "{{ 0.6 * rim }}"}
  - {name: Seal, if: dressed and not wax, x: "{{ x - 1.02 * r }}", y: "{{ y - 1.02 * r }}", width: "{{ 2.04 * r }}", height: "{{ 2.04 * r }}",
     include: looks/ornaments/any.yaml, let: {part: seal, line: "{{ ground | mix('black', 0.25) if is_dark else ground | mix('white', 0.5) }}"}}
  - if: not look.name
    shape: "{{ 'rectangle' if face.shape == 'rectangle' else 'outline' }}"
    inset: "{{ inset - 1.3 * rim }}"
    radius: "{{ whole / 6 }}"
    stroke: "{{ line }}"
    stroke_width: "{{ rim }}"
  - if: look.name and not wax
    include: looks/ornaments/any.yaml
    let: {part: rim, gap: "{{ inset - 1.3 * rim }}", weight: "{{ rim }}"}

  - if: icon and not value
    icon: "{{ icon }}"
    x: "{{ x - head / 2 }}"
    y: "{{ top }}"
    width: "{{ head }}"
    height: "{{ head }}"
  - if: value
    let: {span: "{{ spare or r * (1.4 if stacked else 1.65) }}"}
    text: "{{ value ~ ('{' ~ icon ~ '}' if icon else '') }}"
    size: "{{ max(6, 0.96 * head * pt) }}"
    shadow: "{{ ground | mix('black' if is_dark else 'white', 0.7) if dressed and not low_ink }}"
    shadow_offset: [3%, 4%]
    x: "{{ x - span / 2 }}"
    y: "{{ top }}"
    width: "{{ span }}"
    height: "{{ head }}"

  - if: stacked
    let: {span: "{{ spare or r * (2.4 if face.shape == 'triangle' else 1.6) }}"}
    text: "{{ caption }}"
    font: "{{ lettering }}"
    size: "{{ max(6, r * pt * (min(0.37, (1.7 if look.name == 'fantasy' and lettering == look.title_font else 2.8) / letters) if look.name else 0.4)) }}"
    x: "{{ x - span / 2 }}"
    y: "{{ y + 0.22 * r }}"
    width: "{{ span }}"
    height: "{{ r * (0.75 if spare else 0.5) }}"
  - if: crested
    boxes:
      - {icon: "{{ look.icon }}", x: "{{ x - 0.4 * r }}", y: "{{ y - 0.84 * r }}", width: "{{ 0.8 * r }}", height: "{{ 0.8 * r }}"}
      - {text: "{{ caption }}", font: "{{ lettering }}", size: "{{ 0.36 * r * pt }}", leading: 0.92,
         x: "{{ x - 0.66 * r }}", y: "{{ y }}", width: "{{ 1.32 * r }}", height: "{{ 0.8 * r }}"}
  - if: caption and not stacked and not crested
    # Two short words are centred as a block: lines that follow the shape would ride up to its widest part.
    let: {is_pair: "{{ face.shape in ['circle', 'hexagon'] and caption.split() | length == 2 and caption | length <= 1.4 * r }}"}
    font: "{{ lettering }}"
    size: "{{ max(6, r * pt * (0.6 if caption | length > 3 and '{' not in caption else 1.4)) }}"
    boxes:
      - {if: is_pair, text: "{{ caption }}", x: "{{ x - 0.8 * r }}", y: "{{ y - 0.6 * r }}", width: "{{ 1.6 * r }}", height: "{{ 1.2 * r }}"}
      - if: face.shape != 'triangle' and not is_pair
        text: "{{ caption }}"
        shape: outline
        inset: "{{ inset }}"
        padding: "{{ r * 0.1 if lettering != look.label_font }}"
      - if: face.shape == 'triangle'
        text: "{{ caption }}"
        points:
          - ["{{ x - r / sqrt(3) }}", "{{ y - r }}"]
          - ["{{ x + r / sqrt(3) }}", "{{ y - r }}"]
          - ["{{ x + r * sqrt(3) }}", "{{ y + r }}"]
          - ["{{ x - r * sqrt(3) }}", "{{ y + r }}"]
