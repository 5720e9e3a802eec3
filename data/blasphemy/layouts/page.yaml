# What lies under the text of the rulebook's pages and back cover: a masthead in halftone, and a torn edge.
let:
  w: "{{ face.width }}"
  main: "{{ game.theme.color }}"
  gold: "{{ game.theme.accent }}"
low_ink: hide
font: "{{ game.theme.title_font }}"
bold: true
align: center
valign: middle
leading: 1
boxes:
  - {bleed: true, fill: "{{ [main | mix('black', 0.35), main] if side == 'back' else '#fffdf6' }}"}
  - {bleed: true, height: 9, fill: "{{ gold }}"}
  - for: row in range(6)
    path: "M{{ -10 + 0.8 * row }} {{ 0.8 + 1.4 * row }} H{{ w + 10 }}"
    stroke: "{{ main }}"
    stroke_width: "{{ 1.15 - 0.17 * row }}"
    dash: [0, 1.6]
  - {bleed: true, y: 9, height: 0.9, fill: black}
  - {text: "{{ game.title }}", x: "{{ (w - 36) / 2 }}", width: 36, y: 1.8, height: 7.4, size: 15, color: "{{ gold }}", fill: black, stroke: black, rotate: -2, tracking: 0.06}
  - {x: -12, bottom: 3, height: 4.5, path: "M0 4.5 {{ 'l3 -4.5 l2 3 l2.5 -2.2 l2.5 3.7 ' * 17 }} Z", fill: "{{ main }}", stroke: black, stroke_width: 0.45}
  - {bleed: true, bottom: 0, height: 3.4, fill: "{{ main }}"}
