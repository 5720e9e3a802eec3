# What lies under the text of the rulebook's pages and back cover: vellum between two plaits.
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
  - {bleed: true, fill: "{{ [main | mix('black', 0.35), main] if side == 'back' else '#fcf5e0' }}"}
  - {bleed: true, height: 9.6, fill: "{{ main }}"}
  - {bleed: true, bottom: 0, height: 8.6, fill: "{{ main }}"}
  - {for: "x in [3, w - 43]", image: art/band.svg, x: "{{ x }}", y: 1.8, width: 40, height: 6}
  - {for: "x in [3, w - 43]", image: art/band.svg, x: "{{ x }}", bottom: 1.3, width: 40, height: 6}
  - {for: "x in [-17, 11]", image: art/triskele.svg, x: "{{ w / 2 + x }}", bottom: 1.3, width: 6, height: 6}
  - {inset: 2, y: 11, bottom: 10, radius: 1.5, stroke: "{{ gold }}", stroke_width: 0.3}
  - {text: "{{ game.title }}", x: "{{ (w - 38) / 2 }}", width: 38, y: 1.6, height: 6, size: 13, color: "{{ gold }}", fill: "{{ main }}", stroke: "{{ main }}"}
