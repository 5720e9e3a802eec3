# What lies under the text of the rulebook's pages and back cover: an eclipse above, and ruins against the embers below.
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
  - {bleed: true, fill: "{{ [main | mix('black', 0.35), main] if side == 'back' else '#fdf6ec' }}"}
  - bleed: true
    height: 9.4
    fill: "{{ main }}"
  - {height: 9.4, clip: true, boxes: [{shape: star, sides: 26, waist: 0.3, x: "{{ w / 2 - 66 }}", y: -56, width: 132, height: 132, fill: ["{{ gold }}", "#9c2a0e", "{{ main }}"], gradient: radial}]}
  - {bleed: true, y: 9.4, height: 0.6, fill: "{{ gold }}"}
  - {text: "{{ game.title }}", x: "{{ (w - 34) / 2 }}", width: 34, y: 1.6, height: 6, size: 13, color: "#ffc46b", fill: "{{ main }}", stroke: "{{ gold }}", radius: 3}
  - {bleed: true, bottom: 0, height: 12, fill: [transparent, "#ffc46b", "{{ gold }}"]}
  - {x: -10, bottom: 1.4, height: 8, fill: "{{ main }}",
     path: "M0 8 {{ 'v-1.5 h3 v-3 l1.5 -3 l1.5 3 v2 h2 v-1 h1 v1 h1 v-1 h1 v2.5 l6 -1 l3 1 h2 v-4.5 h-.6 v-.8 h8 l-1 .8 h-.4 v4.5 h-1.4 v-4.5 h-3.2 v4.5 l9 .4 v-3 l1.4 -.8 v3.8 l5 -1.4 l5 2 ' * 4 }} V8 Z"}
  - {bleed: true, bottom: 0, height: 1.8, fill: "{{ main }}"}
