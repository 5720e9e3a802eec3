# A card that reads from either end: the bottom end is turned 180 degrees. Every field is optional:
#   name, icon, type   shared by both ends; `type` picks the theme's colour
#   top_title, top_text, top_icon, top_value, and the same four for `bottom_`
#
# A layout with art of its own can `include` this one for the lettering alone, and `let`:
#   ends    two of {title, text, icon, value, ink, accent}, in place of the fields
#   margin  from the trim to the lettering, in mm
#   depth   of each end's lettering, in mm
let:
  theme: "{{ game.theme }}"
  framed: "{{ ends is not defined }}"
  tone: "{{ type_color(card.get('type', '')) }}"
  dark: "{{ tone if (tone | ink) == '#ffffff' else tone | mix('black', 0.7) }}"
  pale: "{{ 'white' if low_ink else theme.accent | mix('white', 0.86) }}"
  u: "{{ min(face.width / 63.5, face.height / 88.9) }}"  # 1 on a poker card
  margin: "{{ margin | default(face.safe + 2 * u) }}"
  depth: "{{ depth | default(face.height * 0.28) }}"
  reach: "{{ margin + depth + u }}"
  medal: "{{ min(face.height - 2 * reach - 3 * u, face.width * 0.4) }}"

boxes:
  - if: framed
    boxes:
      - {if: not low_ink, bleed: true, fill: "{{ dark | mix('black', 0.45) }}"}
      - inset: "{{ face.safe }}"
        radius: "{{ 1.5 * u }}"
        clip: true
        stroke: "{{ dark if low_ink else theme.accent }}"
        stroke_width: "{{ 0.15 if low_ink else 0.45 }}"
        boxes:
          - if: not low_ink
            boxes:
              - {fill: "{{ dark | mix('white', 0.1) }}"}
              - for: ray in range(24)
                points: [[50%, 50%], [45%, 0], [55%, 0]]
                rotate: "{{ ray * 15 }}"
                fill: white
                opacity: 0.16
          - for: turn in [0, 180]
            height: "{{ reach - face.safe }}"
            rotate: "{{ turn }}"
            about: [50%, 50%]
            fill: "{{ dark if turn and not low_ink else pale }}"
            stroke: "{{ dark if low_ink else theme.accent }}"
            stroke_width: "{{ 0.15 if low_ink else 0.45 }}"
      - shape: ellipse
        x: "{{ (face.width - medal) / 2 }}"
        y: "{{ (face.height - medal) / 2 }}"
        width: "{{ medal }}"
        height: "{{ medal }}"
        fill: "{{ pale }}"
        stroke: "{{ theme.accent }}"
        stroke_width: "{{ 0.2 if low_ink else 0.6 }}"
        icon: "{{ card.get('icon') or theme.icon or 'cycle' }}"
        padding: "{{ medal * (0.26 if low_ink else 0.16) }}"
        color: "{{ dark }}"
      # The name runs up one side and down the other.
      - for: turn in [90, 270]
        if: card.get('name')
        text: "{{ card.name }}"
        x: "{{ reach + u - (face.height - face.width) / 2 }}"
        width: "{{ face.height - 2 * (reach + u) }}"
        y: "{{ (face.height + medal) / 2 + 1.5 * u }}"
        height: "{{ (face.width - medal) / 2 - margin - 1.5 * u }}"
        rotate: "{{ turn }}"
        about: [50%, 50%]
        font: "{{ theme.title_font }}"
        size: "{{ max(12 * u, 8) }}"
        bold: true
        leading: 1
        align: center
        valign: middle
        color: "{{ dark if low_ink else 'white' }}"
        halo: "{{ '' if low_ink else dark }}"

  - for: which in ['top', 'bottom']
    let:
      pen: "{{ 'white' if loop.last and not low_ink else '#1c1a18' }}"
      end: >-
        {{ ends[loop.index0] if not framed else
           {'title': card.get(which ~ '_title', ''), 'text': card.get(which ~ '_text', ''),
            'icon': card.get(which ~ '_icon', ''), 'value': card.get(which ~ '_value', ''),
            'accent': pale if pen == 'white' else dark} }}
      line: "{{ 7 * u }}"
      valued: "{{ end.get('value') is filled }}"
    x: "{{ margin }}"
    right: "{{ margin }}"
    y: "{{ margin }}"
    height: "{{ depth }}"
    rotate: "{{ 180 * loop.index0 }}"
    about: [50%, 50%]
    valign: middle
    boxes:
      - height: "{{ line }}"
        font: "{{ theme.title_font }}"
        size: "{{ max(14 * u, 8) }}"
        bold: true
        color: "{{ end.get('accent') or end.get('ink') or pen }}"
        boxes:
          - {if: "end.get('icon')", icon: "{{ end.icon }}", width: "{{ line * 0.8 }}"}
          - text: "{{ end.get('title', '') }}"
            x: "{{ line if end.get('icon') else 0 }}"
            right: "{{ 11 * u if valued else 0 }}"
          - {if: valued, text: "{{ end.value }}", right: 0, width: "{{ 10.5 * u }}", align: right}
          - {bottom: 0, height: 0.2, fill: "{{ end.get('accent') or end.get('ink') or pen }}"}
      - text: "{{ end.get('text', '') }}"
        y: "{{ line + 0.4 }}"
        font: "{{ theme.font }}"
        size: "{{ max(9.5 * u, 8) }}"
        leading: 1.15
        align: center
        color: "{{ end.get('ink') or pen }}"
