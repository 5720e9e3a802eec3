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
  # has room, where only their names tell two tokens apart.
  gives_way: "{{ text or (value or icon) and r < 6 }}"
  has_room: "{{ r >= 4.4 and (name ~ text) | length * 1.15 <= (spare or 1.6 * r) * (1 if value or icon else 2) }}"
  marks: "{{ ['value', 'icon', 'text', 'color'] | select('in', card) | list }}"
  is_coin: "{{ set and set.is_coin and not turned and ground == plain }}"
  stand_in: "{{ set.icon if set and not turned else '' }}"
  has_lookalike: "{{ set.has_lookalike if set else marks and deck.distinct('name', *marks) | length > deck.distinct(marks[0], *marks) | length }}"
  named: "{{ name and (not gives_way or has_room and name != text and (has_lookalike or stand_in or is_coin and not text)) }}"
  caption: "{{ text if not named else name ~ ' ' ~ text if text else name }}"
  # The look's own lettering is wide, so a set has it only if all its captions fit.
  letters: "{{ max(set.letters if set else 0, caption | length) }}"
  # In a look, a short caption lies at the foot: along a circle's rim, or else on a straight band.
  band: "{{ max(whole * 0.125, min(face.safe, whole / 4)) }}"  # of the rim
  foot: "{{ min(whole - band, whole - face.safe + 0.2) }}"
  tall: "{{ max(2.9, whole * (0.38 if look.name in ['horror', 'storybook'] else 0.33)) }}"
  is_round: "{{ face.shape == 'circle' }}"
  sole: "{{ foot - tall * 0.28 if face.shape == 'hexagon' else foot }}"  # of the caption, where a hexagon is wide enough
  chord: >-
    {{ max(0, (foot - tall / 2) * 3 if is_round else face.width - 2 * (whole - foot) - 1 if face.shape == 'rectangle'
       else (3 * foot - tall) * 1.1 if face.shape == 'triangle' else (foot + tall * 0.7) * 1.14) }}
  rows: "{{ caption.split() if caption.split() | length == 2 and caption | length * 1.18 > chord and whole >= 8 and not is_round else [caption] }}"
  row: "{{ rows[0] if rows[0] | length >= rows[-1] | length else rows[-1] }}"
  has_ribbon: "{{ face.shape != 'polygon' and row | length * 1.18 <= chord and '\n' not in caption and (foot > 4.4 or not caption) }}"
  # A picture that pnp chose never stands without the name, so nobody has to guess at it.
  picture: "{{ icon or (stand_in if has_ribbon and (named or name == text) else '') }}"
  # Among pictures, a name that has none has its initial.
  initial: "{{ name[:1] | upper if set and set.has_pictures and caption == name and name[:1].isalpha() and name | length > 2 and not (picture or value or is_coin) else '' }}"
  pictured: "{{ dressed and has_ribbon and picture }}"
  illustrated: "{{ dressed and has_ribbon and (picture or value or is_coin or initial) }}"
  is_struck: "{{ illustrated and is_coin and face.shape in ['circle', 'hexagon', 'rectangle'] and whole >= 8.5 and rows | length == 1 and value | length < 3 and not (picture or chosen) }}"
color: "{{ pen }}"
background: "{{ 'white' if low_ink else ground }}"

boxes:
  - {name: Body, if: dressed and not is_struck, include: parts/token-relief.yaml}
  - {name: Coin, if: is_struck and look.name != 'storybook', include: parts/coin.yaml}
  - {name: Paper coin, if: is_struck and look.name == 'storybook', include: parts/coin-storybook.yaml}
  - name: Ring
    if: not dressed
    shape: "{{ 'rectangle' if face.shape == 'rectangle' else 'outline' }}"
    inset: "{{ inset - 1.3 * rim }}"
    radius: "{{ whole / 6 }}"
    stroke: "{{ ground if low_ink and ground != '#ffffff' else ground | mix(pen, 0.55) }}"
    stroke_width: "{{ rim }}"

  - name: Illustrated
    if: illustrated
    let:
      high: "{{ tall * (rows | length * 0.8 + 0.2) if caption else 0 }}"  # of the caption
      is_large: "{{ picture and not icon and not value }}"  # a stand-in may touch the rim
      size: >-
        {{ foot * ((1.66 if not is_large else 1.8) if face.shape in ['rectangle', 'triangle'] else 1.52 if not is_large else 1.68 if not caption else 1.8)
           - high * (0.62 if is_round and is_large else 0.45 if is_round else 0.2 if face.shape == 'triangle' else 0.8) - (foot - sole) * 0.6 }}
      middle: "{{ y - high * (0.42 if is_round else 0.7 if face.shape == 'triangle' else 0.5) - (foot - sole) * 0.3 }}"
      pale: "{{ chosen or look.paper }}"
      dark: "{{ ground | mix('white', 0.8) if pale | ink == '#ffffff' else '#0e0a09' if look.name in ['horror', 'comic', 'noir'] else ground | mix('#3c1400' if is_coin and ground != '#b4bac2' else '#120a1c', 0.45 if is_dark else 0.68) }}"
      widest: "{{ set.word if set and set.word | length > row | length and set.word | length * 1.18 <= chord else row }}"
      fitted: "{{ lock_up(widest | replace(' ', '_'), look.title_font, chord * 0.93, tall * (0.68 if is_round and look.name == 'scifi' else 0.88 if is_round and look.name == 'horror' else 0.74 if is_round and look.name == 'storybook' else 0.8)) | map(attribute='size') | first | default(0) }}"
      lettering: "{{ look.title_font if fitted > 2.15 else look.label_font }}"
      least: "{{ max(6 / pt, fitted if fitted > 2.15 else min(tall * 0.78, 1.8 * chord / (widest | length or 1))) }}"
      # One long name does not make all the others small.
      em: "{{ max(least, min(least * 1.3, tall * 0.74, least * 0.8 * widest | length / (row | length or 1))) }}"
      is_slip: "{{ look.name == 'storybook' and not chosen }}"  # of pale paper
      plate: "{{ pale if is_slip else dark }}"
      legend: "{{ dark if is_slip else pale }}"
      figures: "{{ value | length }}"
      # A value stands alone, or on a picture that has room for it, or else in a badge.
      has_badge: "{{ value and picture and (icon or picture not in ['hearts', 'round-star', 'checked-shield', 'drop', 'blood-drop']) }}"
    boxes:
      - name: Picture
        if: picture or not (value or initial or is_struck)
        let: {span: "{{ size * (0.86 if has_badge else 0.7 if not picture else 0.82 if set and set.is_prize and not turned else 1.04 if value else 1) }}"}
        icon: "{{ picture or look.icon }}"
        style: "{{ look.name if picture }}"
        color: "{{ chosen or (look.ink if picture else dark) }}"
        tint: "{{ '#74b4dc' if look.name == 'horror' and picture == 'drop' }}"  # which a woodcut would make grey
        decoration: "{{ not icon }}"
        x: "{{ x - span / 2 }}"
        y: "{{ middle - span / 2 + size * (0.06 if has_badge else 0.05 if 'heart' in picture and not caption else -0.03 if 'star' in picture else 0) }}"
        width: "{{ span }}"
        height: "{{ span }}"
      - name: Badge
        if: has_badge
        let:
          deep: "{{ max(3.2, whole * 0.52) }}"
          span: "{{ deep * max(1, 0.3 + 0.4 * figures) }}"
          out: "{{ (foot - deep / 2) * (1 if face.shape == 'rectangle' else 0.74) }}"
        x: "{{ x + out + deep / 2 - span }}"
        y: "{{ y - out - deep / 2 }}"
        width: "{{ span }}"
        height: "{{ deep }}"
        radius: "{{ deep / 2 }}"
        fill: "{{ dark }}"
        stroke: "{{ pale }}"
        stroke_width: "{{ deep / 16 }}"
        text: "{{ value }}"
        font: "{{ look.numeral_font if value | float(none) is not none else look.figure_font }}"
        size: "{{ max(6, deep * 0.74 * pt) }}"
        color: "{{ pale }}"
      - name: Value
        if: (value or initial) and not (is_struck or has_badge)
        let:
          deep: "{{ size * (0.66 if picture else (0.94 if figures < 2 else 0.68) * (1.12 if is_coin and look.name in ['horror', 'storybook'] else 1)) }}"
          span: "{{ size * (0.7 if picture else 1) if face.shape != 'rectangle' or picture else spare }}"
          stamped: "{{ is_coin and not chosen and look.name in ['horror', 'modern', 'noir'] and not picture }}"
        text: "{{ value or initial }}"
        font: "{{ look.title_font if initial else look.numeral_font if value | float(none) is not none else look.figure_font }}"
        size: "{{ max(6, deep * pt) }}"
        color: "{{ dark if stamped else ground | mix('white', 0.8) if is_coin and not chosen else pale }}"
        halo: "{{ dark if not stamped }}"
        halo_width: "{{ 0 if whole < 5 else '7%' if picture or look.name in ['storybook', 'horror', 'comic', 'party'] else '4.5%' }}"
        shadow: "{{ (ground | mix('white', 0.6) if stamped else dark) if whole > 6 }}"
        shadow_offset: [2%, 3%]
        sheen: "{{ ['#ffffffa0', 'transparent', '#5a300050', '#5a300070'] if is_coin and look.name in ['fantasy', 'fullart', 'nature', 'scifi'] }}"
        x: "{{ x - span / 2 }}"
        y: "{{ middle - max(deep * 0.55, 1.2) }}"
        width: "{{ span }}"
        height: "{{ max(deep * 1.1, 2.4) }}"
      - name: Round caption
        if: caption and is_round
        let:
          long: "{{ lock_up(caption | replace(' ', '_'), lettering, 999, em) | map(attribute='width') | first | default(em) }}"
          half: "{{ min(max((max(long, caption | length * em * 0.45) / 2 + tall * (0.25 if is_slip else 0.1)) / (foot - tall / 2) * 57.3, 42), 100) }}"  # degrees
          outer: "{{ foot + 0.05 }}"
          inner: "{{ foot - tall }}"
        boxes:
          - fill: "{{ plate }}"
            stroke: "{{ {'fantasy': look.trim, 'fullart': look.trim, 'scifi': look.trim, 'horror': look.paper, 'noir': look.paper, 'storybook': dark}.get(look.name, '') }}"
            stroke_width: "{{ tall / 16 }}"
            path: >-
              M{{ x - outer * sin(half) }} {{ y + outer * cos(half) }}A{{ outer }} {{ outer }} 0 {{ (half > 90) | int }} 0 {{ x + outer * sin(half) }} {{ y + outer * cos(half) }}
              A1 1 0 0 0 {{ x + inner * sin(half) }} {{ y + inner * cos(half) }}A{{ inner }} {{ inner }} 0 {{ (half > 90) | int }} 1 {{ x - inner * sin(half) }} {{ y + inner * cos(half) }}
              A1 1 0 0 0 {{ x - outer * sin(half) }} {{ y + outer * cos(half) }}Z
          - {text: "{{ caption }}", font: "{{ lettering }}", size: "{{ em * pt }}", color: "{{ legend }}", curve: -200,
             inset: "{{ whole - foot + (tall - em) * (0.68 if is_slip else 0.5) }}"}
      - name: Straight caption
        if: caption and not is_round
        boxes:
          - {shape: outline, inset: "{{ band }}", clip: true, decoration: true, boxes: [
              {x: -1, right: -1, y: "{{ y + sole - high - band + (0.2 if sole < foot else -0.1) }}", bottom: -1, fill: "{{ plate }}", stroke_width: "{{ tall / 14 }}",
               stroke: "{{ look.trim if look.name in ['fantasy', 'fullart', 'scifi'] else dark if is_slip else look.paper }}"}]}
          - {text: "{{ rows | join('\n') }}", font: "{{ lettering }}", size: "{{ em * pt }}", color: "{{ legend }}", leading: 0.98,
             x: "{{ x - chord / 2 }}", width: "{{ chord }}", y: "{{ y + sole - high + (0.5 if sole < foot else -0.1) }}", height: "{{ high }}"}

  - name: Plain
    if: not illustrated
    let:
      icon: "{{ icon or (picture if r >= 6 and not value and caption | length * 1.18 <= (spare or 1.6 * r) else '') }}"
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
        let:
          fitted: "{{ lock_up(caption, look.title_font, r * 1.55, r * 0.6) | map(attribute='size') | first | default(0) if dressed and caption | length < 1.2 * r and '{' not in caption else 0 }}"
        font: "{{ look.title_font if fitted > 2.4 else lettering }}"
        size: "{{ max(6, pt * (r * 1.4 if caption | length < 4 or '{' in caption else fitted if fitted > 2.4 else r * 0.6)) }}"
        boxes:
          - {if: face.shape != 'triangle', text: "{{ caption }}", shape: outline, inset: "{{ inset }}", padding: "{{ r * 0.1 if lettering != look.label_font }}"}
          - if: face.shape == 'triangle'
            text: "{{ caption }}"
            points:
              - ["{{ x - r / sqrt(3) }}", "{{ y - r }}"]
              - ["{{ x + r / sqrt(3) }}", "{{ y - r }}"]
              - ["{{ x + r * sqrt(3) }}", "{{ y + r }}"]
              - ["{{ x - r * sqrt(3) }}", "{{ y + r }}"]
