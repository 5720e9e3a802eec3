# What lies under the text of the rulebook's pages and back cover: a Greek key above, and waves below.
let:
  w: "{{ face.width }}"
  main: "{{ game.theme.color }}"
  gold: "{{ game.theme.accent }}"
low_ink: hide
boxes:
  - {bleed: true, fill: "{{ [main | mix('black', 0.35), main] if side == 'back' else '#fbf3e2' }}"}
  - {if: side == 'back', bleed: true, clip: true, decoration: true, boxes: [{shape: star, sides: 30, waist: 0.2, inset: -130, fill: "#3d1a10"}]}
  - {bleed: true, height: 7.4, fill: "{{ main }}"}
  - {x: -10, y: 1.9, width: 168, height: 3.6, view: [140, 3], path: "M0 3 {{ 'v-3 h3 v2 h-1 v-1 h-1 v2 h3 ' * 35 }}", stroke: "{{ gold }}", stroke_width: 0.58}
  - if: side == 'back'
    boxes:
      - {include: templates/logo.yaml, x: "{{ w / 2 - 35 }}", y: 13.4, width: 70, height: 17.4}
      - {bleed: true, bottom: 15, height: 36, fill: "{{ gold }}"}
      - {image: art/war.svg, x: 4, right: 4, bottom: 14.5, height: 33, fit: contain}
  - {bleed: true, bottom: 0, height: 8.6, fill: "{{ gold }}"}
  - {bleed: true, bottom: 8.6, height: 0.4, fill: "{{ main }}"}
  - {x: -10, bottom: 1.8, width: 192, height: 5.8, view: [144, 4.4], fill: "{{ main }}",
     path: "M0 4.4 {{ 'c2 0 1.2 -4.2 4 -4.2 c1.9 0 2.1 2.3 .7 2.3 c-.6 0 -.3 -1 -.9 -.9 c-1 .3 -.9 2.8 .7 2.8 ' * 32 }} Z"}
  - {bleed: true, bottom: 0, height: 2, fill: "{{ main }}"}
