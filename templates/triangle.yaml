# A triangle in three corner sections, each turned to be read from its own corner.
# Use it with `shape: triangle`; sides of 90 mm or more leave room for a few sentences.
#
#   sections       Up to three, clockwise from the top. Each may have `number` (by default its
#                  place), `icon`, `name`, `text`, `points`, `color` (its ground) and `ink`.
#   color          The rim; by default the theme's.
#   icon           A small emblem where the sections meet.
#
# As a back it prefers `back_sections`, `back_color` and `back_icon`. A layout that includes
# this one can set `rim` and `emblem` in its own `let`.
font: "{{ game.theme.font }}"
align: center
valign: middle
leading: 1.08
let:
  own: "{{ 'back_' if side == 'back' else '' }}"
  sections: "{{ card.get(own ~ 'sections') or card.sections }}"
  rim: "{{ rim if rim is defined else card.get(own ~ 'color') or card.get('color') or game.theme.color }}"
  emblem: "{{ emblem if emblem is defined else card.get(own ~ 'icon') or card.get('icon') or '' }}"
  cx: "{{ face.center[0] }}"
  cy: "{{ face.center[1] }}"
  tip: "{{ cy - 2 * face.safe }}"  # from the centre to a corner, inside the rim
  u: "{{ tip / 58 }}"
  slope: "{{ 1 / sqrt(3) }}"  # a section narrows by this much, on each side, towards its tip
background: "{{ 'white' if low_ink else rim }}"

boxes:
  # Each section is drawn hanging from the centre, tip down, and then turned to its corner.
  - for: section in sections
    x: "{{ cx }}"
    y: "{{ cy }}"
    width: "{{ tip }}"
    height: "{{ tip }}"
    rotate: "{{ 60 + 120 * loop.index if loop.length <= 3 else fail('a triangle has three sections') }}"
    about: "{{ face.center }}"
    let:
      ground: "{{ section.get('color') or game.theme.color | mix('white', 0.96 - 0.07 * loop.index0) }}"
      dark: "{{ (ground | ink) == '#ffffff' }}"
      pen: "{{ 'black' if low_ink else section.get('ink') or ground | ink }}"
      bright: "{{ game.theme.accent if dark and not low_ink else game.theme.color }}"
      wide: "{{ tip * sqrt(3) / 4 }}"
      icon: "{{ section.get('icon', '') }}"
      name: "{{ section.get('name', '') }}"
      points: "{{ section.get('points', '') }}"
      head: "{{ (17.5 if icon else 10) * u }}"
      top: "{{ head + (5.6 * u if name is filled else 0) }}"
      foot: "{{ (37.6 if points is filled else 44) * u }}"
    color: "{{ pen }}"
    boxes:
      - points: [[0, 0], ["{{ wide }}", "{{ tip / 4 }}"], [0, "{{ tip }}"], ["{{ -wide }}", "{{ tip / 4 }}"]]
        fill: "{{ 'none' if low_ink else ground }}"
        stroke: "{{ 'gray' if low_ink else rim }}"
        stroke_width: "{{ 0.2 if low_ink else u }}"
      # With little ink, a dark section keeps a heavy outline and a solid disc.
      - if: low_ink and dark
        let: {w: "{{ wide - 0.6 }}", y: "{{ tip / 4 + 0.15 }}"}
        points: [[0, 0.5], ["{{ w }}", "{{ y }}"], [0, "{{ tip - 0.9 }}"], ["{{ -w }}", "{{ y }}"]]
        stroke: "{{ ground }}"
        stroke_width: 0.7
      - if: icon
        icon: "{{ icon }}"
        x: "{{ -6 * u }}"
        y: "{{ 5.4 * u }}"
        width: "{{ 12 * u }}"
        height: "{{ 12 * u }}"
        color: "{{ bright | mix('white', 0.55 if low_ink else 0) }}"
      - if: name is filled
        let: {half: "{{ (20 if icon else 15) * u }}"}
        text: "{{ name }}"
        x: "{{ -half }}"
        y: "{{ head }}"
        width: "{{ 2 * half }}"
        height: "{{ 5.6 * u }}"
        font: "{{ game.theme.title_font }}"
        size: "{{ max(8, 12 * u) }}"
        bold: true
      - let:
          shoulder: "{{ max(top, tip / 4) + 0.01 }}"
          upper: "{{ min(top / slope, (tip - top) * slope) - 1.5 * u }}"
          middle: "{{ (tip - shoulder) * slope - 1.5 * u }}"
          lower: "{{ (tip - foot) * slope - 1.5 * u }}"
        text: "{{ section.get('text', '') }}"
        points:
          - ["{{ -upper }}", "{{ top }}"]
          - ["{{ upper }}", "{{ top }}"]
          - ["{{ middle }}", "{{ shoulder }}"]
          - ["{{ lower }}", "{{ foot }}"]
          - ["{{ -lower }}", "{{ foot }}"]
          - ["{{ -middle }}", "{{ shoulder }}"]
        size: "{{ max(8, 9 * u) }}"
        padding: "{{ 0.3 * u }}"
      - if: points is filled
        text: "{{ points }}"
        x: "{{ -7.6 * u }}"
        y: "{{ foot }}"
        width: "{{ 15.2 * u }}"
        height: "{{ 6.8 * u }}"
        size: "{{ max(8, 9.5 * u) }}"
        leading: 1
        bold: true
        color: "{{ bright }}"
      - text: "{{ section.get('number', loop.index) }}"
        shape: ellipse
        x: "{{ -3.8 * u }}"
        y: "{{ 44.8 * u }}"
        width: "{{ 7.6 * u }}"
        height: "{{ 7.6 * u }}"
        let: {disc: "{{ (ground if dark else 'white') if low_ink else bright }}"}
        fill: "{{ disc }}"
        stroke: "{{ 'black' if low_ink else 'none' }}"
        color: "{{ disc | ink }}"
        size: "{{ max(8, 15 * u) }}"
        leading: 1
        bold: true

  - if: emblem
    icon: "{{ emblem }}"
    shape: ellipse
    x: "{{ cx - 4.6 * u }}"
    y: "{{ cy - 4.6 * u }}"
    width: "{{ 9.2 * u }}"
    height: "{{ 9.2 * u }}"
    padding: "{{ 1.5 * u }}"
    fill: "{{ 'white' if low_ink else rim }}"
    color: "{{ rim if low_ink else rim | ink }}"
