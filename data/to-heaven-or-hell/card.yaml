# Three deeds round a seal. Side 1 has a blue rim of clouds, and side 2 a red one of flames.
let:
  realm: "{{ 'heaven' if side == 'front' else 'hell' }}"
  rim: "{{ type_color(realm) }}"
  gold: "{{ game.theme.accent }}"
  cx: "{{ face.center[0] }}"
  cy: "{{ face.center[1] }}"
  # One repeat of the rim's pattern, 7.3 long and 2.6 tall.
  motif: "{{ 'a2.3 2.5 0 0 0 4.4 0 a1.55 1.7 0 0 0 2.9 0 ' if side == 'front' else 'c1.2 .3 2 1.2 1.3 2.6 c1.7 -.5 1.9 -1.7 2.7 -2.2 c.6 .2 1 .7 .8 1.4 c1 -.4 1.3 -1.5 2.5 -1.8 ' }}"
low_ink: outline
background: "{{ rim }}"
boxes:
  # The pattern stops short of the cut, so that a cut a little off does not show.
  - for: turn in [0, 120, 240]
    rotate: "{{ turn }}"
    about: "{{ face.center }}"
    low_ink: hide
    boxes:
      - for: tone in (['#3f8ce6', '#b9dcfb'] if side == 'front' else ['#ee5a20', '#ffab2e'])
        x: "{{ cx - 58.4 + loop.index0 }}"
        y: "{{ face.height - 3.7 }}"
        width: "{{ 116.8 - 2 * loop.index0 }}"
        height: "{{ 3.1 if loop.first else 1.8 }}"
        view: ["{{ 7.3 * (13 if loop.first else 21) }}", 2.6]
        path: "M0 0 {{ motif * (13 if loop.first else 21) }} Z"
        fill: "{{ tone }}"
  # Each deed is drawn in the top corner, and then turned to its own.
  - for: deed in (card.sections if side == 'front' else card.back_sections)
    include: deed.yaml
    x: "{{ cx }}"
    width: 1
    rotate: "{{ 120 * loop.index0 }}"
    about: "{{ face.center }}"
  - {shape: outline, inset: 2.4, stroke: "{{ rim }}", stroke_width: 0.5, low_ink: only}
  - {shape: star, sides: 18, waist: 0.84, x: "{{ cx - 7 }}", y: "{{ cy - 7 }}", width: 14, height: 14, fill: ["#fff0a8", "{{ gold }}", "#e8960c"], stroke: "#1d1538", stroke_width: 0.3}
  - {shape: ellipse, x: "{{ cx - 5.2 }}", y: "{{ cy - 5.2 }}", width: 10.4, height: 10.4, fill: "{{ rim }}"}
  - {image: "art/seal-{{ realm }}.svg", x: "{{ cx - 5.2 }}", y: "{{ cy - 5.4 }}", width: 10.4, height: 10.4}
