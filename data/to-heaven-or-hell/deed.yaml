# One corner of a card, from `deed`. Lengths are from the corner's tip: x across, y towards the centre.
let:
  good: "{{ deed.color == 'white' }}"
  # Skies and costumes take turns, so that no two corners of a side look alike.
  turn: "{{ face.number + deed.number + (7 if side == 'back' else 0) }}"
  sky: "{{ values.skies[deed.color][turn % 4] }}"
  costume: "{{ values.costumes[deed.color][turn % 3] }}"
  ground: "{{ '#ffffff' if good else '#120a10' }}"
  pen: "{{ '#1d2350' if good else '#ffffff' }}"
  trim: "{{ '#e0a318' if good else gold }}"
  measure: "{{ min(45, 8 + 0.76 * deed.text | length) }}"  # narrow enough to make two even lines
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
      - {shape: ellipse, x: -23, y: 11, width: 46, height: 46, fill: ["{{ sky }}", "{{ sky }}", "{{ ground }}"], gradient: radial}
      - {shape: star, sides: 24, waist: 0.06, x: -50, y: -17, width: 100, height: 100, fill: "{{ ground }}", opacity: 0.7}
      - {image: "art/{{ costume }}.svg", x: -25, y: 18, width: 50, height: 30}
      - {x: -30, width: 60, y: 46, height: 28, fill: "{{ ground }}"}
  - {points: "{{ kite }}", stroke: "{{ gold }}", stroke_width: 0.7}
  - {if: not good, low_ink: only, points: "{{ kite }}", stroke: black, stroke_width: 0.7}

  - {include: seat.yaml, let: {picture: "{{ deed.icon }}", tone: "{{ type_color('heaven') }}"}, x: -8.5, y: 24.4, width: 17, height: 17}
  - {text: "{{ deed.number }}", x: -4, y: 10.6, width: 8, height: 9, size: 23, color: "{{ pen }}"}

  # The ribbon: its two tails, and then its face.
  - {for: "s in [-1, 1]", points: [["{{ 17 * s }}", 44.6], ["{{ 21.3 * s }}", 45.4], ["{{ 20.6 * s }}", 48], ["{{ 22.8 * s }}", 50.6], ["{{ 17 * s }}", 49.8]], fill: "{{ ground | mix(gold, 0.3 if good else 0.18) }}", stroke: "{{ trim }}", stroke_width: 0.3}
  - {path: M-19.5 43 Q0 40.6 19.5 43 L19 49.6 Q0 47.4 -19 49.6 Z, fill: "{{ ground }}", stroke: "{{ trim }}", stroke_width: 0.45}
  - {text: "{{ deed.name }}", x: -18, width: 36, y: 42.3, height: 7, curve: 13, size: 14, color: "{{ pen }}"}

  - {text: "{{ deed.text }}", font: Fira Sans Condensed, bold: false, x: "{{ -measure / 2 }}", width: "{{ measure }}", y: 51, height: 9.4, size: 10.5, leading: 1.1, color: "{{ pen }}"}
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
