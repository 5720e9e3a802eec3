# One corner of a card, from `deed`. Lengths are from the corner's tip: x across, y towards the centre.
let:
  good: "{{ deed.color == 'white' }}"
  # Skies take turns, so that no two corners of a side look alike.
  sky: "{{ values.skies[deed.color][(face.number + deed.number + (3 if side == 'back' else 0)) % 4] }}"
  ground: "{{ '#ffffff' if good else '#120a10' }}"
  ink: "#1d1538"
  kite: [[0, 7.6], [28.7, 57.3], [0, 73.9], [-28.7, 57.3]]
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
      - {x: -30, width: 60, height: 43, fill: ["{{ sky | mix(ground, 0 if good else 0.9) }}", "{{ sky | mix(ground, 0 if good else 0.5) }}", "{{ sky | mix(ground, 0.55 if good else 0) }}"]}
      - {if: good, shape: star, sides: 20, waist: 0.08, x: -40, y: -23.4, width: 80, height: 80, fill: white, opacity: 0.4}
      - {image: "art/{{ 'sky' if good else 'pit' }}.svg", x: -30, y: 13, width: 60, height: 35}
      - {x: -30, width: 60, y: 58, height: 16, fill: ["{{ ground }}", "{{ ground | mix(sky, 0.6) }}"]}
  - {image: "{{ deed.picture }}", x: -18.8, y: 21.2, width: 37.6, height: 23.5, low_ink: hide}
  - {image: "{{ deed.picture }}", x: -14, y: 25, width: 28, height: 17.5, low_ink: only}
  - {points: "{{ kite }}", stroke: "{{ gold }}", stroke_width: 0.7}
  - {if: not good, low_ink: only, points: "{{ kite }}", stroke: black, stroke_width: 0.9}
  - {points: [[0, 7.6], [7.1, 19.9], [0, 22], [-7.1, 19.9]], fill: ["#fff0a8", "{{ gold }}"], stroke: "{{ gold }}", stroke_width: 0.7, low_ink: hide}
  - {text: "{{ deed.number }}", x: -4, y: 12.8, width: 8, height: 8, size: 21, color: "{{ ink }}"}
  - {text: "{{ deed.name }}", x: -16.5, width: 33, y: 44.2, height: 5.6, size: 13, color: "{{ type_color('heaven') if good else 'black' if low_ink else gold }}"}
  - {text: "{{ deed.text }}", font: Fira Sans Condensed, bold: false, x: -17, width: 34, y: 49.8, height: 7.6, size: 8.6, leading: 1.16, balance: true, color: "{{ ink if good else 'white' }}"}
  - let: {changes: "{{ deed.points.splitlines() }}", wide: "{{ 16 if changes | length == 1 else 25 }}"}
    arrange: row
    x: "{{ -wide / 2 }}"
    width: "{{ wide }}"
    y: 58.1
    height: 4.4
    radius: 2.2
    stroke: "{{ ink if low_ink }}"
    clip: true
    boxes:
      - {for: change in changes, text: "{{ change }}", share: "{{ change | length + 2 }}", size: 8.4, color: white, low_ink: clear, fill: "{{ type_color('heaven' if '+' in change else 'hell') }}"}
