# What lies under the text of the rulebook's pages and back cover: a Greek key above, and waves below.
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
  - {bleed: true, fill: "{{ [main | mix('black', 0.35), main] if side == 'back' else '#fbf3e2' }}"}
  - {bleed: true, height: 9, fill: "{{ main }}"}
  - {x: -10, y: 2.1, width: 192, height: 4.8, view: [120, 3], path: "M0 3 {{ 'v-3 h3 v2 h-1 v-1 h-1 v2 h3 ' * 30 }}", stroke: "{{ gold }}", stroke_width: 0.75}
  - {bleed: true, y: 9, height: 0.8, fill: "{{ gold }}"}
  - {if: side == 'page', text: "{{ game.title }}", x: "{{ (w - 32) / 2 }}", width: 32, y: 1.2, height: 6.6, size: 13, color: "{{ values.ivory }}", fill: "{{ main }}", stroke: "{{ main }}", caps: true, tracking: 0.2}
  - if: side == 'back'
    boxes:
      - {text: "{{ game.title }}", y: 13, height: 20, size: 46, caps: true, tracking: 0.06, color: "{{ values.ivory }}"}
      - {bleed: true, bottom: 15, height: 36, fill: "{{ gold }}"}
      - {image: art/war.svg, x: 4, right: 4, bottom: 14.5, height: 33, fit: contain}
  - {bleed: true, bottom: 0, height: 8.6, fill: "{{ gold }}"}
  - {bleed: true, bottom: 8.6, height: 0.4, fill: "{{ main }}"}
  - {x: -10, bottom: 1.8, width: 192, height: 5.8, view: [144, 4.4], fill: "{{ main }}",
     path: "M0 4.4 {{ 'c2 0 1.2 -4.2 4 -4.2 c1.9 0 2.1 2.3 .7 2.3 c-.6 0 -.3 -1 -.9 -.9 c-1 .3 -.9 2.8 .7 2.8 ' * 32 }} Z"}
  - {bleed: true, bottom: 0, height: 2, fill: "{{ main }}"}
