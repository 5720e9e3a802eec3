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
      - {shape: star, sides: 24, waist: 0.06, x: -50, y: -17, width: 100, height: 100, fill: "{{ ground }}", opacity: 0.55}
      - {image: "art/{{ costume }}.svg", x: -22, y: 19.6, width: 44, height: 26.4}
      - {x: -30, width: 60, y: 45, height: 29, fill: ["{{ ground }}", "{{ ground }}", "{{ ground | mix(sky, 0.45) }}"]}
  - {points: "{{ kite }}", stroke: "{{ gold }}", stroke_width: 0.7}
  - {if: not good, low_ink: only, points: "{{ kite }}", stroke: black, stroke_width: 0.7}

  - {shape: ellipse, x: -12, y: 21, width: 24, height: 24, gradient: radial, low_ink: hide,
     fill: "{{ ['white', '#ffffffe0', '#ffffff00'] if good else ['#ffe9a0', '#ffb35ce0', '#ff7a2660', '#ff7a2600'] }}"}
  - {x: -6, y: 24.4, boxes: [{include: crown.yaml, scale: 0.7}]}
  - {icon: "{{ deed.icon }}", style: modern, x: -8.8, y: 24.4, width: 17.6, height: 17, color: "{{ type_color('heaven') if good else 'black' }}"}
  - {text: "{{ deed.number }}", x: -4, y: 11.4, width: 8, height: 8, size: 20, color: "{{ pen }}"}

  # The ribbon: its two tails, and then its face.
  - {for: "s in [-1, 1]", points: [["{{ 16 * s }}", 44.4], ["{{ 20.2 * s }}", 45], ["{{ 19.4 * s }}", 47.2], ["{{ 21.4 * s }}", 49.4], ["{{ 16 * s }}", 48.8]], fill: "{{ ground | mix(gold, 0.45 if good else 0.2) }}", stroke: "{{ trim }}", stroke_width: 0.3}
  - {path: M-18 42.8 Q0 40.6 18 42.8 L17.6 48.8 Q0 46.8 -17.6 48.8 Z, fill: "{{ ground }}", stroke: "{{ trim }}", stroke_width: 0.45}
  - {text: "{{ deed.name }}", x: -16.5, width: 33, y: 41.9, height: 6.6, curve: 13, size: 13, color: "{{ pen }}"}

  - {text: "{{ deed.text }}", font: Fira Sans Condensed, bold: false, x: -18, width: 36, y: 49.7, height: 8.6, size: 9.5, leading: 1.14, balance: true, color: "{{ pen }}"}
  - arrange: row
    x: -14
    width: 28
    y: 58.9
    height: 4.6
    gap: 0.5
    pack: center
    boxes:
      - for: change in deed.points.splitlines()
        text: "{{ change }}"
        width: "{{ 17 if loop.length == 1 else 12 if loop.first else 14.4 }}"
        radius: 2.2
        size: "{{ 9.5 if loop.length == 1 else 9.2 }}"
        fill: "{{ type_color('heaven' if '+' in change else 'hell') }}"
        color: white
