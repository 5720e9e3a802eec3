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
  is_dark: "{{ ground | ink == '#ffffff' }}"
  dressed: "{{ look.name not in ['', 'playtest', 'blank'] and not low_ink }}"
  pen: >-
    {{ (ground if is_dark else 'black') if low_ink
       else chosen or ((look.paper if is_dark else look.ink) if dressed else ground | ink) }}
  x: "{{ face.center[0] }}"
  y: "{{ face.center[1] }}"
  whole: "{{ min(face.height - y, x) }}"
  rim: "{{ whole * 0.05 }}"
  inset: "{{ max(min(face.safe, whole / 2) + 1.8 * rim, whole * 0.2 if dressed else 0) }}"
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
  # The look's own lettering is wide, so a set has it only if all its captions fit.
  letters: "{{ max(set.letters if set else 0, caption | length) }}"
  # In a look, a caption that one line holds is on a ribbon, under a picture.
  tall: "{{ max(3.3, whole * 0.32) }}"
  drop: "{{ whole * 0.5 }}"
  chord: >-
    {{ spare or (2.4 * r if face.shape == 'triangle' else
       2 * sqrt(max((whole - face.safe) ** 2 - (drop + tall * 0.38) ** 2, 0))) }}
  is_coin: "{{ set and set.is_coin and not turned and ground == plain }}"
  rows: "{{ caption.split() if caption.split() | length == 2 and caption | length * 1.6 > chord and whole >= 9 else [caption] }}"
  row: "{{ rows[0] if rows[0] | length >= rows[-1] | length else rows[-1] }}"
  has_ribbon: "{{ face.shape != 'polygon' and row | length * 1.18 <= chord and '\n' not in caption and not (value and rows | length > 1) }}"
  picture: "{{ icon or (set.icon if set and not turned and has_ribbon and not (is_coin and value) else '') }}"
  pictured: "{{ dressed and has_ribbon and picture }}"
color: "{{ pen }}"
background: "{{ 'white' if low_ink else ground }}"

boxes:
  - {name: Body, if: dressed, include: parts/token-relief.yaml}
  - name: Ring
    if: not dressed
    shape: "{{ 'rectangle' if face.shape == 'rectangle' else 'outline' }}"
    inset: "{{ inset - 1.3 * rim }}"
    radius: "{{ whole / 6 }}"
    stroke: "{{ ground if low_ink and ground != '#ffffff' else ground | mix(pen, 0.55) }}"
    stroke_width: "{{ rim }}"

  - name: Illustrated
    if: dressed and has_ribbon and (picture or value)
    let:
      more: "{{ (rows | length - 1) * tall * 0.68 }}"  # of a ribbon with two lines
      size: "{{ whole * (1.16 if caption else 1.36) - more }}"
      middle: "{{ y - (whole * 0.16 if caption else 0) - more / 2 }}"
      pale: "{{ chosen or look.paper }}"
      dark: "{{ ground | mix('#140a04', (0.3 if is_dark else 0.5 if look.name in ['storybook', 'party', 'modern'] and not is_coin else 0.68)) if pale | ink == '#000000' else ground | mix('white', 0.8) }}"
      widest: "{{ set.word if set and set.word | length > row | length and set.word | length * 1.18 <= chord else row }}"
      fitted: "{{ lock_up(widest | replace(' ', '_'), look.title_font, chord * 0.94, tall * 0.8) | map(attribute='size') | first | default(0) }}"
      lettering: "{{ look.title_font if fitted > 2.15 else look.label_font }}"
      points: "{{ max(6, (fitted if fitted > 2.15 else min(tall * 0.76, 2 * chord / (widest | length or 1))) * pt * (0.88 if more else 1)) }}"
      wide: "{{ min(chord + tall * 0.9, widest | length * points / pt * 0.7 + 1.7 * tall) }}"
      figures: "{{ value | length }}"
      # A value stands alone, or beside an icon of the designer's own, or over one that pnp chose.
      beside: "{{ value and icon }}"
    boxes:
      - {name: Wreath, if: value and not picture and figures < 3, icon: laurels, style: "{{ look.name }}", decoration: true,
         tint: "{{ ground | mix('white', 0.1) if is_coin else look.accent }}",
         x: "{{ x - whole * 0.78 }}", y: "{{ y - whole * 0.78 }}", width: "{{ whole * 1.56 }}", height: "{{ whole * 1.56 }}"}
      - name: Picture
        if: picture
        let: {span: "{{ size * (0.74 if beside else 1) }}"}
        icon: "{{ picture }}"
        style: "{{ look.name }}"
        tint: "{{ ground | mix('white', 0.15) if is_coin and not icon }}"
        color: "{{ chosen or look.ink }}"
        decoration: "{{ not icon }}"
        x: "{{ x - span / 2 + (size * 0.24 if beside else 0) }}"
        y: "{{ middle - span / 2 }}"
        width: "{{ span }}"
        height: "{{ span }}"
      - name: Value
        if: value
        let: {span: "{{ whole * 0.72 if beside else spare or whole * 1.3 }}", high: "{{ whole * (0.86 if picture else 1.06 if caption else 1.2) }}"}
        text: "{{ value }}"
        font: "{{ look.numeral_font if look.name != 'horror' and value | float(none) is not none else look.figure_font }}"
        size: "{{ max(6, high * 0.92 * pt) }}"
        color: "{{ ground | mix('white', 0.72) if is_coin and not chosen else pale }}"
        halo: "{{ dark }}"
        halo_width: "{{ '5%' if whole > 6 else 0 }}"
        shadow: "{{ dark if whole > 6 }}"
        shadow_offset: [2%, 4%]
        sheen: "{{ ['#ffffffa0', 'transparent', '#5a300070', '#5a300070'] if is_coin }}"
        x: "{{ x - (span + whole * 0.02 if beside else span / 2) }}"
        y: "{{ middle - high * 0.55 }}"
        width: "{{ span }}"
        height: "{{ high * 1.1 }}"
      - name: Ribbon
        if: caption
        y: "{{ y + drop - tall / 2 - more }}"
        height: "{{ tall + more }}"
        boxes:
          - {x: "{{ x - wide / 2 }}", width: "{{ wide }}", include: looks/ornaments/any.yaml, decoration: true,
             let: {part: plaque, paper: "{{ dark }}", w: "{{ wide }}", h: "{{ tall + more }}"}}
          - {text: "{{ rows | join('\n') }}", font: "{{ lettering }}", size: "{{ points }}", color: "{{ pale }}", leading: 0.95,
             x: "{{ x - chord / 2 }}", width: "{{ chord }}"}

  - name: Plain
    if: not (dressed and has_ribbon and (picture or value))
    let:
      icon: "{{ icon or (picture if r >= 6 and not value else '') }}"
      stacked: "{{ caption and (value or icon) }}"
      head: "{{ r * (1.05 if stacked else 1.45) }}"
      top: "{{ y - (head - 0.23 * r if stacked else head / 2) }}"
      lettering: >-
        {{ (look.font if look.name == 'horror' and r < 7 else look.title_font) if letters <= (1.05 if stacked else 1.7) * r
           and (set.word | length if set else letters) <= 1.05 * r else look.label_font }}
    boxes:
      - {name: Icon, if: icon and not value, icon: "{{ icon }}", style: "{{ look.name if dressed }}", x: "{{ x - head / 2 }}", y: "{{ top }}", width: "{{ head }}", height: "{{ head }}"}
      - name: Value
        if: value
        let: {span: "{{ spare or r * (1.4 if stacked else 1.65) }}"}
        text: "{{ value ~ ('{' ~ icon ~ '}' if icon else '') }}"
        size: "{{ max(6, 0.96 * head * pt) }}"
        x: "{{ x - span / 2 }}"
        y: "{{ top }}"
        width: "{{ span }}"
        height: "{{ head }}"
      - name: Caption
        if: stacked
        let: {span: "{{ spare or r * (2.4 if face.shape == 'triangle' else 1.6) }}"}
        text: "{{ caption }}"
        font: "{{ lettering }}"
        size: "{{ max(6, r * pt * (min(0.37, 2.4 / letters) if look.name else 0.4)) }}"
        x: "{{ x - span / 2 }}"
        y: "{{ y + 0.22 * r }}"
        width: "{{ span }}"
        height: "{{ r * (0.75 if spare else 0.5) }}"
      - name: Words
        if: caption and not stacked
        font: "{{ lettering }}"
        size: "{{ max(6, r * pt * (0.6 if caption | length > 3 and '{' not in caption else 1.4)) }}"
        boxes:
          - {if: face.shape != 'triangle', text: "{{ caption }}", shape: outline, inset: "{{ inset }}", padding: "{{ r * 0.1 if lettering != look.label_font }}"}
          - if: face.shape == 'triangle'
            text: "{{ caption }}"
            points:
              - ["{{ x - r / sqrt(3) }}", "{{ y - r }}"]
              - ["{{ x + r / sqrt(3) }}", "{{ y - r }}"]
              - ["{{ x + r * sqrt(3) }}", "{{ y + r }}"]
              - ["{{ x - r * sqrt(3) }}", "{{ y + r }}"]
