# The panels of a box; `side` says which. The words "players", "cards" and "version" can be
# changed under `strings`.
font: "{{ game.theme.font }}"
align: center
valign: middle
leading: 1.1
let:
  theme: "{{ game.theme }}"
  w: "{{ face.width }}"
  h: "{{ face.height }}"
  u: "{{ min(box.width / 66, box.height / 91) }}"  # 1 on a box for poker cards
  roomy: "{{ u > 0.62 }}"
  ground: "{{ 'white' if low_ink else theme.color }}"
  pen: >-
    {{ (theme.color if (theme.color | ink) == '#ffffff' else 'black') if low_ink
       else theme.color | ink }}
  trim: "{{ theme.accent }}"
  deep: "{{ theme.color | mix('black' if (theme.color | ink) == '#ffffff' else 'white', 0.35) }}"
  foot: "{{ 12 * u if roomy else 0 }}"
  edge: "{{ face.safe + 1.5 * u }}"
  one: "{{ (game.players ~ '') == '1' }}"
  players: >-
    {{ game.players ~ ' ' ~ strings.get('players', 'player' if one else 'players')
       if game.players else '' }}
  cards: >-
    {{ box.cards ~ ' ' ~ strings.get('cards', 'card' if box.cards == 1 else 'cards')
       if box.cards else '' }}
  version: "{{ strings.get('version', 'Version') ~ ' ' ~ game.version if game.version else '' }}"
  tagline: "{{ game.title if game.title != box.title else game.subtitle }}"
color: "{{ pen }}"
background: "{{ ground }}"

boxes:
  - if: side == 'front'
    let:
      cy: "{{ h * 0.33 }}"
      r: "{{ 16.5 * u }}"
      reach: "{{ w + h }}"
    boxes:
      - if: not low_ink
        bleed: true
        clip: true
        boxes:
          - for: ray in range(18)
            let: {x: "{{ w / 2 + face.bleed }}", y: "{{ cy + face.bleed }}", a: "{{ 20 * ray + 5 }}"}
            points:
              - ["{{ x }}", "{{ y }}"]
              - ["{{ x + reach * cos(a) }}", "{{ y + reach * sin(a) }}"]
              - ["{{ x + reach * cos(a + 10) }}", "{{ y + reach * sin(a + 10) }}"]
            fill: "{{ ground | mix(pen, 0.06) }}"
      - x: "{{ w / 2 - r }}"
        y: "{{ cy - r }}"
        width: "{{ 2 * r }}"
        height: "{{ 2 * r }}"
        boxes:
          - {shape: ellipse, inset: "{{ -1.6 * u }}", stroke: "{{ trim }}", stroke_width: "{{ 0.3 * u }}"}
          - shape: ellipse
            fill: "{{ 'none' if low_ink else deep }}"
            stroke: "{{ trim }}"
            stroke_width: "{{ (0.4 if low_ink else 1) * u }}"
          - if: theme.icon
            icon: "{{ theme.icon }}"
            inset: "{{ 0.32 * r }}"
            color: "{{ trim }}"
          - if: not theme.icon  # a fan of three cards
            for: angle in [-22, 0, 22]
            x: 35%
            y: 25%
            width: 30%
            height: 43%
            rotate: "{{ angle }}"
            about: [50%, 88%]
            radius: "{{ u }}"
            fill: "{{ 'white' if low_ink else deep | mix(trim, 0.7 + angle / 75) }}"
            stroke: "{{ trim if low_ink else deep }}"
            stroke_width: "{{ 0.5 * u }}"
      - text: "{{ box.title }}"
        rich: false
        font: "{{ theme.title_font }}"
        bold: true
        size: "{{ max(6, 27 * u) }}"
        leading: 1
        x: "{{ edge }}"
        right: "{{ edge }}"
        y: "{{ cy + r + 3 * u }}"
        bottom: "{{ foot + 9 * u if tagline and roomy else max(foot + 2 * u, edge) }}"
      - if: tagline and roomy
        text: "{{ tagline }}"
        italic: true
        size: "{{ max(6, 8.5 * u) }}"
        x: "{{ edge }}"
        right: "{{ edge }}"
        bottom: "{{ foot + 1.5 * u }}"
        height: "{{ 7.5 * u }}"

  - if: side == 'back'
    let:
      top: "{{ box.notch + face.safe + u }}"
      listed: "{{ box.holds if roomy and 1 < box.holds | length <= 6 else [] }}"
      line: "{{ 4.6 * u }}"
      list_top: "{{ h - foot - 4 * u - line * (listed | length) }}"
      middle: "{{ top + 23 * u }}"
      span: "{{ min(list_top - middle - 3 * u, 24 * u) }}"
    boxes:
      - text: "{{ box.title }}"
        rich: false
        font: "{{ theme.title_font }}"
        bold: true
        size: "{{ max(6, 16 * u) }}"
        x: "{{ edge }}"
        right: "{{ edge }}"
        y: "{{ top }}"
        height: "{{ 12 * u if roomy else max(h - top - edge, 0) }}"
      - if: roomy
        boxes:
          - {x: 38%, width: 24%, y: "{{ top + 13 * u }}", height: "{{ 0.4 * u }}", fill: "{{ trim }}"}
          - text: "{{ game.subtitle }}"
            italic: true
            size: "{{ max(6, 8.5 * u) }}"
            x: "{{ edge }}"
            right: "{{ edge }}"
            y: "{{ top + 14.5 * u }}"
            height: "{{ 8.5 * u }}"
          - if: theme.icon and span > 8 * u and not low_ink
            icon: "{{ theme.icon }}"
            color: "{{ trim }}"
            y: "{{ (middle + list_top - span) / 2 }}"
            height: "{{ span }}"
          - for: held in listed
            x: "{{ edge + 3 * u }}"
            right: "{{ edge + 3 * u }}"
            y: "{{ list_top + line * loop.index0 }}"
            height: "{{ line }}"
            size: "{{ max(6, 8 * u) }}"
            boxes:
              - {text: "{{ held.title }}", rich: false, align: left, width: 84%}
              - {text: "{{ held.count }}", bold: true, align: right, x: 85%}
              - {bottom: 0, height: 0.12, fill: "{{ ground | mix(pen, 0.3) }}"}

  # A band runs round the foot of all four walls.
  - if: roomy and side not in ['top', 'bottom']
    bottom: 0
    height: "{{ foot }}"
    boxes:
      - {bleed: true, fill: "{{ 'none' if low_ink else deep }}"}
      - {bleed: true, height: "{{ (0.3 if low_ink else 0.7) * u }}", fill: "{{ trim }}"}
      - if: side in ['front', 'back']
        let:
          facts: "{{ [players, game.time, cards] if side == 'front' else [game.author, version] }}"
        text: "{{ facts | select | join('  ·  ') }}"
        rich: false
        bold: "{{ side == 'front' }}"
        size: "{{ max(6, 7.5 * u) }}"
        x: "{{ face.safe }}"
        right: "{{ face.safe }}"
        y: "{{ face.safe * 0.7 }}"
        bottom: "{{ face.safe }}"

  # The narrow panels carry the title along their length, as a book's spine does.
  - if: side not in ['front', 'back']
    let:
      wall: "{{ side in ['left', 'right'] }}"
      long: "{{ (h - foot if wall else w) - 2 * max(face.safe, 3 * u) }}"
      short: "{{ (w if wall else h) - 2 * face.safe }}"
      emblem: "{{ min(short, 13 * u) if theme.icon and roomy and not low_ink else 0 }}"
    x: "{{ (w - long) / 2 }}"
    y: "{{ ((h - foot if wall else h) - short) / 2 }}"
    width: "{{ max(long, 0) }}"
    height: "{{ short }}"
    rotate: "{{ 90 if wall else 0 }}"
    boxes:
      - if: emblem
        icon: "{{ theme.icon }}"
        color: "{{ trim }}"
        x: 0
        y: "{{ (short - emblem) / 2 }}"
        width: "{{ emblem }}"
        height: "{{ emblem }}"
        rotate: "{{ -90 if wall else 0 }}"
      - text: "{{ box.title }}"
        rich: false
        font: "{{ theme.title_font }}"
        bold: true
        size: "{{ max(6, min(20 * u, 2.6 * short)) }}"
        x: "{{ emblem * (1.15 if emblem > 8 else 1) }}"
        right: "{{ 0 if emblem > 8 else emblem }}"
