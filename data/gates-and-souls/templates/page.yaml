# What lies under the text of the rulebook's pages and back cover: cut-paper clouds above, and flames below.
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
  - {bleed: true, fill: "{{ [main | mix('black', 0.35), main] if side == 'back' else '#fffaf0' }}"}
  - {bleed: true, height: 4, fill: "{{ main }}"}
  - for: tone in [gold, '#e0587a', '#7a3480', main]
    x: "{{ -14 - 3.7 * loop.index }}"
    path: "M0 0 v{{ 8.4 - 1.7 * loop.index0 }} {{ 'a7 5 0 0 0 12 0 ' * 17 }} V0 Z"
    fill: "{{ tone }}"
  - {text: "{{ game.title }}", x: "{{ (w - 42) / 2 }}", width: 42, y: 1.6, height: 6, size: 11, color: white, fill: "{{ main }}", stroke: "{{ gold }}", radius: 3}
  - for: tone in [gold, '#e8542f', main]
    x: "{{ -14 - 3.4 * loop.index }}"
    bottom: 1
    height: "{{ 8.6 - 2.1 * loop.index0 }}"
    width: 190
    view: [190, 9]
    path: "M0 9 {{ 'c3 -1 5 -4 3 -9 c5 3 3 8 7 9 ' * 19 }} Z"
    fill: "{{ tone }}"
  - {bleed: true, bottom: 0, height: 1.4, fill: "{{ main }}"}
