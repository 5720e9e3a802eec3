# One corner of a card, from `deed`. Lengths are from the corner's tip: x across, y towards the centre.
let:
  good: "{{ deed.color == 'white' }}"
  # Skies and costumes take turns, so that no two corners of a side look alike.
  turn: "{{ face.number + deed.number + (7 if side == 'back' else 0) }}"
  sky: "{{ values.skies[deed.color][turn % 5] }}"
  costume: "{{ values.costumes[deed.color][turn % 3] }}"
  ground: "{{ '#fffdf6' if good else '#1a0b16' }}"
  measure: "{{ min(46, 8 + 0.8 * deed.text | length) }}"  # narrow enough to make two even lines
  kite: [[0, 5.8], [29.5, 56.9], [0, 73.9], [-29.5, 56.9]]
align: center
valign: middle
leading: 1
bold: true
boxes:
  - points: "{{ kite }}"
    fill: "{{ ground }}"
    clip: true
    decoration: true
    low_ink: hide
    boxes:
      - {x: -30, width: 60, y: 6, height: 42, fill: "{{ sky }}"}
      - {shape: star, sides: 28, waist: 0.06, x: -50, y: -34.5, width: 100, height: 100, fill: "{{ sky[2] }}", opacity: 0.4}
      - {image: "art/{{ costume }}.svg", x: -25, y: 18, width: 50, height: 30}
      - {x: -30, width: 60, y: 46, height: 28, fill: ["{{ ground }}", "{{ ground }}", "{{ ground | mix(sky[1], 0.5) }}"]}
  - {points: "{{ kite }}", stroke: "{{ gold }}", stroke_width: 0.7}
  - {if: not good, low_ink: only, points: "{{ kite }}", stroke: black, stroke_width: 0.7}

  - {include: seat.yaml, let: {picture: "{{ deed.icon }}", tone: "{{ sky[0] }}"}, x: -8.5, y: 24.4, width: 17, height: 17}
  - {text: "{{ deed.number }}", shape: ellipse, x: -4, y: 11.4, width: 8, height: 8, size: 17, fill: "{{ ground }}", stroke: "{{ gold }}", stroke_width: 0.5, color: "{{ sky[0] if good else gold }}"}

  # The ribbon: its two tails, and then its face.
  - {for: "s in [-1, 1]", points: [["{{ 17 * s }}", 44.6], ["{{ 21.8 * s }}", 45.4], ["{{ 21 * s }}", 48], ["{{ 23.4 * s }}", 50.6], ["{{ 17 * s }}", 49.8]], fill: "{{ sky[0 if good else 1] | mix('black', 0.35) }}"}
  - {path: M-19.5 43 Q0 40.6 19.5 43 L19 49.6 Q0 47.4 -19 49.6 Z, fill: "{{ sky[0 if good else 1] }}", stroke: "{{ gold }}", stroke_width: 0.35}
  - {text: "{{ deed.name }}", x: -18, width: 36, y: 42.3, height: 7, curve: 13, size: 14, color: white}

  - {text: "{{ deed.text }}", font: Fira Sans Condensed, bold: false, x: "{{ -measure / 2 }}", width: "{{ measure }}", y: 51, height: 9.4, size: 11, leading: 1.08, color: "{{ '#1d2350' if good else '#fff4e2' }}"}
  - arrange: row
    x: -13.6
    width: 27.2
    y: 60.8
    height: 4.8
    gap: 0.5
    pack: center
    boxes:
      - for: change in deed.points.splitlines()
        text: "{{ change }}"
        width: "{{ 19 if loop.length == 1 else 11.5 if loop.first else 14 }}"
        radius: 2.4
        size: "{{ 10.5 if loop.length == 1 else 9 }}"
        fill: "{{ type_color('heaven' if '+' in change else 'hell') }}"
        color: white
