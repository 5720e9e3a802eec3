# An upright card cut in two on the diagonal: the bottom half is turned 180 degrees.
# Every field is optional:
#   name, type   shared: `name` runs along the diagonal, and `type` picks the theme's colour
#   top_title, top_subtitle, top_text, top_icon, top_value, top_color
#   top_stats    up to three of {value, label}, in a column
#   and the same seven for `bottom_`
#
# A layout with art of its own can `include` this one, and `let`:
#   halves  two of {title, subtitle, text, icon, value, stats, color, ink, accent}, in place of
#           the fields
#   layer   `grounds` or `lettering` for only that part: include both, with your art between
#   label   the words on the diagonal, in place of `name`
#   border  the colour round the halves
#   slant   from 0 to 0.25, by default 0.2: the diagonal meets the left edge of the trim this
#           share of the height below the middle, and the right edge as far above it
let:
  theme: "{{ game.theme }}"
  w: "{{ face.width }}"
  h: "{{ face.height }}"
  u: "{{ min(w / 63.5, h / 88.9) }}"  # 1 on a poker card
  tone: "{{ type_color(card.get('type', '')) }}"
  dark: "{{ tone if (tone | ink) == '#ffffff' else tone | mix('black', 0.7) }}"
  layer: "{{ layer | default('both') }}"
  label: "{{ label if label is defined else card.get('name', '') }}"
  border: "{{ border | default(dark | mix('black', 0.55)) }}"
  slant: "{{ slant | default(0.2) }}"
  # The diagonal is the line y = start - rise * x.
  start: "{{ h * (0.5 + slant) }}"
  rise: "{{ 2 * slant * h / w }}"
  band: "{{ max(4.6 * u, 3.8) if label is filled else 1.4 * u }}"
  edge: "{{ face.safe }}"
  margin: "{{ edge + 2 * u }}"
  # Lettering stays above the line y = floor - rise * x.
  floor: "{{ start - (band / 2 + 0.8 * u) * sqrt(1 + rise * rise) }}"
  line: "{{ 0.15 if low_ink else 0.45 }}"

boxes:
  - {if: "layer != 'lettering' and not low_ink", bleed: true, fill: "{{ border }}"}

  - for: which in ['top', 'bottom']
    let:
      half: >-
        {{ halves[loop.index0] if halves is defined else
           {'title': card.get(which ~ '_title'), 'subtitle': card.get(which ~ '_subtitle'),
            'text': card.get(which ~ '_text'), 'icon': card.get(which ~ '_icon'),
            'value': card.get(which ~ '_value'), 'stats': card.get(which ~ '_stats'),
            'color': card.get(which ~ '_color')} }}
      ground: "{{ half.get('color') or (theme.accent | mix('white', 0.86) if loop.first else dark) }}"
      deep: "{{ (ground | ink) == '#ffffff' }}"
      pen: "{{ '#1c1a18' if low_ink else half.get('ink') or (ground | ink) }}"
      # With little ink, a dark half keeps its colour in its lettering and its frame.
      accent: >-
        {{ ground if low_ink and deep
           else half.get('accent') or (theme.accent | mix('white', 0.7) if deep else dark) }}
      stats: "{{ half.get('stats') or [] }}"
      valued: "{{ half.get('value') is filled }}"
      under_title: "{{ edge + 8.4 * u }}"
      head: "{{ under_title + (max(4.4 * u, 3.6) if half.get('subtitle') is filled else 0) + 1.4 * u }}"
      column: "{{ 12.5 * u }}"
      left: "{{ margin + (column + 1.5 * u if stats else 0) }}"
    rotate: "{{ 180 * loop.index0 }}"
    color: "{{ pen }}"
    boxes:
      - if: layer != 'lettering'
        points:
          - ["{{ edge }}", "{{ edge }}"]
          - ["{{ w - edge }}", "{{ edge }}"]
          - ["{{ w - edge }}", "{{ start - rise * (w - edge) }}"]
          - ["{{ edge }}", "{{ start - rise * edge }}"]
        gradient: diagonal
        fill: "{{ 'none' if low_ink else [ground | mix('white', 0.06 if deep else 0.4), ground | mix('black', 0.25 if deep else 0.04)] }}"

      - if: layer != 'grounds'
        boxes:
          - points:
              - ["{{ edge }}", "{{ start - rise * edge }}"]
              - ["{{ edge }}", "{{ edge }}"]
              - ["{{ w - edge }}", "{{ edge }}"]
              - ["{{ w - edge }}", "{{ start - rise * (w - edge) }}"]
            shape: line
            stroke: "{{ accent if low_ink and deep else theme.accent }}"
            stroke_width: "{{ line }}"
          - x: "{{ margin }}"
            right: "{{ margin }}"
            y: "{{ edge + u }}"
            height: "{{ 7.4 * u }}"
            font: "{{ theme.title_font }}"
            size: "{{ max(15 * u, 8) }}"
            bold: true
            leading: 1
            valign: middle
            color: "{{ accent }}"
            boxes:
              - {if: half.get('title') is filled, text: "{{ half.title }}", right: "{{ 11 * u if valued else 0 }}"}
              - {if: valued, text: "{{ half.value }}", right: 0, width: "{{ 10.5 * u }}", align: right}
              - {if: half.get('title') is filled or valued, bottom: 0, height: 0.2, fill: "{{ accent }}"}
          - if: half.get('subtitle') is filled
            text: "{{ half.subtitle }}"
            x: "{{ margin }}"
            right: "{{ margin }}"
            y: "{{ under_title + 0.2 }}"
            height: "{{ max(4.4 * u, 3.6) }}"
            size: "{{ max(8.5 * u, 7) }}"
            italic: true
            valign: middle

          - if: stats is not sequence or stats | length > 3 or stats | reject('mapping') | list
            text: "{{ fail(which ~ '_stats must be a list of at most three of {value, label}') }}"
          - for: stat in stats
            let:
              pitch: "{{ min((floor - rise * (margin + column) - head) / (stats | length), 11.5 * u) }}"
              labelled: "{{ stat.get('label') is filled }}"
            x: "{{ margin }}"
            y: "{{ head + pitch * loop.index0 }}"
            width: "{{ column }}"
            height: "{{ pitch - 0.7 * u }}"
            radius: "{{ 1.2 * u }}"
            fill: "{{ 'none' if low_ink else ground | mix('black' if deep else 'white', 0.65) }}"
            stroke: "{{ theme.accent }}"
            stroke_width: "{{ line / 2 + 0.05 }}"
            align: center
            valign: middle
            leading: 1
            boxes:
              - text: "{{ stat.get('value', '') }}"
                y: 0.3
                bottom: "{{ max(3.4 * u, 2.6) if labelled else 0.3 }}"
                size: "{{ max(13 * u, 8) }}"
                bold: true
                color: "{{ accent }}"
              - {if: labelled, text: "{{ stat.label }}", bottom: "{{ 0.5 * u }}", height: "{{ max(3.2 * u, 2.4) }}", size: "{{ max(8 * u, 6) }}"}

          # The text takes the wide part of the half, and the icon the corner that is left.
          - let:
              worded: "{{ half.get('text') is filled }}"
              corner: "{{ floor - rise * left }}"
              foot: "{{ head + (corner - head) * (0 if not worded else 0.38 if half.get('icon') else 1) }}"
              span: "{{ min((corner - foot) / (1 + rise), w - margin - left) }}"
              reach: "{{ w - margin }}"
              turn: "{{ min(floor - rise * reach, foot) }}"
            boxes:
              - if: worded
                text: "{{ half.text }}"
                points:
                  - ["{{ left }}", "{{ head }}"]
                  - ["{{ reach }}", "{{ head }}"]
                  - ["{{ reach }}", "{{ turn }}"]
                  - ["{{ min((floor - foot) / max(rise, 0.001), reach) }}", "{{ foot }}"]
                  - ["{{ left }}", "{{ foot }}"]
                size: "{{ max(9 * u, 8) }}"
                leading: 1.15
              - if: half.get('icon')
                icon: "{{ half.icon }}"
                x: "{{ left }}"
                y: "{{ foot }}"
                width: "{{ span }}"
                height: "{{ span }}"
                padding: "{{ span * (0.2 if low_ink else 0.03) }}"
                color: "{{ accent }}"

  - if: layer != 'grounds'
    let:
      thick: "{{ band / 2 * sqrt(1 + rise * rise) }}"  # half the band, measured upright
      length: "{{ (w - 2 * margin) * sqrt(1 + rise * rise) - band * rise }}"
    boxes:
      - points:
          - ["{{ edge }}", "{{ start - rise * edge - thick }}"]
          - ["{{ w - edge }}", "{{ start - rise * (w - edge) - thick }}"]
          - ["{{ w - edge }}", "{{ start - rise * (w - edge) + thick }}"]
          - ["{{ edge }}", "{{ start - rise * edge + thick }}"]
        fill: "{{ 'white' if low_ink else border }}"
        stroke: "{{ theme.accent }}"
        stroke_width: "{{ line }}"
      - if: label is filled
        text: "{{ label }}"
        x: "{{ (w - length) / 2 }}"
        y: "{{ (h - band) / 2 }}"
        width: "{{ length }}"
        height: "{{ band }}"
        rotate: "{{ -atan2(rise, 1) }}"
        font: "{{ theme.title_font }}"
        size: "{{ max(9 * u, 7) }}"
        bold: true
        leading: 1
        tracking: 0.06
        align: center
        valign: middle
        color: "{{ dark if low_ink else theme.accent | mix('white', 0.6) if (border | ink) == '#ffffff' else 'black' }}"
