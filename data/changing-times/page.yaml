# What lies under the text of the rulebook's pages and back cover: the night sky, and an astrolabe's scale.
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
  - {bleed: true, fill: "{{ [main | mix('black', 0.35), main] if side == 'back' else '#fbf6ea' }}"}
  - {bleed: true, height: 9.6, fill: ["#06262c", "{{ main }}"]}
  - {for: n in range(34), shape: star, sides: 4, waist: 0.3, x: "{{ n * 4.1 }}", y: "{{ 0.6 + n * n * 7 % 11 * 0.55 }}", width: "{{ 0.8 + n * 5 % 4 * 0.45 }}", height: "{{ 0.8 + n * 5 % 4 * 0.45 }}", fill: "#f3d9b8"}
  - {bleed: true, y: 9, height: 1.4, fill: "{{ gold }}"}
  - {path: "M-10 9.7 H{{ w + 10 }}", stroke: "{{ main }}", stroke_width: 0.7, dash: [2, 2]}
  - {text: "{{ game.title }}", x: "{{ (w - 42) / 2 }}", width: 42, y: 1.6, height: 6, size: 11, color: "#f3d9b8", fill: "{{ main }}", stroke: "{{ gold }}", radius: 3}
  - {bleed: true, bottom: 0, height: 5, fill: "{{ main }}"}
  - {bleed: true, bottom: 4.4, height: 3.2, fill: ["#eeb488", "{{ gold }}"]}
  - {x: -10, bottom: 4.4, height: 3.2, path: "M0 3.2 {{ 'v-3.2 m1.5 3.2 v-1.4 m1.5 1.4 v-1.4 m1.5 1.4 v-1.4 m1.5 1.4 v-1.4 m1.5 1.4 ' * 24 }}", stroke: "{{ main }}", stroke_width: 0.2}
