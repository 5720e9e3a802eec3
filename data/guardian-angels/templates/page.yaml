# What lies under the text of the rulebook's pages and back cover: a stepped frame, rays above, and the city below.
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
  - {bleed: true, fill: "{{ [main | mix('black', 0.35), main] if side == 'back' else '#fbf7ec' }}"}
  - {bleed: true, height: 9.4, fill: "{{ main }}"}
  - {height: 9.4, clip: true, boxes: [{shape: star, sides: 60, waist: 0.1, x: "{{ w / 2 - 70 }}", y: -60, width: 140, height: 140, fill: "{{ gold | mix(main, 0.45) }}"}]}
  - {bleed: true, y: 9.4, height: 0.6, fill: "{{ gold }}"}
  - {for: "x in [2, 2.8]", inset: "{{ x }}", y: "{{ 9 + x }}", bottom: 0, stroke: "{{ gold }}", stroke_width: "{{ 0.4 if loop.first else 0.15 }}"}
  - {text: "{{ game.title }}", x: "{{ (w - 56) / 2 }}", width: 56, y: 1.6, height: 6, size: 9.5, color: "{{ gold }}", fill: "{{ main }}", stroke: "{{ gold }}", caps: true, tracking: 0.1}
  - for: tone in ['#9aa6c4', main]
    x: "{{ -10 - 13 * loop.index0 }}"
    bottom: 1
    width: 192
    height: "{{ 8.6 - 2.4 * loop.index0 }}"
    view: [192, 9]
    path: "M0 9 {{ 'v-3 h3 v-2 h3 v3 h2 v-4 h1 v-1.5 h.7 l.3 -1.5 l.3 1.5 h.7 v1.5 h1 v5 h3 v-3 h4 v1.5 h2 v-3 h3 v4 h4 v-2 h4 v3.5 ' * 6 }} Z"
    fill: "{{ tone }}"
  - {bleed: true, bottom: 0, height: 1.4, fill: "{{ main }}"}
